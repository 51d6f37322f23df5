import { expect, test } from "vitest";
import { button, device, hasPoints, PHONE, PLAIN_HOST, shows } from "./browser.ts";
import { host, readyOffline, spend, startCharacter, visit } from "./site-host.ts";

test("it asks for persistent storage once there is a game, and warns until it has it", async () => {
  const { page, address } = await visit();
  await shows(page, "It may clear them");
  await page.evaluate(() => {
    navigator.storage.persist = async () => true;
  });
  await startCharacter(page);
  await hasPoints(page, "9 points of 9");
  await page.goto(`${address}#/`);
  await shows(page, "Games are kept in this browser only.");
  expect(await page.getByText("It may clear them").count()).toBe(0);
});

test("when storage is full it says so, keeps the point, and plays on once there is room", async () => {
  const site = await host(".");
  const page = await device(PHONE);
  const session = await page.context().newCDPSession(page);
  const quota = (quotaSize?) => session.send("Storage.overrideQuotaForOrigin", { origin: site.url, quotaSize });
  await quota(2e6);
  await page.goto(site.url);
  await readyOffline(page);
  await startCharacter(page);
  await hasPoints(page, "9 points of 9");
  await quota(1);
  // Chromium remembers how much room it had, until a write that is larger makes it look again.
  await page.evaluate(
    () =>
      new Promise((refused) => {
        const opening = indexedDB.open("ballast");
        opening.onupgradeneeded = () => opening.result.createObjectStore("ballast").add(new Uint8Array(5e6), 1);
        opening.onerror = refused;
      }),
  );
  await spend(page);
  await shows(page, "This device has no room left, so nothing was saved.");
  await hasPoints(page, "9 points of 9");
  await page.reload();
  await hasPoints(page, "9 points of 9");
  await quota();
  await spend(page);
  await hasPoints(page, "8 points of 9");
});

test("when storage is refused it says so and offers no game, but still gives the odds", async () => {
  const { page, address } = await visit();
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    for (const name of ["indexedDB", "localStorage", "BroadcastChannel"]) Object.defineProperty(window, name, { get });
    Object.defineProperty(navigator, "serviceWorker", { get });
  });
  await page.reload();
  await shows(page, "This browser refuses to store the game");
  expect(await button(page, "Start playing").count()).toBe(0);
  await page.goto(`${address}#/odds`);
  await shows(page, "With a point");
});

test("it plays on plain HTTP, without claiming to work offline", async () => {
  const site = await host(".");
  const page = await device(PHONE);
  await page.goto(site.url.replace("127.0.0.1", PLAIN_HOST));
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await shows(page, "Games are kept in this browser only.");
  expect(await page.getByText("Ready to play offline.").count()).toBe(0);
  await startCharacter(page);
  await spend(page);
  await hasPoints(page, "8 points of 9");
  await page.reload();
  await hasPoints(page, "8 points of 9");
});
