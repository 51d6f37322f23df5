import type { AppliedBonus } from "../../rules/bonus.ts";
import { GRAPPLE, INITIATIVE } from "../../rules/checks.ts";
import { CONDITIONS, type Condition, type Deed } from "../../rules/conditions.ts";
import { isSame } from "../../rules/json.ts";
import type { RollTitle } from "../../rules/saved-roll.ts";
import { bonusesFor, stacked } from "../../rules/stacking.ts";
import { needsFooting, type Weapon } from "../../rules/weapon.ts";
import { byId } from "../by-id.ts";
import { type Creature, creatureNamed, type HeldEffect, isVisible } from "../creatures/creature.ts";
import { isOut, vitalityOf } from "../creatures/health.ts";
import type { RefusalCode } from "../refusal.ts";
import type { Roll } from "../rolls/roll.ts";
import { rulesOf, type TableState } from "../state.ts";

// What a creature's effects let it do. `effects.ts` gives and ends them.

const HELPLESS: HeldEffect = {
  id: "helpless",
  condition: "helpless",
  name: CONDITIONS.get("helpless")?.name ?? "",
  on: true,
};

/** The effects that count on a creature. One that is out is helpless too. */
export function effectsOf(state: TableState, creature: Creature | undefined): readonly HeldEffect[] {
  if (!creature) return [];
  const { effects } = creature;
  return isOut(rulesOf(state), creature) && !byId(effects, HELPLESS.id) ? [...effects, HELPLESS] : effects;
}

/** Whether a creature has a condition of which this is true. */
export function hasCondition(
  state: TableState,
  creature: Creature | undefined,
  holds: (row: Condition) => unknown,
): boolean {
  return effectsOf(state, creature).some(({ condition = "" }) => {
    const row = CONDITIONS.get(condition);
    return row && holds(row);
  });
}

/** Why a creature cannot do this now. Anyone may save, and roll initiative. */
export function deedRefusal(state: TableState, creature: Creature, deed: Deed | "check"): RefusalCode | undefined {
  const rules = rulesOf(state);
  if (isOut(rules, creature)) return vitalityOf(rules, creature) === "dead" ? "dead" : "unconscious";
  return deed !== "check" && hasCondition(state, creature, ({ bars }) => bars?.includes(deed))
    ? "cannot-act"
    : undefined;
}

export function rollRefusal(
  state: TableState,
  creature: Creature,
  { kind, check }: RollTitle,
): RefusalCode | undefined {
  if (kind === "save" || kind === "unspecified" || kind === "other" || check === INITIATIVE) return undefined;
  return deedRefusal(state, creature, kind === "attack" && check !== GRAPPLE ? "attack" : "check");
}

/** From the ground, one can shoot a crossbow but not draw a bow or throw. */
export function weaponRefusal(
  state: TableState,
  creature: Creature,
  roll: RollTitle & Weapon,
): RefusalCode | undefined {
  const isProne = rulesOf(state).edition.typedBonuses && byId(creature.effects, "prone");
  return isProne && roll.ranged && !roll.spell && needsFooting(roll.label ?? "") ? "prone" : undefined;
}

/** The disabled and the staggered have one action, and so no full attack. */
export function hasOneAction(state: TableState, creature: Creature): boolean {
  const vitality = vitalityOf(rulesOf(state), creature);
  return vitality === "disabled" || vitality === "staggered";
}

/** What its creature's effects would give this roll now. */
export function bonusesNow(state: TableState, { character, terms }: Roll): AppliedBonus[] {
  const effects = effectsOf(state, creatureNamed(state, character));
  if (effects.length === 0) return [];
  const target = creatureNamed(state, terms.foe);
  // A hidden target's blindness is a secret, and must not show in the attacker's total.
  const againstBlind =
    target && isVisible(target) && hasCondition(state, target, ({ missChance }) => missChance === "its-attacks");
  return bonusesFor(rulesOf(state), effects, { againstBlind, ...terms });
}

/** The bonuses that a rolled d20 would have by the effects as they now are, if that differs from those that it has. */
export function recounted(state: TableState, roll: Roll): AppliedBonus[] | undefined {
  const had = roll.bonuses;
  if (!had || roll.terms.confirms !== undefined) return undefined;
  const given = bonusesNow(state, roll);
  if (isSame(given, had)) return undefined;
  const now = given.map((line) => ({ ...line, struck: had.find(({ id }) => id === line.id)?.struck }));
  const held = effectsOf(state, creatureNamed(state, roll.character));
  // One that lasted for this roll alone has been used up by it, and stays.
  const isReplaced = ({ id, name }: AppliedBonus): boolean =>
    [...now, ...held.filter(({ lasts }) => lasts !== "next-roll")].some((other) =>
      id ? id === other.id : isSame(name, other.name),
    );
  const all = stacked([...had.filter((line) => !isReplaced(line)), ...now]);
  const counts = (lines: readonly AppliedBonus[]): string[] =>
    lines.map(({ name, modifier, damage }) => JSON.stringify([name, modifier, damage])).sort();
  return isSame(counts(all), counts(had)) ? undefined : all;
}
