import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { DENIED } from "../../src/protocol/messages.ts";
import { newTable, request, tableAt } from "./client.ts";
import { serve } from "./servers.ts";

async function invited(options = {}) {
  const server = await serve(options);
  const table = await newTable(server);
  const { invitation, screen } = await table.get("/access");
  const claim = (character, holder?) => table.call("POST", "/claims", invitation, { character, holder });
  const works = async (secret) => (await table.call("GET", "/view", secret)).status === 200;
  return { server, table, invitation, screen, claim, works };
}

describe("an invitation", () => {
  test("it lists the free player characters, and neither NPCs, the retired nor companions", async () => {
    const { table, invitation, claim } = await invited();
    await table.play(
      { type: "addCharacter", character: "old", level: 2 },
      { type: "editCharacter", character: "old", retired: true },
      { type: "addCharacter", character: "wolf", level: 2, master: "kael" },
    );
    await claim("kael");
    const free = [{ character: "mira", name: "Mira", level: 3 }];
    expect(await table.get("/lobby", invitation)).toEqual({ name: "Sharn", free });
    const unknown = await claim("nobody");
    expect([unknown.status, unknown.body.code]).toEqual([422, "unknown-character"]);
    for (const id of ["vol", "old", "wolf", "gm"]) {
      expect(await claim(id)).toMatchObject({ status: unknown.status, text: unknown.text });
    }
  });

  test("of two phones that claim one seat, one gets it, and the GM sees who", async () => {
    const { table, claim } = await invited();
    const claims = await Promise.all([claim("kael", "Android"), claim("kael", "Android")]);
    expect(claims.map(({ status }) => status).sort()).toEqual([200, 409]);
    expect((await table.get("/access")).seats).toEqual([{ character: "kael", holder: "Android", connections: 0 }]);
  });

  test("it cannot claim a seat that the GM handed out", async () => {
    const { table, claim } = await invited();
    await table.seat("kael");
    expect((await claim("kael")).body.code).toBe("seat-taken");
  });

  test("replacing it cuts off the claimed seats and the party screen, and spares those handed out", async () => {
    const { table, invitation, screen, claim, works } = await invited();
    const [kael, mira] = [(await claim("kael")).body.token, await table.seat("mira")];
    const [gm, phone, wall, spared] = await Promise.all([table.token, kael, screen, mira].map((s) => table.watch(s)));
    const access = (await table.call("POST", "/invitation")).body;
    expect([await phone.closed, await wall.closed]).toEqual([DENIED, DENIED]);
    expect(await Promise.all([kael, screen, mira, access.screen].map(works))).toEqual([false, false, true, true]);
    expect((await table.call("GET", "/lobby", invitation)).status).toBe(401);
    expect((await table.get("/lobby", access.invitation)).free).toMatchObject([{ character: "kael" }]);
    await Promise.all([gm.caughtUp(), spared.caughtUp()]);
    expect(gm.access).toEqual(access);
  });
});

describe("a seat", () => {
  test("its older tokens stay valid up to the limit, and releasing it ends them all", async () => {
    const { table, claim, works } = await invited({ limits: { tokensPerSeat: 2 } });
    const tokens = [await table.seat("kael"), await table.seat("kael")];
    expect((await table.call("POST", "/seats", table.token, { character: "kael" })).body.code).toBe("too-many-tokens");
    expect(await Promise.all(tokens.map(works))).toEqual([true, true]);
    const phone = await table.watch(tokens[0]);
    await table.call("DELETE", "/seats/kael");
    expect(await phone.closed).toBe(DENIED);
    expect(await Promise.all(tokens.map(works))).toEqual([false, false]);
    expect((await claim("kael")).status).toBe(200);
  });

  test.each(["gm", "vol", "nobody"])("there is none to hand out or release for %s", async (character) => {
    const { table, works } = await invited();
    expect((await table.call("POST", "/seats", table.token, { character })).status).toBe(422);
    expect((await table.call("DELETE", `/seats/${character}`)).status).toBe(422);
    expect(await works(table.token)).toBe(true);
  });

  test("the token decides it, whatever the command says", async () => {
    const { table } = await invited();
    const token = await table.seat("kael");
    expect((await table.send({ type: "nextRound", seat: "gm" }, token)).code).toBe("not-allowed");
    expect((await table.send({ type: "boost", character: "mira", seat: "mira" }, token)).code).toBe("not-allowed");
  });

  test("its token is stored only as a hash", async () => {
    const { server, table, invitation } = await invited();
    const token = await table.seat("kael");
    await server.close();
    const files = readdirSync(server.data, { withFileTypes: true }).filter((file) => file.isFile());
    const stored = files.map(({ name }) => readFileSync(join(server.data, name), "latin1")).join("");
    expect([token, table.token, invitation].map((secret) => stored.includes(secret))).toEqual([false, false, true]);
  });
});

describe("the host key", () => {
  test("it reopens a table, and can replace a lost GM's link", async () => {
    const { server, table, works } = await invited();
    const [gm, kael] = [await table.watch(), await table.seat("kael")];
    const further = (await table.call("POST", "/gm", server.hostKey)).body;
    expect(await Promise.all([table.token, further.token].map(works))).toEqual([true, true]);
    const fresh = (await table.call("POST", "/gm", server.hostKey, { replace: true })).body;
    expect(await gm.closed).toBe(DENIED);
    const tokens = [table.token, further.token, fresh.token, kael];
    expect(await Promise.all(tokens.map(works))).toEqual([false, false, true, true]);
  });

  test("it lists the tables, the last played first", async () => {
    let time = 1000;
    const server = await serve({ now: () => time });
    const first = await newTable(server, "First");
    time = 2000;
    const second = await newTable(server, "Second", []);
    time = 3000;
    await first.play({ type: "nextRound" });
    await second.call("PATCH", "", server.hostKey, { archived: true });
    expect((await request(server, "GET", "/api/tables", server.hostKey)).body.tables).toEqual([
      { table: first.table, name: "First", archived: false, playedAt: 3000 },
      { table: second.table, name: "Second", archived: true, playedAt: 2000 },
    ]);
  });

  test("it makes a table under the rules asked for, or says what is wrong with them", async () => {
    const server = await serve();
    const make = (rules) => request(server, "POST", "/api/tables", server.hostKey, { name: "T", rules });
    const table = tableAt(server, (await make({ settings: { poolBase: 9 } })).body);
    expect((await table.send({ type: "addCharacter", character: "a", level: 1 })).view.characters[0].pool).toBe(9);
    expect((await make("gurps")).body.message).toMatch(/^"rules" names no rule set: gurps/);
    expect((await make({ settings: { dieSides: 1 } })).body.message).toMatch(/^"rules.settings.dieSides" must be at/);
  });

  test("it is the same after a restart, unless a new one is asked for", async () => {
    const first = await serve();
    await first.close();
    const second = await serve({ data: first.data });
    await second.close();
    const third = await serve({ data: first.data, newHostKey: true });
    expect(second.hostKey).toBe(first.hostKey);
    expect((await request(third, "GET", "/api/tables", first.hostKey)).status).toBe(401);
    expect((await request(third, "GET", "/api/tables", third.hostKey)).status).toBe(200);
  });

  test("deleting a table cuts its connections and leaves the others alone", async () => {
    const { server, table, works } = await invited();
    const other = await newTable(server, "Other");
    const gm = await table.watch();
    await table.call("DELETE", "", server.hostKey);
    expect(await gm.closed).toBe(DENIED);
    expect(await works(table.token)).toBe(false);
    expect((await request(server, "GET", "/api/tables", server.hostKey)).body.tables).toMatchObject([
      { name: "Other" },
    ]);
    expect((await other.get("/view")).characters).toHaveLength(3);
  });
});
