import { parseOrigin, parsePublicUrl } from "../../src/host/http/origins.ts";
import { newSecret } from "../../src/protocol/links.ts";

/** What a deployment's owner sets, in Cloudflare's dashboard. */
export interface Variables {
  readonly HOST_KEY?: string;
  /** Origins, with spaces or commas between them. */
  readonly ALLOW_ORIGIN?: string;
  readonly PUBLIC_URL?: string;
}

export interface Settings {
  readonly hostKey: string;
  readonly allowedOrigins: readonly string[];
  /** It ends in a slash. */
  readonly publicUrl: string | undefined;
}

/**
 * Whether a key looks drawn at random, and fits in a link. A repeated word or a run such as "abcd" takes only a few
 * different steps from one character to the next.
 */
export function isStrong(key: string): boolean {
  const steps = new Set([...key.slice(1)].map((next, index) => next.charCodeAt(0) - key.charCodeAt(index)));
  return /^[\w-]{32,200}$/.test(key) && /\d/.test(key) && steps.size >= 12;
}

export function newHostKey(): string {
  const key = newSecret();
  return isStrong(key) ? key : newHostKey();
}

/** The settings, or else the name of the variable that keeps the site closed. */
export function readSettings({
  HOST_KEY = "",
  ALLOW_ORIGIN = "",
  PUBLIC_URL = "",
}: Variables): Settings | keyof Variables {
  const hostKey = String(HOST_KEY).trim();
  if (!isStrong(hostKey)) return "HOST_KEY";
  const allowedOrigins = (String(ALLOW_ORIGIN).match(/[^\s,]+/g) ?? []).map(parseOrigin);
  if (!allowedOrigins.every((origin) => origin !== undefined)) return "ALLOW_ORIGIN";
  const publicUrl = parsePublicUrl(PUBLIC_URL);
  if (PUBLIC_URL !== "" && publicUrl === undefined) return "PUBLIC_URL";
  return { hostKey, allowedOrigins, publicUrl };
}
