import { expect, test } from "vitest";
import { resolveRules } from "../rules/rule-set.ts";
import { advise, bestDie, levelOutlook, OddsError } from "./index.ts";

const eberron = resolveRules({});
const roll = { level: 1, kind: "skill", modifier: 4, target: 15 };

function adviseWith(change) {
  const input = { ...roll, d20: 8, points: 5, rollsLeft: 40, ...change };
  return advise(eberron, input, input.d20, input);
}

test.each([
  [{ rollsLeft: 1e12 }, "rollsLeft must be a whole number from 0 to 10000, not 1000000000000", "at-most"],
  [{ points: 1001 }, "points must be a whole number from 0 to 1000, not 1001", "at-most"],
  [{ points: -1 }, "points must be a whole number from 0 to 1000, not -1", "at-least"],
  [{ level: 1.5 }, "level must be a whole number from 1 to 100, not 1.5", "integer"],
  [{ modifier: Number.NaN }, "modifier must be a whole number from -200 to 200, not NaN", "integer"],
  [{ target: undefined }, "target must be a whole number from -300 to 300, not undefined", "integer"],
  [{ target: { low: 1, high: 1e9 } }, "target must be a whole number from 1 to 300, not 1000000000", "at-most"],
  [{ target: { low: 17, high: 13 } }, "target must be a whole number from 17 to 300, not 13", "at-least"],
  [{ d20: 21 }, "d20 must be a whole number from 1 to 20, not 21", "at-most"],
  [{ concealment: 101 }, "concealment must be a whole number from 0 to 100, not 101", "at-most"],
  [{ weight: 0 }, "weight must be a number from 0.01 to 100, not 0", "at-least"],
  [
    { kind: "check" },
    "kind must be attack | save | skill | ability | level | unspecified | other, not check",
    "choice",
  ],
])("%o is refused with its limit", (change, message, fault) => {
  expect(() => adviseWith(change)).toThrow(OddsError);
  expect(() => adviseWith(change)).toThrow(
    expect.objectContaining({ message, problem: expect.objectContaining({ fault }) }),
  );
});

test("absurd dice and levels of absurd length are refused", () => {
  expect(() => bestDie({ count: 1, sides: 1e9 })).toThrow("from 2 to 20");
  expect(() => bestDie({ count: 1e9, sides: 6 })).toThrow("from 1 to 6");
  expect(() => levelOutlook(eberron, roll, { rolls: 1e9, sessions: 1, days: 1 })).toThrow("from 0 to 10000");
  expect(() => levelOutlook(eberron, roll, { rolls: 1, sessions: 1e9, days: 1 })).toThrow("from 1 to 100");
});

test("the largest budget is answered", () => {
  // About 500 rolls are 1 short, and the other points go on rolls 2 short.
  const { expectedRescues } = adviseWith({ points: 1000, rollsLeft: 10_000 });
  expect(expectedRescues).toBeGreaterThan(900);
  expect(expectedRescues).toBeLessThan(500 + (500 * 5) / 6);
});
