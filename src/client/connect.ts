import { client as en } from "../i18n/en/client.ts";
import { client as fr } from "../i18n/fr/client.ts";
import { type Language, languageOf, type Wording } from "../i18n/language.ts";
import { newSecret, seatLink } from "../protocol/links.ts";
import { callApart } from "../protocol/listeners.ts";
import type { Accepted, Failure, LogAfter, ServerMessage, Ticket, ToldEntry, Update } from "../protocol/messages.ts";
import { frozen } from "../rules/json.ts";
import { LIMITS } from "../rules/limits.ts";
import type { Command } from "../table/command.ts";
import { LOG_PAGE } from "../table/log/page.ts";
import type { Seat } from "../table/seat.ts";
import type { View } from "../table/views/types.ts";
import { Client, type CurrentTable, type Status } from "./client.ts";
import { Followers } from "./followers.ts";

const WORDS: Wording<typeof en> = { en, fr };

/** Long enough for a server to restart. */
const TIMEOUT = 30_000;
/** A timer set for longer than this goes off at once. */
const LONGEST_TIMER = 2 ** 31 - 1;

/** What a seat's link holds. */
export interface SeatAddress extends Ticket {
  /** The server's address. */
  readonly url: string;
}

export interface ConnectOptions {
  /** The language of sentences and messages. English by default. */
  readonly language?: Language;
  /** How many milliseconds a command waits for its answer, through reconnections. 30,000 by default. */
  readonly timeout?: number;
  /** Told when the connection is lost, when it is back, and when the token is withdrawn, which is final. */
  readonly onStatus?: (status: Status) => void;
}

/** Thrown when a table cannot be reached, or turns a request down. A command is refused in its reply instead. */
export class ClientError extends Error {
  override readonly name = "ClientError";
  /** `invalid-link`, `unreachable`, or the code of the server's failure. */
  readonly code: string;

  constructor({ code, message }: Pick<Failure, "code" | "message">, cause?: unknown) {
    super(message, cause === undefined ? undefined : { cause });
    this.code = code;
  }
}

function addressIn(to: string | SeatAddress, language: Language): SeatAddress {
  const link = typeof to === "string" ? to.trim() : to?.table && to.token && seatLink(to.url, to.table, to.token);
  const [, server = "", table, token] =
    /^(https?:[^#?]+)[^#]*#\/(?:seat|move)\/([\w-]+)\/([\w-]+)/i.exec(link ?? "") ?? [];
  try {
    if (table && token) return { url: new URL(server).href.replace(/\/*(index\.html)?$/, "/"), table, token };
  } catch {
    // An address that cannot be read is no link either.
  }
  throw new ClientError({ code: "invalid-link", message: WORDS[language].notALink });
}

function whole(name: string, value: number, language: Language): number {
  if (Number.isInteger(value) && value >= 0) return value;
  throw new RangeError(WORDS[language].notWhole(name));
}

/** One seat at a table on a server. What it returns is shared, so read it and never change it. */
export class LiveTable<V extends View = View> {
  readonly #address: SeatAddress;
  readonly #language: Language;
  readonly #client: Client;
  readonly #followers = new Followers<V>();
  /** The server says why just before it turns a seat away. */
  #failure: Failure | undefined;

  /** `opened` is called once, when the first attempt has succeeded or failed. Programs use `connect`. */
  constructor(to: string | SeatAddress, options: ConnectOptions, WebSocket: unknown, opened: (error?: Error) => void) {
    const language = languageOf([options.language]);
    this.#language = language;
    this.#address = addressIn(to, language);
    let told: Status = "connecting";
    const onMessage = ({ log = [], failure }: ServerMessage): void => {
      const [before, { status }] = [told, this.#client];
      told = status;
      this.#failure = failure ?? this.#failure;
      if (status === "connecting") return;
      if (before === "connecting") opened(status === "live" ? undefined : this.#giveUp());
      else {
        this.#followers.tell(this.view(), log as readonly ToldEntry[]);
        if (status !== before) callApart(() => options.onStatus?.(status));
      }
    };
    this.#client = new Client({
      ...this.#address,
      WebSocket,
      sentences: true,
      timeout: Math.min(whole("timeout", options.timeout ?? TIMEOUT, language), LONGEST_TIMER),
      language: () => language,
      word: (code) => WORDS[language][code],
      lastEntry: () => this.#followers.lastEntry(this.view()),
      onMessage,
    });
  }

  /** `"gm"`, a character's id, or null for the party screen, which cannot send commands. */
  get seat(): Seat | null {
    return this.#current.seat;
  }

  get name(): string {
    return this.#current.name;
  }

  get status(): Status {
    return this.#client.status;
  }

  /** The table as this seat sees it. While the connection is lost, it is the last that was seen. */
  view(): V {
    // The next patch builds on it, so a program must not reorder its lists.
    return frozen(this.#current.view) as V;
  }

  /** Plays a command, once only, however often the connection drops. A bad one is refused in the reply. */
  async send(command: Command): Promise<Accepted<V> | Failure> {
    const words = WORDS[this.#language];
    if (typeof command === "string") return { ok: false, code: "invalid-command", message: words.noSeat };
    const json = JSON.stringify({ ...command, id: command?.id ?? newSecret() });
    // The server would close the socket, and again each time that the command was resent.
    if (new TextEncoder().encode(json).length > LIMITS.commandBytes)
      return { ok: false, code: "invalid-command", message: words.tooBig(LIMITS.commandBytes) };
    const answer = await this.#client.send(JSON.parse(json));
    if (answer.ok) return { ok: true, view: this.view(), entry: answer.entry };
    const { code, message } = (answer.code === "offline" && this.status === "denied" && this.#failure) || answer;
    return { ok: false, code, message };
  }

  /**
   * Calls `listener` whenever what this seat sees changes. It hears each entry once and in order, from now on or from
   * the one that follows `after`, including those played while the connection was lost.
   *
   * @returns a function that stops the calls.
   */
  follow(listener: (update: Update<V>) => void, { after }: { readonly after?: number } = {}): () => void {
    if (typeof listener !== "function") throw new TypeError(WORDS[this.#language].noSeat);
    const view = this.view();
    const last = whole("after", after ?? view.entries, this.#language);
    const stop = this.#followers.add(listener, view, last);
    if (last < view.entries) this.#client.catchUp();
    return stop;
  }

  /** Up to 50 entries of this seat's log, newest first. For older ones, pass the page's `before`. */
  async log(before?: number): Promise<{ readonly entries: readonly ToldEntry[]; readonly before?: number }> {
    const end = Math.min(whole("before", before ?? Number.MAX_VALUE, this.#language), this.view().entries + 1);
    // Only the pages that run forwards have sentences.
    const after = Math.max(0, end - 1 - LOG_PAGE);
    const { entries } = await this.#ask<LogAfter>(`log?after=${after}`);
    return { entries: entries.filter(({ entry }) => entry < end).reverse(), before: after > 0 ? after + 1 : undefined };
  }

  /** For the GM: a further link to a player character's seat. Whoever holds that seat keeps it. */
  async seatLink(character: string): Promise<string> {
    const { token } = await this.#ask<Pick<Ticket, "token">>("seats", { character });
    return seatLink(this.#address.url, this.#address.table, token);
  }

  /** Leaves the table, which lets a Node program end. Commands that still have no answer are given up. */
  close(): void {
    this.#client.close();
  }

  get #current(): CurrentTable {
    return this.#client.current as CurrentTable;
  }

  #giveUp(): ClientError {
    this.close();
    return this.#failure ? new ClientError(this.#failure) : this.#unreachable();
  }

  #unreachable(cause?: unknown): ClientError {
    return new ClientError(
      { code: "unreachable", message: WORDS[this.#language].unreachable(this.#address.url) },
      cause,
    );
  }

  async #ask<T>(path: string, body?: object): Promise<T> {
    const { url, table, token } = this.#address;
    const headers = { authorization: `Bearer ${token}`, "accept-language": this.#language };
    const post = body && { method: "POST", body: JSON.stringify(body) };
    const answer = await fetch(`${url}api/tables/${table}/${path}`, {
      headers,
      signal: AbortSignal.timeout(TIMEOUT),
      ...post,
    })
      .then((response) => response.json())
      .catch((cause) => Promise.reject(this.#unreachable(cause)));
    if (answer.ok === false) throw new ClientError(answer);
    return answer;
  }
}

/**
 * Sits at a live table, given a seat's link or its parts. From then on, the connection mends itself until `close`.
 *
 * @throws {ClientError} when the link is wrong or the server cannot be reached.
 */
export async function connect<V extends View = View>(
  to: string | SeatAddress,
  options: ConnectOptions = {},
): Promise<LiveTable<V>> {
  // Node 20 has no WebSocket.
  const WebSocket = globalThis.WebSocket ?? (await import("ws")).WebSocket;
  return new Promise((resolve, reject) => {
    const table: LiveTable<V> = new LiveTable(to, options, WebSocket, (error) =>
      error ? reject(error) : resolve(table),
    );
  });
}
