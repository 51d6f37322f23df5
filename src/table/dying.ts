import type { RuleSet } from "../rules/rule-set.ts";
import { type Condition, conditionOf, type Spender } from "./character.ts";
import type { RefusalCode } from "./refusal.ts";
import type { Character } from "./state.ts";

/** A percentile at or under this stabilises. */
export const STABLE_ON = 10;

/** The failed rolls that would kill a dying character. Undefined if they are not dying, or no total kills. */
export function rollsFromDeath(rules: RuleSet, character: Character): number | undefined {
  if (rules.deadAt === null || conditionOf(rules, character) !== "dying") return undefined;
  return (character.hp ?? 0) - rules.deadAt;
}

export function chanceToLive(rolls: number): number {
  return 1 - (1 - STABLE_ON / 100) ** rolls;
}

export function stabilizationRefusal(rules: RuleSet, { character, offTurn }: Spender): RefusalCode | undefined {
  if (conditionOf(rules, character) === "dead") return "dead";
  if (rollsFromDeath(rules, character) === undefined) return "not-dying";
  if (offTurn) return "not-your-turn";
  return character.rolledDying ? "already-rolled" : undefined;
}

export function isUnconscious(condition: Condition | undefined): boolean {
  return condition !== undefined && condition !== "healthy" && condition !== "disabled";
}
