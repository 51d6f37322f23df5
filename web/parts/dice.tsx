import type { JSX } from "preact";
import { signed } from "../../src/i18n/language.ts";
import type { DamageDice as Rolled } from "../../src/table/rolls/roll.ts";
import { say } from "../shell/preferences.ts";

const SOLID = (
  <svg viewBox="0 0 100 100" aria-hidden="true">
    <path class="body" d="M50 2 92 26v48L50 98 8 74V26z" />
    <path fill="#fff" opacity=".13" d="M50 2v15L17 71 8 26z" />
    <path fill="#000" opacity=".2" d="M50 17 92 26v48L50 98 8 74l9-3h66z" />
    <path fill="#000" opacity=".2" d="M17 71h66l9 3-42 24z" />
    <path
      class="edges"
      d="M50 2 92 26v48L50 98 8 74V26zM50 17 83 71H17zM50 2v15M92 74l-9-3M8 74l9-3M8 26l42-9 42 9-9 45-33 27-33-27z"
    />
  </svg>
);

/** Each face of a d6, as dots on a grid of 10. */
const PIPS = ["55", "28 82", "28 55 82", "22 28 82 88", "22 28 55 82 88", "22 25 28 82 85 88"].map((dots) =>
  dots.replace(/(\d)(\d)/g, "M$1 $2h0"),
);

export function D20Icon(): JSX.Element {
  return <span class="d20 ornament">{SOLID}</span>;
}

/** A d20 showing a face, or still to be rolled. `--die-size` sets its size. */
export function D20({ face, look = "" }: { face?: number; look?: "critical" | "fumble" | "" }): JSX.Element {
  return (
    <span
      class={face === undefined ? "d20 blank" : `d20 ${look}`}
      role="img"
      aria-label={`d20 ${face ?? ""}`.trim()}
      key={face}
    >
      {SOLID}
      {/* Text inside the drawing would be laid out again at every frame of a tumble. */}
      <b>{face ?? "?"}</b>
    </span>
  );
}

interface DieProps {
  readonly face: number;
  readonly look?: "kept" | "dropped" | "extra" | "";
  /** A die that is known to have six shows pips. */
  readonly sides?: number;
}

/** Any smaller die. It is as large as the text around it. */
export function Die({ face, look = "", sides }: DieProps): JSX.Element {
  const pips = sides === 6 && PIPS[face - 1];
  return (
    <span class={`die ${look}`}>
      {pips ? (
        <svg viewBox="-1 -1 12 12" aria-hidden="true">
          <path d={pips} />
        </svg>
      ) : (
        face
      )}
    </span>
  );
}

/** The dice of a damage roll or a free roll, with those that a critical does not multiply last. */
export function DamageDice({ rolled: { dice = [], added, extraDice = [] } }: { rolled: Rolled }): JSX.Element {
  const faces = (groups: typeof dice, look: "extra" | ""): JSX.Element[] =>
    groups
      .flatMap((group) => group.faces.map((face) => (group.subtracted ? -face : face)))
      .map((face, index) => <Die key={index} face={face} look={look} />);
  return (
    <span class="damage-dice">
      {faces(dice, "")}
      {added ? <span>{signed(added)}</span> : null}
      {faces(extraDice, "extra")}
    </span>
  );
}

/** The action dice, with the one that counts picked out. */
export function ActionDice({ dice, sides }: { dice: readonly number[]; sides?: number }): JSX.Element {
  const kept = dice.indexOf(Math.max(...dice));
  return (
    <span class="action-dice" role="img" aria-label={say().common.actionDice(dice, dice[kept] ?? 0)}>
      {dice.map((face, index) => (
        <Die key={index} face={face} sides={sides} look={index === kept ? "kept" : "dropped"} />
      ))}
    </span>
  );
}

export function facesOf(sides: number): number[] {
  return Array.from({ length: sides }, (_, below) => below + 1);
}
