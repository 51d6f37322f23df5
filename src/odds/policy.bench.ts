import { bench } from "vitest";
import { resolveRules } from "../rules/rule-set.ts";
import { advise, ODDS_BOUNDS, type TargetedRoll } from "./index.ts";

const rules = resolveRules({});
const roll: TargetedRoll = {
  level: 15,
  traits: ["action-boost", "extreme-action"],
  kind: "attack",
  modifier: 12,
  target: { low: 20, high: 29 },
  concealment: 20,
};

bench("advice for 20 points and 500 rolls", () => {
  advise(rules, roll, 9, { points: 20, rollsLeft: 500 });
});

bench("advice for the most points and rolls allowed", () => {
  advise(rules, roll, 9, { points: ODDS_BOUNDS.points[1], rollsLeft: ODDS_BOUNDS.rollsLeft[1] });
});
