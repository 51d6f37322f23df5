import { expect } from "vitest";
import { BOT_TOKEN, discordApi } from "../support/discord-api/stand-in.ts";
import { newTable, request } from "./client.ts";
import { serve } from "./servers.ts";

export const TRANSPORTS = { gateway: {}, http: { publicUrl: "https://sharn.example" } };

const PARTY = [
  {
    type: "addCharacter",
    character: "kael",
    name: "Kael",
    level: 8,
    rolls: [{ kind: "save", check: "will", modifier: 5 }],
  },
  {
    type: "addCharacter",
    character: "mira",
    name: "Mira",
    level: 3,
    rolls: [{ kind: "save", check: "will", modifier: 2 }],
  },
];

/** A server that Discord's stand-in can call, where every d20 shows 12 and every other die 4. */
export async function serveDiscord(discord, options) {
  const server = await serve({ fetch: discord.send, dice: (sides) => (sides === 20 ? 12 : 4), ...options });
  discord.reaches = server.url;
  return server;
}

export function application(server, method, token?) {
  return request(server, method, "/api/discord", server.hostKey, token === undefined ? undefined : { token });
}

/** A server with an application. */
export async function serveConnected() {
  const server = await serveDiscord(await discordApi(), { ...TRANSPORTS.http, dice: undefined });
  await application(server, "POST", BOT_TOKEN);
  return server;
}

/** Connects the application and ties a channel, where Ann plays Kael. He has 9 points, and Mira 6. */
export async function tie(discord, server, language = "en") {
  expect(await application(server, "POST", BOT_TOKEN)).toMatchObject({ status: 200 });
  const table = await newTable(server, "Sharn", PARTY);
  const [gm, ann] = ["Gwen", "Ann"].map((name) => discord.person(name, { locale: language }));
  await gm.command("tie", (await table.call("POST", "/channel/code", table.token, { language })).body);
  await ann.command("join", { character: "Kael" });
  return { table, gm, ann };
}

export async function pointsAt(table) {
  return (await table.get("/view")).characters.map(({ points }) => points);
}

const SAID = {
  en: { will: "will", listen: "listen", roll: "Roll", keep: "Keep", spend: "Spend", won: /success/i, lost: /failure/i },
  fr: {
    will: "volonté",
    listen: "perception auditive",
    roll: "Lancer",
    keep: "Garder",
    spend: "Dépenser",
    won: /réussite/i,
    lost: /échec/i,
  },
};

/** An evening of points, with Kael's player in Discord and Mira's on a phone. */
export async function playEvening(transport, language) {
  const said = SAID[language];
  const discord = await discordApi();
  const server = await serveDiscord(discord, TRANSPORTS[transport]);
  const { table, gm, ann } = await tie(discord, server, language);
  const endpoint = transport === "http" ? "https://sharn.example/api/discord/interactions" : null;
  expect([discord.endpoint, discord.gateway.isOpen]).toEqual([endpoint, !endpoint]);
  const phone = await table.watch(await table.seat("mira"));
  const soon = (read) => expect.poll(read, { interval: 5, timeout: 10_000 });
  const lineOf = (name, { text }) => text.split("\n").find((line) => line.includes(name));

  // A trap, at DC 21. Kael's 12 + 5 needs his point's 4, and Mira's 12 + 2 is past saving.
  expect((await gm.command("call", { what: said.will, dc: 21 })).message.isPrivate).toBe(true);
  const posted = () => discord.channel().find(({ buttons }) => buttons.some((label) => label.startsWith(said.roll)));
  await soon(posted).toBeDefined();
  const call = posted();
  await ann.press(call, said.roll);
  expect(lineOf("Kael", call)).toContain("17");
  const roll = (await phone.caughtUp()).rolls.find(({ character }) => character === "mira").id;
  expect(await phone.send({ type: "roll", roll })).toMatchObject({ ok: true });
  await ann.press(call, said.spend);
  expect((await gm.command("reveal")).text).not.toMatch(said.won);
  expect(await phone.send({ type: "keep", roll })).toMatchObject({ ok: true });
  expect(JSON.stringify(discord.channel())).not.toMatch(said.won);
  await gm.command("reveal");
  await soon(() => lineOf("Kael", call)).toMatch(said.won);
  expect(lineOf("Mira", call)).toMatch(said.lost);
  const outcomes = (await phone.caughtUp()).rolls.map(({ total, outcome }) => [total, outcome]);
  expect(outcomes).toEqual([
    [21, "success"],
    [14, "failure"],
  ]);
  expect(await pointsAt(table)).toEqual([8, 6]);

  // A roll of his own, which he keeps.
  const [{ value: saved }] = await ann.complete("roll", "what", said.will.slice(0, 3));
  const { message: own } = await ann.command("roll", { what: saved });
  await ann.press(own, said.keep);
  expect(own.buttons).toEqual([]);
  await gm.command("reveal", { outcome: "failure" });
  await soon(() => discord.channel().at(-1).text).toMatch(said.lost);

  // A fight allows one point a round.
  await gm.command("round");
  await ann.command("spend");
  expect((await ann.command("spend")).message.isPrivate).toBe(true);
  expect(await phone.send({ type: "boost", character: "mira" })).toMatchObject({ ok: true });
  await gm.command("round");
  await ann.command("spend");
  expect(await pointsAt(table)).toEqual([6, 5]);
  await gm.command("undo");
  await gm.command("round", { end: true });
  const party = await ann.command("points");
  expect([lineOf("Kael", party), lineOf("Mira", party)]).toEqual([
    expect.stringContaining("7"),
    expect.stringContaining("5"),
  ]);

  // A new level replaces the points that were left: 5, and half the level.
  await gm.command("level");
  expect((await phone.caughtUp()).characters.map(({ points }) => points)).toEqual([9, 7]);
  return { discord, server, table, ann, phone };
}
