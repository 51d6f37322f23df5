import type { JSX } from "preact";
import type { Command, CommandOf } from "../../src/table/command.ts";
import type { CharacterView } from "../../src/table/views/types.ts";
import { say } from "../shell/preferences.ts";
import { FaceGrid } from "../table/face-grid.tsx";

/** A spend on this roll or, with none, on a d20 that the table does not see. */
export function boostOn(character: CharacterView, roll: string | undefined): CommandOf<"boost"> {
  return { type: "boost", ...(roll ? { roll } : { character: character.id }) };
}

/** Whether a real action die's face must be given. A chip needs none, unless the face can bring the point back. */
export function needsFace(character: CharacterView, roll: string | undefined): boolean {
  return Boolean(roll || character.refundable);
}

interface Props {
  readonly character: CharacterView;
  readonly command: (best: number) => Command;
  /** Set when the button stands beside Keep or beside the d20. */
  readonly alternative?: boolean;
  readonly onDone?: () => void;
}

/** A spend with real action dice: one tap on the face that counts. */
export function ActionDieGrid({ character: { dice, actionDie }, command, alternative, onDone }: Props): JSX.Element {
  const words = say().player;
  const legend = (alternative ? words.spendReal : words.tapActionDie)(dice, actionDie.count);
  return <FaceGrid class="spend" legend={legend} sides={actionDie.sides} command={command} onDone={onDone} />;
}
