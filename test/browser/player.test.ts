import { expect, test } from "vitest";
import { WORDS } from "../../src/i18n/all.ts";
import { audit } from "./audit.ts";
import { button, closeDialogs, device, dialog, hasPoints, LAPTOP, shows } from "./browser.ts";
import { BRANN, card, evening, fight, KAEL, newTable, openMenu, riggedServer, SILA, useRealDice } from "./evening.ts";

test("a player with only a name and a level sees the points, the d20 and Spend", async () => {
  const kael = await (await evening([KAEL])).phone("kael");
  await hasPoints(kael, "9 points of 9");
  const labels = await kael.getByRole("main").getByRole("button").allTextContents();
  expect(labels.map((label) => label.trim())).toEqual([
    "Attacks, saves and powers",
    "Roll",
    "Spend a point add the best of 2d6",
  ]);
});

test("pasted rolls are shown with what was left out, and saved only when asked", async () => {
  const table = await evening([BRANN]);
  const brann = await table.phone("brann");
  await button(brann, "Add or edit rolls").tap();
  await brann
    .getByLabel("Type or paste your rolls")
    .fill("Longsword +11/+6 melee (1d8+3/19-20)\nFort +7\nSpeed 30 ft\nhp 64");
  const preview = dialog(brann).getByRole("status");
  await shows(preview, "Longsword +11/+6 1d8+3 · 19-20");
  await shows(preview, "Left out: “Speed 30 ft”");
  await shows(preview, "AC, evasion and hit points are not rolls");
  expect((await table.send({ type: "view" })).characters[0].savedRolls).toHaveLength(1);
  await button(brann, "Add").tap();
  await button(brann, "Remove Fortitude +7").waitFor();
  await closeDialogs(brann);
  await button(brann, "Longsword, 2nd attack +6").waitFor();
  await button(brann, "Saves").tap();
  table.faces.push(10);
  await button(brann, "Fortitude +7").tap();
  await shows(brann, "Total 17");
});

test("a rogue's off hand joins the full attack, which moves on when its foe falls", async () => {
  const table = await fight();
  const sila = await table.phone("sila");
  await button(sila, "Bonuses").tap();
  await button(sila, "Sneak attack…").tap();
  await sila.getByLabel("Extra damage").fill("2d6");
  await button(sila, "Switch it on").tap();
  await shows(sila, "1d6+2+2d6 · 18-20");
  await button(sila, /^Vampire/).tap();
  await button(sila, "Skeleton 1").tap();
  table.faces.push(10, 3, 2, 2, 2, 12, 1, 1, 1);
  await button(sila, "Rapier +9").tap();
  await button(sila, "Keep").tap();
  await shows(sila, "Skeleton 1 is down");
  await button(sila, /^Skeleton 2/).waitFor();
  await button(sila, /^2nd attack \+4/).tap();
  await button(sila, "Keep").tap();
  await button(sila, /^Off hand \+9/).tap();
  await button(sila, "Keep").tap();
  await shows(card(sila, "Dagger"), "4 damage");
  await shows(card(sila, "Total 6"), "Miss");
  await shows(card(sila, "Total 19"), "Hit · 9 damage");
  const { foes } = await table.send({ type: "view" });
  expect(foes.slice(0, 4).map(({ hp }) => hp)).toEqual([100, -3, 2, 6]);
});

test("a touch attack that the player asks for meets touch AC, for that round only", async () => {
  const table = await fight();
  const sila = await table.phone("sila");
  await button(sila, /^Vampire/).tap();
  await sila.getByLabel("I only need to touch it").check();
  await closeDialogs(sila);
  for (const outcome of ["Hit", "Miss"]) {
    table.faces.push(3);
    await button(sila, "Rapier +9").tap();
    await button(sila, "Keep").tap();
    await shows(card(sila, "Total 12").locator(".result"), outcome);
    await table.send({ type: "nextRound" });
  }
});

test("a bonus given for two rounds reaches an ally, switches off, and is removed", async () => {
  const table = await fight();
  const [brann, sila] = [await table.phone("brann"), await table.phone("sila")];
  await button(brann, "Bonuses").tap();
  await button(brann, "Edit Bless").tap();
  await brann.getByLabel("Lasts").selectOption("For some rounds");
  await brann.getByLabel("Rounds", { exact: true }).fill("2");
  await brann.getByText("Give it to allies").tap();
  await brann.getByLabel("Sila").check();
  await button(brann, "Switch it on").tap();
  await button(brann, "Greatsword +14").waitFor();
  await button(sila, "Bless +1 · 2 rd").tap();
  await button(sila, "Rapier +9").waitFor();
  await button(brann, "Add or edit bonuses").tap();
  await button(brann, "Edit Bless").tap();
  await button(brann, "Remove").tap();
  await button(brann, "Greatsword +13").waitFor();
});

test("a player who falls is given the odds, rolls once a round, and may spend the point instead", async () => {
  const table = await fight();
  const brann = await table.phone("brann");
  await button(brann, "Change hit points").tap();
  await brann.getByLabel("How many").fill("60");
  await button(brann, "Take damage").tap();
  await shows(brann, "Unaided, your chance to live is 19%.");
  table.faces.push(11);
  await button(brann, /^Roll the 10%/).tap();
  await shows(brann, "You lose 1 hp");
  await shows(brann, "1 failed roll from death.");
  await button(brann, /^Roll the 10%/).tap({ force: true });
  await table.send({ type: "nextRound" });
  await button(brann, /^Stabilise/).tap();
  await shows(brann, "Stable at -9 hp.");
  await button(brann, "Change hit points").tap();
  await brann.getByLabel("How many").fill("12");
  await button(brann, "Heal").tap();
  await shows(brann, "Level 8 · 3 hp");
});

test("a real d100 of 10 stabilises", async () => {
  const brann = await (await fight([{ ...BRANN, hp: -2 }])).phone("brann");
  await useRealDice(brann);
  await button(brann, /^Roll the 10%/).tap();
  await brann.getByLabel("Your d100").fill("10");
  await brann.keyboard.press("Enter");
  await shows(brann, "You are stable");
});

test("a point rescues a Heal check on a dying ally", async () => {
  const table = await fight([{ ...BRANN, hp: -4 }, SILA]);
  const [brann, sila] = [await table.phone("brann"), await table.phone("sila")];
  table.faces.push(12, 3, 1);
  await button(sila, "Heal, DC 15").tap();
  await shows(sila, /^3 short/);
  await button(sila, /^Spend a point/).tap();
  await shows(sila, "Success by an action point");
  await shows(sila, "Brann is stable");
  await shows(brann, "-4 hp, stable");
});

test("on a blind roll the point comes first, and the d20 is drawn only if the GM reveals it", async () => {
  const table = await evening([KAEL]);
  const kael = await table.phone("kael");
  await table.send({ type: "callRoll", group: "g", check: "disable-device", target: 15, blind: true });
  await shows(kael, "You will not see this d20");
  table.faces.push(4, 2, 17);
  await button(kael, /^Spend a point/).tap();
  await hasPoints(kael, "8 points of 9");
  await table.send({ type: "revealAll" });
  await shows(kael, "Rolled in secret.");
  expect(await kael.getByRole("main").innerHTML()).not.toMatch(/d20 \d|Total|Success/);
  await button(kael, "Done").tap();
  await table.send({ type: "reveal", roll: "g-kael" });
  await shows(card(kael, "Total 21"), "Success");
});

test("a player delays or readies on their turn, and acts later", async () => {
  const table = await fight();
  await table.send({ type: "setOrder", order: ["brann", "sila", "bones"], turn: "brann" });
  const [brann, sila] = [await table.phone("brann"), await table.phone("sila")];
  await button(brann, "Delay…").tap();
  await button(brann, "Delay my turn").tap();
  await button(sila, "Delay…").tap();
  await sila.getByLabel("What you are waiting for").fill("it casts");
  await button(sila, "Ready an action").tap();
  await shows(sila, "Your action is ready. it casts");
  await shows(brann, "Round 1 · Skeleton’s turn");
  await button(brann, "Act now").tap();
  await button(brann, "Act now").waitFor({ state: "detached" });
  await table.send({ type: "nextTurn" });
  await shows(brann, "Round 1 · Your turn");
});

test("once initiative is revealed, the weapons are one tap away", async () => {
  const table = await fight([BRANN]);
  const brann = await table.phone("brann");
  await table.send({ type: "callRoll", group: "g", check: "initiative" });
  await shows(brann, "The GM asks for");
  await button(brann, "Roll the d20").tap();
  await button(brann, "Keep").tap();
  await shows(brann, "Waiting for the GM");
  await table.send({ type: "revealAll" });
  await shows(brann, "Your turn");
  await button(brann, "Greatsword +13").tap();
  await shows(card(brann, "Greatsword"), "Total 14");
});

test("a free roll shows its dice and takes no point", async () => {
  const table = await evening([BRANN]);
  const brann = await table.phone("brann");
  await button(brann, "Potion or spell").tap();
  await brann.getByLabel("Dice to roll").fill("2d8+7");
  table.faces.push(3, 8);
  await button(brann, "Roll").tap();
  await shows(brann, "Total 18");
  expect(await table.points("brann")).toBe(9);
});

test("where the table rolls every die, a phone that used real ones is not offered them", async () => {
  const table = await evening([KAEL]);
  const kael = await table.phone("kael");
  await useRealDice(kael);
  await table.send({ type: "setSettings", settings: { tableDice: true } });
  table.faces.push(9);
  await button(kael, "Roll the d20").tap();
  await shows(kael, "Total 9");
  await button(kael, "Menu").tap();
  await button(kael, "Log").waitFor();
  expect(await button(kael, "Who rolls the dice").count()).toBe(0);
});

test("a wide screen also shows the party's rolls", async () => {
  const table = await fight();
  const brann = await device(LAPTOP);
  await brann.goto(await table.seatLink("brann"));
  await table.send({ type: "openRoll", roll: "r", character: "sila", check: "spot", modifier: 4, d20: 12 });
  await shows(brann.getByRole("complementary"), "Total 16");
  await audit(brann, "a laptop");
});

test("a table made on the screens judges attacks by itself", async () => {
  const gm = await newTable(await riggedServer());
  await openMenu(gm, "The rule");
  const { names, values } = WORDS.en.settings;
  await shows(dialog(gm), `${names.judge}: ${values.table}`);
});

test("a verdict outlasts the GM's moving on, until the player's next roll", async () => {
  const table = await fight();
  await table.send({ type: "setOrder", order: ["vampire", "brann"], turn: "vampire" });
  const brann = await table.phone("brann");
  await table.send({ type: "callRoll", group: "g", characters: ["brann"], check: "will", target: 18 });
  await button(brann, "Roll the d20").tap();
  await button(brann, "Keep").tap();
  await shows(brann, "Waiting for the GM");
  await table.send({ type: "revealAll" });
  await table.send({ type: "nextTurn" });
  await shows(brann, "Your turn");
  await shows(card(brann, "Will"), "Failure");
  await button(brann, "Greatsword +13").tap();
  await card(brann, "Will").waitFor({ state: "detached" });
});

test("a natural 1 is a fumble on a save, and not on a skill check", async () => {
  const table = await evening([KAEL]);
  const kael = await table.phone("kael");
  for (const [check, name, fumbles] of [
    ["spot", "Spot", 0],
    ["will", "Will", 1],
  ] as const) {
    await table.send({ type: "callRoll", group: check, check, target: 18 });
    await shows(kael, "The GM asks for");
    await button(kael, "Roll the d20").tap();
    await button(kael, "Keep").tap();
    await shows(kael, "Waiting for the GM");
    await table.send({ type: "revealAll" });
    await shows(card(kael, name), "Failure");
    expect(await card(kael, name).locator(".fumble").count()).toBe(fumbles);
  }
});

test("each potion heals its drinker in one tap, once", async () => {
  const table = await evening([BRANN]);
  await table.send({ type: "changeHp", character: "brann", by: -32 });
  const brann = await table.phone("brann");
  for (const hp of [26, 32]) {
    await button(brann, "Potion or spell").tap();
    await brann.getByLabel("Dice to roll").fill("1d8+1");
    table.faces.push(5);
    await button(brann, "Roll").tap();
    await button(brann, "Heal me 6 hp").tap();
    await shows(brann, `Level 8 · ${hp} hp`);
    await button(brann, "Heal me 6 hp").waitFor({ state: "detached" });
  }
});

test("away from the weapons a real d20 is one tap, and a slip points to the GM's undo", async () => {
  const brann = await (await evening([BRANN])).phone("brann");
  await useRealDice(brann);
  await button(brann, "Skills").tap();
  await button(brann, "12").tap();
  await shows(card(brann, "Total 12"), "The GM can undo it.");
  await button(brann, "Keep").waitFor();
});

test("with no foe listed, each swing keeps its damage, and a second swing takes another weapon's second bonus", async () => {
  const axe = { kind: "attack", label: "Axe", modifier: 11, further: [6], damage: "1d12+4" };
  const table = await evening([{ ...BRANN, rolls: [...BRANN.rolls, axe] }]);
  const brann = await table.phone("brann");
  table.faces.push(10, 12);
  await button(brann, "Greatsword +13").tap();
  await button(brann, "Keep").tap();
  await button(brann, /^2nd attack/).tap();
  await button(brann, "Weapon or modifier").tap();
  await button(dialog(brann), "Axe +6").tap();
  await shows(card(brann, "Axe"), "Total 18");
  await button(brann, "Keep").tap();
  table.faces.push(3, 4, 5);
  for (const [weapon, damage] of [
    ["Greatsword", "13 damage"],
    ["Axe", "9 damage"],
  ]) {
    await button(card(brann, weapon), "Roll damage").tap();
    await shows(card(brann, weapon), damage);
  }
});

test("a remembered modifier is a button on the simple screen, and brings no tabs", async () => {
  const table = await evening([{ ...KAEL, rolls: [{ kind: "save", check: "reflex", modifier: 4 }] }]);
  const kael = await table.phone("kael");
  await button(kael, "Reflex +4").waitFor();
  expect(await button(kael, "Saves").count()).toBe(0);
  table.faces.push(10);
  await button(kael, "Reflex +4").tap();
  await shows(kael, "Total 14");
});

test("without hit points, Stabilise asks before it takes a point", async () => {
  const kael = await (await evening([KAEL])).phone("kael");
  for (const name of ["Attacks, saves and powers", "Powers", /^Stabilise/]) await button(kael, name).tap();
  await button(kael, "Spend 1 point").waitFor();
  await hasPoints(kael, "9 points of 9");
  await button(kael, "Spend 1 point").tap();
  await hasPoints(kael, "8 points of 9");
});
