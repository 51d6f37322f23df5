import type { JSX } from "preact";
import { commonWording } from "../../src/i18n/screens/common.ts";
import { say } from "../shell/preferences.ts";

const SOLID = (
  <>
    <path class="body" d="M50 3 91 26v48L50 97 9 74V26z" />
    <path class="edges" d="M50 15 84 71H16zM50 3v12M91 74l-7-3M9 74l7-3M9 26l41-11 41 11-7 45-34 26-34-26z" />
  </>
);

export function D20Icon(): JSX.Element {
  return (
    <svg class="d20 ornament" viewBox="0 0 100 100" aria-hidden="true">
      {SOLID}
    </svg>
  );
}

/** A d20 showing a face, or still to be rolled. */
export function D20({ face }: { face?: number }): JSX.Element {
  return (
    <svg
      class={face === undefined ? "d20 blank" : "d20"}
      viewBox="0 0 100 100"
      role="img"
      aria-label={`d20 ${face ?? ""}`.trim()}
      key={face}
    >
      {SOLID}
      <text x="50" y="64">
        {face ?? "?"}
      </text>
    </svg>
  );
}

/** The action dice, with the one that counts picked out. */
export function ActionDice({ dice }: { dice: readonly number[] }): JSX.Element {
  const kept = dice.indexOf(Math.max(...dice));
  return (
    <span class="action-dice" role="img" aria-label={say(commonWording).actionDice(dice, dice[kept] ?? 0)}>
      {dice.map((face, index) => (
        <span key={index} class={index === kept ? "die kept" : "die"}>
          {face}
        </span>
      ))}
    </span>
  );
}

export function facesOf(sides: number): number[] {
  return Array.from({ length: sides }, (_, below) => below + 1);
}
