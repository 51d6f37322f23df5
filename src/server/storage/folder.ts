import { chmodSync, existsSync, mkdirSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import envPaths from "env-paths";
import { newSecret } from "../../protocol/links.ts";
import { StartError } from "../start-error.ts";
import { APPLICATION_ID, FORMAT_VERSION, matchesSchema, readAsCurrent, schemaOf, versionOf } from "./format.ts";
import { orNothing } from "./or-nothing.ts";
import { loadDriver, Sqlite, sqliteCode } from "./sqlite.ts";
import { hasStrayWal, nextStamp, readWal, stampIn, storeStamps } from "./wal.ts";

export const DEFAULT_FOLDER = envPaths("action-points", { suffix: "" }).data;

/** A reader holds up no table, so it can wait long for the server's commits. */
const READ_WAIT_MS = 30_000;

export function databaseIn(folder: string): string {
  return join(folder, "tables.sqlite");
}

export function lockIn(folder: string): string {
  return join(folder, "server.lock");
}

/** The database is first, so that if a move is interrupted, it is missing and no server starts without its WAL. */
export function databaseFiles(folder: string): string[] {
  return ["", "-wal", "-shm", "-journal", "-last"].map((suffix) => databaseIn(folder) + suffix);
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
  using copy = new Sqlite(path);
  copy.run("INSERT OR REPLACE INTO settings VALUES ('isCopy', 'yes')");
  // Its pages are laid out afresh, so no WAL of the original may pass for its own. This commit syncs the whole file.
  storeStamps(copy, "", nextStamp(stampIn(copy), crypto.randomUUID()));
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
export function lockFolder(folder: string): Sqlite {
  loadDriver();
  const path = lockIn(folder);
  let lock: Sqlite | undefined;
  try {
    makePrivateFolder(folder);
    // A copy has whatever mode it was given, read-only included. Some disks have no modes.
    for (const file of [path, join(folder, "withdrawn"), ...databaseFiles(folder)])
      orNothing(() => chmodSync(file, 0o600));
    // Only if missing or not empty: closing any handle on a file drops the locks that this process holds on it.
    if (statSync(path, { throwIfNoEntry: false })?.size !== 0) writeFileSync(path, "", { mode: 0o600 });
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
  const draft = `${databaseIn(folder)}.new`;
  newPrivateFile(draft);
  {
    using database = new Sqlite(draft);
    database.exec(
      `BEGIN; ${schemaOf(FORMAT_VERSION)} INSERT INTO settings VALUES ('hostKey', '${newSecret()}'); COMMIT`,
    );
  }
  renameSync(draft, databaseIn(folder));
}

function connect(path: string): Sqlite {
  if (hasStrayWal(path)) return new Sqlite(path, { mode: "file-alone" });
  try {
    // On closing, a writer would fold an existing WAL into the file, and a reader would leave a new one behind.
    return new Sqlite(path, { mode: existsSync(`${path}-wal`) ? "read" : "write", waitMs: READ_WAIT_MS });
  } catch (error) {
    // On a read-only disk, SQLite cannot make its side files.
    if (sqliteCode(error) === "SQLITE_BUSY") throw error;
    if (!readWal(path)) return new Sqlite(path, { mode: "file-alone" });
    // With a -shm file, a server may be running, and only the locks make it safe to read.
    if (existsSync(`${path}-shm`)) throw error;
    return new Sqlite(path, { mode: "no-locks" });
  }
}

/** Opens a database or a backup, of a format that we know, without changing it. `thorough` reads every page for damage. */
export function openFile(path: string, { thorough = false } = {}): Sqlite {
  const database = connect(path);
  try {
    const version = database.value("PRAGMA file.application_id") === APPLICATION_ID ? versionOf(database) : 0;
    if (version > FORMAT_VERSION) throw new StartError("newer-database", path);
    const isSound = version > 0 && matchesSchema(database, version) && (!thorough || database.isSound());
    if (!isSound) throw new StartError("damaged-database", path);
    readAsCurrent(database);
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
}

/** Opens a folder's database without changing it. A server may be running. */
export function openToRead(folder: string, { thorough = false } = {}): Sqlite {
  loadDriver();
  const path = databaseIn(folder);
  if (existsSync(path)) return openFile(path, { thorough });
  throw wasUsed(folder) ? new StartError("missing-database", path) : new StartError("no-database", folder);
}
