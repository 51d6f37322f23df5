import { expect, test } from "vitest";
import { parseSavedRoll, sameTitle } from "./saved-roll.ts";

const longsword = { kind: "attack", label: "Longsword", modifier: 7, damage: "1d8+3", threat: 19, multiplier: 2 };

test.each([
  "Longsword +7, 1d8+3, 19-20",
  "Longsword +7, 1d8+3, 19-20/x2",
  " Longsword+7 ; 1d8+3 ; 19–20 ×2 ",
  "Longsword +7 1d8+3 19-20",
  "Longsword +7/+2 (1d8+3/19-20)",
])("%j is a longsword", (line) => {
  expect(parseSavedRoll(line)).toEqual(longsword);
});

test.each([
  ["Fortitude +5", { kind: "save", check: "fortitude", modifier: 5 }],
  ["réflexes −1", { kind: "save", check: "reflex", modifier: -1 }],
  ["Detection -0", { kind: "skill", check: "spot", modifier: 0 }],
  ["Sailing +3", { kind: "unspecified", label: "Sailing", modifier: 3 }],
  ["Axe +1 +9, d12, x3", { kind: "attack", label: "Axe +1", modifier: 9, damage: "d12", threat: 20, multiplier: 3 }],
  ["Ray +4 19-20", { kind: "attack", label: "Ray", modifier: 4, threat: 19, multiplier: 2 }],
])("%j is read", (line, saved) => {
  expect(parseSavedRoll(line)).toEqual(saved);
});

test.each([
  "",
  "Longsword",
  "+7",
  "Longsword 1d8+3",
  "Longsword +7, sharp",
  "Longsword +7, 1d8+3, 19-21",
  "Longsword +7 19-21",
  "Longsword +7, 1d8, 0-20",
  "Longsword +7, 1d8, x1",
  "Longsword +7, 999d8",
  "Longsword +999",
  `${"Long".repeat(21)} +7`,
])("%j is refused rather than misread", (line) => {
  expect(parseSavedRoll(line)).toBeNull();
});

test("titles match whatever their case and accents, and labels of symbols match as typed", () => {
  expect(sameTitle({ label: "Épée" }, { label: "epee" })).toBe(true);
  expect(sameTitle({ label: "⚔" }, { label: "🏹" })).toBe(false);
});
