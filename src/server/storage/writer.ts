import { statSync } from "node:fs";
import { HostFailure } from "../../host/failure.ts";
import { StartError } from "../start-error.ts";
import { backUp } from "./backups.ts";
import { databaseIn, folderError, lockIn } from "./folder.ts";
import type { Sqlite } from "./sqlite.ts";
import { Withdrawals } from "./withdrawals.ts";
import { Witness } from "./witness.ts";

/** A file's inode, which changes if another file takes its name. */
function identityOf(path: string): bigint | undefined {
  try {
    return statSync(path, { bigint: true }).ino;
  } catch {
    return undefined;
  }
}

/**
 * Commits to the database of a locked folder. The system lets a process go on writing to a file that has been deleted,
 * so each commit first checks that the files are still in their place.
 */
export class Writer {
  readonly withdrawals: Withdrawals;
  readonly #database: Sqlite;
  readonly #folder: string;
  readonly #witness: Witness;
  readonly #files: readonly (readonly [path: string, identity: bigint | undefined])[];
  #rescue: string | undefined;
  #damage: StartError | undefined;

  constructor(database: Sqlite, folder: string) {
    const path = databaseIn(folder);
    this.#database = database;
    this.#folder = folder;
    this.withdrawals = new Withdrawals(database, folder);
    // This comes first, because its read of the database creates the WAL.
    this.#witness = new Witness(database, path);
    this.#files = [path, `${path}-wal`, lockIn(folder)].map((file) => [file, identityOf(file)]);
  }

  commit<T>(writes: () => T): T {
    this.verify();
    this.#rescue = undefined;
    try {
      return this.#witness.transaction(writes);
    } catch (cause) {
      const fault = folderError(this.#folder, cause);
      if (fault.code === "damaged-database") throw new HostFailure("data-lost", { cause: fault });
      throw new HostFailure("storage-failed", { cause });
    }
  }

  /** Throws unless what is written now would be found at the next start. */
  verify(): void {
    const inPlace = this.#files.every(([path, identity]) => identityOf(path) === identity);
    const cause = this.#damage ?? (inPlace ? undefined : this.#rescued());
    if (cause) throw new HostFailure("data-lost", { cause });
  }

  /** Refuses every later commit. */
  halt(damage: StartError): void {
    this.#damage = damage;
  }

  close(): void {
    this.#witness.close();
  }

  /** Deleted files can be read for as long as they stay open, so every table can still be saved. */
  #rescued(): StartError {
    try {
      if (this.#rescue === undefined || identityOf(this.#rescue) === undefined) {
        this.#rescue = backUp(this.#database, this.#folder, new Date());
        this.withdrawals.repair();
      }
      return new StartError("files-gone", this.#rescue);
    } catch (error) {
      return new StartError("files-gone-unsaved", this.#folder, error);
    }
  }
}
