import { isEligible } from "../rules/outcome.ts";
import type { Action, RuleSet } from "../rules/rule-set.ts";
import { BOOST_ACTION, CLASS_FEATURE } from "../rules/terms.ts";
import {
  conditionOf,
  goesInert,
  inForce,
  type Spender,
  spenderOf,
  temporaryPoints,
  traitsInForce,
} from "./character.ts";
import { rollWith } from "./copy.ts";
import type { RefusalCode } from "./refusal.ts";
import { type Character, confirmationOf, isInSight, isLive, liveRolls, type Roll, type TableState } from "./state.ts";

/** One way to spend points, with the conditions that the rule set puts on it. */
export interface Spend extends Partial<Action> {
  readonly action: string;
  readonly option?: string;
  readonly cost: number;
  readonly takesUse: boolean;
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
  return { action, option, takesUse: !found.stabilizes || rules.stabilizeTakesUse, ...found };
}

/** The special actions that this character has, whether or not they are possible now. */
export function specialActions(rules: RuleSet, character: Character): Spend[] {
  const traits = traitsInForce(rules, character);
  const features = rules.classFeatures.filter((trait) => traits.includes(trait));
  const spends = [...features, undefined].map((option) => spendNamed(rules, CLASS_FEATURE, option));
  for (const [id, { trait, stabilizes, survivesAt }] of rules.actions) {
    const has = trait === undefined || traits.includes(trait);
    if (has && !(stabilizes && survivesAt === undefined && goesInert(rules, character)))
      spends.push(spendNamed(rules, id));
  }
  return spends.filter((spend) => spend !== undefined);
}

/** Infinity outside a fight. */
export function usesLeft(rules: RuleSet, { character, round }: Spender): number {
  if (round === undefined) return Infinity;
  return Math.max(0, inForce(rules, character).usesPerRound - character.uses);
}

function conditionRefusal(rules: RuleSet, character: Character, spend: Spend): RefusalCode | undefined {
  const condition = conditionOf(rules, character);
  if (spend.survivesAt !== undefined) return (condition ?? "dead") === "dead" ? undefined : "not-dead";
  if (condition === "dead") return "dead";
  return spend.stabilizes && (goesInert(rules, character) || (condition ?? "dying") !== "dying")
    ? "not-dying"
    : undefined;
}

/** The one judge of whether points may be spent. What the table does not track is taken on the player's word. */
export function spendRefusal(rules: RuleSet, spender: Spender, spend: Spend): RefusalCode | undefined {
  const { character, payer, offTurn } = spender;
  const unfit = conditionRefusal(rules, character, spend);
  if (unfit) return unfit;
  if (spend.trait !== undefined && !traitsInForce(rules, character).includes(spend.trait)) return "missing-trait";
  if (spend.oncePer && character.usedUp.some(({ action }) => action === spend.action)) return "already-used";
  if (spend.ownTurn && offTurn) return "not-your-turn";
  // The point is chosen before the roll to stabilise, not after it fails.
  if (spend.stabilizes && spend.survivesAt === undefined && character.rolledDying) return "already-decided";
  if (payer.points + temporaryPoints(payer) < spend.cost) return "not-enough-points";
  return spend.takesUse && usesLeft(rules, spender) === 0 ? "once-per-round" : undefined;
}

/** Why this roll can take no point, whatever its character holds. */
function rollRefusal(state: TableState, rules: RuleSet, roll: Roll): RefusalCode | undefined {
  if (!isLive(roll) || roll.damage !== undefined) return "already-revealed";
  if (roll.taken) return "take-10-or-20";
  if (roll.terms.blind && roll.throws > 0) return "already-decided";
  if (roll.kept || roll.choiceClosed || roll.actionDice || roll.terms.carriedBonus || confirmationOf(state, roll)) {
    return "already-decided";
  }
  return isEligible(rules, roll.terms.kind, roll.d20 ?? null) ? undefined : "ineligible-roll";
}

export function boostRefusal(
  state: TableState,
  rules: RuleSet,
  character: Character,
  roll: Roll,
): RefusalCode | undefined {
  return rollRefusal(state, rules, roll) ?? spendRefusal(rules, spenderOf(state, rules, character), BOOST);
}

/** Why the GM cannot give a player their choice back. */
export function reopenRefusal(
  state: TableState,
  rules: RuleSet,
  character: Character,
  roll: Roll,
): RefusalCode | undefined {
  const refusal = boostRefusal(state, rules, character, rollWith(roll, { kept: false, choiceClosed: false }));
  return refusal ?? (roll.kept || roll.choiceClosed ? undefined : "undecided");
}

/** The latest of a character's rolls that their own seat can see. */
function lastRollOf(state: TableState, { id, npc }: Character): Roll | undefined {
  return state.rolls.findLast((roll) => roll.character === id && (npc || isInSight(state, roll)));
}

/**
 * Where a point goes when its sender names a character and no roll: on the one roll that can take it or, with none,
 * on a d20 that the table does not see. It is refused wherever it could be meant for a roll and be lost.
 */
export function boostAim(
  state: TableState,
  rules: RuleSet,
  spender: Spender,
): { readonly roll?: Roll; readonly refusal?: RefusalCode } {
  const { character } = spender;
  const refusal = spendRefusal(rules, spender, BOOST);
  if (refusal) return { refusal };
  let waiting: Roll | undefined;
  let decided: Roll | undefined;
  for (const roll of liveRolls(state)) {
    if (roll.character !== character.id) continue;
    if (rollRefusal(state, rules, roll)) decided = roll;
    else if (waiting) return { refusal: "roll-needed" };
    else waiting = roll;
  }
  if (waiting) return { roll: waiting };
  if (decided && !decided.terms.own && decided === lastRollOf(state, character))
    return { refusal: rollRefusal(state, rules, decided) };
  if (rules.tableDice) return { refusal: "table-dice-only" };
  return { refusal: conditionOf(rules, character) === "dying" ? "dying" : undefined };
}

/** The option of `act` that ends a lasting trait. */
export const END = "end";

export function startRefusal(rules: RuleSet, character: Character, trait: string): RefusalCode | undefined {
  if (conditionOf(rules, character) === "dead") return "dead";
  if (!character.traits.includes(trait)) return "missing-trait";
  return character.active.includes(trait) ? "already-active" : undefined;
}
