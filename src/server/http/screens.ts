import { existsSync } from "node:fs";
import { serveStatic } from "@hono/node-server/serve-static";
import type { MiddlewareHandler } from "hono";
import { pageHeaders } from "./headers.ts";

/** Serves the built screens. Without them, the API still works. */
export function screens(folder: string, publicUrl: string | undefined): MiddlewareHandler {
  if (!existsSync(folder)) return (_context, next) => next();
  const files = serveStatic({
    root: folder,
    precompressed: true,
    onFound: (_path, context) => {
      // An asset's name holds the hash of its content, so it never changes.
      const cache = context.req.path.startsWith("/assets/") ? "public, max-age=31536000, immutable" : "no-cache";
      const headers = { ...pageHeaders(context.req.header("Host"), publicUrl), "Cache-Control": cache };
      for (const [name, value] of Object.entries(headers)) context.header(name, value);
      context.header("Vary", "Accept-Encoding");
    },
  });
  return (context, next) => (context.req.path.startsWith("/api/") ? next() : files(context, next));
}
