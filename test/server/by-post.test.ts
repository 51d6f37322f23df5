import { setImmediate as nextTurn } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { webhookAddress } from "../../src/host/channel/discord.ts";
import { storeDiscordUser } from "../../src/host/channel/stored-channel.ts";
import { discordApi, pingsIn, texts, WEBHOOK, WEBHOOK_TOKEN } from "../support/discord-api/stand-in.ts";
import { newTable, PARTY, tableAt } from "./client.ts";
import { heldHost } from "./held-host.ts";
import { serve } from "./servers.ts";

const [KAEL, MIRA] = ["111111111111111111", "222222222222222222"];
const SAVE = { type: "callRoll", group: "g", kind: "save", check: "will", target: 17 };
const ROUND = { type: "nextRound" };

/** A table with a webhook. */
async function posting({ language = "en", before = PARTY } = {}) {
  const held = await heldHost();
  const { room, host, store, discord } = held;
  let read = 0;
  const table = {
    ...held,
    trouble: () => room().access().channel.trouble,
    connect: (address) => host().channels.connect(room(), language, address),
    disconnect: () => host().channels.disconnect(room()),
    mention(seat, user) {
      room().seats.handOut(seat);
      store.commit(() => storeDiscordUser(room().stored, seat, user));
    },
    /** Lets time pass until nothing more is due, and gives what was posted since the last call. */
    async posted() {
      const posts = texts(await held.posted(read));
      read = discord.messages.length;
      return posts;
    },
  };
  table.play(...before);
  table.connect(WEBHOOK);
  return Object.assign(table, { greeting: await table.posted() });
}

const roundsIn = (posts) => [...posts.join("\n").matchAll(/Round (\d+)/g)].map(([, round]) => Number(round));
const upTo = (last) => Array.from({ length: last }, (_, index) => index + 1);

describe("what is posted", () => {
  test("a new channel is greeted and told who is waited for, and not what came before", async () => {
    const { greeting } = await posting({ before: [...PARTY, { ...SAVE, characters: ["mira"] }] });
    expect(greeting).toEqual([
      "Action Points now posts here what the players of “Sharn” can see.\n**Waiting for Mira to roll (Will).**",
    ]);
  });

  test("a table with no entries is greeted once, and posts its first after a restart", async () => {
    const table = await posting({ before: [] });
    expect(table.greeting).toEqual(["Action Points now posts here what the players of “Sharn” can see."]);
    table.restart();
    table.play(PARTY[0]);
    expect(await table.posted()).toEqual(["`1` Kael joins at level 8 with 9 points."]);
  });

  test("a burst goes in one message, in the channel's language", async () => {
    const table = await posting({ language: "fr" });
    table.play(SAVE, { seat: "kael", type: "roll", roll: "g-kael", d20: 12 });
    const [post, ...others] = await table.posted();
    expect(others).toEqual([]);
    expect(post.split("\n")).toEqual([
      expect.stringMatching(/^`3` .*Kael.*Mira/),
      expect.stringMatching(/^`4` Kael .*12/),
      expect.stringMatching(/^\*\*On attend Kael, qui doit dépenser ou garder \(.*Volonté\)/),
      expect.stringMatching(/^\*\*On attend Mira, qui doit lancer le d20/),
    ]);
    expect(post).not.toContain("17");
  });

  test("a player who gave an id is notified once for each thing that waits, while they hold the seat", async () => {
    const table = await posting();
    table.mention("kael", KAEL);
    table.mention("mira", MIRA);
    table.room().seats.release({ role: "gm" }, "mira");
    for (const command of [SAVE, { type: "roll", roll: "g-kael", d20: 9 }, { type: "keep", roll: "g-kael" }]) {
      table.play(command);
      await table.posted();
    }
    expect(pingsIn(table.discord)).toEqual([KAEL]);
    table.play({ type: "closeRoll", roll: "g-mira" });
    expect((await table.posted())[0]).toMatch(/\n\*\*Waiting for the GM\.\*\*$/);
    table.play({ type: "setInitiative", participant: "kael", initiative: 20 }, ROUND);
    expect((await table.posted())[0]).toContain(`**Waiting for Kael to take their turn.** <@${KAEL}>`);
    expect(pingsIn(table.discord)).toEqual([KAEL, KAEL]);
  });

  test("names stay text, and notify nobody", async () => {
    const table = await posting();
    table.mention("kael", KAEL);
    const names = ["@everyone", `<@${KAEL}>`, `<@&${MIRA}>`, "||*a*||", "[a](https://b.test)", "# `a`"];
    table.play(...names.map((name, index) => ({ type: "addCharacter", character: `c${index}`, name, level: 1 })), SAVE);
    const text = (await table.posted()).join("\n");
    expect(pingsIn(table.discord)).toEqual([KAEL]);
    for (const name of names) expect(text.replace(/\\(.)/g, "$1")).toContain(`Waiting for ${name} to roll`);
    const ours = /\\.|^`\d+` |^\*\*|\*\*( <@\d+>)?$/gm;
    expect(text.replace(ours, "")).not.toMatch(/[*|`[<@#]|:\//);
  });

  test("an entry that no message can hold is split, and a long backlog comes whole and in order", async () => {
    const table = await posting();
    const characters = upTo(40).map((n) => ({ character: `c${n}`, name: `${"_".repeat(40)}🎲 N${n}`, level: 1 }));
    table.play({ type: "importCharacters", characters }, ...Array(120).fill(ROUND));
    const posts = await table.posted();
    expect(posts.join().match(/N\d+/g)).toEqual(upTo(40).map((n) => `N${n}`));
    expect(roundsIn(posts)).toEqual(upTo(120));
    expect(posts.length).toBeLessThan(8);
  });

  test("what players cannot see does not even wake the channel", async () => {
    const table = await posting();
    table.play({ type: "openRoll", roll: "lurk", character: "vol", kind: "skill", rollNow: true });
    expect(table.clock.alarm).toBeUndefined();
  });
});

describe("Discord's answers", () => {
  test.each([
    ["a 429's retry_after", { status: 429, body: { retry_after: 7.25, global: false } }, 7250],
    ["a 429 from a proxy", { status: 429, headers: { "Retry-After": "12" }, body: "<html>" }, 12_000],
    ["a spent limit", { headers: { "X-RateLimit-Remaining": "0", "X-RateLimit-Reset-After": "9.5" } }, 9500],
  ])("%s is waited out, even across a restart", async (_name, answer, wait) => {
    const table = await posting();
    table.discord.failNext("POST", answer);
    table.play(ROUND);
    await table.ring();
    const answeredAt = table.clock.now;
    table.play(ROUND);
    table.restart();
    expect(table.trouble()).toBeUndefined();
    expect(roundsIn(await table.posted())).toEqual([1, 2]);
    expect(table.clock.now - answeredAt).toBe(wait);
  });

  test("an outage is told to the GM, and tried again ever more slowly until it ends", async () => {
    const table = await posting();
    const pauses = [];
    for (const _try of upTo(3)) {
      table.discord.failNext("POST", { status: 502, body: "Bad gateway" });
      table.play(ROUND);
      await table.ring();
      pauses.push(table.clock.alarm - table.clock.now);
    }
    expect([table.trouble(), pauses]).toEqual(["unreachable", [5000, 10_000, 20_000]]);
    expect(roundsIn(await table.posted())).toEqual([1, 2, 3]);
    expect(table.trouble()).toBeUndefined();
  });

  test.each([
    ["an answer is lost", () => Promise.reject(new Error("reset"))],
    ["the host stops before the answer", () => new Promise(() => undefined)],
  ])("when %s, the next post says that it may be a repeat, and holds every line that is", async (_name, answer) => {
    const table = await posting();
    const { discord } = table;
    const { send } = discord;
    const sent = new Promise((done) => {
      discord.send = (address, init) => send(address, init).then(done).then(answer);
    });
    table.play(...Array(120).fill(ROUND));
    void table.ring();
    await sent;
    await nextTurn();
    discord.send = send;
    discord.failNext("POST", { status: 429, body: { retry_after: 1 } });
    table.restart();
    const [first, again, ...later] = await table.posted();
    expect(again).toBe(`*Sent again. A line whose number is already above did not happen twice.*\n${first}`);
    expect(later.join()).not.toContain("Sent again");
    expect(roundsIn([first, ...later])).toEqual(upTo(120));
  });

  test("a post that Discord only put off is no repeat", async () => {
    const table = await posting();
    table.discord.failNext("POST", { status: 429, body: { retry_after: 1 } });
    table.play(ROUND);
    expect(await table.posted()).toEqual([expect.stringMatching(/^`3` Round 1/)]);
  });

  test("a deleted webhook is never tried again, and a new one goes on from where it stopped", async () => {
    const table = await posting();
    table.discord.failNext("POST", { status: 404, body: { message: "Unknown Webhook", code: 10015 } });
    for (const _round of upTo(2)) {
      table.play(ROUND);
      expect(await table.posted()).toEqual([]);
      table.restart();
    }
    expect(table.trouble()).toBe("gone");
    expect(() => table.connect(WEBHOOK)).toThrow("webhook-gone");
    table.connect(`${WEBHOOK}2`);
    expect(roundsIn(await table.posted())).toEqual([1, 2]);
  });

  test("a redirect is not followed, and waits for the GM to try again", async () => {
    const table = await posting();
    const elsewhere = await discordApi();
    table.discord.failNext("POST", { status: 307, headers: { Location: elsewhere.origin } });
    table.play(ROUND);
    expect([await table.posted(), table.trouble(), elsewhere.requests]).toEqual([[], "refused", []]);
    table.connect();
    expect(roundsIn(await table.posted())).toEqual([1]);
  });

  test.each([
    ["a forum channel", 220001],
    ["an unknown thread", 10003],
  ])("%s asks the GM for a thread, where what was missed then goes", async (_name, code) => {
    const table = await posting();
    table.discord.failNext("POST", { status: 400, body: { code } });
    table.play(ROUND);
    expect([await table.posted(), table.trouble()]).toEqual([[], "needs-thread"]);
    table.connect(`${WEBHOOK}?thread_id=${MIRA}`);
    expect(roundsIn(await table.posted())).toEqual([1]);
    expect(table.discord.requests.at(-1).path).toContain(`thread_id=${MIRA}`);
  });

  test("a channel that is removed while a post is under way stays removed", async () => {
    const table = await posting();
    table.play(ROUND);
    const delivery = table.ring();
    table.disconnect();
    await delivery;
    table.play(ROUND);
    expect([roundsIn(await table.posted()), table.room().access().channel]).toEqual([[1], undefined]);
  });
});

describe("the address", () => {
  const PATH = "/api/webhooks/123456789012345678/abc";

  test.each([
    [` https://discord.com${PATH}\n`, "?wait=true"],
    [`https://canary.discordapp.com${PATH}/`, "?wait=true"],
    [`https://discord.com${PATH}?wait=true`, "?wait=true"],
    [`https://discord.com${PATH}?wait=false&with_components=true`, "?wait=true"],
    [`https://discord.com${PATH}?wait=true&thread_id=${KAEL}`, `?thread_id=${KAEL}&wait=true`],
    [`https://ptb.discord.com${PATH}?thread_id=${KAEL}`, `?thread_id=${KAEL}&wait=true`],
  ])("%j is Discord's", (pasted, query) => {
    expect(webhookAddress(pasted)).toBe(`https://discord.com/api/v10/webhooks/123456789012345678/abc${query}`);
  });

  test.each([
    `http://discord.com${PATH}`,
    `https://discord.com.example.test${PATH}`,
    `https://discord.com@example.test${PATH}`,
    `https://notdiscord.com${PATH}`,
    `https://discord.com:8443${PATH}`,
    `https://127.0.0.1${PATH}`,
    `https://discord.com${PATH}/../../users`,
    `https://discord.com${PATH}/slack`,
    `https://discord.com${PATH}?thread_id=general`,
    `https://discord.com${PATH}?thread=${KAEL}`,
    "https://discord.com/channels/123456789012345678/123456789012345678",
    "",
  ])("%j is not", (pasted) => {
    expect(webhookAddress(pasted)).toBeUndefined();
  });
});

describe("on a server", () => {
  const connect = (table, address = WEBHOOK) =>
    table.call("POST", "/channel", table.token, { address, language: "en" });

  test("play goes on while Discord does not answer, and the posts follow in order after a restart", async () => {
    const discord = await discordApi();
    discord.failNext("POST", new Promise(() => undefined));
    const first = await serve({ fetch: discord.send, limits: { graceMs: 10 } });
    const table = await newTable(first);
    await connect(table);
    await expect.poll(() => discord.requests).toHaveLength(1);
    await table.play(ROUND, ROUND);
    await first.close();
    expect(texts(discord.channel())).toEqual([]);
    const second = await serve({ data: first.data, fetch: discord.send, now: () => Date.now() + 60_000 });
    await expect.poll(() => roundsIn(texts(discord.channel()))).toEqual([1, 2]);
    await expect.poll(async () => (await tableAt(second, table).get("/access")).channel.hasPosted).toBe(true);
  });

  test("the GM's screen is told of a failure, and nobody is ever sent the address", async () => {
    const discord = await discordApi();
    discord.failNext("POST", { status: 404 });
    const table = await newTable(await serve({ fetch: discord.send }));
    const kael = await table.seat("kael");
    const [gm, phone] = [await table.watch(), await table.watch(kael)];
    const answers = [await connect(table, `${WEBHOOK}/github`), await connect(table)];
    expect(answers.map(({ body }) => body.code)).toEqual(["not-a-webhook", undefined]);
    await expect.poll(() => gm.access.channel?.trouble).toBe("gone");
    for (const path of ["/access", "/view", "/log", "/log.md", "/campaign"])
      answers.push(await table.call("GET", path));
    answers.push(await table.call("GET", "/mention", kael));
    expect([...answers.map(({ text }) => text), ...gm.frames, ...phone.frames].join()).not.toContain(WEBHOOK_TOKEN);
    expect(discord.requests).toHaveLength(1);
  });

  test("a player gives, reads and withdraws their own id, and a name is refused", async () => {
    const table = await newTable(await serve());
    const [kael, mira] = [await table.seat("kael"), await table.seat("mira")];
    const give = async (user) => (await table.call("POST", "/mention", kael, { user })).body;
    expect(await give(KAEL)).toEqual({ hasChannel: false, user: KAEL });
    expect(await give("kael#1234")).toMatchObject({ code: "not-a-discord-user" });
    expect([(await table.get("/mention", kael)).user, (await table.get("/mention", mira)).user]).toEqual([
      KAEL,
      undefined,
    ]);
    expect(await give(undefined)).toEqual({ hasChannel: false });
  });

  test("an id follows its player to another device, and never passes to the seat's next player", async () => {
    const table = await newTable(await serve());
    const { invitation } = await table.get("/access");
    const character = "kael";
    const tokenFrom = async (path, secret) => (await table.call("POST", path, secret, { character })).body.token;
    for (const takeSeat of [() => tokenFrom("/claims", invitation), () => table.seat(character)]) {
      const first = await table.seat(character);
      await table.call("POST", "/mention", first, { user: KAEL });
      const moved = await tokenFrom("/offers", first);
      await table.watch(moved);
      expect((await table.get("/mention", moved)).user).toBe(KAEL);
      await table.call("DELETE", "/seats/kael");
      expect(await table.get("/mention", await takeSeat())).toEqual({ hasChannel: false });
    }
  });
});

test("a save called from five players who left instructions is ready to reveal in the same reply", async () => {
  const five = upTo(5).map((n) => `c${n}`);
  const faces = [3, 11, 6, 14, 2, 15, 20];
  const server = await serve({ dice: () => faces.shift() });
  const table = await newTable(
    server,
    "Sharn",
    five.map((character) => ({ type: "addCharacter", character, level: 1 })),
  );
  const instructions = [{ kind: "save", spend: { from: 11, to: 14 } }];
  for (const character of five) {
    await table.send(
      { type: "setInstructions", character, instructions, rollForMe: true },
      await table.seat(character),
    );
  }
  const { view } = await table.send({ ...SAVE, target: 15 });
  expect(view.signal).toMatchObject({ state: "clear", revealAll: "ready" });
  expect(view.rolls.map(({ total }) => total)).toEqual([3, 17, 16, 15, 20]);
  expect(view.characters.map(({ points }) => points)).toEqual([5, 4, 4, 5, 5]);
});
