import { type Signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  /** Each with its key. */
  readonly children: readonly JSX.Element[];
  /** How many are added in one frame. */
  readonly step?: number;
  /** Set while some have yet to be drawn. */
  readonly unfinished?: Signal<boolean>;
}

/** Adds new children a few at a time, frame after frame, so that a long or heavy list never freezes the page. */
export function Gradually({ children, step = 1, unfinished }: Props): JSX.Element {
  const drawn = useRef<ReadonlySet<unknown>>(new Set());
  const frames = useSignal(0);
  const next = children.filter(({ key }) => !drawn.current.has(key)).slice(0, step);
  const shown = children.filter((child) => next.includes(child) || drawn.current.has(child.key));
  const more = shown.length < children.length;
  drawn.current = new Set(shown.map(({ key }) => key));
  useLayoutEffect(() => {
    if (unfinished) unfinished.value = more;
  }, [more]);
  useEffect(() => {
    if (more) frames.value++;
  }, [more, frames.value]);
  return <>{shown}</>;
}
