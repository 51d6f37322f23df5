import { type Checked, oversized, type Problem } from "../rules/problem.ts";

/** The ways in which the host fails a request, with their HTTP statuses. The engine's refusals are `REFUSAL_CODES`. */
const STATUSES = {
  "invalid-command": 400,
  unauthorized: 401,
  "bad-signature": 401,
  forbidden: 403,
  "not-found": 404,
  "too-many-tables": 409,
  "seat-taken": 409,
  "too-many-tokens": 409,
  "resent-too-late": 409,
  "unknown-character": 422,
  "bot-token-refused": 422,
  "discord-cannot-call": 422,
  "discord-needs-https": 422,
  "application-in-use": 422,
  "discord-refused": 422,
  "not-a-webhook": 422,
  "webhook-gone": 422,
  "not-a-discord-user": 422,
  "no-application": 409,
  "rate-limited": 429,
  "too-many-connections": 429,
  internal: 500,
  "damaged-table": 500,
  "discord-unreachable": 503,
  busy: 503,
  "storage-failed": 503,
  "data-lost": 503,
  closed: 503,
  unreachable: 503,
} as const;
export type FailureCode = keyof typeof STATUSES;

/** Carries a failure up to the route or the socket, which words it. Its `cause` is never shown to the caller. */
export class HostFailure extends Error {
  readonly code: FailureCode;
  readonly problem: Problem | undefined;

  constructor(code: FailureCode, { problem, cause }: { problem?: Problem; cause?: unknown } = {}) {
    super(code, { cause });
    this.code = code;
    this.problem = problem;
  }

  get status(): number {
    return this.problem?.fault === "too-big" ? 413 : STATUSES[this.code];
  }
}

/** The cause of a `damaged-table` failure. */
export class DamagedLog extends Error {
  readonly table: string;

  constructor(table: string, cause?: unknown) {
    super(`The log of table ${table} is damaged`, { cause });
    this.table = table;
  }
}

export function fail(code: FailureCode): never {
  throw new HostFailure(code);
}

export function invalid(problem: Problem): HostFailure {
  return new HostFailure("invalid-command", { problem });
}

export function tooBig(limit: number): HostFailure {
  return invalid(oversized(limit).problem);
}

export function damagedTable(id: string, cause?: unknown): HostFailure {
  return new HostFailure("damaged-table", { cause: new DamagedLog(id, cause) });
}

export function valid<T>(checked: Checked<T>): T {
  if (!checked.ok) throw invalid(checked.problem);
  return checked.value;
}

/** The failure to answer with, for anything that was thrown. */
export function failureOf(error: unknown): HostFailure {
  return error instanceof HostFailure ? error : new HostFailure("internal", { cause: error });
}
