import { hash } from "node:crypto";
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import { crc32 } from "node:zlib";
import type Database from "libsql";
import type { Sql, SqlValue } from "../../host/sql-table.ts";
import { StartError } from "../start-error.ts";
import { orNothing } from "./or-nothing.ts";

/** A secret is too random to be guessed from its hash, so a slow, salted one would add nothing. */
export function sha256(secret: string): string {
  return hash("sha256", secret, "hex");
}

/** The last two take no lock, so they need no right to write to the folder. `file-alone` also ignores the WAL. */
const MODES = {
  write: "mode=rw",
  read: "mode=ro",
  "no-locks": `mode=ro&vfs=${process.platform === "win32" ? "win32" : "unix"}-none`,
  "file-alone": "mode=ro&immutable=1",
} as const;
export type Mode = keyof typeof MODES;

let driver: typeof Database | undefined;

/** Loaded on first use: libsql has no binary for some platforms, where all that stores nothing must still run. */
export function loadDriver(): typeof Database {
  try {
    driver ??= createRequire(import.meta.url)("libsql") as typeof Database;
    return driver;
  } catch (error) {
    throw new StartError("no-sqlite", `${process.platform}-${process.arch}`, error);
  }
}

/** SQLite's name for a failure, such as `SQLITE_BUSY`. */
export function sqliteCode(error: unknown): string | undefined {
  return driver && error instanceof driver.SqliteError ? error.code : undefined;
}

/**
 * One existing database file, and the only code that knows the driver. libsql aborts the process when anything but a
 * `SqlValue` is bound, a boolean included.
 *
 * libsql keeps a file open until the garbage collector has found every statement prepared on it. So the file is
 * attached, as `file`, to an empty connection: detaching closes it at once. Pragmas and new tables need that prefix.
 */
export class Sqlite implements Sql {
  readonly hash = sha256;
  readonly crc32 = crc32;
  readonly #connection: Database.Database;
  readonly #waitMs: number;
  readonly #statements = new Map<string, Database.Statement<[SqlValue[]]>>();

  /** `waitMs` is how long to wait for another process's lock. The thread is blocked meanwhile. */
  constructor(path: string, { mode = "write", waitMs = 0 }: { mode?: Mode; waitMs?: number } = {}) {
    this.#waitMs = waitMs;
    this.#connection = new (loadDriver())(":memory:");
    // On macOS, a plain sync stops at the drive's cache.
    this.exec(`PRAGMA busy_timeout = ${waitMs}; PRAGMA fullfsync = ON`);
    // In this mode, SQLite keeps the WAL's index in memory, and not in a -shm file.
    if (mode === "no-locks") this.exec("PRAGMA locking_mode = EXCLUSIVE");
    this.run("ATTACH ? AS file", `${pathToFileURL(path).href}?${MODES[mode]}`);
  }

  exec(sql: string): void {
    this.#connection.exec(sql);
  }

  run(sql: string, ...values: SqlValue[]): void {
    this.#prepared(sql).run(values);
  }

  rows<Row extends SqlValue[]>(sql: string, ...values: SqlValue[]): Row[] {
    const rows = this.#prepared(sql).all(values) as (SqlValue | Buffer)[][];
    return rows.map((row) => row.map((cell) => (cell instanceof Buffer ? cell.toString() : cell))) as Row[];
  }

  value<T extends SqlValue>(sql: string, ...values: SqlValue[]): T | undefined {
    return this.rows<[T]>(sql, ...values)[0]?.[0];
  }

  transaction<T>(work: () => T): T {
    this.exec("BEGIN IMMEDIATE");
    try {
      const result = work();
      this.exec("COMMIT");
      return result;
    } finally {
      // After some failures, a full disk among them, SQLite has rolled back by itself.
      if (this.#connection.inTransaction) this.exec("ROLLBACK");
    }
  }

  /** Reads every page for damage. */
  isSound(): boolean {
    return this.value("SELECT * FROM pragma_integrity_check") === "ok";
  }

  /** Empties the WAL into the file, without waiting for readers. Returns whether it could. */
  checkpoint(): boolean {
    this.exec("PRAGMA busy_timeout = 0");
    const isBusy = orNothing(() => this.value("PRAGMA file.wal_checkpoint(TRUNCATE)"));
    this.exec(`PRAGMA busy_timeout = ${this.#waitMs}`);
    return isBusy === 0;
  }

  [Symbol.dispose](): void {
    this.close();
  }

  close(): void {
    if (this.#connection.inTransaction) this.exec("ROLLBACK");
    this.exec("DETACH file");
  }

  /** libsql also aborts on reading text that is not UTF-8, which one damaged byte can make of any row. */
  #textAsBytes(query: string): string {
    const columns = this.#connection
      .prepare(query)
      .columns()
      .map((_column, index) => `c${index}`);
    const cells = columns.map((name) => `iif(typeof(${name}) = 'text', CAST(${name} AS BLOB), ${name})`);
    return `WITH found (${columns.join()}) AS (${query}) SELECT ${cells.join()} FROM found`;
  }

  #prepared(sql: string): Database.Statement<[SqlValue[]]> {
    let statement = this.#statements.get(sql);
    if (!statement) {
      statement = this.#connection.prepare<[SqlValue[]]>(/^\s*SELECT/.test(sql) ? this.#textAsBytes(sql) : sql);
      if (statement.reader) statement.raw();
      this.#statements.set(sql, statement);
    }
    return statement;
  }
}
