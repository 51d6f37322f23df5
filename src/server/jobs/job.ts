import type { Ticket } from "../../protocol/messages.ts";
import type { Problem } from "../../rules/problem.ts";
import type { FailureCode } from "../failure.ts";
import type { Export } from "../storage/transfer.ts";

/** Work that grows with a campaign, and so runs in a process of its own while the tables play on. */
export type Job =
  | { readonly type: "backup" }
  | { readonly type: "restore" }
  | { readonly type: "export"; readonly table: string; readonly asked: Export };

export interface Done {
  /** The size of the export, which follows on standard output. */
  readonly bytes?: number;
  /** The way in to the restored table. */
  readonly ticket?: Ticket;
}

export type Outcome =
  | ({ readonly ok: true } & Done)
  | { readonly ok: false; readonly code: FailureCode; readonly problem?: Problem; readonly cause?: string };
