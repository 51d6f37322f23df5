import { expect, test } from "vitest";
import { audit } from "./audit.ts";
import { button, PHONE, shows } from "./browser.ts";
import { evening, KAEL, MIRA, useRealDice } from "./evening.ts";

/** Whether the middle of the element can be seen without scrolling, with nothing over it. */
function inSight(locator) {
  return locator.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });
}

test.each([
  ["upright", PHONE.viewport],
  ["on its side", { width: 640, height: 360 }],
])("on a phone %s, the grid of a real d20 leaves the result in sight", async (_held, viewport) => {
  const table = await evening([KAEL]);
  const kael = await table.phone("kael", { viewport });
  await useRealDice(kael);
  await table.send({ type: "nextRound" });
  await table.send({ type: "openRoll", roll: "r", character: "kael", check: "will", d20: 9, target: 10 });
  await table.send({ type: "boost", roll: "r" });
  await table.send({ type: "revealAll" });
  await shows(kael, "Success");
  expect(await inSight(kael.getByText("Success"))).toBe(true);
  expect(await inSight(button(kael, "20"))).toBe(true);
  await audit(kael, "a result above the grid");
});

test.each([
  ["en-GB", "Call a roll"],
  ["fr-FR", "Demander un jet"],
])("on the GM's phone in %s, the round's buttons share a line and %s is in sight", async (locale, heading) => {
  const table = await evening([KAEL, MIRA]);
  await table.send({ type: "setOrder", order: ["kael", "mira"] });
  await table.send({ type: "nextRound" });
  const gm = await table.gm(PHONE, { locale });
  expect(await inSight(gm.getByRole("heading", { name: heading }))).toBe(true);
  const tops = await gm.locator(".round-bar button").evaluateAll((all) => all.map((one) => one.offsetTop));
  expect(tops).toEqual(Array(4).fill(tops[0]));
  await audit(gm, "a fight on the GM's phone");
});

test("long names, a companion and a large pool leave the total in sight", async () => {
  const name = "Bartholomew Fitzwilliam d’Cannith-Vadalis the Third";
  const table = await evening([
    { ...KAEL, name, level: 20, hp: -2 },
    { ...MIRA, master: "kael" },
  ]);
  await table.send({ type: "setOrder", order: ["kael", "mira"] });
  await table.send({ type: "nextRound" });
  const kael = await table.phone("kael");
  await table.send({ type: "openRoll", roll: "r", character: "kael", check: "will", d20: 9 });
  await button(kael, "Keep").waitFor();
  expect(await inSight(kael.locator(".total"))).toBe(true);
  await audit(kael, "long names");
});

test("on the GM's phone, the signal stays in sight above a fireball's rolls", async () => {
  const table = await evening(
    ["Ana", "Bo", "Cy", "Di", "Ed"].map((name) => ({ character: name.toLowerCase(), name, level: 5 })),
  );
  const gm = await table.gm(PHONE);
  await button(gm, "Everyone").tap();
  await button(gm, /^More for Ed/).evaluate((last) => last.scrollIntoView({ block: "center" }));
  expect(await inSight(gm.getByText("Do not announce yet"))).toBe(true);
});
