import { expect, test } from "vitest";
import { diceFrom, fairDice } from "./dice.ts";
import { seededDice } from "./seeded.ts";

const throws = (dice, count, sides) => Array.from({ length: count }, () => dice(sides));

test("a word past the last whole multiple of the sides is thrown again, so no face is favoured", () => {
  // 2^32 leaves 4 over when divided by 6.
  const words = [2 ** 32 - 1, 2 ** 32 - 4, 2 ** 32 - 5, 0];
  expect(
    throws(
      diceFrom(() => words.shift()),
      2,
      6,
    ),
  ).toEqual([6, 1]);
});

test.each([
  ["cryptographic", fairDice],
  ["seeded", seededDice(7)],
])("the %s d20 shows its twenty faces evenly", (_source, dice) => {
  const counts = new Map();
  for (const face of throws(dice, 40_000, 20)) counts.set(face, (counts.get(face) ?? 0) + 1);
  expect(new Set(counts.keys())).toEqual(new Set(Array.from({ length: 20 }, (_, below) => below + 1)));
  const chiSquared = [...counts.values()].reduce((sum, count) => sum + (count - 2000) ** 2 / 2000, 0);
  // With 19 degrees of freedom, a fair die passes 85 less than once in a billion runs.
  expect(chiSquared).toBeLessThan(85);
});

test("seeded dice repeat for one seed, and differ for another", () => {
  expect(throws(seededDice(1), 20, 20)).toEqual(throws(seededDice(1), 20, 20));
  expect(throws(seededDice(1), 20, 20)).not.toEqual(throws(seededDice(2), 20, 20));
});
