import { HOST_WORDS, WORDS } from "../i18n/all.ts";
import type { Language } from "../i18n/language.ts";
import { tell } from "../i18n/log.ts";
import { describeProblem, describeRefusal } from "../i18n/refusals.ts";
import type { Failure, Refused, ToldEntry } from "../protocol/messages.ts";
import { LIMITS } from "../rules/limits.ts";
import type { LogEntry } from "../table/log/page.ts";
import type { Refusal } from "../table/refusal.ts";
import type { HostFailure } from "./failure.ts";

// Every sentence that the host sends is chosen here.

export function wordEntry({ entry, at, byGm, lines }: LogEntry, language: Language): ToldEntry {
  return { entry, at, byGm, lines, sentences: tell({ lines }, WORDS[language]) };
}

export function wordRefusal(refusal: Refusal, language: Language): Refused {
  return {
    ok: false,
    code: refusal.code,
    message: describeRefusal(refusal, WORDS[language]),
    entries: refusal.entries,
  };
}

export function wordFailure({ code, problem }: HostFailure, language: Language): Failure {
  return {
    ok: false,
    code,
    message: problem ? describeProblem(problem, WORDS[language]) : HOST_WORDS[language].failures[code],
  };
}

/** The text, cut to this length, and never in the middle of a surrogate pair. */
export function cut(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length - 1).replace(/\p{Cs}$/u, "")}…` : text;
}

/** A name that tells a restored table from those already there: its own, or else "Sharn (restored)". */
export function restoredName(name: string, taken: readonly string[], language: Language): string {
  const used = new Set(taken.map((other) => other.toLowerCase()));
  let candidate = name;
  for (let copy = 1; used.has(candidate.toLowerCase()); copy++) {
    const mark = ` (${HOST_WORDS[language].restored}${copy > 1 ? ` ${copy}` : ""})`;
    candidate = cut(name, LIMITS.name - mark.length) + mark;
  }
  return candidate;
}
