import { once } from "node:events";
import { request as httpRequest } from "node:http";
import { expect, onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { applyPatch } from "../../src/table/views/patch.ts";

function responseTo(url, options, body) {
  return new Promise((resolve, reject) => {
    const asking = httpRequest(url, options, resolve).end(body);
    // A server may close an idle connection while a test is too busy to notice.
    const wasStale = ({ code }) => asking.reusedSocket && !asking.res && code === "ECONNRESET";
    asking.on("error", (error) => (wasStale(error) ? resolve(responseTo(url, options, body)) : reject(error)));
  });
}

/** One HTTP request, at a fraction of the cost of `fetch`. A body that is not text is sent as JSON. */
export async function request(server, method, path, secret?, body?, more = {}) {
  const sent = body === undefined || typeof body === "string" ? body : JSON.stringify(body);
  const own = {
    "Content-Length": Buffer.byteLength(sent ?? ""),
    ...(secret !== undefined && { Authorization: `Bearer ${secret}` }),
  };
  const response = await responseTo(`${server.url}${path}`, { method, headers: { ...own, ...more } }, sent);
  const bytes = Buffer.concat(await response.toArray());
  const headers = new Headers(response.headers);
  const text = bytes.toString();
  const isJson = headers.get("Content-Type")?.includes("json") && text !== "";
  return { status: response.statusCode, headers, bytes, text, body: isJson ? JSON.parse(text) : undefined };
}

/** A screen on the WebSocket: it keeps every frame, and the view that they add up to. */
export class Screen {
  frames = [];
  view;
  access;
  name;
  seat;
  #refs = 0;
  #waiting = new Set();

  constructor(server, { table, ...options } = {}) {
    this.socket = new WebSocket(
      `${server.url.replace("http", "ws")}/api/live${table ? `?table=${table}` : ""}`,
      options,
    );
    this.opened = once(this.socket, "open");
    this.opened.catch(() => undefined);
    this.closed = new Promise((resolve) => this.socket.on("close", resolve));
    this.socket.on("error", () => undefined);
    this.socket.on("message", (data) => this.#receive(String(data)));
    onTestFinished(() => this.socket.terminate());
  }

  #receive(text) {
    this.frames.push(text);
    const message = JSON.parse(text);
    if (message.welcome) ({ view: this.view, seat: this.seat } = message.welcome);
    if (message.patch) this.view = applyPatch(this.view, message.patch);
    this.access = message.access ?? this.access;
    this.name = message.name ?? this.name;
    for (const waiter of this.#waiting) waiter(message);
  }

  /** Sends a message, and waits for the first frame from which `pick` gets something. */
  ask(message, pick = (frame) => frame) {
    return new Promise((resolve, reject) => {
      const done = (settle, value) => {
        this.#waiting.delete(waiter);
        settle(value);
      };
      const waiter = (frame) => pick(frame) && done(resolve, pick(frame));
      this.#waiting.add(waiter);
      this.closed.then((code) => done(reject, new Error(`Closed with ${code}`)));
      this.socket.send(typeof message === "string" ? message : JSON.stringify(message));
    });
  }

  async hello(hello) {
    await this.opened;
    return this.ask(hello);
  }

  send(command) {
    const ref = ++this.#refs;
    return this.ask({ ref, command }, ({ answers }) => answers?.find((answer) => answer.ref === ref));
  }

  /** Waits until all that the server has sent so far is here. */
  async caughtUp() {
    await this.ask({ ping: true }, ({ pong }) => pong);
    return this.view;
  }
}

/** A table of a running server, as its GM's program would drive it. */
export function tableAt(server, { table, token }) {
  const call = (method, path, secret = token, body = undefined, headers = {}) =>
    request(server, method, `/api/tables/${table}${path}`, secret, body, headers);
  const send = async (command, secret = token) => (await call("POST", "/commands", secret, command)).body;
  return {
    table,
    token,
    call,
    send,
    get: async (path, secret = token) => (await call("GET", path, secret)).body,
    seat: async (character) => (await call("POST", "/seats", token, { character })).body.token,
    async play(...commands) {
      for (const command of commands) expect(await send(command)).toMatchObject({ ok: true });
    },
    /** Plays that many rounds in one burst, which shares its commits. */
    async playRounds(count) {
      const gm = await this.watch();
      const answers = await Promise.all(Array.from({ length: count }, () => gm.send({ type: "nextRound" })));
      expect(answers.filter(({ ok }) => !ok)).toEqual([]);
      gm.socket.close();
    },
    async watch(secret = token, options = {}) {
      const screen = new Screen(server, { table, ...options });
      expect(await screen.hello({ table, token: secret })).toHaveProperty("welcome");
      return screen;
    },
  };
}

export const PARTY = [
  { type: "addCharacter", character: "kael", name: "Kael", level: 8 },
  { type: "addCharacter", character: "mira", name: "Mira", level: 3 },
  { type: "addCharacter", character: "vol", name: "Erandis", level: 16, npc: true },
];

/** A new table with two player characters and an NPC. */
export async function newTable(server, name = "Sharn", commands = PARTY) {
  const table = tableAt(server, (await request(server, "POST", "/api/tables", server.hostKey, { name })).body);
  await table.play(...commands);
  return table;
}
