import {
  chmodSync,
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import envPaths from "env-paths";
import { newSecret } from "../../protocol/links.ts";
import { StartError } from "../start-error.ts";
import {
  APPLICATION_ID,
  FORMAT_VERSION,
  matchesSchema,
  migrate,
  readAsCurrent,
  schemaOf,
  versionOf,
} from "./format.ts";
import { loadDriver, Sqlite, sqliteCode } from "./sqlite.ts";
import { COUNT_SUFFIX, commitsIn, commitsWitnessed } from "./witness.ts";

export const DEFAULT_FOLDER = envPaths("action-points", { suffix: "" }).data;

/** A reader holds up no table, so it can wait long for the server's commits. */
const READ_WAIT_MS = 30_000;
/** Every table waits while the server does, so another program's lock soon becomes a refusal. */
const LOCK_WAIT_MS = 1000;

export function databaseIn(folder: string): string {
  return join(folder, "tables.sqlite");
}

export function lockIn(folder: string): string {
  return join(folder, "server.lock");
}

/** The database is first, so that if a move is interrupted, it is missing and no server starts without its WAL. */
export function databaseFiles(folder: string): string[] {
  return ["", "-wal", "-shm", "-journal", COUNT_SUFFIX].map((suffix) => databaseIn(folder) + suffix);
}

/** Whether tables were ever kept here. */
export function wasUsed(folder: string): boolean {
  return [...databaseFiles(folder), join(folder, "backups")].some(existsSync);
}

/** An empty file that only its owner can read. SQLite gives its side files the same mode. */
function newPrivateFile(path: string): void {
  for (const suffix of ["", "-journal"]) rmSync(path + suffix, { force: true });
  writeFileSync(path, "", { flag: "wx", mode: 0o600 });
}

/** Writes all of a database to a new file, marks that as a copy, and waits until that is on disk. */
export function copyDatabase(database: Sqlite, path: string): void {
  newPrivateFile(path);
  database.run("VACUUM file INTO ?", path);
  const copy = new Sqlite(path);
  try {
    copy.run("INSERT OR REPLACE INTO settings VALUES ('isCopy', 'yes')");
  } finally {
    copy.close();
  }
  const file = openSync(path, "r+");
  try {
    fsyncSync(file);
  } finally {
    closeSync(file);
  }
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
  // Two fields of the file's header have no code of their own when they are damaged.
  const damaged = /^SQLITE_(CORRUPT|NOTADB|ERROR .*(file format|text encoding))/.test(`${sqliteCode(error)} ${error}`);
  return damaged
    ? new StartError("damaged-database", databaseIn(folder), error)
    : new StartError("unusable-folder", folder, error);
}

/** Holds a folder against every other writer until it is closed. The system frees the lock however the process ends. */
export function lockFolder(folder: string): Pick<Sqlite, "close"> {
  loadDriver();
  const path = lockIn(folder);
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

/** Makes the database of a locked folder that never had one. It appears whole, so that an empty file can only be a damaged one. */
export function createDatabase(folder: string): void {
  if (wasUsed(folder)) return;
  const path = databaseIn(folder);
  const draft = `${path}.new`;
  newPrivateFile(draft);
  const database = new Sqlite(draft);
  try {
    database.transaction(() => {
      database.exec(schemaOf(FORMAT_VERSION));
      database.run("INSERT INTO settings VALUES ('hostKey', ?)", newSecret());
    });
  } finally {
    database.close();
  }
  renameSync(draft, path);
}

export interface Reading {
  /** Reads every page for damage first. */
  readonly thorough?: boolean;
  /** Opens it even if it has lost commits. */
  readonly despiteLoss?: boolean;
}

/** Opens a database or a backup, of a format that we know, without changing it. */
export function openFile(path: string, { thorough = false, despiteLoss = false }: Reading = {}): Sqlite {
  // Read first: if a server commits meanwhile, the database is ahead of the count, which is no loss.
  const witnessed = commitsWitnessed(path);
  // On closing, a writer would fold an existing WAL into the file, and a reader would leave a new one behind.
  const database = new Sqlite(path, { readOnly: existsSync(`${path}-wal`), waitMs: READ_WAIT_MS });
  try {
    if (database.value("PRAGMA file.application_id") !== APPLICATION_ID) throw new StartError("damaged-database", path);
    const version = versionOf(database);
    if (version > FORMAT_VERSION) throw new StartError("newer-database", path);
    const tables = database.rows<[string]>("SELECT sql FROM file.sqlite_schema WHERE sql IS NOT NULL").flat();
    if (
      version < 1 ||
      !matchesSchema(tables, version) ||
      (thorough && database.value("SELECT * FROM pragma_integrity_check") !== "ok")
    ) {
      throw new StartError("damaged-database", path);
    }
    if (!despiteLoss && commitsIn(database) < witnessed) throw new StartError("lost-changes", path);
    readAsCurrent(database);
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
}

/** Opens a folder's database without changing it. A server may be running. */
export function openToRead(folder: string, reading?: Reading): Sqlite {
  loadDriver();
  const path = databaseIn(folder);
  if (existsSync(path)) return openFile(path, reading);
  throw wasUsed(folder) ? new StartError("missing-database", path) : new StartError("no-database", folder);
}

/**
 * Opens the database of a locked folder for writing, once it has been found sound. The lock is a must: the SQLite
 * inside libsql, 3.45, can lose commits when two processes write to one WAL.
 */
export function openToWrite(folder: string): Sqlite {
  openToRead(folder, { thorough: true }).close();
  // A backup that was copied into place has whatever mode the copy gave it.
  chmodSync(databaseIn(folder), 0o600);
  const database = new Sqlite(databaseIn(folder), { waitMs: LOCK_WAIT_MS });
  try {
    database.exec(
      "PRAGMA file.journal_mode = WAL; PRAGMA file.synchronous = FULL; PRAGMA file.journal_size_limit = 16777216",
    );
    migrate(database);
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
}
