import type { Language } from "../i18n/language.ts";
import { startErrors } from "../i18n/server.ts";

export type StartErrorCode =
  | "port-in-use"
  | "cannot-listen"
  | "invalid-public-url"
  | "unusable-folder"
  | "folder-in-use"
  | "no-database"
  | "newer-database"
  | "damaged-database";

/** Why a server could not start, or a data folder could not be opened. */
export class StartError extends Error {
  readonly code: StartErrorCode;
  readonly #subject: string;
  readonly #reason: string;

  constructor(code: StartErrorCode, subject: string, cause?: unknown) {
    const reason = (cause as NodeJS.ErrnoException | undefined)?.code ?? "";
    super(startErrors.en[code](subject, reason), { cause });
    this.code = code;
    this.#subject = subject;
    this.#reason = reason;
  }

  /** The message in another language. */
  describe(language: Language): string {
    return startErrors[language][this.code](this.#subject, this.#reason);
  }
}
