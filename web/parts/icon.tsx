import type { JSX } from "preact";

/** A line drawing on a grid of 24, for a button that has the class `icon` and a name of its own. */
export function Icon({ path }: { path: string }): JSX.Element {
  return (
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}
