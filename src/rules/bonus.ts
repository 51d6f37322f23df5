import usual from "./bonuses.json" with { type: "json" };
import type { Name, RollKind } from "./terms.ts";

export const BONUS_TYPES = [
  ...(["alchemical", "armor", "circumstance", "competence", "deflection", "dodge", "enhancement", "insight"] as const),
  ...(["luck", "morale", "natural-armor", "profane", "racial", "resistance", "sacred", "shield", "size"] as const),
] as const;
export type BonusType = (typeof BONUS_TYPES)[number];

export const BONUS_TYPE_NAMES: Readonly<Record<BonusType, Name>> = {
  alchemical: { en: "alchemical", fr: "alchimie" },
  armor: { en: "armor", fr: "armure" },
  circumstance: { en: "circumstance", fr: "circonstances" },
  competence: { en: "competence", fr: "aptitude" },
  deflection: { en: "deflection", fr: "parade" },
  dodge: { en: "dodge", fr: "esquive" },
  enhancement: { en: "enhancement", fr: "altération" },
  insight: { en: "insight", fr: "intuition" },
  luck: { en: "luck", fr: "chance" },
  morale: { en: "morale", fr: "moral" },
  "natural-armor": { en: "natural armor", fr: "armure naturelle" },
  profane: { en: "profane", fr: "malfaisance" },
  racial: { en: "racial", fr: "race" },
  resistance: { en: "resistance", fr: "résistance" },
  sacred: { en: "sacred", fr: "sainteté" },
  shield: { en: "shield", fr: "bouclier" },
  size: { en: "size", fr: "taille" },
};

/** A bonus, a penalty or a bare timer, as people give it. */
export interface BonusTerms {
  readonly name: Name;
  readonly modifier?: number;
  /** A number, extra dice, or both. */
  readonly damage?: string;
  /** Its damage needs a vital spot that the attacker can see. */
  readonly precision?: boolean;
  readonly ac?: number;
  /** Untyped by default. */
  readonly bonusType?: BonusType;
  /** Attacks by default. */
  readonly kinds?: RollKind[];
  /** Of the rolls of its kind, only this check. */
  readonly check?: string;
  /** Only the saved rolls with these labels. */
  readonly weapons?: string[];
  /** A number is so many rounds. Until switched off by default. */
  readonly lasts?: "next-roll" | "until-off" | number;
}

/** A bonus or a condition that a creature has. */
export interface HeldTerms extends BonusTerms {
  readonly id: string;
  readonly on: boolean;
  /** The id of the bonus that it is a copy of. One source counts once. */
  readonly source?: string;
  /** A condition's id, or the text of a bare marker. */
  readonly condition?: string;
  /** It counts only against this foe. */
  readonly foe?: string;
}

/** What an effect gave one roll. A figure that did not count is under `lostModifier` or `lostDamage` instead. */
export interface AppliedBonus extends Pick<BonusTerms, "name" | "modifier" | "damage" | "precision"> {
  /** The effect, and what it does not stack with: its source, and its type or its condition's family. */
  readonly id?: string;
  readonly source?: string;
  readonly type?: string;
  readonly lostModifier?: number;
  readonly lostDamage?: string;
  /** The GM struck it out. */
  readonly struck?: boolean;
}

interface UsualBonus extends BonusTerms {
  /** It never reaches a ranged attack. */
  readonly melee?: boolean;
  /** It also counts on a save against fear. */
  readonly fear?: boolean;
  /** It ends with the fight. */
  readonly stance?: boolean;
  /** What it takes from its holder's AC until their next turn. */
  readonly costsAc?: number;
}

/** The usual ones, by id. Their figures are a start, since most depend on the character. */
export const USUAL_BONUSES: ReadonlyMap<string, UsualBonus> = new Map(
  Object.entries(usual as Record<string, UsualBonus>),
);

export function usualOf({ id, source = id }: Pick<HeldTerms, "id" | "source">): Partial<UsualBonus> {
  return USUAL_BONUSES.get(source) ?? {};
}

export const DEFAULT_KINDS: readonly RollKind[] = ["attack"];
export const POWER_ATTACK = "power-attack";
export const AID = { bonus: "aid-another", target: 10 } as const;

export function sumOf(bonuses: readonly AppliedBonus[] = []): number {
  return bonuses.reduce((sum, { modifier = 0 }) => sum + modifier, 0);
}
