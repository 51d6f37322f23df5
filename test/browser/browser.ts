import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";
import { expect, onTestFinished } from "vitest";

/** Not `localhost`, so the page is no secure context: what a phone on a home network gets. */
export const PLAIN_HOST = "table.test";
export const PHONE = { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true };
export const LAPTOP = { viewport: { width: 1280, height: 800 } };

/** The path in this environment variable, or else the first of these programs on PATH. */
export function findBrowser(variable, names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env[variable] ?? onPath.find((path) => existsSync(path));
  if (!found) throw new Error(`No ${names[0]} on PATH. Install it, or set ${variable} to its path.`);
  return found;
}

/** The headless shell comes first, since it draws no window around each page and so takes half the time. */
const CHROMIUMS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome"];

export function chromiumPath() {
  return findBrowser("CHROMIUM", CHROMIUMS);
}

/** One for each worker. Playwright closes it when the worker is stopped. */
let launching: Promise<Browser> | undefined;

/** A browser of its own, as each person at the table has. A script error or a CSP violation fails the test. */
export async function device(kind, options = {}) {
  launching ??= chromium.launch({
    executablePath: chromiumPath(),
    args: [`--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`, "--no-proxy-server", "--disable-quic"],
  });
  const context = await (await launching).newContext({ ...kind, locale: "en-GB", reducedMotion: "reduce", ...options });
  context.setDefaultTimeout(15_000);
  await context.addInitScript("globalThis.skipTapPauses = true");
  const faults = [];
  context.on("weberror", (error) => faults.push(error.error().stack));
  context.on("console", (message) => message.text().includes("Content Security Policy") && faults.push(message.text()));
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  return context.newPage();
}

/** Until it reloads, the page ignores a second tap for as long as it does for a person. */
export function keepTapPauses(page) {
  return page.evaluate("globalThis.skipTapPauses = false");
}

export function button(within, name) {
  return within.getByRole("button", { name, exact: typeof name === "string" });
}

export function dialog(page) {
  return page.getByRole("dialog").last();
}

export async function closeDialogs(page) {
  while (await page.getByRole("dialog").count()) await page.keyboard.press("Escape");
}

/** Waits until the text is on the screen. */
export function shows(within, text) {
  return within.getByText(text).first().waitFor();
}

export function hasPoints(within, label) {
  return within.getByRole("img", { name: label }).first().waitFor();
}

/** Counts what the page itself receives, so that a hidden extra step would show. */
export async function tapsOn(page) {
  await page.evaluate(() => {
    window.taps = 0;
    addEventListener("click", () => window.taps++, true);
  });
  return () => page.evaluate(() => window.taps);
}
