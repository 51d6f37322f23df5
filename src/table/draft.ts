import { type DiceTerm, type RolledDice, rollTerms } from "../dice/notation.ts";
import type { RuleSet } from "../rules/rule-set.ts";
import { byId, logged } from "./by-id.ts";
import {
  actsFor,
  type Character,
  type Creature,
  characterNamed,
  creatureNamed,
  isCharacter,
  isOpponent,
  isVisible,
  type Opponent,
  publicIdOf,
} from "./creatures/creature.ts";
import type { TableEvent } from "./event.ts";
import { evolve } from "./evolve.ts";
import type { Draw } from "./log/entry.ts";
import { refuse, refuseField } from "./refusal.ts";
import { isLive, isOpen, type Roll } from "./rolls/roll.ts";
import { GM, type Seat } from "./seat.ts";
import { isInSight, rulesOf, type TableState } from "./state.ts";

/** What a command needs from outside the state: dice, and the facts that undo does not take back. */
export interface DraftContext {
  faces(wanted: Omit<Draw, "faces">, count: number, sides: number): number[];
  /** Whether the GM saw this roll's verdict before an undo took the roll back to its choice. */
  wasVerdictShown(roll: string): boolean;
  isStale(character: string, seen: number): boolean;
  /** A standing instruction sent the command. */
  readonly instructed?: true;
}

export function checkFace(face: number, sides: number): number {
  return face >= 1 && face <= sides ? face : refuse("invalid-dice");
}

/** The events of a command that is being handled. Each applies at once, so later steps see the earlier ones. */
export class Draft {
  state: TableState;
  readonly seat: Seat;
  readonly context: DraftContext;
  readonly events: TableEvent[] = [];
  readonly draws: Draw[] = [];
  /** The state before each event. */
  readonly before: TableState[] = [];

  constructor(state: TableState, seat: Seat, context: DraftContext) {
    this.state = state;
    this.seat = seat;
    this.context = context;
  }

  get rules(): RuleSet {
    return rulesOf(this.state);
  }

  /** The table as it was before the command. */
  get initial(): TableState {
    return this.before[0] ?? this.state;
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
    const faces = this.context.faces(wanted, count, sides);
    this.draws.push({ roll: wanted.roll, die: wanted.die, title, faces });
    return faces;
  }

  /** Rolls dice as they are written, each term apart. */
  roller(character: string, roll: Roll | undefined, purpose: string): (terms: readonly DiceTerm[]) => RolledDice[] {
    let thrown = 0;
    return (terms) =>
      rollTerms(terms, (count, sides) => this.draw(character, roll, `${purpose} ${thrown++}`, count, sides));
  }

  /** One die: the real face if there is one, or else the table's. */
  face(character: string, roll: Roll | undefined, purpose: string, sides: number, real?: number): number {
    return real === undefined ? (this.draw(character, roll, purpose, 1, sides)[0] ?? 1) : checkFace(real, sides);
  }

  /** Any creature in play that this seat may know of by this id. What the seat may not see is unknown. */
  known(id: string): Creature {
    const creature = creatureNamed(this.state, id);
    const isKnown =
      creature && (this.seat === GM ? !creature.retired : isVisible(creature) && publicIdOf(creature) === id);
    return isKnown ? creature : refuse("unknown-character");
  }

  /** A creature that this seat acts for. */
  creature(id: string, seen?: number): Creature {
    return this.#actedFor(this.known(id), seen);
  }

  /** The same, for one with a sheet. */
  character(id: string, seen?: number): Character {
    const creature = this.creature(id, seen);
    return isCharacter(creature) ? creature : refuse("unknown-character");
  }

  /** What an attack is aimed at, which can be any creature that the seat knows of. */
  target(id: string): Creature {
    const creature = creatureNamed(this.state, id);
    return creature && !creature.retired && (creature.side === "party" || this.seat === GM)
      ? creature
      : this.opponent(id);
  }

  opponent(id: string): Opponent {
    const creature = creatureNamed(this.state, id);
    const isKnown = isOpponent(creature) && (this.seat === GM || (isVisible(creature) && creature.foe.id === id));
    return isKnown ? creature : refuse("unknown-foe");
  }

  /** A roll that this seat acts for, settled or not. */
  roll(id: string, seen?: number): Roll {
    const roll = byId(this.state.rolls, id);
    if (!roll || (this.seat !== GM && !isInSight(this.state, roll))) refuse("unknown-roll");
    if (this.seat !== GM && roll.npc !== undefined) refuse("not-allowed");
    const roller = creatureNamed(this.state, roll.character);
    if (roller) this.#actedFor(roller, seen);
    return roll;
  }

  /** The same, for a roll that is not settled. */
  openRoll(id: string, seen?: number): Roll {
    const roll = this.roll(id, seen);
    return (this.seat === GM ? isOpen : isLive)(roll) ? roll : refuse("already-revealed");
  }

  /** The open rolls that a command names: one, or all that were called together. */
  openRolls({ roll, group }: { readonly roll?: string; readonly group?: string }): Roll[] {
    if ((roll === undefined) === (group === undefined)) refuseField("", "roll-or-group");
    if (roll !== undefined) return [this.openRoll(roll)];
    const rolls = this.state.rolls.filter((one) => isOpen(one) && one.terms.group === group);
    return rolls.length > 0 ? rolls : refuse("unknown-roll");
  }

  /** A roll as the events so far have left it. */
  latestRoll(id: string): Roll {
    return logged(byId(this.state.rolls, id), id);
  }

  latestCreature(id: string): Creature {
    return logged(creatureNamed(this.state, id), id);
  }

  latestCharacter(id: string): Character {
    return logged(characterNamed(this.state, id), id);
  }

  #actedFor(creature: Creature, seen: number | undefined): Creature {
    if (!actsFor(this.seat, creature)) refuse("not-allowed");
    return seen !== undefined && this.context.isStale(creature.id, seen) ? refuse("stale") : creature;
  }
}
