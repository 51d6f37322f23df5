import { LIMITS } from "../rules/limits.ts";
import type { Problem } from "../rules/problem.ts";

/** The least and the most that each number may be. All but `weight` are whole numbers. */
export const ODDS_BOUNDS = {
  level: [1, LIMITS.level],
  modifier: [-LIMITS.modifier, LIMITS.modifier],
  target: [-LIMITS.target, LIMITS.target],
  concealment: [0, 100],
  d20: [1, 20],
  points: [0, LIMITS.points],
  rollsLeft: [0, 10_000],
  weight: [0.01, 100],
  rolls: [0, 10_000],
  sessions: [1, 100],
  days: [1, 100],
  count: [1, 6],
  sides: [2, 20],
} as const;

export type Bounded = keyof typeof ODDS_BOUNDS;

/** Thrown, before any work is done, for input that has no odds or is past `ODDS_BOUNDS`. */
export class OddsError extends RangeError {
  override readonly name = "OddsError";
  /** The same thing as a code and numbers, for `describeProblem` to word. */
  readonly problem: Problem;

  constructor(problem: Problem, allowed: string) {
    super(`${problem.path} must be ${allowed}, not ${problem.got}`);
    this.problem = problem;
  }
}

function isNumberFor(path: Bounded, value: number): boolean {
  return path === "weight" ? Number.isFinite(value) : Number.isInteger(value);
}

export function isWithin(path: Bounded, value: number): boolean {
  return isNumberFor(path, value) && value >= ODDS_BOUNDS[path][0] && value <= ODDS_BOUNDS[path][1];
}

/** The value, if it is a number from `least` to the field's limit. */
export function bounded(path: Bounded, value: number, least: number = ODDS_BOUNDS[path][0]): number {
  if (isWithin(path, value) && value >= least) return value;
  const most = ODDS_BOUNDS[path][1];
  const whole = path !== "weight";
  const [fault, expected] = value > most ? (["at-most", most] as const) : (["at-least", least] as const);
  throw new OddsError(
    {
      path,
      fault: whole && !isNumberFor(path, value) ? "integer" : fault,
      expected: String(expected),
      got: String(value),
    },
    `a ${whole ? "whole " : ""}number from ${least} to ${most}`,
  );
}
