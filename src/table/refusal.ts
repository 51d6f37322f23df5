import type { Fault, Problem } from "../rules/problem.ts";

export const REFUSAL_CODES = [
  "invalid-command",
  "not-allowed",
  "unknown-character",
  "unknown-roll",
  "unknown-foe",
  "unknown-encounter",
  "duplicate-id",
  "duplicate-name",
  "stale",
  "invalid-dice",
  "not-rolled",
  "already-rolled",
  "already-decided",
  "already-revealed",
  "undecided",
  "outcome-needed",
  "awaiting-verdict",
  "roll-needed",
  "none-waiting",
  "ineligible-roll",
  "take-10-or-20",
  "cannot-take",
  "not-enough-points",
  "once-per-round",
  "missing-trait",
  "not-your-turn",
  "not-dying",
  "dying",
  "not-dead",
  "dead",
  "unconscious",
  "cannot-act",
  "prone",
  "already-used",
  "no-refund",
  "no-rescue",
  "already-active",
  "not-active",
  "no-threat",
  "no-damage",
  "missed",
  "unknown-bonus",
  "no-hit-points",
  "not-waiting",
  "table-dice-only",
  "nothing-to-undo",
  "later-entries-depend",
  "too-far-back",
  "table-full",
] as const;
export type RefusalCode = (typeof REFUSAL_CODES)[number];

export interface Refusal {
  readonly ok: false;
  readonly code: RefusalCode;
  /** The field at fault, for `invalid-command`. */
  readonly problem?: Problem;
  /** The entries to undo first, for `later-entries-depend`. */
  readonly entries?: readonly number[];
}

/** Carries a refusal from deep in a handler up to `decide`, which returns it. */
export class Refused extends Error {
  readonly refusal: Refusal;

  constructor(refusal: Refusal) {
    super(refusal.code);
    this.refusal = refusal;
  }
}

export function refuse(code: RefusalCode): never {
  throw new Refused({ ok: false, code });
}

export function refuseIf(code: RefusalCode | undefined): void {
  if (code) refuse(code);
}

export function refuseField(path: string, fault: Fault, got?: string | number, expected?: string | number): never {
  throw new Refused({
    ok: false,
    code: "invalid-command",
    problem: { path, fault, got: got?.toString(), expected: expected?.toString() },
  });
}
