import { type Context, type Env, Hono } from "hono";
import { MEDIA_TYPES } from "../../protocol/messages.ts";
import { LIMITS } from "../../rules/limits.ts";
import { check, parseJson } from "../../rules/problem.ts";
import { fail, HostFailure, tooBig, valid } from "../failure.ts";
import type { Admitted, Host } from "../host.ts";
import { wordFailure } from "../wording.ts";
import { API_HEADERS, bearerOf, languageAsked } from "./headers.ts";
import { crossOrigin } from "./origins.ts";
import type { Route, Transport } from "./route.ts";
import { ROUTES } from "./routes.ts";

/** With each press of a button, Discord sends the whole message that holds it. */
const INTERACTION_BYTES = 200_000;

const JSON_HEADERS = { ...API_HEADERS, "Content-Type": MEDIA_TYPES.json };
const HINTS: Readonly<Record<number, Record<string, string>>> = {
  401: { "WWW-Authenticate": "Bearer" },
  429: { "Retry-After": "1" },
  503: { "Retry-After": "1" },
};

function json(value: unknown, status = 200): Response {
  return new Response(JSON.stringify(value), { status, headers: { ...JSON_HEADERS, ...HINTS[status] } });
}

export function failureResponse(failure: HostFailure, { req }: Context): Response {
  return json(wordFailure(failure, languageAsked(req.header("Accept-Language"))), failure.status);
}

async function bodyOf(route: Route, transport: Transport, { req }: Context): Promise<unknown> {
  if (Number(req.header("Content-Length")) > LIMITS.commandBytes) throw tooBig(LIMITS.commandBytes);
  const text = await transport.text(LIMITS.commandBytes);
  if (!route.body) return valid(parseJson(text));
  return valid(check(route.body, text === "" ? undefined : valid(parseJson(text))));
}

/** The secret is checked before anything else is read. */
async function answer(route: Route, host: Host, transport: Transport, context: Context): Promise<unknown> {
  const { req } = context;
  const credentials = { secret: bearerOf(req.header("Authorization")), address: transport.address };
  const call = { host, transport, language: languageAsked(req.header("Accept-Language")) };
  const hasBody = route.body !== undefined || route.carries === "Command";
  if (route.scope === "host") {
    if (route.roles.length > 0) host.checkHostKey(credentials);
    return route.handle({ ...call, input: hasBody ? await bodyOf(route, transport, context) : undefined });
  }
  const admit = (): Admitted => {
    const admitted = host.admit(req.param("table") ?? "", credentials);
    return route.roles.includes(admitted.caller.role) ? admitted : fail("forbidden");
  };
  const admitted = admit();
  const input = hasBody
    ? await bodyOf(route, transport, context)
    : route.parameters && valid(check(route.parameters, { ...req.query(), ...req.param() }));
  await new Promise<void>((loaded) => admitted.room.game.whenLoaded(loaded));
  // The secret may have been withdrawn while the body and the table were being read.
  return route.handle({ ...call, input, ...(host.stillAdmits(admitted) ? admitted : admit()) });
}

/** The HTTP API, as an app to which a platform adds its screens. */
export function httpApi<E extends Env>(host: Host, transportOf: (context: Context<E>) => Transport): Hono<E> {
  const app = new Hono<E>();
  const { allowedOrigins = [] } = host.setup;
  if (allowedOrigins.length > 0) app.use("/api/*", crossOrigin(allowedOrigins));
  for (const route of ROUTES) {
    app.on(route.method, route.path, async (context) => {
      const value = await answer(route, host, transportOf(context), context);
      return value instanceof Response ? value : json(value);
    });
  }
  // This one is Discord's protocol, where a signature stands for a secret. `scripts/openapi.ts` describes it apart.
  app.post("/api/discord/interactions", async (context) => {
    const transport = transportOf(context);
    const { "x-signature-ed25519": signature = "", "x-signature-timestamp": timestamp = "" } = context.req.header();
    const body = await transport.text(INTERACTION_BYTES);
    return json(await transport.application().answerSigned(signature, timestamp, body));
  });
  app.notFound((context) => failureResponse(new HostFailure("not-found"), context));
  app.onError((error, context) => failureResponse(host.failed(error), context));
  return app;
}
