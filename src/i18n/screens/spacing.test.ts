import { expect, test } from "vitest";
import { unbroken } from "./spacing.ts";

/** Stands for any first argument: a list of names, or dice such as "1d6". */
const SAMPLE = Object.assign(["a", "b"], { startsWith: () => true });

function sentences(wording) {
  if (typeof wording === "string") return [wording];
  if (typeof wording === "function") return [wording(SAMPLE, "c", "d")];
  return Object.values(wording).flatMap(sentences);
}

test("a space before French punctuation, or after an opening quote, does not break", () => {
  expect(unbroken("Il manque 3 : 67 %. « Oui » ?")).toBe("Il manque 3\u00a0: 67\u00a0%. «\u00a0Oui\u00a0»\u00a0?");
});

test("no French sentence of the screens can wrap before its punctuation", () => {
  const modules = Object.values(import.meta.glob(["./*.ts", "!./*.test.ts"], { eager: true }));
  const french = modules.flatMap(Object.values).flatMap(({ fr = [] }) => sentences(fr));
  expect(french.length).toBeGreaterThan(200);
  expect(french.filter((sentence) => sentence !== unbroken(sentence))).toEqual([]);
});
