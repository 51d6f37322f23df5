import { setTimeout as pause } from "node:timers/promises";
import type { TableSummary, Ticket } from "../../protocol/messages.ts";
import type { RuleSetFile } from "../../rules/rule-set-file.ts";
import { GM } from "../../table/seat.ts";
import { Rejected } from "../failure.ts";
import { newSecret, newTableId } from "../secrets.ts";
import type { Sqlite } from "./sqlite.ts";
import { StoredTable } from "./stored-table.ts";

/** `address` is where the server last listened, for the links that other commands print. */
type Setting = "hostKey" | "address";

/** Long writes go in steps of this many entries. */
export const STEP_ENTRIES = 500;

const SUMMARIES = `
  SELECT id, name, archived, coalesce(
    (SELECT iif(json_valid(entry), entry ->> 'at', NULL) FROM entries WHERE table_key = key ORDER BY n DESC LIMIT 1),
    made_at
  ) AS played_at
  FROM tables WHERE purge_at IS NULL`;

/** Everything that a data folder keeps. */
export class Store {
  readonly #database: Sqlite;

  constructor(database: Sqlite) {
    this.#database = database;
  }

  /** Runs writes as one durable transaction: when it returns they are on disk, and when it throws none is. */
  commit<T>(writes: () => T): T {
    try {
      return this.#database.transaction(writes);
    } catch (cause) {
      throw new Rejected("storage-failed", { cause });
    }
  }

  /** Commits one step of a long write, then leaves the file free for live tables. */
  async step<T>(writes: () => T): Promise<T> {
    const start = performance.now();
    const result = this.commit(writes);
    // SQLite retries a lock less often the longer it has waited, so a shorter pause could go unnoticed.
    await pause(2 + 1.5 * (performance.now() - start));
    return result;
  }

  setting(name: Setting): string | undefined {
    return this.#database.value<string>("SELECT value FROM settings WHERE name = ?", name);
  }

  set(name: Setting, value: string): void {
    this.#database.run("INSERT OR REPLACE INTO settings VALUES (?, ?)", name, value);
  }

  /** Every table, the last played first, or only the one with this id. */
  summaries(id?: string): TableSummary[] {
    type Row = [string, string, number, number];
    const rows =
      id === undefined
        ? this.#database.rows<Row>(`${SUMMARIES} ORDER BY played_at DESC, key DESC`)
        : this.#database.rows<Row>(`${SUMMARIES} AND id = ?`, id);
    return rows.map(([table, name, archived, playedAt]) => ({ table, name, archived: archived === 1, playedAt }));
  }

  find(id: string): StoredTable | undefined {
    const key = this.#database.value<number>("SELECT key FROM tables WHERE id = ? AND purge_at IS NULL", id);
    return key === undefined ? undefined : new StoredTable(this.#database, key, id);
  }

  add(name: string, rules: RuleSetFile, madeAt: number): StoredTable {
    const id = newTableId();
    const key = this.#database.value<number>(
      "INSERT INTO tables (id, name, made_at, rules, invitation, screen) VALUES (?, ?, ?, ?, ?, ?) RETURNING key",
      ...[id, name, madeAt, JSON.stringify(rules), newSecret(), newSecret()],
    );
    return new StoredTable(this.#database, Number(key), id);
  }

  /** A new table, and its GM's way in. */
  create(name: string, rules: RuleSetFile, madeAt: number): Ticket {
    return this.commit(() => {
      const table = this.add(name, rules, madeAt);
      return { table: table.id, token: table.addToken({ seat: GM }) };
    });
  }

  /** Erases deleted tables, and restores that never finished. */
  async purge(signal: AbortSignal): Promise<void> {
    const due = this.#database.rows<[number, string]>("SELECT key, id FROM tables WHERE purge_at <= ?", Date.now());
    for (const [key, id] of due) {
      const table = new StoredTable(this.#database, key, id);
      let left = true;
      while (left && !signal.aborted) left = await this.step(() => table.erase(STEP_ENTRIES));
    }
  }

  close(): void {
    this.#database.close();
  }
}

/** Does some work with a store, and closes it. */
export async function using<T>(store: Store, work: (store: Store) => T | Promise<T>): Promise<T> {
  try {
    return await work(store);
  } finally {
    store.close();
  }
}
