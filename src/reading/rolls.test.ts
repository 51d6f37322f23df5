import { readFileSync } from "node:fs";
import fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import { sameTitle } from "../rules/saved-roll.ts";
import { SavedRolls } from "../table/fields.ts";
import { readRolls } from "./rolls.ts";
import { MAX_TEXT } from "./tokens.ts";

const samples = readFileSync(new URL("fixtures/roll-lines.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

const attack = (label, modifier, damage, more) => ({
  kind: "attack",
  label,
  modifier,
  damage,
  threat: 20,
  multiplier: 2,
  ...more,
});
/** What is read, without what the weapons' names tell. */
function figuresOf(text) {
  const { rolls, unread } = readRolls(text);
  return { rolls: rolls.map(({ ranged, grip, qualities, spell, ...roll }) => roll), unread };
}
const save = (check, modifier) => ({ kind: "save", check, modifier });
const skill = (check, modifier) => ({ kind: "skill", check, modifier });

test.each(samples)("$line is read", ({ line, rolls }) => {
  const figures = figuresOf(line).rolls.map(({ label, offHand, ...roll }) => roll);
  expect(figures).toEqual(rolls.map((roll) => (roll.damage ? { threat: 20, multiplier: 2, ...roll } : roll)));
});

test.each([
  "Longsword +7, 1d8+3, 19-20/x2",
  " Longsword+7 ; 1d8+3 ; 19–20 ×2 ",
  "Longsword +7 1d8 + 3 19-20",
  "Longsword - +7 - 1d8+3 - 19-20/x2",
  "Longsword: Attack +7, Damage 1d8+3, Crit 19-20/x2",
  "Longsword +7\nDamage: 1d8+3\r\nCritical: 19/20",
  "Longsword\t7\t1d8+3\t19",
  "| Longsword | +7 | 1d8+3 | 19-20/2 |",
  "[b]Longsword[/b] 1d20+7 (1d8+3, 19+)",
  "Longsword (1d8+3, 19-20), +7 to hit",
  "Melee +7 Longsword (1d8+3/19-20)",
  "Atk +7 melee (1d8+3/19-20, Longsword)",
  "Longsword\u00a0: +7 au contact, dégâts 1d8+3, critique 19-20",
])("%j is a longsword, with nothing left out", (line) => {
  expect(figuresOf(line)).toEqual({ rolls: [attack("Longsword", 7, "1d8+3", { threat: 19 })], unread: [] });
});

test.each([
  ["réflexes −1", [save("reflex", -1)]],
  ["Detection -0", [skill("spot", 0)]],
  ["Fort/Ref/Will: +5/+3/-1", [save("fortitude", 5), save("reflex", 3), save("will", -1)]],
  ["Fort +3 = 2 +1 Ref +2 = 0 +2", [save("fortitude", 3), save("reflex", 2)]],
  ["Balance | DEX | 1 | = | 2 | + | 0 | + | -1", [skill("balance", 1)]],
  ["Str 16 (+3)", [{ kind: "ability", check: "strength", modifier: 3 }]],
  ["Knowledge (arcana) +9", [{ kind: "skill", label: "Knowledge (arcana)", modifier: 9 }]],
  ["Craft hammer +3 (1d4)", [attack("Craft hammer", 3, "1d4")]],
  ["Perform rapier +5/+0 melee, 1d6", [attack("Perform rapier", 5, "1d6", { further: [0] })]],
  [
    "Craft alchemy +3, Dagger +2 (1d4)",
    [{ kind: "skill", label: "Craft alchemy", modifier: 3 }, attack("Dagger", 2, "1d4")],
  ],
  ["Dague main gauche +9, 1d4", [attack("Dague main gauche", 9, "1d4", { offHand: true })]],
  ["Dagger +9 (left hand), 1d4", [attack("Dagger", 9, "1d4", { offHand: true })]],
  ["Greatsword +13, 2d6+6 plus 1d6 fire, 19-20", [attack("Greatsword", 13, "2d6+6+1d6[fire]", { threat: 19 })]],
  ["Épée +9, 1d8 plus 1d6 de feu", [attack("Épée", 9, "1d8+1d6[fire]")]],
  ["Sailing +3", [{ kind: "unspecified", label: "Sailing", modifier: 3 }]],
  ["Skills: Sailing +3", [{ kind: "skill", label: "Sailing", modifier: 3 }]],
  ["Axe +1 +9, d12, x3", [attack("Axe +1", 9, "d12", { multiplier: 3 })]],
  ["Comp. longbow (+2) +7 (1d8+2)", [attack("Comp. longbow (+2)", 7, "1d8+2")]],
  ["Mighty (+4) longbow +7 (1d8+4)", [attack("Mighty (+4) longbow", 7, "1d8+4")]],
  ["Toucher glacial +3 contact (1d6)", [attack("Toucher glacial", 3, "1d6", { touch: true })]],
  ["Ray +4 19-20", [attack("Ray", 4, undefined, { threat: 19 })]],
  ["Bite +4 melee (1d3–4)", [attack("Bite", 4, "1d3-4")]],
  ["Corrupting touch +6 melee (1d6)", [attack("Corrupting touch", 6, "1d6", { touch: true })]],
  ["Dagger (off-hand) +5 (1d4)", [attack("Dagger (off-hand)", 5, "1d4", { offHand: true })]],
  ["dague +5 main non directrice, 1d4", [attack("dague", 5, "1d4", { offHand: true })]],
  [
    "épée +1 de feu (+9/+4 corps à corps, 1d8+4 plus 1d6)",
    [attack("épée +1 de feu", 9, "1d8+4+1d6", { further: [4] })],
  ],
  ["2 morningstars +12/+7 melee (2d6+6)", [attack("morningstars", 12, "2d6+6", { further: [12, 7, 7] })]],
  ["Maul +9 melee (4d6+27/3)", [attack("Maul", 9, "4d6+27", { multiplier: 3 })]],
  ["Acid arrow +7 ranged touch (2d4)", [attack("Acid arrow", 7, "2d4[acid]", { touch: true })]],
  ["2 claws +9/+9 (1d4)", [attack("claws", 9, "1d4", { further: [9] })]],
  ["+10 keen dagger of human dread +54 (1d4+13)", [attack("+10 keen dagger of human dread", 54, "1d4+13")]],
  [
    "Arc long composite (+4 For) +14/+9/+4 à distance (1d8+4/x3)",
    [attack("Arc long composite (+4 For)", 14, "1d8+4", { further: [9, 4], multiplier: 3 })],
  ],
  ["Axe +5, 1d8+3+1d6[feu]+2[cold]", [attack("Axe", 5, "1d8+3+1d6[fire]+2[cold]")]],
  ["Axe +5 (1d8+1/×3 plus 1 fire)", [attack("Axe", 5, "1d8+1+1[fire]", { multiplier: 3 })]],
  ["Jolt +5 melee (2d8+1 electricity)", [attack("Jolt", 5, "2d8[electricity]+1")]],
  ["Matraque +5, 1d6+2 non létaux", [attack("Matraque", 5, "1d6[nonlethal]+2")]],
  ["Atk +6 melee (1d6+5, 2 claws)", [attack("claws", 6, "1d6+5", { further: [6] })]],
])("%j is read whole", (line, rolls) => {
  expect(figuresOf(line)).toEqual({ rolls, unread: [] });
});

test.each([
  ["Oathkeeper +14 ranged (1d8+2)", { ranged: true }],
  ["Ranged: Oathkeeper +14 (1d8+2)", { ranged: true }],
  ["Acid arrow +7 ranged touch (2d4 acid), spell", { ranged: true, spell: true }],
  [
    "Oathkeeper +9 (1d8+4, slashing, cold iron), two-handed",
    { grip: "two-handed", qualities: ["slashing", "cold-iron"] },
  ],
  ["Oathkeeper +9 (1d8 cold iron)", { qualities: ["cold-iron"] }],
  [
    "épée longue +1 (+9 corps à corps, 1d8+5) à deux mains",
    { ranged: false, grip: "two-handed", qualities: ["slashing", "magic"] },
  ],
  ["dague (+5 distance, 1d4)", { ranged: true, qualities: ["piercing", "slashing"] }],
  ["Javelin +4 melee (1d6)", { ranged: false, qualities: ["piercing"] }],
])("%j says what the weapon is", (line, weapon) => {
  const { rolls, unread } = readRolls(line);
  expect(rolls.map(({ ranged, grip, qualities, spell }) => ({ ranged, grip, qualities, spell }))).toEqual([weapon]);
  expect(unread).toEqual([]);
});

test.each([
  ["Bite +4 melee (1d8 plus poison)", "1d8", "plus poison"],
  ["Slam +4 melee (1d8 plus 1d6 Con drain)", "1d8", "plus 1d6 Con drain"],
  ["Mace +4 (1d8 plus 2d6 vs. evil)", "1d8", "plus 2d6 vs. evil"],
  ["Rapier +4 (1d6+1+3d6 sneak attack)", "1d6+1", "+3d6 sneak attack"],
  ["Mace +4 (1d8 +2 against undead)", "1d8", "+2 against undead"],
  ["Mace +4 (1d8 or 1d10/x3)", "1d8", "or 1d10/x3"],
  ["Sting +4 melee (1 plus poison)", "1", "plus poison"],
  ["Sting +4 melee (1d4 Wisdom)", undefined, "1d4 Wisdom"],
  ["dard (+4 corps à corps, 1d4 points de Force)", undefined, "1d4 points de Force"],
  ["dard (+4 corps à corps, 1d4 For)", undefined, "1d4 For"],
  ["Mace +4 (1d8+Str)", undefined, "1d8+Str"],
])("of %j, only what every hit takes in hit points is damage", (line, damage, left) => {
  const { rolls, unread } = readRolls(line);
  expect(rolls.map((roll) => [roll.modifier, roll.damage, roll.multiplier ?? 2])).toEqual([[4, damage, 2]]);
  expect(unread).toEqual([left]);
});

test.each([
  "Longsword",
  "+7",
  "Longsword 1d8+3",
  "Longsword +7, 1d8+3, 19-21",
  "Longsword +7, 1d8, 0-20",
  "Longsword +7, 1d8, x1",
  "Longsword +7, 999d8",
  "Longsword +999",
  "Longsword +7 +2 1d8",
  "Longsword +7,+2 (1d8)",
  "Longsword +1 (1d8+4) +8",
  "Longsword +2 against orcs",
  "Axe | +5 | +3 | 1d8",
  "Claw +5 x2 (1d4)",
  "Axe (+2) +7 melee (1d8)",
  "Power Attack -2/+4",
  "Point Blank Shot +1 attack",
  "Bless +1 to hit",
  "Tir à bout portant +1 à l’attaque",
  "Weapon Focus (longsword) +1 attack",
  "Longsword +1 +1d6 fire",
  "13 bites +17 melee (2d8+6)",
  "Hide +5 in forests",
  "Spot 7 ranks",
  "Spot - 4",
  "Climb +4 Str +3",
  "Ref +3 +3 +1",
  "Str 16",
  "BAB +6/+1",
  "Level Adjustment: +2",
  "Gear: longsword +1 (1d8, 19-20)",
  `${"Long".repeat(21)} +7`,
])("%j is left out rather than misread", (line) => {
  expect(figuresOf(line)).toEqual({ rolls: [], unread: [line] });
});

test("a pasted block gives each roll once, and the rest as it was written", () => {
  const block = [
    "Hit Dice:\t4d8+11 (29 hp)",
    "Initiative:\t–1",
    "Base Attack/Grapple:\t+6/+12",
    "Attack:\tSpear +9 melee (1d8+4/×3) or spear +5 ranged (1d8+3/×3)",
    "Full Attack:\tSpear +9/+4 melee (1d8+4/×3), 2 hooves +4 melee (1d4) and",
    "bite +4 melee (1d6); or spear +5 ranged (1d8+3/×3)",
    "Saves:\tFort +6 (+10 against poison)",
    "Skills:\tHide +5*",
    "Cloak of resistance +1",
  ];
  expect(figuresOf(block.join("\n"))).toEqual({
    rolls: [
      { kind: "ability", check: "initiative", modifier: -1 },
      { kind: "attack", check: "grapple", modifier: 12 },
      attack("Spear", 9, "1d8+4", { further: [4], multiplier: 3 }),
      attack("spear (ranged)", 5, "1d8+3", { multiplier: 3 }),
      attack("hooves", 4, "1d4", { further: [4], offHand: true }),
      attack("bite", 4, "1d6", { offHand: true }),
      save("fortitude", 6),
      skill("hide", 5),
    ],
    unread: ["Hit Dice: 4d8+11 (29 hp)", "Base Attack +6", "+10 against poison", "Cloak of resistance +1"],
  });
});

test("a second total for one save, and rolls past a character's limit, are left out", () => {
  expect(readRolls("Will +3\nWill +5")).toEqual({ rolls: [save("will", 3)], unread: ["Will +5"] });
  const names = Array.from(
    { length: 101 },
    (_, index) => `Axe ${"i".repeat(index % 50)}${"abc"[Math.floor(index / 50)]}z`,
  );
  const { rolls, unread } = readRolls(names.map((name) => `${name} +1 (1d6)`).join("\n"));
  expect(rolls.length + unread.length).toBe(101);
  expect(unread.at(-1)).toBe("Axe cz +1 (1d6)");
});

test("a text past the limit is left out whole", () => {
  expect(readRolls("Will +3\n".repeat(MAX_TEXT / 8)).rolls).toHaveLength(1);
  expect(readRolls("Will +3\n".repeat(MAX_TEXT / 8 + 1))).toEqual({ rolls: [], unread: [expect.stringMatching(/…$/)] });
});

const pieces = samples.flatMap(({ line }) => line.split(/([ (),/])/));
const marks = [
  "\n",
  "\t",
  "=",
  "|",
  "or",
  "+300",
  "x0",
  "0d0",
  "Full Attack:",
  "Skills:",
  "\u001b",
  "\ud800",
  "\u202e",
];

test("whatever is typed, the rolls fit a character and have different titles", () => {
  let read = 0;
  const piece = fc.oneof(
    { arbitrary: fc.constantFrom(...pieces, ...marks), weight: 9 },
    { arbitrary: fc.string({ unit: "binary" }), weight: 1 },
  );
  const edits = fc.array(fc.tuple(fc.nat(200), fc.nat(4), piece), { maxLength: 6 });
  const property = fc.property(fc.array(fc.constantFrom(...samples), { maxLength: 4 }), edits, (lines, changes) => {
    const text = changes.reduce(
      (typed, [at, cut, added]) => typed.slice(0, at) + added + typed.slice(at + cut),
      lines.map(({ line }) => line).join("\n"),
    );
    const { rolls, unread } = readRolls(text);
    read += rolls.length;
    expect(v.parse(SavedRolls, rolls)).toEqual(rolls);
    expect(rolls.filter((roll, at) => rolls.findIndex((other) => sameTitle(roll, other)) < at)).toEqual([]);
    if (/[\p{L}\d]/u.test(text)) expect(rolls.length + unread.length).toBeGreaterThan(0);
  });
  fc.assert(property, { seed: 16, numRuns: 1500 });
  expect(read).toBeGreaterThan(1500);
});

test("attacks written in any layout read back, and so does a rider", () => {
  const signed = (value) => (value < 0 ? `–${-value}` : `+${value}`);
  const bonus = fc.integer({ min: -9, max: 60 });
  const weapon = fc.record({
    bonuses: fc.array(bonus, { minLength: 1, maxLength: 4 }),
    dice: fc.constantFrom("1d4", "2d6+7", "1d3-1", "4d10+22"),
    extra: fc.constantFrom("", "1d6"),
    threat: fc.integer({ min: 15, max: 20 }),
    multiplier: fc.integer({ min: 2, max: 4 }),
    rider: fc.boolean(),
  });
  const labels = fc.uniqueArray(fc.constantFrom("bite", "+2 keen scimitar", "tail slap", "arc long de maître"), {
    minLength: 1,
  });
  const layouts = fc.constantFrom(
    [(name, bonus, damage) => `${name} ${bonus} melee (${damage})`, " or "],
    [(name, bonus, damage) => `${name} (${bonus} corps à corps, ${damage})`, " ou "],
    [(name, bonus, damage) => `${name}\t${bonus}\t${damage}`, "\n"],
    [(name, bonus, damage) => `${name}: ${bonus}, ${damage}`, "; "],
  );
  const property = fc.property(
    labels,
    fc.array(weapon, { minLength: 4, maxLength: 4 }),
    layouts,
    (names, weapons, [write, between]) => {
      const written = names.map((name, at) => {
        const { bonuses, dice, extra, threat, multiplier, rider } = weapons[at];
        const critical = `${threat < 20 ? `/${threat}–20` : ""}${multiplier > 2 ? `/×${multiplier}` : ""}`;
        const damage = `${dice}${critical}${extra && ` plus ${extra}`}${rider ? " plus poison" : ""}`;
        const further = bonuses.length > 1 ? bonuses.slice(1) : undefined;
        return {
          text: write(name, bonuses.map(signed).join("/"), damage),
          roll: attack(name, bonuses[0], extra ? `${dice}+${extra}` : dice, { further, threat, multiplier }),
          unread: rider ? ["plus poison"] : [],
        };
      });
      expect(figuresOf(written.map(({ text }) => text).join(between))).toEqual({
        rolls: written.map(({ roll }) => roll),
        unread: written.flatMap(({ unread }) => unread),
      });
    },
  );
  fc.assert(property, { seed: 16, numRuns: 600 });
});

test("dice that are not damage leave a skill a skill", () => {
  const rolls = [{ kind: "skill", label: "Craft alchemy", modifier: 3 }];
  expect(readRolls("Craft alchemy +3 (1d4 days)")).toEqual({ rolls, unread: ["1d4 days"] });
});

test.each(["Rapier +9, 1d+2", "Rapier +9, d+2", "Rapier +9, 2d - 1", "Rapier +9 (1d+2)"])(
  "dice with no sides are reported, and make no roll: %s",
  (typed) => {
    expect(readRolls(`${typed}\nSpot +4`)).toEqual({
      rolls: [{ kind: "skill", check: "spot", modifier: 4 }],
      unread: [typed],
    });
  },
);

test.each([
  ["Searing light +6 ranged touch (4d8)", true],
  ["Enervation +6 ranged touch", true],
  ["Shocking grasp +5 melee touch, 5d6 electricity", true],
  ["Chill touch +4 melee touch (1d6)", true],
  ["Lumière brûlante +6 contact à distance (4d8)", true],
  ["Acid arrow +6 ranged touch (2d4), no SR", false],
  ["Alchemist's fire +6 ranged touch (1d6)", undefined],
  ["Acid +6 ranged touch (1d6)", undefined],
  ["Holy water +6 ranged touch (2d4)", undefined],
  ["Whip +6 melee touch", undefined],
  ["Touch attack +6", undefined],
])("whether %j meets spell resistance is %s", (line, spell) => {
  const { rolls, unread } = readRolls(line);
  expect([rolls.map((roll) => roll.spell), unread]).toEqual([[spell], []]);
});
