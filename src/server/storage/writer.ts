import { type BigIntStats, closeSync, ftruncateSync, openSync, rmSync, statSync, writeSync } from "node:fs";
import { HostFailure } from "../../host/failure.ts";
import { StartError } from "../start-error.ts";
import { backUp } from "./backups.ts";
import { databaseIn, folderError, lockIn } from "./folder.ts";
import { orNothing } from "./or-nothing.ts";
import type { Sqlite } from "./sqlite.ts";
import { lastStampFile, nextStamp, stampIn, stampOfFile, storeStamps } from "./wal.ts";
import { Withdrawals } from "./withdrawals.ts";

function statOf(path: string): BigIntStats | undefined {
  return orNothing(() => statSync(path, { bigint: true }));
}

/**
 * Commits to the database of a locked folder, and keeps its file whole for whoever copies it. The system lets a process
 * go on writing to a file that was deleted or pasted over, so each commit first checks that neither has happened.
 */
export class Writer {
  readonly withdrawals: Withdrawals;
  readonly #database: Sqlite;
  readonly #folder: string;
  readonly #path: string;
  readonly #checkpointMs: number;
  readonly #run = crypto.randomUUID();
  readonly #inodes: ReadonlyMap<string, bigint | undefined>;
  readonly #lastStamp: number;
  #stamp: string;
  /** When the file last changed, for as long as it holds every commit. */
  #wholeAt: bigint | undefined;
  #timer: NodeJS.Timeout | undefined;
  #rescue: string | undefined;
  #halted: StartError | undefined;

  constructor(database: Sqlite, folder: string, checkpointMs: number) {
    this.#database = database;
    this.#folder = folder;
    this.#path = databaseIn(folder);
    this.#checkpointMs = checkpointMs;
    this.withdrawals = new Withdrawals(database, folder);
    // This comes first, because its read of the database creates the WAL.
    this.#stamp = stampIn(database);
    this.#inodes = new Map([this.#path, `${this.#path}-wal`, lockIn(folder)].map((file) => [file, statOf(file)?.ino]));
    this.#lastStamp = openSync(lastStampFile(this.#path), "w", 0o600);
  }

  commit<T>(writes: () => T): T {
    this.verify();
    this.#rescue = this.#wholeAt = undefined;
    this.#timer ??= setTimeout(() => this.checkpoint(), this.#checkpointMs);
    const stamp = nextStamp(this.#stamp, this.#run);
    try {
      const result = this.#database.transaction(() => {
        storeStamps(this.#database, this.#stamp, stamp);
        return writes();
      });
      this.#stamp = stamp;
      // The commit stands even if a full disk refuses this.
      orNothing(() => writeSync(this.#lastStamp, stamp, 0));
      return result;
    } catch (cause) {
      const fault = folderError(this.#folder, cause);
      if (fault.code === "damaged-database") throw new HostFailure("data-lost", { cause: fault });
      throw new HostFailure("storage-failed", { cause });
    }
  }

  /** Moves the WAL's commits into the database file. If a reader or a full disk is in the way, it tries again later. */
  checkpoint(): void {
    clearTimeout(this.#timer);
    const isWhole = this.#database.checkpoint();
    this.#timer = isWhole ? undefined : setTimeout(() => this.checkpoint(), this.#checkpointMs);
    if (!isWhole) return;
    this.#wholeAt = statOf(this.#path)?.mtimeNs;
    orNothing(() => ftruncateSync(this.#lastStamp));
  }

  /** Throws unless what is written now would be found at the next start. */
  verify(): void {
    const inPlace = [...this.#inodes].every(([path, inode]) => statOf(path)?.ino === inode);
    // A copy that is pasted over the file keeps its inode.
    const isTouched = inPlace && this.#wholeAt !== undefined && statOf(this.#path)?.mtimeNs !== this.#wholeAt;
    if (isTouched && stampOfFile(this.#path) !== this.#stamp)
      this.halt(new StartError("database-replaced", this.#path));
    const cause = this.#halted ?? (inPlace ? undefined : this.#rescued());
    if (cause) throw new HostFailure("data-lost", { cause });
  }

  /** Refuses every later commit. */
  halt(cause: StartError): void {
    this.#halted ??= cause;
  }

  close(): void {
    clearTimeout(this.#timer);
    closeSync(this.#lastStamp);
    orNothing(() => rmSync(lastStampFile(this.#path)));
  }

  /** Deleted files can be read for as long as they stay open, so every table can still be saved. */
  #rescued(): StartError {
    try {
      if (!this.#rescue || !statOf(this.#rescue)) this.#rescue = backUp(this.#database, this.#folder, new Date());
    } catch (error) {
      return new StartError("files-gone-unsaved", this.#folder, error);
    }
    const inode = statOf(this.#path)?.ino;
    const isReplaced = inode !== undefined && inode !== this.#inodes.get(this.#path);
    return isReplaced ? new StartError("database-replaced", this.#path) : new StartError("files-gone", this.#rescue);
  }
}
