import type { BonusTerms } from "./bonus.ts";

/** What a successful save does to the damage: it avoids all of it, half of it, or none. */
export const ON_SAVE = ["negates", "half", "partial"] as const;
export type OnSave = (typeof ON_SAVE)[number];

/** A spell, a breath, a poison or a trap. */
export interface Power {
  readonly label: string;
  /** The save that it allows, and its DC. With no check there is no save. */
  readonly check?: string;
  readonly target?: number;
  /** It is `negates` unless it is given. */
  readonly onSave?: OnSave;
  readonly damage?: string;
  readonly healing?: string;
  /** What those who fail their save become: a condition's id, or free text as a bare marker. */
  readonly condition?: string;
  /** The bonus or the penalty that they get, under the power's name. */
  readonly bonus?: Pick<BonusTerms, "modifier" | "damage" | "ac" | "bonusType" | "kinds" | "check">;
  /** The rounds of the condition and of the bonus, as a number or as dice. */
  readonly lasts?: number | string;
  /** What a failure does that the table does not track, such as "1d6 Con". */
  readonly note?: string;
  /** Spell resistance applies. */
  readonly spell?: boolean;
  /** Damage reduction applies, as to a rend or a trample. */
  readonly physical?: boolean;
  /** Its damage heals the undead, and does nothing to a construct. */
  readonly healsUndead?: boolean;
  /** It follows only the second hit of one full attack on one target, as a rend does. */
  readonly secondHit?: boolean;
}

/** Whether spell resistance may apply to a power that does not say. */
export function mayBeSpell({ spell, physical, healing }: Power): boolean {
  return spell === undefined && !physical && !healing;
}
