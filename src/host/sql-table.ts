import manifest from "../../package.json" with { type: "json" };
import { newSecret } from "../protocol/links.ts";
import type { TableSummary } from "../protocol/messages.ts";
import type { RuleSetFile } from "../rules/rule-set-file.ts";
import type { Entry } from "../table/log/entry.ts";
import { upgraded } from "../table/log/upgrade.ts";
import type { Seat } from "../table/seat.ts";
import type { Snapshot } from "../table/table.ts";
import { damagedTable, fail } from "./failure.ts";
import { readSnapshot, snapshotJson } from "./snapshot-json.ts";
import type { Grant, Heading, StoredTable } from "./storage.ts";

export type SqlValue = string | number | null;

/** A SQLite database, with the two digests that its rows need. No platform's own are both portable and synchronous. */
export interface Sql {
  run(sql: string, ...values: SqlValue[]): void;
  /** Each row as the list of its columns. */
  rows<Row extends SqlValue[]>(sql: string, ...values: SqlValue[]): Row[];
  /** The first column of the first row. */
  value<T extends SqlValue>(sql: string, ...values: SqlValue[]): T | undefined;
  /** SHA-256, in hexadecimal. */
  hash(secret: string): string;
  /** The CRC-32 of a text, continued from an earlier one. */
  crc32(text: string, earlier?: number): number;
}

/** A snapshot of any other version is ignored. Raise the number when `Snapshot` changes between two releases. */
const SNAPSHOT_VERSION = `${manifest.version}/6`;

/** The numbers under which a table's rules and snapshot are checksummed. Its entries count from 1. */
export const RULES = 0;
const SNAPSHOT = -1;

const PAGE = 1000;

export const OFFERED_COLUMN = "offered INTEGER NOT NULL DEFAULT 0";

/** The statements that make the SQL tables of a format. `prefix` names an attached database, as in `file.`. */
export function sqlSchema(version: number, prefix = ""): string {
  const [sum, offered] = version > 1 ? [", sum INTEGER", `, ${OFFERED_COLUMN}`] : ["", ""];
  return `
  CREATE TABLE ${prefix}settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;

  CREATE TABLE ${prefix}tables (
    key INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    archived INTEGER NOT NULL DEFAULT 0,
    made_at INTEGER NOT NULL,
    rules TEXT NOT NULL,
    invitation TEXT NOT NULL,
    screen TEXT NOT NULL,
    -- Set while a table is being restored or deleted, which takes many transactions. Nobody sees it meanwhile.
    purge_at INTEGER${sum}
  );

  CREATE TABLE ${prefix}tokens (
    table_key INTEGER NOT NULL,
    hash TEXT NOT NULL,
    seat TEXT NOT NULL,
    claimed INTEGER NOT NULL,
    holder TEXT${offered},
    PRIMARY KEY (table_key, hash)
  ) WITHOUT ROWID;

  -- Rows lie in order of arrival, so that a commit shared by many tables writes few pages.
  CREATE TABLE ${prefix}entries (
    table_key INTEGER NOT NULL,
    n INTEGER NOT NULL,
    entry TEXT NOT NULL${sum},
    UNIQUE (table_key, n)
  );

  CREATE TABLE ${prefix}snapshots (table_key INTEGER PRIMARY KEY, version TEXT NOT NULL, snapshot TEXT NOT NULL${sum});
`;
}

/** Every table, the last played first, or only the one with this id. */
export function summariesIn(database: Sql, id?: string): TableSummary[] {
  const sql = `
    SELECT id, name, archived, coalesce(
      (SELECT iif(json_valid(entry), entry ->> 'at', NULL) FROM entries WHERE table_key = key ORDER BY n DESC LIMIT 1),
      made_at
    ) AS played_at
    FROM tables WHERE purge_at IS NULL ${id === undefined ? "ORDER BY played_at DESC, key DESC" : "AND id = ?"}`;
  const rows = database.rows<[string, string, number, number]>(sql, ...(id === undefined ? [] : [id]));
  return rows.map(([table, name, archived, playedAt]) => ({ table, name, archived: archived === 1, playedAt }));
}

/** Not a secret, but random so that it tells nothing of the other tables. */
export function newTableId(): string {
  return crypto.randomUUID().slice(-12);
}

/** JSON as it is stored. In a file of format 1, it has no checksum. */
type Summed = [json: string, sum: number | null];

/** Told the hash of each secret that stops opening anything, inside the transaction that withdraws it. */
type OnWithdrawn = (hash: string) => void;

/** One table's rows, in any SQLite. */
export class SqlTable implements StoredTable {
  readonly id: string;
  readonly #database: Sql;
  readonly #key: number;
  readonly #onWithdrawn: OnWithdrawn | undefined;
  #damaged = false;

  constructor(database: Sql, key: number, id: string, onWithdrawn?: OnWithdrawn) {
    this.#database = database;
    this.#key = key;
    this.id = id;
    this.#onWithdrawn = onWithdrawn;
  }

  static find(database: Sql, id: string, onWithdrawn?: OnWithdrawn): SqlTable | undefined {
    const key = database.value<number>("SELECT key FROM tables WHERE id = ? AND purge_at IS NULL", id);
    return key === undefined ? undefined : new SqlTable(database, key, id, onWithdrawn);
  }

  static add(database: Sql, name: string, rules: RuleSetFile, madeAt: number, id = newTableId()): SqlTable {
    const json = JSON.stringify(rules);
    const sql =
      "INSERT INTO tables (id, name, made_at, rules, invitation, screen) VALUES (?, ?, ?, ?, ?, ?) RETURNING key";
    const key = Number(database.value(sql, id, name, madeAt, json, newSecret(), newSecret()));
    const table = new SqlTable(database, key, id);
    // The checksum depends on the key, which only the insert gives.
    database.run("UPDATE tables SET sum = ? WHERE key = ?", table.sumOf(RULES, json), key);
    return table;
  }

  summary(): TableSummary {
    return summariesIn(this.#database, this.id)[0] ?? fail("unauthorized");
  }

  heading(): Heading {
    const sql = "SELECT name, invitation, screen FROM tables WHERE key = ?";
    const [row] = this.#database.rows<[string, string, string]>(sql, this.#key);
    if (!row) fail("unauthorized");
    return { name: row[0], invitation: row[1], screen: row[2] };
  }

  rules(): RuleSetFile {
    return JSON.parse(this.#sound(RULES, this.row(RULES)));
  }

  /** An entry, or the rules, unchecked. */
  row(n: number): Summed | undefined {
    const [row] =
      n === RULES
        ? this.#database.rows<Summed>("SELECT rules, sum FROM tables WHERE key = ?", this.#key)
        : this.#database.rows<Summed>("SELECT entry, sum FROM entries WHERE table_key = ? AND n = ?", this.#key, n);
    return row;
  }

  /** SQLite checks the structure of a file, and not what its rows say. So each piece of JSON is stored with this. */
  sumOf(n: number, json: string): number {
    return this.#database.crc32(json, this.#database.crc32(`${this.#key}/${n}`));
  }

  isSound(n: number, [json, sum]: Summed): boolean {
    return typeof json === "string" && (sum === null || sum === this.sumOf(n, json));
  }

  /** Checks every row that it has, even those that a snapshot makes it needless to read. */
  isWhole(): boolean {
    try {
      this.rules();
      const first = this.#database.value<number>("SELECT min(n) FROM entries WHERE table_key = ?", this.#key);
      for (const json of this.jsonFrom(first ?? 1)) JSON.parse(json);
      return true;
    } catch {
      return false;
    }
  }

  edit({ name, archived }: { readonly name?: string; readonly archived?: boolean }): void {
    const sql = "UPDATE tables SET name = coalesce(?, name), archived = coalesce(?, archived) WHERE key = ?";
    this.#database.run(sql, name ?? null, archived === undefined ? null : Number(archived), this.#key);
  }

  /** A table is hidden while it is being restored or deleted, which takes many transactions. */
  setHidden(hidden: boolean): void {
    this.#database.run("UPDATE tables SET purge_at = ? WHERE key = ?", hidden ? 0 : null, this.#key);
  }

  /** Erases this many entries, or else the rest of the table. Returns whether anything is left. */
  erase(count: number): boolean {
    const kept = Math.max(0, this.length - count);
    this.#database.run("DELETE FROM entries WHERE table_key = ? AND n > ?", this.#key, kept);
    if (kept > 0) return true;
    this.dropSnapshot();
    this.#database.run("DELETE FROM settings WHERE name GLOB ?", this.#settingName("*"));
    this.#database.run("DELETE FROM tokens WHERE table_key = ?", this.#key);
    this.#database.run("DELETE FROM tables WHERE key = ?", this.#key);
    return false;
  }

  grants(): Map<string, Grant> {
    const sql = "SELECT hash, seat, claimed, holder, offered FROM tokens WHERE table_key = ? ORDER BY seat";
    const rows = this.#database.rows<[string, string, number, string | null, number]>(sql, this.#key);
    return new Map(
      rows.map(([hash, seat, claimed, holder, offered]) => [
        hash,
        { seat, claimed: claimed === 1, holder: holder ?? undefined, offered: offered === 1 },
      ]),
    );
  }

  addToken({ seat, claimed = false, holder, offered = false }: Grant, token = newSecret()): string {
    const values = [this.#key, this.#database.hash(token), seat, Number(claimed), holder ?? null, Number(offered)];
    this.#database.run("INSERT INTO tokens VALUES (?, ?, ?, ?, ?, ?)", ...values);
    return token;
  }

  revokeTokens(seat: Seat): void {
    this.#revoke("seat = ?", seat);
  }

  replaceInvitation(): void {
    for (const { seat, claimed } of this.grants().values()) if (claimed) this.revokeTokens(seat);
    this.#revoke("offered = ?", 1);
    this.noteWithdrawn(this.heading().invitation);
    const sql = "UPDATE tables SET invitation = ?, screen = ? WHERE key = ?";
    this.#database.run(sql, newSecret(), newSecret(), this.#key);
  }

  noteWithdrawn(secret: string): void {
    this.#onWithdrawn?.(this.#database.hash(secret));
  }

  privateSetting(name: string): string | undefined {
    return this.#database.value<string>("SELECT value FROM settings WHERE name = ?", this.#settingName(name));
  }

  setPrivateSetting(name: string, value: string | undefined): void {
    if (value === undefined) this.#database.run("DELETE FROM settings WHERE name = ?", this.#settingName(name));
    else this.#database.run("INSERT OR REPLACE INTO settings VALUES (?, ?)", this.#settingName(name), value);
  }

  get length(): number {
    return this.#database.value<number>("SELECT max(n) FROM entries WHERE table_key = ?", this.#key) ?? 0;
  }

  append(entry: Entry): void {
    this.appendJson(entry.n, JSON.stringify(entry));
  }

  appendJson(n: number, json: string): void {
    this.#database.run("INSERT INTO entries VALUES (?, ?, ?, ?)", this.#key, n, json, this.sumOf(n, json));
  }

  read(from: number, to: number): Entry[] {
    return this.#json(from, to).map((json) => upgraded(JSON.parse(json)));
  }

  /** The JSON of each entry from this one on, read a page at a time. */
  *jsonFrom(first: number, last = this.length): Generator<string> {
    for (let from = first; from <= last; from += PAGE) yield* this.#json(from, Math.min(last, from + PAGE - 1));
  }

  snapshot(): Snapshot | undefined {
    const sql = "SELECT snapshot, sum FROM snapshots WHERE table_key = ? AND version = ?";
    const [row] = this.#database.rows<Summed>(sql, this.#key, SNAPSHOT_VERSION);
    return row && this.isSound(SNAPSHOT, row) ? readSnapshot(row[0]) : undefined;
  }

  saveSnapshot(snapshot: Snapshot): void {
    this.saveSnapshotJson(snapshotJson(snapshot));
  }

  saveSnapshotJson(json: string): void {
    const sql = "INSERT OR REPLACE INTO snapshots VALUES (?, ?, ?, ?)";
    this.#database.run(sql, this.#key, SNAPSHOT_VERSION, json, this.sumOf(SNAPSHOT, json));
  }

  get hasSnapshot(): boolean {
    return this.#database.value("SELECT 1 FROM snapshots WHERE table_key = ?", this.#key) !== undefined;
  }

  dropSnapshot(): void {
    this.#database.run("DELETE FROM snapshots WHERE table_key = ?", this.#key);
  }

  #revoke(condition: string, value: SqlValue): void {
    const sql = `DELETE FROM tokens WHERE table_key = ? AND ${condition} RETURNING hash`;
    for (const [hash] of this.#database.rows<[string]>(sql, this.#key, value)) this.#onWithdrawn?.(hash);
  }

  #settingName(name: string): string {
    return `table/${this.#key}/${name}`;
  }

  #json(from: number, to: number): string[] {
    const sql = "SELECT entry, sum FROM entries WHERE table_key = ? AND n BETWEEN ? AND ? ORDER BY n";
    const rows = this.#database.rows<Summed>(sql, this.#key, from, to);
    if (rows.length !== to - from + 1) throw damagedTable(this.id, `An entry from ${from} to ${to} is missing`);
    return rows.map((row, index) => this.#sound(from + index, row));
  }

  /** Once one row has failed its check, none is given, so that a snapshot cannot carry play past the damage. */
  #sound(n: number, row: Summed | undefined): string {
    if (this.#damaged) throw damagedTable(this.id);
    if (row && this.isSound(n, row)) return row[0];
    this.#damaged = true;
    throw damagedTable(this.id, `Row ${n} does not match its checksum`);
  }
}
