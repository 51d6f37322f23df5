import { expect, test } from "vitest";
import { audit } from "./audit.ts";
import { button, closeDialogs, dialog, hasPoints, shows } from "./browser.ts";
import { BRANN, card, evening, fight, KAEL, openMenu } from "./evening.ts";

const MOVING = { reducedMotion: "no-preference" };
const SAVE = { type: "openRoll", roll: "r", character: "kael", check: "will", target: 15, public: true, d20: 12 };

/** Notes each animation that starts on the page, what it animates, and each sound. */
function watch() {
  const seen = { names: [], properties: [], tones: 0 };
  addEventListener("animationstart", ({ animationName, target }) => {
    seen.names.push(animationName);
    for (const { effect } of target.getAnimations({ subtree: true }))
      seen.properties.push(...effect.getKeyframes().flatMap(Object.keys));
  });
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (at) {
    seen.tones++;
    start.call(this, at);
  };
  window.seen = seen;
}

async function watched(table, options = MOVING) {
  const phone = await table.phone("kael", options);
  await phone.addInitScript(watch);
  await phone.evaluate(watch);
  return phone;
}

const seenOn = (page) => page.evaluate(() => window.seen);
const atRest = (page) => page.locator(".spending, .throwing, .telling").first().waitFor({ state: "detached" });

test("a spend plays once, in order, by transform and opacity, and neither an undo nor a reload plays it again", async () => {
  const table = await evening([KAEL]);
  await table.send(SAVE);
  const kael = await watched(table);
  table.faces.push(5, 2);
  await button(kael, /^Spend a point/).tap();
  await shows(kael, "Total 17");
  await table.send({ type: "revealAll" });
  await shows(kael, "Saved by an action point");
  await atRest(kael);
  const { names, properties, tones } = await seenOn(kael);
  const steps = ["break", "land", "climb", "strike"];
  expect([...new Set(names)].filter((name) => steps.includes(name))).toEqual(steps);
  const timing = ["offset", "computedOffset", "easing", "composite"];
  expect([...new Set(properties)].filter((name) => !timing.includes(name)).sort()).toEqual(["opacity", "transform"]);
  expect(tones).toBeGreaterThan(0);

  await table.send({ type: "undo" });
  await shows(kael, "Waiting for the GM");
  expect(await kael.locator(".spending").count()).toBe(0);
  await kael.reload();
  await shows(kael, "Total 17");
  expect([await kael.locator(".spending").count(), (await seenOn(kael)).tones]).toEqual([0, 0]);
});

test("with reduced motion and the sound off, a spend is its last frame, in silence", async () => {
  const table = await evening([KAEL]);
  await table.send(SAVE);
  const kael = await watched(table, {});
  await openMenu(kael, "Off");
  await closeDialogs(kael);
  table.faces.push(5, 2);
  await button(kael, /^Spend a point/).tap();
  await shows(kael, "Total 17");
  await atRest(kael);
  expect(await seenOn(kael)).toMatchObject({ names: [], tones: 0 });
});

/** Gives the page a speaker that records three seconds, and stops its clock so that no spend is too late to sound. */
function record() {
  performance.now = () => 1000;
  window.AudioContext = class extends OfflineAudioContext {
    constructor() {
      super(1, 3 * 48_000, 48_000);
      Object.defineProperty(this, "state", { value: "running" });
      window.speaker = this;
    }
  };
}

test("a spend's sound is short and audible, and neither clips nor clicks", async () => {
  const table = await evening([KAEL]);
  await table.send(SAVE);
  const kael = await table.phone("kael");
  await kael.addInitScript(record);
  await kael.addInitScript(watch);
  await kael.reload();
  await kael.waitForFunction(() => window.speaker);
  await button(kael, /^Spend a point/).tap();
  await kael.waitForFunction(() => window.seen.tones > 0);
  const { peak, seconds, jolt } = await kael.evaluate(async () => {
    const wave = (await window.speaker.startRendering()).getChannelData(0);
    const most = (values) => values.reduce((high, value) => Math.max(high, Math.abs(value)), 0);
    const silence = 0.001;
    // A click is a sound that is loud within a quarter of a millisecond of a silence, before it or after it.
    const edge = (values) => {
      let quiet = 0;
      const edges = values.map((value, at) => {
        const after = quiet > 240 ? most(values.subarray(at, at + 12)) : 0;
        quiet = Math.abs(value) < silence ? quiet + 1 : 0;
        return after;
      });
      return most(edges);
    };
    return {
      peak: most(wave),
      seconds: wave.findLastIndex((value) => Math.abs(value) > silence) / 48_000,
      jolt: Math.max(edge(wave), edge(wave.toReversed())),
    };
  });
  expect(peak).toBeGreaterThan(0.1);
  expect(peak).toBeLessThan(0.5);
  expect(seconds).toBeLessThan(1.6);
  expect(jolt).toBeLessThan(0.03);
});

test("spends that come together take turns on the TV, and the call then has the stage again", async () => {
  const names = ["Ann", "Bob", "Cyd"];
  const table = await evening(names.map((name) => ({ character: name, name, level: 5 })));
  await table.send({ type: "callRoll", group: "g", check: "reflex", target: 15 });
  for (const name of names) await table.send({ type: "roll", roll: `g-${name}`, d20: 12 });
  const tv = await table.tv();
  await tv.evaluate(() => {
    window.spenders = new Set();
    const note = () => window.spenders.add(document.querySelector(".tv-solo h2")?.textContent ?? "the call");
    new MutationObserver(note).observe(document.querySelector(".tv-stage"), { childList: true });
  });
  for (const name of names) await table.send({ type: "boost", roll: `g-${name}` });
  await expect.poll(() => tv.evaluate(() => [...window.spenders]), { timeout: 20_000 }).toEqual([...names, "the call"]);
});

test("a roll that was closed leaves the TV", async () => {
  const table = await evening([KAEL]);
  const tv = await table.tv();
  await table.send({ ...SAVE, d20: undefined });
  await card(tv, "Will").waitFor();
  await table.send({ type: "closeRoll", roll: "r" });
  await card(tv, "Will").waitFor({ state: "detached" });
});

test("a table that only counts points and rounds shows no heart, hit point or bonus until there is a foe", async () => {
  const table = await evening([BRANN]);
  await table.send({ type: "nextRound" });
  const [brann, tv] = [await table.phone("brann"), await table.tv()];
  await button(brann, "Greatsword +13").waitFor();
  for (const page of [brann, tv]) expect(await page.locator("body").ariaSnapshot()).not.toMatch(/ hp|hit points|Bonus/);
  await table.send({ type: "addFoes", foe: "ogre", name: "Ogre" });
  for (const name of ["Change hit points", "Bonuses"]) await button(brann, name).waitFor();
  await shows(tv, "52 hp");
});

test("after Keep on a blind roll, the last verdict does not come back", async () => {
  const table = await evening([KAEL]);
  const kael = await table.phone("kael");
  for (const command of [{ ...SAVE, d20: 18 }, { type: "keep", roll: "r" }, { type: "revealAll" }])
    await table.send(command);
  await shows(kael, "Success");
  await table.send({ type: "callRoll", group: "g", check: "search", target: 15, blind: true });
  await button(kael, "Keep").tap();
  await shows(kael, "Rolled in secret.");
  expect(await kael.getByText("Success").count()).toBe(0);
});

test("the browser's Back closes one sheet at a time, and the odds page leads back to the seat", async () => {
  const kael = await (await evening([KAEL])).phone("kael");
  await openMenu(kael, "Log");
  for (const left of [1, 0]) {
    await kael.evaluate(() => history.back());
    await expect.poll(() => kael.getByRole("dialog").count()).toBe(left);
  }
  await button(kael, "Menu").tap();
  await dialog(kael).getByRole("link", { name: "Odds" }).tap();
  await kael.getByRole("link", { name: "Back" }).tap();
  await hasPoints(kael, "9 points of 9");
  // A sheet that was closed by hand costs no extra Back.
  await button(kael, "Menu").tap();
  await closeDialogs(kael);
  await kael.locator("dialog").waitFor({ state: "detached" });
  await kael.evaluate(() => history.back());
  await kael.getByRole("heading", { name: "Odds", level: 1 }).waitFor();
});

test("by keyboard, the focus outlives each button, and a sheet's figure is replaced by typing", async () => {
  const table = await evening([KAEL]);
  await table.send({ ...SAVE, d20: undefined, modifier: 2 });
  const kael = await table.phone("kael");
  await button(kael, "Modifier").press("Enter");
  await kael.getByRole("spinbutton").focus();
  await kael.keyboard.type("4\n");
  await dialog(kael).waitFor({ state: "detached" });
  table.faces.push(9, 3, 1);
  for (const [name, then] of [
    ["Roll the d20", "Total 13"],
    [/^Spend a point/, "Total 16"],
    ["Do something else meanwhile", "add the best"],
  ]) {
    await button(kael, name).click({ trial: true });
    await button(kael, name).press("Enter");
    await shows(kael, then);
    expect(await kael.locator(".dock:focus-within").count()).toBe(1);
  }
});

test("the recap is copied as plain text, on a network without HTTPS", async () => {
  const table = await evening([KAEL]);
  table.faces.push(3, 1);
  for (const command of [SAVE, { type: "boost", roll: "r" }, { type: "revealAll" }]) await table.send(command);
  const kael = await table.phone("kael");
  await button(await openMenu(kael, "Recap and export"), "Copy the story").tap();
  await shows(dialog(kael), "Copied.");
  await kael.evaluate(() => [...document.querySelectorAll("dialog")].at(-1).append(document.createElement("textarea")));
  await kael.locator("textarea").press("ControlOrMeta+v");
  expect(await kael.locator("textarea").inputValue()).toMatch(
    /^Sharn\s+The party has spent 1 action point, and snatched 1 success from failure\.\s+Kael\nDared to spend 1 point\. Once,.*\nClosest call: 15 on Will, with nothing to spare\./,
  );
});

test("a rescue against a secret DC reaches the phone and the TV only when the GM tells it, even after Done", async () => {
  const table = await evening([KAEL]);
  const [kael, tv] = [await table.phone("kael"), await table.tv()];
  table.faces.push(3, 1);
  for (const command of [{ ...SAVE, public: undefined }, { type: "boost", roll: "r" }, { type: "revealAll" }])
    await table.send(command);
  for (const page of [kael, tv]) await shows(page, /^Success$/);
  await button(kael, "Done").tap();
  await card(kael, "Will").waitFor({ state: "detached" });
  await table.send({ type: "tellRescue", roll: "r" });
  for (const page of [kael, tv]) await shows(page, "Saved by an action point");
});

test("a class suggests an emblem, and the player picks another", async () => {
  const table = await evening([{ ...KAEL, classes: { rogue: 2, wizard: 6 } }]);
  const [kael, tv] = [await table.phone("kael"), await table.tv()];
  await button(kael, "Choose an emblem").tap();
  await kael.getByRole("button", { name: "Staff", pressed: true }).waitFor();
  await audit(kael, "the emblems");
  await button(kael, "Raven").tap();
  await tv.locator(".tv-party [style*=raven]").waitFor();
});

test("a point has its show on a player's own check, and on a confirmation that the table judges at once", async () => {
  const table = await fight([{ ...BRANN, rolls: [...BRANN.rolls, { kind: "skill", check: "spot", modifier: 1 }] }]);
  const brann = await table.phone("brann", MOVING);
  await table.send({ type: "openRoll", roll: "r", character: "brann", check: "spot", own: true, d20: 9 });
  table.faces.push(4, 1);
  await button(brann, /^Spend a point/).tap();
  await shows(brann.locator(".spending"), "Total 14");
  await button(brann, "Done").tap();
  await table.send({ type: "nextRound" });
  table.faces.push(19, 4, 5, 1);
  await button(brann, "Greatsword +13").tap();
  await button(brann, "Keep").tap();
  await shows(brann, "Total 17");
  await button(brann, /^Spend a point/).tap();
  await shows(brann.locator(".spending"), "Total 22");
  await shows(brann, "Critical hit");
});
