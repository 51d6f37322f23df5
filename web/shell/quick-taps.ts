/** How far a finger may slip, and how long it may stay, and still have tapped. */
const SLIP_PX = 10;
const PRESS_MS = 500;
/** A finger that lands this soon on something that moved came to stop it. */
const SCROLLING_MS = 150;

/**
 * Presses a button as the finger lifts. Left alone, the browser first paints a frame, then acts out a mouse and moves the
 * focus, which takes a slow phone a fifth of the tap. Any touch that is not plainly a tap is left to the browser.
 */
export function answerTapsAtOnce(): void {
  const scrolledAt = new WeakMap<EventTarget, number>();
  let pressed: { readonly touch: Touch; readonly at: number } | undefined;
  addEventListener("scroll", ({ target, timeStamp }) => target && scrolledAt.set(target, timeStamp), true);
  addEventListener("touchstart", ({ touches: [touch, second], timeStamp: at }) => {
    pressed = touch && !second ? { touch, at } : undefined;
  });
  addEventListener("touchend", (event) => {
    const [lifted] = event.changedTouches;
    const button = (event.target as Element).closest("button");
    if (!pressed || !lifted || !button?.isConnected || !event.cancelable) return;
    const stillSince = pressed.at - SCROLLING_MS;
    if (event.composedPath().some((box) => (scrolledAt.get(box) ?? -Infinity) > stillSince)) return;
    const slip = Math.hypot(lifted.clientX - pressed.touch.clientX, lifted.clientY - pressed.touch.clientY);
    if (slip > SLIP_PX || event.timeStamp - pressed.at > PRESS_MS) return;
    event.preventDefault();
    // A field must lose the focus, to close the keyboard and to report its change.
    document.querySelector<HTMLElement>(":is(input, select, textarea):focus")?.blur();
    button.click();
  });
}
