import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { type Browser, type CDPSession, chromium, type Page } from "playwright-core";
import type { Timings } from "./figures.ts";

const DEVICES = {
  phone: { width: 360, height: 640 },
  tablet: { width: 1280, height: 800 },
  tv: { width: 1920, height: 1080 },
} as const;
export type Device = keyof typeof DEVICES;

const SLOWDOWN = 4;
/** Lets the page finish what the driver asked of it. Short enough for a tap to fall in the show of the one before. */
const SETTLING_MS = 100;
/** How long a finger stays on the glass: four frames, since Chromium plays a gesture a frame at a time. */
const PRESS_MS = 66;
/** A folder for Chromium's traces, in which each figure is a `performance.measure`. */
const TRACES = process.env.BENCH_TRACES;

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

/** A CSS selector, with a part of the element's text if it takes that. */
type Sought = string | readonly [selector: string, text: string];

/** It stands in for Playwright's locators, whose listeners and checks the slowed CPU would charge to each tap. */
interface Stopwatch {
  /** The middle of a button, once it is in sight and takes taps. */
  aim(button: Sought): Promise<{ x: number; y: number }>;
  shows(sought: Sought): boolean;
  /** Milliseconds from the last tap or key, or else from asking for the page, to the painted frame that shows this. */
  until(what: string, sought: Sought): Promise<number>;
}

declare const stopwatch: Stopwatch;

/** Runs in the page, whose clock leaves out the time that the driver takes. */
function addStopwatch(): void {
  const find = (sought: Sought): Element | undefined => {
    if (typeof sought === "string") return document.querySelector(sought) ?? undefined;
    return [...document.querySelectorAll(sought[0])].find(({ textContent }) => textContent.includes(sought[1]));
  };
  const found = (sought: Sought, ready = (_: Element): boolean => true): Promise<Element> =>
    new Promise((done, fail) => {
      const deadline = setTimeout(() => fail(new Error(`No ${sought} in: ${document.body.textContent}`)), 20_000);
      const look = (): void => {
        const element = find(sought);
        if (!element || !ready(element)) return;
        observer.disconnect();
        clearTimeout(deadline);
        done(element);
      };
      const observer = new MutationObserver(look);
      observer.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
      look();
    });
  // An urgent task, queued from an animation frame, is the first to run once that frame is painted.
  const painted = (): Promise<void> =>
    new Promise((done) => requestAnimationFrame(() => scheduler.postTask(done, { priority: "user-blocking" })));
  let start = 0;
  for (const type of ["pointerup", "keydown"]) addEventListener(type, ({ timeStamp }) => (start = timeStamp), true);
  const watch: Stopwatch = {
    async aim(button) {
      // A button ignores what could be the second half of a double tap.
      const element = await found(button, ({ ariaDisabled }) => ariaDisabled !== "true");
      // Lines that come into sight take their real height, which can move the button.
      for (let still = 0; still < 3; ) {
        const before = element.getBoundingClientRect().top;
        element.scrollIntoView({ block: "nearest" });
        await painted();
        still = element.getBoundingClientRect().top === before ? still + 1 : 0;
      }
      const { left, top, width, height } = element.getBoundingClientRect();
      return { x: left + width / 2, y: top + height / 2 };
    },
    shows: (sought) => find(sought) !== undefined,
    async until(what, sought) {
      await found(sought);
      await painted();
      return performance.measure(what, { start }).duration;
    },
  };
  Object.assign(globalThis, { stopwatch: watch });
}

/** A slow device, which starts with an empty cache and notes how long each thing takes to show. */
export class Screen {
  readonly page: Page;
  readonly #session: CDPSession;
  readonly #times: Timings;

  private constructor(page: Page, session: CDPSession, times: Timings) {
    this.page = page;
    this.#session = session;
    this.#times = times;
  }

  static async on(browser: Browser, device: Device, times: Timings): Promise<Screen> {
    const page = await browser.newPage({ viewport: DEVICES[device], isMobile: true, hasTouch: true, locale: "en-GB" });
    await page.addInitScript(addStopwatch);
    const session = await page.context().newCDPSession(page);
    await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
    if (TRACES) await browser.startTracing(page, { path: join(TRACES, `${Date.now()}.json`) });
    return new Screen(page, session, times);
  }

  /** Times from asking for an address to the frame that shows `answer`. */
  async open(what: string, address: string, answer: Sought): Promise<void> {
    // Chromium is still starting the processes of a new page.
    await pause(4 * SETTLING_MS);
    await this.page.goto(address, { waitUntil: "commit" });
    await this.until(what, answer);
  }

  /** Times from the last thing that was done to the frame that shows `answer`. */
  async until(what: string, answer: Sought): Promise<void> {
    this.#times.add(what, await this.page.evaluate((asked) => stopwatch.until(...asked), [what, answer] as const));
  }

  /** Times from the finger leaving `button` to the frame that shows `answer`. */
  async tap(what: string, button: Sought, answer: Sought): Promise<void> {
    const point = await this.page.evaluate((sought) => stopwatch.aim(sought), button);
    // `Input.dispatchTouchEvent` would stamp the touch and then hold it until a frame is drawn, as no real screen does.
    const gesture = { ...point, duration: PRESS_MS, gestureSourceType: "touch" } as const;
    await this.#time(what, answer, () => this.#session.send("Input.synthesizeTapGesture", gesture));
  }

  /** Times from pasting into the field that has the focus. */
  async paste(what: string, text: string, answer: Sought): Promise<void> {
    await this.page.context().grantPermissions(["clipboard-write"]);
    await this.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await this.#time(what, answer, () => this.page.keyboard.press("ControlOrMeta+V"));
  }

  async close(): Promise<void> {
    if (TRACES) await this.page.context().browser()?.stopTracing();
    await this.page.close();
  }

  async #time(what: string, answer: Sought, act: () => Promise<unknown>): Promise<void> {
    if (await this.page.evaluate((sought) => stopwatch.shows(sought), answer)) throw new Error(`${what}: shown before`);
    await Promise.all([this.until(what, answer), pause(SETTLING_MS).then(act)]);
  }
}
