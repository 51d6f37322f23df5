import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { seededDice } from "../../src/dice/seeded.ts";
import { StartError } from "../../src/server/index.ts";
import { Sqlite } from "../../src/server/storage/sqlite.ts";
import { newTable, request, tableAt } from "./client.ts";
import { backUpNow, contents, copyOf, MID_PLAY, newFolder, run, serve, serveArguments } from "./servers.ts";

async function played() {
  const server = await serve();
  const table = await newTable(server);
  await server.close();
  return { ...server, table, file: join(server.data, "tables.sqlite") };
}

function setVersion(file) {
  const database = new Sqlite(file);
  database.exec("PRAGMA file.user_version = 99");
  database.close();
}

describe("a database that cannot be trusted is refused untouched", () => {
  const rewrite = (change) => (file) => writeFileSync(file, change(readFileSync(file)));

  test.each([
    ["from a newer version", setVersion, "comes from a newer version"],
    ["emptied", rewrite(() => ""), "is damaged"],
    ["replaced by text", rewrite(() => "notes ".repeat(2000)), "is damaged"],
    ["cut short", rewrite((bytes) => bytes.subarray(0, 10_000)), "is damaged"],
    ["with a ruined page", rewrite((bytes) => bytes.fill(0xaa, 4096 * 6, 4096 * 7)), "is damaged"],
    ["of another program", rewrite((bytes) => bytes.fill(0, 68, 72)), "is damaged"],
  ])("one %s", async (_what, spoil, sentence) => {
    const { data, file } = await played();
    spoil(file);
    const before = contents(data);
    await expect(serve({ data })).rejects.toThrow(`tables.sqlite ${sentence}`);
    expect(contents(data)).toEqual(before);
  });

  test("one that a crash left with its WAL", async () => {
    const server = await serve({ limits: MID_PLAY });
    await newTable(server);
    setVersion(join(server.data, "tables.sqlite"));
    const data = copyOf(server.data);
    const before = contents(data);
    expect(before.map(([name]) => name)).toContain("tables.sqlite-wal");
    await expect(serve({ data })).rejects.toMatchObject({ code: "newer-database" });
    expect(contents(data)).toEqual(before);
  });

  test.each([47, 59])("one with byte %i of its header changed is called damaged", async (at) => {
    const { data, file } = await played();
    writeFileSync(file, readFileSync(file).fill(0xff, at, at + 1));
    await expect(serve({ data })).rejects.toMatchObject({ code: "damaged-database" });
  });

  test("wherever bytes are damaged, the server refuses the file or answers, and never aborts", async () => {
    const { data, file, table, hostKey } = await played();
    const sound = readFileSync(file);
    backUpNow(data);
    const used = [...sound.keys()].filter((index) => sound[index] !== 0);
    const dice = seededDice(3);
    const outcomes = new Set();
    for (let trial = 0; trial < 150; trial++) {
      const at = used[dice(used.length) - 1];
      writeFileSync(file, Buffer.from(sound).fill(0xff, at, at + 1));
      const server = await serve({ data, onError: () => undefined }).catch((error) => error);
      if (server instanceof Error) {
        expect(server).toBeInstanceOf(StartError);
        outcomes.add(server.code);
        continue;
      }
      await request(server, "GET", "/api/tables", hostKey);
      outcomes.add((await tableAt(server, table).call("GET", "/view")).status);
      await server.close();
    }
    expect([...outcomes]).toEqual(expect.arrayContaining(["damaged-database", 200, 500]));
    expect(outcomes).not.toContain("unusable-folder");
  });
});

describe("a data folder", () => {
  test("a second server is refused, in this process or another, and the first plays on", async () => {
    const first = await serve();
    await expect(serve({ data: first.data })).rejects.toMatchObject({ code: "folder-in-use" });
    expect(run(...serveArguments(first.data)).stderr).toMatch(/^Another server is already using/);
    await newTable(first);
  });

  test("junk in its lock file is no obstacle", async () => {
    const { data, table } = await played();
    writeFileSync(join(data, "server.lock"), "junk ".repeat(500));
    await tableAt(await serve({ data }), table).play({ type: "nextRound" });
    await expect(serve({ data })).rejects.toMatchObject({ code: "folder-in-use" });
  });

  test.skipIf(process.platform === "win32")("it and all its files are private to their owner", async () => {
    const server = await serve({ data: join(newFolder(), "new", "data") });
    await newTable(server);
    backUpNow(server.data);
    const names = ["", ...readdirSync(server.data, { recursive: true })];
    expect(names).toHaveLength(9);
    expect(names.filter((name) => statSync(join(server.data, name)).mode & 0o077)).toEqual([]);
  });
});
