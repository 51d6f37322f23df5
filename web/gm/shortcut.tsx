import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";

function isForThePage(event: KeyboardEvent): boolean {
  const typing = (event.target as Element).matches("input:not([type=checkbox]), select, textarea");
  const combined = event.ctrlKey || event.metaKey || event.altKey;
  return !typing && !combined && !event.repeat && !document.querySelector("dialog");
}

/** Lets a letter press the button inside. */
export function Shortcut({ letter, children }: { letter: string; children: ComponentChildren }): JSX.Element {
  const holder = useRef<HTMLSpanElement>(null);
  useEffect(() => {
    const button = holder.current?.querySelector("button");
    button?.setAttribute("aria-keyshortcuts", letter);
    const press = (event: KeyboardEvent): void => {
      if (event.key?.toUpperCase() !== letter || !isForThePage(event)) return;
      // The letter must not be typed into the dialog that it opens.
      event.preventDefault();
      button?.click();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, [letter]);
  return (
    <span class="shortcut" ref={holder}>
      {children}
    </span>
  );
}
