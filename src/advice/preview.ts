import { type AppliedBonus, type HeldTerms, sumOf } from "../rules/bonus.ts";
import { damageOf, writeDamage } from "../rules/damage.ts";
import type { RuleSet } from "../rules/rule-set.ts";
import { type SavedRoll, withWeapon } from "../rules/saved-roll.ts";
import {
  type Assault,
  armourBonus,
  armourFrom,
  baseArmour,
  bonusesFor,
  type Circumstances,
} from "../rules/stacking.ts";
import type { CreatureView } from "../table/views/types.ts";

/** What a roll would have if it were made now. */
export interface Preview {
  readonly bonuses: readonly AppliedBonus[];
  /** What the bonuses add to the roll's modifier. */
  readonly added: number;
  readonly damage?: string;
}

function heldConditions({ conditions }: Pick<CreatureView, "conditions">): HeldTerms[] {
  return conditions.map(({ condition, name }) => ({ id: condition, name, condition, on: true }));
}

/** The AC that a melee attack on this creature would meet now. */
export function previewAc(rules: RuleSet, target: CreatureView, attack: Assault): number | undefined {
  const armour = armourFrom(rules, [...target.bonuses, ...heldConditions(target)], attack);
  const base = baseArmour(target, armour.flat);
  return base === undefined ? undefined : base + armourBonus(armour);
}

/** A `later` swing of a full attack has lost the bonuses that last for one roll. */
export function previewOf(
  rules: RuleSet,
  creature: Pick<CreatureView, "bonuses" | "conditions">,
  roll: Circumstances & Pick<SavedRoll, "damage">,
  later = false,
): Preview {
  const held = creature.bonuses.filter(({ lasts }) => !later || lasts !== "next-roll");
  const bonuses = bonusesFor(rules, [...held, ...heldConditions(creature)], withWeapon(roll));
  const damage = damageOf(roll.damage, bonuses);
  return { bonuses, added: sumOf(bonuses), damage: damage && writeDamage(damage) };
}
