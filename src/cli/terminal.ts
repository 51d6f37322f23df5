import type { Language } from "../i18n/language.ts";

/** The options that every subcommand has. */
export interface Output {
  readonly json?: boolean;
  readonly lang: Language;
}

/** Stops a subcommand with one sentence for its user, and exit code 1. */
export class Stop extends Error {}

/** Users' text must not move the cursor or recolour the terminal. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n]|[\u202a-\u202e\u2066-\u2069]/gu, "\ufffd");
}

export function print(text: string): void {
  process.stdout.write(`${printable(text)}\n`);
}

export function printJson(value: unknown): void {
  process.stdout.write(`${JSON.stringify(value)}\n`);
}
