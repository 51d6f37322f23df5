import type { Name } from "../i18n/language.ts";
import { isEligible } from "../rules/outcome.ts";
import { usesPerRound } from "../rules/pool.ts";
import type { RuleSet } from "../rules/rule-set.ts";
import { BOOST_ACTION, CLASS_FEATURE } from "../rules/terms.ts";
import { conditionOf, goesInert, payerOf, temporaryPoints, traitsInForce } from "./character.ts";
import type { RefusalCode } from "./refusal.ts";
import { byId, type Character, confirmationOf, type Roll, type TableState } from "./state.ts";

/** One way to spend points, with the conditions that the rule set puts on it. */
export interface Spend {
  readonly action: string;
  readonly option?: string;
  readonly name?: Name;
  readonly cost: number;
  readonly takesUse: boolean;
  readonly trait?: string;
  readonly ownTurn?: boolean;
  readonly stabilizes?: boolean;
}

export const BOOST: Spend = { action: BOOST_ACTION, cost: 1, takesUse: true };

/** Undefined when the rule set has no such action. */
export function spendNamed(rules: RuleSet, action: string, option?: string): Spend | undefined {
  if (action === CLASS_FEATURE) {
    const listed = option !== undefined && rules.classFeatures.includes(option) && rules.traits.has(option);
    if (!listed && !rules.anyClassFeature) return undefined;
    const name = option && (rules.traits.get(option)?.name ?? option);
    const trait = rules.anyClassFeature ? undefined : option;
    return { action, option, name, cost: rules.classFeatureCost, takesUse: true, trait };
  }
  const found = rules.actions.get(action);
  if (!found) return undefined;
  const { name, cost, trait, ownTurn, stabilizes } = found;
  return { action, option, name, cost, takesUse: !stabilizes || rules.stabilizeTakesUse, trait, ownTurn, stabilizes };
}

/** The special actions that this character has, whether or not they are possible now. */
export function specialActions(rules: RuleSet, character: Character): Spend[] {
  const traits = traitsInForce(rules, character);
  const features = rules.classFeatures.filter((trait) => traits.includes(trait));
  const spends = [...features, undefined].map((option) => spendNamed(rules, CLASS_FEATURE, option));
  for (const [id, { trait, stabilizes }] of rules.actions) {
    const has = trait === undefined || traits.includes(trait);
    if (has && !(stabilizes && goesInert(rules, character))) spends.push(spendNamed(rules, id));
  }
  return spends.filter((spend) => spend !== undefined);
}

function hasUseLeft(state: TableState, rules: RuleSet, character: Character): boolean {
  if (state.round === undefined || character.uses === 0) return true;
  return character.uses < usesPerRound(rules, { level: character.level, traits: traitsInForce(rules, character) });
}

/** The one judge of whether points may be spent. What the table does not track is taken on the player's word. */
export function spendRefusal(
  state: TableState,
  rules: RuleSet,
  character: Character,
  spend: Spend,
): RefusalCode | undefined {
  const condition = conditionOf(rules, character);
  if (condition === "dead") return "dead";
  if (spend.trait !== undefined && !traitsInForce(rules, character).includes(spend.trait)) return "missing-trait";
  if (spend.stabilizes && (goesInert(rules, character) || (condition ?? "dying") !== "dying")) return "not-dying";
  if (spend.ownTurn && (state.turn ?? character.id) !== character.id && byId(state.order, character.id)) {
    return "not-your-turn";
  }
  const payer = payerOf(state, rules, character);
  if (payer.points + temporaryPoints(payer) < spend.cost) return "not-enough-points";
  return spend.takesUse && !hasUseLeft(state, rules, character) ? "once-per-round" : undefined;
}

export function boostRefusal(
  state: TableState,
  rules: RuleSet,
  character: Character,
  roll: Roll,
): RefusalCode | undefined {
  if (roll.status !== "open" || roll.damage !== undefined) return "already-revealed";
  if (roll.taken) return "take-10-or-20";
  if (roll.kept || roll.actionDice || roll.terms.carriedBonus || confirmationOf(state, roll)) return "already-decided";
  if (!isEligible(rules, roll.terms.kind, roll.d20 ?? null)) return "ineligible-roll";
  return spendRefusal(state, rules, character, BOOST);
}

/** The option of `act` that ends a lasting trait. */
export const END = "end";

export function startRefusal(rules: RuleSet, character: Character, trait: string): RefusalCode | undefined {
  if (conditionOf(rules, character) === "dead") return "dead";
  if (!character.traits.includes(trait)) return "missing-trait";
  return character.active.includes(trait) ? "already-active" : undefined;
}
