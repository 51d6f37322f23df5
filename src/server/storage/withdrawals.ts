import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Sqlite } from "./sqlite.ts";

/** What a database has missed of the secrets that were withdrawn. */
export interface Missed {
  readonly hashes: ReadonlySet<string>;
  /** False when the file does not reach back to this database, so that others may have been withdrawn too. */
  readonly isComplete: boolean;
}

/**
 * The hashes of withdrawn secrets, in a file that stays in place when a backup replaces the database. The hashes of each
 * commit are followed by a random mark, which the database also stores, so a backup knows which ones came after it.
 */
export class Withdrawals {
  readonly #database: Sqlite;
  readonly #path: string;

  constructor(database: Sqlite, folder: string) {
    this.#database = database;
    this.#path = join(folder, "withdrawn");
  }

  missed(): Missed {
    const lines = existsSync(this.#path) ? readFileSync(this.#path, "utf8").split("\n") : [];
    const at = lines.indexOf(this.#mark());
    return { hashes: new Set(lines.slice(at + 1).filter((line) => /^\w/.test(line))), isComplete: at >= 0 };
  }

  /** Call it inside the transaction that withdraws them, so that they reach the disk before it commits. */
  add(hashes: Iterable<string>): void {
    this.#write([...hashes, this.#newMark()], "a");
  }

  /** Starts the file again for a database that it does not know. Older marks go, since there is a gap after them. */
  restart(hashes: Iterable<string>): void {
    this.#write([...hashes, this.#newMark()], "w");
  }

  /** Writes the database's mark again if the file was deleted, so that a backup made now keeps its links. */
  repair(): void {
    if (!this.missed().isComplete) this.#write([this.#mark()], "a");
  }

  #mark(): string {
    return `#${this.#database.value("SELECT value FROM settings WHERE name = 'withdrawals'")}`;
  }

  #newMark(): string {
    this.#database.run("INSERT OR REPLACE INTO settings VALUES ('withdrawals', ?)", crypto.randomUUID());
    return this.#mark();
  }

  /** It begins with a line break, in case a crash cut the last write short. */
  #write(lines: readonly string[], flag: "a" | "w"): void {
    writeFileSync(this.#path, `\n${lines.join("\n")}`, { flag, mode: 0o600, flush: true });
  }
}
