import { expect, test } from "vitest";
import { audit } from "./audit.ts";
import { button, PHONE, shows } from "./browser.ts";
import { BRANN, call, evening, fight, KAEL, MIRA, SILA, useRealDice } from "./evening.ts";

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
])("on a phone %s, a result is in sight, and then the grid of a real d20", async (_held, viewport) => {
  const table = await evening([KAEL]);
  const kael = await table.phone("kael", { viewport });
  await useRealDice(kael);
  await table.send({ type: "nextRound" });
  await table.send({ type: "openRoll", roll: "r", character: "kael", check: "will", d20: 9, target: 10, public: true });
  await table.send({ type: "boost", roll: "r" });
  await table.send({ type: "revealAll" });
  await shows(kael, "Saved");
  expect(await inSight(kael.getByText("by an action point"))).toBe(true);
  await audit(kael, "a result");
  await button(kael, "Done").tap();
  expect(await inSight(button(kael, "20"))).toBe(true);
});

test.each([
  ["table", false],
  ["real", true],
])(
  "with eight rolls, four bonuses and seven foes, in French with %s dice, nothing needs scrolling",
  async (_dice, real) => {
    const checks = ["fortitude", "reflex", "will"].map((check) => ({ kind: "save", check, modifier: 5 }));
    const skills = ["spot", "climb"].map((check) => ({ kind: "skill", check, modifier: 5 }));
    const [sword] = BRANN.rolls;
    const weapons = [
      { ...sword, label: "Épée à deux mains de feu", damage: "2d6+6+1d6" },
      { ...sword, label: "Arc long composite", multiplier: 3 },
      { kind: "attack", label: "Lutte", modifier: 12 },
    ];
    const table = await fight([{ ...BRANN, rolls: [...weapons, ...checks, ...skills] }, SILA]);
    await table.send({ type: "setOrder", order: ["brann", "vampire", "sila", "bones"], turn: "brann" });
    for (const bonus of ["bless", "power-attack", "flanking", "inspire-courage"]) {
      await table.send({ type: "setBonus", character: "brann", bonus });
    }
    const brann = await table.phone("brann", { locale: "fr-FR" });
    if (real) await useRealDice(brann, "fr");
    const seen = async (...locators) => {
      for (const locator of locators)
        await expect.poll(() => inSight(locator), { timeout: 5000, message: `${locator}` }).toBe(true);
    };
    const tap = async (locator) => {
      await seen(locator);
      await locator.tap();
    };
    const die = async (face, grid) => {
      if (real) await tap(button(brann.locator(grid), String(face)));
    };
    const roll = async (name, d20) => {
      if (!real) table.faces.push(d20);
      await tap(button(brann, name));
      await die(d20, ".of-20");
      await button(brann, "Garder").waitFor();
    };
    await seen(
      button(brann, /^Vampire/),
      button(brann, /^Inspiration/),
      button(brann, /^Lutte/),
      button(brann, /^Dépenser/),
    );

    // Bless and inspire courage are both morale, so the four bonuses add 1 to hit and 5 to damage.
    await roll("Épée à deux mains de feu +14", 10);
    await seen(brann.getByText("Total 24"), brann.locator(".advice"));
    table.faces.push(4, 5, 3);
    await tap(button(brann, "Garder"));
    const first = brann.getByText(/23 points de dégâts/);
    await seen(first, button(brann, /^Vampire/));
    await roll(/^2e attaque \+9/, 19);
    await seen(first, brann.getByText("Total 28"));
    if (!real) table.faces.push(7);
    await tap(button(brann, "Garder"));
    await die(7, ".of-20");
    await seen(first, brann.getByText("Total 16"), button(brann, "Garder"));
    await audit(brann, "a confirmation");
    table.faces.push(...(real ? [] : [5, 2]), 6, 3, 5, 2, 4);
    await (real ? die(5, ".of-6") : tap(button(brann, /^Dépenser/)));
    const second = brann.getByText(/42 points de dégâts/);
    await seen(first, second, brann.getByText("Coup critique"), brann.locator(".damage-dice"));
    await audit(brann, "a critical");
    await tap(button(brann, "Terminé"));
    await seen(second, button(brann, "Épée à deux mains de feu +14"));
  },
);

test.each([
  ["en-GB", "Next turn"],
  ["fr-FR", "Tour suivant"],
])("on the GM's phone in %s, the turn's buttons share a line and stay in sight", async (locale, next) => {
  const table = await evening([KAEL, MIRA]);
  await table.send({ type: "setOrder", order: ["kael", "mira"] });
  await table.send({ type: "nextRound" });
  const gm = await table.gm(PHONE, { locale });
  for (const top of [0, 400, 4000]) {
    await gm.evaluate((to) => scrollTo(0, to), top);
    for (const part of [button(gm, next), gm.getByRole("heading", { name: "Round 1" })]) {
      expect(await inSight(part)).toBe(true);
    }
  }
  const tops = await gm.locator(".turn-bar button").evaluateAll((all) => all.map((one) => one.offsetTop));
  expect(tops).toEqual(Array(3).fill(tops[0]));
  await gm.evaluate(() => scrollTo(0, 0));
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
  await call(gm, "Reflex");
  await button(gm, /^More for Ed/).evaluate((last) => last.scrollIntoView({ block: "center" }));
  expect(await inSight(gm.getByText("Do not announce yet"))).toBe(true);
});

const LONG_NAMES = [
  "Éléonore-Aurélie d’Cannith",
  "Rempart",
  "Gwenaëlle ir’Wynarn",
  "Théodoric Barbe-de-Fer",
  "Sila",
  "Orin",
];

/** How many different heights these elements are at. */
function rowsOf(locator) {
  return locator.evaluateAll((all) => new Set(all.map((one) => Math.round(one.getBoundingClientRect().top))).size);
}

function cutOff(locator) {
  return locator.evaluateAll((all) =>
    all
      .filter((one) => one.scrollWidth > one.clientWidth || one.scrollHeight > one.clientHeight + 4)
      .map((one) => one.textContent),
  );
}

test.each([5, 6])(
  "%i long French names are whole, and keep the cards level and the call in one row on a laptop",
  async (heroes) => {
    const table = await evening(
      LONG_NAMES.slice(0, heroes).map((name, at) => ({ character: `c${at}`, name, level: 3 * at + 1 })),
    );
    const gm = await table.gm({ viewport: { width: 1366, height: 768 } }, { locale: "fr-FR" });
    await gm.getByLabel("DD", { exact: true }).fill("15");
    await button(gm, LONG_NAMES[0]).click();
    await button(gm, "Demander à Éléonore").waitFor();
    await gm.evaluate(() => document.fonts.ready);
    expect(await rowsOf(gm.locator(".hero .d20"))).toBe(1);
    expect(await rowsOf(gm.locator(".call-row button"))).toBe(1);
    expect(await cutOff(gm.locator(".hero h2, .whom .clipped"))).toEqual([]);
    const phone = await table.phone("c0", { locale: "fr-FR" });
    await phone.evaluate(() => document.fonts.ready);
    expect(await cutOff(phone.locator("h1"))).toEqual([]);
  },
);

test("on the GM's phone, a foe's attack brings its result into sight", async () => {
  const table = await evening([BRANN, KAEL, MIRA, SILA].map((hero) => ({ ...hero, hp: 40, ac: 18 })));
  const rolls = ["Bite", "Claw", "Tail", "Wing"].map((label) => ({
    kind: "attack",
    label,
    modifier: 2,
    damage: "1d6",
  }));
  await table.send({ type: "setSettings", settings: { judge: "table" } });
  await table.send({ type: "addFoes", foe: "wyvern", name: "Wyvern", count: 2, hp: 59, initiative: 20, rolls });
  await table.send({ type: "nextRound" });
  const gm = await table.gm();
  await gm.setViewportSize(PHONE.viewport);
  await button(gm.locator(".turn-panel"), /^Kael/).click();
  table.faces.push(2);
  await button(gm.locator(".turn-panel"), /^Bite/).click();
  await expect.poll(() => inSight(button(gm, "Make it a hit"))).toBe(true);
});

test("the wheel does not scroll the page behind a sheet", async () => {
  const table = await evening(LONG_NAMES.map((name, at) => ({ character: `c${at}`, name, level: 5 })));
  const gm = await table.gm({ viewport: { width: 420, height: 600 } });
  const scrolled = async (by) => {
    await gm.mouse.move(200, 20);
    await gm.mouse.wheel(0, by);
    await gm.waitForTimeout(300);
    return gm.evaluate(() => scrollY);
  };
  await button(gm, "Menu").click();
  expect(await scrolled(60)).toBe(0);
  await gm.keyboard.press("Escape");
  expect(await scrolled(60)).toBe(60);
});
