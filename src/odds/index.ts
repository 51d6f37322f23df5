export { bestDie, type KeptFace } from "./best-die.ts";
export { ODDS_BOUNDS, OddsError } from "./bounds.ts";
export {
  type Chances,
  chances,
  chancesAfter,
  chancesByFace,
  type FaceChances,
  type ReachableTotal,
  reachableTotals,
} from "./chances.ts";
export type { Fraction } from "./fraction.ts";
export { type LevelOutlook, levelOutlook, type Pace } from "./level.ts";
export {
  type Advice,
  advise,
  type Budget,
  bestPolicy,
  fixedPolicy,
  type Outlook,
  type Policy,
  type Stakes,
} from "./policy.ts";
export type { OddsRoll, TargetedRoll, TargetRange } from "./roll.ts";
