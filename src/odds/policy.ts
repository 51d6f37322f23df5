import { actionDice, carriedOver } from "../rules/pool.ts";
import { effectsOf, type RuleSet } from "../rules/rule-set.ts";
import { bestDie } from "./best-die.ts";
import { bounded } from "./bounds.ts";
import { chancesAfter, chancesByFace, D20_FACES, type FaceChances } from "./chances.ts";
import type { Fraction } from "./fraction.ts";
import { type OddsRoll, rollerOf, type TargetedRoll } from "./roll.ts";

/** What a player has, and how long it must last. */
export interface Budget {
  readonly points: number;
  /** The rolls expected before the next refill, not counting one that is being decided. */
  readonly rollsLeft: number;
}

/** What a way of spending makes of a budget, over rolls that are all like one roll, each with a new target. */
export interface Outlook {
  readonly expectedRescues: number;
  /** Points still in hand at the refill. */
  readonly expectedUnspent: number;
  /** Those of them that the rule set does not carry over. */
  readonly expectedLost: number;
}

/** A budget, and how much the roll at hand matters. */
export interface Stakes extends Budget {
  /** 2 if rescuing this roll is as good as rescuing two later ones. 1 by default. */
  readonly weight?: number;
}

/** The way of spending that rescues the most rolls. */
export interface Policy extends Outlook {
  /** The later rescues that spending a point now gives up. A trait that may refund the point lowers it. */
  readonly worthIfKept: number;
  /** The faces of the d20 that are worth a point on the roll at hand, lowest first. */
  readonly faces: readonly number[];
}

/** Whether to spend on the d20 just rolled. */
export interface Advice extends Policy {
  /** The chance that the roll fails without the point and succeeds with it. */
  readonly rescue: Fraction;
  /** True when there is a point, and `rescue` is above zero and, once weighted, at least `worthIfKept`. */
  readonly spend: boolean;
}

/** Rounding must not break a tie, which goes to spending. Its errors are a hundred times smaller than this. */
const TIE = 1e-12;

function isWorthIt(rescue: number, worthIfKept: number): boolean {
  return rescue > 0 && rescue >= worthIfKept - TIE;
}

function refundChance(rules: RuleSet, roll: OddsRoll): number {
  const roller = rollerOf(roll);
  const riders = effectsOf(rules, roller.traits, "after-boost");
  return bestDie(actionDice(rules, roller))
    .filter(({ face }) => riders.some(({ refundOn }) => refundOn === face))
    .reduce((total, { chance }) => total + chance.value, 0);
}

/**
 * Works back from the refill, one roll at a time, spending on those of `faces` that `accepts` takes.
 * It keeps what each further point adds, not the totals, whose differences would lose the digits that ties need.
 */
function playOut(
  rules: RuleSet,
  roll: OddsRoll,
  budget: Budget,
  faces: readonly FaceChances[],
  accepts: (rescue: number, worthIfKept: number) => boolean,
): Omit<Policy, "faces"> {
  const points = bounded("points", budget.points);
  const rolls = bounded("rollsLeft", budget.rollsLeft);
  const roller = rollerOf(roll);
  const paid = 1 - refundChance(rules, roll);
  const rescues = Float64Array.from(faces, ({ rescue }) => rescue.value)
    .sort()
    .reverse();
  // Each is indexed by the points in hand.
  const worth = new Float64Array(points + 1);
  const unspent = worth.map((_, held) => held);
  const lost = worth.map((_, held) => held - carriedOver(rules, roller, held));
  const sides = D20_FACES.length;

  for (let left = 1; left <= rolls; left++) {
    let taken = 0;
    let rescued = 0;
    let gainWithFewer = 0;
    let unspentWithFewer = 0;
    let lostWithFewer = 0;
    for (let held = 1; held <= points; held++) {
      const cost = paid * (worth[held] as number);
      // Each further point is worth less, so it is spent on the same faces and perhaps on more.
      while (taken < rescues.length && accepts(rescues[taken] as number, cost)) rescued += rescues[taken++] as number;
      const gain = (rescued - taken * cost) / sides;
      const debit = (taken * paid) / sides;
      const unspentIfKept = unspent[held] as number;
      const lostIfKept = lost[held] as number;
      worth[held] = (worth[held] as number) + (gain - gainWithFewer);
      unspent[held] = unspentIfKept + debit * (unspentWithFewer - unspentIfKept);
      lost[held] = lostIfKept + debit * (lostWithFewer - lostIfKept);
      gainWithFewer = gain;
      unspentWithFewer = unspentIfKept;
      lostWithFewer = lostIfKept;
    }
  }
  return {
    expectedRescues: worth.reduce((total, added) => total + added, 0),
    expectedUnspent: unspent[points] as number,
    expectedLost: lost[points] as number,
    worthIfKept: Math.max(0, paid * (worth[points] as number)),
  };
}

/** The best policy for these points over `rollsLeft` further rolls like this one. */
export function bestPolicy(rules: RuleSet, roll: TargetedRoll, stakes: Stakes): Policy {
  const weight = bounded("weight", stakes.weight ?? 1);
  const byFace = chancesByFace(rules, roll);
  const best = playOut(rules, roll, stakes, byFace, isWorthIt);
  const worthwhile = byFace.filter(({ rescue }) => isWorthIt(weight * rescue.value, best.worthIfKept));
  return { ...best, faces: stakes.points === 0 ? [] : worthwhile.map(({ d20 }) => d20) };
}

/** What the best policy does with the d20 just rolled. */
export function advise(rules: RuleSet, roll: TargetedRoll, d20: number, stakes: Stakes): Advice {
  const { rescue } = chancesAfter(rules, roll, d20);
  const policy = bestPolicy(rules, roll, stakes);
  return { rescue, spend: policy.faces.includes(d20), ...policy };
}

/** What comes of a habit, such as `(d20) => d20 <= 10`: spending on those faces for as long as the points last. */
export function fixedPolicy(
  rules: RuleSet,
  roll: TargetedRoll,
  budget: Budget,
  spendsOn: (d20: number) => boolean,
): Outlook {
  const faces = chancesByFace(rules, roll).filter(({ d20, eligible }) => eligible && spendsOn(d20));
  const { expectedRescues, expectedUnspent, expectedLost } = playOut(rules, roll, budget, faces, () => true);
  return { expectedRescues, expectedUnspent, expectedLost };
}
