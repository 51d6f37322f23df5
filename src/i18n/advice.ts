import type { RollAdvice } from "../advice/roll-advice.ts";
import type { RollView } from "../table/views/types.ts";
import type { Words } from "./en/index.ts";
import { span } from "./language.ts";

/** "2 times in 3" reads at a glance, and "11 times in 36" does not. */
const PLAIN_ODDS = 6;

export function adviceLine(given: RollAdvice, roll: RollView, { advice: words, game: { target } }: Words): string {
  const total = roll.total ?? 0;
  if (given.basis === "none") {
    const { low, high } = given.known ?? {};
    const bound = low === undefined ? high !== undefined && `≤ ${high}` : `≥ ${low}`;
    const reach = words.reaches(given.totals[0]?.total ?? total, given.totals.at(-1)?.total ?? total);
    return bound ? `${target(roll.kind, bound)}. ${reach}` : reach;
  }
  const { low, high } = given.roll.target;
  const { rescue } = given.advice;
  if (rescue.value === 0 && total >= high) return words.enough;
  if (rescue.value === 0) return roll.modifier === undefined ? words.needsModifier : words.outOfReach;
  const gap = low === high ? words.short(low - total) : target(roll.kind, span(low, high));
  const { numerator, denominator, value } = rescue;
  const often =
    value === 1
      ? words.always
      : denominator <= PLAIN_ODDS
        ? words.timesIn(numerator, denominator)
        : words.ofTheTime(words.percent(value));
  return words.saves(gap, often);
}

/** Whether to spend, where a point could change the outcome. */
export function adviceVerdict(given: RollAdvice, { advice: words }: Words): string | undefined {
  if (given.basis === "none" || given.advice.rescue.value === 0) return undefined;
  return given.advice.spend ? words.worthIt : words.betterKept;
}
