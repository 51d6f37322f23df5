import { siteWording } from "../../../src/i18n/screens/site.ts";
import { say } from "../../shell/preferences.ts";

export type TroubleCode = keyof typeof siteWording.en.troubles;

/** Why this browser could not read or save a game, in the reader's language. */
export class StorageTrouble extends Error {
  readonly code: TroubleCode;

  constructor(code: TroubleCode, cause?: unknown) {
    super(say(siteWording).troubles[code], { cause });
    this.code = code;
  }
}

const CODES: Readonly<Record<string, TroubleCode>> = {
  QuotaExceededError: "storage-full",
  VersionError: "newer-storage",
};

export function troubleOf(error: unknown): StorageTrouble {
  if (error instanceof StorageTrouble) return error;
  return new StorageTrouble((error instanceof Error && CODES[error.name]) || "storage-refused", error);
}
