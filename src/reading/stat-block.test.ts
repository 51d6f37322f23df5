import { expect, test } from "vitest";
import { LIMITS } from "../rules/limits.ts";
import { readCreatures } from "./creatures.ts";
import { unappliedIn } from "./defences.ts";

const FIEND = `Mire Fiend
\tLarge Outsider (Evil, Extraplanar)
Hit Dice:\t8d8+24 (60 hp)
Initiative:\t+5
Armor Class:\t20 (–1 size, +1 Dex, +10 natural), touch 10, flat-footed 19
Base Attack/Grapple:\t+8/+16
Attack:\tGlaive +13 melee (2d8+6/×3) or claw +11 melee (1d6+4)
Full Attack:\tGlaive +11/+6 melee (2d8+6/×3) and bite +6 melee (1d8+2 plus poison); or 2 claws +11 melee (1d6+4 plus 1d6 acid) and bite +6 melee (1d8+2 plus poison); or eye ray +8 ranged touch (3d6)
Special Attacks:\tBreath weapon, poison, rend 2d6+6, wail
Special Qualities:\tDamage reduction 10/cold iron and good, immunity to poison, electricity, and fire, regeneration 3, resistance to acid 10 and cold 5, spell resistance 19, vulnerability to sonic
Saves:\tFort +9, Ref +7, Will –1
Skills:\tHide +8, Move Silently +12, Survival +0 (+2 following tracks)
Feats:\tImproved Initiative, Power Attack
Treasure:\t44 gp and 2 gems
Breath Weapon (Su): A cone of slime, once every 1d4 rounds, damage 6d6 acid, Reflex DC 17 half.
Poison (Ex): Injury, Fortitude DC 17, initial and secondary damage 1d6 Con.
Wail (Su): The wail carries far. Whoever hears it must succeed on a DC 14 Will save or be stunned for 1d4+1 rounds.
Regeneration (Ex): Fire and cold iron weapons deal normal damage to a mire fiend. Its limbs have AC 12 and 5 hp.
Skills: A mire fiend has a +4 racial bonus on Swim checks.`;

const DEMON = `Démon des fanges
Extérieur (Chaos, extraplanaire, Mal) de taille G
Dés de vie : 8d8+24 (60 pv)
Initiative : +5
Classe d’armure : 20 (–1 taille, +1 Dex, +10 naturelle), contact 10, pris au dépourvu 19
Attaque de base/lutte : +8/+16
Attaque à outrance : 2 griffes (+11 corps à corps, 1d6+4) et dard (+6 corps à corps, 1d8+2/19–20 et venin)
Attaques spéciales : piétinement (2d6+6), souffle, venin
Particularités : guérison accélérée (2), immunité contre l’électricité et le poison, réduction des dégâts (10/fer froid ou Bien), régénération (3), résistance à l’acide, au feu et au froid (10), résistance à la magie (19)
Jets de sauvegarde : Réf +7, Vig +9, Vol +4
Compétences : Déplacement silencieux +12, Évasion +8
Trésor : 44 po
Piétinement (Ext). Jet de Réflexes (DD 18) pour demi-dégâts.
Souffle (Sur). Quiconque le respire doit réussir un jet de Vigueur de DD 17 sous peine d’être nauséeux pendant 2 rounds.
Venin (Ext). Blessure, jet de Vigueur (DD 17), perte de 1d6 points de Force.
Régénération (Ext). L’acide et les armes en argent lui infligent des dégâts normaux.`;

function creatureOf(text) {
  const { creatures, unread } = readCreatures(text);
  expect([creatures.length, unread]).toEqual([1, []]);
  return creatures[0];
}

/** The attacks as a full attack makes them: "&" joins the one before. */
function swingsOf({ rolls }) {
  return rolls
    .filter(({ damage }) => damage)
    .map(({ offHand, label, modifier, further = [], damage, powers = [] }) =>
      [offHand && "&", label, [modifier, ...further].join("/"), damage, ...powers].filter(Boolean).join(" "),
    );
}

function checksOf({ rolls }) {
  return Object.fromEntries(rolls.flatMap(({ check, modifier }) => (check ? [[check, modifier]] : [])));
}

const withRow = (row) => readCreatures(`Imp\nHit Dice: 2d8 (9 hp)\n${row}`);

test("a block gives its figures and its defences", () => {
  const { rolls, powers, notes, ...figures } = creatureOf(FIEND);
  expect(figures).toEqual({
    ...{ name: "Mire Fiend", hp: 60, initiativeModifier: 5, ac: 20, touchAc: 10, flatFootedAc: 19 },
    spellResistance: 19,
    damageReduction: "10/cold iron and good",
    immunities: ["electricity", "fire"],
    resistances: { acid: 10, cold: 5 },
    vulnerabilities: ["sonic"],
    regeneration: { rate: 3, except: ["fire", "cold-iron"] },
  });
});

test("each full attack is a main weapon and those that follow it, and the Attack row adds only what differs", () => {
  expect(swingsOf(creatureOf(FIEND))).toEqual([
    "Glaive 11/6 2d8+6",
    "& bite 6 1d8+2 Poison",
    "claws 11/11 1d6+4+1d6[acid]",
    "& bite (2) 6 1d8+2 Poison",
    "eye ray 8 3d6",
    "Glaive (Attack) 13 2d8+6",
    "claw 11 1d6+4",
  ]);
});

test("an evil outsider's weapons are evil, and its own ray is no spell", () => {
  const { rolls } = creatureOf(FIEND);
  expect(rolls[0]).toMatchObject({ grip: "two-handed", qualities: ["slashing", "evil"], multiplier: 3 });
  expect(rolls[4]).toMatchObject({ ranged: true, touch: true, spell: false });
});

test("damage reduction against all but magic makes a creature's bite magic, and not its club", () => {
  const [{ rolls }] = withRow("Attack: Bite +4 melee (1d6) or club +4 melee (1d6)\nSQ: DR 5/magic").creatures;
  expect(rolls.map(({ qualities }) => qualities.includes("magic"))).toEqual([true, false]);
});

test("saves, skills and grapple are rolls, and a racial bonus is none", () => {
  const checks = { fortitude: 9, reflex: 7, will: -1, hide: 8, "move-silently": 12, survival: 0, grapple: 16 };
  expect(checksOf(creatureOf(FIEND))).toEqual(checks);
});

test("special attacks are powers", () => {
  expect(creatureOf(FIEND).powers).toEqual([
    { label: "rend", damage: "2d6+6", physical: true },
    { label: "Breath Weapon", check: "reflex", target: 17, onSave: "half", damage: "6d6[acid]" },
    { label: "Poison", check: "fortitude", target: 17, note: "initial and secondary damage 1d6 Con" },
    { label: "Wail", check: "will", target: 14, condition: "stunned", lasts: "1d4+1" },
  ]);
});

test("the notes keep the rows that say more than was read, with those of no use in a fight last", () => {
  const labels = creatureOf(FIEND).notes.replace(/:.*/g, "").split("\n");
  expect(labels.join(", ")).toBe(
    "Large Outsider (Evil, Extraplanar), Hit Dice, Base Attack/Grapple, Full Attack, Special Attacks, " +
      "Special Qualities, Skills, Feats, Breath Weapon (Su), Poison (Ex), Wail (Su), Regeneration (Ex), Skills, Treasure",
  );
});

test("a French block is read whole", () => {
  const demon = creatureOf(DEMON);
  expect(demon).toMatchObject({
    ...{ name: "Démon des fanges", hp: 60, flatFootedAc: 19, spellResistance: 19, fastHealing: 2 },
    damageReduction: "10/fer froid ou Bien",
    immunities: ["electricity"],
    resistances: { acid: 10, fire: 10, cold: 10 },
    regeneration: { rate: 3, except: ["acid", "silver"] },
  });
  expect(demon.evasion).toBeUndefined();
  expect(swingsOf(demon)).toEqual(["griffes 11/11 1d6+4", "& dard 6 1d8+2 Venin"]);
  expect(checksOf(demon)).toMatchObject({ reflex: 7, grapple: 16, "escape-artist": 8 });
  expect(demon.powers).toEqual([
    { label: "Piétinement", check: "reflex", target: 18, onSave: "half", damage: "2d6+6", physical: true },
    { label: "Souffle", check: "fortitude", target: 17, condition: "nauseated", lasts: 2 },
    { label: "Venin", check: "fortitude", target: 17, note: "perte de 1d6 points de Force" },
  ]);
});

test.each([FIEND, DEMON])("however narrow its column, a line break changes nothing (%#)", (block) => {
  for (let width = 24; width < 90; width += 3) {
    const wrapped = block.replaceAll("\t", " ").replace(new RegExp(`(.{1,${width}})(?: |$)`, "gm"), "$1\n");
    expect(readCreatures(wrapped.replaceAll("\n\n", "\n"))).toEqual(readCreatures(block));
  }
});

test("a PDF's hyphens and ligatures change nothing", () => {
  const printed = FIEND.replace("flat-footed", "ﬂat-\nfooted").replace("spell resistance", "spell resis-\ntance");
  expect(readCreatures(printed.replace("+11/+6", "+11/\n+6"))).toEqual(readCreatures(FIEND));
});

test.each([
  ["Special Qualities: DR 5/–, fast healing 2, evasion", { damageReduction: "5/–", fastHealing: 2, evasion: true }],
  ["Special Qualities: Improved evasion, fire resistance 5", { evasion: "improved", resistances: { fire: 5 } }],
  [
    "Immune cold, critical hits; Resist fire 10",
    { immunities: ["cold"], noCriticals: true, resistances: { fire: 10 } },
  ],
  ["Special Qualities: Immunity to poison, fire shield, resistance to charm", {}],
  ["SQ regeneration 5 (acid or fire)", { regeneration: { rate: 5, except: ["acid", "fire"] } }],
  [
    "SQ regeneration 5\nRegeneration (Ex): It takes normal damage from good-aligned silvered weapons.",
    { regeneration: { rate: 5 } },
  ],
])("%j gives these defences, and no other", (row, defences) => {
  expect(withRow(row)).toEqual({
    creatures: [{ name: "Imp", hp: 9, notes: expect.any(String), ...defences }],
    unread: [],
  });
});

test.each([
  ["Special Qualities: Damage reduction 15/+1", "Damage reduction 15/+1"],
  ["Special Qualities: Spell resistance 11 + class levels", "Spell resistance 11 + class levels"],
  ["Full Attack: Swarm (2d6)", "Full Attack: Swarm (2d6)"],
])("%j is said not to be read", (row, left) => {
  expect(withRow(row).unread).toEqual([left]);
});

test.each([
  [
    "Gaze (Su): Turns to stone for good, at 30 feet (Fortitude DC 13 negates).",
    { check: "fortitude", target: 13, note: "Turns to stone for good, at 30 feet" },
  ],
  [
    "Burst (Ex): It deals 4d6 points of cold damage and 2d6 points of piercing damage (Reflex half DC 22).",
    { damage: "4d6[cold]+2d6", onSave: "half" },
  ],
  [
    "Glare (Sp): The victim must succeed on a DC 15 Will save or take 2d8 points of fire damage.",
    { damage: "2d8[fire]", spell: true },
  ],
  ["Drain (Su): A Fortitude save ends it a day later. The save DC is 14.", { check: "fortitude", target: 14 }],
  [
    "Special Actions roar (Will DC 16 or shaken for 1 minute), pounce",
    { label: "roar", condition: "shaken", lasts: 10 },
  ],
])("%j forces a save", (row, power) => {
  expect(withRow(row).creatures[0].powers).toMatchObject([power]);
});

test.each([
  "Web (Ex): A DC 14 Escape Artist check frees the victim, who will then fall.",
  "Trample (Ex): Reflex saves (DC 10 + 1/2 its HD) halve the damage.",
  "Special Attacks: Trample 2d6+6",
  "Charm (Sp): As the spell, at will (DC 15).",
  "Poison (Ex): A Fortitude save resists it. Size Fort DC Damage Tiny 10 1d2 Str",
])("%j is only a note", (row) => {
  const [{ powers, notes }] = withRow(row).creatures;
  expect([powers, notes.endsWith(row)]).toEqual([undefined, true]);
});

test("the paragraphs under a table go to the creatures whose rows name them, each with its own DC", () => {
  const table = `\tCrawler\tElder Crawler
Hit Dice:\t2d12 (13 hp)\t4d12 (26 hp)
Special Attacks:\tDread, numbness\tDread, numbness, reek
Dread (Su): The viewer must succeed on a DC 12 Will save or be shaken for 1 round.
Numbness (Ex): The victim must succeed on a DC 12 Fortitude save or be paralyzed for 2 rounds.
Dread (Su): The save DC against the elder’s dread is 17.
Numbness (Ex): The victim must succeed on a DC 15 Fortitude save or be paralyzed for 4 rounds.
Reek (Ex): Those nearby must succeed on a DC 14 Fortitude save or be sickened.`;
  const powers = readCreatures(table).creatures.map((one) =>
    one.powers.map(({ target, condition, lasts }) => [target, condition, lasts].join(" ").trim()),
  );
  expect(powers).toEqual([
    ["12 shaken 1", "12 paralyzed 2"],
    ["17 shaken 1", "15 paralyzed 4", "14 sickened"],
  ]);
});

test.each([
  ["The victim", [12, undefined], "Elder Crawler: Numbness"],
  ["An elder crawler’s victim", [undefined, 12], "Crawler: Numbness"],
])("a lone DC under a table goes to one creature, and the other is reported: %s", (who, targets, missing) => {
  const { creatures, unread } = readCreatures(`\tCrawler\tElder Crawler
Hit Dice:\t2d12 (13 hp)\t4d12 (26 hp)
Special Attacks:\tNumbness\tNumbness
Numbness (Ex): ${who} must succeed on a DC 12 Fortitude save or be paralyzed for 2 rounds.`);
  expect([creatures.map(({ powers }) => powers?.[0].target), unread]).toEqual([targets, [missing]]);
});

test("a rating stuck to the name and commas left at the ends of rows lose nothing", () => {
  const { name, ac, rolls } = creatureOf(`BruteCR 5
Usually CE Large Giant
Languages Giant,
AC 16, touch 11, flat-footed 14
hp 63 (6 HD),
Fort +11
Speed 30 ft.,

Melee 2 claws +9 (1d6+6) and bite +4 (1d6+3)`);
  expect([name, ac, rolls.map(({ modifier }) => modifier)]).toEqual(["Brute", 16, [9, 4, 11]]);
});

test.each([
  ["undead traits", "undead", true],
  ["construct traits", "construct", true],
  ["living construct traits", undefined, undefined],
])("with no type, %s tell whether it lives", (traits, ...expected) => {
  const [{ unliving, noCriticals }] = withRow(`Special Qualities: Darkvision 60 ft., ${traits}`).creatures;
  expect([unliving, noCriticals]).toEqual(expected);
});

test("notes past the limit are cut, and the cut is reported", () => {
  const { creatures, unread } = withRow(`Lore (Ex): ${"It is old. ".repeat(400)}`);
  expect([creatures[0].notes.length, unread.length]).toEqual([LIMITS.notes, 1]);
});

test("a weapon carries the powers that its damage names, and a disease that names the weapon", () => {
  const lurker = `Crypt Lurker
Medium Undead
Hit Dice: 2d12 (13 hp)
Armor Class: 14, touch 12, flat-footed 12
Full Attack: Bite +2 melee (1d6+1 plus paralysis) and 2 claws +0 melee (1d3 plus paralysis) and sting +0 melee (1d4 plus poison and paralysis)
Crypt Fever (Su): Disease—bite, Fortitude DC 12, incubation period 1 day, damage 1d3 Con.
Paralysis (Ex): Its victims must succeed on a DC 12 Fortitude save or be paralyzed for 1d4+1 rounds.
Poison (Ex): Injury, Fortitude DC 13, initial and secondary damage 1d6 Str.`;
  expect(swingsOf(creatureOf(lurker))).toEqual([
    "Bite 2 1d6+1 Crypt Fever Paralysis",
    "& claws 0/0 1d3 Paralysis",
    "& sting 0 1d4 Paralysis Poison",
  ]);
});

test.each([
  ["undead traits", "undead"],
  ["undead", "undead"],
  ["mort-vivant", "undead"],
  ["traits des morts-vivants", "undead"],
  ["particularités des créatures artificielles", "construct"],
  ["créature artificielle", "construct"],
  ["living construct traits", undefined],
  ["créature artificielle vivante", undefined],
  ["renvoi des morts-vivants", undefined],
  ["favored enemy (giants, undead, orcs)", undefined],
])("a creature with %s is %s", (quality, unliving) => {
  expect(readCreatures(`Garde CA 15, pv 6, ${quality}, RD 5/contondant`).creatures[0].unliving).toBe(unliving);
});

test.each([
  ["Medium Undead (Incorporeal)", ["incorporeal"]],
  ["Particularités : intangible, mort-vivant", ["incorporeal"]],
  ["Diminutive Vermin (Swarm)", ["swarm"]],
  ["Special Qualities: Construct traits, immunity to magic", ["magicImmunity"]],
  ["Organization: Solitary, pair, or swarm (6–15)", []],
  ["Organisation sociale : solitaire, nuée (2–5)", []],
  ["Immunity to magic sleep effects. Its bite harms incorporeal creatures.", []],
])("notes that say %s leave %j to the GM", (notes, defences) => {
  expect(unappliedIn(notes)).toEqual(defences);
});

test.each([
  ["Attack bonus +7 melee, damage 1d4+2.", { modifier: 7, further: [7], damage: "1d4+2" }],
  [
    "Six claws, attack bonus +15 melee, damage 1d4+4.",
    { modifier: 15, further: [15, 15, 15, 15, 15], damage: "1d4+4" },
  ],
])("a rake of %j is an attack of its own", (figures, rake) => {
  const { rolls } = readCreatures(`${FIEND}\nRake (Ex): ${figures}`).creatures[0];
  expect(rolls.find(({ label }) => label === "Rake")).toMatchObject(rake);
});

test("the description under a table is a note of its own", () => {
  const { notes } = creatureOf(
    "Newt\nTiny Animal\nHit Dice: 1d8 (4 hp)\nChallenge Rating: 1/4\nNewts are shy.\nThey hide.",
  );
  expect(notes.split("\n").slice(-2)).toEqual(["Challenge Rating: 1/4", "Newts are shy. They hide."]);
});

test("a table's lone paragraph keeps its save beside a check's DC, and a rend follows the claws that it names", () => {
  const { creatures, unread } = readCreatures(`Husk
\tHusk\tGreat Husk
\tMedium Undead\tLarge Undead
Hit Dice:\t8d12 (52 hp)\t12d12 (78 hp)
Full Attack:\t2 claws +9 melee (1d6+6) and slam +4 melee (1d6 plus rot)\tSlam +14 melee (2d6 plus rot)
Special Attacks:\tRend 2d6+9, rot\tRot
Rend (Ex): If a husk hits with both claw attacks, it deals an additional 2d6+9 points of damage.
Rot (Su): Disease—slam, Fortitude DC 16, damage 1d6 Con. A cure needs a DC 20 caster level check.`);
  expect(swingsOf(creatures[0])).toEqual(["claws 9/9 1d6+6 Rend", "& slam 4 1d6 Rot"]);
  expect(creatures[0].powers).toMatchObject([
    { damage: "2d6+9", secondHit: true },
    { check: "fortitude", target: 16 },
  ]);
  expect(unread).toEqual(["Great Husk: Rot"]);
});
