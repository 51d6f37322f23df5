import { generateKeyPairSync, sign } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { gatewayOn } from "./gateway.ts";
import { person } from "./people.ts";
import { ANSWERS, buttonsOf, Commands, Edit, faultIn, Post, PRIVATE, Reply, Settings } from "./rules.ts";

export const BOT_TOKEN = "the-bot.s3cret_Token.of-the-stand-in";
export const CHANNEL = "800000000000000001";
export const WEBHOOK_TOKEN = "s3cret-Token_of-the-webhook";
const WEBHOOK_ID = "123456789012345678";
/** It posts in `CHANNEL`, whatever its token. */
export const WEBHOOK = `https://discord.com/api/webhooks/${WEBHOOK_ID}/${WEBHOOK_TOKEN}`;

const ANSWER_MS = 3000;
const TOKEN_MS = 900_000;
const NONCE_MS = 180_000;

/** Ends a request with one of Discord's errors. */
function refuse(status, code, message, more = {}) {
  throw { status, body: { code, message, ...more } };
}

/**
 * Plays Discord for one application and one webhook, on 127.0.0.1. It refuses what Discord would, and notes in
 * `breaches` each request that no correct client makes. Give a server its `send` as `fetch`.
 */
export async function startDiscord({ now = Date.now } = {}) {
  const keys = generateKeyPairSync("ed25519");
  const interactions = new Map();
  const breaches = [];
  const scripted = [];
  const quietUntil = new Map();
  const deleted = new Set();
  let lastId = 900_000_000_000_000_000n;
  const newId = () => String(++lastId);
  const breach = (why) => breaches.push(why);
  const server = createServer(async (request, response) => {
    const sent = await text(request);
    const call = { method: request.method, path: request.url.replace("/api/v10", ""), body: sent && JSON.parse(sent) };
    discord.requests.push(call);
    const {
      status,
      headers = {},
      body,
    } = await answer(call, request.headers).catch((error) =>
      error.status ? error : { status: 500, body: breach(error) },
    );
    const isSpent = headers["X-RateLimit-Remaining"] === "0";
    const pause = body?.retry_after ?? headers["Retry-After"] ?? (isSpent && headers["X-RateLimit-Reset-After"]);
    if (pause) quietUntil.set(call.path, now() + 1000 * pause);
    if (status === 404 && call.path.includes(WEBHOOK_ID)) deleted.add(call.path);
    response.writeHead(status, { "Content-Type": "application/json", ...headers });
    response.end(typeof body === "string" ? body : JSON.stringify(body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${server.address().port}`;

  const discord = {
    id: "600000000000000001",
    bot: { id: "600000000000000001", username: "Sharn dice", bot: true },
    /** Change it to reset the token. */
    token: BOT_TOKEN,
    verifyKey: Buffer.from(keys.publicKey.export({ format: "jwk" }).x, "base64url").toString("hex"),
    endpoint: null,
    /** The local server that the interactions address leads to. */
    reaches: undefined,
    /** Takes interactions in place of both transports, and gives the answer. */
    direct: undefined,
    commands: [],
    /** Every message, private or deleted ones too. */
    messages: [],
    /** Every call that the bot made, and every answer that it gave over HTTP. */
    requests: [],
    /** The channels where the bot may not post, with the code of the error. */
    closed: new Map(),
    /** Taking a breach out of this list keeps it from failing the test. */
    breaches,
    origin,
    /** Whatever address it is given, it sends to the stand-in. */
    send(address, init) {
      const { pathname, search } = new URL(address);
      if (!address.startsWith("https://discord.com/api/v10/")) breach(`${address} is not Discord's API`);
      return fetch(`${origin}${pathname}${search}`, init);
    },
    /** What everyone sees in a channel. */
    channel: (id = CHANNEL) =>
      discord.messages.filter((one) => one.channel_id === id && !one.isPrivate && !one.deleted),
    /**
     * Answers the next call that matches, as in "POST /channels", with `{status, headers, body}` or a promise of that.
     * With no status, the headers go with the usual answer.
     */
    failNext: (pattern, error) => scripted.push({ pattern, error }),
    close() {
      discord.gateway.drop();
      server.close();
      server.closeAllConnections();
    },
    person: (name, { locale = "en-US", channel = CHANNEL } = {}) =>
      person(discord, { id: newId(), username: name.toLowerCase(), global_name: name }, locale, channel),
    interact(fields) {
      const id = newId();
      return discord.deliver({ id, application_id: discord.id, token: `token-${id}`, version: 1, ...fields });
    },
    /** Sends an interaction, or repeats one. It gives `{type, interaction}`, with a `message` and its `text`, or `choices`. */
    async deliver(interaction) {
      const pending = interactions.get(interaction.token) ?? { interaction, at: now(), deliveries: 0, answers: 0 };
      interactions.set(interaction.token, pending);
      pending.deliveries++;
      const answered = new Promise((resolve, reject) => {
        const late = setTimeout(() => reject(new Error("The application did not respond")), ANSWER_MS);
        pending.settle = (body) => {
          clearTimeout(late);
          const fault = faultIn(ANSWERS[interaction.type], body);
          if (fault) reject(new Error(`Discord refuses this answer. ${fault}`));
          else resolve(show(pending, body));
        };
      });
      const inline = async () => {
        const body = await (discord.direct?.(interaction) ?? (await discord.post(interaction)).json());
        discord.requests.push({ method: "POST", path: `/interactions/${interaction.id}/inline/callback`, body });
        pending.answers++;
        pending.settle(body);
      };
      if (discord.direct || discord.endpoint) return (await Promise.all([answered, inline()]))[0];
      if (discord.gateway.hasSession) discord.gateway.dispatch("INTERACTION_CREATE", interaction);
      return answered;
    },
    /** The signature, the timestamp and the body of an interaction. A forged one is signed with another key. */
    signed(interaction, forged = false) {
      const [body, timestamp] = [JSON.stringify(interaction), String(Math.floor(now() / 1000))];
      const { privateKey } = forged ? generateKeyPairSync("ed25519") : keys;
      return [sign(null, Buffer.from(timestamp + body), privateKey).toString("hex"), timestamp, body];
    },
    /** Posts to the interactions address. */
    post(interaction, { forged = false, address = discord.endpoint } = {}) {
      const [signature, timestamp, body] = discord.signed(interaction, forged);
      const headers = {
        "Content-Type": "application/json",
        "X-Signature-Ed25519": signature,
        "X-Signature-Timestamp": timestamp,
      };
      if (!discord.reaches) return Promise.reject(new Error("The interactions address leads nowhere"));
      return fetch(`${discord.reaches}${new URL(address).pathname}`, { method: "POST", headers, body });
    },
  };
  discord.gateway = gatewayOn(server, discord, breach);

  function checked(schema, body) {
    const fault = faultIn(schema, body);
    if (!fault) return body;
    breach(fault);
    return refuse(400, 50035, "Invalid Form Body");
  }

  function edit(message, { allowed_mentions: allowed, flags, ...fields }) {
    Object.assign(message, fields);
    return Object.assign(message, { text: message.content, buttons: buttonsOf(message).map(({ label }) => label) });
  }

  function create(channel_id, { flags = 0, ...fields }) {
    const pinged = (fields.allowed_mentions?.users ?? []).filter((id) => fields.content?.includes(`<@${id}>`));
    const message = {
      id: newId(),
      channel_id,
      content: "",
      flags,
      isPrivate: (flags & PRIVATE) > 0,
      pinged,
      at: now(),
    };
    discord.messages.push(message);
    return edit(message, fields);
  }

  function existing(message) {
    return message && !message.deleted ? message : refuse(404, 10008, "Unknown Message");
  }

  /** Only the first answer to an interaction shows. */
  function show(pending, { type, data = {} }) {
    const { interaction } = pending;
    if (type === 8) return { type, interaction, choices: data.choices };
    if (pending.original) return { type, interaction, text: data.content };
    const pressed = discord.messages.find(({ id }) => id === interaction.message?.id);
    const message = type === 4 || type === 5 ? create(interaction.channel_id, data) : edit(pressed, data);
    pending.original = message;
    return { type, interaction, message, text: message.text };
  }

  function answeredBy(token) {
    const pending = interactions.get(token);
    if (pending && now() - pending.at > TOKEN_MS) refuse(401, 50027, "Invalid Webhook Token");
    return pending?.original ? pending : refuse(404, 10015, "Unknown Webhook");
  }

  function writable(channel) {
    const code = discord.closed.get(channel);
    return code ? refuse(code === 50083 ? 400 : 403, code, "Missing Access") : channel;
  }

  /** Discord keeps an address only if it answers a ping, and refuses a forged one. */
  async function isVerified(address) {
    const ping = { id: newId(), application_id: discord.id, token: "ping", type: 1, version: 1 };
    const [real, forged] = await Promise.all([false, true].map((forged) => discord.post(ping, { forged, address })));
    return real.status === 200 && !faultIn(ANSWERS[1], await real.json()) && forged.status === 401;
  }

  const application = () => ({
    id: discord.id,
    name: discord.bot.username,
    bot: discord.bot,
    verify_key: discord.verifyKey,
    interactions_endpoint_url: discord.endpoint,
  });

  const original = `/webhooks/${discord.id}/([\\w-]+)/messages/(?:@|%40)original`;
  const routes = {
    "GET /applications/@me": application,
    async "PATCH /applications/@me"(body) {
      const { interactions_endpoint_url: address } = checked(Settings, body);
      if (address && !(await isVerified(address).catch(() => false))) {
        const errors = [
          { code: "APPLICATION_INTERACTIONS_ENDPOINT_URL_INVALID", message: "It could not be verified." },
        ];
        refuse(400, 50035, "Invalid Form Body", { errors: { interactions_endpoint_url: { _errors: errors } } });
      }
      discord.endpoint = address;
      return application();
    },
    [`GET /applications/${discord.id}/commands`]: () => discord.commands,
    [`PUT /applications/${discord.id}/commands`](body) {
      discord.commands = checked(Commands, body).map((command) => ({ ...command, id: newId() }));
      return discord.commands;
    },
    "GET /gateway/bot": () => ({
      url: discord.gateway.url,
      shards: 1,
      session_start_limit: { total: 1000, remaining: 999, reset_after: 3_600_000, max_concurrency: 1 },
    }),
    "POST /channels/(\\d+)/messages"(body, channel) {
      const { nonce, enforce_nonce: isEnforced } = checked(Post, body);
      const same = isEnforced && discord.messages.find((one) => one.nonce === nonce && now() - one.at < NONCE_MS);
      return same || create(writable(channel), body);
    },
    "PATCH /channels/(\\d+)/messages/(\\d+)"(body, channel, id) {
      return edit(existing(discord.channel(writable(channel)).find((one) => one.id === id)), checked(Edit, body));
    },
    "POST /interactions/(\\d+)/([\\w-]+)/callback"(body, id, token) {
      const pending = interactions.get(token);
      if (pending?.interaction.id !== id) refuse(404, 10062, "Unknown interaction");
      if (++pending.answers > pending.deliveries) breach("An interaction was answered twice");
      pending.settle(body);
      checked(ANSWERS[pending.interaction.type], body);
      if (pending.answers > 1) refuse(400, 40060, "Interaction has already been acknowledged.");
    },
    [`POST /webhooks/${discord.id}/([\\w-]+)`]: (body, token) =>
      create(answeredBy(token).interaction.channel_id, checked(Reply, body)),
    [`POST /webhooks/${WEBHOOK_ID}/[\\w-]+`]: (body) => create(CHANNEL, checked(Post, body)),
    [`GET ${original}`]: (_, token) => existing(answeredBy(token).original),
    [`PATCH ${original}`]: (body, token) => edit(existing(answeredBy(token).original), checked(Edit, body)),
  };

  async function answer({ method, path, body }, headers) {
    const line = `${method} ${path.split("?")[0]}`;
    if (!/^DiscordBot \(.+, .+\)/.test(headers["user-agent"])) breach(`${line} does not name its client`);
    if (body && headers["content-type"] !== "application/json") breach(`${line} is not sent as JSON`);
    if (now() < quietUntil.get(path)) breach(`${line} did not wait for retry_after`);
    if (deleted.has(path)) breach(`${line} was tried again after a 404`);
    if (path.includes(WEBHOOK_ID) && !/[?&]wait=true/.test(path)) breach(`${line} does not wait for its message`);
    const isOpen = /^\/(interactions|webhooks)\//.test(path);
    if (!isOpen && headers.authorization !== `Bot ${discord.token}`) refuse(401, 0, "401: Unauthorized");
    const at = scripted.findIndex(({ pattern }) => line.match(pattern));
    const error = at >= 0 && (await scripted.splice(at, 1)[0].error);
    if (error?.status) return error;
    for (const [pattern, handle] of Object.entries(routes)) {
      const [matched, ...parts] = line.match(`^${pattern}$`) ?? [];
      if (!matched) continue;
      const found = await handle(body, ...parts);
      return { status: found ? 200 : 204, headers: error?.headers, body: found };
    }
    breach(`${line} is not a route`);
    return refuse(404, 0, "404: Not Found");
  }

  return discord;
}
