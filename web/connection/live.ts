import { batch, signal } from "@preact/signals";
import { Client, entriesAfter } from "../../src/client/client.ts";
import { moveLink } from "../../src/protocol/links.ts";
import type { ExportFormat, Failure, Offer, ServerMessage, Ticket } from "../../src/protocol/messages.ts";
import type { Command } from "../../src/table/command.ts";
import { LOG_PAGE, type LogEntry, type LogPage } from "../../src/table/log/page.ts";
import { notify, withdraw } from "../shell/notice.tsx";
import { language, say } from "../shell/preferences.ts";
import { ask, here, releaseSeat, request } from "./api.ts";
import type { Connection, CurrentTable, Seating, Status } from "./connection.ts";
import { invitations } from "./device.ts";

/** A tap that is still unanswered after this long is given up, so that it cannot land in a later round. */
const RESEND_WITHIN = 10_000;

/** A seat at a table on the server: the client, as signals. */
export class LiveConnection implements Connection {
  readonly status = signal<Status>("connecting");
  readonly current = signal<CurrentTable | undefined>(undefined);
  readonly recent = signal<readonly LogEntry[]>([]);
  readonly seating: Seating;
  readonly #ticket: Ticket;
  readonly #client: Client;
  readonly #unsubscribe: () => void;
  #lastEntry = 0;
  /** Why the server last turned this seat away. */
  #turnedAway = "";

  constructor(ticket: Ticket) {
    this.#ticket = ticket;
    const { table, token } = ticket;
    this.seating = {
      table,
      offer: async (character) => {
        const offer = await ask<Offer>("POST", `tables/${table}/offers`, token, { character });
        const invitation = this.current.peek()?.access?.invitation ?? invitations.peek()[table];
        return { fragment: moveLink("", table, offer.token, invitation), addresses: offer.addresses };
      },
      answerRequest: async (number, grant) =>
        void (await request("PATCH", `tables/${table}/requests`, token, { number, grant })),
      release: (character) => releaseSeat(table, character, token),
      ask: (method, route, body) => ask(method, `tables/${table}/${route}`, token, body),
      replaceInvitation: async () => void (await request("POST", `tables/${table}/invitation`, token, {})),
    };
    this.#client = new Client({
      url: here(),
      table,
      token,
      sentences: false,
      timeout: RESEND_WITHIN,
      language: () => language.peek(),
      word: (code) => say().common[code === "offline" ? "notSent" : code],
      lastEntry: () => this.#lastEntry,
      onMessage: (message) => batch(() => this.#show(message)),
    });
    this.#unsubscribe = language.subscribe(() => this.#client.tellLanguage());
  }

  async send(command: Command): Promise<{ readonly ok: true } | Failure> {
    if (this.status.value === "live") return this.#client.send(command);
    return { ok: false, code: "offline", message: say().common.notSent };
  }

  log(before?: number): Promise<LogPage> {
    const { table, token } = this.#ticket;
    return ask("GET", `tables/${table}/log${before === undefined ? "" : `?before=${before}`}`, token);
  }

  async download(format: ExportFormat): Promise<Blob> {
    const { table, token } = this.#ticket;
    return (await request("GET", `tables/${table}/${format === "json" ? "campaign" : `log.${format}`}`, token)).blob();
  }

  close(): void {
    this.#unsubscribe();
    this.#client.close();
    this.#show({});
  }

  #show({ welcome, log = [], failure }: ServerMessage): void {
    const { status, current } = this.#client;
    this.status.value = status;
    this.current.value = current;
    if (welcome) {
      // The last page comes again and replaces what was held: the server may have gone back to a backup.
      this.#lastEntry = Math.max(0, welcome.view.entries - LOG_PAGE);
      const { notSent, unreachable } = say().common;
      withdraw([notSent, unreachable, this.#turnedAway]);
    } else if (failure && status !== "live" && !["unauthorized", "forbidden"].includes(failure.code)) {
      this.#turnedAway = failure.message;
      notify(failure.message);
    }
    const fresh = entriesAfter(log, this.#lastEntry);
    if (fresh.length === 0) return;
    const older = this.recent.peek().filter(({ entry }) => entry <= this.#lastEntry);
    this.recent.value = [...older, ...fresh].slice(-LOG_PAGE);
    this.#lastEntry += fresh.length;
  }
}
