import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { FORMAT_VERSION } from "../../src/server/storage/format.ts";
import { Sqlite } from "../../src/server/storage/sqlite.ts";
import { request, tableAt } from "./client.ts";
import { newFolder, serve } from "./servers.ts";

// test/fixtures/stored/make.mjs writes the database of each format.
describe.each(Array.from({ length: FORMAT_VERSION }, (_, index) => index + 1))("a database in format %i", (format) => {
  const fixture = `test/fixtures/stored/format-${format}`;
  const facts = JSON.parse(readFileSync(`${fixture}.json`, "utf8"));

  async function opened(change = "SELECT 1") {
    const data = newFolder();
    copyFileSync(`${fixture}.sqlite`, join(data, "tables.sqlite"));
    const database = new Sqlite(join(data, "tables.sqlite"));
    database.exec(change);
    database.close();
    const server = await serve({ data });
    return { server, table: tableAt(server, facts) };
  }

  test("it opens with its links, its command ids and its pending choice", async () => {
    const { server, table } = await opened();
    const { invitation, screen } = facts;
    expect(server.hostKey).toBe(facts.hostKey);
    expect(await table.get("/access")).toMatchObject({ invitation, screen, seats: [{ holder: "Phone" }] });
    expect((await table.send({ type: "levelParty", id: "c0" })).view).toMatchObject(facts.view);
    expect(await table.send({ type: "boost", roll: "fireball" }, facts.player)).toMatchObject({ ok: true });
  });

  test("its snapshot gives what its log does (if not, raise SNAPSHOT_VERSION)", async () => {
    const [cached, replayed] = [await opened(), await opened("DELETE FROM snapshots")];
    for (const type of ["view", "undo", "undo", "undo"]) {
      expect(await cached.table.send({ type })).toEqual(await replayed.table.send({ type }));
    }
  });

  test("its campaign exports and restores", async () => {
    const { server, table } = await opened();
    const { body } = await request(server, "POST", "/api/campaigns", server.hostKey, await table.get("/campaign"));
    expect(await tableAt(server, body).get("/view")).toMatchObject(facts.view);
  });
});
