import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Command } from "../../src/table/command.ts";
import { facesOf } from "../parts/dice.tsx";
import { Tap } from "./tap.tsx";

interface GridProps {
  readonly legend: string;
  readonly sides: number;
  readonly class?: string;
  readonly command: (face: number) => Command;
  readonly onDone?: () => void;
}

/** Two digits that are typed within this time make one face. */
const TYPING_MS = 1000;

/** In a sheet, typing a face moves the focus to its button, which Enter then presses. */
function typeFaces(grid: HTMLElement): () => void {
  const sheet = grid.closest("dialog");
  let typed = { digits: "", at: -Infinity };
  const type = ({ key, target, timeStamp: at }: KeyboardEvent): void => {
    if (!/^\d$/.test(key) || (target as Element).matches("input, select, textarea")) return;
    const face = (digits: string): HTMLElement | undefined => [...grid.querySelectorAll("button")][Number(digits) - 1];
    const longer = at - typed.at < TYPING_MS && face(typed.digits + key);
    typed = { digits: longer ? typed.digits + key : key, at };
    face(typed.digits)?.focus();
  };
  sheet?.addEventListener("keydown", type);
  return () => sheet?.removeEventListener("keydown", type);
}

/** A real die goes in by one tap. */
export function FaceGrid({ legend, sides, class: look, command, onDone }: GridProps): JSX.Element {
  const grid = useRef<HTMLFieldSetElement>(null);
  useLayoutEffect(() => typeFaces(grid.current as HTMLElement), []);
  return (
    <fieldset class="face-grid" ref={grid}>
      <legend>{legend}</legend>
      <div class={`faces of-${sides}`}>
        {facesOf(sides).map((face) => (
          <Tap key={face} class={look} command={() => command(face)} onDone={onDone}>
            {face}
          </Tap>
        ))}
      </div>
    </fieldset>
  );
}
