import type { APIInteractionResponseCallbackData } from "discord-api-types/v10";

// What Discord's documentation asks of whoever posts, to a webhook or as a bot.

/** The most characters in one message. */
export const POST_LENGTH = 2000;

const API = "https://discord.com/api/v10";

/** Discord may block a client that does not name itself in this form. */
const HEADERS = { "Content-Type": "application/json", "User-Agent": "DiscordBot (action-points, 1)" };

const SUPPRESS_EMBEDS = 4;
export const PRIVATE = 64;

/** The errors for a post to a forum or media channel that names no thread, and for a thread that is unknown or locked. */
const THREAD_ERRORS: readonly unknown[] = [220001, 10003, 160005];

export const UNKNOWN_CHANNEL = 10003;

/** The errors for an edit to a message that is deleted, in an archived thread, or edited too often. */
export const EDIT_ERRORS: readonly unknown[] = [10008, 50083, 30046];

const WEBHOOK =
  /^https:\/\/(?:(?:ptb|canary)\.)?discord(?:app)?\.com\/api(?:\/v\d\d?)?\/webhooks\/(\d{17,20}\/[\w-]{1,200})\/?(?:\?([^#\s]*))?$/;

/** The form of a user's id, and of a thread's. */
export const DISCORD_ID = /^\d{17,20}$/;

/** `fetch`, with a deadline of the platform's. */
export type Send = (address: string, init: RequestInit) => Promise<Response>;

export interface Post {
  readonly content: string;
  /** The only users whom it may notify. */
  readonly users: readonly string[];
  readonly components?: APIInteractionResponseCallbackData["components"];
}

export interface Receipt {
  readonly outcome: "posted" | "limited" | "gone" | "refused" | "needs-thread" | "unreachable";
  /** How long Discord asks to be left alone. */
  readonly waitMs: number;
  readonly status?: number;
  /** Discord's answer: a message, or its own `code` for an error. */
  readonly body?: { readonly id?: string; readonly flags?: number; readonly code?: number };
}

export interface Call {
  readonly method: string;
  readonly path: string;
  readonly body?: object;
  /** The bot's. A webhook has its own in its path. */
  readonly token?: string;
}

/** The address to post to, if this is one of Discord's webhooks. It is rebuilt, so nothing typed can choose the host. */
export function webhookAddress(pasted: string): string | undefined {
  const [, webhook, query] = WEBHOOK.exec(pasted.trim()) ?? [];
  const { thread_id: thread, wait, with_components, ...unknown } = Object.fromEntries(new URLSearchParams(query));
  if (!webhook || Object.keys(unknown).length > 0 || (thread !== undefined && !DISCORD_ID.test(thread)))
    return undefined;
  // Without `wait`, Discord answers before it knows whether the message was kept.
  return `${API}/webhooks/${webhook}?${thread ? `thread_id=${thread}&` : ""}wait=true`;
}

function milliseconds(seconds: unknown): number {
  const value = Math.ceil(Number(seconds) * 1000);
  return Number.isSafeInteger(value) && value > 0 ? value : 0;
}

async function receiptOf(response: Response): Promise<Receipt> {
  const { status, headers } = response;
  const body = (await response.json().catch(() => undefined)) as Receipt["body"] & { retry_after?: number };
  const pause =
    status === 429
      ? (body?.retry_after ?? headers.get("Retry-After"))
      : headers.get("X-RateLimit-Remaining") === "0" && headers.get("X-RateLimit-Reset-After");
  return { outcome: outcomeOf(response, body?.code), waitMs: milliseconds(pause), status, body };
}

function outcomeOf({ ok, status }: Response, code: unknown): Receipt["outcome"] {
  if (ok) return "posted";
  if (status === 429) return "limited";
  if (THREAD_ERRORS.includes(code)) return "needs-thread";
  if (status === 401 || status === 404) return "gone";
  return status >= 500 ? "unreachable" : "refused";
}

/** Every call to Discord goes through here. It never throws. */
export async function callDiscord(send: Send, { method, path, body, token }: Call): Promise<Receipt> {
  const headers = token ? { ...HEADERS, Authorization: `Bot ${token}` } : HEADERS;
  try {
    const init = { method, redirect: "manual", headers, body: body && JSON.stringify(body) } as const;
    return await receiptOf(await send(`${API}${path}`, init));
  } catch {
    // The error may quote the address or the token, so it goes nowhere.
    return { outcome: "unreachable", waitMs: 0 };
  }
}

/** A post as Discord takes it. */
export function messageOf({ content, users, components }: Post, flags = 0): APIInteractionResponseCallbackData {
  return { content, allowed_mentions: { parse: [], users: [...users] }, flags: SUPPRESS_EMBEDS | flags, components };
}

export function webhookCall(address: string, post: Post): Call {
  return { method: "POST", path: address.slice(API.length), body: messageOf(post) };
}
