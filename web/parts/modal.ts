const CONTROLS = "a[href], :is(button, input, select, textarea):enabled, summary";

/** The dialogs that are open, the topmost last. */
let open: readonly HTMLDialogElement[] = [];

/** Tab goes from the dialog's last control to its first, and Shift+Tab the other way. */
function wrapAround(dialog: HTMLDialogElement, event: KeyboardEvent): void {
  const controls = [...dialog.querySelectorAll<HTMLElement>(CONTROLS)].filter((control) => control.checkVisibility());
  if (event.shiftKey) controls.reverse();
  const onward = event.shiftKey ? Node.DOCUMENT_POSITION_PRECEDING : Node.DOCUMENT_POSITION_FOLLOWING;
  const from = event.target as Element;
  if (dialog.contains(from) && controls.some((control) => from.compareDocumentPosition(control) & onward)) return;
  event.preventDefault();
  controls[0]?.focus();
}

/**
 * Shows a dialog over the page, keeps the focus in it, and returns the way to hide it. The browser's own `showModal`
 * restyles and repaints the whole page, on the way in and again on the way out, so it is left to older browsers.
 */
export function showModal(dialog: HTMLDialogElement, onEscape: () => void): () => void {
  if (!dialog.showPopover || !dialog.checkVisibility) {
    dialog.showModal();
    return () => dialog.close();
  }
  const opener = document.activeElement as HTMLElement | null;
  const onKey = (event: KeyboardEvent): void => {
    if (open.at(-1) !== dialog || event.isComposing) return;
    if (event.key === "Tab") wrapAround(dialog, event);
    if (event.key === "Escape") onEscape();
  };
  const holdFocus = ({ target, relatedTarget: from }: FocusEvent): void => {
    if (open.at(-1) !== dialog || dialog.contains(target as Node)) return;
    (from instanceof HTMLElement && dialog.contains(from) ? from : dialog.querySelector("button"))?.focus();
  };
  open = [...open, dialog];
  dialog.popover = "manual";
  dialog.showPopover();
  addEventListener("keydown", onKey);
  addEventListener("focusin", holdFocus);
  return () => {
    removeEventListener("keydown", onKey);
    removeEventListener("focusin", holdFocus);
    // One that was opened from another has already gone with it.
    if (!open.includes(dialog)) return;
    open = open.filter((other) => !dialog.contains(other));
    if (opener !== document.body) opener?.focus({ preventScroll: true });
  };
}
