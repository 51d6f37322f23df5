import { expect, test } from "vitest";
import { button, hasPoints, keepTapPauses, shows } from "./browser.ts";
import { ask, call, callSheet, card, evening, KAEL, MIRA } from "./evening.ts";

const SAVES = [
  ["fortitude", 18],
  ["reflex", 3],
];

async function decided(table, roll, terms) {
  await table.send({ type: "openRoll", roll, character: "kael", ...terms });
  await table.send({ type: "keep", roll });
}

test("two called rolls that are revealed together both show their result", async () => {
  const table = await evening([KAEL]);
  const screens = [await table.gm(), await table.phone("kael")];
  for (const [check, d20] of SAVES) await decided(table, check, { check, d20, target: 10 });
  await button(screens[0], "Reveal all").click();
  for (const page of screens) {
    await shows(card(page, "Fortitude"), "Success");
    await shows(card(page, "Reflex"), "Failure");
  }
});

test("a newer roll does not hide a result, which stays until its reader moves on", async () => {
  const table = await evening([KAEL]);
  const [gm, kael] = [await table.gm(), await table.phone("kael")];
  await decided(table, "bite", { kind: "attack", label: "Bite", modifier: 0, d20: 15, target: 10, damage: "1d4+6" });
  await button(kael, "Do something else meanwhile").tap();
  await button(kael, "Roll the d20").tap();
  await button(kael, "Keep").tap();
  await button(card(gm, "Bite"), /^Reveal/).click();
  for (const page of [gm, kael]) await shows(card(page, "Bite"), /Hit.*7 damage/);
  await button(kael, "Done").tap();
  await button(kael, "Roll the d20").tap();
  await card(kael, "Bite").waitFor({ state: "detached" });
  await shows(gm, "Waiting for Kael");
  expect(await card(gm, "Bite").count()).toBe(1);
  await call(gm, "Will");
  await card(gm, "Bite").waitFor({ state: "detached" });
});

test("a called roll that everyone forgot blocks neither a player's own roll nor a newer call", async () => {
  const table = await evening([{ ...KAEL, rolls: [{ kind: "attack", label: "Axe", modifier: 9 }] }]);
  const kael = await table.phone("kael");
  await table.send({ type: "openRoll", roll: "old", character: "kael", check: "spot" });
  await button(kael, "My sheet").tap();
  table.faces.push(6, 2, 4, 13);
  await button(kael, "Axe +9").tap();
  await button(kael, /^Spend a point/).tap();
  await shows(card(kael, "Axe"), "Total 19");
  await table.send({ type: "openRoll", roll: "new", character: "kael", check: "reflex" });
  await button(card(kael, "Reflex"), "This one first").tap();
  await button(kael, "Roll the d20").tap();
  await shows(card(kael, "Reflex"), "Total 13");
});

test("an own roll that nobody kept does not hold up a roll called since, but a newer one does", async () => {
  const table = await evening([KAEL, MIRA]);
  const [gm, mira] = [await table.gm(), await table.phone("mira")];
  await button(mira, "Roll the d20").tap();
  await shows(gm, "Do not announce yet");
  await decided(table, "save", { check: "will", d20: 9 });
  await shows(gm, "Everyone has decided");
  await shows(gm, "An earlier roll is still undecided: Mira");
  await button(mira, "Keep").tap();
  await button(mira, "Roll the d20").tap();
  await shows(gm, "Waiting for Mira");
});

test("a dying character can stabilise with one tap while a roll is open", async () => {
  const table = await evening([{ ...KAEL, hp: -4 }]);
  await table.send({ type: "openRoll", roll: "r", character: "kael", check: "fortitude" });
  const kael = await table.phone("kael");
  await button(kael, /^Stabilise/).tap();
  await hasPoints(kael, "8 points of 9");
});

test("a tap meant for a button that someone else has just replaced does nothing", async () => {
  const table = await evening([KAEL]);
  await table.send({ type: "openRoll", roll: "r", character: "kael", check: "will", d20: 9 });
  const [gm, kael] = [await table.gm(), await table.phone("kael")];
  await button(gm, "Keep").waitFor();
  for (const page of [gm, kael]) {
    await keepTapPauses(page);
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 1000);
  }
  await table.send({ type: "keep", roll: "r" });
  await shows(kael, "Waiting for the GM");
  await button(kael, "Do something else meanwhile").tap({ force: true });
  await button(gm, "Success").click({ force: true });
  for (const { clock } of [gm, kael]) await clock.resume();
  expect(await button(kael, "Do something else meanwhile").count()).toBe(1);
  await button(gm, "Failure").click();
  await shows(kael, "Failure");
});

test("a phone whose first character has retired still reaches its second", async () => {
  const table = await evening([KAEL, MIRA]);
  const phone = await table.phone("mira");
  await phone.goto(await table.seatLink("kael"));
  await hasPoints(phone, "9 points of 9");
  await table.send({ type: "editCharacter", character: "kael", retired: true });
  await shows(phone, "This character has left the party.");
  await button(phone, "Mira").tap();
  await hasPoints(phone, "7 points of 7");
});

test("the GM is told of a tie before both sides roll again", async () => {
  const table = await evening([KAEL, MIRA]);
  const [gm, mira] = [await table.gm(), await table.phone("mira")];
  await decided(table, "hide", { check: "hide", d20: 10 });
  await decided(table, "spot", { character: "mira", check: "spot", d20: 10, opposes: "hide" });
  await button(card(gm, "Spot"), "A tie: both roll again").click();
  await shows(mira, "A tie: roll again for");
});

test("a called attack aims at no foe until the GM picks one, and the next call starts with none", async () => {
  const table = await evening([
    KAEL,
    { character: "orc", name: "Orc", level: 2, npc: true, rolls: [{ kind: "attack", label: "Attack", modifier: 0 }] },
  ]);
  await table.send({ type: "setFoe", foe: "ogre", name: "Ogre", ac: 16, concealment: 100 });
  const gm = await table.gm();
  const sheet = await callSheet(gm, "Attack");
  const foe = sheet.getByRole("combobox", { name: "Foe" });
  expect(await foe.inputValue()).toBe("");
  await foe.selectOption("Ogre");
  await ask(sheet, "Kael");
  await shows(card(gm, "Kael · Attack"), "Ogre · AC 16");
  await callSheet(gm, "Attack");
  await sheet.getByLabel("AC", { exact: true }).fill("12");
  await ask(sheet, "Orc");
  table.faces.push(15);
  await button(card(gm, "Orc · Attack"), "Roll").click();
  await button(card(gm, "Orc · Attack"), /^Reveal/).click();
  await expect.poll(() => card(gm, "Orc · Attack").locator(".result").innerText()).toBe("Hit");
});
