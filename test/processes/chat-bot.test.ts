import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { newTable } from "../server/client.ts";
import { newFolder, serveApart } from "../server/servers.ts";

const BOT = "examples/chat-bot.mjs";
const until = (read) => expect.poll(read, { timeout: 20_000 });

function launch(...args) {
  const child = spawn(process.execPath, args);
  const bot = { said: "", noted: "", exited: once(child, "close"), input: child.stdin };
  child.stdout.on("data", (text) => (bot.said += text));
  child.stderr.on("data", (text) => (bot.noted += text));
  onTestFinished(() => void child.kill());
  return bot;
}

test("the chat bot announces a save, spends across the server's restart and its own, and never says the target", async () => {
  expect(readFileSync(BOT, "utf8").split("\n").length).toBeLessThan(60);
  const server = await serveApart(newFolder());
  const gm = await newTable(server);
  const args = [BOT, `${server.url}/#/seat/${gm.table}/${await gm.seat("kael")}`, join(newFolder(), "bookmark")];
  const bot = launch(...args);
  await until(() => bot.noted).toContain("at Sharn");
  await gm.play({ type: "openRoll", roll: "Chat_1", character: "kael", kind: "save", target: 15 });
  await until(() => bot.said).toContain("asked");
  bot.input.write("roll 12\ndance\n");
  await until(() => bot.said).toContain("Try");

  server.child.kill("SIGKILL");
  await server.exited;
  await until(() => bot.noted).toContain("offline");
  bot.input.end("spend 4\n");
  await serveApart(server.data, ["--port", new URL(server.url).port]);
  expect(await bot.exited).toEqual([0, null]);
  expect(bot.said.trim().split("\n")).toEqual([
    "Kael is asked for a roll: Saving throw.",
    "Kael rolls 12 for Saving throw (real die).",
    "Try roll, spend or keep.",
    "Kael spends a point on Saving throw: +4 (real dice).",
  ]);

  await gm.play({ type: "revealAll" });
  const again = launch(...args);
  await until(() => again.said).toBe("Kael, Saving throw, total 16: Success.\n");
  again.input.end("roll\n");
  await again.exited;
  expect(again.said).toMatch(/\nKael rolls \d+/);
});

test("the chat bot refuses the GM's link, whose log holds the secrets", async () => {
  const server = await serveApart(newFolder());
  const { table, token } = await newTable(server);
  const bot = launch(BOT, `${server.url}/#/seat/${table}/${token}`);
  expect(await bot.exited).toEqual([1, null]);
  expect([bot.said, bot.noted]).toEqual(["", expect.stringContaining("a player's link")]);
});

test("the example of a GM and the chat bot play a save together", async () => {
  const { url, hostKey } = await serveApart(newFolder());
  const gm = launch("examples/gm-bot.mjs", url, hostKey);
  await until(() => gm.said).toContain("#/seat/");
  const bot = launch(BOT, gm.said.trim());
  await until(() => bot.noted).toContain("at Sharn");
  gm.input.write("\n");
  await until(() => bot.said).toContain("Kael rolls");
  bot.input.write("spend\n");
  await until(() => bot.said).toContain("Kael spends");
  gm.input.end("\n");
  await until(() => bot.said).toMatch(/Success|Failure/);
  expect([await gm.exited, gm.noted]).toEqual([[0, null], ""]);
});

test("the manual's first bot rolls a save, and spends only on a low d20", async () => {
  const [, code] = /```js\n(import \{ connect.*?)```/s.exec(readFileSync("docs/client.md", "utf8"));
  const server = await serveApart(newFolder());
  const gm = await newTable(server);
  const link = `${server.url}/#/seat/${gm.table}/${await gm.seat("kael")}`;
  const bot = launch("--input-type=module", "--eval", code, "name", link);
  await until(() => bot.said).toMatch(/Kael rolls (\d\D.*Kael spends|\d\d.*Kael stays)/s);
  expect(bot.noted).toBe("");
});
