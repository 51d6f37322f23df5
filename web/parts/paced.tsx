import { useSignal } from "@preact/signals";
import type { ComponentType, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";

/**
 * The script that paced parts may take in one frame. Layout and paint add about twice as much. The frame that answers a
 * tap has the rest of the screen to draw too, so it gets less.
 */
const FIRST_FRAME_MS = 5;
const LATER_FRAME_MS = 12;

/** How many paced parts have yet to be drawn. */
let waiting = 0;
/** When the drawing that is under way should stop. */
let deadline: number | undefined;

/** The first to ask is never late, so that each frame draws something. */
function isLate(): boolean {
  if (deadline !== undefined) return performance.now() > deadline;
  deadline = performance.now() + (waiting > 0 ? LATER_FRAME_MS : FIRST_FRAME_MS);
  queueMicrotask(() => (deadline = undefined));
  return false;
}

export async function allDrawn(): Promise<void> {
  while (waiting > 0) await new Promise(requestAnimationFrame);
}

/**
 * A component that waits for the next frame, as it was, when this one has taken too long. It is for the items of a list:
 * a slow device or a crowded table then answers a tap at once, and draws the rest in order.
 */
export function paced<P extends object>(Part: ComponentType<P>): (props: P) => JSX.Element | null {
  return function Paced(props: P): JSX.Element | null {
    const drawn = useRef<JSX.Element | null>(null);
    const tries = useSignal(0);
    const late = isLate();
    if (!late) drawn.current = <Part {...props} />;
    useEffect(() => {
      if (late) tries.value++;
    }, [late, tries.value]);
    useLayoutEffect(() => {
      if (!late) return;
      waiting++;
      return () => void waiting--;
    }, [late]);
    return drawn.current;
  };
}
