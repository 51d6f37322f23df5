import { closeSync, openSync, renameSync, writeSync } from "node:fs";
import { basename, join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { backupsIn, rotateBackups } from "../../src/server/storage/backups.ts";
import { Sqlite } from "../../src/server/storage/sqlite.ts";
import { readStore } from "../../src/server/storage/store.ts";
import { isBackupDue } from "../../src/server/upkeep.ts";
import { newTable, tableAt } from "./client.ts";
import { backUpNow, MID_PLAY, serve } from "./servers.ts";

const HOUR = 3_600_000;
const ROUND = { type: "nextRound" };
/** Has the server do its chores many times a second. */
const EAGER = { idleMs: 50 };

const names = (data) => backupsIn(data).map(({ name }) => name);

/** Asks again until the answer is right. Unlike `expect.poll`, it leaves a false clock alone. */
async function until(done) {
  while (!done()) await pause(20);
}

function setClock(time) {
  vi.setSystemTime(new Date(time));
  onTestFinished(() => vi.useRealTimers());
}

async function played() {
  const server = await serve();
  const table = await newTable(server);
  await server.close();
  return { ...server, table };
}

describe("taking backups", () => {
  test("one is due an hour after the last, and only if something was played", async () => {
    const { data, table } = await played();
    const isDue = (hours) => readStore(join(data, "tables.sqlite"), (store) => isBackupDue(data, store, hours * HOUR));
    expect(isDue(0)).toBe(true);
    backUpNow(data, new Date(HOUR));
    await (await serve({ data })).close();
    expect(isDue(1000)).toBe(false);
    const server = await serve({ data });
    await tableAt(server, table).play(ROUND);
    expect([isDue(1.5), isDue(2)]).toEqual([false, true]);
  });

  test("a server that stops takes one, if something was played since the last", async () => {
    const { data, table } = await played();
    backUpNow(data);
    await (await serve({ data, limits: { firstCheckMs: 0 } })).close();
    expect(names(data)).toHaveLength(1);
    const server = await serve({ data, limits: { firstCheckMs: 0 } });
    await tableAt(server, table).play(ROUND);
    await server.close();
    const entries = backupsIn(data).map(({ path }) => readStore(path, (store) => store.contents()[0].entries));
    expect(entries).toEqual([4, 3]);
  });

  test("the four newest are kept, with the last of each of ten days", async () => {
    const { data } = await played();
    for (let day = 10; day <= 21; day++) {
      for (const hour of [19, 20, 21]) {
        backUpNow(data, new Date(`2020-03-${day}T${hour}:00Z`));
        rotateBackups(data);
      }
    }
    const lastOfDay = Array.from({ length: 9 }, (_, index) => `${20 - index}T21`);
    expect(names(data).map((name) => name.slice(8, 13))).toEqual(["21T21", "21T20", "21T19", ...lastOfDay]);
  });

  test("they go on when the clock jumps ahead and back, and later-dated ones never push out the newest", async () => {
    const { data, table } = await played();
    for (let day = 10; day <= 21; day++) {
      renameSync(backUpNow(data, new Date(`2090-03-${day}`)), join(data, "backups", `2090-03-${day}T00-00Z.sqlite`));
    }
    setClock("2030-01-01T10:00Z");
    const playing = tableAt(await serve({ data, limits: EAGER }), table);
    for (const time of ["2030-01-01T10:00Z", "2095-01-01T00:00Z", "2030-01-01T10:05Z", "2030-01-01T11:05Z"]) {
      await playing.play(ROUND);
      setClock(time);
      await until(() => names(data)[0].startsWith(time.replace(":", "-")));
    }
    await until(() => names(data).length === 12);
    expect(names(data).slice(0, 5)).toEqual([
      "2030-01-01T11-05Z-4.sqlite",
      "2030-01-01T10-05Z-3.sqlite",
      "2095-01-01T00-00Z-2.sqlite",
      "2030-01-01T10-00Z-1.sqlite",
      "2090-03-21T00-00Z.sqlite",
    ]);
  });

  test("while a table is damaged, backups go on, and none is dropped", async () => {
    const { data } = await played();
    for (let hour = 1; hour <= 6; hour++) backUpNow(data, new Date(hour * HOUR));
    const disk = new Sqlite(join(data, "tables.sqlite"));
    disk.exec("UPDATE entries SET entry = replace(entry, 'Kael', 'Kaem'); UPDATE tables SET name = 'Wroat'");
    disk.close();
    const faults = [];
    await serve({ data, limits: EAGER, onError: ({ code }) => faults.push(code) });
    await until(() => faults.length > 0);
    expect([faults, names(data).length]).toEqual([["damaged-table"], 7]);
  });

  test("a database that is damaged under the server is never backed up, and play stops", async () => {
    const { data, table } = await played();
    const backup = basename(backUpNow(data));
    const faults = [];
    const server = await serve({ data, limits: { ...EAGER, ...MID_PLAY }, onError: ({ code }) => faults.push(code) });
    await tableAt(server, table).play(ROUND);
    const file = openSync(join(data, "tables.sqlite"), "r+");
    // The page of the tokens, which no command has rewritten.
    writeSync(file, Buffer.alloc(4096, 0xaa), 0, 4096, 4096 * 5);
    setClock(Date.now() + 2 * HOUR);
    await until(() => faults.includes("damaged-database"));
    expect(await tableAt(server, table).send(ROUND)).toMatchObject({ ok: false });
    expect(names(data)).toEqual([backup]);
    await server.close();
    closeSync(file);
  });
});
