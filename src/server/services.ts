import type { Jobs } from "./jobs/jobs.ts";
import type { Commands } from "./rooms/commands.ts";
import type { Context } from "./rooms/context.ts";
import type { Rooms } from "./rooms/rooms.ts";

/** What the HTTP routes and the WebSocket work with. */
export interface Services extends Context {
  readonly rooms: Rooms;
  readonly commands: Commands;
  readonly jobs: Jobs;
  readonly publicUrl: string | undefined;
  /** Aborted once the server begins to close. */
  readonly closing: AbortSignal;
}
