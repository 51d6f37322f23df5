import { copyFileSync, cpSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { newTable, request, tableAt } from "../server/client.ts";
import { backUpNow, copyOf, MID_PLAY, newFolder, run, serve } from "../server/servers.ts";
import { WEBHOOK } from "../support/discord-api/stand-in.ts";

const fetch = async () => Response.json({});

/** A table with every kind of secret, and a backup of it. */
async function backedUp() {
  const server = await serve({ fetch });
  const table = await newTable(server);
  const [kael, mira] = [await table.seat("kael"), await table.seat("mira")];
  await table.call("POST", "/channel", table.token, { address: WEBHOOK, language: "en" });
  const { invitation, screen } = await table.get("/access");
  const secrets = { hostKey: server.hostKey, gm: table.token, kael, mira, invitation, screen };
  return { server, data: server.data, table, secrets, backup: backUpNow(server.data) };
}

/** The names of the secrets that still work once a server has started on this folder. */
async function working({ table, secrets }, data, options = {}) {
  const server = await serve({ data, fetch, ...options });
  const again = tableAt(server, table);
  const names = [];
  for (const [name, secret] of Object.entries(secrets)) {
    if ((await again.call("GET", "/view", secret)).status !== 401) names.push(name);
  }
  const { body: gm } = await again.call("POST", "/gm", server.hostKey);
  if ((await again.get("/access", gm.token)).channel) names.push("webhook");
  await server.close();
  return names;
}

function recover(data, ...args) {
  const { status, stdout } = run("recover", ...args, "--data", data);
  expect(status).toBe(0);
  return stdout;
}

function removeDatabase(data) {
  for (const name of readdirSync(data)) if (name.startsWith("tables.sqlite")) rmSync(join(data, name));
}

function copyByHand(data, backup) {
  removeDatabase(data);
  copyFileSync(backup, join(data, "tables.sqlite"));
}

test.each([
  ["recover", (data) => recover(data, "latest")],
  ["recover with the database gone", (data, backup) => [removeDatabase(data), recover(data, backup)]],
  ["a copy by hand", copyByHand],
])("%s revives nothing that was withdrawn, however often, and the others keep their seats", async (_way, goBack) => {
  const game = await backedUp();
  const { server, data, table, backup } = game;
  await table.call("DELETE", "/seats/kael");
  await table.call("POST", "/invitation");
  await table.call("DELETE", "/channel");
  await table.call("POST", "/gm", server.hostKey, { replace: true });
  await server.close();
  await (await serve({ data, newHostKey: true })).close();
  for (const _time of [1, 2]) {
    goBack(data, backup);
    expect(await working(game, data)).toEqual(["mira"]);
  }
});

test("with nothing withdrawn, every link goes on working", async () => {
  const game = await backedUp();
  await game.server.close();
  recover(game.data, "latest");
  expect(await working(game, game.data)).toEqual([...Object.keys(game.secrets), "webhook"]);
});

test("a deleted table comes back without its links", async () => {
  const game = await backedUp();
  await game.table.call("DELETE", "");
  await game.server.close();
  recover(game.data, game.backup);
  expect(await working(game, game.data)).toEqual(["hostKey"]);
});

test("undoing a recovery does not revive what was withdrawn after it", async () => {
  const game = await backedUp();
  await game.server.close();
  const { setAside } = JSON.parse(recover(game.data, "latest", "--json"));
  const between = await serve({ data: game.data, fetch });
  await tableAt(between, game.table).call("DELETE", "/seats/kael");
  await between.close();
  recover(game.data, setAside);
  expect(await working(game, game.data)).toEqual(["hostKey", "gm", "mira", "invitation", "screen", "webhook"]);
});

test("a withdrawal that was lost with the WAL still holds", async () => {
  const first = await serve();
  const table = await newTable(first);
  const secrets = { kael: await table.seat("kael"), mira: await table.seat("mira") };
  await first.close();
  const server = await serve({ data: first.data, limits: MID_PLAY });
  await tableAt(server, table).call("DELETE", "/seats/kael");
  const crashed = copyOf(server.data);
  rmSync(join(crashed, "tables.sqlite-wal"));
  const told = [];
  await (await serve({ data: crashed, onError: ({ code }) => told.push(code) })).close();
  expect(told).toEqual(["lost-changes"]);
  expect(await working({ table, secrets }, crashed)).toEqual(["mira"]);
});

test("a backup in a folder that cannot tell what was withdrawn gets new links, and the host is told", async () => {
  const game = await backedUp();
  const [recovered, copied, told] = [newFolder(), newFolder(), []];
  for (const _time of [1, 2]) {
    expect(recover(recovered, game.backup)).toMatch(
      /Every link will be replaced.*now holds.*all of them were replaced/s,
    );
    expect(await working(game, recovered)).toEqual([]);
  }
  copyByHand(copied, game.backup);
  expect(await working(game, copied, { onError: ({ code }) => told.push(code) })).toEqual([]);
  expect(told).toEqual(["links-replaced"]);
});

test("a database that moves to another folder and back keeps its links, and what was withdrawn there stays so", async () => {
  const game = await backedUp();
  await game.server.close();
  const move = (from, to) => cpSync(from, to, { recursive: true, filter: (path) => !/withdrawn$|backups$/.test(path) });
  const elsewhere = newFolder();
  move(game.data, elsewhere);
  const away = await serve({ data: elsewhere, fetch });
  await tableAt(away, game.table).call("DELETE", "/seats/kael");
  await away.close();
  move(elsewhere, game.data);
  expect(await working(game, game.data)).toContain("mira");
  recover(game.data, game.backup);
  expect(await working(game, game.data)).not.toContain("kael");
});

test("a token that was withdrawn as an offer and kept as the seat's survives a restart", async () => {
  const game = await backedUp();
  const { body } = await game.table.call("POST", "/offers", game.table.token, { character: "kael" });
  await game.table.watch(body.token);
  await game.server.close();
  const server = await serve({ data: game.data, fetch });
  expect((await request(server, "GET", `/api/tables/${game.table.table}/view`, body.token)).status).toBe(200);
});
