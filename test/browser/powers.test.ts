import { expect, test } from "vitest";
import { audit } from "./audit.ts";
import { button, closeDialogs, dialog, shows, tapsOn } from "./browser.ts";
import { BRANN, card, evening, fight } from "./evening.ts";
import { startCharacter, visit } from "./site-host.ts";

const ORIN = { character: "orin", name: "Orin", level: 7, hp: 24 };
const FIREBALL = { label: "Fireball", damage: "7d6[fire]", check: "reflex", target: 17, onSave: "half", spell: true };
const REFLEX = { kind: "save", check: "reflex", modifier: 2 };
const CLAW = { kind: "attack", label: "Claw", modifier: 9, further: [9], damage: "1d6+6" };

async function hpOf(table) {
  const { foes, characters } = await table.send({ type: "view" });
  return Object.fromEntries([...foes, ...characters].map(({ name, hp }) => [name, hp]));
}

test("a typed fireball on five foes is eight taps, and none for the GM", async () => {
  const table = await evening([ORIN]);
  await table.send({ type: "setSettings", settings: { judge: "table" } });
  await table.send({ type: "addFoes", foe: "troll", name: "Troll", hp: 63, rolls: [REFLEX] });
  await table.send({ type: "addFoes", foe: "ghoul", name: "Ghoul", count: 5, hp: 14, rolls: [REFLEX] });
  const [orin, tv] = [await table.phone("orin"), await table.tv()];
  await button(orin, "Attacks, saves and powers").tap();
  await button(orin, "Powers").tap();
  await button(orin, "Add or edit powers").tap();
  await orin.getByLabel("Type or paste your powers").fill("Fireball 7d6 fire, Reflex DC 17 half");
  await button(orin, "Add").tap();
  await button(orin, "Remove Fireball").waitFor();
  await closeDialogs(orin);
  await button(orin, "Attacks").tap();
  const taps = await tapsOn(orin);
  // Only the first ghoul reaches 17. The dice make 27.
  table.faces.push(14, 15, 3, 3, 3, 6, 6, 4, 1, 3, 3, 4);
  await button(orin, "Powers").tap();
  await button(orin, "Use Fireball").tap();
  for (const name of ["Troll", "Ghoul 1", "Ghoul 2", "Ghoul 3", "Ghoul 4"]) await button(dialog(orin), name).tap();
  await audit(orin, "the targets");
  await button(orin, "Use on 5").tap();
  for (const screen of [orin, tv]) await shows(screen.locator(".cast"), "27 damage");
  expect(await taps()).toBe(8);
  expect(await orin.getByText("is down").count()).toBe(3);
  expect(await hpOf(table)).toMatchObject({ Troll: 63 - 27, "Ghoul 1": 14 - 13, "Ghoul 5": 14 });
  await audit(orin, "the result");
});

test("curing an ally is three taps, and stops at their full hit points", async () => {
  const table = await fight([{ ...BRANN, powers: [{ label: "Cure", healing: "1d8+5" }] }, ORIN]);
  await table.send({ type: "changeHp", character: "orin", by: -7 });
  const brann = await table.phone("brann");
  const taps = await tapsOn(brann);
  table.faces.push(6);
  await button(brann, "Powers").tap();
  await button(brann, "Use Cure").tap();
  await button(dialog(brann), /^Orin/).tap();
  await shows(brann, "11 hp healed");
  expect([await taps(), (await hpOf(table)).Orin]).toEqual([3, 24]);
});

test("a fireball waits for the save of an ally who is caught in it", async () => {
  const table = await fight([
    { ...BRANN, rolls: [REFLEX] },
    { ...ORIN, powers: [FIREBALL] },
  ]);
  const [orin, brann] = [await table.phone("orin"), await table.phone("brann")];
  await button(orin, "Use Fireball").tap();
  await button(dialog(orin), /^Brann/).tap();
  await button(orin, "Use on 1").tap();
  table.faces.push(12, 3, 1, 4, 4, 4, 4, 4, 4, 3);
  await button(brann, "Roll the d20").tap();
  await shows(orin, "deciding…");
  await button(brann, /^Spend a point/).tap();
  await shows(orin, "Saved by an action point · half · 13 damage");
  await shows(brann, "Level 8 · 39 hp");
});

test("a ray meets spell resistance before its damage is rolled", async () => {
  const ray = {
    kind: "attack",
    label: "Ray",
    modifier: 6,
    touch: true,
    ranged: true,
    spell: true,
    damage: "4d6[fire]",
  };
  const table = await evening([{ ...ORIN, rolls: [ray] }]);
  await table.send({ type: "setSettings", settings: { judge: "table" } });
  await table.send({ type: "addFoes", foe: "drow", name: "Drow", hp: 30, ac: 16, touchAc: 11, spellResistance: 18 });
  const orin = await table.phone("orin");
  table.faces.push(10, 9, 2, 3, 3, 3, 3);
  await button(orin, "Ray +6").tap();
  await button(orin, "Keep").tap();
  await shows(card(orin, "spell resistance"), "Total 16");
  expect((await hpOf(table)).Drow).toBe(30);
  await button(orin, /^Spend a point/).tap();
  await shows(orin, "Spell resistance is beaten");
  expect((await hpOf(table)).Drow).toBe(30 - 12);
});

test("a caster sees the point that they spend on a fireball's level check, and how it went", async () => {
  const table = await evening([{ ...ORIN, powers: [FIREBALL] }]);
  await table.send({ type: "setSettings", settings: { judge: "table" } });
  await table.send({ type: "addFoes", foe: "vrock", name: "Vrock", hp: 115, spellResistance: 17, rolls: [REFLEX] });
  const orin = await table.phone("orin");
  await button(orin, "Use Fireball").tap();
  await button(dialog(orin), "Vrock").tap();
  await button(orin, "Use on 1").tap();
  table.faces.push(6, 3);
  await button(orin, "Roll the d20").tap();
  await button(orin, /^Spend a point/).tap();
  await shows(orin.locator(".cast"), "6 + 7 + 3");
  await shows(orin.locator(".cast"), "Spell resistance holds (16)");
  expect((await hpOf(table)).Vrock).toBe(115);
});

test("a player sets their own AC, and sees each swing of a foe's full attack", async () => {
  const table = await fight([BRANN]);
  await table.send({ type: "addFoes", foe: "troll", name: "Troll", hp: 63, rolls: [CLAW] });
  const [brann, tv] = [await table.phone("brann"), await table.tv()];
  await button(brann, "Change hit points").tap();
  await button(brann, "AC and defences").tap();
  await brann.getByLabel("AC", { exact: true }).fill("21");
  await button(brann, "Save").tap();
  await dialog(brann).waitFor({ state: "detached" });
  table.faces.push(12, 4, 11);
  await table.send({ type: "attack", group: "a", character: "troll", foe: "brann", label: "Claw", full: true });
  await shows(brann, "Claw: Hit 10 · Claw: Miss");
  await shows(tv.locator(".tv-stage"), "10 damage");
  await audit(brann, "a foe's attack");
});

test("shaken for 3 rounds is four taps, and lowers the buttons", async () => {
  const table = await fight([BRANN]);
  const brann = await table.phone("brann");
  const taps = await tapsOn(brann);
  await button(brann, "Change hit points").tap();
  await button(brann, "Conditions").tap();
  await button(brann, "3 rounds").tap();
  await audit(brann, "the conditions");
  await button(brann, /^shaken$/i).tap();
  await button(brann, "Greatsword +11").waitFor();
  await shows(brann, "shaken · 3 rd");
  expect(await taps()).toBe(4);
});

test("an unknown weapon is asked about once, and then takes its Power Attack", async () => {
  const table = await fight([{ ...BRANN, rolls: [{ ...CLAW, label: "Widowmaker" }] }]);
  await table.send({ type: "setBonus", character: "brann", bonus: "power-attack", modifier: -3 });
  const brann = await table.phone("brann");
  await button(brann, "Two hands").tap();
  await shows(brann, "1d6+12");
  expect(await brann.getByText("How is Widowmaker used?").count()).toBe(0);
});

test("the unconscious are offered their saves, and no weapon, power or check", async () => {
  const table = await fight([{ ...BRANN, rolls: [...BRANN.rolls, REFLEX], powers: [FIREBALL] }]);
  await table.send({ type: "changeHp", character: "brann", by: -53, kind: "nonlethal" });
  const brann = await table.phone("brann");
  await shows(brann, "52 hp, 53 nonlethal, unconscious");
  await button(brann, "Attacks, saves and powers").tap();
  for (const tab of ["Attacks", "Skills", "Powers"]) {
    await button(brann, tab).tap();
    await shows(brann, "Not while unconscious.");
    expect(await button(brann, /^(Greatsword|Use |Roll|Custom roll|Potion)/).count()).toBe(0);
  }
  await button(brann, "Saves").tap();
  await button(brann, /^Reflex/).waitFor();
});

test("alone on the offline site, a player resolves their own power", async () => {
  const { page } = await visit();
  await startCharacter(page);
  for (const name of ["Attacks, saves and powers", "Powers", "Add or edit powers"]) await button(page, name).click();
  await page.getByLabel("Type or paste your powers").fill("Lay on hands 14");
  await button(page, "Add").click();
  await closeDialogs(page);
  for (const name of ["Use Lay on hands", /^Kael/, "Resolve it"]) await button(page, name).click();
  await shows(page, "14 hp healed");
});
