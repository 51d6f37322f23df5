import { expect, test } from "vitest";
import { battle, HEROES, paste } from "./battle.ts";
import { button, dialog, shows } from "./browser.ts";
import { call, card, evening } from "./evening.ts";

/** The page's clock jumps at every reading, so that a frame has time for only one item of a list. */
function slowDown(page) {
  return page.evaluate(() => {
    const now = performance.now.bind(performance);
    let lost = 0;
    performance.now = () => {
      lost += 20;
      return now() + lost;
    };
  });
}

test("a slow screen answers a call with its first card, and draws the others in order", async () => {
  const table = await evening(HEROES);
  const gm = await table.gm();
  await slowDown(gm);
  await gm.evaluate(() => {
    globalThis.drawn = new Set();
    const asked = () => [...document.querySelectorAll(".hero:has(.roll-row) h2")].map((name) => name.textContent);
    new MutationObserver(() => drawn.add(asked().join())).observe(document.body, { childList: true, subtree: true });
  });
  await call(gm, "Reflex");
  await expect
    .poll(() => gm.evaluate(() => [...drawn].filter(Boolean)))
    .toEqual(["Sila", "Sila,Brann", "Sila,Brann,Maëlle", "Sila,Brann,Maëlle,Orin"]);
});

test("a slow screen ends on the latest state when commands come faster than it draws", async () => {
  const table = await battle();
  const gm = await table.gm();
  await slowDown(gm);
  const characters = HEROES.map(({ character }) => character);
  const { rolls } = await table.send({ type: "callRoll", group: "g", characters, check: "reflex", target: 14 });
  for (const { id } of rolls) {
    await table.send({ type: "roll", roll: id, d20: 10 });
    await table.send({ type: "keep", roll: id });
  }
  await table.send({ type: "revealAll" });
  const verdicts = { Sila: "Success", Brann: "Failure", Maëlle: "Success", Orin: "Failure" };
  for (const [name, verdict] of Object.entries(verdicts)) await shows(card(gm, name).locator(".result"), verdict);
});

test("foes that are added before a slow screen has drawn their fields keep all their figures", async () => {
  const table = await battle();
  const gm = await table.gm();
  await button(gm, "Add foes").click();
  await dialog(gm).locator("textarea:focus").waitFor();
  await slowDown(gm);
  await gm.evaluate(() => addEventListener("input", ({ target }) => setTimeout(() => target.form.requestSubmit())));
  await paste(gm, ["Ogre", "Troll", "Zombie"].map((name) => `${name} AC 16 hp 29 DR 5/slashing`).join("\n"));
  await gm.getByRole("dialog").waitFor({ state: "detached" });
  expect((await table.send({ type: "view" })).foes.slice(-3)).toMatchObject(
    ["Ogre", "Troll", "Zombie"].map((name) => ({ name, ac: 16, hp: 29, damageReduction: "5/slashing" })),
  );
});
