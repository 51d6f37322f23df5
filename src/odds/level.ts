import { poolSize, startingPoints } from "../rules/pool.ts";
import type { RuleSet } from "../rules/rule-set.ts";
import { bounded } from "./bounds.ts";
import { bestPolicy, type Outlook } from "./policy.ts";
import { rollerOf, type TargetedRoll } from "./roll.ts";

/** How long a level lasts. Sessions and days count only under rules that refill with them. */
export interface Pace {
  readonly rolls: number;
  readonly sessions: number;
  readonly days: number;
}

/** What the best policy makes of a whole level. */
export interface LevelOutlook extends Outlook {
  /** All the points that the level gives. */
  readonly points: number;
}

/**
 * One level under one rule set, for setting two sets side by side.
 * The rolls are spread evenly over the level's refills, and each pool is played out by itself:
 * points that carry over count as unspent and not lost, but are not added to the next pool.
 */
export function levelOutlook(rules: RuleSet, roll: TargetedRoll, pace: Pace): LevelOutlook {
  const roller = rollerOf(roll);
  const rolls = bounded("rolls", pace.rolls);
  const pools = { level: 1, session: bounded("sessions", pace.sessions), day: bounded("days", pace.days) }[
    rules.refill
  ];
  const total = { points: 0, expectedRescues: 0, expectedUnspent: 0, expectedLost: 0 };
  for (let pool = 0; pool < pools; pool++) {
    const points = pool === 0 && roller.level === 1 ? startingPoints(rules, roller) : poolSize(rules, roller);
    const outlook = bestPolicy(rules, roll, { points, rollsLeft: Math.ceil((rolls - pool) / pools) });
    total.points += points;
    total.expectedRescues += outlook.expectedRescues;
    total.expectedUnspent += outlook.expectedUnspent;
    total.expectedLost += outlook.expectedLost;
  }
  return total;
}
