import { html } from "hono/html";
import { parse, serialize } from "hono/utils/cookie";
import { API_HEADERS, languageAsked } from "../../src/host/http/headers.ts";
import { HOST_WORDS, WORDS } from "../../src/i18n/all.ts";
import { hostLink } from "../../src/protocol/links.ts";
import type { Failure } from "../../src/protocol/messages.ts";
import { isStrong, newHostKey, type Variables } from "./settings.ts";
import { discard } from "./transport.ts";

const HEADERS = {
  ...API_HEADERS,
  "Content-Type": "text/html; charset=utf-8",
  "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'",
};

/** The prefix keeps other Workers on the same domain from setting it. */
const KEY_COOKIE = "__Host-drawn-key";
const FOR_AN_HOUR = { maxAge: 3600, path: "/", secure: true, httpOnly: true, sameSite: "Lax" } as const;

/** The answer to everything while a variable is missing or wrong. It says how to set it. */
export async function closedSite(request: Request, variable: keyof Variables): Promise<Response> {
  await discard(request.body);
  const language = languageAsked(request.headers.get("Accept-Language") ?? undefined);
  const words = HOST_WORDS[language].closed;
  const message = variable === "HOST_KEY" ? words.noKey : words.badAddress(variable);
  if (new URL(request.url).pathname.startsWith("/api/")) {
    const failure: Failure = { ok: false, code: "closed", message };
    return Response.json(failure, { status: 503, headers: API_HEADERS });
  }
  // Each visitor gets their own, which opens nothing until the owner sets it. Only their browser keeps it, since a
  // phone often reloads the page while its owner is in the dashboard.
  const kept = parse(request.headers.get("Cookie") ?? "")[KEY_COOKIE] ?? "";
  const key = isStrong(kept) ? kept : newHostKey();
  const headers = new Headers(HEADERS);
  if (variable === "HOST_KEY" && key !== kept) headers.set("Set-Cookie", serialize(KEY_COOKIE, key, FOR_AN_HOUR));
  const steps = html`<ol>
    <li>${words.copy} <code>${key}</code></li>
    <li>${words.open}</li>
    <li>${words.add}</li>
    <li><a href="${hostLink("/", key)}" target="_blank">${words.link}</a> ${words.keep}</li>
  </ol>`;
  const page = await html`<!doctype html>
<html lang="${language}">
  <meta name="viewport" content="width=device-width, initial-scale=1" />
  <meta name="color-scheme" content="light dark" />
  <title>${WORDS[language].common.title}</title>
  <style>
    body { font: 1.1rem/1.5 system-ui; max-width: 36rem; margin: auto; padding: 1rem }
    li { margin: 1rem 0 }
    code { display: block; overflow-wrap: anywhere; user-select: all; font-weight: bold }
  </style>
  <h1>${words.title}</h1>
  <p>${message}</p>
  ${variable === "HOST_KEY" && steps}
</html>`;
  return new Response(WORDS[language].typeset(page.toString()), { status: 503, headers });
}
