import { closeSync, constants, existsSync, fdatasync, openSync, readFileSync, writeSync } from "node:fs";
import type { Sqlite } from "./sqlite.ts";

/** Named like SQLite's own side files, so that whoever moves `tables.sqlite*` takes it along. */
export const COUNT_SUFFIX = "-count";

/** The count follows a commit to the disk within this time, so that no commit waits for a second sync. */
const SYNC_MS = 100;

/** How many commits a database holds. */
export function commitsIn(database: Sqlite): number {
  return Number(database.value("SELECT value FROM settings WHERE name = 'commits'")) || 0;
}

/** How many commits the database at this path is known to have been given. */
export function commitsWitnessed(path: string): number {
  return (existsSync(path + COUNT_SUFFIX) && Number(readFileSync(path + COUNT_SUFFIX, "utf8"))) || 0;
}

/**
 * Counts commits both in a database and in a file beside it. SQLite takes a damaged or missing WAL for a short one,
 * and drops the commits in it without a word: only a count kept elsewhere shows that they are gone.
 */
export class Witness {
  readonly #database: Sqlite;
  readonly #file: number;
  #commits: number;
  #sync: NodeJS.Timeout | undefined;

  constructor(database: Sqlite, path: string) {
    this.#database = database;
    this.#commits = commitsIn(database);
    this.#file = openSync(path + COUNT_SUFFIX, constants.O_WRONLY | constants.O_CREAT, 0o600);
  }

  transaction<T>(writes: () => T): T {
    const result = this.#database.transaction(() => {
      this.#database.run("INSERT OR REPLACE INTO settings VALUES ('commits', ?)", String(this.#commits + 1));
      return writes();
    });
    this.#commits++;
    try {
      writeSync(this.#file, String(this.#commits).padStart(16, "0"), 0);
    } catch {
      // The commit stands, and a count that lags raises no false alarm.
    }
    this.#sync ??= setTimeout(() => {
      this.#sync = undefined;
      fdatasync(this.#file, () => undefined);
    }, SYNC_MS);
    return result;
  }

  close(): void {
    clearTimeout(this.#sync);
    closeSync(this.#file);
  }
}
