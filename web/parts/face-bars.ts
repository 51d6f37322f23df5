import { chancesByFace } from "../../src/odds/chances.ts";
import type { TargetedRoll } from "../../src/odds/roll.ts";
import type { RuleSet } from "../../src/rules/rule-set.ts";
import type { Bar } from "./face-chart.tsx";

/** A bar for each face of the d20. */
export function faceBars(rules: RuleSet, roll: TargetedRoll, worthwhile: readonly number[], rolled?: number): Bar[] {
  return chancesByFace(rules, roll).map(({ d20, withoutPoint, rescue }) => ({
    label: d20,
    unaided: withoutPoint.value,
    added: rescue.value,
    marked: worthwhile.includes(d20),
    current: d20 === rolled,
  }));
}
