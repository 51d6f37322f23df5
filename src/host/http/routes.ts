import * as v from "valibot";
import { type LogAfter, MEDIA_TYPES, type Reply } from "../../protocol/messages.ts";
import { Id, integer } from "../../rules/fields.ts";
import { parseRuleSet } from "../../rules/parse-rule-set.ts";
import { check } from "../../rules/problem.ts";
import { RuleSetFileSchema } from "../../rules/rule-set-file.ts";
import { Flag, maybe, Name } from "../../table/fields.ts";
import { readLog } from "../../table/log/log.ts";
import type { LogPage } from "../../table/log/page.ts";
import type { Export } from "../export.ts";
import { fail, HostFailure, invalid, valid } from "../failure.ts";
import { readLogAfter } from "../feed.ts";
import type { Admitted } from "../host.ts";
import { replyTo } from "../reply.ts";
import { audienceFor } from "../seats.ts";
import { wordEntry } from "../wording.ts";
import { CHANNEL_ROUTES } from "./channel-routes.ts";
import { DISCORD_ROUTES } from "./discord-routes.ts";
import { API_HEADERS } from "./headers.ts";
import { type Call, hostRoute, type Route, tableRoute } from "./route.ts";

const DONE = { ok: true } as const;

const READERS = ["gm", "player", "screen"] as const;

/** A token that a phone made. It must be at least as long as those that the host makes. */
const OwnToken = v.pipe(v.string(), v.minLength(32), v.maxLength(100), v.regex(/^[\w-]*$/));

const LogQuery = v.object({
  before: v.optional(v.pipe(v.string(), v.transform(Number), integer(1, Number.MAX_SAFE_INTEGER))),
  after: v.optional(v.pipe(v.string(), v.transform(Number), integer(0, Number.MAX_SAFE_INTEGER))),
});

function sendCommand({ host, room, caller, input, language }: Call<unknown> & Admitted): Promise<Reply> {
  const seat = caller.seat ?? fail("forbidden");
  return new Promise((resolve, reject) => {
    host.commands.submit(room, {
      caller,
      command: input,
      settle: (outcome) =>
        outcome instanceof HostFailure ? reject(outcome) : resolve(replyTo(room.game.table, seat, outcome, language)),
    });
  });
}

function getLog(call: Call<v.InferOutput<typeof LogQuery>> & Admitted): LogPage | LogAfter {
  const { room, caller, input, language } = call;
  const audience = audienceFor(caller);
  if (input.after === undefined) return readLog(room.stored, audience, input.before);
  // A page runs either forwards or backwards, so `after` cannot be combined with `before`.
  valid(check(v.strictObject({ after: v.number() }), input));
  const entries = readLogAfter(room.stored, audience, input.after).map((entry) => wordEntry(entry, language));
  const last = entries.at(-1)?.entry;
  return { entries, after: last !== undefined && last < room.game.views[audience].entries ? last : undefined };
}

async function download({ transport, room, caller }: Call<unknown> & Admitted, asked: Export): Promise<Response> {
  const { id } = room.stored;
  const { bytes, content } = await transport.export(id, asked, `${id}/${caller.account}`);
  const name = encodeURIComponent(`${room.name}.${asked.format}`.replace(/[\\/:*?"<>|'()]/g, "-"));
  const headers = {
    ...API_HEADERS,
    "Content-Type": `${MEDIA_TYPES[asked.format]}; charset=utf-8`,
    "Content-Length": String(bytes),
    "Content-Disposition": `attachment; filename*=UTF-8''${name}`,
  };
  return new Response(content, { headers });
}

/** Making, finding and removing tables. */
const TABLE_ROUTES: readonly Route[] = [
  hostRoute({
    id: "listTables",
    method: "get",
    path: "/tables",
    summary: "List the tables, the last played first",
    roles: ["host"],
    answer: "Tables",
    handle: async ({ host }) => ({ tables: await host.setup.directory.summaries() }),
  }),
  hostRoute({
    id: "createTable",
    method: "post",
    path: "/tables",
    summary: "Make a table, and get its GM's token",
    roles: ["host"],
    body: v.strictObject({ name: Name, rules: maybe(v.union([v.string(), RuleSetFileSchema])) }),
    answer: "Ticket",
    handle: ({ host: { setup }, input }) => {
      const rules = parseRuleSet(input.rules ?? "eberron");
      if (rules.ok) return setup.directory.create(input.name, rules.value, setup.now());
      const path = ["rules", rules.problem.path].filter(Boolean).join(".");
      throw invalid({ ...rules.problem, path });
    },
  }),
  hostRoute({
    id: "restoreCampaign",
    method: "post",
    path: "/campaigns",
    summary: "Restore a campaign file as a new table, and get its GM's token",
    roles: ["host"],
    carries: "Campaign",
    answer: "Ticket",
    handle: ({ transport, language }) => transport.restore(language),
  }),
  tableRoute({
    id: "reopenTable",
    method: "post",
    path: "/gm",
    summary: "Get a further GM's token. With `replace`, the older ones stop working",
    roles: ["host"],
    body: v.optional(v.strictObject({ replace: Flag }), {}),
    answer: "Ticket",
    handle: ({ room, input }) => ({ table: room.stored.id, token: room.seats.gmToken(input.replace ?? false) }),
  }),
  tableRoute({
    id: "editTable",
    method: "patch",
    path: "",
    summary: "Rename a table, or mark it as archived",
    roles: ["gm", "host"],
    body: v.strictObject({ name: maybe(Name), archived: Flag }),
    answer: "TableSummary",
    handle: ({ room, input }) => {
      room.change(() => room.stored.edit(input));
      return room.stored.summary();
    },
  }),
  tableRoute({
    id: "deleteTable",
    method: "delete",
    path: "",
    summary: "Delete a table and its log",
    roles: ["gm", "host"],
    answer: "Done",
    handle: ({ host, room }) => {
      host.delete(room);
      return DONE;
    },
  }),
];

/** Who sits where. */
const SEAT_ROUTES: readonly Route[] = [
  tableRoute({
    id: "getAccess",
    method: "get",
    path: "/access",
    summary: "Read the invitation, the party screen's token and who holds each seat",
    roles: ["gm"],
    answer: "Access",
    handle: ({ room }) => room.access(),
  }),
  tableRoute({
    id: "handOutSeat",
    method: "post",
    path: "/seats",
    summary: "Get a further token for a player character",
    roles: ["gm"],
    body: v.strictObject({ character: Id }),
    answer: "Token",
    handle: ({ room, input }) => ({ token: room.seats.handOut(input.character) }),
  }),
  tableRoute({
    id: "offerSeat",
    method: "post",
    path: "/offers",
    summary: "Get an offer, which moves a seat to the first device that uses it. A player offers their own",
    roles: ["gm", "player"],
    body: v.strictObject({ character: Id }),
    answer: "Offer",
    handle: ({ host, room, caller, input }) => ({
      token: room.seats.offer(caller, input.character),
      addresses: host.setup.addresses(),
    }),
  }),
  tableRoute({
    id: "takeOffer",
    method: "post",
    path: "/moves",
    summary: "Use up an offer: a random `token` of your own becomes the seat's only one",
    roles: ["offer"],
    body: v.strictObject({ token: OwnToken, holder: maybe(Name) }),
    answer: "Done",
    handle: ({ room, caller, input }) => {
      room.seats.takeOffer(caller, input.token, input.holder);
      return DONE;
    },
  }),
  tableRoute({
    id: "releaseSeat",
    method: "delete",
    path: "/seats/:character",
    summary: "Free a seat: its tokens stop working. A player frees their own",
    roles: ["gm", "player"],
    parameters: v.object({ character: Id }),
    answer: "Done",
    handle: ({ room, caller, input }) => {
      room.seats.release(caller, input.character);
      return DONE;
    },
  }),
  tableRoute({
    id: "replaceInvitation",
    method: "post",
    path: "/invitation",
    summary: "Replace the invitation and the party screen's token, free the claimed seats and end the unused offers",
    roles: ["gm"],
    answer: "Access",
    handle: ({ room }) => {
      room.change(() => room.stored.replaceInvitation());
      return room.access();
    },
  }),
  tableRoute({
    id: "getLobby",
    method: "get",
    path: "/lobby",
    summary: "List the player characters, free and taken",
    roles: ["invitation"],
    answer: "Lobby",
    handle: ({ room }) => ({ name: room.name, ...room.seats.lobby() }),
  }),
  tableRoute({
    id: "claimSeat",
    method: "post",
    path: "/claims",
    summary: "Take a free seat, and get its token. With a random `token` of your own, a repeat succeeds",
    roles: ["invitation"],
    body: v.strictObject({ character: Id, holder: maybe(Name), token: maybe(OwnToken) }),
    answer: "Token",
    handle: ({ room, input }) => ({ token: room.seats.claim(input) }),
  }),
  tableRoute({
    id: "requestSeat",
    method: "post",
    path: "/requests",
    summary: "Ask the GM for a seat that is held. Repeat it every few seconds, until it is granted or refused",
    roles: ["invitation"],
    body: v.strictObject({ character: Id, holder: maybe(Name), token: OwnToken }),
    answer: "RequestState",
    handle: ({ room, input }) => {
      const state = room.seats.request(input);
      room.tellAccess();
      return state;
    },
  }),
  tableRoute({
    id: "answerRequest",
    method: "patch",
    path: "/requests",
    summary: "Refuse a request for a seat, or grant it and end the seat's other tokens",
    roles: ["gm"],
    body: v.strictObject({ number: v.pipe(v.number(), v.integer()), grant: v.boolean() }),
    answer: "Done",
    handle: ({ room, input }) => {
      room.seats.answerRequest(input.number, input.grant);
      room.tellAccess();
      return DONE;
    },
  }),
];

/** Playing, and reading what was played. */
const PLAY_ROUTES: readonly Route[] = [
  tableRoute({
    id: "sendCommand",
    method: "post",
    path: "/commands",
    summary: "Send a command as the token's seat. The table's refusal, too, has status 200",
    roles: ["gm", "player"],
    carries: "Command",
    answer: "Reply",
    handle: sendCommand,
  }),
  tableRoute({
    id: "getView",
    method: "get",
    path: "/view",
    summary: "Read the table as this seat sees it",
    roles: READERS,
    answer: "View",
    handle: ({ room, caller }) => room.game.views[audienceFor(caller)],
  }),
  tableRoute({
    id: "getLog",
    method: "get",
    path: "/log",
    summary: "Read a page of this seat's log: newest first, or with `after`, oldest first and with sentences",
    roles: READERS,
    parameters: LogQuery,
    answer: "Log",
    handle: getLog,
  }),
  ...(["md", "csv"] as const).map((format) =>
    tableRoute({
      id: format === "md" ? "exportLogAsMarkdown" : "exportLogAsCsv",
      method: "get",
      path: `/log.${format}`,
      summary: "Download this seat's whole log, in the language of Accept-Language",
      roles: READERS,
      answer: "Text",
      format,
      handle: (call) => download(call, { format, audience: audienceFor(call.caller), language: call.language }),
    }),
  ),
  tableRoute({
    id: "exportCampaign",
    method: "get",
    path: "/campaign",
    summary: "Download the whole campaign, with the GM's secrets and no token",
    roles: ["gm"],
    answer: "Campaign",
    handle: (call) => download(call, { format: "json" }),
  }),
];

export const ROUTES: readonly Route[] = [
  hostRoute({
    id: "getHealth",
    method: "get",
    path: "/health",
    summary: "Check that the server is up and can read its database",
    roles: [],
    answer: "Done",
    handle: ({ host }) => {
      host.setup.store.checkHealth();
      return DONE;
    },
  }),
  hostRoute({
    id: "getOpenApi",
    method: "get",
    path: "/openapi.json",
    summary: "Read this description",
    roles: [],
    answer: "OpenApi",
    handle: async () => (await import("../../../schema/openapi.json", { with: { type: "json" } })).default,
  }),
  ...TABLE_ROUTES,
  ...SEAT_ROUTES,
  ...PLAY_ROUTES,
  ...CHANNEL_ROUTES,
  ...DISCORD_ROUTES,
];
