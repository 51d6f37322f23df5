import { type ChildProcess, fork } from "node:child_process";
import { PassThrough, type Readable } from "node:stream";
import type { Export } from "../../host/export.ts";
import { damagedTable, type FailureCode, fail, HostFailure } from "../../host/failure.ts";
import { built } from "../built.ts";
import type { ServerLimits } from "../limits.ts";
import { StartError, type StartErrorCode } from "../start-error.ts";

/** Work that grows with a campaign, and so runs in a process of its own while the tables play on. None writes to the database. */
export type Job =
  /** Reads the whole database for damage. Given the time, it also takes a backup. */
  | { readonly type: "check"; readonly backUpAt?: number }
  /** Turns the campaign file on standard input into rows on standard output. */
  | { readonly type: "restore" }
  | { readonly type: "export"; readonly table: string; readonly asked: Export };

export interface Done {
  /** The size of the export, which follows on standard output. */
  readonly bytes?: number;
  /** The ids of the tables that the check found damaged. */
  readonly damaged?: readonly string[];
}

export interface JobFailure {
  readonly code: FailureCode;
  readonly cause?: string | { readonly code: StartErrorCode; readonly subject: string };
}

export type JobOutcome = ({ readonly ok: true } & Done) | ({ readonly ok: false } & JobFailure);

export interface Requester {
  /** Who counts against the limit for one seat. */
  readonly account: string;
  readonly input?: Readable;
  /** Stops the job when its caller has gone. */
  readonly signal: AbortSignal;
}

/** An export or a restore is stopped after this long, so that a slow caller cannot keep others out. */
const TRANSFER_MS = 600_000;

function failureFrom(job: Job, { code, cause }: JobFailure): HostFailure {
  if (typeof cause === "object" && cause.code === "damaged-table") return damagedTable(cause.subject);
  if (typeof cause === "object") return new HostFailure(code, { cause: new StartError(cause.code, cause.subject) });
  return new HostFailure(code, { cause: cause && `The ${job.type} failed: ${cause}` });
}

/** The jobs under way. */
export class Jobs {
  readonly #running = new Map<ChildProcess, Requester | undefined>();
  /** A stopped job leaves `#running` at once, but has the database open until its process exits. */
  readonly #alive = new Set<ChildProcess>();
  readonly #folder: string;
  readonly #limits: ServerLimits;

  constructor(folder: string, limits: ServerLimits) {
    this.#folder = folder;
    this.#limits = limits;
  }

  run(job: Job, caller?: Requester): Promise<Done & { readonly output: Readable }> {
    if (caller) this.#checkLimits(caller);
    const child = fork(built("server/job.js"), [this.#folder, JSON.stringify(job)], {
      execArgv: [],
      stdio: ["pipe", "pipe", "inherit", "ipc"],
      signal: caller?.signal,
      timeout: caller && TRANSFER_MS,
    });
    this.#running.set(child, caller);
    this.#alive.add(child.once("exit", () => this.#alive.delete(child)));
    const output = new PassThrough();
    child.stdout?.pipe(output);
    // Unread, the pipe would stay open after the process has gone.
    caller?.signal.addEventListener("abort", () => {
      child.stdout?.unpipe().destroy();
      output.end();
    });
    // A job that refuses its input stops reading it, and says why in its output.
    if (child.stdin) caller?.input?.pipe(child.stdin.on("error", () => caller.input?.resume()));
    return new Promise((resolve, reject) => {
      const stopped = (cause: unknown): void => {
        this.#running.delete(child);
        reject(child.killed ? new HostFailure("busy") : new HostFailure("internal", { cause }));
      };
      child.on("error", stopped);
      // The channel closes after its last message, which the exit of the process can overtake.
      child.on("disconnect", () => setImmediate(stopped, `The ${job.type} ended without an outcome`));
      child.on("message", (outcome: JobOutcome) => {
        if (outcome.ok) resolve({ ...outcome, output });
        else reject(failureFrom(job, outcome));
      });
    });
  }

  /** Stops every job. That is safe, since an unfinished backup or restore stays hidden. */
  async stop(): Promise<void> {
    const alive = [...this.#alive].filter((child) => child.kill());
    await Promise.all(alive.map((child) => new Promise((ended) => child.once("exit", ended))));
  }

  #checkLimits({ account }: Requester): void {
    const callers = [...this.#running.values()].filter((caller) => caller !== undefined);
    const own = callers.filter((caller) => caller.account === account);
    if (callers.length >= this.#limits.transfers || own.length >= this.#limits.transfersPerSeat) fail("busy");
  }
}
