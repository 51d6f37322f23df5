import { expect, test } from "vitest";
import { button, closeDialogs, dialog, shows } from "./browser.ts";
import { addCharacter, ask, callSheet, evening, KAEL, MIRA, openMenu, openSetup, openTab } from "./evening.ts";

test("what a player is typing outlives the GM's calls", async () => {
  const table = await evening([KAEL]);
  const kael = await table.phone("kael");
  await button(kael, "Attacks, saves and powers").tap();
  await button(kael, "Add or edit rolls").tap();
  await kael.getByLabel("Type or paste your rolls").fill("Axe +9");
  await table.send({ type: "openRoll", roll: "first", character: "kael", check: "spot" });
  await shows(kael, "The GM asks for");
  await button(dialog(kael), "Add").tap();
  await button(kael, "Remove Axe +9").waitFor();
  await closeDialogs(kael);

  await button(kael, "Add a modifier").tap();
  await dialog(kael).getByLabel("Modifier").fill("7");
  await table.send({ type: "openRoll", roll: "second", character: "kael", check: "will", d20: 4 });
  await shows(kael, "Total 4");
  await button(dialog(kael), "Save").tap();
  await expect.poll(() => kael.locator("article").filter({ hasText: "Spot" }).textContent()).toContain("+7");
});

test("what the GM is typing outlives the players' taps and a change of language", async () => {
  const table = await evening([KAEL, MIRA]);
  await table.send({ type: "setInitiative", participant: "kael", initiative: 5 });
  const gm = await table.gm();
  await button(gm, "Initiative of Kael: 5").click();
  await dialog(gm).getByLabel("Initiative").fill("17");
  await table.send({ type: "boost", character: "mira" });
  await shows(gm, "Mira spends a point");
  expect(await dialog(gm).getByLabel("Initiative").inputValue()).toBe("17");
  await closeDialogs(gm);

  await button(gm, "Call off the fight").click();
  await button(gm, "Will").click();
  await gm.getByLabel("DC").fill("14");
  await openMenu(gm, "Français");
  await closeDialogs(gm);
  expect(await button(gm, "Volonté").getAttribute("aria-pressed")).toBe("true");
  expect(await gm.getByLabel("DD").inputValue()).toBe("14");
});

test("a blank name, a blank setting and a wrong value that is folded away are pointed out, and not sent", async () => {
  const table = await evening([KAEL]);
  const gm = await table.gm();
  const pointsAt = (field) => field.and(gm.locator(":invalid:focus")).waitFor();
  await openSetup(gm);
  await gm.getByLabel("Name", { exact: true }).fill("  ");
  await button(gm, "Add").click();
  await pointsAt(gm.getByLabel("Name", { exact: true }));

  await callSheet(gm, "Spot");
  await gm.getByText("More options").click();
  await gm.getByLabel("Concealment %").fill("200");
  await gm.getByText("More options").click();
  await ask(dialog(gm));
  await pointsAt(gm.getByLabel("Concealment %"));

  const rules = await openMenu(gm, "House rules");
  await rules.getByRole("spinbutton").first().fill("");
  await button(rules, "Save").click();
  await pointsAt(rules.getByRole("spinbutton").first());
  expect((await table.send({ type: "view" })).entries).toBe(1);
});

test("hit points keep the focus when they are set, and follow an undo", async () => {
  const table = await evening([KAEL]);
  const gm = await table.gm();
  await table.send({ type: "setOrder", order: ["kael"] });
  const field = (await openTab(gm, "Kael", "Play")).getByLabel("Hit points");
  await field.fill("12");
  await field.press("Enter");
  await button(gm, "Wounds of Kael: 12").waitFor();
  await field.and(gm.locator(":focus")).waitFor();
  expect(await field.inputValue()).toBe("12");
  await table.send({ type: "undo" });
  await expect.poll(() => field.inputValue()).toBe("");
});

test("a refusal stays on the screen until its reader taps again", async () => {
  const table = await evening([KAEL]);
  const kael = await table.phone("kael");
  await kael.clock.install();
  await button(kael, "Attacks, saves and powers").tap();
  await button(kael, "Add or edit rolls").tap();
  await kael.getByLabel("Type or paste your rolls").fill("nonsense");
  await button(dialog(kael), "Add").tap();
  const notice = dialog(kael).getByText("Write a name and a modifier");
  await notice.waitFor();
  await kael.clock.fastForward(60_000);
  expect(await notice.count()).toBe(1);
  await kael.getByLabel("Type or paste your rolls").tap();
  await notice.waitFor({ state: "detached" });
});

test("text that cannot be read is explained at its field, in the reader's words, until it is corrected", async () => {
  const table = await evening([KAEL]);
  const [gm, kael] = [await table.gm(), await table.phone("kael")];
  const complaint = (field) => field.evaluate((input) => input.validationMessage);
  const levels = (await openMenu(gm, "House rules")).getByLabel("Levels that add a die");
  await levels.fill("eight, 15");
  expect(await complaint(levels)).toBe("Write a few levels, such as 8, 15.");
  await levels.fill("4, 8");
  await button(dialog(gm), "Save").click();
  await shows(kael, "3d6");

  await button(kael, "Attacks, saves and powers").tap();
  await button(kael, "Custom roll").tap();
  await kael.getByLabel("Damage").fill("9999d6");
  expect(await complaint(kael.getByLabel("Damage"))).toBe("Write damage such as 2d6+3, with at most 100 dice.");
  await kael.getByLabel("Damage").fill("");
  await button(kael, "Prepare the roll").tap();
  await button(kael, "Cancel this roll").waitFor();
  await button(kael, "Roll the d20").tap();
  await button(kael, /^A point makes it/).tap();
  await kael.getByLabel("Your guess at the target").fill("high");
  await shows(kael, "A guess is a number");
});

test("a second hero of the same name is refused, and what was typed stays", async () => {
  const table = await evening([]);
  const gm = await table.gm();
  await addCharacter(gm, "Kael", 8);
  const name = gm.getByLabel("Name", { exact: true });
  await name.fill("kael");
  await button(gm, "Add").click();
  await shows(gm, "Kael is already at the table.");
  expect(await name.inputValue()).toBe("kael");
  await name.fill("Kaël");
  await button(gm, "Add").click();
  expect(await name.inputValue()).toBe("Kaël");
  await addCharacter(gm, "Kael the Younger", 3);
  const { characters } = await table.send({ type: "view" });
  expect(characters.map((one) => one.name)).toEqual(["Kael", "Kael the Younger"]);
});
