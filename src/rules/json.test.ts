import { expect, test } from "vitest";
import { isSame } from "./json.ts";

test.each([
  [{ d20: 9, bonus: undefined }, { d20: 9 }, true],
  [{ d20: 9, dice: [1, { face: 2 }] }, { dice: [1, { face: 2, kept: undefined }], d20: 9 }, true],
  [{ d20: 9, bonus: undefined }, { d20: 9, bonus: 4 }, false],
  [{ d20: 9 }, { bonus: 9 }, false],
  [{ turn: null }, {}, false],
  [{ dice: [] }, { dice: {} }, false],
  [[1, 2], [1, 2, 3], false],
])("%j and %j are the same, either way round: %s", (a, b, same) => {
  expect([isSame(a, b), isSame(b, a)]).toEqual([same, same]);
});
