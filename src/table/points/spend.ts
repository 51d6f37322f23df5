import { usesPerRound } from "../../rules/pool.ts";
import type { Action, RuleSet } from "../../rules/rule-set.ts";
import { BOOST_ACTION, CLASS_FEATURE } from "../../rules/terms.ts";
import { type Character, characterNamed } from "../creatures/creature.ts";
import { goesInert, isOut, vitalityOf } from "../creatures/health.ts";
import { isOffTurn } from "../fight/turn.ts";
import type { RefusalCode } from "../refusal.ts";
import { rulesOf, type TableState } from "../state.ts";
import { benefitsInForce, isInForce, temporaryPoints, traitsInForce } from "./pool.ts";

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
  const traits = traitsInForce(rules, character.pool);
  const features = rules.classFeatures.filter((trait) => traits.includes(trait));
  const spends = [...features, undefined].map((option) => spendNamed(rules, CLASS_FEATURE, option));
  for (const [id, { trait, stabilizes, survivesAt }] of rules.actions) {
    const has = trait === undefined || traits.includes(trait);
    if (has && !(stabilizes && survivesAt === undefined && goesInert(rules, character)))
      spends.push(spendNamed(rules, id));
  }
  return spends.filter((spend) => spend !== undefined);
}

/** Whose points this character spends: their own or, for a companion, a master who shares them. */
export function payerOf(state: TableState, character: Character): Character {
  const master = characterNamed(state, character.pool.master);
  if (!master || master.side === "gm" || master.retired) return character;
  return benefitsInForce(rulesOf(state), master.pool).sharesPool ? master : character;
}

/** What is left of the one use a round (R9). Outside a fight there is no limit. */
export function usesLeft(state: TableState, { pool }: Character): number {
  if (state.round === undefined) return Infinity;
  const rules = rulesOf(state);
  return Math.max(0, usesPerRound(rules, { level: pool.level, traits: traitsInForce(rules, pool) }) - pool.uses);
}

function healthRefusal(rules: RuleSet, character: Character, spend: Spend): RefusalCode | undefined {
  const vitality = vitalityOf(rules, character);
  if (spend.survivesAt !== undefined) return (vitality ?? "dead") === "dead" ? undefined : "not-dead";
  if (vitality === "dead") return "dead";
  // The unconscious still save, and may spend on that.
  if (isOut(rules, character) && spend !== BOOST && !spend.stabilizes && !spend.whileDying) return "unconscious";
  return spend.stabilizes && (goesInert(rules, character) || (vitality ?? "dying") !== "dying")
    ? "not-dying"
    : undefined;
}

/** Says of each spend why this character cannot make it now. What the table does not track is taken on their word. */
export function spendRefusals(state: TableState, character: Character): (spend: Spend) => RefusalCode | undefined {
  const rules = rulesOf(state);
  const { pool } = character;
  const paying = payerOf(state, character).pool;
  const hasNoUseLeft = pool.uses > 0 && usesLeft(state, character) === 0;
  return (spend) => {
    const unfit = healthRefusal(rules, character, spend);
    if (unfit) return unfit;
    const { trait } = spend;
    if (trait !== undefined && !(pool.traits.includes(trait) && isInForce(rules, pool, trait))) return "missing-trait";
    if (spend.oncePer && pool.usedUp.some(({ action }) => action === spend.action)) return "already-used";
    if (spend.ownTurn && isOffTurn(state, character)) return "not-your-turn";
    // The point is chosen before the roll to stabilise, not after it fails.
    if (spend.stabilizes && spend.survivesAt === undefined && character.rolledToStabilize) return "already-decided";
    if (paying.points + temporaryPoints(paying) < spend.cost) return "not-enough-points";
    return spend.takesUse && hasNoUseLeft ? "once-per-round" : undefined;
  };
}

export function spendRefusal(state: TableState, character: Character, spend: Spend): RefusalCode | undefined {
  return spendRefusals(state, character)(spend);
}

/** The option of `act` that ends a lasting trait. */
export const END = "end";

export function startRefusal(rules: RuleSet, character: Character, trait: string): RefusalCode | undefined {
  if (isOut(rules, character)) return vitalityOf(rules, character) === "dead" ? "dead" : "unconscious";
  if (!character.pool.traits.includes(trait)) return "missing-trait";
  return character.pool.active.includes(trait) ? "already-active" : undefined;
}
