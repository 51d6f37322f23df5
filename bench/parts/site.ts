import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { serve } from "@hono/node-server";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";
import type { Browser } from "playwright-core";
import { campaignOf, USUAL_CAMPAIGN } from "../campaign.ts";
import { partyWorkbook } from "../sheets.ts";
import { launch, Screen } from "../support/browser.ts";
import { growthRow, interleaved, median, printTable, SCALES, Timings } from "../support/figures.ts";
import { runCommand } from "../support/process.ts";
import { newFolder } from "../support/product.ts";

const VISITS = 3;
const TAPS = 3;

interface Size {
  readonly campaign: string;
  readonly party: Uint8Array;
  readonly times: Timings;
}

/** The site's GM screen is the server's, so its log and its import are timed here alone. */
async function visit(browser: Browser, address: string, { campaign, party, times }: Size): Promise<void> {
  const phone = await Screen.on(browser, "phone", times);
  const { page } = phone;
  await phone.open("Open the site, with nothing stored", address, "input[type=file]");
  await times.time("Restore the campaign", async () => {
    await page.locator("input[type=file]").setInputFiles(campaign);
    await page.locator(".hero").first().waitFor({ timeout: 90_000 });
  });
  const table = page.url();
  await page.goto("about:blank");
  await phone.open("Reopen it", table, ".hero");
  for (let round = 1; round <= TAPS; round++) {
    await phone.tap("Next round", "[aria-keyshortcuts=N]", [".heading", `Round ${round}`]);
  }
  await phone.tap("Open the log", ".last-entry", ".log li");
  await phone.tap("Show older entries", ".log > button", ".log li:nth-child(51)");
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Add or import" }).tap();
  await page.getByRole("button", { name: /^Import/ }).tap();
  await page.locator("dialog textarea").waitFor();
  await times.time("Preview a workbook of 20 characters", async () => {
    const file = { name: "party.xlsx", mimeType: "", buffer: Buffer.from(party) };
    await page.locator("dialog input[type=file]").setInputFiles(file);
    await page.locator("dialog .dock").waitFor();
  });
  await phone.close();
}

export async function run(): Promise<void> {
  const root = newFolder();
  runCommand(["static", root]);
  const host = serve({ fetch: new Hono().use(serveStatic({ root })).fetch, hostname: "127.0.0.1", port: 0 });
  await once(host, "listening");
  const address = `http://127.0.0.1:${(host.address() as AddressInfo).port}/`;
  const sizes = SCALES.map((scale) => ({
    campaign: campaignOf(USUAL_CAMPAIGN * scale),
    party: partyWorkbook(scale),
    times: new Timings(),
  }));
  const browser = await launch();
  await interleaved(VISITS, sizes, (size) => visit(browser, address, size));
  await browser.close();
  host.close();
  const middle = (what: string): number[] => sizes.map(({ times }) => median(times.of(what)));
  const rows = (sizes[0]?.times.names ?? []).map((what) => growthRow(what, middle(what)));
  printTable(["CPU slowed 4×", "Usual", "Ten times", "Ratio"], rows);
}
