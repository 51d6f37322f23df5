import type { IncomingMessage } from "node:http";
import { parseAccept } from "hono/utils/accept";
import { type Language, languageOf } from "../../i18n/language.ts";

const EVERYWHERE = {
  "Referrer-Policy": "no-referrer",
  "X-Content-Type-Options": "nosniff",
  "Cross-Origin-Resource-Policy": "same-origin",
};

export const API_HEADERS = {
  ...EVERYWHERE,
  "Cache-Control": "no-store",
  "Content-Security-Policy": "default-src 'none'; frame-ancestors 'none'",
};

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self' data:",
  "font-src 'self'",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join("; ");

export function pageHeaders(host: string | undefined, publicUrl: string | undefined): Record<string, string> {
  // Older Safaris do not count a WebSocket as 'self'. The Host header is the caller's, so only a plain name gets in.
  const own = host !== undefined && /^[\w.-]+(:\d+)?$/.test(host) ? [`ws://${host}`, `wss://${host}`] : [];
  const proxied = publicUrl === undefined ? [] : [new URL(publicUrl).origin.replace("http", "ws")];
  return {
    ...EVERYWHERE,
    "Content-Security-Policy": `${POLICY}; connect-src ${["'self'", ...own, ...proxied].join(" ")}`,
  };
}

export function languageAsked({ headers }: IncomingMessage): Language {
  const wanted = parseAccept(headers["accept-language"] ?? "").filter(({ q }) => q > 0);
  return languageOf(wanted.map(({ type }) => type));
}

export function bearerOf({ headers }: IncomingMessage): string {
  return /^Bearer +(\S+)$/i.exec(headers.authorization ?? "")?.[1] ?? "";
}
