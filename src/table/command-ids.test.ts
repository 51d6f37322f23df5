import { expect, test } from "vitest";
import { LIMITS } from "../rules/limits.ts";
import { CommandIds } from "./command-ids.ts";

const numbered = (count) => Array.from({ length: count }, (_, index) => `tap-${index}`);

test("the last 1,000 ids are always known, and few older ones are kept", () => {
  const sent = numbered(2500);
  const ids = new CommandIds();
  for (const [index, id] of sent.entries()) {
    expect(ids.has(id)).toBe(false);
    ids.add(id);
    expect([ids.has(id), ids.has(sent[Math.max(0, index + 1 - LIMITS.commandIds)])]).toEqual([true, true]);
  }
  expect(ids.all()).toEqual(sent.slice(-LIMITS.commandIds));
});

test("an id is known whatever it holds, and a part of one is not", () => {
  const odd = ['a"b', "back\\", "two\nlines", "é\ud800", '","'];
  const ids = new CommandIds([...odd, ...numbered(200)]);
  expect(odd.filter((id) => ids.has(id))).toEqual(odd);
  expect(["b", "7", "tap-", ",", "lines", 'tap-1","tap-2'].filter((id) => ids.has(id))).toEqual([]);
  expect(new CommandIds(ids.all()).all()).toEqual([...odd, ...numbered(200)]);
});
