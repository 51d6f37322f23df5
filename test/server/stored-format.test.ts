import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { restoreTable, tell } from "../../src/index.ts";
import { FORMAT_VERSION } from "../../src/server/storage/format.ts";
import { Sqlite } from "../../src/server/storage/sqlite.ts";
import { EventSchema } from "../../src/table/event.ts";
import { figures, wholeLog } from "../fixtures/stored/facts.mjs";
import { STORED_GAMES } from "../support/stored.ts";
import { request, tableAt } from "./client.ts";
import { newFolder, serve } from "./servers.ts";

test("every format has a stored game", () => {
  const formats = new Set(STORED_GAMES.map(({ name }) => Number(name.split("-")[1])));
  expect([...formats]).toEqual(Array.from({ length: FORMAT_VERSION }, (_, index) => index + 1));
});

test("between them they hold every kind of event", () => {
  const types = STORED_GAMES.flatMap(({ facts }) => facts.seats.gm.log).flatMap(({ lines }) =>
    lines.map(({ type }) => type),
  );
  expect(new Set(types)).toEqual(new Set(EventSchema.options.map(({ entries }) => entries.type.literal)));
});

describe.each(STORED_GAMES)("the game stored as $name", ({ path, facts }) => {
  const { gm, players } = facts.seats;

  async function opened(data = newFolder(), fresh = true) {
    if (fresh) copyFileSync(`${path}.sqlite`, join(data, "tables.sqlite"));
    const server = await serve({ data });
    return { server, table: tableAt(server, facts) };
  }

  async function shownTo(table, token?) {
    const log = await wholeLog((before) => table.get(`/log${before ? `?before=${before}` : ""}`, token));
    return { view: figures(await table.get("/view", token)), log, sentences: log.map((entry) => tell(entry, "en")) };
  }

  test("opens from its database with the same figures and the same log for each seat", async () => {
    const { table } = await opened();
    expect(await shownTo(table)).toEqual(gm);
    expect(await shownTo(table, facts.player)).toEqual(players);
  });

  test("opens from its campaign file with the same figures and the same log for each seat", async () => {
    const table = restoreTable(readFileSync(`${path}.campaign.json`, "utf8"));
    for (const [seat, { view, log }] of Object.entries({ gm, kael: players })) {
      expect([figures(table.view(seat)), await wholeLog((before) => table.log(seat, before))]).toEqual([view, log]);
    }
  });

  test("keeps its links, its command ids and its pending choice", async () => {
    const { server, table } = await opened();
    const { invitation, screen } = facts;
    expect(server.hostKey).toBe(facts.hostKey);
    expect(await table.get("/access")).toMatchObject({ invitation, screen, seats: [{ holder: "Phone" }] });
    expect(figures((await table.send({ type: "levelParty", id: "c0" })).view)).toEqual(gm.view);
    expect(await table.send({ type: "boost", roll: "fireball" }, facts.player)).toMatchObject({ ok: true });
  });

  test("an old entry that nothing depends on can be undone, though later ones would be decided differently now", () => {
    const table = restoreTable(readFileSync(`${path}.campaign.json`, "utf8"));
    const entryOf = (type) => gm.log.findLast(({ lines }) => lines[0].type === type).entry;
    expect(table.send("gm", { type: "undo", entry: entryOf("rollForgotten") })).toMatchObject({ ok: true });
    expect(table.send("gm", { type: "undo", entry: entryOf("characterAdded") }).code).toBe("later-entries-depend");
  });

  test("a snapshot that this version writes gives what the log does", async () => {
    const sides = [];
    for (const keepsSnapshot of [true, false]) {
      const { server, table } = await opened();
      await table.get("/view");
      await server.close();
      const database = new Sqlite(join(server.data, "tables.sqlite"));
      const snapshot = database.value("SELECT snapshot FROM snapshots");
      expect(JSON.parse(snapshot)).toMatchObject({ entries: gm.view.entries, guards: expect.anything() });
      if (!keepsSnapshot) database.exec("DELETE FROM snapshots");
      database.close();
      sides.push((await opened(server.data, false)).table);
    }
    for (const type of ["view", "undo", "undo", "undo", "nextTurn"]) {
      expect(await sides[0].send({ type })).toEqual(await sides[1].send({ type }));
    }
  });

  test("exports, and restores on a server", async () => {
    const { server, table } = await opened();
    const { body } = await request(server, "POST", "/api/campaigns", server.hostKey, await table.get("/campaign"));
    expect(await shownTo(tableAt(server, body))).toEqual(gm);
  });
});
