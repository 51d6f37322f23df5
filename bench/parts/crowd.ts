import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import Database from "libsql";
import type { Ticket } from "../../src/protocol/messages.ts";
import { campaignOf, restore } from "../campaign.ts";
import { connectOurs, newTable } from "../contenders/ours.ts";
import { Driver, flatOut, forTables } from "../driver.ts";
import { newId } from "../script.ts";
import { figure, percentile, printTable } from "../support/figures.ts";
import { ask } from "../support/http.ts";
import { type ServerProcess, startOurs } from "../support/process.ts";
import { newFolder } from "../support/product.ts";

const TABLES = 1000;
/** Long enough to hold a full garbage collection. */
const SECONDS = 40;
/** Long enough for every seat to have sent the 1,000 commands whose ids are kept. */
const OLD_CAMPAIGN = 8400;

function withOwnRollIds(snapshot: string): string {
  const { rolls }: { rolls: { id: string }[] } = JSON.parse(snapshot);
  const ids = new Map(rolls.map(({ id }) => [`"${id}"`, `"${newId()}"`]));
  return snapshot.replace(/"\w{10}"/g, (id) => ids.get(id) ?? id);
}

/** Playing eight million commands would take too long, so one old table's snapshot and last entry are copied. */
function oldTables(): { data: string; ids: string[] } {
  const data = newFolder();
  restore(campaignOf(OLD_CAMPAIGN), data);
  const database = new Database(join(data, "tables.sqlite"));
  const [stored] = database.prepare("SELECT snapshot FROM snapshots").raw().get() as [string];
  const ids = Array.from({ length: TABLES }, newId);
  const addTable = database.prepare(`INSERT INTO tables (id, name, made_at, rules, invitation, screen)
    SELECT ?, name, made_at, rules, invitation, screen FROM tables WHERE key = 1`);
  const addEntry = database.prepare(
    "INSERT INTO entries SELECT ?, n, entry, NULL FROM entries WHERE table_key = 1 AND n = ?",
  );
  const addSnapshot = database.prepare(
    "INSERT INTO snapshots SELECT ?, version, ?, NULL FROM snapshots WHERE table_key = 1",
  );
  database.transaction(() => {
    for (const id of ids) {
      const key = Number(addTable.run([id]).lastInsertRowid);
      addEntry.run([key, OLD_CAMPAIGN]);
      // V8 would share the short ids of equal copies.
      addSnapshot.run([key, withOwnRollIds(stored)]);
    }
  })();
  database.close();
  return { data, ids };
}

/** Each delay counts from when the command was due, so that a stall is charged to every command behind it. */
async function oncePerSecond(drivers: readonly Driver[]): Promise<number[]> {
  const delays: number[] = [];
  const start = performance.now();
  await Promise.all(
    drivers.map(async (driver, index) => {
      for (let second = 0; second < SECONDS; second++) {
        const due = start + 1000 * (second + index / drivers.length);
        await pause(due - performance.now());
        const from = Math.min(due, performance.now());
        await driver.step();
        delays.push(performance.now() - from);
      }
    }),
  );
  return delays;
}

async function crowd(
  name: string,
  server: ServerProcess,
  open: (index: number) => Promise<Ticket>,
  stepsFirst: number,
): Promise<string[]> {
  const drivers = await forTables(TABLES, async (index) => {
    const gm = await open(index);
    return Driver.seat((see) => connectOurs(server, see, gm));
  });
  await flatOut(drivers, stepsFirst);
  const before = await server.usage();
  const delays = await oncePerSecond(drivers);
  const { cpuMicroseconds, peakBytes } = await server.usage();
  for (const driver of drivers) driver.close();
  await server.stop();
  return [
    name,
    ...[0.5, 0.99, 0.999].map((share) => figure(percentile(delays, share), "ms")),
    figure((cpuMicroseconds - before.cpuMicroseconds) / SECONDS / 10_000, "%"),
    figure(peakBytes / 1e6, "MB"),
  ];
}

export async function run(): Promise<void> {
  const empty = await startOurs();
  const rows = [await crowd("New", empty, () => newTable(empty), 0)];
  const { data, ids } = oldTables();
  const full = await startOurs(data);
  const reopen = (index: number): Promise<Ticket> => ask(full, `tables/${ids[index]}/gm`, full.hostKey, {});
  // Enough to replace all that undo can reach.
  rows.push(await crowd("Old", full, reopen, 200));
  printTable(["Tables", "Median", "p99", "p99.9", "Of one core", "Peak resident memory"], rows);
}
