import type { IncomingMessage } from "node:http";
import type { Readable } from "node:stream";
import type * as v from "valibot";
import type { Language } from "../../i18n/language.ts";
import type { Role } from "../rooms/keys.ts";
import type { Visit } from "../rooms/rooms.ts";
import type { Services } from "../services.ts";
import type { AnswerName } from "./answers.ts";

/** A request whose secret and input have been checked. */
export interface Call<Input> {
  readonly services: Services;
  readonly input: Input;
  readonly language: Language;
  readonly request: IncomingMessage;
  /** A signal that is aborted when the caller has gone. */
  gone(): AbortSignal;
}

/** An answer that is a file to save, and not JSON. */
export class Download {
  readonly name: string;
  readonly bytes: number;
  readonly content: Readable;

  constructor(name: string, bytes: number, content: Readable) {
    this.name = name;
    this.bytes = bytes;
    this.content = content;
  }
}

export const MEDIA_TYPES = { json: "application/json", md: "text/markdown", csv: "text/csv" } as const;

/** What both the router and the OpenAPI description are made from. */
interface Declared<Input> {
  readonly id: string;
  readonly method: "get" | "post" | "patch" | "delete";
  readonly path: string;
  readonly summary: string;
  /** The secrets that open it. With none, it is open to all. */
  readonly roles: readonly Role[];
  /** Checks the JSON body. */
  readonly body?: v.GenericSchema<unknown, Input>;
  /** Checks the query string and the path's parameters, when there is no body. */
  readonly parameters?: v.GenericSchema<unknown, Input> & { readonly entries: v.ObjectEntries };
  /** A body that the engine checks. A command is passed on as parsed JSON, and a campaign is left unread. */
  readonly carries?: "Command" | "Campaign";
  readonly answer: AnswerName;
  readonly format?: keyof typeof MEDIA_TYPES;
}

export interface ServerRoute<Input = unknown> extends Declared<Input> {
  readonly scope: "server";
  handle(call: Call<Input>): unknown;
}

export interface TableRoute<Input = unknown> extends Declared<Input> {
  readonly scope: "table";
  handle(call: Call<Input> & Visit): unknown;
}

export type Route = ServerRoute | TableRoute;

export function serverRoute<Input>(route: Omit<ServerRoute<Input>, "scope">): Route {
  return { ...route, scope: "server", path: `/api${route.path}` };
}

export function tableRoute<Input>(route: Omit<TableRoute<Input>, "scope">): Route {
  return { ...route, scope: "table", path: `/api/tables/:table${route.path}` };
}
