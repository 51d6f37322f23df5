import { expect, test } from "vitest";
import { FORMAT_VERSION } from "../../cloudflare/worker/store.ts";
import { startServer } from "../../src/server/index.ts";
import { FORMAT_VERSION as NODE_FORMAT } from "../../src/server/storage/format.ts";
import { restore, tablesOf } from "../server/campaigns.ts";
import { newTable, request, tableAt } from "../server/client.ts";
import { EVENING } from "../server/games.ts";
import { CONTRACT } from "../support/storage-contract.ts";
import { newFolder, serve } from "./workerd.ts";

const fileOf = async (table) => (await table.call("GET", "/campaign")).text;

/** A campaign of about this many bytes, laid out as an export is. */
function lengthened(file, bytes) {
  const lines = file.trim().split("\n");
  const last = JSON.parse(lines.at(-2));
  const more = Array.from({ length: bytes / lines.at(-2).length }, (_, index) =>
    JSON.stringify({ ...last, n: last.n + index + 1, shown: last.shown + index + 1 }),
  );
  return [`${lines.slice(0, -1).join("\n")},\n${more.join(",\n")}\n]}\n`, last.n + more.length];
}

test.each(Object.keys(CONTRACT))("in a Durable Object, %s", async (clause) => {
  const [seen, expected] = await (await serve()).rig("contract", clause);
  expect(seen).toEqual(expected);
});

test("a row past Cloudflare's limit is refused as too big", async () => {
  expect(await (await serve()).rig("oversized")).toMatchObject({ fault: "too-big", expected: "2000000" });
});

test("an object stores the Node server's format", () => {
  expect(FORMAT_VERSION).toBe(NODE_FORMAT);
});

test("a table of format 2 is marked as format 3 once it is opened, and a newer one is refused", async () => {
  const server = await serve();
  expect(await server.rig("opened", "2")).toEqual(["Sharn", "3"]);
  expect(await server.rig("opened", "4")).toContain("Deploy a newer version");
});

test("a campaign moves from Node to Cloudflare and back, unchanged", async ({ onTestFinished }) => {
  const node = await startServer({ host: "127.0.0.1", port: 0, data: newFolder() });
  onTestFinished(node.close);
  const cloud = await serve();
  const first = await newTable(node, "Épée 🎲", EVENING);
  const second = tableAt(cloud, (await restore(cloud, await fileOf(first))).body);
  expect(await second.get("/view")).toEqual(await first.get("/view"));
  expect(JSON.parse(await fileOf(second))).toEqual(JSON.parse(await fileOf(first)));
  expect((await second.call("GET", "/log.csv")).text).toBe((await first.call("GET", "/log.csv")).text);
  await second.play({ type: "undo" });
  const third = tableAt(node, (await restore(node, await fileOf(second))).body);
  expect(await third.get("/view")).toEqual(await second.get("/view"));
  await restore(cloud, await fileOf(third));
  expect((await tablesOf(cloud)).map(({ name }) => name).sort()).toEqual(["Épée 🎲", "Épée 🎲 (restored)"]);
});

test("a campaign of 10 MB is restored, and a larger or a broken one is refused with its cause and leaves nothing", async () => {
  const server = await serve();
  const table = await newTable(server);
  await table.play({ type: "setHp", character: "kael", hp: 7 });
  const file = await fileOf(table);
  const [long, entries] = lengthened(file, 9_400_000);
  const [tooLong] = lengthened(file, 10_100_000);
  const tooBig = { status: 413, body: { message: expect.stringContaining("10000000") } };
  expect(await restore(server, tooLong)).toMatchObject(tooBig);
  const unannounced = await fetch(`${server.url}/api/campaigns`, {
    method: "POST",
    headers: { Authorization: `Bearer ${server.hostKey}` },
    body: new Blob([tooLong]).stream(),
    duplex: "half",
  });
  expect({ status: unannounced.status, body: await unannounced.json() }).toMatchObject(tooBig);
  const laidOutAgain = JSON.stringify(JSON.parse(lengthened(file, 3_000_000)[0]), null, 1);
  expect((await restore(server, laidOutAgain)).body.message).toContain("3000000");
  expect(await restore(server, "{}")).toMatchObject({ status: 400, body: { code: "invalid-command" } });
  expect(await tablesOf(server)).toHaveLength(1);
  const before = await server.rig("used");
  const restored = tableAt(server, (await restore(server, long)).body);
  expect((await restored.get("/view")).entries).toBe(entries);
  expect((await server.rig("used")).written - before.written).toBeLessThan(100_000);
});

test("the list follows play, renaming and deletion, and a deleted or unknown table stores nothing", async () => {
  const server = await serve();
  const [sharn, wroat] = [await newTable(server), await newTable(server, "Wroat")];
  await sharn.play({ type: "nextRound" });
  await wroat.call("PATCH", "", wroat.token, { name: "Korth", archived: true });
  expect(await tablesOf(server)).toMatchObject([{ name: "Sharn" }, { name: "Korth", archived: true }]);
  const screen = await sharn.watch();
  expect(await server.rig("bytes", sharn.table)).toBeGreaterThan(0);
  await sharn.call("DELETE", "");
  expect(await screen.closed).toBe(4401);
  await request(server, "GET", "/api/tables/0123456789ab/view", "wrong");
  expect([await server.rig("bytes", sharn.table), await server.rig("bytes", "0123456789ab")]).toEqual([0, 0]);
  expect(await tablesOf(server)).toMatchObject([{ name: "Korth" }]);
});

test("the 201st table is refused, until one is deleted", async () => {
  const server = await serve();
  const make = () => request(server, "POST", "/api/tables", server.hostKey, { name: "Sharn" });
  const first = tableAt(server, (await make()).body);
  for (let made = 1; made < 200; made++) await make();
  expect(await make()).toMatchObject({ status: 409, body: { code: "too-many-tables" } });
  await first.call("DELETE", "");
  expect((await make()).status).toBe(200);
  expect(await tablesOf(server)).toHaveLength(200);
});
