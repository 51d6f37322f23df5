import { expect, test } from "vitest";
import { button, closeDialogs, dialog, hasPoints, shows } from "./browser.ts";
import { card, evening, KAEL, LONGSWORD, useRealDice } from "./evening.ts";
import { spend, startCharacter, visit } from "./site-host.ts";

const WILL = { type: "openRoll", roll: "r", character: "kael", check: "will", target: 12 };

test("under a revealed failure, Spend waits until the result is dismissed, and a reload changes neither", async () => {
  const table = await evening([KAEL]);
  const kael = await table.phone("kael");
  await table.send({ ...WILL, d20: 11 });
  await button(kael, "Keep").tap();
  await shows(kael, "Waiting for the GM");
  await table.send({ type: "revealAll" });
  await kael.reload();
  await shows(kael, "Failure");
  expect(await button(kael, /^Spend a point/).count()).toBe(0);
  await button(kael, "Done").tap();
  await card(kael, "Will").waitFor({ state: "detached" });
  await kael.reload();
  await hasPoints(kael, "9 points of 9");
  table.faces.push(2);
  await button(kael, /^Spend a point/).tap();
  await shows(kael, "Add 2 to your roll.");
  expect(await table.points("kael")).toBe(8);
});

test("last session's result is gone, and a chip is one tap again", async () => {
  const table = await evening([KAEL]);
  const kael = await table.phone("kael");
  await table.send({ ...WILL, d20: 11 });
  await table.send({ type: "keep", roll: "r" });
  await table.send({ type: "revealAll" });
  await shows(kael, "Failure");
  await table.send({ type: "newSession" });
  await button(kael, /^Spend a point/).tap();
  await hasPoints(kael, "8 points of 9");
});

test("a reload keeps the results of two rolls, and the chosen foe", async () => {
  const table = await evening([{ ...KAEL, rolls: [LONGSWORD] }]);
  for (const name of ["Ogre", "Troll"]) await table.send({ type: "setFoe", foe: name.toLowerCase(), name, ac: 16 });
  const [gm, kael] = [await table.gm(), await table.phone("kael")];
  await button(kael, /Change/).tap();
  await button(kael, "Troll").tap();
  for (const [check, d20] of Object.entries({ will: 12, reflex: 11 })) {
    await table.send({ ...WILL, roll: check, check, d20 });
    await table.send({ type: "keep", roll: check });
  }
  await button(gm, "Reveal all").click();
  for (const page of [gm, kael]) {
    await shows(card(page, "Will"), "Success");
    await page.reload();
    await shows(card(page, "Will"), "Success");
    await shows(card(page, "Reflex"), "Failure");
  }
  await button(kael, "Done").tap();
  await button(kael, "Longsword +7").tap();
  await shows(card(gm, "Longsword"), "Troll · AC 16");
});

test("a d20 that could take no point stays closed until the GM reopens it, and is then marked", async () => {
  const table = await evening([KAEL]);
  await table.send({ type: "nextRound" });
  await table.send({ type: "boost", character: "kael" });
  await table.send({ ...WILL, d20: 11 });
  const [gm, kael] = [await table.gm(), await table.phone("kael")];
  await shows(kael, "Only the GM can reopen the choice.");
  await button(kael, "New round, for later rolls").tap();
  await shows(card(gm, "Will"), "Choice closed");
  await shows(gm, "Everyone has decided");
  await shows(kael, "The choice on this roll has been made.");
  await button(gm, "More for Kael · Will").click();
  await button(gm, "Reopen the choice").click();
  await button(kael, "Keep").waitFor();
  await button(kael, /^Spend a point/).tap();
  await shows(card(gm, "Will"), "Point allowed by the GM");
});

test("after the choice, a player may give a modifier but no weapon, and the GM's line marks it", async () => {
  const table = await evening([KAEL]);
  const [gm, kael] = [await table.gm(), await table.phone("kael")];
  await table.send({ ...WILL, check: undefined, kind: "attack", d20: 9 });
  await table.send({ type: "saveRolls", character: "kael", rolls: [LONGSWORD] });
  await shows(card(gm, "Attack"), "No modifier given");
  await button(kael, "Keep").tap();
  await shows(kael, "Waiting for the GM");
  await button(kael, "Add a modifier").tap();
  await kael.getByLabel("Modifier").fill("3");
  expect(await button(dialog(kael), /Longsword/).count()).toBe(0);
  await button(kael, "Save").tap();
  await shows(card(gm, "Total 12"), "Changed after the choice");
});

test("a natural 1 offers no damage, and on a confirmation no critical damage", async () => {
  const table = await evening([{ ...KAEL, points: 0, rolls: [LONGSWORD] }]);
  const kael = await table.phone("kael");
  table.faces.push(1, 19, 1, 5);
  await button(kael, "Longsword +7").tap();
  await shows(kael, "Total 8");
  expect(await button(kael, /damage/).count()).toBe(0);
  await button(kael, /^Attack again/).tap();
  await button(kael, "Confirm the critical").tap();
  await shows(kael, "Confirmation");
  await button(kael, "Roll the d20").tap();
  await shows(card(kael, "Confirmation"), "Total 8");
  expect(await button(kael, /damage/).allTextContents()).toEqual(["Roll damage"]);
  await button(kael, "Roll damage").tap();
  await shows(kael, /^8 damage/);
});

test("with real dice, a point spent before rolling takes the real face", async () => {
  const table = await evening([KAEL]);
  const kael = await table.phone("kael");
  await useRealDice(kael);
  await table.send(WILL);
  await button(kael, "Spend before rolling").tap();
  await button(dialog(kael), "5").tap();
  await button(kael, "10").tap();
  await shows(kael, "Total 15");
});

test("another roll under a saved weapon's name leaves the weapon as it was, and still aims at the foe", async () => {
  const table = await evening([{ ...KAEL, rolls: [LONGSWORD] }]);
  await table.send({ type: "setFoe", foe: "ogre", name: "Ogre", ac: 16 });
  const kael = await table.phone("kael");
  await button(kael, "Custom roll").tap();
  await kael.getByLabel("Name of the roll").fill("longsword");
  await kael.getByLabel("Modifier").fill("2");
  await button(kael, "Prepare the roll").tap();
  await shows(card(kael, "longsword"), "Ogre");
  table.faces.push(19);
  await button(kael, "Roll the d20").tap();
  await button(kael, "Keep").tap();
  await shows(kael, "Waiting for the GM");
  const { characters, rolls } = await table.send({ type: "view" });
  expect(characters[0].savedRolls).toEqual([LONGSWORD]);
  await table.send({ type: "reveal", roll: rolls[0].id });
  await shows(kael, "Confirmation");
});

test("a chip gives way to the result of Stabilise, which goes with the round", async () => {
  const table = await evening([KAEL]);
  const [kael, tv] = [await table.phone("kael"), await table.tv()];
  await button(kael, /^Spend a point/).tap();
  await shows(kael, "Point spent");
  await table.send({ type: "setHp", character: "kael", hp: -3 });
  await button(kael, /^Stabilise/).tap();
  for (const page of [kael, tv]) await shows(page, "Stable at -3 hp.");
  expect(await kael.getByText("to your roll").count()).toBe(0);
  await table.send({ type: "nextRound" });
  for (const page of [kael, tv]) await page.getByText("1 point spent").waitFor({ state: "detached" });
});

test("Psionic Luck is one tap away while a roll waits, and makes the action dice d10s", async () => {
  const table = await evening([{ ...KAEL, traits: ["psionic-luck"] }]);
  await table.send({ ...WILL, d20: 2 });
  const kael = await table.phone("kael");
  await useRealDice(kael);
  await button(kael, /^Psionic Luck/).tap();
  await button(kael, "10").tap();
  await shows(kael, "Total 12");
});

test("Extreme Action's point comes back on the GM's word, from a chip or from an own roll", async () => {
  const table = await evening([{ ...KAEL, traits: ["action-boost", "extreme-action"] }]);
  const kael = await table.phone("kael");
  for (const d20 of [[], [9]]) {
    table.faces.push(...d20, 8, 1);
    if (d20.length > 0) {
      await button(kael, "Roll the d20").tap();
      await button(kael, "Keep").waitFor();
    }
    await button(kael, /^Spend a point/).tap();
    await hasPoints(kael, "8 points of 9");
    await button(kael, /take the point back/).tap();
    await hasPoints(kael, "9 points of 9");
  }
});

test("a house rule's spend takes the cost that the player picks, and the face of their real die", async () => {
  const table = await evening([KAEL]);
  const actions = { focus: { name: "Focus", cost: 1, maxCost: 3, rollsDie: true } };
  await table.send({ type: "setRules", rules: { extends: "eberron", name: "Ours", actions } });
  const kael = await table.phone("kael");
  await useRealDice(kael);
  await button(kael, /^Focus/).tap();
  await button(kael.getByRole("group", { name: "How many points" }), "3").tap();
  await button(dialog(kael), "5").tap();
  await shows(kael, "The action die gives 5.");
  await hasPoints(kael, "6 points of 9");
});

test("on My character, a flaming critical rolls its fire once, and a closed choice is reopened by hand", async () => {
  const { page } = await visit();
  await startCharacter(page);
  await button(page, "Attacks, saves and powers").click();
  await button(page, "Add or edit rolls").click();
  await page.getByLabel("Type or paste your rolls").fill("Torch +7, 1d2+30+1d2, x3");
  await button(page, "Add").click();
  await button(page, "Remove Torch +7").waitFor();
  await closeDialogs(page);
  await useRealDice(page);
  await button(page, "Start a fight").click();
  await shows(page, /^Undo takes back “Round 1/);
  await spend(page);
  await button(page, "Torch +7").click();
  await shows(card(page, "Torch"), "+ 7");
  await button(page, "20").click();
  await button(page, "New round, for later rolls").click();
  await button(page, "Reopen the choice").click();
  await button(page, "Keep").click();
  await button(page, "Confirm the critical").click();
  await shows(page, "Confirmation");
  await button(page, "20").click();
  await button(page, "Keep").click();
  await button(page, "Roll critical damage").click();
  // Three times 1d2 + 30, and 1d2 once.
  await shows(page, "Critical hit");
  await shows(page, /^9[4-8] damage/);
});

test("a finger spends by tapping, and not by dragging across the button or by stopping a scroll on it", async () => {
  const table = await evening([KAEL]);
  const kael = await table.phone("kael");
  const { x, y, width, height } = await button(kael, /^Spend a point/).boundingBox();
  const session = await kael.context().newCDPSession(kael);
  const at = (across) => [{ x: x + width / 2 + across, y: y + height / 2 }];
  const touch = (type, touchPoints = []) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await kael.evaluate(() => {
    globalThis.taps = [];
    addEventListener("touchend", ({ defaultPrevented }) => taps.push(defaultPrevented ? "ours" : "the browser's"));
  });
  await touch("touchStart", at(0));
  await touch("touchMove", at(60));
  await touch("touchEnd");
  await touch("touchStart", at(0));
  await touch("touchEnd");
  await hasPoints(kael, "8 points of 9");
  await touch("touchStart", at(0));
  await kael.evaluate(() => document.dispatchEvent(new Event("scroll")));
  await touch("touchEnd");
  await expect.poll(() => kael.evaluate(() => taps)).toEqual(["the browser's", "ours", "the browser's"]);
});
