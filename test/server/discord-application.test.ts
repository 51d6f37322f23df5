import { copyFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { Application } from "../../src/host/discord/application.ts";
import { LANGUAGES } from "../../src/i18n/language.ts";
import { databaseIn } from "../../src/server/storage/folder.ts";
import { BOT_TOKEN, discordApi } from "../support/discord-api/stand-in.ts";
import { request } from "./client.ts";
import { application, playEvening, pointsAt, serveDiscord, TRANSPORTS, tie } from "./discord-evening.ts";
import { backUpNow } from "./servers.ts";

const soon = (read) => expect.poll(read, { interval: 5, timeout: 10_000 });

async function tied(transport, options = {}) {
  const discord = await discordApi();
  const server = await serveDiscord(discord, { ...TRANSPORTS[transport], ...options });
  return { discord, server, ...(await tie(discord, server)) };
}

describe.each(Object.keys(TRANSPORTS))("by %s", (transport) => {
  test.each(LANGUAGES)("an evening is played in %s, and the token shows nowhere", async (language) => {
    const { discord, server, table, phone } = await playEvening(transport, language);
    const paths = ["/view", "/access", "/log", "/log.md", "/campaign"];
    const read = language === "en" ? paths : [];
    const answers = await Promise.all([application(server, "GET"), ...read.map((path) => table.call("GET", path))]);
    expect(answers.filter(({ status }) => status !== 200)).toEqual([]);
    expect(JSON.stringify([answers, phone.frames, discord.requests])).not.toContain(BOT_TOKEN);
  });

  test("disconnecting ends both ways in, and forgets the token", async () => {
    const { discord, server, table } = await tied(transport);
    expect((await application(server, "DELETE")).body).toEqual({});
    await soon(() => [discord.endpoint, discord.gateway.hasSession]).toEqual([null, false]);
    expect((await application(server, "GET")).body).toEqual({});
    expect((await table.call("POST", "/channel/code", table.token, {})).body.code).toBe("no-application");
  });
});

describe("connecting", () => {
  test("a token is taken as people paste it, and gives the link that adds the bot", async () => {
    const discord = await discordApi();
    discord.endpoint = "https://another-bot.example/";
    discord.failNext("PUT", { status: 429, body: { retry_after: 0.02 } });
    const { body } = await application(await serveDiscord(discord, {}), "POST", ` Bot ${BOT_TOKEN}\n`);
    const install = `https://discord.com/oauth2/authorize?client_id=${discord.id}&scope=bot+applications.commands&permissions=274877926400`;
    expect(body).toEqual({ application: { name: "Sharn dice", install } });
    expect([discord.endpoint, discord.commands.length > 0]).toEqual([null, true]);
  });

  test("an application that has another bot's commands is refused, and keeps them", async () => {
    const discord = await discordApi();
    discord.commands = [{ name: "roll" }];
    const { body } = await application(await serveDiscord(discord, {}), "POST", BOT_TOKEN);
    expect([body.code, discord.commands]).toEqual(["application-in-use", [{ name: "roll" }]]);
  });

  test("each failure names its cause, never quotes the token, and leaves the application that worked", async () => {
    const discord = await discordApi();
    const offline = async (_, { headers }) => Promise.reject(new Error(headers.Authorization));
    let send = discord.send;
    const server = await serveDiscord(discord, { ...TRANSPORTS.http, fetch: (...call) => send(...call) });
    const { ann } = await tie(discord, server);
    const failures = [await application(server, "POST", discord.verifyKey), await application(server, "POST", "é\nx")];
    discord.reaches = undefined;
    failures.push(await application(server, "POST", BOT_TOKEN));
    send = offline;
    failures.push(await application(server, "POST", BOT_TOKEN));
    expect(failures.map(({ body }) => body.code)).toEqual([
      "bot-token-refused",
      "bot-token-refused",
      "discord-cannot-call",
      "discord-unreachable",
    ]);
    expect(JSON.stringify(failures)).not.toContain(BOT_TOKEN);
    discord.reaches = server.url;
    expect((await ann.command("points")).text).toContain("Kael");
  });

  test("each start puts back an address that Discord dropped, or goes over to the gateway", async () => {
    const { discord, server, ann } = await tied("http");
    await server.close();
    discord.endpoint = null;
    const again = await serveDiscord(discord, { ...TRANSPORTS.http, data: server.data });
    await soon(() => discord.endpoint).toBe("https://sharn.example/api/discord/interactions");
    await again.close();
    await serveDiscord(discord, { data: server.data });
    await soon(() => discord.gateway.isOpen).toBe(true);
    expect((await ann.command("points")).text).toContain("Kael");
    expect(discord.requests.filter(({ method }) => method === "PUT")).toHaveLength(1);
  });

  test("going back to a backup does not revive a token that was removed", async () => {
    const { discord, server } = await tied("http");
    const backup = backUpNow(server.data);
    await application(server, "DELETE");
    await server.close();
    copyFileSync(backup, databaseIn(server.data));
    const again = await serveDiscord(discord, { data: server.data });
    expect((await application(again, "GET")).body).toEqual({});
  });
});

test("a wrong or missing signature is refused, and spends nothing", async () => {
  const { discord, server, table, ann } = await tied("http");
  const { interaction } = await ann.command("spend");
  const another = { ...interaction, id: "1".repeat(18) };
  const unsigned = await request(server, "POST", "/api/discord/interactions", undefined, another);
  expect([(await discord.post(another, { forged: true })).status, unsigned.status]).toEqual([401, 401]);
  expect(await pointsAt(table)).toEqual([8, 6]);
  expect((await discord.post(another)).status).toBe(200);
  expect(await pointsAt(table)).toEqual([7, 6]);
});

describe("the gateway", () => {
  test("a press that is made while it is cut counts once, when it resumes", async () => {
    const { discord, table, ann } = await tied("gateway");
    const { message } = await ann.command("roll", { what: "will" });
    discord.gateway.drop();
    expect((await ann.press(message, "Spend")).text).toContain("21");
    expect([discord.gateway.identifies, discord.gateway.resumes, await pointsAt(table)]).toEqual([1, 1, [8, 6]]);
  });

  test("a token that was reset is not tried again, and the host is told to paste the new one", async () => {
    const { discord, server, ann } = await tied("gateway");
    discord.token = "the.new.token";
    discord.gateway.drop(4004);
    const trouble = async () => (await application(server, "GET")).body.application.trouble?.code;
    await soon(trouble).toBe("bot-token-refused");
    const calls = discord.requests.length;
    expect([await trouble(), discord.requests.length]).toEqual(["bot-token-refused", calls]);
    await application(server, "POST", discord.token);
    expect([await trouble(), (await ann.command("points")).text]).toEqual([undefined, expect.stringContaining("Kael")]);
  });

  test("a server that starts while it is down says so, and opens it once it is back", async () => {
    const { discord, server, ann } = await tied("gateway");
    await server.close();
    discord.gateway.isDown = true;
    const again = await serveDiscord(discord, { data: server.data });
    expect((await application(again, "GET")).body.application.trouble.code).toBe("discord-unreachable");
    discord.gateway.isDown = false;
    expect((await application(again, "GET")).body.application.trouble).toBeUndefined();
    expect((await ann.command("points")).text).toContain("Kael");
  });
});

test("a table that is slow to open has its answer deferred, and then given in its place", async () => {
  const { discord, ann } = await tied("http");
  const { message } = await ann.command("roll", { what: "will" });
  const data = { content: "Late", allowed_mentions: { parse: [] } };
  let answered: Promise<object>;
  const slow = new Application({
    send: discord.send,
    switchboard: { tableOf: () => "t", ask: () => answered },
    read: () => ({ token: BOT_TOKEN, key: discord.verifyKey }),
    // Time runs 200 times faster.
    later: (work, delayMs) => clearTimeout.bind(null, setTimeout(work, delayMs / 200)),
    failed: expect.unreachable,
  });
  discord.direct = (interaction) => slow.answerSigned(...discord.signed(interaction));
  const late = () => discord.messages.filter(({ text, deleted }) => text === "Late" && !deleted);
  const cases = [
    [() => ann.command("points"), { type: 4, data }, { isPrivate: true }],
    [() => ann.press(message, "Keep"), { type: 4, data: { ...data, flags: 64 } }, { isPrivate: true }],
    [() => ann.press(message, "Keep"), { type: 7, data }, { id: message.id }],
  ];
  for (const [act, given, shown] of cases) {
    // The table answers only once the deferral is out.
    const deferred = Promise.resolve().then(act);
    answered = deferred.then(() => given);
    expect((await deferred).type).toBeOneOf([5, 6]);
    await soon(late).toMatchObject([shown]);
    late()[0].text = "";
  }
});
