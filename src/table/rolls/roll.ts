import { type AppliedBonus, sumOf } from "../../rules/bonus.ts";
import { INITIATIVE } from "../../rules/checks.ts";
import type { Defence } from "../../rules/defence.ts";
import type { Attempt, Verdict } from "../../rules/outcome.ts";
import type { EventOf } from "../event.ts";
import type { RefundDue } from "../points/pool.ts";

/** What is fixed when a roll is opened. */
export type RollTerms = Omit<EventOf<"rollOpened">, "type" | "roll" | "character">;
export type Outcome = NonNullable<EventOf<"revealed">["outcome"]>;
export type Opposition = Omit<EventOf<"opposed">, "type" | "roll" | "character">;
export type DamageDice = Pick<EventOf<"damageRolled">, "dice" | "added" | "extraDice">;

export interface Spent {
  readonly type: "spent";
  readonly dice: readonly number[];
  readonly bonus: number;
  readonly instructed?: boolean;
  /** The GM allowed it after the choice had closed. */
  readonly override?: boolean;
  readonly refundDue?: RefundDue;
  readonly refunded?: boolean;
}

/** How the choice between a point and none came out. */
export type Choice =
  | Spent
  | { readonly type: "kept"; readonly instructed?: boolean }
  /** No point could go on this d20, so the GM was free to speak. Only the GM can reopen the choice. */
  | { readonly type: "lapsed" }
  /** There was none to make: its player took 10 or 20, or it has the `bonus` of an earlier roll. */
  | { readonly type: "none"; readonly bonus?: number };

export interface Hit {
  readonly damage: number;
  readonly critical?: boolean;
  readonly dice?: DamageDice;
}

interface EveryRoll {
  readonly id: string;
  readonly character: string;
  readonly terms: RollTerms;
  /** The name of the NPC or foe who rolls. Players see its result only once it is `shown`. */
  readonly npc?: string;
  readonly shown: boolean;
  /** How many d20s it has had. */
  readonly throws: number;
  /** Fixed with its first d20. */
  readonly bonuses?: readonly AppliedBonus[];
  readonly opposition?: Opposition;
  /** The modifier was changed after the choice. */
  readonly late?: boolean;
  /** The lines of its target's AC that the GM struck out. */
  readonly struck?: readonly string[];
  /** Its disabled roller has lost the hit point, and a power that follows its hit has been used. */
  readonly strained?: boolean;
  readonly followed?: boolean;
  /** What stood against this attack when its foe left the fight. */
  readonly defence?: Pick<Defence, "ac" | "concealment" | "noCriticals">;
}

interface Die {
  readonly d20: number;
  readonly source: "table" | "real" | "taken";
}

interface Verdicts {
  readonly revealed: boolean;
  /** The scene in which it was settled. */
  readonly ended: number;
  readonly outcome?: Outcome;
  /** The target and the miss chance that it was judged against. */
  readonly metAc?: number;
  readonly metConcealment?: number;
  readonly armour?: EventOf<"revealed">["armour"];
  /** The point made the difference, which players know only once it is `told`. */
  readonly rescue?: "secret" | "told";
  /** What a blind roll gave, for the GM alone. */
  readonly blindVerdict?: Verdict;
}

type Fact = keyof Die | keyof Verdicts | "choice" | "reopened" | "setAside" | "hit";

/** A phase has its own facts, and cannot be given another's. */
type Phase<P, Facts> = EveryRoll & { readonly phase: P } & Readonly<Facts> & {
    readonly [F in Exclude<Fact, keyof Facts>]?: undefined;
  };

/** It waits for its d20. A point may be declared already, and on a blind roll the choice always comes first. */
export type Unrolled = Phase<"unrolled", { choice?: Choice }>;
/** Its player has seen the d20, and not the outcome. */
export type Choosing = Phase<"choosing", Die & { reopened?: true }>;
/** It waits for the verdict. */
export type Decided = Phase<"decided", Die & { choice: Choice }>;
/**
 * It waits for the verdict, but its player has moved on, so nothing can reopen its choice. They have acted on the GM's
 * spoken word, or it is `setAside`: they rolled again, and it looks closed to them while a hidden roll opposes it.
 */
export type Locked = Phase<"locked", Die & { choice?: Choice; setAside?: boolean; hit?: Hit }>;
/** It was revealed, or closed with no verdict. */
export type Settled = Phase<"settled", Partial<Die> & Verdicts & { choice?: Choice; hit?: Hit }>;

export type Roll = Unrolled | Choosing | Decided | Locked | Settled;

export function spendOn({ choice }: Roll): Spent | undefined {
  return choice?.type === "spent" ? choice : undefined;
}

/** What the action die adds, or 0. */
export function actionBonus({ choice }: Roll): number {
  return (choice && "bonus" in choice && choice.bonus) || 0;
}

/** Its own modifier and its bonuses. */
export function modifierOf({ terms, bonuses }: Roll): number {
  return (terms.modifier ?? 0) + sumOf(bonuses);
}

export function totalOf(roll: Roll, d20 = roll.d20 ?? 0): number {
  return d20 + modifierOf(roll) + actionBonus(roll);
}

export function attemptOf(roll: Roll, bonus = actionBonus(roll)): Attempt {
  const { terms, source, d20 = 0 } = roll;
  // A 20 that was taken is not a natural 20.
  return { kind: source === "taken" ? "unspecified" : terms.kind, d20, modifier: modifierOf(roll), bonus };
}

export function isInitiative(roll: Roll): boolean {
  return roll.terms.check === INITIATIVE;
}

export function isOpen(roll: Roll): boolean {
  return roll.phase !== "settled";
}

/** Whether it is open as far as its player can tell. */
export function isLive(roll: Roll): boolean {
  return isOpen(roll) && !roll.setAside;
}

/** A blind roll that was closed can still be revealed. */
export function isUntold(roll: Roll): boolean {
  return roll.terms.blind === true && roll.revealed === false && roll.d20 !== undefined;
}
