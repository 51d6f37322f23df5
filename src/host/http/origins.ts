import type { MiddlewareHandler } from "hono";
import { cors } from "hono/cors";

// Which pages of other sites may reach the host. They still need a secret, like any caller.

/** An origin as browsers write it. Undefined for anything more or less than one, such as a page's address or a wildcard. */
export function parseOrigin(text: string): string | undefined {
  const url = URL.parse(text);
  const isPlain = url && /^https?:\/\/([\w.-]+|\[[\da-f:]+\])(:\d+)?\/$/.test(url.href);
  return isPlain ? url.origin : undefined;
}

/** A public URL as links need it, ending in a slash. Undefined unless it is a plain HTTP or HTTPS address. */
export function parsePublicUrl(text: string): string | undefined {
  const url = URL.parse(text);
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search || url.hash)
    return undefined;
  return `${url.origin}${url.pathname.replace(/\/*$/, "/")}`;
}

/** Answers preflights, and lets the pages of these origins read the API's answers. */
export function crossOrigin(allowedOrigins: readonly string[]): MiddlewareHandler {
  return cors({
    origin: [...allowedOrigins],
    allowMethods: ["GET", "POST", "PATCH", "DELETE"],
    exposeHeaders: ["Content-Disposition", "Retry-After"],
    maxAge: 600,
  });
}

/** A browser names the page that opens a WebSocket, which must be the host's own or an allowed one. Other programs name none. */
export function mayOpenSocket(
  origin: string | undefined,
  host: string | undefined,
  publicUrl: string | undefined,
  allowedOrigins: readonly string[] = [],
): boolean {
  if (origin === undefined || allowedOrigins.includes(origin)) return true;
  const page = URL.parse(origin);
  if (!page) return false;
  return (
    page.host === URL.parse(`${page.protocol}//${host}`)?.host || page.origin === URL.parse(publicUrl ?? "")?.origin
  );
}
