import { expect, test } from "vitest";
import { discordApi, pingsIn, texts, WEBHOOK, WEBHOOK_TOKEN } from "../support/discord-api/stand-in.ts";
import { audit } from "./audit.ts";
import { button, closeDialogs, device, dialog, hasPoints, LAPTOP, PHONE, shows } from "./browser.ts";
import { card, evening, KAEL, MIRA, openMenu, openTab, runFight } from "./evening.ts";

const KAEL_ON_DISCORD = "111111111111111111";
const WILL = { type: "callRoll", group: "g", kind: "save", check: "will", target: 15 };
const withWill = (character, modifier) => ({
  ...character,
  hp: 30,
  rolls: [{ kind: "save", check: "will", modifier }],
});
const missed = (page) => page.getByRole("region", { name: "While you were away" });
const instructionsOf = async (table) => (await table.send({ type: "view" })).characters[0].instructions;

async function playByPost(gm) {
  await closeDialogs(gm);
  await button(gm, "Invite").click();
  await button(gm, "Play by post").click();
  return dialog(gm);
}

async function connect(form, address) {
  await form.getByLabel(/ebhook address/).fill(address);
  await button(form, "Connect").click();
}

test("a round is played by post, and no two people are ever connected at once", async () => {
  const discord = await discordApi();
  const table = await evening([withWill(KAEL, 4), withWill(MIRA, 6)], { fetch: discord.send });
  const posted = (text) => expect.poll(() => texts(discord.channel()).join("\n"), { timeout: 15_000 }).toMatch(text);
  let connected = 0;
  /** Someone with a browser of their own, who opens the table, plays, and closes it again. */
  const person = async (link, kind) => {
    const context = (await device(kind)).context();
    return async (play) => {
      expect(connected).toBe(0);
      const page = await context.newPage();
      page.on("websocket", () => connected++);
      await page.goto(link);
      await page.locator("header .light.live").waitFor();
      await play(page);
      expect(connected).toBe(1);
      await page.close();
      await expect
        .poll(async () => (await table.access()).seats.some(({ connections }) => connections > 0))
        .toBe(false);
      connected--;
    };
  };
  const gm = await person(table.gmLink, LAPTOP);
  const kael = await person(await table.seatLink("kael"), PHONE);
  const mira = await person(await table.seatLink("mira"), PHONE);

  await gm(async (page) => {
    const form = await playByPost(page);
    await form.getByLabel("The table rolls every die").click();
    await connect(form, WEBHOOK);
    await shows(form, "The table posts to its channel.");
  });
  await kael(async (page) => {
    const alerts = await openMenu(page, "Alerts");
    await alerts.getByLabel("Your Discord user id").fill(KAEL_ON_DISCORD);
    await button(alerts, "Save").click();
    await shows(alerts, "The channel notifies you.");
  });
  await mira(async (page) => {
    const form = await openMenu(page, "Standing instructions");
    await form.getByLabel("From").fill("11");
    await form.getByLabel("To", { exact: true }).fill("14");
    await button(form, /^On saves, spend if my total is 11 to 14/).click();
    await button(form, "Remove: On saves, spend if my total is 11 to 14").waitFor();
    await form.getByLabel("Roll for me").click();
    await expect.poll(async () => (await table.send({ type: "view" })).characters[1].rollForMe).toBe(true);
  });
  await gm(async (page) => {
    await shows(missed(page), "Mira has 1 standing instruction");
    await button(page, "Next round").click();
    await button(page, "Will").click();
    await page.getByLabel("DC").fill("15");
    table.faces.push(6, 4);
    await button(page, "Ask everyone").click();
    await shows(card(page, "Mira"), "as instructed");
  });
  await posted(/Waiting for Kael to roll \(Will\)/);
  expect(pingsIn(discord)).toEqual([KAEL_ON_DISCORD]);
  await kael(async (page) => {
    await expect.poll(() => page.title()).toBe("● Will · Action Points");
    table.faces.push(5);
    await button(page, "Roll the d20").click();
    await button(page, "Keep").click();
    await expect.poll(() => page.title()).toBe("Action Points");
  });
  await gm(async (page) => {
    await shows(missed(page), "Kael stays on 9 without spending");
    await button(page, "Reveal all").click();
    await missed(page).waitFor({ state: "detached" });
    await runFight(page);
    await button(page, /^Wounds of Kael/).click();
    await dialog(page).getByLabel("How many").fill("7");
    await button(dialog(page), "Damage").click();
    await button(page, "Next round").click();
    await shows(page, "Round 2");
  });
  await mira(async (page) => {
    await shows(missed(page), /16.*success/i);
    await shows(missed(page), "as instructed");
    expect(await missed(page).innerText()).not.toContain("Kael");
    await hasPoints(page, /^6 /);
  });
  await kael(async (page) => {
    await shows(missed(page), /9.*failure/i);
    await shows(missed(page), /23/);
    await button(page, "Got it").click();
  });
  await kael(async (page) => expect(await missed(page).count()).toBe(0));
  await posted(/Kael.*failure[\s\S]*Round 2/i);
  expect(texts(discord.channel()).join()).not.toContain("DC");
});

test("an instruction is set in three taps from a decision, decides it, and can be undone", async () => {
  const table = await evening([withWill(KAEL, 4)]);
  const phone = await table.phone("kael");
  await table.send({ ...WILL, public: true });
  table.faces.push(9, 5, 1);
  await button(phone, "Roll the d20").tap();
  await button(phone, "Keep").waitFor();
  await openMenu(phone, "Standing instructions");
  await button(dialog(phone), "Will").tap();
  await button(phone, /^On Will, spend if my total is \d+ to 14.*rolls in 20.*\d%/).tap();
  await shows(phone, "Decided by your instructions.");
  expect(await instructionsOf(table)).toEqual([{ check: "will", spend: { from: expect.any(Number), to: 14 } }]);
  expect(await table.points("kael")).toBe(8);
  await table.send({ type: "undo" });
  await button(phone, "Keep").waitFor();
  expect(await table.points("kael")).toBe(9);
});

test("the GM gives instructions for an absent player, which read as sentences", async () => {
  const table = await evening([KAEL]);
  const form = await openTab(await table.gm(), "Kael", "Instructions");
  for (const check of ["Spot", "Listen"]) {
    await form.getByLabel("Or on one check").selectOption(check);
    await button(form, new RegExp(`^Never ask me on ${check}`)).click();
  }
  await shows(form, "Never ask me on Spot and Listen");
  await audit(form.page(), "the instructions");
  expect(await instructionsOf(table)).toEqual([{ check: "spot" }, { check: "listen" }]);
  await button(form, /^Remove/).click();
  await expect.poll(() => instructionsOf(table)).toEqual([]);
});

test("a call changes the title and icon, vibrates, sounds and keeps the screen on, unless each is turned off", async () => {
  const table = await evening([KAEL, MIRA, { character: "vol", level: 9, npc: true }]);
  const phone = await device(PHONE);
  await phone.addInitScript(() => {
    const seen = Object.assign(window, { alerts: { vibrations: 0, sounds: 0, locks: 0 } }).alerts;
    navigator.vibrate = () => ++seen.vibrations;
    OscillatorNode.prototype.start = () => ++seen.sounds;
    OscillatorNode.prototype.stop = () => undefined;
    navigator.wakeLock = { request: async () => ++seen.locks && { release: () => seen.locks-- } };
  });
  await phone.goto(await table.seatLink("kael"));
  const state = () =>
    phone.evaluate(() => ({
      ...window.alerts,
      title: document.title,
      icon: document.querySelector("link[rel=icon]").href.split("/").at(-1),
    }));
  const quiet = { title: "Action Points", icon: "icon.svg", locks: 1, vibrations: 0, sounds: 0 };
  await button(phone, "Roll the d20").tap();
  await table.send({ ...WILL, group: "others", characters: ["mira", "vol"] });
  await button(phone, "Keep").tap();
  expect(await state()).toEqual(quiet);
  await table.send({ ...WILL, characters: ["kael"] });
  const called = { title: "● Will · Action Points", icon: "icon-called.svg", locks: 1, vibrations: 1, sounds: 1 };
  await expect.poll(state).toEqual(called);
  expect((await fetch(`${table.url}/${called.icon}`)).headers.get("Content-Type")).toContain("svg");
  await button(phone, "Roll the d20").tap();
  await button(phone, "Keep").waitFor();
  expect(await state()).toEqual(called);
  const form = await openMenu(phone, "Alerts");
  await form.getByLabel("Vibrate").waitFor();
  await audit(phone, "the alerts");
  for (const alert of await form.getByRole("checkbox").all()) await alert.uncheck();
  await phone.reload();
  await button(phone, "Keep").tap();
  await table.send({ ...WILL, group: "again", check: "reflex", characters: ["kael"] });
  await shows(phone, "Reflex");
  expect(await state()).toEqual({ ...quiet, locks: 0 });
});

test("a phone that was hidden is told what it missed and what waits, but not what was undone", async () => {
  const table = await evening([withWill(KAEL, 4)]);
  const phone = await table.phone("kael");
  const hide = (value) =>
    phone.evaluate((hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  await hide(true);
  await table.send({ type: "grantPoints", character: "kael", points: 1, reason: "A fine speech" });
  for (let round = 0; round < 60; round++) await table.send({ type: "nextRound" });
  await table.send({ type: "grantPoints", character: "kael", points: 1, reason: "A slip" });
  await table.send({ type: "undo" });
  await table.send(WILL);
  await shows(phone, "Will");
  await hide(false);
  await shows(missed(phone), "Waiting for you: Will");
  await audit(phone, "what was missed");
  expect(await missed(phone).innerText()).toContain("A fine speech");
  expect(await missed(phone).innerText()).not.toMatch(/A slip|undoes|Round 59/);
});

test("the GM is told of a wrong address and of a deleted webhook, and never shown the address again", async () => {
  const discord = await discordApi();
  const table = await evening([KAEL], { fetch: discord.send });
  const gm = await table.gm();
  const form = await playByPost(gm);
  await connect(form, "https://discord.com/channels/1/2");
  await shows(form, "This is not the address of a Discord webhook.");
  discord.failNext("POST", { status: 404 });
  await connect(form, WEBHOOK);
  await shows(form, "Discord no longer knows this webhook.");
  await audit(gm, "a failing channel");
  await closeDialogs(gm);
  await button(gm, "The Discord channel is failing").click();
  await connect(dialog(gm), `${WEBHOOK}2`);
  await shows(gm, "The table posts to its channel.");
  expect(await gm.getByLabel("Another webhook address").inputValue()).toBe("");
  expect(await gm.evaluate(() => JSON.stringify([localStorage, document.body.innerHTML]))).not.toContain(WEBHOOK_TOKEN);
  await button(gm, "Disconnect").click();
  await gm.getByLabel("Webhook address", { exact: true }).waitFor();
});

test("an invitation is copied and shared on plain HTTP", async () => {
  const gm = await (await evening([KAEL])).gm();
  expect(await gm.evaluate(() => [navigator.clipboard, navigator.share])).toEqual([undefined, undefined]);
  await button(gm, "Invite").click();
  const link = await gm.getByLabel("Invitation link", { exact: true }).inputValue();
  await button(gm, "Copy").click();
  await button(gm, "Copied").waitFor();
  await button(gm, "Share").click();
  const mail = new URL(await gm.getByRole("link", { name: "By email" }).getAttribute("href"));
  expect(mail.searchParams.get("body")).toBe(link);
  await gm.evaluate(() => Object.assign(navigator, { share: async (shared) => Object.assign(window, { shared }) }));
  await button(gm, "Share").click();
  expect(await gm.evaluate(() => window.shared.url)).toBe(link);
  const field = (await playByPost(gm)).getByLabel("Webhook address");
  await field.press("Control+V");
  expect(await field.inputValue()).toBe(link);
});
