import { expect, test } from "vitest";
import { button, closeDialogs, dialog, hasPoints, shows } from "./browser.ts";
import { addCharacter, invitationOn, join, newTable, openMenu, openTab, riggedServer } from "./evening.ts";

test("a GM and two phones play a fight, in two languages, through a server restart", async () => {
  const server = await riggedServer();
  const gm = await newTable(server);
  await addCharacter(gm, "Kael", 8);
  await addCharacter(gm, "Mira", 5);
  const invitation = await invitationOn(gm);
  const kael = await join(invitation, "Kael");
  const mira = await join(invitation, "Mira", { locale: "fr-FR" });
  await button(gm, "Start a fight").click();

  await button(gm, "Reflex").click();
  await gm.getByLabel("DC").fill("17");
  await button(gm, "Everyone").click();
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

  await shows(kael, "Points were already used this round.");
  await button(kael, /^Spend a point/).click({ force: true });
  await button(gm, "Next round").click();
  await shows(kael, "Round 2");
  await hasPoints(kael, "8 points of 9");

  await button(gm, "Attack").click();
  await gm.getByLabel("AC", { exact: true }).fill("15");
  await gm.getByText("More options").click();
  await gm.getByLabel("Concealment %").fill("20");
  await gm.getByLabel("Damage").fill("1d8 + 3");
  await button(gm, "Kael").click();
  await shows(kael, "The GM asks for");
  server.faces.push(16, 20);
  await button(kael, "Roll the d20").click();
  await button(kael, "Keep").click();
  await button(gm, "Reveal all").click();
  await shows(kael, "Lost to concealment");
  expect(await kael.getByText("damage").count()).toBe(0);

  const sheet = await openTab(gm, "Mira", "Play");
  await sheet.getByLabel("Hit points").fill("-4");
  await button(sheet, "Set").click();
  await shows(mira, "-4 pv, mourant");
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
  await expect
    .poll(() => recap.getByRole("row", { name: /Kael/ }).getByRole("cell").allTextContents())
    .toEqual(["1", "1", "8"]);
  const log = await openMenu(kael, "Log");
  await shows(log, "Kael, Reflex, total 17: Success.");
  expect(await log.textContent()).not.toMatch(/DC 17|AC 15|20%/);
});

test("a player takes their own attack from threat to critical damage without the GM's screen", async () => {
  const server = await riggedServer();
  const gm = await newTable(server);
  await addCharacter(gm, "Kael", 1);
  const kael = await join(await invitationOn(gm), "Kael");
  await button(kael, "Usual rolls").click();
  await kael.getByLabel("A usual roll").fill("Longsword +7, 1d8+3, 19-20");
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
  await shows(kael, "Critical · 14 damage");
});
