import { chmodSync, existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import envPaths from "env-paths";
import { newSecret } from "../secrets.ts";
import { StartError } from "../start-error.ts";
import { APPLICATION_ID, FORMAT_VERSION, matchesSchema, SCHEMA } from "./format.ts";
import { Sqlite, sqliteCode } from "./sqlite.ts";

export const DEFAULT_FOLDER = envPaths("action-points", { suffix: "" }).data;

/** For a process that serves nobody, and so can afford to wait for the server's commits. */
const PATIENT_MS = 30_000;

export function databaseIn(folder: string): string {
  return join(folder, "tables.sqlite");
}

/** An empty file that only its owner can read. SQLite gives its side files the same mode. */
export function newPrivateFile(path: string): void {
  for (const suffix of ["", "-journal"]) rmSync(path + suffix, { force: true });
  writeFileSync(path, "", { flag: "wx", mode: 0o600 });
}

/** Node's own `recursive` never returns where a parent exists but can hold no folder, as under /proc. */
export function makePrivateFolder(folder: string): void {
  if (existsSync(folder)) return;
  if (dirname(folder) !== folder) makePrivateFolder(dirname(folder));
  mkdirSync(folder, 0o700);
}

/** Turns a failure of the disk or of SQLite into a sentence about this folder. */
export function folderError(folder: string, error: unknown): StartError {
  if (error instanceof StartError) return error;
  const damaged = /^SQLITE_(CORRUPT|NOTADB)/.test(sqliteCode(error) ?? "");
  return damaged
    ? new StartError("damaged-database", databaseIn(folder), error)
    : new StartError("unusable-folder", folder, error);
}

/** Holds a folder against other servers until it is closed. The system frees the lock however the process ends. */
export function lockFolder(folder: string): Pick<Sqlite, "close"> {
  const path = join(folder, "server.lock");
  let lock: Sqlite | undefined;
  try {
    makePrivateFolder(folder);
    // Only if missing: closing any handle on a file drops the locks that this process holds on it.
    if (!existsSync(path)) writeFileSync(path, "", { flag: "a", mode: 0o600 });
    lock = new Sqlite(path);
    lock.exec("PRAGMA file.journal_mode = MEMORY; BEGIN EXCLUSIVE");
    return lock;
  } catch (error) {
    lock?.close();
    throw new StartError(sqliteCode(error) === "SQLITE_BUSY" ? "folder-in-use" : "unusable-folder", folder, error);
  }
}

/** Makes the database of a locked folder. It appears whole, so that an empty file can only be a damaged one. */
export function createDatabase(folder: string): void {
  const path = databaseIn(folder);
  if (existsSync(path)) return;
  const draft = `${path}.new`;
  newPrivateFile(draft);
  const database = new Sqlite(draft);
  try {
    database.transaction(() => {
      database.exec(SCHEMA);
      database.run("INSERT INTO settings VALUES ('hostKey', ?)", newSecret());
    });
  } finally {
    database.close();
  }
  // Left by a database that was moved away, they would be played into this one.
  for (const suffix of ["-wal", "-shm"]) rmSync(path + suffix, { force: true });
  renameSync(draft, path);
}

/** Opens a database of a format that we know, without changing it. `thorough` reads every page for damage first. */
export function openToRead(folder: string, { thorough = false } = {}): Sqlite {
  const path = databaseIn(folder);
  if (!existsSync(path)) throw new StartError("no-database", folder);
  // On closing, a writer would fold an existing WAL into the file, and a reader would leave a new one behind.
  const database = new Sqlite(path, { readOnly: existsSync(`${path}-wal`), waitMs: PATIENT_MS });
  try {
    if (database.value("PRAGMA file.application_id") !== APPLICATION_ID) throw new StartError("damaged-database", path);
    const version = database.value<number>("PRAGMA file.user_version") ?? 0;
    if (version > FORMAT_VERSION) throw new StartError("newer-database", path);
    const tables = database.rows<[string]>("SELECT sql FROM file.sqlite_schema WHERE sql IS NOT NULL").flat();
    if (
      version < 1 ||
      !matchesSchema(tables) ||
      (thorough && database.value("SELECT * FROM pragma_quick_check") !== "ok")
    ) {
      throw new StartError("damaged-database", path);
    }
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
}

/** Opens a database for writing, once it has been found sound. */
export function openToWrite(folder: string, waitMs = PATIENT_MS): Sqlite {
  openToRead(folder, { thorough: true }).close();
  // A backup that was copied into place has whatever mode the copy gave it.
  chmodSync(databaseIn(folder), 0o600);
  const database = new Sqlite(databaseIn(folder), { waitMs });
  database.exec(
    "PRAGMA file.journal_mode = WAL; PRAGMA file.synchronous = FULL; PRAGMA file.journal_size_limit = 16777216",
  );
  return database;
}
