import { type Benefits, benefitsOf } from "../../rules/effects.ts";
import { type ActionDice, actionDice } from "../../rules/pool.ts";
import type { ClassLevels, RuleSet } from "../../rules/rule-set.ts";
import type { RollTitle } from "../../rules/saved-roll.ts";
import type { Expiry, Period } from "../../rules/terms.ts";
import type { EventOf } from "../event.ts";

export interface TemporaryPoints {
  readonly points: number;
  /** `effect` lasts as long as the trait that gave them is active. */
  readonly until: Expiry | "effect";
  /** Their source, which is absent for the GM's award. */
  readonly trait?: string;
  readonly reason?: string;
}

/** A roll that a point turned into a success, and by how much it passed. */
export interface Rescue extends RollTitle {
  readonly total: number;
  readonly margin?: number;
}

export interface Rescues {
  readonly rescued: number;
  readonly closest?: Rescue;
}

export interface Recap {
  readonly spent: number;
  readonly lost: number;
  readonly all: Rescues;
  /** Those against a public target, or that the GM told of. The others would show where a secret target lay. */
  readonly told: Rescues;
}

/** A point that comes back if its roll succeeds: to this payer, and as temporary if it was. */
export type RefundDue = { readonly payer: string } & Partial<Omit<TemporaryPoints, "points">>;

/** A point spent on a d20 that the table never saw. */
export interface Chip {
  readonly dice: readonly number[];
  readonly bonus: number;
  readonly refunded?: boolean;
  readonly refundDue?: RefundDue;
}

export type Instruction = EventOf<"instructionsSet">["instructions"][number];

/** A character's action points, and all that the rule needs to know of their sheet. */
export interface Pool {
  readonly level: number;
  readonly traits: readonly string[];
  readonly classes: ClassLevels;
  /** Set on a companion. */
  readonly master?: string;
  readonly points: number;
  /** What corrections to the sheet could not take from the points in hand. A later one that raises the pool pays it. */
  readonly owed: number;
  /** Soonest to expire first, which is the order in which they are spent. */
  readonly temporary: readonly TemporaryPoints[];
  /** The lasting traits that are running. */
  readonly active: readonly string[];
  /** How many times points have been used this round. */
  readonly uses: number;
  readonly claimedRound: boolean;
  /** The actions allowed once in a period that have been taken in it. */
  readonly usedUp: readonly { readonly action: string; readonly until: Period }[];
  readonly instructions: readonly Instruction[];
  readonly rollForMe?: boolean;
  readonly recap: Recap;
}

export const EMPTY_POOL: Pool = {
  level: 1,
  traits: [],
  classes: {},
  points: 0,
  owed: 0,
  temporary: [],
  active: [],
  uses: 0,
  claimedRound: false,
  usedUp: [],
  instructions: [],
  recap: { spent: 0, lost: 0, all: { rescued: 0 }, told: { rescued: 0 } },
};

/** Whether a trait applies now: a lasting one counts only while it runs. */
export function isInForce(rules: RuleSet, { active }: Pick<Pool, "active">, trait: string): boolean {
  return !rules.traits.get(trait)?.lasting || active.includes(trait);
}

export function traitsInForce(rules: RuleSet, pool: Pick<Pool, "traits" | "active">): readonly string[] {
  return pool.traits.filter((trait) => isInForce(rules, pool, trait));
}

export function benefitsInForce(rules: RuleSet, pool: Pool): Benefits {
  return benefitsOf(rules, traitsInForce(rules, pool));
}

export function diceOf(rules: RuleSet, pool: Pool): ActionDice {
  return actionDice(rules, { level: pool.level, traits: traitsInForce(rules, pool) });
}

export function temporaryPoints({ temporary }: Pick<Pool, "temporary">): number {
  return temporary.reduce((sum, grant) => sum + grant.points, 0);
}

export function usedUpAfter({ usedUp }: Pool, period: Period): Pool["usedUp"] {
  return usedUp.filter(({ until }) => until !== period);
}
