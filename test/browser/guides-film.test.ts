import { expect, test } from "vitest";
import { screenWords as en } from "../../src/i18n/en/screens.ts";
import { screenWords as fr } from "../../src/i18n/fr/screens.ts";
import { shows } from "./browser.ts";
import { camera } from "./camera.ts";
import { evening } from "./evening.ts";
import { DRAWING, TIME } from "./pictures.ts";

// The spend that the README opens on. With PICTURES=1, it is also filmed.

const SMALL_LAPTOP = { viewport: { width: 900, height: 720 } };
const TALL_PHONE = { width: 360, height: 720 };

function hero(character, name, level, modifier) {
  return { character, name, level, rolls: [{ kind: "save", check: "reflex", modifier }] };
}

/** The guides' trap, at the moment when only Maëlle has yet to roll. */
async function trap(words) {
  const party = [hero("maelle", "Maëlle", 7, 4), hero("brann", "Brann", 8, 3), hero("sila", "Sila", 7, 9)];
  const table = await evening(party, { name: words.home.sample.table });
  table.faces.push(6, 12, 10, 5);
  await table.send({ type: "callRoll", group: "trap", check: "reflex", target: 17, public: true });
  for (const roll of ["trap-brann", "trap-sila"]) {
    for (const type of ["roll", "keep"]) await table.send({ type, roll });
  }
  return table;
}

test.each([
  ["en", en],
  ["fr", fr],
])("the README's spend plays on the screens in %s", TIME, async (language, words) => {
  const table = await trap(words);
  const looks = { locale: language, colorScheme: "dark", reducedMotion: "no-preference" };
  const [gm, phone] = [
    await table.gm(SMALL_LAPTOP, looks),
    await table.phone("maelle", { ...looks, viewport: TALL_PHONE }),
  ];
  const film = DRAWING ? await camera([gm, phone]) : undefined;
  const tap = async (page, name) => {
    const button = page.getByRole("button", { name }).first();
    await film?.point(button);
    await button.click();
    await page.mouse.move(0, 0);
  };

  await shows(phone, words.player.gmAsks);
  await film?.hold(1200);
  await tap(phone, words.player.rollD20);
  await Promise.all([shows(phone, words.advice.short(3)), shows(gm, "10 + 4")]);
  await film?.run(600);
  await film?.hold(2400);

  await tap(phone, words.player.spend);
  await Promise.all([shows(phone, words.player.waiting), shows(gm, words.gm.signals.clear)]);
  await film?.run(1440);
  await film?.hold(1200);

  await tap(gm, words.gm.revealAll);
  await Promise.all([shows(phone, words.common.byAPoint), shows(gm, words.gm.tellTheStory)]);
  await film?.run(1440);
  await film?.hold(2600);

  expect(await table.points("maelle")).toBe(7);
  film?.save(`spend-${language}`);
});
