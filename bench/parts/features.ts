import { readFileSync } from "node:fs";
import type { TargetedRoll } from "../../src/odds/index.ts";
import type { Entry } from "../../src/table/log/entry.ts";
import { campaignOf, restore, USUAL_CAMPAIGN } from "../campaign.ts";
import { longPaste, SHEETS, statBlocks, typedRolls } from "../sheets.ts";
import { growthRow, printTable, SCALES, timesOf } from "../support/figures.ts";
import { ask, request } from "../support/http.ts";
import { client, library } from "../support/library.ts";
import { runCommand, startOurs } from "../support/process.ts";
import { newFile, newFolder } from "../support/product.ts";

const ROLL: TargetedRoll = {
  level: 15,
  traits: ["action-boost", "extreme-action"],
  kind: "attack",
  modifier: 12,
  target: { low: 20, high: 29 },
  concealment: 20,
};

async function row<S>(
  what: string,
  rounds: number,
  inputs: readonly S[],
  work: (input: S) => unknown,
): Promise<string[]> {
  return growthRow(what, await timesOf(rounds, inputs, work));
}

function wholly({ unread }: { readonly unread: readonly string[] }): void {
  if (unread.length > 0) throw new Error(`Not read: ${unread[0]}`);
}

async function libraryRows(files: readonly string[]): Promise<string[][]> {
  const rules = library.ruleSet();
  const texts = files.map((file) => readFileSync(file, "utf8"));
  const tables = texts.map((text) => library.restoreTable(text));
  return [
    await row("Library: advice for 20 points and 500 rolls", 201, SCALES, (scale) =>
      library.advise(rules, ROLL, 9, { points: 20, rollsLeft: 500 * scale }),
    ),
    await row("Library: `readRolls`, 10 weapons", 201, SCALES.map(typedRolls), (text) =>
      wholly(library.readRolls(text)),
    ),
    await row("Library: `readCreatures`, 10 stat blocks", 201, SCALES.map(statBlocks), (text) =>
      wholly(library.readCreatures(text)),
    ),
    await row("Library: `readCreatures`, a paste of 5 kB", 201, SCALES.map(longPaste), (text) => {
      if (library.readCreatures(text).creatures.length === 0) throw new Error("No creature was read");
    }),
    await row("Library: a page of the log", 201, tables, (table) => table.log("kael", USUAL_CAMPAIGN / 2)),
    await row("Library: export the campaign", 3, tables, (table) => table.exportCampaign("Sharn")),
    await row("Library: restore it", 3, texts, (text) => library.restoreTable(text)),
  ];
}

function commandsIn(file: string): string {
  const { entries }: { entries: Entry[] } = JSON.parse(readFileSync(file, "utf8"));
  return newFile(entries.map(({ seat, command }) => JSON.stringify({ seat, ...command })).join("\n"));
}

async function commandRows(files: readonly string[]): Promise<string[][]> {
  const rows: string[][] = [];
  for (const [name, build] of Object.entries(SHEETS)) {
    const inputs = SCALES.map((scale) => newFile(build(scale)));
    rows.push(await row(`\`import\` ${name}`, 5, inputs, (file) => runCommand(["import", file, "--json"])));
  }
  rows.push(await row("`play` the campaign", 3, files.map(commandsIn), (file) => runCommand(["play", file])));
  return rows;
}

async function httpRows(files: readonly string[]): Promise<string[][]> {
  const data = newFolder();
  const tickets = files.map((file) => restore(file, data));
  const server = await startOurs(data);
  const rows: string[][] = [];
  for (const path of ["campaign", "log.csv"]) {
    rows.push(
      await row(`HTTP: download \`${path}\``, 3, tickets, async ({ table, token }) =>
        (await request(server, `tables/${table}/${path}`, token)).arrayBuffer(),
      ),
    );
  }
  const seats = await Promise.all(tickets.map((ticket) => client.connect({ url: `${server.url}/`, ...ticket })));
  rows.push(
    await row("Client: `send`, to its answer", 101, seats, async (gm) => {
      const reply = await gm.send({ type: "boost", character: "kael" });
      if (!reply.ok) throw new Error(reply.message);
    }),
    await row("Client: a page of the log", 21, seats, (gm) => gm.log(USUAL_CAMPAIGN / 2)),
  );
  for (const gm of seats) gm.close();
  const bodies = files.map((file) => new Blob([readFileSync(file)]));
  rows.push(await row("HTTP: restore", 3, bodies, (body) => ask(server, "campaigns", server.hostKey, body)));
  await server.stop();
  return rows;
}

export async function run(): Promise<void> {
  const files = SCALES.map((scale) => campaignOf(USUAL_CAMPAIGN * scale));
  const rows = [...(await libraryRows(files)), ...(await commandRows(files)), ...(await httpRows(files))];
  printTable(["What", "Usual", "Ten times", "Ratio"], rows);
}
