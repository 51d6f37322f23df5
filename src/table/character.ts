import { type Benefits, benefitsOf } from "../rules/effects.ts";
import { type ActionDice, actionDice, usesPerRound } from "../rules/pool.ts";
import type { RuleSet } from "../rules/rule-set.ts";
import { byId } from "./by-id.ts";
import { GM, type Seat } from "./seat.ts";
import type { Character, TableState } from "./state.ts";
import { isOffTurn } from "./turn.ts";

export type Condition = "healthy" | "disabled" | "dying" | "stable" | "inert" | "dead";

function isDeadAt({ deadAt }: RuleSet, hp: number): boolean {
  return deadAt !== null && hp <= deadAt;
}

export function goesInert(rules: RuleSet, character: Character): boolean {
  return character.traits.some((trait) => rules.traits.get(trait)?.goesInert);
}

/** Undefined when hit points are not tracked. */
export function conditionOf(rules: RuleSet, character: Character): Condition | undefined {
  const { hp, stable } = character;
  if (hp === undefined) return undefined;
  if (isDeadAt(rules, hp)) return "dead";
  if (hp > rules.dyingAt) return hp > 0 ? "healthy" : "disabled";
  if (goesInert(rules, character)) return "inert";
  return stable ? "stable" : "dying";
}

/** Any healing makes a dying character stable; new damage undoes it. */
export function isStableAt(rules: RuleSet, { hp: before, stable }: Character, hp: number | undefined): boolean {
  if (hp === undefined || before === undefined || hp > rules.dyingAt || isDeadAt(rules, hp)) return false;
  return hp === before ? stable : hp > before;
}

type Sheet = Pick<Character, "level" | "traits" | "active">;

/** What a character's level and traits come to under the rules. */
interface InForce {
  readonly traits: readonly string[];
  readonly benefits: Benefits;
  readonly dice: ActionDice;
  readonly usesPerRound: number;
}

/** Every spend and every open roll asks for this, and it seldom changes. It is kept by the list of traits. */
const lastInForce = new WeakMap<Sheet["traits"], Omit<Sheet, "traits"> & { rules: RuleSet; value: InForce }>();

export function inForce(rules: RuleSet, { level, traits: all, active }: Sheet): InForce {
  const last = lastInForce.get(all);
  if (last?.rules === rules && last.level === level && last.active === active) return last.value;
  const traits = all.filter((trait) => !rules.traits.get(trait)?.lasting || active.includes(trait));
  const value = {
    traits,
    benefits: benefitsOf(rules, traits),
    dice: actionDice(rules, { level, traits }),
    usesPerRound: usesPerRound(rules, { level, traits }),
  };
  lastInForce.set(all, { rules, level, active, value });
  return value;
}

/** The traits that apply now: a lasting one counts only while it runs. */
export function traitsInForce(rules: RuleSet, character: Sheet): readonly string[] {
  return inForce(rules, character).traits;
}

/** The action dice of the character whose pool pays. */
export function diceOf(rules: RuleSet, payer: Character): ActionDice {
  return inForce(rules, payer).dice;
}

export function benefitsInForce(rules: RuleSet, character: Character): Benefits {
  return inForce(rules, character).benefits;
}

/** The living player characters in play, without their companions. */
export function party(state: TableState, rules: RuleSet): Character[] {
  return state.characters.filter(
    (one) => !one.npc && !one.retired && one.master === undefined && conditionOf(rules, one) !== "dead",
  );
}

/** Whose points this character spends. */
export function payerOf(state: TableState, rules: RuleSet, character: Character): Character {
  const master = byId(state.characters, character.master);
  if (!master || master.npc || master.retired) return character;
  return benefitsInForce(rules, master).sharesPool ? master : character;
}

/** A character, with all that the rest of the table has to say on whether they can spend. */
export interface Spender {
  readonly character: Character;
  readonly payer: Character;
  readonly round?: number;
  readonly offTurn: boolean;
}

export function spenderOf(state: TableState, rules: RuleSet, character: Character): Spender {
  return {
    character,
    payer: payerOf(state, rules, character),
    round: state.round,
    offTurn: isOffTurn(state, character),
  };
}

export function temporaryPoints(character: Pick<Character, "temporary">): number {
  return character.temporary.reduce((sum, grant) => sum + grant.points, 0);
}

export function actsFor(seat: Seat, character: Character): boolean {
  return seat === GM || seat === character.id || seat === character.master;
}
