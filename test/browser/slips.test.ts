import { expect, test } from "vitest";
import { button, dialog, hasPoints, shows } from "./browser.ts";
import { ask, call, callSheet, card, evening, join, KAEL, LONGSWORD, MIRA } from "./evening.ts";

test("a DC typed before the check is picked stays, and nothing of a call is left for the next", async () => {
  const table = await evening([KAEL, MIRA]);
  const gm = await table.gm();
  await gm.getByLabel("DC").fill("17");
  await gm.getByLabel("Public").check();
  await call(gm, "Reflex", { who: ["Kael"] });
  await button(gm, "DC 17 public").waitFor();
  await call(gm, "Will");
  await card(gm, "Mira · Will").waitFor();
  const { rolls } = await table.send({ type: "view" });
  expect(rolls.map((roll) => [roll.character, roll.check, roll.target, roll.public])).toEqual([
    ["kael", "reflex", 17, true],
    ["kael", "will", undefined, undefined],
    ["mira", "will", undefined, undefined],
  ]);
});

test("a call with no roll picked asks nobody, and the sheet takes over what the row held", async () => {
  const table = await evening([KAEL, MIRA]);
  const gm = await table.gm();
  await gm.getByLabel("DC").fill("14");
  await ask(gm, "Mira");
  await shows(gm.locator(".notice"), "Pick which roll");
  await ask(await callSheet(gm, "Search"));
  await card(gm, "Mira · Search").waitFor();
  expect((await table.send({ type: "view" })).rolls).toMatchObject([{ character: "mira", target: 14 }]);
});

test("a roll that is already open is opposed by one character, and never by the party", async () => {
  const table = await evening([KAEL, MIRA]);
  await table.send({ type: "openRoll", roll: "hide", character: "mira", check: "hide" });
  const gm = await table.gm();
  const sheet = await callSheet(gm, "Spot");
  await sheet.getByLabel("Opposed", { exact: true }).check();
  await sheet.getByLabel("Opposed to").selectOption("Mira · Hide");
  await ask(sheet);
  await shows(sheet, "Tick the one character");
  await ask(sheet, "Kael");
  await shows(card(gm, "Kael · Spot"), "against Mira");
  expect((await table.send({ type: "view" })).rolls).toHaveLength(2);
});

test("an attack called from one character is made with their only weapon", async () => {
  const table = await evening([{ ...KAEL, rolls: [{ ...LONGSWORD, modifier: 9 }] }]);
  const gm = await table.gm();
  await ask(await callSheet(gm, "Attack"), "Kael");
  table.faces.push(12);
  await button(gm, "Roll").click();
  await shows(card(gm, "Longsword"), "Total 21");
});

test("in a roll's dialog, a real face keeps the modifier that was typed", async () => {
  const table = await evening([KAEL]);
  await table.send({ type: "callRoll", group: "g", check: "will" });
  const gm = await table.gm();
  await button(gm, "More for Kael · Will").click();
  await dialog(gm).getByLabel("Modifier").fill("4");
  await button(dialog(gm), "11").click();
  await shows(card(gm, "Will"), "Total 15");
});

test("a wrong DC is corrected once for the whole party, and nobody decides again", async () => {
  const table = await evening([KAEL, MIRA, { character: "dead", name: "Boromar", level: 3, hp: -10 }]);
  const gm = await table.gm();
  await call(gm, "Fortitude", { dc: 51 });
  await shows(gm, /^Waiting for Kael and Mira$/);
  for (const [index, { id }] of (await table.send({ type: "view" })).rolls.entries()) {
    await table.send({ type: "roll", roll: id, d20: 15 - index });
    await table.send({ type: "keep", roll: id });
  }
  await button(gm, "More for Mira · Fortitude").click();
  await dialog(gm).getByLabel("DC").fill("15");
  await button(gm, "Save").click();
  await button(gm, "Reveal all").click();
  await shows(card(gm, "Kael").locator(".result"), "Success");
  await shows(card(gm, "Mira").locator(".result"), "Failure");
});

test("Undo names the GM's own slip and leaves a player's later spend, which the log can take back", async () => {
  const table = await evening([KAEL, MIRA]);
  const [gm, kael] = [await table.gm(), await table.phone("kael")];
  await table.send({ type: "grantPoints", character: "mira", points: 2, reason: "a slip" });
  await button(kael, /^Spend a point/).tap();
  await hasPoints(gm, "8 points of 9");
  await gm.getByTitle(/Mira.*a slip/).waitFor({ state: "attached" });
  await button(gm, "Undo").click();
  await shows(gm.locator(".last-entry"), /^Undone: Mira.*a slip/);
  expect([await table.points("kael"), await table.points("mira")]).toEqual([8, 7]);
  await gm.locator(".last-entry").click();
  await button(gm, "Undo entry 4, a player’s").click();
  await hasPoints(kael, "9 points of 9");
});

test("a reminder that was answered stays away after a reload", async () => {
  const table = await evening([KAEL], { now: () => Date.now() - 3 * 3_600_000 });
  await table.send({ type: "nextRound" });
  const gm = await table.gm();
  await button(gm, "Yes, still on").click();
  await gm.reload();
  await shows(gm.locator(".last-entry"), "Round 1");
  expect(await gm.locator(".reminder").count()).toBe(0);
});

test("a mistyped modifier that was remembered is remembered as corrected, but one for a single roll is not", async () => {
  const table = await evening([KAEL]);
  const kael = await table.phone("kael");
  const will = async () => (await table.send({ type: "view" })).characters[0].savedRolls[0].modifier;
  const type = async (opener, modifier, total) => {
    await button(kael, opener).tap();
    await dialog(kael).getByLabel("Modifier").fill(modifier);
    await kael.keyboard.press("Enter");
    await shows(kael, `Total ${total}`);
  };
  await table.send({ type: "openRoll", roll: "first", character: "kael", check: "will", d20: 10 });
  await type("Add a modifier", "33", 43);
  await type("Modifier", "3", 13);
  expect(await will()).toBe(3);
  await table.send({ type: "closeRoll", roll: "first" });
  await table.send({ type: "openRoll", roll: "second", character: "kael", check: "will", d20: 12 });
  await shows(kael, "Total 15");
  await type("Modifier", "5", 17);
  expect(await will()).toBe(3);
});

test("the GM types a missing modifier at once, and enters a real d20 from the card", async () => {
  const table = await evening([KAEL]);
  const gm = await table.gm();
  await call(gm, "Will");
  await button(gm, /^No modifier given/).click();
  await dialog(gm).waitFor();
  await gm.keyboard.type("9\n");
  await gm.getByRole("dialog").waitFor({ state: "detached" });
  await button(gm, "Real d20").click();
  await button(dialog(gm), "4").click();
  await shows(card(gm, "Will"), "Total 13");
});

test("a player who picked the wrong hero goes back, gives the seat up and takes their own", async () => {
  const table = await evening([KAEL, MIRA]);
  const phone = await join(await table.invitation(), "Kael");
  await phone.goBack();
  await button(phone, "Not Kael? Give the seat back").tap();
  await button(phone, /^Kael/).waitFor();
  await button(phone, /^Mira/).tap();
  await phone.getByRole("heading", { name: "Mira", level: 1 }).waitFor();
  expect((await table.access()).seats.map(({ character }) => character)).toEqual(["mira"]);
});

test("a player's real d20 can be typed, and the point then asks for their own die", async () => {
  const table = await evening([{ ...MIRA, rolls: [{ kind: "save", check: "will", modifier: 2 }] }]);
  const gm = await table.gm();
  await call(gm, "Will", { dc: 18 });
  await button(gm, "Real d20").click();
  await dialog(gm).waitFor();
  await gm.keyboard.type("12\n");
  await shows(card(gm, "Will"), "Total 14");
  await button(card(gm, "Will"), "Spend").click();
  await button(dialog(gm), "5").click();
  await shows(card(gm, "Will"), "Total 19");
  expect(await table.points("mira")).toBe(6);
});

test("a hero who was asked by mistake leaves the call, and the forgotten one joins it", async () => {
  const table = await evening([KAEL, MIRA, { character: "orin", name: "Orin", level: 3 }]);
  const gm = await table.gm();
  await call(gm, "Will", { dc: 18, who: ["Kael", "Mira"] });
  await button(gm, "More for Mira · Will").click();
  await button(dialog(gm), "End it with no verdict").click();
  await card(gm, "Mira").waitFor({ state: "detached" });
  await button(gm, "Add to the call").click();
  await shows(gm, "Waiting for Kael and Orin");
  const { rolls, lastCall } = await table.send({ type: "view" });
  expect(rolls.at(-1)).toMatchObject({ character: "orin", check: "will", target: 18, group: rolls[0].group });
  expect(lastCall.characters).toEqual(expect.arrayContaining(["kael", "orin"]));
});
