import { expect, test } from "vitest";
import { audit } from "./audit.ts";
import { battle } from "./battle.ts";
import { button, dialog, hasPoints, shows } from "./browser.ts";
import { addCharacter, ask, call, callSheet, card, evening, KAEL, MIRA, openTab, runFight } from "./evening.ts";

const FIVE = ["Brann", "Sila", "Maëlle", "Orin", "Kael"].map((name, index) => ({
  character: `hero-${index}`,
  name,
  level: 8,
  hp: 40,
}));

const view = (table) => table.send({ type: "view" });

/** Whether all of an element is in the window, with nothing over it. */
function inSight(locator) {
  return locator.evaluate((element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    return [top + 4, bottom - 4].every((y) => element.contains(document.elementFromPoint((left + right) / 2, y)));
  });
}

test("a table of five opens on at most 32 controls, none of them a fight's", async () => {
  const gm = await (await evening(FIVE)).gm();
  await button(gm, "Ask everyone").waitFor();
  expect(await gm.locator(":is(button, a, input, select, textarea, summary):visible").count()).toBeLessThanOrEqual(32);
  expect(await gm.locator("body").ariaSnapshot()).not.toMatch(/foe|wounds|hit points|\bhp\b|bonus|initiative/i);
});

test("rounds are counted without a fight, and each gives a new spend", async () => {
  const table = await evening([KAEL]);
  const gm = await table.gm();
  for (const round of [1, 2]) {
    await button(gm, "Next round").click();
    await shows(gm.locator("header"), `Round ${round}`);
    await button(gm, "Spend a point for Kael").click();
    await hasPoints(gm, `${9 - round} points of 9`);
  }
  await button(gm, "Stop the rounds").click();
  await button(gm, "Stop the rounds").waitFor({ state: "detached" });
  expect(await view(table)).toMatchObject({ round: null, order: [] });
  expect(await button(gm, "Add foes").count()).toBe(0);
});

test("a fight in progress opens on its fight, and its end leads back to the party", async () => {
  const table = await battle();
  const gm = await table.gm();
  await gm.getByRole("region", { name: "Sila’s turn" }).waitFor();
  await button(gm, "End the fight").click();
  await button(gm, "Ask everyone").waitFor();
  const { entries } = await view(table);
  await runFight(gm);
  await button(gm, "Back to the party").click();
  await button(gm, "Ask everyone").waitFor();
  expect((await view(table)).entries).toBe(entries);
  await button(gm, "Undo").click();
  await button(gm, "Next turn").waitFor();
});

test("three who are ticked make one call, with one DC to correct, one Again and one undo", async () => {
  const table = await evening(FIVE);
  const gm = await table.gm();
  const open = async () => (await view(table)).rolls.filter(({ awaiting }) => awaiting).map(({ target }) => target);
  await call(gm, "Reflex", { dc: 25, who: ["Brann", "Sila", "Orin"] });
  await button(gm, "DC 25 secret").click();
  await gm.keyboard.type("15\n");
  await expect.poll(open).toEqual([15, 15, 15]);
  for (const { id } of (await view(table)).rolls) {
    await table.send({ type: "roll", roll: id, d20: 14 });
    await table.send({ type: "keep", roll: id });
  }
  await button(gm, "Reveal all").click();
  await shows(card(gm, "Orin"), "Failure");
  await button(gm, /^Again/).click();
  await expect.poll(open).toEqual([15, 15, 15]);
  await button(gm, "Undo").click();
  await expect.poll(open).toEqual([]);
});

test("against a secret DC, one tap tells the table that the point made the difference", async () => {
  const table = await evening([KAEL]);
  const [gm, kael] = [await table.gm(), await table.phone("kael")];
  await table.send({ type: "openRoll", roll: "r", character: "kael", check: "will", target: 12, d20: 9 });
  await table.send({ type: "boost", roll: "r", best: 4 });
  await button(gm, "Reveal all").click();
  await shows(kael, "Success");
  expect(await kael.getByText("by an action point").count()).toBe(0);
  await button(gm, "Say that the point did it").click();
  await shows(kael, "by an action point");
});

test("a result must be cleared before a point goes on a real d20", async () => {
  const table = await evening([MIRA]);
  const gm = await table.gm();
  await table.send({ type: "openRoll", roll: "r", character: "mira", check: "will", target: 5, d20: 9 });
  await button(gm, "Keep").click();
  await button(gm, "Reveal all").click();
  await shows(card(gm, "Mira"), "Success");
  expect(await button(gm, "Spend a point for Mira").count()).toBe(0);
  await button(gm, "Clear the results").click();
  table.faces.push(4);
  await button(gm, "Spend a point for Mira").click();
  await gm.getByRole("img", { name: "Action die 4" }).waitFor();
  await table.send({ type: "openRoll", roll: "next", character: "mira", check: "spot", target: 15, d20: 9 });
  await button(gm, "Keep").click();
  await button(gm, "Reveal all").click();
  await shows(card(gm, "Mira · Spot"), "Failure");
});

test("a call with no DC asks for verdicts, and a missing modifier is given from the card", async () => {
  const table = await evening([MIRA]);
  const gm = await table.gm();
  await table.send({ type: "openRoll", roll: "r", character: "mira", check: "spot", d20: 9 });
  await button(gm, "No modifier given: +0").click();
  await gm.getByRole("spinbutton", { name: "Modifier" }).fill("3");
  await button(gm, "Save").click();
  await shows(card(gm, "Mira"), "Total 12");
  await button(gm, "Keep").click();
  await shows(gm, "There is no DC");
  await button(gm, "Close all with no verdict").waitFor();
  await button(gm, "Success").click();
  await shows(gm.locator(".result"), "Success");
});

test("the GM does not wait for a player who is further from a public DC than a die can reach", async () => {
  const table = await evening([KAEL]);
  await table.send({ type: "callRoll", group: "g", check: "will", modifier: 2, target: 20, public: true });
  await table.send({ type: "roll", roll: "g-kael", d20: 5 });
  const gm = await table.gm();
  await shows(card(gm, "Kael"), "no point can change it");
  await button(gm, "Reveal all").click();
  await shows(card(gm, "Kael").locator(".result"), "Failure");
});

test("a contest takes no DC, gives each side its own check, and is one entry", async () => {
  const table = await evening([KAEL, MIRA]);
  const gm = await table.gm();
  await gm.getByLabel("DC").fill("15");
  const sheet = await callSheet(gm, "Spot");
  await sheet.getByLabel("Opposed", { exact: true }).check();
  await sheet.getByLabel("Opposed to").selectOption("Mira");
  await sheet.getByLabel("Their check").selectOption("Disguise");
  await ask(sheet, "Kael");
  await card(gm, "Mira · Disguise").waitFor();
  const { rolls, entries } = await view(table);
  expect(rolls.map(({ check, target }) => [check, target])).toEqual([
    ["spot", undefined],
    ["disguise", undefined],
  ]);
  expect(entries).toBe(3);
});

test("the form that adds characters stays for a new party, and folds away once play begins", async () => {
  const gm = await (await evening([])).gm();
  const name = gm.getByLabel("Name", { exact: true });
  await addCharacter(gm, "Kael", 8);
  await name.and(gm.locator(":focus")).waitFor();
  await call(gm, "Will");
  await name.waitFor({ state: "detached" });
  await addCharacter(gm, "Mira", 5);
  await button(gm, "That’s everyone").click();
  await name.waitFor({ state: "detached" });
});

test("the GM picks an emblem for a hero who has no phone, and what was typed in the sheet stays", async () => {
  const table = await evening([KAEL]);
  const gm = await table.gm();
  await (await openTab(gm, "Kael", "Sheet")).getByLabel("Name", { exact: true }).fill("Kael the Bold");
  await dialog(gm).locator(".emblem").click();
  await dialog(gm).locator(".emblems > button").last().click();
  await button(gm, "Save").click();
  await button(gm, "Open Kael the Bold").waitFor();
  expect((await view(table)).characters).toMatchObject([{ emblem: "crown" }]);
});

test("the log's one line skips turns and keeps, and opens on all of it", async () => {
  const table = await battle();
  await table.send({ type: "openRoll", roll: "r", character: "sila", check: "will", d20: 9 });
  await table.send({ type: "keep", roll: "r" });
  await table.send({ type: "nextTurn" });
  const gm = await table.gm();
  await button(gm, /^Sila rolls 9/).click();
  await shows(dialog(gm), "Sila stays on 9");
});

test("with ten creatures on a laptop, the turn, the bonuses and the new level stay in sight", async () => {
  const table = await battle();
  for (const foe of ["a", "b", "c", "d"]) await table.send({ type: "addFoes", foe, name: `Rat ${foe}`, initiative: 5 });
  await table.send({ type: "giveBonus", characters: ["sila", "brann"], bonus: "bless" });
  const gm = await table.gm({ viewport: { width: 1366, height: 768 } });
  for (let turn = 1; turn < 10; turn++) await table.send({ type: "nextTurn" });
  const acting = gm.locator(".combatant[aria-current=true]", { hasText: "Orin" });
  for (const part of [acting, button(gm, "End Bless"), button(gm, "Level the party")]) {
    await expect.poll(() => inSight(part)).toBe(true);
  }
});

test.each([
  ["light", "fr-FR", { width: 420, height: 800 }],
  ["dark", "en-GB", { width: 1366, height: 768 }],
])("the party and its call pass the audit in the %s theme, in %s", async (colorScheme, locale, viewport) => {
  const table = await evening(FIVE);
  await table.send({ type: "callRoll", group: "g", check: "reflex", target: 17, characters: ["hero-0", "hero-1"] });
  for (const id of ["hero-0", "hero-1"]) await table.send({ type: "roll", roll: `g-${id}`, d20: 12 });
  await table.send({ type: "boost", roll: "g-hero-0" });
  const gm = await table.gm({ viewport }, { colorScheme, locale });
  await gm.locator("[name=target]").fill("12");
  await audit(gm, "a call");
  await gm.locator(".call-what > button").click();
  await audit(gm, "the call's sheet");
});

test("the GM plays a call and a fight by keyboard, and the focus is never lost", async () => {
  const table = await evening([KAEL, MIRA]);
  const gm = await table.gm();
  const press = async (name) => {
    const target = button(gm, name).first();
    await target.click({ trial: true });
    await target.press("Enter");
    await gm.waitForFunction(() => !document.querySelector("[aria-disabled=true]:not(.blocked)"));
    await expect.poll(() => gm.evaluate(() => document.activeElement.tagName), { message: name }).not.toBe("BODY");
  };
  const decide = ["Roll", "Spend", "Roll", "Keep", "Reveal all"];
  table.faces.push(9, 3, 3, 9, 12, 3, 3, 8);
  await press("Will");
  await gm.getByLabel("DC").fill("12");
  for (const name of ["Ask everyone", ...decide, "Clear the results"]) await press(name);
  for (const name of ["Run a fight", "Ask for initiative", ...decide, "Start the fight"]) await press(name);
  for (const name of ["Delay", /^Act now/, "Next turn", "Undo", "End the fight"]) await press(name);
  await button(gm, "Ask everyone").waitFor();
});
