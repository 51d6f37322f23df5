import { expect, test } from "vitest";
import { audit } from "./audit.ts";
import { effortOn, HEROES, paste } from "./battle.ts";
import { button, closeDialogs, dialog, shows } from "./browser.ts";
import { card, evening, KAEL, openMenu, openTab, runFight } from "./evening.ts";

const GHOUL = `Ghoul
Size/Type:\tMedium Undead
Hit Dice:\t2d12 (13 hp)
Initiative:\t+2
Armor Class:\t14, touch 12, flat-footed 12
Full Attack:\tBite +2 melee (1d6+1 plus paralysis) and 2 claws +0 melee (1d3 plus paralysis)
Special Attacks:\tParalysis
Saves:\tFort +0, Ref +2, Will +5
Paralysis (Ex): A victim of its bite or claws makes a DC 12 Fortitude save or is paralyzed for 1d4+1 rounds.`;
const HOUND = {
  foe: "hound",
  name: "Hound",
  hp: 80,
  ac: 16,
  damageReduction: "10/silver",
  powers: [{ label: "Breath", check: "reflex", target: 15, onSave: "half", damage: "2d6[fire]" }],
};

const hitPoints = async (table) => (await table.send({ type: "view" })).characters.map(({ hp }) => hp);
const turn = (gm) => gm.locator(".turn-panel");

/** The hound has the first turn, and Brann the next. */
async function houndFight() {
  const table = await evening(HEROES.map((hero) => ({ ...hero, ac: 18, evasion: hero.name === "Sila" })));
  await table.send({ type: "addFoes", ...HOUND, initiative: 20 });
  await table.send({ type: "setInitiative", participant: "brann", initiative: 10 });
  await table.send({ type: "nextRound" });
  return [table, await table.gm()];
}

test("a prepared fight starts in three taps, a full attack takes two, and the save that follows a hit one", async () => {
  const table = await evening(HEROES.map((hero) => ({ ...hero, ac: 18 })));
  const gm = await table.gm();
  await button(await openMenu(gm, "Encounters"), "Prepare an encounter").click();
  await gm.getByLabel("Name of the encounter").fill("Crypt");
  await gm.getByLabel("Paste stat blocks").focus();
  await paste(gm, GHOUL);
  await paste(gm, GHOUL.replace("Ghoul", "Ghast"));
  await button(gm.getByRole("group", { name: /^2 creatures/ }), "Ghast ×").click();
  await shows(gm.locator("summary"), "Bite +2");
  await gm.getByLabel("Number").selectOption("2");
  await audit(gm, "an encounter");
  await button(dialog(gm), "Save").click();
  await shows(gm, "Ghoul ×2");
  await closeDialogs(gm);

  let effort = await effortOn(gm);
  await runFight(gm);
  table.faces.push(20);
  await button(gm, /^Start Crypt/).click();
  await button(gm.locator(".turn-bar"), "Ask for initiative").click();
  await card(gm, "Brann · Initiative").waitFor();
  expect((await effort()).taps).toBe(3);
  for (const { id } of (await table.send({ type: "view" })).rolls) {
    await table.send({ type: "roll", roll: id, d20: 5 });
    await table.send({ type: "keep", roll: id });
  }
  await table.send({ type: "revealAll" });
  await table.send({ type: "nextRound" });

  effort = await effortOn(gm);
  // The bite makes 16 + 2 against AC 18, for 4 + 1. Both claws miss.
  table.faces.push(16, 4, 17, 2);
  await button(turn(gm), /^Brann/).click();
  await button(turn(gm), /^Full attack/).click();
  await button(gm, "Wounds of Brann: 63").waitFor();
  expect((await effort()).taps).toBe(2);
  await turn(gm).getByRole("heading", { name: "Ghoul 2" }).waitFor();
  await button(gm, /^Then: Paralysis/).click();
  await card(gm, "Brann · Fortitude").waitFor();
  expect((await effort()).taps).toBe(3);
  await audit(gm, "a foe's turn");

  await button(gm, "Add foes").click();
  await dialog(gm).getByLabel("Name", { exact: true }).fill("ghoul");
  await button(dialog(gm), "Add").click();
  await button(gm, "Wounds of ghoul: 13").waitFor();
  const { statBlocks } = await table.send({ type: "view" });
  expect(statBlocks.at(-1)).toMatchObject({
    powers: [{ label: "Paralysis" }],
    notes: expect.stringContaining("victim"),
  });
});

test("a long paste that is sent at once loses no creature, nor what was typed before it", async () => {
  const [table, gm] = await houndFight();
  await button(gm, "Add foes").click();
  await dialog(gm).getByLabel("Name", { exact: true }).fill("Wolf");
  await gm.getByLabel("Paste stat blocks").evaluate(async (field) => {
    field.value = Array.from({ length: 12 }, (_, n) => `Rat ${"abcdefghijkl"[n]}: hp 3; AC 14`).join("\n\n");
    field.dispatchEvent(new Event("input", { bubbles: true }));
    await new Promise(requestAnimationFrame);
    const add = field.form.querySelector("[type=submit]");
    // Each frame, as an impatient finger would.
    while (add.isConnected) await new Promise((next) => requestAnimationFrame(() => next(add.click())));
  });
  const { foes } = await table.send({ type: "view" });
  expect(foes.map(({ name }) => name.split(" ")[0]).sort()).toEqual(["Hound", ...Array(12).fill("Rat"), "Wolf"]);
});

test("a breath on four heroes reaches their hit points in seven taps, and a condition takes four", async () => {
  const [table, gm] = await houndFight();
  let effort = await effortOn(gm);
  await button(turn(gm), /^Breath/).click();
  for (const { name } of HEROES) await button(dialog(gm), new RegExp(`^${name}`)).click();
  await dialog(gm).locator("[type=submit]").click();
  await card(gm, "Orin · Reflex").waitFor();
  for (const [index, { id }] of (await table.send({ type: "view" })).rolls.entries()) {
    await table.send({ type: "roll", roll: id, d20: index < 2 ? 15 : 5 });
    await table.send({ type: "keep", roll: id });
  }
  table.faces.push(5, 4);
  await button(gm, /^Reveal all/).click();
  // Of 9, Sila evades all, Brann saves for half, and the others fail.
  await expect.poll(() => hitPoints(table)).toEqual([38, 64, 32, 15]);
  expect((await effort()).taps).toBe(7);
  await audit(gm, "a breath");

  effort = await effortOn(gm);
  await openTab(gm, "Hound", "Condition");
  await button(dialog(gm), "3 rounds").click();
  await button(dialog(gm), /^shaken$/i).click();
  await shows(gm.locator(".combatant"), /shaken · 3/i);
  expect((await effort()).taps).toBe(4);
  await table.send({ type: "setCondition", characters: ["hound"], condition: "shaken" });
  await button(gm, /^Hound · .*frightened/i).click();
  await shows(gm.locator(".combatant"), /frightened/i);
});

test("a power that a hit brings outlasts the turn, and a failed save can leave its name on the hero", async () => {
  const table = await evening(HEROES.map((hero) => ({ ...hero, ac: 18 })));
  const rolls = [{ kind: "attack", label: "Slam", modifier: 11, damage: "1", powers: ["Rot"] }];
  const powers = [{ label: "Rot", check: "fortitude", target: 30, note: "1d6 Con" }];
  await table.send({ type: "addFoes", foe: "mummy", name: "Mummy", hp: 55, rolls, powers, initiative: 20 });
  await table.send({ type: "setInitiative", participant: "brann", initiative: 10 });
  await table.send({ type: "nextRound" });
  const gm = await table.gm();
  for (const foe of ["sila", "brann"]) {
    table.faces.push(15);
    await table.send({ type: "attack", group: `on-${foe}`, character: "mummy", foe, label: "Slam" });
  }
  await table.send({ type: "nextTurn" });
  await turn(gm).getByRole("heading", { name: "Brann" }).waitFor();
  await audit(gm, "powers that are due");
  await button(gm, /^Skip Rot.*Sila/).click();
  await button(gm, /^Then: Rot.*Brann/).click();
  await gm.locator(".follow-ups").waitFor({ state: "detached" });
  const { id } = (await table.send({ type: "view" })).rolls.at(-1);
  await table.send({ type: "roll", roll: id, d20: 2 });
  await table.send({ type: "keep", roll: id });
  await table.send({ type: "revealAll" });
  await shows(turn(gm).locator(".turn-name"), "Rot");
  await button(gm, "Mark Brann: Rot").waitFor({ state: "detached" });
});

test("a rend starts from the picked target and says that it lands, and paralysis is named where it counts", async () => {
  const [table, gm] = await houndFight();
  await table.send({ type: "savePowers", character: "hound", powers: [{ label: "Rend", damage: "2d6+9" }] });
  await table.send({ type: "saveRolls", character: "hound", rolls: [{ kind: "attack", label: "Bite", modifier: 5 }] });
  await table.send({ type: "setCondition", characters: ["brann"], condition: "paralyzed" });
  await button(turn(gm), /^Brann.*Paralyzed/).click();
  await button(turn(gm), /^Rend/).click();
  await dialog(gm).locator("[type=submit]").click();
  table.faces.push(1, 2);
  await button(gm, /^Apply Rend/).click();
  await button(gm, "Wounds of Brann: 56").waitFor();
  await table.send({ type: "nextTurn" });
  await shows(turn(gm), "Paralyzed: no attacks");
});

test("each step of a wound is shown, and one tap overrules it", async () => {
  const [table, gm] = await houndFight();
  await table.send({ type: "nextTurn" });
  await table.send({ type: "setCondition", characters: ["hound"], condition: "prone" });
  await table.send({ type: "openRoll", roll: "swing", character: "brann", label: "Longsword", foe: "hound", d20: 6 });
  await table.send({ type: "keep", roll: "swing" });
  // 6 + 7 hits AC 16 only while the hound is prone.
  await button(gm, /4 prone/i).click();
  await button(gm, "Reveal Miss").waitFor();
  await button(gm, /4 prone/i).click();
  table.faces.push(8);
  await button(gm, "Reveal Hit").click();
  await button(gm, "Wounds of Hound: 79").waitFor();
  await audit(gm, "a wound");
  await button(gm, /10 .*reduction/).click();
  await button(gm, "Wounds of Hound: 69").waitFor();
  await button(gm, "Make it a miss").click();
  await button(gm, "Wounds of Hound: 80").waitFor();
});

test("a hero's defences are set and cleared, and a new level asks for the new total", async () => {
  const table = await evening([{ ...KAEL, hp: 30, ac: 15 }]);
  const gm = await table.gm();
  const sheet = await openTab(gm, "Kael", "Defences");
  await sheet.getByLabel("AC", { exact: true }).fill("");
  await sheet.locator("summary").click();
  await sheet.getByRole("group", { name: "Resistance" }).getByLabel("fire").fill("10");
  await audit(gm, "defences");
  await button(sheet, "Save").click();
  await sheet.waitFor({ state: "detached" });
  await table.send({ type: "changeHp", character: "kael", by: -14, kind: "fire" });
  await table.send({ type: "levelParty" });
  await gm.locator(".new-totals").getByLabel("Kael").fill("36");
  await button(gm, "Set").click();
  await gm.locator(".new-totals").waitFor({ state: "detached" });
  const [kael] = (await table.send({ type: "view" })).characters;
  expect([kael.ac, kael.hp, kael.fullHp]).toEqual([undefined, 32, 36]);
});

test("a typed spell meets spell resistance, and the GM is asked about what is incorporeal", async () => {
  const table = await evening(HEROES);
  const notes = "Medium Undead (Incorporeal)";
  await table.send({ type: "addFoes", foe: "shade", name: "Shade", hp: 19, spellResistance: 12, notes, initiative: 1 });
  await table.send({ type: "setInitiative", participant: "brann", initiative: 10 });
  await table.send({ type: "nextRound" });
  const gm = await table.gm();
  await button(turn(gm), "Other power").click();
  await dialog(gm).getByLabel("Power", { exact: true }).fill("Flame 2d6 fire");
  await button(dialog(gm), /^Shade/).click();
  await dialog(gm).locator("[type=submit]").click();
  await card(gm, "Brann · Caster level").waitFor();
  const { id } = (await table.send({ type: "view" })).rolls.at(-1);
  await table.send({ type: "roll", roll: id, d20: 10 });
  await table.send({ type: "keep", roll: id });
  table.faces.push(3, 4);
  await table.send({ type: "revealAll" });
  await button(gm, "Shade takes 7").waitFor();
  await button(gm.getByRole("group", { name: /^Incorporeal/ }), "No damage").click();
  await button(gm, "Shade takes 0").waitFor();
});

test("picking a helpless target recalls the coup de grace", async () => {
  const [table, gm] = await houndFight();
  await table.send({ type: "saveRolls", character: "hound", rolls: [{ kind: "attack", label: "Bite", modifier: 5 }] });
  await table.send({ type: "setCondition", characters: ["orin"], condition: "paralyzed" });
  await button(turn(gm), /^Orin/).click();
  await shows(turn(gm), /coup de grace.*DC 10 \+ damage/);
  await button(turn(gm), /^Brann/).click();
  await turn(gm)
    .getByText(/coup de grace/)
    .waitFor({ state: "detached" });
});

test("an undo gives a group's member its turn back, and several hits' saves are asked in one tap", async () => {
  const table = await evening(HEROES.map((hero) => ({ ...hero, ac: 10 })));
  const rolls = [{ kind: "attack", label: "Claws", modifier: 5, further: [5], damage: "1", powers: ["Chill"] }];
  const powers = [{ label: "Chill", check: "fortitude", target: 12, condition: "paralyzed" }];
  await table.send({ type: "addFoes", foe: "imp", name: "Imp", count: 2, rolls, powers, initiative: 20 });
  await table.send({ type: "nextRound" });
  const gm = await table.gm();
  table.faces.push(15, 15);
  await button(turn(gm), /^Brann/).click();
  for (const undo of [true, false]) {
    await turn(gm).getByRole("heading", { name: "Imp 1" }).waitFor();
    await button(turn(gm), /^Full attack/).click();
    await turn(gm).getByRole("heading", { name: "Imp 2" }).waitFor();
    if (undo) await button(gm, /^Undo/).click();
  }
  await button(gm, /^Then: Chill ×2/).click();
  await expect.poll(() => card(gm, "Brann · Fortitude").count()).toBe(2);
});

test("a troll that is knocked out keeps its hit points in sight, and can be burnt", async () => {
  const rolls = [{ kind: "attack", label: "Torch", modifier: 5, damage: "1d6[fire]" }];
  const table = await evening([{ ...KAEL, rolls }]);
  const regeneration = { rate: 5, except: ["fire"] };
  await table.send({ type: "addFoes", foe: "troll", name: "Troll", hp: 41, ac: 16, regeneration });
  await table.send({ type: "changeHp", character: "troll", by: -47, kind: "nonlethal" });
  const [gm, phone] = [await table.gm(), await table.phone("kael")];
  await shows(gm.locator(".combatant"), "Knocked out");
  await button(phone, /^Troll.*is down/).waitFor();
  table.faces.push(10, 4);
  await button(phone, /^Torch/).click();
  await button(phone, /^Keep/).click();
  await button(gm, /^Reveal/).click();
  await button(gm, "Wounds of Troll: 37").waitFor();
});

test("a number that the list does not offer can be typed after the name, and sent with Enter", async () => {
  const [table, gm] = await houndFight();
  await button(gm, "Add foes").click();
  await dialog(gm).getByLabel("Name", { exact: true }).pressSequentially("Goblin x37");
  await gm.keyboard.press("Enter");
  await shows(gm.locator(".tracker"), "Goblin ×37");
  expect((await table.send({ type: "view" })).foes).toHaveLength(38);
});

test("a foe's turn shows its saves as they stand, and the last line goes straight to its hit", async () => {
  const table = await evening([{ ...KAEL, ac: 15, hp: 30 }]);
  const rolls = [
    { kind: "attack", label: "Club", modifier: 8, damage: "1d6+5" },
    { kind: "save", check: "fortitude", modifier: 6 },
    { kind: "save", check: "will", modifier: 1 },
  ];
  await table.send({ type: "addFoes", foe: "ogre", name: "Ogre", initiative: 20, rolls });
  await table.send({ type: "nextRound" });
  await table.send({ type: "setCondition", characters: ["ogre"], condition: "shaken" });
  const gm = await table.gm();
  await shows(turn(gm), "Fortitude +4 · Will −1");
  table.faces.push(12, 3);
  await button(turn(gm), /^Club/).click();
  await shows(gm.locator(".last-entry"), /^Ogre, Club on Kael, total 18: Hit/);
});
