import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { onTestFinished, test } from "vitest";
import { campaignFile } from "../../src/table/campaign.ts";
import { Table } from "../../src/table/table.ts";
import { button, chromiumPath, PHONE } from "../browser/browser.ts";
import { openMenu } from "../browser/evening.ts";
import { host, readyOffline } from "../browser/site-host.ts";
import { newFolder } from "../server/servers.ts";

// A benchmark: it prints times and judges none. The profile is on disk, since a private one keeps IndexedDB in memory.

const REOPENINGS = 9;
const TAPS = 41;

function campaign(length) {
  const table = new Table();
  const entries = [];
  const play = (command) => {
    const result = table.execute("gm", { ...command, id: `command-${entries.length}` });
    if (!result.ok) throw new Error(result.code);
    entries.push(JSON.stringify(result.entry));
  };
  play({ type: "addCharacter", character: "me", name: "Kael", level: 8 });
  for (let n = 0; entries.length < length; n++) {
    const roll = `roll-${n}`;
    play({ type: "nextRound" });
    play({ type: "grantPoints", character: "me", points: 1 });
    play({ type: "openRoll", roll, character: "me", kind: "attack", modifier: 7, own: true, rollNow: true });
    play({ type: "boost", roll });
  }
  return campaignFile("Kael", {}, entries.slice(0, length));
}

async function median(count, measure) {
  const times = [];
  while (times.length < count) times.push(await measure());
  return Math.round(times.sort((a, b) => a - b)[Math.floor(count / 2)]);
}

async function timed(work) {
  const start = performance.now();
  await work();
  return Math.round(performance.now() - start);
}

/** Runs in the page: from the start of the navigation to the hand in the document. */
function watchOpening() {
  window.opened = new Promise((done) =>
    new MutationObserver(() => document.querySelector(".dock") && done(performance.now())).observe(document, {
      childList: true,
      subtree: true,
    }),
  );
}

/** Runs in the page: from the click to the new round in the document, the commit included. */
async function tap() {
  // Past the guard against double taps.
  await new Promise((done) => setTimeout(done, 400));
  const changed = new Promise((done) =>
    new MutationObserver(done).observe(document.querySelector(".round"), { characterData: true, subtree: true }),
  );
  const start = performance.now();
  document.querySelector(".round-bar .primary").click();
  await changed;
  return performance.now() - start;
}

test.each([1000, 100_000])("%i entries", async (length) => {
  const site = await host(".");
  const file = join(newFolder(), "campaign.json");
  writeFileSync(file, campaign(length));
  const options = { ...PHONE, locale: "en-GB", executablePath: chromiumPath(), args: ["--no-proxy-server"] };
  const context = await chromium.launchPersistentContext(newFolder(), options);
  onTestFinished(() => context.close());
  context.setDefaultTimeout(300_000);
  await context.addInitScript(watchOpening);
  const page = await context.newPage();
  await page.goto(site.url);
  await readyOffline(page);
  const restore = await timed(async () => {
    await page.getByLabel("Restore a campaign file").setInputFiles(file);
    await page.evaluate(() => window.opened);
  });
  const reopening = async () => {
    await page.reload();
    return page.evaluate(() => window.opened);
  };
  const reopen = await median(REOPENINGS, reopening);
  const taps = await median(TAPS, () => page.evaluate(tap));
  await openMenu(page, "Recap and export");
  const save = await timed(() => Promise.all([page.waitForEvent("download"), button(page, "Campaign file").click()]));
  await page.evaluate(
    () =>
      new Promise((done) => {
        indexedDB.open("action-points /").onsuccess = ({ target }) => {
          target.result.transaction("snapshots", "readwrite").objectStore("snapshots").clear().onsuccess = done;
        };
      }),
  );
  console.table({
    [`${length} entries, ms`]: { reopen, tap: taps, restore, save, noSnapshot: await median(1, reopening) },
  });
});
