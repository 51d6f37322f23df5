import { type ActionDice, actionDice, carriedOver, poolSize } from "../rules/pool.ts";
import { effectsOf, type RuleSet } from "../rules/rule-set.ts";
import { GM, type Seat } from "./seat.ts";
import { byId, type Character, type TableState } from "./state.ts";

export type Condition = "healthy" | "disabled" | "dying" | "stable" | "inert" | "dead";

const DEAD_AT = -10;

export function goesInert(rules: RuleSet, character: Character): boolean {
  return character.traits.some((trait) => rules.traits.get(trait)?.goesInert);
}

/** Undefined when hit points are not tracked. */
export function conditionOf(rules: RuleSet, character: Character): Condition | undefined {
  const { hp, stable } = character;
  if (hp === undefined) return undefined;
  if (hp >= 0) return hp > 0 ? "healthy" : "disabled";
  if (hp <= DEAD_AT) return "dead";
  if (goesInert(rules, character)) return "inert";
  return stable ? "stable" : "dying";
}

/** Any healing makes a dying character stable; new damage undoes it. */
export function isStableAt({ hp: before, stable }: Character, hp: number | undefined): boolean {
  if (hp === undefined || before === undefined || hp >= 0 || hp <= DEAD_AT) return false;
  return hp === before ? stable : hp > before;
}

/** The traits that apply now: a lasting one counts only while it runs. */
export function traitsInForce(rules: RuleSet, { traits, active }: Pick<Character, "traits" | "active">): string[] {
  return traits.filter((trait) => !rules.traits.get(trait)?.lasting || active.includes(trait));
}

/** The action dice of the character whose pool pays. */
export function diceOf(rules: RuleSet, payer: Character): ActionDice {
  return actionDice(rules, { level: payer.level, traits: traitsInForce(rules, payer) });
}

/** The faces of the kept action die that give this character's point back. */
export function refundFaces(rules: RuleSet, character: Character): number[] {
  return effectsOf(rules, traitsInForce(rules, character), "after-boost").flatMap(({ refundOn }) => refundOn ?? []);
}

/** A companion has no pool of its own. */
export function poolOf(rules: RuleSet, character: Character): number {
  return character.master === undefined ? poolSize(rules, character) : 0;
}

/** What a refill would leave this character with, and take from them. */
export function refillOf(rules: RuleSet, character: Character): { points: number; lost: number } {
  const kept = carriedOver(rules, character, character.points);
  return { points: kept + poolOf(rules, character), lost: character.points - kept };
}

/** Whose points this character spends. */
export function payerOf(state: TableState, rules: RuleSet, character: Character): Character {
  const master = byId(state.characters, character.master);
  if (!master || master.npc || master.retired) return character;
  return effectsOf(rules, traitsInForce(rules, master), "shared-pool").length > 0 ? master : character;
}

export function temporaryPoints(character: Pick<Character, "temporary">): number {
  return character.temporary.reduce((sum, grant) => sum + grant.points, 0);
}

export function actsFor(seat: Seat, character: Character): boolean {
  return seat === GM || seat === character.id || seat === character.master;
}
