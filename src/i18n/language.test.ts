import { expect, test } from "vitest";
import { asClockTime } from "./language.ts";

test.each([
  [99, undefined],
  [100, "10 min"],
  [101, "11 min"],
  [599, "1 h"],
  [900, "1 h 30 min"],
  [5400, "9 h"],
])("%i rounds of six seconds read as %s", (rounds, time) => {
  expect(asClockTime(rounds)?.replaceAll("\u00a0", " ")).toBe(time);
});
