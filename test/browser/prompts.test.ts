import { expect, test } from "vitest";
import { button, dialog, shows } from "./browser.ts";
import { BRANN, evening, fight, KAEL, MIRA } from "./evening.ts";

const REFLEX = { type: "callRoll", group: "g", check: "reflex", target: 15, public: true };

test("a card says that a point adds the best of two dice, and not their sum", async () => {
  const gm = await (await evening([KAEL, MIRA])).gm();
  expect(await gm.locator(".hero-rest").allInnerTexts()).toEqual(["A point adds the best of 2d6", "A point adds 1d6"]);
});

test("a roll is only called hopeless once its modifier is known, and Keep then leads", async () => {
  const table = await evening([MIRA]);
  await table.send(REFLEX);
  await table.send({ type: "roll", roll: "g-mira", d20: 5 });
  const [mira, tv] = [await table.phone("mira"), await table.tv()];
  await shows(mira, "Out of reach without a modifier");
  expect(await mira.locator(".dock .primary").count()).toBe(0);
  await button(mira, "Add a modifier").tap();
  await dialog(mira).getByLabel("Modifier").fill("2");
  await button(mira, "Save").tap();
  await shows(mira, "Out of reach. Keep your point");
  expect(await mira.locator(".dock :is(.primary, .spend)").allInnerTexts()).toEqual(["Keep"]);
  await shows(tv, "Total 7");
  expect(await tv.getByText("deciding…").count()).toBe(0);
});

test("a called attack with no target asks for an AC", async () => {
  const table = await evening([BRANN]);
  await table.send({ type: "callRoll", group: "g", kind: "attack", label: "Greatsword" });
  await table.send({ type: "roll", roll: "g-brann", d20: 9 });
  await table.send({ type: "keep", roll: "g-brann" });
  await shows(await table.gm(), "There is no AC");
});

test("the GM is not told to reveal a player's own roll, which has no outcome", async () => {
  const table = await evening([MIRA]);
  const [mira, gm] = [await table.phone("mira"), await table.gm()];
  table.faces.push(9);
  await button(mira, "Roll the d20").tap();
  await button(mira, "Keep").tap();
  await shows(gm, "Recording a verdict is up to you.");
});

test("an attack that waits for the GM offers no Done, and its next swing is only a link", async () => {
  const table = await fight();
  await table.send({ type: "setSettings", settings: { judge: "gm" } });
  const brann = await table.phone("brann");
  table.faces.push(9);
  await button(brann, "Greatsword +13").tap();
  await button(brann, "Keep").tap();
  await shows(brann, "Waiting for the GM");
  expect([await brann.locator(".dock .big").count(), await button(brann, /^2nd attack/).count()]).toEqual([0, 1]);
  await table.send({ type: "reveal", roll: (await table.send({ type: "view" })).rolls[0].id });
  await button(brann, "Done").waitFor();
});

test("a call that is closed says so, and a new level clears it and tells the player", async () => {
  const table = await evening([MIRA]);
  const [mira, gm] = [await table.phone("mira"), await table.gm()];
  await table.send({ type: "callRoll", group: "g", check: "spot" });
  await table.send({ type: "roll", roll: "g-mira", d20: 9 });
  await table.send({ type: "keep", roll: "g-mira" });
  await table.send({ type: "revealAll" });
  await shows(mira, "The GM tells what happens.");
  await button(gm, "Clear the results").waitFor();
  await table.send({ type: "levelParty" });
  await shows(mira, "Level 6! You have 8 points.");
  await shows(gm, "No roll to wait for");
  expect(await mira.locator(".roll").count()).toBe(0);
  await table.send({ type: "undo" });
  await mira.getByText("Level 6!").waitFor({ state: "detached" });
});
