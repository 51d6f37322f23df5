import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { type Browser, chromium, type Page } from "playwright-core";

const PHONE = { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true };
const TABLET = { ...PHONE, viewport: { width: 1280, height: 800 } };
const SLOWDOWN = 4;
/** The screens take a quicker second tap for a slip, and ignore it. */
const THINKING_MS = 800;
const SETTLING_MS = 150;

/** It can reach no address but loopback. */
export function launch(): Promise<Browser> {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const names = ["chromium", "chromium-browser", "google-chrome", "chrome"];
  const onPath = folders.flatMap((folder) => names.map((name) => join(folder, name))).find(existsSync);
  const executablePath = process.env.CHROMIUM ?? onPath;
  if (!executablePath) throw new Error("No Chromium on PATH. Install it, or set CHROMIUM to its path.");
  const args = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--no-proxy-server", "--disable-quic"];
  return chromium.launch({ executablePath, args });
}

interface Stopwatch {
  /** When this selector first matched, with this text, and a frame was drawn with it, in milliseconds since the page began to load. */
  drawn(selector: string, text?: string): Promise<number>;
  tappedAt: number;
}

declare const stopwatch: Stopwatch;

/** Runs in the page, whose clock leaves out the time that the driver takes. */
function addStopwatch(): void {
  const watch: Stopwatch = {
    tappedAt: 0,
    drawn: (selector, text = "") =>
      new Promise((done, fail) => {
        const deadline = setTimeout(() => fail(new Error(`No ${selector} in: ${document.body.textContent}`)), 20_000);
        const look = (): void => {
          if (!document.querySelector(selector)?.textContent.includes(text)) return;
          observer.disconnect();
          clearTimeout(deadline);
          // A task queued from an animation frame runs once that frame is painted.
          requestAnimationFrame(() => setTimeout(() => done(performance.now())));
        };
        const observer = new MutationObserver(look);
        observer.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
        look();
      }),
  };
  addEventListener("pointerup", ({ timeStamp }) => Object.assign(watch, { tappedAt: timeStamp }), true);
  Object.assign(globalThis, { stopwatch: watch });
}

async function slowDevice(browser: Browser, device: typeof PHONE): Promise<Page> {
  const page = await browser.newPage({ ...device, locale: "en-GB" });
  page.setDefaultTimeout(20_000);
  await page.addInitScript(addStopwatch);
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  return page;
}

/** A slow phone with an empty cache. */
export function slowPhone(browser: Browser): Promise<Page> {
  return slowDevice(browser, PHONE);
}

/** The same, with room for the whole of the GM's screen. */
export function slowTablet(browser: Browser): Promise<Page> {
  return slowDevice(browser, TABLET);
}

/** Milliseconds from asking for an address to the frame that shows `wanted`. */
export async function timeToOpen(page: Page, address: string, wanted: string): Promise<number> {
  await page.goto(address, { waitUntil: "commit" });
  return page.evaluate((selector) => stopwatch.drawn(selector), wanted);
}

/** Milliseconds from the finger leaving `button` to the frame that shows `wanted`. */
export async function timeToAnswer(page: Page, button: string, wanted: string, text = ""): Promise<number> {
  // Playwright's own tap runs checks in the page, which the slowed CPU would charge to us.
  const target = page.locator(button).first();
  await target.scrollIntoViewIfNeeded();
  // Lines that come into sight take their real height, which can move the button.
  await pause(SETTLING_MS);
  await target.scrollIntoViewIfNeeded();
  const box = await target.boundingBox();
  if (!box) throw new Error(`${button} is not on the screen`);
  if ((await page.locator(wanted, { hasText: text }).count()) > 0)
    throw new Error(`${wanted} was there before the tap`);
  const watch = await page.evaluateHandle((sought) => ({ drawn: stopwatch.drawn(sought.wanted, sought.text) }), {
    wanted,
    text,
  });
  await pause(THINKING_MS);
  await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
  return watch.evaluate(async ({ drawn }) => (await drawn) - stopwatch.tappedAt);
}
