import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { closeOnBack } from "../shell/back.ts";
import { Notice } from "../shell/notice.tsx";
import { say } from "../shell/preferences.ts";
import { Icon } from "./icon.tsx";
import { showModal } from "./modal.ts";

interface Props {
  readonly title: string;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

/** What is typed replaces the figure that a field offers. */
function selectValue({ target }: Event): void {
  if (target instanceof HTMLInputElement && (target.autofocus || target.type === "number")) target.select();
}

/** A sheet over the page. It gives the focus back on closing. */
export function Dialog({ title, onClose, children }: Props): JSX.Element {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = element.current as HTMLDialogElement;
    dialog.addEventListener("focusin", selectValue);
    dialog.addEventListener("mousedown", (event) => {
      if (event.target !== dialog) return;
      // The focus goes back to the opener, and not to what is under the pointer.
      event.preventDefault();
      onClose();
    });
    // The page behind stays where it is.
    dialog.addEventListener("wheel", (event) => event.target === dialog && !event.ctrlKey && event.preventDefault());
    return showModal(dialog, onClose);
  }, []);
  useLayoutEffect(() => closeOnBack(onClose), []);
  return (
    <dialog ref={element} aria-label={title} aria-modal="true" onClose={onClose}>
      <div class="sheet">
        <div class="sheet-top">
          <h2>{title}</h2>
          <button type="button" class="icon" aria-label={say().common.close} onClick={onClose}>
            <Icon path="M6 6l12 12M18 6L6 18" />
          </button>
        </div>
        {children}
      </div>
      <Notice />
    </dialog>
  );
}

interface OpenerProps {
  readonly label: ComponentChildren;
  /** The dialog's heading, when the label is not plain text or is not enough. */
  readonly title?: string;
  readonly name?: string;
  readonly class?: string;
  readonly children: (close: () => void) => ComponentChildren;
}

/** A button that opens a dialog. */
export function Opener({ label, title = String(label), name, class: look, children }: OpenerProps): JSX.Element {
  const open = useSignal(false);
  const close = (): void => {
    open.value = false;
  };
  return (
    <>
      <button type="button" class={look} aria-label={name} aria-haspopup="dialog" onClick={() => (open.value = true)}>
        {label}
      </button>
      {open.value && (
        <Dialog title={title} onClose={close}>
          {children(close)}
        </Dialog>
      )}
    </>
  );
}
