import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { button, device, hasPoints, PHONE, shows } from "./browser.ts";
import { host, readyOffline, release, spend, startCharacter } from "./site-host.ts";

async function installed(page, address, name = "Kael", level = 8) {
  await page.goto(address);
  await readyOffline(page);
  await startCharacter(page, name, level);
  await button(page, "Roll the d20").waitFor();
}

function versionOf(page) {
  return page.evaluate(() => document.documentElement.dataset.version ?? "first");
}

/** Looks for an update, and tells how its worker ended up. */
function update(page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(worker.state)) {
      await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
    }
    return worker.state;
  });
}

function publish(folder, version) {
  for (const upload of Object.values(release(folder, version))) upload();
}

async function offline(site, page) {
  site.stop();
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
}

test("its manifest is in the reader's language, stays under the sub-path, and has PNG icons of the sizes it names", async () => {
  const site = await host("a/b");
  const page = await device(PHONE, { locale: "fr-FR" });
  await page.goto(`${site.url}/a/b/`);
  const { url, errors, data } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
  const manifest = JSON.parse(data);
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({ name: "Points d’action", display: "standalone" });
  expect(new URL(manifest.start_url, url).pathname).toBe("/a/b/");
  const apple = { src: await page.locator("[rel=apple-touch-icon]").getAttribute("href"), sizes: "180x180" };
  for (const { src, sizes } of [...manifest.icons, apple]) {
    const png = Buffer.from(await (await fetch(new URL(src, url))).arrayBuffer());
    expect(`${png.toString("latin1", 1, 4)} ${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(`PNG ${sizes}`);
  }
});

test("its policy stops an injected script", async () => {
  const site = await host(".");
  const page = await device(PHONE);
  await page.goto(site.url);
  page.context().removeAllListeners("console");
  await expect(page.addScriptTag({ content: "window.injected = true" })).rejects.toThrow(/Content Security Policy/);
  expect(await page.evaluate(() => window.injected)).toBeUndefined();
});

test("an update leaves an open roll alone, and waits for the player to take it", async () => {
  const site = await host("app");
  const page = await device(PHONE);
  await installed(page, `${site.url}/app/`);
  await button(page, "Roll the d20").click();
  await button(page, "Keep").waitFor();
  const roll = await page.locator(".stage").textContent();
  publish(join(site.root, "app"), "second");
  await page.evaluate(() => dispatchEvent(new Event("visibilitychange")));
  await button(page, "Menu").click();
  await button(page, "Switch to the new version").waitFor();
  await offline(site, page);
  expect(await versionOf(page)).toBe("first");

  const other = await page.context().newPage();
  await other.goto(`${site.url}/app/`);
  await hasPoints(other, "9 points of 9");
  expect(await versionOf(other)).toBe("second");
  await button(page, "The rule").click();
  await shows(page, "Your pool");
  await page.keyboard.press("Escape");
  expect(await versionOf(page)).toBe("first");

  await Promise.all([page.waitForEvent("load"), button(page, "Switch to the new version").click()]);
  await button(page, "Keep").waitFor();
  expect(await versionOf(page)).toBe("second");
  expect(await page.locator(".stage").textContent()).toBe(roll);
  await spend(page);
  await hasPoints(other, "8 points of 9");
});

test("a version that is only half uploaded is not taken until it is whole", async () => {
  const site = await host("app");
  const page = await device(PHONE);
  await installed(page, `${site.url}/app/`);
  const upload = release(join(site.root, "app"), "second");
  for (const part of [upload.worker, upload.script]) {
    part();
    expect(await update(page)).toBe("redundant");
  }
  upload.page();
  await page.reload();
  await hasPoints(page, "9 points of 9");
  expect(await versionOf(page)).toBe("first");
  expect(await update(page)).toBe("activated");
  await page.reload();
  expect(await versionOf(page)).toBe("second");
});

test("copies on one origin, even one inside another, keep their own games and caches through updates", async () => {
  const site = await host("app", "app/inner", "app2");
  mkdirSync(join(site.root, "app/blog"));
  writeFileSync(join(site.root, "app/blog/index.html"), "<h1>My blog</h1>");
  const page = await device(PHONE);
  const copies = { app: 2, "app/inner": 4, app2: 6 };
  for (const [path, level] of Object.entries(copies)) await installed(page, `${site.url}/${path}/`, "Kael", level);
  await page.goto(`${site.url}/app/blog/`);
  await shows(page, "My blog");
  await page.goto(`${site.url}/app/`);
  for (const version of ["second", "third", "fourth"]) {
    publish(join(site.root, "app"), version);
    expect(await update(page)).toBe("activated");
  }
  const caches = await page.evaluate(() => window.caches.keys());
  expect(caches.map((name) => name.split("/ ")[1]).slice(2)).toEqual(["third", "fourth"]);
  await offline(site, page);
  for (const [path, level] of Object.entries(copies)) {
    await page.goto(`${site.url}/${path}/`);
    await shows(page, `Level ${level}`);
  }
});

test("a cache that another site emptied is filled again by the next visit", async () => {
  const site = await host("app");
  const page = await device(PHONE);
  await installed(page, `${site.url}/app/`);
  const stored = () => page.evaluate(async () => (await (await caches.open((await caches.keys())[0])).keys()).length);
  const whole = await stored();
  await page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await page.reload();
  await expect.poll(() => page.evaluate(async () => (await caches.keys()).length)).toBe(1);
  await expect.poll(stored).toBe(whole);
  await offline(site, page);
  await page.reload();
  await hasPoints(page, "9 points of 9");
});
