import { expect, test } from "vitest";
import { audit } from "./audit.ts";
import { battle, effortOn, HEROES, paste } from "./battle.ts";
import { button, closeDialogs, dialog, hasPoints, shows } from "./browser.ts";
import { ask, callSheet, card, evening, KAEL, MIRA, runFight } from "./evening.ts";

const SKELETON_BLOCK = `Skeleton
Size/Type:\tMedium Undead
Hit Dice:\t1d12 (6 hp)
Initiative:\t+5
Armor Class:\t15 (+1 Dex, +2 natural, +2 heavy steel shield), touch 11, flat-footed 14
Challenge Rating:\t1/3`;
const VAMPIRE_BLOCK = `Vampire
Mort-vivant de taille M
Dés de vie : 7d12 (45 pv)
Initiative : +8
Classe d’armure : 22 (+4 Dex, +8 naturelle), contact 14, pris au dépourvu 18`;

const creature = (gm, number) => gm.getByRole("group", { name: `Creature ${number}` });
const names = (gm) => gm.locator(".combatant h3").allTextContents();
const turnIs = (gm, name) => shows(gm.locator('.combatant[aria-current="true"]'), name);
const view = (table) => table.send({ type: "view" });

async function press(gm, key) {
  await gm.locator('button[aria-disabled="false"]').first().waitFor();
  await gm.keyboard.press(key);
}

test("two pastes and four taps put six skeletons and a vampire in the order, and what was read is shown first", async () => {
  const table = await evening(HEROES);
  const gm = await table.gm();
  await runFight(gm);
  const effort = await effortOn(gm);
  await button(gm, "Add foes").click();
  await paste(gm, SKELETON_BLOCK);
  await paste(gm, VAMPIRE_BLOCK);
  expect(await creature(gm, 2).getByLabel("Flat-footed").inputValue()).toBe("18");
  expect((await view(table)).foes).toEqual([]);
  await creature(gm, 1).getByLabel("Number").selectOption("6");
  table.faces.push(7, 11);
  await button(dialog(gm), "Add").click();
  await button(gm, "Initiative of Vampire: 19").waitFor();
  expect(await effort()).toEqual({ taps: 4, fields: 0 });
  const { foes, order } = await view(table);
  expect(order.map(({ initiative }) => initiative)).toEqual([19, 12]);
  expect(foes).toMatchObject([
    ...Array(6).fill({ groupName: "Skeleton", hp: 6, ac: 15, touchAc: 11, flatFootedAc: 14 }),
    { name: "Vampire", hp: 45, ac: 22, touchAc: 14, flatFootedAc: 18 },
  ]);
});

test("typed, they take three taps and eight fields, and the party is then asked for initiative in one", async () => {
  const table = await evening([KAEL]);
  const gm = await table.gm();
  await runFight(gm);
  const effort = await effortOn(gm);
  const fill = async (number, fields) => {
    for (const [index, label] of ["Name", "Hit points", "AC", "Initiative"].entries()) {
      await creature(gm, number).getByLabel(label, { exact: true }).fill(fields[index]);
    }
  };
  await button(gm, "Add foes").click();
  await fill(1, ["Skeleton x6", "6", "15", "12"]);
  await button(gm, "Another creature").click();
  await fill(2, ["Vampire", "45", "22", "19"]);
  await button(dialog(gm), "Add").click();
  await expect.poll(() => names(gm)).toEqual(["Vampire", "Skeleton ×6", "Kael"]);
  expect(await effort()).toEqual({ taps: 3, fields: 8 });
  await shows(gm.locator(".last-entry"), "Foe: Vampire (AC 22)");
  await button(gm, "Call off the fight").waitFor();
  await button(gm.locator(".turn-bar"), "Ask for initiative").click();
  await card(gm, "Kael · Initiative").waitFor();
});

test("what a paste leaves out is shown, and a creature with points is one line that can spend them", async () => {
  const table = await evening([KAEL]);
  const gm = await table.gm();
  await runFight(gm);
  await button(gm, "Add foes").click();
  await paste(gm, "Ogre: hp 29, AC 16, smells of cheese");
  await shows(gm, "Not used: smells of cheese");
  await dialog(gm).getByLabel("Action points").selectOption("Yes, as a new NPC");
  await dialog(gm).getByLabel("Level").fill("4");
  await button(dialog(gm), "Add").click();
  await button(gm, "Wounds of Ogre: 29").waitFor();
  expect(await names(gm)).toEqual(["Kael", "Ogre"]);
  await button(gm, "Spend a point for Ogre").click();
  await hasPoints(gm, "2 points of 3");
});

test("a paste leaves alone a creature that was typed first", async () => {
  const table = await evening([KAEL]);
  const gm = await table.gm();
  await runFight(gm);
  await button(gm, "Add foes").click();
  await creature(gm, 1).getByLabel("Name").fill("Rat");
  await dialog(gm).locator("textarea").first().fill(VAMPIRE_BLOCK);
  await button(dialog(gm), "Add").click();
  await button(gm, "Wounds of Rat").waitFor();
  await button(gm, "Wounds of Vampire: 45").waitFor();
});

test("7 damage to anyone takes two taps and the number", async () => {
  const gm = await (await battle()).gm();
  for (const [name, before, after] of [
    ["Brann", 68, 61],
    ["Vampire", 45, 38],
    ["Skeleton 4", 6, "down"],
  ]) {
    await button(gm, `Wounds of ${name}: ${before}`).click();
    await gm.keyboard.type("7");
    await button(gm, "Damage").click();
    await button(gm, `Wounds of ${name}: ${after}`).waitFor();
  }
  await button(gm, "Wounds of Brann: 61").click();
  await gm.keyboard.type("3");
  await button(gm, "Heal").click();
  await button(gm, "Wounds of Brann: 64").waitFor();
});

test("a hit lands with no tap from the GM, who can then correct its damage", async () => {
  const table = await battle();
  await table.send({ type: "setSettings", settings: { judge: "table" } });
  const gm = await table.gm();
  const swing = { character: "brann", label: "Longsword", own: true, foe: "skeleton-1", d20: 15 };
  await table.send({ type: "openRoll", roll: "r", ...swing });
  table.faces.push(5);
  await table.send({ type: "keep", roll: "r" });
  await shows(gm, "Skeleton 1 takes 8");
  await button(gm, "Wounds of Skeleton 1: down").waitFor();
  await button(gm, "Skeleton 1 takes 8").click();
  await button(gm, "Half").click();
  await button(gm, "Wounds of Skeleton 1: 2").waitFor();
  await button(gm, "Skeleton 1 takes 4").click();
  await button(gm, "All").click();
  await button(gm, "Wounds of Skeleton 1: down").waitFor();
});

test("in a fight, a save takes three taps to ask and one to reveal, and one to ask again next round", async () => {
  const table = await battle();
  const gm = await table.gm();
  const effort = await effortOn(gm);
  const sheet = await callSheet(gm, "Reflex");
  await sheet.getByLabel("DC").fill("17");
  await ask(sheet);
  await shows(gm, "Do not announce yet");
  for (const { id } of (await view(table)).rolls) {
    await table.send({ type: "roll", roll: id, d20: 10 });
    await table.send({ type: "keep", roll: id });
  }
  await button(gm, "Reveal all").click();
  await shows(card(gm, "Sila").locator(".result"), "Success");
  expect((await effort()).taps).toBe(4);
  await table.send({ type: "nextRound" });
  await button(gm, /^Again/).click();
  await shows(gm, "Do not announce yet");
  expect((await effort()).taps).toBe(5);
  const open = (await view(table)).rolls.filter(({ awaiting }) => awaiting);
  expect(open).toMatchObject(Array(4).fill({ check: "reflex", target: 17 }));
});

test("a character's Spend is not live under their result, even a success", async () => {
  const table = await evening([KAEL]);
  const gm = await table.gm();
  await button(gm, "Run a fight").click();
  await table.send({ type: "openRoll", roll: "r", character: "kael", check: "will", d20: 15, target: 12 });
  await button(gm, "Keep").click();
  await button(gm, "Reveal all").click();
  await shows(gm.locator(".result"), "Success");
  await button(gm, "Spend a point for Kael").click({ force: true });
  await shows(gm.locator(".notice"), "Too late");
  expect(await table.points("kael")).toBe(9);
  await button(gm, "Clear the results").click();
  await button(gm, "Spend a point for Kael").click();
  await hasPoints(gm, "8 points of 9");
});

test("the GM can choose for a dying character", async () => {
  const table = await battle();
  await table.send({ type: "setHp", character: "brann", hp: -8 });
  const gm = await table.gm();
  await button(gm, "Next turn").click();
  await shows(gm, "the chance to live is 19%");
  await audit(gm, "dying");
  table.faces.push(11);
  await button(gm, "Roll the d100").click();
  await button(gm, "Wounds of Brann: -9").waitFor();
  await button(gm, "Next turn").click();
  await turnIs(gm, "Vampire");
});

test("passing a dying character's turn rolls the d100 for them, and spends nothing", async () => {
  const table = await battle();
  await table.send({ type: "setHp", character: "brann", hp: -3 });
  await table.send({ type: "nextTurn" });
  const gm = await table.gm();
  await shows(gm, "A life is at stake");
  table.faces.push(50);
  await button(gm, "Next turn").click();
  await button(gm, "Wounds of Brann: -4").waitFor();
  expect(await table.points("brann")).toBe(9);
});

test("the GM runs a surprise round, a delay and a readied action, and says whose turn it is", async () => {
  const table = await evening([KAEL, MIRA]);
  await table.send({ type: "addFoes", foe: "ghoul", name: "Ghoul", count: 2 });
  await table.send({ type: "setOrder", order: ["kael", "ghoul", "mira"] });
  const gm = await table.gm();
  await button(gm, "Surprise").click();
  await dialog(gm).getByLabel("Kael").check();
  await button(gm, "Start the surprise round").click();
  await turnIs(gm, "Ghoul");
  await button(gm, "Ready").click();
  await gm.keyboard.type("Mira casts\n");
  await turnIs(gm, "Mira");
  await shows(gm, "has readied · Mira casts");
  await button(gm, "Act now · Ghoul").click();
  await button(gm, "Next turn").click();
  await turnIs(gm, "Kael");
  await button(gm, "Delay").click();
  await turnIs(gm, "Ghoul");
  await button(gm, "Act now · Kael").click();
  await expect.poll(() => names(gm)).toEqual(["Ghoul ×2", "Kael", "Mira"]);
  await button(gm, /^Initiative of Mira/).click();
  await button(gm, "It is their turn").click();
  await turnIs(gm, "Mira");
});

test("a check is opposed by a foe's modifier, by a real total that ties, or by another character", async () => {
  const table = await battle();
  const gm = await table.gm();
  const oppose = async (check, rival, who, side = {}) => {
    await callSheet(gm, check);
    await gm.getByLabel("Opposed", { exact: true }).check();
    await gm.getByLabel("Opposed to").selectOption(rival);
    for (const [label, value] of Object.entries(side)) await gm.getByLabel(label).fill(value);
    await ask(dialog(gm), who);
  };
  const roll = async (line, d20) => {
    table.faces.push(d20);
    await button(card(gm, line), "Roll").click();
    await button(card(gm, line), "Keep").click();
  };
  table.faces.push(4);
  await oppose("Spot", "Vampire", "Sila", { "Their bonus": "8" });
  await roll("Sila · Spot", 13);
  await shows(card(gm, "Sila · Spot"), "against Vampire 12");
  await button(gm, "Reveal Success").click();

  await oppose("Listen", "Someone else", "Orin", { "Their total": "10" });
  await roll("Orin · Listen", 10);
  await button(gm, "A tie: both roll again").click();
  await roll("Orin · Listen", 13);
  await button(gm, "Their total").click();
  await gm.keyboard.type("14\n");
  await button(gm, "Reveal Failure").click();

  await oppose("Spot", "Brann", "Maëlle");
  await roll("Maëlle · Spot", 13);
  await expect.poll(() => button(card(gm, "Maëlle · Spot"), "Reveal").isDisabled()).toBe(true);
  await roll("Brann · Hide", 12);
  await button(card(gm, "Maëlle · Spot"), "Reveal Success").click();
  await shows(card(gm, "Brann · Hide").locator(".result"), "Failure");
});

test("a blind roll's result is the GM's alone until it is revealed from its line", async () => {
  const table = await evening([KAEL]);
  const [gm, tv] = [await table.gm(), await table.tv()];
  const sheet = await callSheet(gm, "Search");
  await sheet.getByLabel("Blind").check();
  await sheet.getByLabel("DC").fill("12");
  await ask(sheet, "Kael");
  table.faces.push(17);
  await button(gm, "Keep").click();
  await button(gm, "Keep it secret players are not told").click();
  await shows(card(gm, "Search").locator(".result"), "Success");
  await card(tv, "Search").locator(".step").waitFor({ state: "detached" });
  expect(await tv.locator("main").textContent()).not.toMatch(/17|Success/);
  await button(gm, "Reveal to players").click();
  await shows(card(tv, "Total 17"), "Success");
  await callSheet(gm, "Will");
  expect(await gm.getByLabel("Blind").isChecked()).toBe(false);
});

test("a bonus goes to several characters in one form, and ends for them all in one tap", async () => {
  const table = await battle();
  const gm = await table.gm();
  const blessed = async () =>
    (await view(table)).characters.filter((one) => one.bonuses.length > 0).map(({ id }) => id);
  await button(gm, "Give a bonus").click();
  await dialog(gm).getByLabel("Orin").uncheck();
  await dialog(gm).getByLabel("Rounds").fill("3");
  await button(gm, "Give").click();
  await shows(gm.locator(".given-bonuses"), "3 rounds");
  expect(await blessed()).toEqual(["sila", "brann", "maelle"]);
  await button(gm, "End Bless").click();
  await expect.poll(blessed).toEqual([]);
  await button(gm, "Undo").click();
  await expect.poll(blessed).toEqual(["sila", "brann", "maelle"]);
});

test("keys press the commonest buttons, but not under a dialog", async () => {
  const table = await battle();
  const gm = await table.gm();
  await press(gm, "n");
  await turnIs(gm, "Brann");
  await press(gm, "u");
  await turnIs(gm, "Sila");
  await press(gm, "f");
  await dialog(gm).locator("textarea:focus").waitFor();
  await button(dialog(gm), "Close").focus();
  await press(gm, "n");
  await closeDialogs(gm);
  await press(gm, "d");
  await shows(gm.locator(".waiting"), "delays");
  await turnIs(gm, "Brann");
});

test.each(["light", "dark"])("the whole fight fits 1366x768 in French, in the %s theme", async (colorScheme) => {
  const table = await battle();
  await table.send({ type: "giveBonus", characters: ["sila", "brann"], bonus: "bless" });
  await table.send({ type: "setHp", character: "orin", hp: -8 });
  await table.send({ type: "changeHp", character: "skeleton-1", by: -7 });
  await table.send({ type: "delay", participant: "sila" });
  await table.send({ type: "callRoll", group: "g", check: "reflex", target: 17 });
  for (const id of ["sila", "brann", "maelle"]) await table.send({ type: "roll", roll: `g-${id}`, d20: 10 });
  await table.send({ type: "boost", roll: "g-brann" });
  const gm = await table.gm({ viewport: { width: 1366, height: 768 } }, { locale: "fr-FR", colorScheme });
  await shows(gm, "N’annoncez rien");
  const parts = gm.locator("html, .tracker, .fight-rolls, .turn-bar");
  const cut = await parts.evaluateAll((all) =>
    all
      .filter((one) => one.scrollHeight > one.clientHeight + 1 || one.scrollWidth > one.clientWidth)
      .map((one) => one.className || one.tagName),
  );
  expect([await parts.count(), cut]).toEqual([4, []]);
  await audit(gm, "the fight");
});

test("the focus stays in a sheet, whichever way it is moved", async () => {
  const gm = await (await battle()).gm();
  const hasFocus = (name) => button(dialog(gm), name).and(gm.locator(":focus")).waitFor();
  await button(gm, "Wounds of Vampire: 45").click();
  await button(dialog(gm), "Remove").press("Tab");
  await hasFocus("Close");
  await gm.keyboard.press("Shift+Tab");
  await hasFocus("Remove");
  await button(gm, /^Next turn/).focus();
  await hasFocus("Remove");
  await gm.keyboard.press("Escape");
  await button(gm, "Wounds of Vampire: 45").and(gm.locator(":focus")).waitFor();
});

test("the hit points close on a click outside or Escape, and the page behind them gets none of it", async () => {
  const table = await battle();
  const gm = await table.gm();
  const wounds = button(gm, "Wounds of Vampire: 45");
  const next = await button(gm, /^Next turn/).boundingBox();
  const waysOut = [
    () => gm.mouse.click(next.x + 10, next.y + 10),
    async () => {
      await button(dialog(gm), "Heal").press("n");
      await gm.keyboard.press("Escape");
    },
  ];
  for (const leave of waysOut) {
    await wounds.click();
    await dialog(gm).locator("input:focus").waitFor();
    await leave();
    await dialog(gm).waitFor({ state: "detached" });
  }
  await wounds.click();
  await audit(gm);
  await gm.keyboard.type("5\n");
  await button(gm, "Wounds of Vampire: 40").and(gm.locator(":focus")).waitFor();
  expect((await view(table)).turn).toBe("sila");
});

test("a stable character, who is unconscious, is offered neither attacks nor a delay", async () => {
  const table = await battle();
  const brann = await table.phone("brann");
  await table.send({ type: "nextTurn" });
  await table.send({ type: "openRoll", roll: "r1", character: "brann", check: "will", target: 9, d20: 12 });
  for (const type of ["keep", "reveal"]) await table.send({ type, roll: "r1" });
  await brann.locator(".roll.large .result").waitFor();
  await button(brann, "Done").tap();
  await table.send({ type: "setHp", character: "brann", hp: -3 });
  await table.send({ type: "setStable", character: "brann" });
  await button(brann, "Attacks, saves and powers").waitFor();
  expect(await button(brann, /^Delay|^Longsword/).count()).toBe(0);
  await table.send({ type: "changeHp", character: "brann", by: 10 });
  await button(brann, /^Delay/).waitFor();
  await button(brann, /^Longsword/)
    .first()
    .waitFor();
});

test("foes that were given only a name get a turn, whether they come before the initiative or after", async () => {
  const table = await evening([KAEL]);
  const gm = await table.gm();
  await runFight(gm);
  const add = async (typed) => {
    await button(gm, "Add foes").click();
    await paste(gm, typed);
    await button(dialog(gm), "Add").click();
    await dialog(gm).waitFor({ state: "detached" });
  };
  const placed = async () => (await view(table)).order.length;
  await add("Ogre\n4 goblins");
  await button(gm.locator(".turn-bar"), "Ask for initiative").click();
  await expect.poll(placed).toBe(2);
  await add("Wolf");
  await expect.poll(placed).toBe(3);
  await table.send({ type: "addFoes", foe: "rat", name: "Rat" });
  await button(gm, /^Initiative of Rat: /).waitFor();
});
