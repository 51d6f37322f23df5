import {
  copyFileSync,
  existsSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { basename, join } from "node:path";
import { describe, expect, test } from "vitest";
import { Sqlite } from "../../src/server/storage/sqlite.ts";
import { WEBHOOK } from "../support/discord-api/stand-in.ts";
import { newTable, tableAt } from "./client.ts";
import { backUpNow, copyOf, MID_PLAY, newFolder, serve } from "./servers.ts";

const fileIn = (data) => join(data, "tables.sqlite");
const walIn = (data) => `${fileIn(data)}-wal`;
const lastIn = (data) => `${fileIn(data)}-last`;
const QUICK = { checkpointMs: 10 };

/** Each entry sets Kael's hit points to its own number, so a view shows whether the log is whole. */
async function playTo(table, last) {
  const { entries } = await table.get("/view");
  const gm = await table.watch();
  for (let hp = entries + 1; hp <= last; hp++) await gm.send({ type: "setHp", character: "kael", hp });
}

async function stoppedAt(entries, data = newFolder(), ticket = undefined) {
  const server = await serve({ data });
  const table = ticket ? tableAt(server, ticket) : await newTable(server);
  await playTo(table, entries);
  await server.close();
  return { data, table };
}

async function crashedAt(entries, { data, table }) {
  const server = await serve({ data: copyOf(data), limits: MID_PLAY });
  await playTo(tableAt(server, table), entries);
  return copyOf(server.data);
}

/** What a server shows of a folder, through the table's old link, and what it tells its owner. */
async function opened(data, table) {
  const told = [];
  const server = await serve({ data, onError: ({ code }) => told.push(code) });
  const { entries, characters } = await tableAt(server, table).get("/view");
  expect(characters[0].hp).toBe(entries);
  await playTo(tableAt(server, table), entries + 1);
  await server.close();
  return [entries, ...told];
}

const paused = (server) => expect.poll(() => statSync(walIn(server.data)).size, { interval: 5 }).toBe(0);

describe("after a crash in mid-play at 30 entries", () => {
  test("the folder opens whole, here or elsewhere, and so do the database and its WAL alone", async () => {
    const game = await stoppedAt(10);
    const [crashed, bare] = [await crashedAt(30, game), newFolder()];
    for (const path of [fileIn, walIn]) copyFileSync(path(crashed), path(bare));
    for (const data of [copyOf(crashed), bare, crashed]) expect(await opened(data, game.table)).toEqual([30]);
  });

  test.each([30, 31, 40, 120])("a folder that was played to %i on a laptop comes back whole", async (entries) => {
    const game = await stoppedAt(10);
    const crashed = await crashedAt(30, game);
    const laptop = await stoppedAt(entries, copyOf(crashed), game.table);
    expect(await opened(copyOf(laptop.data, crashed), game.table)).toEqual([entries, "stray-wal"]);
    expect(existsSync(`${walIn(crashed)}.stray`)).toBe(true);
  });

  test("an older folder that is pasted over it opens as it was", async () => {
    const game = await stoppedAt(10);
    const older = copyOf(game.data);
    const crashed = await crashedAt(30, await stoppedAt(20, game.data, game.table));
    expect(await opened(copyOf(older, crashed), game.table)).toEqual([10, "stray-wal"]);
  });

  test("the very file that the WAL continues gets its play back", async () => {
    const game = await stoppedAt(10);
    expect(await opened(copyOf(game.data, await crashedAt(30, game)), game.table)).toEqual([30]);
  });

  test("a backup of that file, whose pages lie elsewhere, does not", async () => {
    const game = await stoppedAt(10);
    const crashed = await crashedAt(30, game);
    copyFileSync(backUpNow(game.data), fileIn(crashed));
    expect(await opened(crashed, game.table)).toEqual([10, "stray-wal"]);
  });

  test.each([
    ["deleted", 10, (wal) => rmSync(wal)],
    ["emptied", 10, (wal) => truncateSync(wal)],
    ["cut inside its last commit", 29, (wal) => truncateSync(wal, statSync(wal).size - 1)],
  ])("a WAL that was %s keeps %i entries, and the loss is said once", async (_how, entries, harm) => {
    const game = await stoppedAt(10);
    const crashed = await crashedAt(30, game);
    harm(walIn(crashed));
    expect(await opened(crashed, game.table)).toEqual([entries, "lost-changes"]);
    expect(await opened(crashed, game.table)).toEqual([entries + 1]);
  });

  test("after a power cut, a damaged WAL keeps what came before the damage, and the loss is said once", async () => {
    const game = await stoppedAt(10);
    const crashed = await crashedAt(30, game);
    const wal = readFileSync(walIn(crashed));
    wal[wal.length >> 1] ^= 1;
    writeFileSync(walIn(crashed), wal);
    truncateSync(lastIn(crashed));
    const [entries, ...told] = await opened(crashed, game.table);
    expect([entries > 15, entries < 25, told]).toEqual([true, true, ["lost-changes"]]);
    expect(await opened(crashed, game.table)).toEqual([entries + 1]);
  });

  test("a commit that the crash cut short was never acknowledged, and raises no alarm", async () => {
    const game = await stoppedAt(10);
    const crashed = await crashedAt(30, game);
    const wal = readFileSync(walIn(crashed));
    const last = readFileSync(lastIn(crashed), "utf8");
    for (const [length, entries, acknowledged] of [
      [wal.length - 1, 29, last.replace(/\d+/, (count) => String(count - 1).padStart(count.length, "0"))],
      [32, 10, ""],
    ]) {
      const data = copyOf(crashed);
      writeFileSync(walIn(data), wal.subarray(0, length));
      writeFileSync(lastIn(data), acknowledged);
      expect(await opened(data, game.table)).toEqual([entries]);
    }
  });
});

describe("older formats", () => {
  const SIZE = "SELECT max(n) FROM entries";

  async function told(data) {
    const codes = [];
    await (await serve({ data, onError: ({ code }) => codes.push(code) })).close();
    using database = new Sqlite(fileIn(data));
    return [database.value(SIZE), ...codes];
  }

  /** Adds an entry with no stamp, as an older version would, and gives the folder as a crash would leave it. */
  function playedOn(data) {
    using database = new Sqlite(fileIn(data));
    database.exec("PRAGMA file.journal_mode = WAL");
    database.exec(`INSERT INTO entries (table_key, n, entry) VALUES (1, (${SIZE}) + 1, '{}')`);
    return [copyOf(data), database.value(SIZE)];
  }

  function stored(format) {
    const data = newFolder();
    copyFileSync(`test/fixtures/stored/format-${format}.sqlite`, fileIn(data));
    return data;
  }

  test.each([1, 2])(
    "a crashed folder of format %i keeps its WAL, unless a later copy was pasted over it",
    async (format) => {
      const data = stored(format);
      const [crashed, entries] = playedOn(data);
      expect(await told(copyOf(crashed))).toEqual([entries]);
      playedOn(data);
      expect(await told(copyOf(data, crashed))).toEqual([entries + 1, "stray-wal"]);
    },
  );

  test.each([1, 2])("going back to a copy in format %i and upgrading again keeps its links", async (format) => {
    const facts = JSON.parse(readFileSync(`test/fixtures/stored/format-${format}.json`, "utf8"));
    const [data, before] = [stored(format), stored(format)];
    writeFileSync(`${fileIn(data)}-count`, "0000000000009999");
    const upgraded = await serve({ data });
    await tableAt(upgraded, facts).play({ type: "newSession" });
    await upgraded.close();
    const server = await serve({ data: copyOf(before, data) });
    expect(server.hostKey).toBe(facts.hostKey);
    expect((await tableAt(server, facts).call("GET", "/view", facts.player)).status).toBe(200);
  });
});

describe("while a server runs", () => {
  test("by default, the database alone is whole within five seconds of the last command", async () => {
    const server = await serve();
    const table = await newTable(server);
    await playTo(table, 30);
    await expect.poll(() => statSync(walIn(server.data)).size, { timeout: 5000 }).toBe(0);
    const alone = newFolder();
    copyFileSync(fileIn(server.data), fileIn(alone));
    expect(await opened(alone, table)).toEqual([30]);
  });

  test("a reader delays that, and does not hold up play", async () => {
    const server = await serve({ limits: { ...QUICK, lockWaitMs: 600_000 } });
    const table = await newTable(server);
    using reader = new Sqlite(fileIn(server.data), { mode: "read" });
    reader.exec("BEGIN; SELECT * FROM entries");
    await playTo(table, 60);
    expect(statSync(walIn(server.data)).size).toBeGreaterThan(0);
    reader.exec("COMMIT");
    await paused(server);
  });

  test.each([
    ["pasted over it", (from, to) => writeFileSync(fileIn(to), readFileSync(fileIn(from)))],
    ["moved into its place", (from, to) => renameSync(fileIn(from), fileIn(to))],
  ])("a copy that is %s stops play, and opens whole at the next start", async (_how, putBack) => {
    const told = new Set();
    const server = await serve({ limits: QUICK, onError: ({ code }) => told.add(code) });
    const table = await newTable(server);
    await playTo(table, 30);
    await paused(server);
    putBack((await stoppedAt(40, copyOf(server.data), table)).data, server.data);
    expect(await table.send({ type: "nextRound" })).toMatchObject({ code: "data-lost" });
    await server.close();
    expect([[...told], await opened(server.data, table)]).toEqual([["database-replaced"], [40]]);
  });

  test("a program that only touches the file stops nothing", async () => {
    const server = await serve({ limits: QUICK });
    const table = await newTable(server);
    await paused(server);
    utimesSync(fileIn(server.data), 0, 0);
    await table.play({ type: "nextRound" });
  });
});

test("an older folder that is pasted over a stopped one opens, and a backup with later play is named once", async () => {
  const { data, table } = await stoppedAt(10);
  const older = copyOf(data);
  await stoppedAt(30, data, table);
  const backup = basename(backUpNow(data));
  const told = [];
  await (await serve({ data: copyOf(older, data), onError: ({ message }) => told.push(message) })).close();
  expect(told).toEqual([expect.stringContaining(`recover ${backup}`)]);
  expect(await opened(data, table)).toEqual([10]);
});

test("a database that goes to a laptop alone and comes back keeps a channel that was once disconnected", async () => {
  const fetch = async () => Response.json({});
  const home = await serve({ fetch });
  const table = await newTable(home);
  const connect = () => table.call("POST", "/channel", table.token, { address: WEBHOOK, language: "en" });
  await connect();
  await table.call("DELETE", "/channel");
  await connect();
  await home.close();
  const laptop = newFolder();
  copyFileSync(fileIn(home.data), fileIn(laptop));
  await (await serve({ data: laptop, fetch })).close();
  copyFileSync(fileIn(laptop), fileIn(home.data));
  expect((await tableAt(await serve({ data: home.data, fetch }), table).get("/access")).channel).toBeTruthy();
});
