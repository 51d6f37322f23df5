import { type ConversionConfig, type JsonSchema, toJsonSchema, toJsonSchemaDefs } from "@valibot/to-json-schema";
import * as v from "valibot";
import manifest from "../package.json" with { type: "json" };
import type { Route } from "../src/host/http/route.ts";
import { ROUTES } from "../src/host/http/routes.ts";
import type { Role } from "../src/host/seats.ts";
import { MEDIA_TYPES } from "../src/protocol/messages.ts";
import { RuleSetFileSchema } from "../src/rules/rule-set-file.ts";
import { CommandSchema } from "../src/table/command.ts";
import { EventSchema } from "../src/table/event.ts";
import { CampaignSchema } from "../src/table/log/campaign.ts";
import { answerSchemas, reference } from "./answer-schemas.ts";

// Makes schema/openapi.json, which the host serves. `npx vitest run test/server/http -u` writes it.

const COMPONENTS = { Campaign: CampaignSchema, Command: CommandSchema, Event: EventSchema, RuleSet: RuleSetFileSchema };

const LOG_LINE = {
  type: "object",
  description: "The fields of an Event that this seat may know, and in `about` the names that its sentence needs",
  required: ["type", "about"],
};

const SECRETS: Readonly<Record<Role, string>> = {
  host: "The host key, which `serve` prints",
  gm: "A GM's token for this table",
  player: "A player's token for this table",
  screen: "The token of this table's read-only party screen",
  invitation: "This table's invitation",
  offer: "An offer of a seat, not yet used",
};

const CONVERSION = {
  target: "draft-2020-12",
  // JSON Schema cannot say these. The server checks them all the same.
  ignoreActions: ["check", "trim", "transform"],
  overrideRef: ({ referenceId }) => `#/components/schemas/${referenceId}`,
} satisfies ConversionConfig;

function schemaOf(schema: v.GenericSchema, typeMode?: "output"): JsonSchema {
  const {
    $schema: _dialect,
    $defs: _components,
    ...own
  } = toJsonSchema(schema, { ...CONVERSION, typeMode, definitions: COMPONENTS });
  return own;
}

function content(schema: JsonSchema, format: Route["format"] = "json"): object {
  return { [MEDIA_TYPES[format]]: { schema } };
}

const FAILURE = {
  description: "A failure, worded in the language of Accept-Language",
  content: content(reference("Failure")),
};

const INTERACTIONS = {
  operationId: "answerInteraction",
  summary: "Answer a command or a press. Only Discord calls this, and a wrong signature is answered 401",
  externalDocs: { url: "https://discord.com/developers/docs/interactions/receiving-and-responding" },
  security: [],
  parameters: Object.entries({
    "X-Signature-Ed25519": "The application's signature of the timestamp followed by the body, in hexadecimal",
    "X-Signature-Timestamp": "When Discord signed it",
  }).map(([name, description]) => ({ name, description, in: "header", required: true, schema: { type: "string" } })),
  requestBody: { required: true, content: content({ type: "object", description: "Discord's Interaction" }) },
  responses: {
    200: { description: "Discord's Interaction Response", content: content({ type: "object" }) },
    default: FAILURE,
  },
};

function parametersOf({ scope, path, parameters }: Route): object[] {
  const entries: v.ObjectEntries = { ...(scope === "table" && { table: v.string() }), ...parameters?.entries };
  return Object.entries(entries).map(([name, schema]) => ({
    name,
    in: path.includes(`:${name}`) ? "path" : "query",
    required: schema.type !== "optional",
    schema: schemaOf(schema, "output"),
  }));
}

function operationOf(route: Route): object {
  const body = route.carries ? COMPONENTS[route.carries] : route.body;
  return {
    operationId: route.id,
    summary: route.summary,
    security: route.roles.map((role) => ({ [role]: [] })),
    parameters: parametersOf(route),
    requestBody: body && { required: body.type !== "optional", content: content(schemaOf(body)) },
    responses: {
      200: {
        description: route.answer,
        content: content(route.answer === "Text" ? { type: "string" } : reference(route.answer), route.format),
      },
      default: FAILURE,
    },
  };
}

export function describeApi(): object {
  const paths: Record<string, Record<string, object>> = {};
  for (const route of ROUTES) {
    const path = route.path.replace(/:(\w+)/g, "{$1}");
    paths[path] = { ...paths[path], [route.method]: operationOf(route) };
  }
  paths["/api/discord/interactions"] = { post: INTERACTIONS };
  const schemes = Object.entries(SECRETS).map(([role, description]) => [
    role,
    { type: "http", scheme: "bearer", description },
  ]);
  return {
    openapi: "3.1.0",
    info: {
      title: manifest.name,
      version: manifest.version,
      description: "The HTTP API of a live table. The WebSocket at /api/live is described in docs/http-api.md.",
      license: { name: manifest.license, identifier: manifest.license },
    },
    // Relative to this document, so that it holds behind a proxy's sub-path too.
    servers: [{ url: ".." }],
    paths,
    components: {
      schemas: {
        ...answerSchemas(["RuleSet", "LogLine"]),
        LogLine: LOG_LINE,
        ...toJsonSchemaDefs(COMPONENTS, CONVERSION),
      },
      securitySchemes: Object.fromEntries(schemes),
    },
  };
}
