import { expect, test } from "vitest";
import { DENIED } from "../../src/protocol/messages.ts";
import { newTable, Screen, tableAt } from "./client.ts";
import { serve } from "./servers.ts";

const SAVE = { type: "openRoll", roll: "r", character: "kael", kind: "save", modifier: 4, target: 17 };

test("a boosted save reaches every screen, whose patches add up to its seat's view", async () => {
  const table = await newTable(await serve());
  const secrets = [
    table.token,
    await table.seat("kael"),
    await table.seat("mira"),
    (await table.get("/access")).screen,
  ];
  const screens = await Promise.all(secrets.map((secret) => table.watch(secret)));
  const [gm, kael] = screens;
  expect(screens.map(({ seat, name }) => [seat, name])).toEqual(["gm", "kael", "mira", null].map((s) => [s, "Sharn"]));
  await gm.send(SAVE);
  await kael.send({ type: "roll", roll: "r", d20: 11 });
  await kael.send({ type: "boost", roll: "r", dice: [2, 5] });
  await table.play({ type: "reveal", roll: "r" });
  for (const [index, screen] of screens.entries()) {
    expect(await screen.caughtUp()).toEqual(await table.get("/view", secrets[index]));
    expect(screen.view.rolls).toMatchObject([{ total: 20, outcome: "success" }]);
    expect(screen.view.rolls[0].target).toBe(screen === gm ? 17 : undefined);
  }
});

test("the sender's answer rides in the frame of its patch", async () => {
  const table = await newTable(await serve());
  const gm = await table.watch();
  await gm.send({ type: "nextRound" });
  expect(gm.frames).toHaveLength(2);
  expect(JSON.parse(gm.frames[1])).toMatchObject({ patch: { round: 1 }, answers: [{ ref: 1, ok: true, entry: 4 }] });
});

test("a player gets no frame for what only the GM can see", async () => {
  const table = await newTable(await serve());
  const kael = await table.watch(await table.seat("kael"));
  await table.play({ type: "setHp", character: "vol", hp: 90 }, { type: "setFoe", foe: "f", name: "F", hidden: true });
  await kael.caughtUp();
  expect(kael.frames.slice(1)).toEqual(['{"pong":true}']);
});

test("two tabs on one seat and the GM, all spending on one roll, cost one point", async () => {
  const table = await newTable(await serve());
  await table.play(SAVE, { type: "roll", roll: "r", d20: 11 });
  const token = await table.seat("kael");
  const screens = [await table.watch(token), await table.watch(token), await table.watch()];
  const { seen, points } = screens[0].view.characters[0];
  const answers = await Promise.all(screens.map((s, n) => s.send({ type: "boost", roll: "r", seen, id: `tap-${n}` })));
  expect(answers.filter(({ ok }) => ok)).toHaveLength(1);
  for (const screen of screens) expect((await screen.caughtUp()).characters[0].points).toBe(points - 1);
});

test("a command resent after a restart changes nothing, and the pending choice is still there", async () => {
  const first = await serve();
  const before = await newTable(first);
  const token = await before.seat("kael");
  const spend = { type: "boost", character: "kael", id: "once" };
  await (await before.watch(token)).send(spend);
  await before.play(SAVE, { type: "roll", roll: "r" });
  const view = await before.get("/view", token);
  await first.close();
  const kael = await tableAt(await serve({ data: first.data }), before).watch(token);
  expect(await kael.send(spend)).toEqual({ ref: 1, ok: true });
  expect(kael.view).toEqual(view);
  expect(view.characters[0].points).toBe(8);
});

test("a message that cannot be read is refused with its cause, and the connection goes on", async () => {
  const gm = await (await newTable(await serve())).watch();
  expect(await gm.ask("{oops")).toEqual({
    failure: { ok: false, code: "invalid-command", message: "This is not valid JSON: {oops" },
  });
  expect((await gm.ask({ command: { type: "nextRound" } })).failure.message).toBe('"ref" is missing.');
  expect(await gm.send({ type: "gainLevel" })).toMatchObject({ ok: false, message: '"character" is missing.' });
  expect(await gm.send({ type: "nextRound" })).toMatchObject({ ok: true });
});

test("refusals follow the language of the hello, then the one last asked for", async () => {
  const server = await serve();
  const { table, token } = await newTable(server);
  const gm = new Screen(server);
  await gm.hello({ table, token, language: "fr-CA" });
  expect((await gm.send({ type: "keep", roll: "none" })).message).toBe("Ce jet n’existe pas.");
  gm.socket.send('{"language":"en"}');
  expect((await gm.send({ type: "keep", roll: "none" })).message).toBe("There is no such roll.");
});

test("every screen hears of a new name, and only the GM of who is connected", async () => {
  const table = await newTable(await serve());
  const gm = await table.watch();
  const kael = await table.watch(await table.seat("kael"));
  await table.call("PATCH", "", table.token, { name: "Stormreach" });
  await Promise.all([gm.caughtUp(), kael.caughtUp()]);
  expect([gm.name, kael.name]).toEqual(["Stormreach", "Stormreach"]);
  expect([gm.access.seats, kael.access]).toEqual([[{ character: "kael", connections: 1 }], undefined]);
  kael.socket.close();
  await expect.poll(() => gm.access.seats[0].connections).toBe(0);
});

test.each([
  ["becomes an NPC", { type: "editCharacter", character: "tam", npc: true }],
  ["is undone", { type: "undo" }],
])("a token dies when its character %s, and does not come back with that id", async (_what, command) => {
  const server = await serve();
  const add = { type: "addCharacter", character: "tam", level: 1 };
  const table = await newTable(server, "Sharn", [add]);
  const token = await table.seat("tam");
  const tam = await table.watch(token);
  await table.play(command);
  expect(await tam.closed).toBe(DENIED);
  await table.play(command.type === "undo" ? add : { type: "undo" });
  expect((await table.call("GET", "/view", token)).status).toBe(401);
  expect((await table.get("/access")).seats).toEqual([]);
});

test("a closing server says that it is going away, which is not a denial", async () => {
  const server = await serve();
  const gm = await (await newTable(server)).watch();
  await server.close();
  expect(await gm.closed).toBe(1001);
});

async function following(server, table, token, log, language = "en") {
  const screen = new Screen(server);
  await screen.hello({ table: table.table, token, log, language });
  return Object.assign(screen, { log: () => screen.frames.flatMap((frame) => JSON.parse(frame).log ?? []) });
}

test("a client gets its seat's new entries, with sentences in its own language unless it declines them", async () => {
  const server = await serve();
  const table = await newTable(server);
  const token = await table.seat("kael");
  const asked = [[{}], [{}, "fr"], [{ sentences: false }], [undefined]];
  const screens = await Promise.all(asked.map(([log, language]) => following(server, table, token, log, language)));
  await table.play({ type: "setHp", character: "vol", hp: 90 }, { type: "boost", character: "mira", dice: [5] });
  await Promise.all(screens.map((screen) => screen.caughtUp()));
  expect(screens.map((screen) => screen.log().map(({ entry, sentences }) => [entry, sentences]))).toEqual([
    [[3, ["Mira spends a point: +5 (real dice)."]]],
    [[3, [expect.stringMatching(/^Mira dépense un point/)]]],
    [[3, undefined]],
    [[3, ["Mira spends a point: +5 (real dice)."]]],
  ]);
});

test("a client that comes back misses no entry and gets none twice, even while play goes on", async () => {
  const server = await serve();
  const table = await newTable(server);
  const gm = await table.watch();
  await Promise.all(Array.from({ length: 70 }, () => gm.send({ type: "nextRound" })));
  const kael = await following(server, table, await table.seat("kael"), { after: 1 });
  expect(JSON.parse(kael.frames[0])).toMatchObject({ welcome: { seat: "kael" }, more: true });
  await table.play({ type: "nextRound" });
  const rest = await kael.ask({ log: { after: kael.log().at(-1).entry } }, (frame) => frame.log && frame);
  expect(rest.more).toBeUndefined();
  await table.play({ type: "nextRound" });
  await kael.caughtUp();
  expect(kael.log().map(({ entry }) => entry)).toEqual(Array.from({ length: 73 }, (_, index) => index + 2));

  const token = await table.seat("mira");
  const first = await table.get("/log?after=1", token);
  const second = await table.get(`/log?after=${first.after}`, token);
  expect([[...first.entries, ...second.entries], second.after]).toEqual([kael.log(), undefined]);
  expect(await table.get("/log?after=74", token)).toEqual({ entries: [] });
  expect((await table.call("GET", "/log?after=1&before=9", token)).status).toBe(400);
});

test("messages arrive whole at each size of frame, counted in bytes", async () => {
  const table = await newTable(await serve());
  const gm = await table.watch(table.token);
  const rolls = Array.from({ length: 100 }, (_, n) => ({
    kind: "save",
    label: `${"龍".repeat(76)} ${n}`,
    modifier: n,
  }));
  // A bare answer has under 126 bytes. The next two have under 65,536 characters, and only the last has more bytes.
  await gm.send({ type: "view" });
  await gm.send({ type: "saveRolls", character: "kael", rolls: rolls.slice(0, 1) });
  await gm.send({
    type: "importCharacters",
    characters: ["a", "b"].map((character) => ({ character, level: 1, rolls })),
  });
  expect(await gm.caughtUp()).toEqual(await table.get("/view"));
  expect(gm.view.characters.at(-1).savedRolls).toEqual(rolls);
});
