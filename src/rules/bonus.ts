import usual from "./bonuses.json" with { type: "json" };
import { type RollTitle, sameTitle } from "./saved-roll.ts";
import type { Name, RollKind } from "./terms.ts";

/** What a bonus gave one roll. */
export interface AppliedBonus {
  readonly name: Name;
  readonly modifier?: number;
  /** A number, extra dice, or both. */
  readonly damage?: string;
  /** Its damage needs a vital spot, which a foe with no criticals lacks. */
  readonly precision?: boolean;
}

/** A named switch on a character. Bonuses add up: stacking is the players' business. */
export interface BonusTerms extends AppliedBonus {
  /** Attacks by default. */
  readonly kinds?: RollKind[];
  /** Only this check, among those kinds. */
  readonly check?: string;
  /** Only the saved rolls with these labels. */
  readonly weapons?: string[];
  /** A number is so many rounds. Until switched off by default. */
  readonly lasts?: "next-roll" | "until-off" | number;
}

/** The usual ones, by id. Their figures are a start, since most depend on the character. */
export const USUAL_BONUSES: ReadonlyMap<string, BonusTerms> = new Map(
  Object.entries(usual as Record<string, BonusTerms>),
);

export const DEFAULT_KINDS: readonly RollKind[] = ["attack"];

export const AID = { bonus: "aid-another", target: 10 } as const;

/** The bonuses that are on, and that apply to a roll of this title. */
export function bonusesFor<B extends BonusTerms & { readonly on: boolean }>(all: readonly B[], roll: RollTitle): B[] {
  return all.filter(
    ({ on, kinds = DEFAULT_KINDS, check = roll.check, weapons }) =>
      on &&
      kinds.includes(roll.kind) &&
      check === roll.check &&
      (weapons?.some((label) => sameTitle({ label }, roll)) ?? true),
  );
}

/** Those that a later swing of a full attack still has, since the first one uses up any that last for one roll. */
export function lasting<B extends BonusTerms>(bonuses: readonly B[]): B[] {
  return bonuses.filter(({ lasts }) => lasts !== "next-roll");
}

/** A bonus without the terms that say when it applies. */
export function applied({ name, modifier, damage, precision }: AppliedBonus): AppliedBonus {
  return { name, modifier, damage, precision };
}

export function sumOf(bonuses: readonly AppliedBonus[] = []): number {
  return bonuses.reduce((sum, { modifier = 0 }) => sum + modifier, 0);
}
