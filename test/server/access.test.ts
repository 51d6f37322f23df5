import { describe, expect, test } from "vitest";
import { ROUTES } from "../../src/host/http/routes.ts";
import { DENIED } from "../../src/protocol/messages.ts";
import { BOT_TOKEN, discordApi, WEBHOOK } from "../support/discord-api/stand-in.ts";
import { newTable, request, Screen } from "./client.ts";
import { serveConnected } from "./discord-evening.ts";
import { serve } from "./servers.ts";

const READERS = ["gm", "player", "screen"];
const CAMPAIGN = { format: "action-points-campaign", version: 1, name: "Empty", rules: {}, entries: [] };

// Written apart from the routes' own roles, so that a slip there shows here. What withdraws a secret comes last.
const GUARDED = [
  ["GET /api/tables", ["host"]],
  ["POST /api/tables", ["host"], { name: "New" }],
  ["POST /api/campaigns", ["host"], CAMPAIGN],
  ["POST /api/discord", ["host"], { token: BOT_TOKEN }],
  ["GET /api/discord", ["host"]],
  ["DELETE /api/discord", ["host"]],
  ["POST /api/tables/:table/gm", ["host"], {}],
  ["PATCH /api/tables/:table", ["gm", "host"], { name: "Renamed" }],
  ["GET /api/tables/:table/access", ["gm"]],
  ["POST /api/tables/:table/seats", ["gm"], { character: "kael" }],
  ["GET /api/tables/:table/campaign", ["gm"]],
  ["GET /api/tables/:table/lobby", ["invitation"]],
  ["POST /api/tables/:table/claims", ["invitation"], { character: "mira" }],
  ["POST /api/tables/:table/requests", ["invitation"], { character: "kael", token: "b".repeat(32) }],
  ["PATCH /api/tables/:table/requests", ["gm"], ({ requests: [{ number }] }) => ({ number, grant: false })],
  ["POST /api/tables/:table/offers", ["gm", "player"], { character: "kael" }],
  ["POST /api/tables/:table/commands", ["gm", "player"], { type: "boost", character: "kael" }],
  ["GET /api/tables/:table/view", READERS],
  ["GET /api/tables/:table/log", READERS],
  ["GET /api/tables/:table/log.md", READERS],
  ["GET /api/tables/:table/log.csv", READERS],
  ["POST /api/tables/:table/channel", ["gm"], { address: WEBHOOK, language: "en" }],
  ["POST /api/tables/:table/channel/code", ["gm"], {}],
  ["DELETE /api/tables/:table/channel", ["gm"]],
  ["GET /api/tables/:table/mention", ["player"]],
  ["POST /api/tables/:table/mention", ["player"], { user: "1".repeat(18) }],
  ["POST /api/tables/:table/moves", ["offer"], { token: "c".repeat(32) }],
  ["DELETE /api/tables/:table/seats/:character", ["gm", "player"]],
  ["POST /api/tables/:table/invitation", ["gm"]],
  ["DELETE /api/tables/:table", ["gm", "host"]],
];

async function secretsOf(table) {
  const { invitation, screen } = await table.get("/access");
  const player = await table.seat("kael");
  const { token: offer } = (await table.call("POST", "/offers", player, { character: "kael" })).body;
  await table.call("POST", "/requests", invitation, { character: "kael", token: "a".repeat(32) });
  return { gm: table.token, player, invitation, screen, offer };
}

async function twoTables({ connected = false } = {}) {
  const server = await (connected ? serveConnected() : serve({ fetch: (await discordApi()).send }));
  const [table, other] = [await newTable(server), await newTable(server, "Other")];
  const own = { ...(await secretsOf(table)), host: server.hostKey };
  const wrong = [undefined, "x", own.gm.slice(0, -1), `${own.gm}0`, ...Object.values(await secretsOf(other))];
  const state = async () => [
    await table.get("/view"),
    await table.get("/access"),
    (await request(server, "GET", "/api/tables", server.hostKey)).body,
  ];
  return { server, table, own, wrong, state };
}

describe("over HTTP", () => {
  test("every route but health and the description is tried below", () => {
    const all = ROUTES.map(({ method, path }) => `${method.toUpperCase()} ${path}`);
    expect(all.sort()).toEqual(["GET /api/health", "GET /api/openapi.json", ...GUARDED.map(([name]) => name)].sort());
  });

  test.each(GUARDED.map(([name, roles, body]) => ({ name, roles, body })))(
    "$name opens to $roles alone, and a refusal gives and changes nothing",
    async ({ name, roles, body: given }) => {
      const { server, table, own, wrong, state } = await twoTables({ connected: /discord|code/.test(name) });
      const [method, path] = name.replace(":table", table.table).replace(":character", "kael").split(" ");
      const body = typeof given === "function" ? given(await table.get("/access")) : given;
      const before = await state();
      const others = Object.entries(own).flatMap(([role, secret]) => (roles.includes(role) ? [] : secret));
      for (const secret of [...wrong, ...others]) {
        const answer = await request(server, method, path, secret, body);
        const known = others.includes(secret) && name.includes(":table");
        expect([answer.status, answer.body.code]).toEqual(known ? [403, "forbidden"] : [401, "unauthorized"]);
        expect(Object.keys(answer.body)).toEqual(["ok", "code", "message"]);
      }
      expect(await state()).toEqual(before);
      for (const role of method === "DELETE" ? roles.slice(0, 1) : roles) {
        expect((await request(server, method, path, own[role], body)).status).toBe(200);
      }
    },
  );

  test("a secret in the query string opens nothing", async () => {
    const { server, table } = await twoTables();
    const path = `/api/tables/${table.table}/view?token=${table.token}&access_token=${table.token}`;
    expect((await request(server, "GET", path)).status).toBe(401);
  });

  test("only the host can tell a missing table from a wrong secret", async () => {
    const { server, table } = await twoTables();
    const wrong = await table.call("GET", "/view", "wrong");
    expect((await request(server, "GET", "/api/tables/none/view", table.token)).text).toBe(wrong.text);
    expect((await request(server, "DELETE", "/api/tables/none", server.hostKey)).status).toBe(404);
  });

  test("a command whose token is withdrawn while its body is on the way does nothing", async () => {
    const { server, table, own } = await twoTables();
    const { readable, writable } = new TransformStream();
    const body = writable.getWriter();
    const headers = { Authorization: `Bearer ${own.player}` };
    const url = `${server.url}/api/tables/${table.table}/commands`;
    const answer = fetch(url, { method: "POST", headers, body: readable, duplex: "half" });
    await body.write(Buffer.from('{"type":"boost",'));
    await table.get("/view");
    await table.call("DELETE", "/seats/kael");
    await body.write(Buffer.from('"character":"kael"}'));
    await body.close();
    expect((await answer).status).toBe(401);
    expect((await table.get("/view")).entries).toBe(3);
  });
});

describe("over the WebSocket", () => {
  const MESSAGES = [{ ref: 1, command: { type: "nextRound" } }, { ping: true }, { language: "fr" }, "junk", "null"];

  test("only a seat or the party screen is welcomed, and what follows another hello is ignored", async () => {
    const { server, table, own, wrong, state } = await twoTables();
    const before = await state();
    for (const token of [...wrong, own.invitation, own.host]) {
      const screen = new Screen(server);
      await screen.opened;
      for (const message of [{ table: table.table, token }, ...MESSAGES]) screen.socket.send(JSON.stringify(message));
      expect(await screen.closed).toBe(DENIED);
      expect(screen.frames.map((frame) => Object.keys(JSON.parse(frame)))).toEqual([["failure"]]);
    }
    expect(await state()).toEqual(before);
  });

  test.each(MESSAGES)("%j is denied before a hello", async (message) => {
    const screen = new Screen(await serve());
    expect(await screen.hello(message)).toMatchObject({ failure: { code: "unauthorized" } });
    expect(await screen.closed).toBe(DENIED);
  });

  test("a player cannot play the GM or change seats, and the party screen cannot play at all", async () => {
    const { table, own } = await twoTables();
    const [kael, wall] = [await table.watch(own.player), await table.watch(own.screen)];
    expect(await kael.ask({ table: table.table, token: own.gm })).toHaveProperty("failure");
    expect(await kael.send({ type: "nextRound" })).toMatchObject({ code: "not-allowed" });
    expect(await wall.send({ type: "boost", character: "kael" })).toMatchObject({ code: "not-allowed" });
    expect(await wall.caughtUp()).toEqual(kael.view);
    expect(wall.view.entries).toBe(2);
  });

  test("a page from another origin cannot connect, but ours and the public URL's can", async () => {
    const server = await serve({ publicUrl: "https://table.example/sharn" });
    const table = await newTable(server);
    for (const origin of ["https://elsewhere.example", "http://table.example", "http://127.0.0.1:1", "null"]) {
      await expect(new Screen(server, { origin }).opened).rejects.toThrow("403");
    }
    for (const origin of [server.url, "https://table.example"]) await table.watch(table.token, { origin });
    expect((await table.get("/access")).addresses).toEqual(["https://table.example/sharn/"]);
  });
});
