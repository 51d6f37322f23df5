import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { expect } from "vitest";
import { PARTY } from "../server/client.ts";
import { newFolder, serve } from "../server/servers.ts";
import { device, LAPTOP } from "./browser.ts";

const { output } = await build({
  configFile: false,
  logLevel: "error",
  root: join(import.meta.dirname, "connection-page"),
  build: { write: false, assetsDir: "" },
});

/** The page loads its language first, after a reload too. */
const loaded = (page) => page.waitForFunction(() => window.directory);

/** A connection that lives in a page, driven from here. */
async function seated(page, table) {
  await loaded(page);
  const handle = await page.evaluateHandle((id) => window.connect(id), table);
  // Through JSON, as the server's views come: a field that is undefined is absent.
  const current = async () => JSON.parse(await handle.evaluate((c) => JSON.stringify(c.current.value)));
  const send = (command) => handle.evaluate((c, sent) => c.send(sent), command);
  return {
    handle,
    current,
    send,
    view: async () => (await current()).view,
    points: async () => (await current()).view.characters[0].points,
    status: () => handle.evaluate((c) => c.status.value),
    log: (before?) => handle.evaluate((c, entry) => c.log(entry), before),
    download: (format) => handle.evaluate(async (c, asked) => (await c.download(asked)).text(), format),
    async play(commands) {
      const answers = await handle.evaluate((c, all) => Promise.all(all.map((command) => c.send(command))), commands);
      expect(answers.filter(({ ok }) => !ok)).toEqual([]);
    },
  };
}

async function tabAt(page, address) {
  await page.goto(address);
  await loaded(page);
  return {
    page,
    another: async () => tabAt(await page.context().newPage(), address),
    connect: (table) => seated(page, table),
    directory: async (method, ...args) =>
      (await loaded(page)) && page.evaluate(([name, given]) => window.directory[name](...given), [method, args]),
    restore: (text) => page.evaluate((file) => window.directory.restore(new File([file], "campaign.json")), text),
  };
}

/** A tab that keeps its tables on a `server` or in the `browser`. */
export async function emptyTab(kind) {
  const screens = newFolder();
  for (const { fileName, code, source } of output) writeFileSync(join(screens, fileName), code ?? source);
  const server = await serve({ screens });
  return tabAt(await device(LAPTOP), `${server.url}/#${kind}/${server.hostKey}`);
}

/** The same, with a party at its first table. */
export async function party(kind) {
  const tab = await emptyTab(kind);
  const table = await tab.directory("create", { name: "Sharn" });
  const gm = await tab.connect(table);
  await gm.play(PARTY);
  return { tab, table, gm };
}

export function rounds(count) {
  return Array.from({ length: count }, () => ({ type: "nextRound" }));
}
