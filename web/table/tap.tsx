import type { ComponentChildren, JSX } from "preact";
import type { Command } from "../../src/table/command.ts";
import { useSender } from "./context.tsx";

interface Props {
  /** A function, when the command needs a fresh id for its roll. */
  readonly command: Command | (() => Command);
  readonly class?: string;
  readonly name?: string;
  /** Greyed, but still in the tab order so that its reason can be read. */
  readonly blocked?: boolean;
  /** For a switch. */
  readonly pressed?: boolean;
  readonly onDone?: () => void;
  readonly children: ComponentChildren;
}

/** A button that sends one command. */
export function Tap({ command, class: look = "", name, blocked, pressed, onDone, children }: Props): JSX.Element {
  const { send, busy } = useSender();
  const tap = async (): Promise<void> => {
    if (blocked || busy.peek()) return;
    if (await send(typeof command === "function" ? command() : command)) onDone?.();
  };
  return (
    <button
      type="button"
      class={blocked ? `${look} blocked` : look}
      aria-label={name}
      aria-pressed={pressed}
      aria-disabled={blocked || busy}
      onClick={tap}
    >
      {children}
    </button>
  );
}
