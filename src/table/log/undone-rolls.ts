import { LIMITS } from "../../rules/limits.ts";
import { byId } from "../by-id.ts";
import { creatureNamed } from "../creatures/creature.ts";
import { stepOf } from "../points/choice.ts";
import { liveRolls, type TableState } from "../state.ts";
import type { Draw, Entry } from "./entry.ts";

interface UndoneDraw extends Draw {
  readonly moment: string;
}

export interface UndoneRollsSnapshot {
  readonly draws: readonly UndoneDraw[];
  readonly verdictsShown: readonly string[];
}

function rollerOf({ die }: Pick<Draw, "die">): string {
  return die.slice(0, die.indexOf(" "));
}

/** Where play has got to for the one who drew. It is read from the state, so undo and redo come back to it. */
function momentOf(state: TableState, draw: Pick<Draw, "die">): string {
  return `${state.scene} ${state.round} ${creatureNamed(state, rollerOf(draw))?.pool?.level}`;
}

/** The rolls whose verdict the GM has yet to reveal. One that was set aside looks closed, so it does not count. */
function readyIn(state: TableState): string[] {
  return liveRolls(state)
    .filter((roll) => stepOf(state, roll) === "reveal")
    .map(({ id }) => id);
}

/** What people saw of rolls before they were undone, and cannot unsee: the faces, and the verdicts. */
export class UndoneRolls {
  /** The one that was rolled first comes last. */
  #draws: readonly UndoneDraw[];
  #verdictsShown: readonly string[];

  constructor(saved?: UndoneRollsSnapshot) {
    this.#draws = saved?.draws ?? [];
    this.#verdictsShown = saved?.verdictsShown ?? [];
  }

  snapshot(): UndoneRollsSnapshot {
    return { draws: this.#draws, verdictsShown: this.#verdictsShown };
  }

  wasVerdictShown(roll: string): boolean {
    return this.#verdictsShown.includes(roll);
  }

  /**
   * Undo is no free reroll: faces come back for the same roll. Once that roll is undone too, they come back for one
   * like it, but only until play moves on, or a player would know their next save. This finds them for one command,
   * which gets each once, in the order in which they were first rolled.
   */
  finder(state: TableState): (wanted: Omit<Draw, "faces">) => Draw | undefined {
    const isAtTable = (draw: Draw): boolean => byId(state.rolls, draw.roll) !== undefined;
    let left = this.#draws;
    return (wanted) => {
      const same = left.filter(
        (draw) => draw.die === wanted.die && (isAtTable(draw) || draw.moment === momentOf(state, draw)),
      );
      const found =
        same.findLast((draw) => draw.roll === wanted.roll) ??
        same.findLast((draw) => draw.title === wanted.title && !isAtTable(draw));
      left = left.filter((draw) => draw !== found);
      return found;
    };
  }

  noteUndo({ draws = [], events }: Entry, before: TableState, after: TableState): void {
    const undone = draws.toReversed().map((draw) => ({ ...draw, moment: momentOf(after, draw) }));
    this.#draws = [...this.#draws, ...undone].slice(-LIMITS.undoneDraws);
    const stillReady = readyIn(after);
    const revealed = events.flatMap((event) => (event.type === "revealed" ? event.roll : []));
    // A player who had spent a point gains nothing by spending it again, as when its die was mistyped.
    const spentOn = events.flatMap((event) => (event.type === "boosted" ? (event.roll ?? []) : []));
    const undecided = readyIn(before).filter((id) => !stillReady.includes(id) && !spentOn.includes(id));
    const shown = [...undecided, ...revealed].filter((id) => !this.wasVerdictShown(id));
    this.#verdictsShown = [...this.#verdictsShown, ...shown].slice(-LIMITS.undoneDraws);
  }

  noteEntry({ draws = [], events }: Entry, before: TableState, after: TableState): void {
    if (this.#draws.length + this.#verdictsShown.length === 0) return;
    const find = this.finder(before);
    for (const draw of draws) {
      const reused = find(draw);
      // A character who rolls something new has moved on from the rolls that were undone.
      const isPast = (other: Draw): boolean => rollerOf(other) === rollerOf(draw) && !byId(after.rolls, other.roll);
      this.#draws = this.#draws.filter((other) => (reused ? other !== reused : !isPast(other)));
    }
    const renamed = events.flatMap((event) => (event.type === "rollRenamed" ? event.roll : []));
    const stays = (id = ""): boolean =>
      !byId(before.rolls, id) || (byId(after.rolls, id) !== undefined && !renamed.includes(id));
    const rerolled = events.flatMap((event) => (event.type === "d20Rolled" && event.again ? event.roll : []));
    this.#draws = this.#draws.filter((draw) => stays(draw.roll));
    this.#verdictsShown = this.#verdictsShown.filter((id) => stays(id) && !rerolled.includes(id));
  }
}
