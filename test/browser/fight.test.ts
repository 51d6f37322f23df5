import { expect, test } from "vitest";
import { button, closeDialogs, dialog, hasPoints, shows } from "./browser.ts";
import {
  addCharacter,
  ask,
  call,
  callSheet,
  card,
  evening,
  invitationOn,
  join,
  KAEL,
  LONGSWORD,
  MIRA,
  newTable,
  openMenu,
  riggedServer,
  runFight,
} from "./evening.ts";

test("a GM and two phones play a fight, in two languages, through a server restart", async () => {
  const server = await riggedServer();
  const gm = await newTable(server);
  await addCharacter(gm, "Kael", 8);
  await addCharacter(gm, "Mira", 5);
  const invitation = await invitationOn(gm);
  const kael = await join(invitation, "Kael");
  const mira = await join(invitation, "Mira", { locale: "fr-FR" });
  await button(gm, "Next round").click();

  await call(gm, "Reflex", { dc: 17 });
  await shows(kael, "The GM asks for");
  server.faces.push(13);
  await button(kael, "Roll the d20").click();
  await button(kael, "Keep").waitFor();
  server.faces.push(6);
  await button(mira, "Lancer le d20").click();
  await button(mira, "Garder").click();
  await shows(gm, /^Waiting for Kael$/);
  expect(await button(gm, "Reveal all").isDisabled()).toBe(true);

  const start = await server.stop();
  await shows(kael, "No connection");
  await start();
  await kael.getByRole("img", { name: "Connected" }).waitFor();
  await kael.reload();
  await kael.getByRole("img", { name: "d20 13" }).waitFor();
  server.faces.push(2, 4);
  await button(kael, /^Spend a point/).click();
  await kael.getByRole("img", { name: "Action dice 2, 4: 4 is kept" }).waitFor();
  await hasPoints(kael, "8 points of 9");
  expect(await kael.locator(".result").count()).toBe(0);
  await gm.getByRole("img", { name: "Connected", exact: true }).waitFor();
  await shows(gm, "Everyone has decided");
  await button(gm, "Reveal all").click();
  await shows(kael, "Success");
  await shows(mira, "Échec");

  await button(kael, "Done").click();
  await shows(kael, "Points were already used this round.");
  await button(kael, /^Spend a point/).click({ force: true });
  await button(gm, "Next round").click();
  await shows(kael, "Round 2");
  await hasPoints(kael, "8 points of 9");

  const attack = await callSheet(gm, "Attack");
  await attack.getByLabel("AC", { exact: true }).fill("15");
  await attack.getByText("More options").click();
  await attack.getByLabel("Concealment %").fill("20");
  await attack.getByLabel("Damage").fill("1d8 + 3");
  await ask(attack, "Kael");
  await shows(kael, "The GM asks for");
  server.faces.push(16, 20);
  await button(kael, "Roll the d20").click();
  await button(kael, "Keep").click();
  await button(gm, "Reveal all").click();
  await shows(kael, "Lost to concealment");
  expect(await kael.getByText("damage").count()).toBe(0);

  await runFight(gm);
  await button(gm, "Wounds of Mira").click();
  await dialog(gm).getByLabel("Hit points").fill("-4");
  await button(dialog(gm), "Set").click();
  await shows(mira, "-4 pv, à l’agonie");
  await button(mira, /^Se stabiliser/).click();
  await shows(mira, "-4 pv, stable");
  await hasPoints(mira, "6 points sur 7");

  await closeDialogs(gm);
  await button(gm, "End the fight").click();
  await button(gm, "Level the party").click();
  await shows(dialog(gm), "loses 6 unspent, then has 8");
  await button(gm, "Everyone gains a level").click();
  await hasPoints(mira, "8 points sur 8");
  await hasPoints(kael, "9 points of 9");

  const recap = await openMenu(gm, "Recap and export");
  await shows(recap, "Dared to spend 1 point. Once, that turned failure into success. Let 8 points fade unspent.");
  const log = await openMenu(kael, "Log");
  await shows(log, "Kael, Reflex, total 17: Success.");
  expect(await log.textContent()).not.toMatch(/DC 17|AC 15|20%/);
});

test("a fight in the order that the guide teaches is right on every screen", async () => {
  const table = await evening([MIRA, { ...KAEL, rolls: [{ ...LONGSWORD, damage: "1d8+3+1d6" }] }]);
  const [gm, kael, mira, tv] = [
    await table.gm(),
    await table.phone("kael"),
    await table.phone("mira"),
    await table.tv(),
  ];
  const turnIs = (line) =>
    Promise.all([
      shows(gm.locator(".round"), line),
      shows(tv.locator(".tv-order [aria-current=true]"), /· (.*)’s/.exec(line)[1]),
    ]);
  await runFight(gm);
  await button(gm, "Add foes").click();
  await dialog(gm).getByLabel(/^Name/).fill("Ogre");
  for (const [field, value] of Object.entries({ AC: "16", Initiative: "12", "Concealment %": "20" })) {
    await dialog(gm).getByLabel(field, { exact: true }).fill(value);
  }
  await button(dialog(gm), "Add").click();

  await button(gm, "Ask for initiative").click();
  for (const [phone, d20] of [
    [mira, 9],
    [kael, 18],
  ]) {
    await shows(phone, "The GM asks for");
    table.faces.push(d20);
    await button(phone, "Roll the d20").tap();
    await button(phone, "Keep").tap();
  }
  await button(gm, "Reveal all").click();
  await button(gm, "Start the fight").click();
  await turnIs("Round 1 · Kael’s turn");
  await shows(kael, "Your turn");

  // Two attacks in a row: 19 + 7 threatens, and 7 + 7 needs the point's 4 to reach AC 16.
  table.faces.push(19, 7, 4, 2);
  await button(kael, "Longsword +7").tap();
  await button(kael, "My sheet").tap();
  await button(kael, "Longsword +7").tap();
  await shows(kael, "Total 14");
  await button(kael, /^Spend a point/).tap();
  await shows(gm, "Everyone has decided");
  await expect.poll(() => kael.getByText("Waiting for the GM").count()).toBe(2);
  expect(await button(kael, /damage|Confirm|this roll/).count()).toBe(0);

  // Against 20% concealment, 21 on the d100 hits and 20 does not.
  table.faces.push(21);
  await button(card(gm, "Total 26"), /^Reveal/).click();
  await shows(kael, "Confirmation (Longsword)");
  table.faces.push(20);
  await button(card(gm, "Total 18"), /^Reveal/).click();
  for (const page of [gm, kael]) await shows(card(page, "Total 18"), "Lost to concealment");

  // 9 + 7 confirms. With 6 on every die, the sword's 6 + 3 counts twice and the fire's 6 once.
  table.faces.push(9, 6, 6, 6);
  await button(kael, "Roll the d20").tap();
  await button(card(gm, "Confirmation"), /^Reveal/).click();
  for (const page of [gm, kael, tv]) await shows(card(page, "Total 26"), /Critical.*24 damage/);
  await shows(card(kael, "Total 18"), "Lost to concealment");
  await hasPoints(tv, "8 points of 9");

  await button(gm, "Next turn").click();
  await turnIs("Round 1 · Ogre’s turn");
  await button(gm, "Initiative of Ogre: 12").click();
  await dialog(gm).getByLabel("Initiative").fill("5");
  await gm.keyboard.press("Enter");
  await turnIs("Round 1 · Mira’s turn");
  await closeDialogs(gm);
  for (const line of ["Round 1 · Ogre’s turn", "Round 2 · Kael’s turn", "Round 2 · Mira’s turn"]) {
    await button(gm, "Next turn").click();
    await turnIs(line);
  }
  await button(gm, /^Initiative of Mira/).click();
  await button(gm, "Take out of the order").click();
  await turnIs("Round 2 · Ogre’s turn");
  for (const page of [gm, tv]) expect(await card(page, "Longsword").count()).toBe(0);
  // Kael has done nothing since, so the two verdicts wait for him as lines.
  expect(await kael.locator(".roll.line").filter({ hasText: "Longsword" }).count()).toBe(2);
});

test("a player takes their own attack from threat to critical damage without the GM's screen", async () => {
  const server = await riggedServer();
  const gm = await newTable(server);
  await addCharacter(gm, "Kael", 1);
  const kael = await join(await invitationOn(gm), "Kael");
  await button(kael, "Attacks, saves and powers").click();
  await button(kael, "Add or edit rolls").click();
  await kael.getByLabel("Type or paste your rolls").fill("Longsword +7, 1d8+3, 19-20");
  await button(kael, "Add").click();
  await button(kael, "Remove Longsword +7").waitFor();
  await closeDialogs(kael);

  server.faces.push(19, 8, 5, 2, 6);
  await button(kael, "Longsword +7").click();
  await button(kael, "Keep").click();
  await button(kael, "Confirm the critical").click();
  await shows(kael, "Confirmation (Longsword)");
  await button(kael, "Roll the d20").click();
  await button(kael, "Keep").waitFor();
  expect(await button(kael, /damage/).count()).toBe(0);
  await button(kael, /^Spend a point/).click();
  await button(kael, "Roll critical damage").click();
  await shows(kael, /Critical.*14 damage/);
});
