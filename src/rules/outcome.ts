import type { RuleSet } from "./rule-set.ts";
import type { RollKind } from "./terms.ts";

export type Verdict = "success" | "failure";

/** A d20 with what is added to it. `bonus` is the action die, or 0 when no point was spent. */
export interface Attempt {
  readonly kind: RollKind;
  readonly d20: number;
  readonly modifier: number;
  readonly bonus: number;
}

/** What the d20 settles by itself, whatever the target. */
export function naturalVerdict(rules: RuleSet, { kind, d20, bonus }: Attempt): Verdict | null {
  if (!rules.naturals.includes(kind)) return null;
  if (d20 === 20) return "success";
  return d20 === 1 && !(bonus > 0 && rules.naturalOne === "rescuable") ? "failure" : null;
}

export function succeeds(rules: RuleSet, attempt: Attempt, target: number): boolean {
  const natural = naturalVerdict(rules, attempt);
  return natural ? natural === "success" : attempt.d20 + attempt.modifier + attempt.bonus >= target;
}

/** Whether a point may go on this roll at all. `d20` is null until it is rolled. */
export function isEligible(rules: RuleSet, kind: RollKind, d20: number | null): boolean {
  const barred = d20 === 1 && rules.naturalOne === "refused" && rules.naturals.includes(kind);
  return !barred && (kind === "unspecified" || rules.eligible.includes(kind));
}

export function canTake(kind: RollKind): boolean {
  return kind === "skill" || kind === "ability" || kind === "unspecified";
}

export function isConcealed(concealment: number, percentile: number): boolean {
  return percentile <= concealment;
}
