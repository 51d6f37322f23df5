import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { button, closeDialogs, device, hasPoints, PHONE, shows } from "./browser.ts";
import { evening, join, KAEL, MIRA, openMenu, openTab } from "./evening.ts";

/** A phone whose link can go dead without closing, as it does in a pocket. */
async function flakyPhone(table, character) {
  const page = await device(PHONE);
  const link = { up: true, answers: true, missed: [] };
  await page.clock.install();
  await page.routeWebSocket(/api\/live/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((message) => link.up && server.send(message));
    server.onMessage((message) => (link.up && link.answers ? socket.send(message) : link.missed.push(message)));
  });
  await page.goto(await table.seatLink(character));
  await page.getByRole("img", { name: "Connected" }).waitFor();
  const recover = async () => {
    Object.assign(link, { up: true, answers: true });
    await page.clock.runFor(4500);
  };
  return { page, link, recover };
}

test("a phone that missed messages says so, and catches up", async () => {
  const table = await evening([KAEL]);
  const { page, link, recover } = await flakyPhone(table, "kael");
  link.up = false;
  await table.send({ type: "boost", character: "kael" });
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange", { bubbles: true })));
  await page.clock.runFor(4500);
  await shows(page, "No connection");
  await recover();
  await hasPoints(page, "8 points of 9");
  expect(await page.getByText("No connection").count()).toBe(0);
});

test("a socket that opens and is never welcomed is given up for another", async () => {
  const table = await evening([KAEL]);
  const page = await device(PHONE);
  await page.clock.install();
  let hellos = 0;
  await page.routeWebSocket(/api\/live/, (socket) => {
    if (hellos === 0) socket.onMessage(() => hellos++);
    else socket.connectToServer();
  });
  await page.goto(await table.seatLink("kael"));
  await expect.poll(() => hellos).toBe(1);
  await shows(page, "Connecting…");
  await page.clock.runFor(11_000);
  await hasPoints(page, "9 points of 9");
});

test("a phone that the server turns away for now says why, until it gets in", async () => {
  const table = await evening([KAEL], { limits: { connectionsPerSeat: 1 } });
  const [first, second] = [await table.phone("kael"), await device(PHONE)];
  await second.goto(await table.seatLink("kael"));
  await shows(second, "open on too many screens");
  await first.close();
  await hasPoints(second, "9 points of 9");
  expect(await second.getByText("too many screens").count()).toBe(0);
});

test("a tap made on a dead link is not applied to a later round", async () => {
  const table = await evening([KAEL]);
  await table.send({ type: "nextRound" });
  const { page, link, recover } = await flakyPhone(table, "kael");
  link.up = false;
  await button(page, /^Spend a point/).tap();
  await table.send({ type: "nextRound" });
  await expect.poll(() => link.missed.join()).toContain('"round":2');
  await recover();
  await shows(page, "Round 2");
  await shows(page, "The table moved on");
  expect(await table.points("kael")).toBe(9);
});

test("the word that a tap may not have counted goes once the phone is back", async () => {
  const table = await evening([KAEL]);
  const { page, link, recover } = await flakyPhone(table, "kael");
  link.up = false;
  await button(page, /^Spend a point/).tap();
  await page.clock.fastForward(11_000);
  await shows(page, "The connection dropped");
  await recover();
  await page.getByText("The connection dropped").waitFor({ state: "detached" });
  await hasPoints(page, "9 points of 9");
});

test("a tap whose answer was lost is sent again and costs one point", async () => {
  const table = await evening([KAEL]);
  const { page, link, recover } = await flakyPhone(table, "kael");
  link.answers = false;
  await button(page, /^Spend a point/).tap();
  await expect.poll(() => table.points("kael")).toBe(8);
  await recover();
  await hasPoints(page, "8 points of 9");
  await button(page, "Roll the d20").tap();
  await button(page, "Keep").waitFor();
  expect(await table.points("kael")).toBe(8);
});

test("a tap made while the server is down is refused on the spot, and never sent", async () => {
  const table = await evening([KAEL]);
  const kael = await table.phone("kael");
  const start = await table.stop();
  await shows(kael, "No connection. Trying again");
  await button(kael, /^Spend a point/).tap();
  await shows(kael, "that tap did nothing");
  await start();
  await kael.getByRole("img", { name: "Connected" }).waitFor();
  expect(await kael.getByText("that tap did nothing").count()).toBe(0);
  await button(kael, "Roll the d20").tap();
  await button(kael, "Keep").waitFor();
  expect(await table.points("kael")).toBe(9);
});

test("two tabs on one seat and the GM, all tapping on one roll, spend one point", async () => {
  const table = await evening([KAEL]);
  await table.send({ type: "openRoll", roll: "r", character: "kael", kind: "save", d20: 9 });
  const tabs = [await flakyPhone(table, "kael"), await flakyPhone(table, "kael")];
  const gm = await table.gm();
  for (const { link } of tabs) link.answers = false;
  await button(gm, "Spend").click();
  for (const { page } of tabs) await button(page, /^Spend a point/).tap();
  for (const { page, recover } of tabs) {
    await recover();
    await hasPoints(page, "8 points of 9");
  }
  expect(await table.points("kael")).toBe(8);
});

test("nothing that a phone draws before the reveal depends on the target", async () => {
  const drawn = [];
  for (const target of [5, 25]) {
    const table = await evening([KAEL], { now: () => 0 });
    const kael = await table.phone("kael");
    const steps = [];
    const look = async (text) => {
      await shows(kael, text);
      await kael.locator(".dock button:not(.blocked)").last().click({ trial: true });
      await kael.locator(".throwing, .spending").waitFor({ state: "detached" });
      steps.push((await kael.locator("body").innerHTML()).replaceAll(table.address, ""));
    };
    await table.send({ type: "openRoll", roll: "r", character: "kael", kind: "attack", target, concealment: target });
    await look("The GM asks for");
    table.faces.push(12, 3, 2);
    await button(kael, "Roll the d20").tap();
    await look("Keep");
    await button(kael, /^Spend a point/).tap();
    await look("Waiting for the GM");
    drawn.push(steps);
  }
  expect(drawn[0]).toEqual(drawn[1]);
});

test("one phone holds two characters, and shows which one is wanted", async () => {
  const table = await evening([KAEL, MIRA]);
  const phone = await join(await table.invitation(), "Kael");
  await button(phone, "Menu").click();
  await phone.getByRole("link", { name: "Take another character" }).click();
  await button(phone, /^Mira/).click();
  await hasPoints(phone, "7 points of 7");
  await table.send({ type: "openRoll", roll: "r", character: "kael", check: "spot" });
  await button(phone, "Kael has a roll waiting").click();
  await shows(phone, "The GM asks for");
  await hasPoints(phone, "9 points of 9");
});

test("a seat's own QR code seats a new phone, and freeing the seat cuts it off", async () => {
  const table = await evening([KAEL]);
  const gm = await table.gm();
  const panel = await openTab(gm, "Kael", "Seat");
  await button(panel, "Show this seat’s QR code").click();
  const phone = await device(PHONE);
  await phone.goto(await panel.getByLabel("This seat’s link", { exact: true }).inputValue());
  await hasPoints(phone, "9 points of 9");
  await shows(panel, /Taken from: \w+, connected\./);
  await button(panel, "Free the seat").click();
  await shows(phone, "This link no longer opens a seat.");
});

test("the GM's address bar holds no secret, and a reload keeps the seat", async () => {
  const table = await evening([KAEL]);
  const gm = await table.gm();
  await expect.poll(() => gm.url()).toMatch(/#\/gm\/[^/]+$/);
  await gm.reload();
  await button(gm, "Open Kael").waitFor();
  const stranger = await device(PHONE);
  await stranger.goto(gm.url());
  await shows(stranger, "This browser does not hold this table’s GM link.");
});

test("names, labels and reasons stay text on every screen", async () => {
  const name = '<img src=x onerror="alert(1)">';
  const table = await evening([{ ...KAEL, name }], { name });
  await table.send({ type: "grantPoints", character: "kael", points: 1, until: "session", reason: name });
  await table.send({ type: "openRoll", roll: "r", character: "kael", label: name, d20: 3 });
  for (const page of [await table.gm(), await table.phone("kael"), await table.tv()]) {
    await shows(await openMenu(page, "Log"), `${name} joins`);
    expect(await page.locator("img").count()).toBe(0);
    await closeDialogs(page);
  }
});

test("the forms of a fight are fetched ahead, and open with no wait for the network", async () => {
  const table = await evening([{ ...KAEL, rolls: [{ kind: "attack", label: "Axe", modifier: 5 }] }]);
  await table.send({ type: "addFoes", foe: "ogre", name: "Ogre" });
  const phone = await table.phone("kael");
  await phone.waitForLoadState("networkidle");
  await phone.route(/assets\//, (route) => route.abort());
  await button(phone, "Bonuses").tap();
  await shows(phone.getByRole("dialog"), "Flanking");
});

test.each([
  ["en-GB", "Roll the d20", "Keep"],
  ["fr-FR", "Lancer le d20", "Garder"],
])("a player's first load in %s is at most 100 KB gzipped, and asks no other host", async (locale, roll, keep) => {
  const table = await evening([KAEL]);
  const phone = await device(PHONE, { locale });
  const responses = [];
  phone.on("response", (response) => responses.push(response));
  const hosts = new Set();
  phone.on("request", (request) => hosts.add(new URL(request.url()).host));
  await phone.goto(await table.invitation());
  await button(phone, /^Kael/).waitFor();
  // Joining has loaded all that a roll needs. The forms that are fetched ahead, once the screen is up, never arrive.
  await phone.route(/assets\/.*\.js$/, (route) => route.abort());
  await button(phone, /^Kael/).click();
  table.faces.push(9);
  await button(phone, roll).tap();
  await button(phone, keep).waitFor();
  const sizes = await Promise.all(responses.map(async (response) => gzipSync(await response.body()).length));
  expect(responses.some((response) => response.url().endsWith(".js"))).toBe(true);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(100_000);
  expect([...hosts]).toEqual([new URL(table.address).host]);
});
