import { expect, test } from "vitest";
import { readPowers } from "./powers.ts";
import { MAX_TEXT } from "./tokens.ts";

const BLAST = { damage: "7d6[fire]", check: "reflex", target: 17, onSave: "half" };
const HASTE = { modifier: 1, kinds: ["attack", "save"], check: "reflex", ac: 1, bonusType: "dodge" };
const HOLD = { check: "will", target: 16, onSave: "negates", condition: "paralyzed", lasts: 7 };

test.each([
  ["Fireball 7d6 fire, Reflex DC 17 half", { label: "Fireball", ...BLAST }],
  ["Fireball\t7d6[fire]\tDC 17 Ref\thalf", { label: "Fireball", ...BLAST }],
  ["Fireball (7d6 fire; Reflex DC 17 for half), 20-ft radius", { label: "Fireball", ...BLAST, note: "20-ft radius" }],
  [
    "Boule de feu : 7d6 de feu, jet de Réflexes (DD 17) pour 1/2 dégâts, RM",
    { label: "Boule de feu", ...BLAST, spell: true },
  ],
  ["Breath 7d6 fire, Reflex DC 17 half, every 1d4 rounds", { label: "Breath", ...BLAST, note: "every 1d4 rounds" }],
  ["Hold person, Will DC 16 negates, paralyzed 7 rounds", { label: "Hold person", ...HOLD }],
  ["Immobilisation, Volonté DD 16 annule, paralysée 7 rounds", { label: "Immobilisation", ...HOLD }],
  ["Soins modérés 2d8+7", { label: "Soins modérés", healing: "2d8+7" }],
  ["Lay on hands 14", { label: "Lay on hands", healing: "14" }],
  ["Magic missile 4d4+4 force, spell", { label: "Magic missile", damage: "4d4+4", spell: true }],
  ["Flame strike 4d6 fire + 5d6, no SR", { label: "Flame strike", damage: "4d6[fire]+5d6", spell: false }],
  ["Pit 2d6, Reflex DC 20, physical", { label: "Pit", damage: "2d6", check: "reflex", target: 20, physical: true }],
  ["Poison (Fort DC 14, 1d6 Con)", { label: "Poison", check: "fortitude", target: 14, note: "1d6 Con" }],
  ["Fly, 7 minutes", { label: "Fly", condition: "Fly", lasts: 70 }],
  ["Haste +1 attack, +1 dodge AC, +1 Reflex, 9 rounds", { label: "Haste", bonus: HASTE, lasts: 9 }],
  ["Haste, 9 rounds, +1 dodge bonus to attacks, AC and Reflex saves", { label: "Haste", bonus: HASTE, lasts: 9 }],
  [
    "Rapidité (+1 à l’attaque, +1 d’esquive à la CA, +1 Réflexes), 9 rounds",
    { label: "Rapidité", bonus: HASTE, lasts: 9 },
  ],
  [
    "Prayer: +1 luck on attacks, damage, saves and skills for 9 rounds",
    {
      label: "Prayer",
      bonus: { modifier: 1, kinds: ["attack", "save", "skill"], damage: "1", bonusType: "luck" },
      lasts: 9,
    },
  ],
  ["Ward +3 deflection AC 9 minutes", { label: "Ward", bonus: { ac: 3, bonusType: "deflection" }, lasts: 90 }],
  ["Mage armor +4 armor AC, 9 hours", { label: "Mage armor", bonus: { ac: 4, bonusType: "armor" }, lasts: 5400 }],
  [
    "Barkskin +4 AC (natural armor), 90 min",
    { label: "Barkskin", bonus: { ac: 4, bonusType: "natural-armor" }, lasts: 900 },
  ],
  [
    "Slow, Will DC 18 negates, −1 attack, AC and Reflex, 9 rounds",
    {
      label: "Slow",
      check: "will",
      target: 18,
      onSave: "negates",
      bonus: { ...HASTE, modifier: -1, ac: -1, bonusType: undefined },
      lasts: 9,
    },
  ],
  [
    "Ward, +2 AC against giants, 1 minute",
    { label: "Ward", condition: "Ward", lasts: 10, note: "+2 AC against giants" },
  ],
  ["Inflict light wounds 1d8+5", { label: "Inflict light wounds", damage: "1d8+5", healsUndead: true }],
  ["Turn undead 2d6+9", { label: "Turn undead", note: "2d6+9 HD", spell: false }],
  ["Renvoi des morts-vivants : 2d6+9 DV", { label: "Renvoi des morts-vivants", note: "2d6+9 DV", spell: false }],
  ["Circle of death 9d4 HD, Fort DC 20", { label: "Circle of death", check: "fortitude", target: 20, note: "9d4 HD" }],
  ["Harm 110 damage, heals undead", { label: "Harm", damage: "110", healsUndead: true }],
])("%j is read whole", (line, power) => {
  expect(readPowers(line)).toEqual({ powers: [power], unread: [] });
});

test.each([
  "Fireball",
  "7d6 fire",
  "Fireball 999d6",
  "Fireball 1d6/level fire, Reflex DC 17 half",
  "Fireball 7d6, Reflex half",
  "Fireball 7d6 DC 17",
  "Flame strike 9d6 (half fire, half divine), Reflex DC 19 half",
  "Flame strike 9d6 fire (half divine), Reflex DC 19 half",
  "Shield +4 AC, 9 minutes",
  "False life 1d10+9 temporary hit points",
  "Aid +1 morale attack, 1d8+9 temp hp, 9 minutes",
  "Rage +2 attack, +1 Will, 9 rounds",
  "Favor +2 morale attack, +2 luck saves, 9 rounds",
  "Sunbeam 4d6, or 7d6 against undead",
])("%j is left out rather than misread", (line) => {
  expect(readPowers(line)).toEqual({ powers: [], unread: [line] });
});

test("each line or semicolon gives a power, and a second of one name is left out", () => {
  const { powers, unread } = readPowers("- Zap 1d6; Cure 1d8+1\r\n\nzap 2d6");
  expect([powers.map(({ label }) => label), unread]).toEqual([["Zap", "Cure"], ["zap 2d6"]]);
});

test("a text past the limit is left out whole", () => {
  expect(readPowers("Zap 1d6".padEnd(MAX_TEXT + 1))).toEqual({ powers: [], unread: ["Zap 1d6…"] });
});
