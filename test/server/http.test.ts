import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { describeApi } from "../../scripts/openapi.ts";
import { ROUTES } from "../../src/host/http/routes.ts";
import { CampaignSchema } from "../../src/table/log/campaign.ts";
import { BOT_TOKEN, WEBHOOK } from "../support/discord-api/stand-in.ts";
import { newTable, request } from "./client.ts";
import { serveConnected } from "./discord-evening.ts";
import { EVENING } from "./games.ts";
import { newFolder, serve } from "./servers.ts";

describe("answers", () => {
  test("the table's refusal has status 200, and a body that is not JSON has 400", async () => {
    const table = await newTable(await serve());
    const post = (body) => table.call("POST", "/commands", table.token, body);
    expect(await post({ type: "fly" })).toMatchObject({ status: 200, body: { ok: false, code: "invalid-command" } });
    expect(await post({ type: "keep", roll: "r" })).toMatchObject({ status: 200, body: { code: "unknown-roll" } });
    for (const body of ["{", ""]) {
      expect(await post(body)).toMatchObject({ status: 400, body: { code: "invalid-command" } });
    }
    expect(await post('\ufeff{"type":"nextRound"}\r\n')).toMatchObject({ body: { ok: true, entry: 4 } });
  });

  test.each([
    ["fr-FR,fr;q=0.9,en;q=0.8", "Ce lien"],
    ["en;q=0.5, de, fr;q=0.7", "Ce lien"],
    ["fr;q=0", "This link"],
    [";;,", "This link"],
  ])("Accept-Language %s words a refusal", async (languages, start) => {
    const answer = await request(await serve(), "GET", "/api/tables", "x", undefined, { "Accept-Language": languages });
    expect(answer.body.message).toContain(start);
  });

  test("the log is paged back to its first entry", async () => {
    const table = await newTable(await serve(), "Sharn", []);
    await table.playRounds(120);
    const numbers = [];
    for (let query = ""; query !== undefined; ) {
      const { entries, before } = await table.get(`/log${query}`);
      numbers.push(...entries.map(({ entry }) => entry));
      query = before && `?before=${before}`;
    }
    expect(numbers).toEqual(Array.from({ length: 120 }, (_, index) => 120 - index));
    expect((await table.get("/log?before=99999")).entries[0].entry).toBe(120);
    expect((await table.get("/log?before=soon")).message).toMatch(/^"before" must be a whole number/);
  });

  test("a download is named after its table, whatever that is called, and HEAD gives its length", async () => {
    const table = await newTable(await serve(), 'L’été "à"/Sharn');
    const { headers, text } = await table.call("GET", "/log.md");
    const name = /^attachment; filename\*=UTF-8''([\w%.-]+)$/.exec(headers.get("Content-Disposition"))[1];
    expect(decodeURIComponent(name)).toBe("L’été -à--Sharn.md");
    expect((await table.call("HEAD", "/log.md")).headers.get("Content-Length")).toBe(String(Buffer.byteLength(text)));
  });
});

const DESCRIBED = JSON.parse(readFileSync("schema/openapi.json", "utf8"));

/** Whether a value fits a schema of the description, and has no field that the schema leaves out. */
function fits(value, schema) {
  const name = schema.$ref?.split("/").at(-1);
  if (name === "Campaign") return v.is(CampaignSchema, value);
  if (name === "RuleSet" || name === "OpenApi") return typeof value === "object";
  if (name) return fits(value, DESCRIBED.components.schemas[name]);
  if (schema.anyOf) return schema.anyOf.some((member) => fits(value, member));
  if (!schema.type) return (schema.enum ?? [schema.const]).includes(value);
  if (schema.type === "integer") return Number.isInteger(value);
  if (schema.type === "array") return Array.isArray(value) && value.every((item) => fits(item, schema.items));
  if (schema.type !== (value === null ? "null" : typeof value)) return false;
  if (schema.type !== "object") return true;
  const { required, properties, additionalProperties = { enum: [] } } = schema;
  const isDescribed = ([key, field]) => fits(field, properties[key] ?? additionalProperties);
  return required.every((key) => key in value) && (!properties || Object.entries(value).every(isDescribed));
}

describe("the OpenAPI description", () => {
  test("schema/openapi.json is what the server says (`npx vitest run test/server/http -u` rewrites it)", async () => {
    const { body } = await request(await serve(), "GET", "/api/openapi.json");
    expect(body).toEqual(DESCRIBED);
    await expect(`${JSON.stringify(describeApi(), null, 2)}\n`).toMatchFileSnapshot("../../schema/openapi.json");
  });

  test("each of its references leads somewhere", async () => {
    const { body, text } = await request(await serve(), "GET", "/api/openapi.json");
    const targets = Object.keys(body.components.schemas).map((name) => `"$ref":"#/components/schemas/${name}"`);
    expect(targets).toEqual(expect.arrayContaining(text.match(/"\$ref":"[^"]*"/g)));
  });

  test("every route's real answer fits the schema that describes it", async () => {
    const server = await serveConnected();
    const table = await newTable(server, "Sharn", EVENING);
    const bodies = {
      connectChannel: { address: WEBHOOK, language: "fr" },
      connectDiscord: { token: BOT_TOKEN },
      getTieCode: {},
      setMention: { user: "1".repeat(18) },
      createTable: { name: "T" },
      restoreCampaign: await table.get("/campaign"),
      editTable: { archived: true },
      handOutSeat: { character: "kael" },
      claimSeat: { character: "mira", holder: "Phone" },
      offerSeat: { character: "kael" },
      takeOffer: { token: "b".repeat(32) },
      requestSeat: { character: "mira", holder: "Phone", token: "a".repeat(32) },
      sendCommand: { type: "openRoll", roll: "last", character: "kael", rollNow: true },
    };
    const last = ROUTES.filter(({ id }) => id === "deleteTable");
    for (const route of [...ROUTES.filter((other) => !last.includes(other)), ...last]) {
      const secrets = { host: server.hostKey, gm: table.token, ...(await table.get("/access")) };
      if (route.roles[0] === "player") secrets.player = await table.seat("kael");
      if (route.roles[0] === "offer")
        secrets.offer = (await table.call("POST", "/offers", table.token, bodies.offerSeat)).body.token;
      bodies.answerRequest = { number: secrets.requests[0]?.number, grant: true };
      const path = route.path.replace(":table", table.table).replace(":character", "kael");
      const answer = await request(server, route.method.toUpperCase(), path, secrets[route.roles[0]], bodies[route.id]);
      const schema = route.answer === "Text" ? { type: "string" } : { $ref: route.answer };
      expect([route.id, answer.status, fits(answer.body ?? answer.text, schema)]).toEqual([route.id, 200, true]);
    }
  });
});

describe("the screens", () => {
  async function withScreens(options = {}) {
    const root = newFolder();
    const screens = join(root, "web");
    mkdirSync(join(screens, "assets"), { recursive: true });
    writeFileSync(join(root, "outside.txt"), "private");
    writeFileSync(join(screens, "index.html"), "<title>Table</title>");
    writeFileSync(join(screens, "assets", "app-1a2b.js"), "plain");
    writeFileSync(join(screens, "assets", "app-1a2b.js.gz"), gzipSync("zipped"));
    const server = await serve({ screens, ...options });
    return { server, get: (path, headers?) => request(server, "GET", path, undefined, undefined, headers) };
  }

  test("the page may load only its own files, and reach only its own WebSocket", async () => {
    const { server, get } = await withScreens({ publicUrl: "https://table.example/sharn/" });
    const { text, headers } = await get("/");
    const policy = headers.get("Content-Security-Policy");
    const { host } = new URL(server.url);
    expect(text).toBe("<title>Table</title>");
    expect(policy.split("; ")).toEqual(
      expect.arrayContaining([
        "default-src 'none'",
        "script-src 'self'",
        "style-src 'self'",
        "img-src 'self' data:",
        "frame-ancestors 'none'",
        `connect-src 'self' ws://${host} wss://${host} wss://table.example`,
      ]),
    );
    expect([headers.get("Referrer-Policy"), headers.get("Cache-Control")]).toEqual(["no-referrer", "no-cache"]);
  });

  test("an asset is cached for good, and comes compressed to those who accept it", async () => {
    const { get } = await withScreens();
    const zipped = await get("/assets/app-1a2b.js", { "Accept-Encoding": "gzip, deflate" });
    expect([gunzipSync(zipped.bytes).toString(), zipped.headers.get("Content-Type")]).toEqual([
      "zipped",
      "text/javascript; charset=utf-8",
    ]);
    expect(zipped.headers.get("Cache-Control")).toContain("immutable");
    expect((await get("/assets/app-1a2b.js", { "Accept-Encoding": "identity" })).text).toBe("plain");
  });

  test("nothing outside their folder is served", async () => {
    const { get } = await withScreens();
    for (const path of [
      "/..%2foutside.txt",
      "/assets/..%5c..%5coutside.txt",
      "/assets/gone.js",
      "/api/nothing",
      "/%00",
    ]) {
      expect(await get(path)).toMatchObject({ status: 404, body: { code: "not-found" } });
    }
  });
});
