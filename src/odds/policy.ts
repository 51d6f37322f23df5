import { carriedOver } from "../rules/pool.ts";
import type { RuleSet } from "../rules/rule-set.ts";
import { bounded } from "./bounds.ts";
import { chancesAfter, chancesByFace, D20_FACES, refundChance } from "./chances.ts";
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
  /** The modifiers of the later swings of this round, if a point spent now leaves none for them. */
  readonly laterSwings?: readonly number[];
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

/** A face of the d20: the chance that a point rescues it, and the chance that the point does not come back. */
interface Face {
  readonly d20: number;
  readonly eligible: boolean;
  readonly rescue: number;
  readonly paid: number;
}

function facesOf(rules: RuleSet, roll: TargetedRoll): Face[] {
  return chancesByFace(rules, roll).map(({ d20, eligible, rescue }) => {
    return { d20, eligible, rescue: rescue.value, paid: 1 - refundChance(rules, roll, d20) };
  });
}

/**
 * Works back from the refill, one roll at a time, spending on those of `faces` that `accepts` takes.
 * It keeps what each further point adds, not the totals, whose differences would lose the digits that ties need.
 */
function playOut(
  rules: RuleSet,
  roll: OddsRoll,
  budget: Budget,
  faces: readonly Face[],
  accepts: (rescue: number, worthIfKept: number) => boolean,
): Outlook & { readonly lastPoint: number } {
  const inHand = bounded("points", budget.points);
  const rolls = bounded("rollsLeft", budget.rollsLeft);
  // Points that outnumber the rolls are never spent. One of them is played out, and shows that it is worth nothing.
  const points = Math.min(inHand, rolls + 1);
  const spare = inHand - points;
  const roller = rollerOf(roll);
  const yieldOf = ({ rescue, paid }: Face): number => (rescue === 0 ? 0 : rescue / Math.max(paid, TIE));
  const bestFirst = faces.toSorted((a, b) => yieldOf(b) - yieldOf(a));
  // Each is indexed by the points in hand, less the spare ones.
  const worth = new Float64Array(points + 1);
  const unspent = worth.map((_, held) => held + spare);
  const lost = unspent.map((held) => held - carriedOver(rules, roller, held));
  const sides = D20_FACES.length;

  for (let left = 1; left <= rolls; left++) {
    let taken = 0;
    let rescued = 0;
    let spent = 0;
    let gainWithFewer = 0;
    let unspentWithFewer = 0;
    let lostWithFewer = 0;
    for (let held = 1; held <= points; held++) {
      const cost = worth[held] as number;
      // Each further point is worth less, so it is spent on the same faces and perhaps on more.
      for (let face = bestFirst[taken]; face && accepts(face.rescue, face.paid * cost); face = bestFirst[++taken]) {
        rescued += face.rescue;
        spent += face.paid;
      }
      const gain = (rescued - spent * cost) / sides;
      const debit = spent / sides;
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
    lastPoint: Math.max(0, worth[points] as number),
  };
}

/** The best policy, with the worth of a point on this d20 or, without one, on the face where it is least. */
function policyOn(rules: RuleSet, roll: TargetedRoll, stakes: Stakes, d20?: number): Policy {
  const weight = bounded("weight", stakes.weight ?? 1);
  const all = facesOf(rules, roll);
  const { lastPoint, ...outlook } = playOut(rules, roll, stakes, all, isWorthIt);
  // What the round's use is worth if it is kept: the best of spending on each later swing, or waiting for the next.
  const use = (stakes.laterSwings ?? []).reduceRight((waiting, modifier) => {
    const gains = facesOf(rules, { ...roll, modifier }).map(({ rescue, paid }) => rescue - paid * lastPoint);
    return gains.reduce((sum, gain) => sum + Math.max(gain, waiting), 0) / gains.length;
  }, 0);
  const worthwhile = all.filter(({ rescue, paid }) => isWorthIt(weight * rescue, paid * lastPoint + use));
  const paid = all.find((face) => face.d20 === d20)?.paid ?? Math.min(...all.map((face) => face.paid));
  const faces = stakes.points === 0 ? [] : worthwhile.map((face) => face.d20);
  return { ...outlook, worthIfKept: paid * lastPoint + use, faces };
}

/** The best policy for these points over `rollsLeft` further rolls like this one. */
export function bestPolicy(rules: RuleSet, roll: TargetedRoll, stakes: Stakes): Policy {
  return policyOn(rules, roll, stakes);
}

/** What the best policy does with the d20 just rolled. */
export function advise(rules: RuleSet, roll: TargetedRoll, d20: number, stakes: Stakes): Advice {
  const { rescue } = chancesAfter(rules, roll, d20);
  const policy = policyOn(rules, roll, stakes, d20);
  return { rescue, spend: policy.faces.includes(d20), ...policy };
}

/** What comes of a habit, such as `(d20) => d20 <= 10`: spending on those faces for as long as the points last. */
export function fixedPolicy(
  rules: RuleSet,
  roll: TargetedRoll,
  budget: Budget,
  spendsOn: (d20: number) => boolean,
): Outlook {
  const faces = facesOf(rules, roll).filter(({ d20, eligible }) => eligible && spendsOn(d20));
  const { expectedRescues, expectedUnspent, expectedLost } = playOut(rules, roll, budget, faces, () => true);
  return { expectedRescues, expectedUnspent, expectedLost };
}
