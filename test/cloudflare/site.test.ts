import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { gzipSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { readSettings } from "../../cloudflare/worker/settings.ts";
import { newTable, request, Screen, tableAt } from "../server/client.ts";
import { newFolder, serve } from "./workerd.ts";

const START = ["cloudflare/dist/start.js", "--no-open", "--json", "--lang", "en"];

/** What `npm run start:cloudflare` runs, in a process group of its own. */
async function start(data, port = "0") {
  const options = { detached: true, stdio: ["ignore", "pipe", "inherit"] };
  const child = spawn(process.execPath, [...START, "--host", "127.0.0.1", "--port", port, "--data", data], options);
  const gone = once(child, "close");
  onTestFinished(async () => {
    child.kill();
    await gone;
  });
  const [line] = await once(createInterface({ input: child.stdout }), "line");
  return { ...JSON.parse(line), child, gone };
}

test.each([
  ["the whole of it", ({ pid }) => process.kill(-pid, "SIGKILL")],
  ["the command alone", (child) => child.kill("SIGKILL")],
])("every command that was answered outlives a kill of %s", async (_what, kill) => {
  const data = newFolder();
  const first = await start(data);
  const table = await newTable(first);
  await table.play({ type: "openRoll", roll: "save", character: "kael", kind: "save", rollNow: true });
  const gm = await table.watch();
  let answered = 0;
  const taps = Array.from({ length: 300 }, async (_, hp) => {
    await gm.send({ type: "setHp", character: "mira", hp: hp + 1 });
    if (++answered === 40) kill(first.child);
  });
  await Promise.allSettled(taps);
  await first.gone;
  const second = await start(data, new URL(first.url).port);
  expect(second.hostKey).toBe(first.hostKey);
  const again = tableAt(second, table);
  await again.play({ type: "boost", roll: "save" });
  const [kael, mira] = (await again.get("/view")).characters;
  expect(kael.points).toBe(8);
  expect(mira.hp).toBeGreaterThanOrEqual(answered);
});

test("a folder or a port that is in use gets one sentence", async () => {
  const data = newFolder();
  const { port } = new URL((await start(data)).url);
  const run = (...more) => spawnSync(process.execPath, [...START, ...more], { encoding: "utf8", timeout: 60_000 });
  expect(run("--port", "0", "--data", data)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^Another server.*\n$/),
  });
  expect(run("--port", port, "--data", newFolder())).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^Port .*\n$/),
  });
});

test("wrangler accepts the deployment, which is within the free plan's size", () => {
  // With no banner, wrangler does not look for its own updates.
  const env = {
    PATH: process.env.PATH,
    HOME: newFolder(),
    WRANGLER_SEND_METRICS: "false",
    WRANGLER_HIDE_BANNER: "true",
  };
  const args = ["node_modules/wrangler/bin/wrangler.js", "deploy", "--dry-run"];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd: "cloudflare", env, encoding: "utf8" });
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  expect(stdout).toMatch(/env\.TABLES \(TableObject\)/);
  // The lowest limit that the free plan has had.
  expect(gzipSync(readFileSync("cloudflare/dist/worker/worker.js")).length).toBeLessThan(1_000_000);
});

test.each([
  "",
  "secret",
  "password1".repeat(5),
  "abcdefghijklmnopqrstuvwxyz0123456789",
  "change-me-to-a-long-random-string",
  "tm3X/8qLw+0ZrB7yKd2VnHs5GfJc9AeU",
])("the host key %j is refused", (key) => {
  expect(readSettings({ HOST_KEY: key })).toBe("HOST_KEY");
});

test("a site with a weak key is closed, even to that key, and offers one that opens it", async () => {
  const closed = await serve({ variables: { HOST_KEY: "secret" } });
  expect(await request(closed, "POST", "/api/tables", "secret", { name: "Sharn" })).toMatchObject({
    status: 503,
    body: { code: "closed", message: expect.stringContaining("HOST_KEY") },
  });
  await expect(new Screen(closed).opened).rejects.toThrow("503");
  const page = (language) => request(closed, "GET", "/", undefined, undefined, { "Accept-Language": language });
  const [english, french] = [await page("en"), await page("fr")];
  expect([english.status, english.headers.get("Cache-Control")]).toEqual([503, "no-store"]);
  expect(french.text).toContain("pas encore ouvert");
  const [, key] = /<code>(.*)<\/code>/.exec(english.text);
  expect(french.text).not.toContain(key);
  const [Cookie] = english.headers.get("Set-Cookie").split(";");
  expect((await request(closed, "GET", "/", undefined, undefined, { Cookie })).text, "reloaded").toContain(key);
  await newTable({ ...(await serve({ variables: { HOST_KEY: ` ${key}\n` } })), hostKey: key });
});

test("the screens have the server's headers, and ALLOW_ORIGIN lets another site's pages in", async () => {
  const origin = "https://vtt.example";
  const server = await serve({ variables: { ALLOW_ORIGIN: `${origin}/, http://localhost:30000` } });
  const page = await request(server, "GET", "/");
  expect(page.headers.get("Content-Security-Policy")).toContain(`frame-ancestors ${origin} http://localhost:30000;`);
  const script = await request(server, "GET", /src="\.(.*?)"/.exec(page.text)[1]);
  expect(script.headers.get("Cache-Control")).toContain("immutable");
  // Cloudflare redirects to the name without its ending.
  const file = await fetch(`${server.url}/action-points.html`);
  expect(await file.text()).toBe(readFileSync("dist/web/action-points.html", "utf8"));
  expect(file.headers.get("Content-Disposition")).toContain("attachment");
  const table = await newTable(server);
  await table.watch(table.token, { origin });
  const allowed = async (from) =>
    (await table.call("GET", "/view", table.token, undefined, { Origin: from })).headers.get(
      "Access-Control-Allow-Origin",
    );
  expect([await allowed(origin), await allowed("https://elsewhere.example")]).toEqual([origin, null]);
  expect(readSettings({ HOST_KEY: server.hostKey, ALLOW_ORIGIN: "*" })).toBe("ALLOW_ORIGIN");
});

test("a body or a message past the limit is refused", async () => {
  const table = await newTable(await serve());
  const huge = JSON.stringify({ type: "nextRound", id: "x".repeat(300_000) });
  expect((await table.call("POST", "/commands", table.token, huge)).status).toBe(413);
  const screen = await table.watch();
  screen.socket.send(huge);
  expect(await screen.closed).toBe(1009);
});
