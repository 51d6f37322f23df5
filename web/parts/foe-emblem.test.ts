import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { foeEmblem } from "./foe-emblem.ts";

test.each([
  ["Ghouls", "skull"],
  ["Ghoul 2", "skull"],
  ["Araignée géante", "spider"],
  ["Giant spider", "spider"],
  ["Hill giant", "fangs"],
  ["Loup-garou", "wolf"],
  ["Goblin archer", "imp"],
  ["Fantôme", "ghost"],
  ["Pirate", "dagger"],
  ["Demise", "horns"],
])("%s bears the emblem %s, which is drawn", (name, emblem) => {
  expect(foeEmblem(name)).toBe(emblem);
  expect(existsSync(new URL(`../art/emblems/${emblem}.svg`, import.meta.url))).toBe(true);
});
