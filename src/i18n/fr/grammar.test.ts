import { expect, test } from "vitest";
import { ofName } from "./grammar.ts";

test.each([
  ["Éloïse", "d’Éloïse"],
  ["Orin", "d’Orin"],
  ["Kael", "de Kael"],
])("what belongs to %s is %s", (name, phrase) => {
  expect(ofName(name)).toBe(phrase);
});
