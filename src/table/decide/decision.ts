import { type RuleSet, resolveRules } from "../../rules/rule-set.ts";
import { byId, mustFind } from "../by-id.ts";
import { actsFor } from "../character.ts";
import type { Draw } from "../entry.ts";
import type { TableEvent } from "../event.ts";
import { evolve } from "../evolve/evolve.ts";
import { refuse, refuseField } from "../refusal.ts";
import { stepOf } from "../roll.ts";
import { GM, type Seat } from "../seat.ts";
import { type Character, type Foe, isInSight, isLive, liveRolls, type Roll, type TableState } from "../state.ts";

/** What a decision needs from outside the state: dice, and the facts that undo does not take back. */
export interface DecisionContext {
  /** `state` is the table as it was before the command. */
  faces(state: TableState, wanted: Omit<Draw, "faces">, count: number, sides: number): number[];
  /** Whether the GM saw this roll's verdict before an undo took the roll back to its choice. */
  wasVerdictShown(roll: string): boolean;
  isStale(character: Character, seen: number): boolean;
  /** A standing instruction sent the command. */
  readonly instructed?: true;
}

export function checkFace(face: number, sides: number): number {
  return face >= 1 && face <= sides ? face : refuse("invalid-dice");
}

/** A command being decided. Each event applies at once, so later steps see the earlier ones. */
export class Decision {
  state: TableState;
  readonly seat: Seat;
  readonly context: DecisionContext;
  readonly events: TableEvent[] = [];
  readonly draws: Draw[] = [];
  /** The state before each event. */
  readonly before: TableState[] = [];

  constructor(state: TableState, seat: Seat, context: DecisionContext) {
    this.state = state;
    this.seat = seat;
    this.context = context;
  }

  get rules(): RuleSet {
    return resolveRules(this.state.rules);
  }

  emit(event: TableEvent): void {
    this.events.push(event);
    this.before.push(this.state);
    this.state = evolve(this.state, event);
  }

  /** Rolls for a character, on one of their rolls if there is one. `purpose` tells that roll's dice apart. */
  draw(character: string, roll: Roll | undefined, purpose: string, count: number, sides: number): number[] {
    const title = roll ? (roll.terms.check ?? roll.terms.label ?? roll.terms.kind) : "";
    const wanted = { roll: roll?.id, die: `${character} ${purpose} d${sides}`, title };
    const faces = this.context.faces(this.before[0] ?? this.state, wanted, count, sides);
    this.draws.push({ roll: wanted.roll, die: wanted.die, title, faces });
    return faces;
  }

  /** One die: the real face if there is one, or else the table's. */
  face(character: string, roll: Roll | undefined, purpose: string, sides: number, real?: number): number {
    return real === undefined ? (this.draw(character, roll, purpose, 1, sides)[0] ?? 1) : checkFace(real, sides);
  }

  /** A character in play that this seat acts for. What the seat may not see is unknown. */
  character(id: string, seen?: number): Character {
    const character = this.ally(id);
    if (!actsFor(this.seat, character)) refuse("not-allowed");
    if (seen !== undefined && this.context.isStale(character, seen)) refuse("stale");
    return character;
  }

  /** A roll that this seat acts for, settled or not. */
  roll(id: string, seen?: number): Roll {
    const roll = byId(this.state.rolls, id);
    if (!roll || (this.seat !== GM && !isInSight(this.state, roll))) refuse("unknown-roll");
    const character = mustFind(this.state.characters, roll.character);
    if (!actsFor(this.seat, character)) refuse("not-allowed");
    if (seen !== undefined && this.context.isStale(character, seen)) refuse("stale");
    return roll;
  }

  /** The same, for a roll that is not settled. */
  pendingRoll(id: string, seen?: number): Roll {
    const roll = this.roll(id, seen);
    return (this.seat === GM ? roll.status === "open" : isLive(roll)) ? roll : refuse("already-revealed");
  }

  /** A roll as the events so far have left it. */
  latest(id: string): Roll {
    return mustFind(this.state.rolls, id);
  }

  latestCharacter(id: string): Character {
    return mustFind(this.state.characters, id);
  }

  /** Any character in play that this seat may know of. */
  ally(id: string): Character {
    const character = byId(this.state.characters, id);
    return !character || character.retired || (character.npc && this.seat !== GM)
      ? refuse("unknown-character")
      : character;
  }

  foe(id: string): Foe {
    const foe = byId(this.state.foes, id);
    return !foe || (foe.hidden && this.seat !== GM) ? refuse("unknown-foe") : foe;
  }

  /** The id of the roll that waits for this character or, with none named, for the seat's own and their companions. */
  waitingRoll(character?: string): string {
    if (character === undefined && this.seat === GM) refuseField("", "roll-or-character");
    const isTheirs = (id: string): boolean =>
      character === undefined ? actsFor(this.seat, this.latestCharacter(id)) : id === this.character(character).id;
    const theirs = liveRolls(this.state).filter((roll) => isTheirs(roll.character));
    for (const step of ["decision", "roll"]) {
      const [first, second] = theirs.filter((roll) => stepOf(this.state, this.rules, roll) === step);
      if (first) return second ? refuse("roll-needed") : first.id;
    }
    // One that is past its choice says why in its own refusal.
    return theirs.at(-1)?.id ?? refuse("none-waiting");
  }

  /** The open rolls that a command names: one, or all that were called together. */
  pendingRolls({ roll, group }: { readonly roll?: string; readonly group?: string }): Roll[] {
    if ((roll === undefined) === (group === undefined)) refuseField("", "roll-or-group");
    if (roll !== undefined) return [this.pendingRoll(roll)];
    const rolls = this.state.rolls.filter(({ status, terms }) => status === "open" && terms.group === group);
    return rolls.length > 0 ? rolls : refuse("unknown-roll");
  }
}
