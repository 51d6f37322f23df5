/** The element that last had the focus, and its ancestors as they were then. */
let trail: HTMLElement[] = [];

function takesFocus(element: HTMLElement): boolean {
  if (!element.hasAttribute("tabindex")) {
    element.tabIndex = -1;
    element.addEventListener("blur", () => element.removeAttribute("tabindex"), { once: true });
  }
  element.focus({ preventScroll: true });
  return document.activeElement === element;
}

function recover(): void {
  const [last, ...around] = trail;
  if (!last || document.activeElement !== document.body || last.getClientRects().length > 0) return;
  const left = around.filter((element) => element.isConnected && element !== document.body);
  [...left, ...document.querySelectorAll("main")].some(takesFocus);
}

/**
 * When the focused control goes, the nearest thing that held it takes the focus, so that what replaces it is one Tab
 * away. No button takes it, since a second Enter could then spend a point.
 */
export function keepFocus(): void {
  addEventListener("focusin", (event) => {
    trail = event
      .composedPath()
      .filter((step) => step instanceof HTMLElement && document.body.contains(step)) as HTMLElement[];
  });
  // A finger needs no focus, and each look for it lays the page out.
  addEventListener("touchend", () => (trail = []));
  // A control that is only hidden changes no node.
  addEventListener("focusout", () => requestAnimationFrame(recover));
  new MutationObserver(recover).observe(document.body, { childList: true, subtree: true });
}
