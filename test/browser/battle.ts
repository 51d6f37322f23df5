import { dialog } from "./browser.ts";
import { evening, LONGSWORD } from "./evening.ts";

const saves = (reflex) => [{ kind: "save", check: "reflex", modifier: reflex }];

export const HEROES = [
  { character: "sila", name: "Sila", level: 7, hp: 38, rolls: saves(9) },
  { character: "brann", name: "Brann", level: 8, hp: 68, rolls: [...saves(3), { ...LONGSWORD, further: [2] }] },
  { character: "maelle", name: "Maëlle", level: 7, hp: 41, rolls: saves(4) },
  { character: "orin", name: "Orin", level: 6, hp: 24, rolls: saves(2) },
];

const VAMPIRE = { foe: "vampire", name: "Vampire", hp: 45, ac: 22, touchAc: 14, flatFootedAc: 18 };
const SKELETONS = { foe: "skeleton", name: "Skeleton", count: 6, hp: 6, ac: 15, touchAc: 11, flatFootedAc: 14 };

/** Round 1 of four heroes against a vampire and six skeletons. The order is Sila, Brann, they, Maëlle and Orin. */
export async function battle(options = {}) {
  const table = await evening(HEROES, options);
  for (const [participant, initiative] of Object.entries({ sila: 23, brann: 20, maelle: 11, orin: 1 })) {
    await table.send({ type: "setInitiative", participant, initiative });
  }
  await table.send({ type: "addFoes", ...VAMPIRE, initiative: 19 });
  await table.send({ type: "addFoes", ...SKELETONS, initiative: 12 });
  await table.send({ type: "nextRound" });
  return table;
}

/** Counts the clicks that the page receives, and the fields that are typed in, from now on. */
export async function effortOn(page) {
  await page.evaluate(() => {
    const counting = window.effort !== undefined;
    window.effort = { taps: 0, fields: new Set() };
    if (counting) return;
    addEventListener("click", () => window.effort.taps++, true);
    addEventListener("input", ({ target }) => target.matches("input") && window.effort.fields.add(target), true);
    // Opening a list and picking from it are two taps.
    addEventListener("change", ({ target }) => (window.effort.taps += target.matches("select") ? 2 : 0), true);
  });
  return () => page.evaluate(() => ({ taps: window.effort.taps, fields: window.effort.fields.size }));
}

export async function paste(page, text) {
  const field = dialog(page).locator("textarea:focus");
  await field.dispatchEvent("paste");
  await page.keyboard.insertText(text);
}
