import type { RolledDice } from "../dice/notation.ts";
import { type RuleSet, resolveRules } from "../rules/rule-set.ts";
import type { RuleSetFile } from "../rules/rule-set-file.ts";
import { byId, logged } from "./by-id.ts";
import { answersTo, type Character, type Creature, charactersInPlay } from "./creatures/creature.ts";
import { vitalityOf } from "./creatures/health.ts";
import type { EventOf, TableEvent } from "./event.ts";
import type { Pool } from "./points/pool.ts";
import { isLive, type Outcome, type Roll } from "./rolls/roll.ts";

export type Call = Omit<EventOf<"rollCalled">, "type" | "group">;

export type Wound = NonNullable<EventOf<"hpSet">["wound"]>;
export type PowerTerms = NonNullable<EventOf<"powerUsed">["terms"]>;
export type Encounter = { readonly id: string } & Pick<EventOf<"encounterSaved">, "name" | "foes">;

/** A power that is under way, or has just landed. Its id is the `group` of its rolls. */
export interface Cast extends Omit<EventOf<"powerUsed">, "type" | "group"> {
  readonly id: string;
  readonly targets: string[];
  readonly terms: PowerTerms;
  /** Those whose spell resistance held. It is set once the level checks are over, and the saves have been called. */
  readonly resisted?: readonly string[];
  /** By target: how the level check against it came out, and then its save. */
  readonly outcomes: Readonly<Record<string, Outcome | "closed">>;
  readonly landed?: boolean;
  readonly damage?: number;
  readonly healing?: number;
  readonly dice?: RolledDice[];
  readonly added?: number;
  readonly results: readonly (Omit<EventOf<"powerReached">, "type" | "group" | "character"> & {
    readonly target: string;
  })[];
}

/** A power that a hit has brought. It has no `caster` once that foe has left. */
export interface FollowUp extends Omit<EventOf<"followUpOffered">, "type" | "caster"> {
  readonly caster?: string;
}

/** A place in the turn order: a character, a foe or a group of foes. */
export interface Place {
  readonly id: string;
  readonly initiative?: number;
  readonly modifier?: number;
  readonly waiting?: "delay" | "ready";
  readonly trigger?: string;
  /** It delayed a turn that was already over, which players could not tell, so it has none left this round. */
  readonly turnOver?: boolean;
  /** It took another's count, which may be a foe's secret. */
  readonly borrowed?: boolean;
}

/** Where a fight has got to. The lists hold the ids of places. */
export interface Fight {
  /** Round 0 is a surprise round. */
  readonly round?: number;
  readonly turn?: string;
  /** The last turn that players were shown this round. It stands in for a hidden creature's. */
  readonly shownTurn?: string;
  /** The visible one who has taken a readied action during this turn. */
  readonly interrupter?: string;
  readonly order: readonly Place[];
  /** Those who sit out the surprise round. */
  readonly surprised?: readonly string[];
  /** Those whose turn is over this round. */
  readonly acted: readonly string[];
  /** Those who had a turn in an earlier round, and so are no longer flat-footed. */
  readonly alert: readonly string[];
  /** Those who have had their use back this round because their turn began. */
  readonly refreshed: readonly string[];
  /** The round in which this fight's first turn was given. */
  readonly firstRound?: number;
}

/** The party's last meeting with an NPC who has points. */
export interface Meeting {
  readonly character: string;
  readonly partyLevel: number;
  readonly tooSoonAfter?: number;
  readonly over: boolean;
}

export interface TableState extends Fight {
  readonly rules: RuleSetFile;
  /** How many fights, sessions and days have ended. */
  readonly scene: number;
  readonly creatures: readonly Creature[];
  /** The open rolls and the latest settled ones, in the order in which they were opened. */
  readonly rolls: readonly Roll[];
  /** The ids of the rolls that players have seen end, or would have, oldest first. */
  readonly ended: readonly string[];
  readonly casts: readonly Cast[];
  readonly followUps: readonly FollowUp[];
  /** The latest wounds, oldest first. */
  readonly wounds: readonly Wound[];
  readonly encounters: readonly Encounter[];
  readonly lastCall?: { readonly group: string; readonly call: Call };
  readonly meeting?: Meeting;
}

/** What each of these kinds of event does to the state. What does not change keeps its identity. */
export type Evolvers<T extends TableEvent["type"] = TableEvent["type"]> = {
  readonly [K in T]: (state: TableState, event: EventOf<K>) => TableState;
};

export const NO_FIGHT: Fight = {
  round: undefined,
  firstRound: undefined,
  surprised: undefined,
  turn: undefined,
  shownTurn: undefined,
  interrupter: undefined,
  order: [],
  acted: [],
  alert: [],
  refreshed: [],
};

export function emptyState(rules: RuleSetFile): TableState {
  return {
    ...NO_FIGHT,
    rules,
    scene: 0,
    creatures: [],
    rolls: [],
    ended: [],
    casts: [],
    followUps: [],
    wounds: [],
    encounters: [],
  };
}

export function rulesOf({ rules }: TableState): RuleSet {
  return resolveRules(rules);
}

export function liveRolls({ rolls }: TableState): Roll[] {
  return rolls.filter(isLive);
}

/** Whether this roll is in the players' view. */
export function isInSight({ ended }: TableState, roll: Roll): boolean {
  return roll.shown && (!roll.setAside || ended.includes(roll.id));
}

/** The living player characters in play, without their companions. */
export function party(state: TableState): Character[] {
  return charactersInPlay(state).filter(
    (one) => one.side === "party" && one.pool.master === undefined && vitalityOf(rulesOf(state), one) !== "dead",
  );
}

/** A creature that is unchanged keeps its identity, and so its views. */
function changed(creature: Creature, changes: Partial<Creature>): Creature {
  const isIdle = (Object.keys(changes) as (keyof Creature)[]).every((field) => creature[field] === changes[field]);
  return isIdle ? creature : { ...creature, ...changes };
}

export function withCreature(
  state: TableState,
  id: string,
  change: (creature: Creature) => Partial<Creature>,
): TableState {
  const index = state.creatures.findIndex((one) => answersTo(one, id));
  const creature = logged(state.creatures[index], id);
  const after = changed(creature, change(creature));
  return after === creature ? state : { ...state, creatures: state.creatures.with(index, after) };
}

/** The retired are left as they are, however many of them there are. */
export function withEveryone(state: TableState, change: (creature: Creature) => Partial<Creature>): TableState {
  return { ...state, creatures: state.creatures.map((one) => (one.retired ? one : changed(one, change(one)))) };
}

export function withPool(state: TableState, id: string, change: (pool: Pool) => Partial<Pool>): TableState {
  return withCreature(state, id, (creature) => {
    const before = logged(creature.pool, id);
    const pool = { ...before, ...change(before) };
    if (pool.points < 0) throw new Error(`The log takes points that "${id}" does not have`);
    return { pool };
  });
}

export function withRoll(state: TableState, id: string, change: (roll: Roll) => Roll): TableState {
  const roll = logged(byId(state.rolls, id), id);
  return { ...state, rolls: state.rolls.with(state.rolls.lastIndexOf(roll), change(roll)) };
}
