import { isWithin, ODDS_BOUNDS } from "../odds/bounds.ts";
import { chancesByFace, reachableTotals } from "../odds/chances.ts";
import { bestPolicy } from "../odds/policy.ts";
import type { TargetedRoll, TargetRange } from "../odds/roll.ts";
import { CHECKS, INITIATIVE } from "../rules/checks.ts";
import { resolveRules } from "../rules/rule-set.ts";
import type { RollKind } from "../rules/terms.ts";
import type { Instruction } from "../table/points/pool.ts";
import type { CharacterView, PlayerView, RollView } from "../table/views/types.ts";
import { type Hunch, rollerOf, toldOf, usualRollsLeft } from "./roll-advice.ts";

/** The rolls that an instruction is about. */
export type Scope = Pick<Instruction, "kind" | "check">;
export type Totals = NonNullable<Instruction["spend"]>;

export interface InstructionAdvice {
  /** `usual` is a rough guess from the character's level, for want of anything better. */
  readonly basis: "guess" | "public" | "range" | "usual";
  readonly roll: TargetedRoll & { readonly target: TargetRange };
  /** The totals on which the best policy spends. There are none when no d20 is worth a point. */
  readonly totals?: Totals;
}

/** What comes of spending on a range of totals. */
export interface Worth {
  /** How many of the d20's faces get a point. */
  readonly faces: number;
  /** The chance that such a point turns a failure into a success. */
  readonly rescue: number;
}

export function kindOf({ kind, check = "" }: Scope): RollKind | undefined {
  return kind ?? CHECKS.get(check)?.kind;
}

function usualTargets(kind: RollKind, level: number): TargetRange {
  const middles: Partial<Record<RollKind, number>> = {
    attack: 13 + level,
    save: 12 + Math.round((2 * level) / 3),
    level: 11 + level,
  };
  const middle = middles[kind];
  return middle === undefined ? { low: 10, high: 20 } : { low: middle - 3, high: middle + 3 };
}

/** The middle one of the modifiers that the character has saved for such rolls. */
function savedModifier({ savedRolls }: CharacterView, { kind, check }: Scope): number {
  const fitting = savedRolls.filter((saved) => (check ? saved.check === check : saved.kind === kind));
  return fitting.map(({ modifier }) => modifier).sort((a, b) => a - b)[Math.floor(fitting.length / 2)] ?? 0;
}

/**
 * Proposes the totals on which a standing instruction should spend, from a player's view and from the roll that
 * prompted it, if one did. There is no advice on initiative, which has no target, nor on rolls of every kind at once.
 */
export function instructionAdvice(
  view: PlayerView,
  character: CharacterView,
  scope: Scope,
  { prompt, guess, rollsLeft }: Omit<Hunch, "weight"> & { readonly prompt?: RollView } = {},
): InstructionAdvice | undefined {
  const rules = resolveRules(view.rules);
  const kind = kindOf(scope);
  if (!rules.advice || !kind || scope.check === INITIATIVE) return undefined;
  const like = prompt ?? { character: character.id, kind, modifier: savedModifier(character, scope) };
  const roller = rollerOf(view, rules, like);
  if (!roller) return undefined;
  const shown = prompt && toldOf(view, prompt).target;
  const { low, high } = prompt?.known ?? {};
  const bases = [
    ["guess", guess],
    ["public", shown === undefined ? undefined : { low: shown, high: shown }],
    ["range", low === undefined || high === undefined ? undefined : { low, high }],
  ] as const;
  const known = bases.find(([, range]) => range && isWithin("target", range.low) && isWithin("target", range.high));
  const { points, ...build } = roller;
  const roll = { ...build, target: known?.[1] ?? usualTargets(kind, build.level) };
  // The instruction will still stand after the next refill, so with no points left it is advised for a full pool.
  const budget = Math.min(points || character.pool, ODDS_BOUNDS.points[1]);
  const { faces } = bestPolicy(rules, roll, { points: budget, rollsLeft: rollsLeft ?? usualRollsLeft(rules) });
  const totals = faces.map((face) => face + roll.modifier);
  const range = totals.length > 0 ? { from: Math.min(...totals), to: Math.max(...totals) } : undefined;
  return { basis: known?.[0] ?? "usual", roll, totals: range };
}

/** What an instruction to spend on these totals is worth, against targets that the player is not shown. */
export function worthOf(view: PlayerView, { roll }: InstructionAdvice, { from, to }: Totals): Worth {
  const rules = resolveRules(view.rules);
  const spent = chancesByFace(rules, roll).filter(({ d20 }) => {
    const total = d20 + roll.modifier;
    return total >= from && total <= to && reachableTotals(rules, roll, d20).length > 0;
  });
  const rescues = spent.reduce((sum, { rescue }) => sum + rescue.value, 0);
  return { faces: spent.length, rescue: spent.length > 0 ? rescues / spent.length : 0 };
}

function covers(wider: Scope, scope: Scope): boolean {
  return wider.check ? wider.check === scope.check : !wider.kind || wider.kind === kindOf(scope);
}

/** Adds an instruction. It replaces one about the same rolls, and goes before any wider one, which would win. */
export function withInstruction(instructions: readonly Instruction[], added: Instruction): Instruction[] {
  const others = instructions.filter((other) => !(covers(other, added) && covers(added, other)));
  const wider = others.findIndex((other) => covers(other, added));
  return others.toSpliced(wider < 0 ? others.length : wider, 0, added);
}
