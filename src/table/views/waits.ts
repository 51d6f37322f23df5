import type { PlayerView, RollView } from "./types.ts";

/** Something that only a character's player can move on: a d20 to roll, a choice to make, or a turn. */
export interface Wait {
  /** The same for as long as this wait lasts, from the call to the choice. */
  readonly key: string;
  readonly character: string;
  /** Whose player it falls to: a companion's master. */
  readonly seat: string;
  /** Absent for a turn. */
  readonly roll?: RollView;
}

/** Whether a roll waits for its d20 or for its choice. */
export function needsPlayer({ awaiting }: RollView): boolean {
  return awaiting === "roll" || awaiting === "decision";
}

/** Whom the table is waiting for, as far as every player can tell. */
export function waitsIn(view: PlayerView): Wait[] {
  return view.characters.flatMap(({ id, master = id, condition }) => {
    const rolls = view.rolls.filter((roll) => roll.character === id && needsPlayer(roll));
    const waits = rolls.map((roll) => ({ key: roll.id, character: id, seat: master, roll }));
    const hasTurn = view.turn === id && condition !== "dead";
    return hasTurn ? [...waits, { key: `${view.scene} ${view.round} ${id}`, character: id, seat: master }] : waits;
  });
}
