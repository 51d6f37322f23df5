import { expect, test } from "vitest";
import { WORDS } from "../../src/i18n/all.ts";
import { button, dialog, hasPoints, shows } from "./browser.ts";
import { evening, KAEL, MIRA, openMenu, openTab, runFight } from "./evening.ts";

async function sheetOf(table, id) {
  return (await table.send({ type: "view" })).characters.find((one) => one.id === id);
}

async function submit(gm, name) {
  await button(dialog(gm), name).click();
  await gm.getByRole("dialog").waitFor({ state: "detached" });
}

test("a sheet that was left open erases nothing done meanwhile on another device", async () => {
  const table = await evening([{ ...KAEL, classes: { barbarian: 8 } }]);
  const gm = await table.gm();
  const sheet = await openTab(gm, "Kael", "Sheet");
  await sheet.getByLabel("Name", { exact: true }).fill("Kaël");
  await sheet.getByLabel(/^Raging Luck/).check();
  await sheet.getByLabel(/^Action Boost/).check();
  await sheet.getByLabel(/^Action Boost/).uncheck();
  await table.send({ type: "gainLevel", character: "kael", class: "bard", traits: ["action-boost"] });
  await expect.poll(() => sheet.getByLabel("Level", { exact: true }).inputValue()).toBe("9");
  await submit(gm, "Save");
  const kael = await sheetOf(table, "kael");
  expect(kael).toMatchObject({ name: "Kaël", level: 9, classes: { barbarian: 8, bard: 1 }, points: 9 });
  expect(kael.traits.toSorted()).toEqual(["action-boost", "bardic-music", "rage", "raging-luck"]);
});

test("a sheet's changes outlive Escape, until they are discarded", async () => {
  const gm = await (await evening([KAEL])).gm();
  await (await openTab(gm, "Kael", "Sheet")).getByLabel("Level", { exact: true }).fill("12");
  const sheet = await openTab(gm, "Kael", "Sheet");
  expect(await sheet.getByLabel("Level", { exact: true }).inputValue()).toBe("12");
  await button(sheet, "Discard the changes").click();
  await expect.poll(() => sheet.getByLabel("Level", { exact: true }).inputValue()).toBe("8");
});

test("the browser asks before a reload loses an edited sheet, and only then", async () => {
  const gm = await (await evening([KAEL])).gm();
  const asked = [];
  gm.on("dialog", (question) => asked.push(question.type()) && question.accept());
  const level = async () => (await openTab(gm, "Kael", "Sheet")).getByLabel("Level", { exact: true });
  await (await level()).fill("12");
  await (await level()).fill("8");
  await gm.reload();
  expect(asked).toEqual([]);
  await (await level()).fill("12");
  await gm.reload();
  expect(asked).toEqual(["beforeunload"]);
});

test("ticking NPC and unticking it gives no spent point back", async () => {
  const table = await evening([{ ...KAEL, points: 4 }]);
  const gm = await table.gm();
  await (await openTab(gm, "Kael", "Sheet")).getByLabel(/^NPC/).check();
  await shows(dialog(gm), "Points in hand: 4 → 0");
  await submit(gm, "Save");
  await (await openTab(gm, "Kael", "Sheet")).getByLabel(/^NPC/).uncheck();
  await shows(dialog(gm), "Points in hand: 0 → 4");
  await submit(gm, "Save");
  await hasPoints(gm, "4 points of 9");
});

test("a dragonmark heir's points follow the class level, not the character's", async () => {
  const table = await evening([{ ...KAEL, level: 7 }]);
  const gm = await table.gm();
  await (await openTab(gm, "Kael", "Sheet")).getByLabel("Add a class").selectOption("dragonmark-heir");
  await submit(gm, "Save");
  expect(await sheetOf(table, "kael")).toMatchObject({ classes: { "dragonmark-heir": 1 }, points: 8, pool: 8 });

  const sheet = await openTab(gm, "Kael", "Sheet");
  await sheet.getByLabel(/^Class level/).fill("8");
  await button(sheet, "Save").click();
  await shows(sheet, "add up to 8 levels, and the character has 7");
  await sheet.getByLabel(/^Class level/).fill("2");
  await shows(sheet, "Points in hand: 8 → 10");
  await submit(gm, "Save");
  await hasPoints(gm, "10 points of 10");
});

test("a level is previewed with its class's traits and its feats, and so is its loss", async () => {
  const table = await evening([{ ...MIRA, level: 4, classes: { druid: 4 }, points: 2 }]);
  const gm = await table.gm();
  const form = await openTab(gm, "Mira", "Level");
  await shows(form, "Mira loses 2 unspent, then has 7 · gains Wild shape");
  await form.getByText("Feats and features gained").click();
  await form.getByLabel(/^Heroic Spirit/).check();
  await shows(form, "Mira loses 2 unspent, then has 10 · gains Wild shape, Heroic Spirit");
  await submit(gm, "Gain level 5");
  const traits = ["wild-shape", "heroic-spirit"];
  expect(await sheetOf(table, "mira")).toMatchObject({ classes: { druid: 5 }, points: 10, traits });

  await shows(await openTab(gm, "Mira", "Level"), "Losing this level takes away Wild shape.");
  await submit(gm, "Lose a level for good");
  expect(await sheetOf(table, "mira")).toMatchObject({ classes: { druid: 4 }, traits: ["heroic-spirit"] });
});

test("levelling the party leaves out the dead, counts a granted point, and asks a multiclassed character's class", async () => {
  const heir = { ...MIRA, level: 7, classes: { rogue: 6, "dragonmark-heir": 1 } };
  const table = await evening([{ ...KAEL, points: 8 }, heir, { character: "bran", name: "Bran", level: 3, hp: -12 }]);
  await table.send({ type: "grantPoints", character: "kael", points: 1, until: "level" });
  const gm = await table.gm();
  await button(gm, "Level the party").click();
  await shows(dialog(gm), "Kael loses 9 unspent, then has 9");
  expect(await dialog(gm).getByText("Bran").count()).toBe(0);
  await button(gm, "Everyone gains a level").click();
  await dialog(gm).locator("select:invalid:focus").selectOption("dragonmark-heir");
  await shows(dialog(gm), /Mira loses 8 unspent, then has 11 · gains Dragonmark heir/i);
  await submit(gm, "Everyone gains a level");
  expect((await table.send({ type: "view" })).characters).toMatchObject([
    { level: 9, points: 9, recap: { lost: 9 } },
    { level: 8, points: 11, classes: { rogue: 6, "dragonmark-heir": 2 } },
    { level: 3 },
  ]);
});

test("under d20 Modern, the preview counts the class of the new level", async () => {
  const table = await evening([]);
  await table.send({ type: "setRules", rules: "d20-modern" });
  await table.send({ type: "addCharacter", ...KAEL, level: 3, points: 2 });
  const gm = await table.gm();
  const form = await openTab(gm, "Kael", "Level");
  await form.getByLabel("Class of the new level").selectOption("advanced-class");
  await shows(form, "loses 0 unspent, then has 10");
  await submit(gm, "Gain level 4");
  expect(await table.points("kael")).toBe(10);
});

test("Spend on a character's line goes on the one roll that can take it, or is not offered", async () => {
  const table = await evening([KAEL]);
  const gm = await table.gm();
  await runFight(gm);
  const [card, spend] = [gm.locator(".combatant"), button(gm, "Spend a point for Kael")];
  const refused = async (reason) => {
    await spend.and(gm.locator(".blocked")).waitFor();
    await spend.click({ force: true });
    await shows(gm.locator(".notice"), reason);
  };
  await table.send({ type: "openRoll", roll: "spot", character: "kael", check: "spot" });
  await shows(card, "Spot under way");
  table.faces.push(4, 2);
  await spend.click();
  await hasPoints(gm, "8 points of 9");
  expect((await table.send({ type: "roll", roll: "spot", d20: 9 })).rolls).toMatchObject([{ total: 13 }]);

  await table.send({ type: "openRoll", roll: "will", character: "kael", check: "will", d20: 5 });
  await table.send({ type: "openRoll", roll: "hide", character: "kael", check: "hide", d20: 6 });
  await refused("Several rolls are waiting");
  for (const roll of ["will", "hide"]) await table.send({ type: "keep", roll });
  await refused("The choice on this roll has been made.");
  for (const roll of ["spot", "will", "hide"]) await table.send({ type: "closeRoll", roll });
  await table.send({ type: "setHp", character: "kael", hp: -3 });
  await shows(card, "−3");
  await refused("While dying, a point goes to stabilising");
  expect(await table.points("kael")).toBe(8);
});

test("a new session and a new day each preview the points that they discard", async () => {
  const table = await evening([
    { ...KAEL, points: 7 },
    { ...MIRA, traits: ["rage", "raging-luck"] },
  ]);
  await table.send({ type: "setSettings", settings: { refill: "session", carryOver: 2 } });
  await table.send({ type: "grantPoints", character: "mira", points: 3, until: "day" });
  await table.send({ type: "act", character: "mira", action: "raging-luck" });
  const gm = await table.gm();
  const form = await openMenu(gm, "New session or day");
  const lines = (name) => form.getByRole("region", { name }).getByRole("listitem").allTextContents();
  expect(await lines("New session")).toEqual(["Kaelloses 5 unspent, then has 11", "Miraloses 5 unspent, then has 9"]);
  expect(await lines("New day")).toEqual(["Miraloses 4 unspent, then has 7"]);
  await button(form, "New day").click();
  await gm.getByRole("region", { name: "New day" }).waitFor({ state: "detached" });
  await hasPoints(gm, /^7 points of 7$/);
  await openMenu(gm, "New session or day");
  await shows(dialog(gm), "Nobody loses a point.");
  await button(dialog(gm), "New session").click();
  await hasPoints(gm, "11 points of 9");
  expect([await table.points("kael"), await table.points("mira")]).toEqual([11, 9]);
});

test("a level can be gained in a class that the rules do not list, and lost in the class that is picked", async () => {
  const table = await evening([{ ...MIRA, level: 4, classes: { paladin: 4 } }]);
  const gm = await table.gm();
  await (await openTab(gm, "Mira", "Level")).getByLabel("Class of the new level").selectOption("not listed");
  await submit(gm, "Gain level 5");
  expect(await sheetOf(table, "mira")).toMatchObject({ level: 5, classes: { paladin: 4 } });
  await (await openTab(gm, "Mira", "Level")).getByLabel("Class of the lost level").selectOption("paladin");
  await shows(dialog(gm), "Losing this level takes away Turn or rebuke undead.");
  await submit(gm, "Lose a level for good");
  expect(await sheetOf(table, "mira")).toMatchObject({ level: 4, classes: { paladin: 3 }, traits: ["smite-evil"] });
});

test("a level that was typed and left unsaved does not take back the levels gained since", async () => {
  const table = await evening([{ ...MIRA, classes: { druid: 5 } }]);
  const gm = await table.gm();
  await (await openTab(gm, "Mira", "Sheet")).getByLabel("Level", { exact: true }).fill("6");
  await dialog(gm).getByLabel("Name", { exact: true }).fill("Myra");
  for (const _ of [6, 7]) await table.send({ type: "gainLevel", character: "mira" });
  await shows(dialog(gm), "The character is now at level 7.");
  expect(await dialog(gm).getByLabel("Level", { exact: true }).inputValue()).toBe("7");
  await dialog(gm)
    .getByLabel(/^Action Boost/)
    .check();
  await submit(gm, "Save");
  expect(await sheetOf(table, "mira")).toMatchObject({ name: "Myra", level: 7, classes: { druid: 7 }, points: 8 });
});

test("a weapon that is pasted again keeps the marks that were set by hand", async () => {
  const dagger = { kind: "attack", label: "Dagger", modifier: 9, damage: "1d4", offHand: true, otherWeapon: true };
  const table = await evening([{ ...KAEL, rolls: [dagger] }]);
  const phone = await table.phone("kael");
  await button(phone, WORDS.en.player.editRolls).tap();
  await phone.getByLabel("Type or paste your rolls").fill("Dagger +10, 1d4+1");
  await button(dialog(phone), "Add").tap();
  await expect
    .poll(async () => (await sheetOf(table, "kael")).savedRolls)
    .toMatchObject([{ modifier: 10, damage: "1d4+1", offHand: true, otherWeapon: true }]);
});

test("a line that is refused stays in the box when the others are saved", async () => {
  const table = await evening([{ ...KAEL, rolls: [{ kind: "save", check: "will", modifier: 2 }] }]);
  const phone = await table.phone("kael");
  await button(phone, WORDS.en.player.showTabs).tap();
  await button(phone, WORDS.en.player.editRolls).tap();
  const box = phone.getByLabel("Type or paste your rolls");
  await box.fill("Skills:\nSpot +4\n\nAxe +7 +2 1d8\nSting +4 (1d4 plus poison)");
  await button(dialog(phone), "Add").tap();
  await expect.poll(() => box.inputValue()).toBe("Axe +7 +2 1d8");
});
