import type { IncomingMessage, RequestListener } from "node:http";
import { ReadableStream } from "node:stream/web";
import { getRequestListener, type HttpBindings } from "@hono/node-server";
import { type Context, Hono } from "hono";
import { LIMITS } from "../../rules/limits.ts";
import { check, parseJson } from "../../rules/problem.ts";
import { accepted, Rejected, reject, rejectionOf, tooBig } from "../failure.ts";
import { readText } from "../read-text.ts";
import type { Visit } from "../rooms/rooms.ts";
import type { Services } from "../services.ts";
import { API_HEADERS, bearerOf, languageAsked } from "./headers.ts";
import { type Call, Download, MEDIA_TYPES, type Route } from "./route.ts";
import { ROUTES } from "./routes.ts";
import { screens } from "./screens.ts";

type Env = { Bindings: HttpBindings };

const JSON_HEADERS = { ...API_HEADERS, "Content-Type": MEDIA_TYPES.json };
const HINTS: Readonly<Record<number, Record<string, string>>> = {
  401: { "WWW-Authenticate": "Bearer" },
  429: { "Retry-After": "1" },
  503: { "Retry-After": "1" },
};

function json(value: unknown, status = 200): Response {
  return new Response(JSON.stringify(value), { status, headers: { ...JSON_HEADERS, ...HINTS[status] } });
}

function file({ name, bytes, content }: Download, { format = "json" }: Route): Response {
  const encoded = encodeURIComponent(name.replace(/[\\/:*?"<>|'()]/g, "-"));
  const headers = {
    ...API_HEADERS,
    "Content-Type": `${MEDIA_TYPES[format]}; charset=utf-8`,
    "Content-Length": String(bytes),
    "Content-Disposition": `attachment; filename*=UTF-8''${encoded}`,
  };
  // Unlike `Readable.toWeb`, this reads no further than the caller has.
  return new Response(ReadableStream.from(content) as BodyInit, { headers });
}

async function bodyOf(request: IncomingMessage, route: Route): Promise<unknown> {
  if (Number(request.headers["content-length"]) > LIMITS.commandBytes) throw tooBig(LIMITS.commandBytes);
  const text = await readText(request, LIMITS.commandBytes);
  if (!route.body) return accepted(parseJson(text));
  return accepted(check(route.body, text === "" ? undefined : accepted(parseJson(text))));
}

/** The secret is checked before anything else is read. */
async function answer(route: Route, services: Services, context: Context<Env>): Promise<unknown> {
  const { incoming: request, outgoing: response } = context.env;
  const knock = { secret: bearerOf(request), address: request.socket.remoteAddress ?? "" };
  const enter = (): Visit => {
    const visit = services.rooms.enter(context.req.param("table") ?? "", knock);
    return route.roles.includes(visit.pass.role) ? visit : reject("forbidden");
  };
  const call = (input: unknown): Call<unknown> => ({
    services,
    input,
    request,
    language: languageAsked(request),
    gone: () => {
      const controller = new AbortController();
      response.once("close", () => controller.abort());
      return controller.signal;
    },
  });
  const hasBody = route.body !== undefined || route.carries === "Command";
  if (route.scope === "server") {
    if (route.roles.length > 0) services.rooms.admitHost(knock);
    return route.handle(call(hasBody ? await bodyOf(request, route) : undefined));
  }
  const visit = enter();
  if (!hasBody) {
    const input = route.parameters && check(route.parameters, { ...context.req.query(), ...context.req.param() });
    return route.handle({ ...call(input && accepted(input)), ...visit });
  }
  const input = await bodyOf(request, route);
  // While the body was on its way, the secret may have been withdrawn, or the table put away.
  return route.handle({ ...call(input), ...(services.rooms.isCurrent(visit) ? visit : enter()) });
}

export function requestListener(services: Services, screensFolder: string): RequestListener {
  const app = new Hono<Env>();
  const refusal = (rejected: Rejected, { env }: Context<Env>): Response =>
    json(rejected.failure(languageAsked(env.incoming)), rejected.status);
  for (const route of ROUTES) {
    app.on(route.method, route.path, async (context) => {
      const value = await answer(route, services, context);
      return value instanceof Download ? file(value, route) : json(value);
    });
  }
  app.get("*", screens(screensFolder, services.publicUrl));
  app.notFound((context) => refusal(new Rejected("not-found"), context));
  app.onError((error, context) => {
    // A caller who hangs up in the middle of a body is no fault of the server's.
    const hungUp = context.env.incoming.errored === error;
    return refusal(hungUp ? new Rejected("invalid-command") : rejectionOf(error, services.report), context);
  });
  return getRequestListener(app.fetch);
}
