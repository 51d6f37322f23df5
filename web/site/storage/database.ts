import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import type { TableSummary } from "../../../src/protocol/messages.ts";
import type { RuleSetFile } from "../../../src/rules/rule-set-file.ts";
import { here } from "../../connection/api.ts";
import { StorageFailure, storageFailureOf } from "./failure.ts";

/** Raise it when the stores below or the JSON of an entry change, and keep opening every older one. */
const FORMAT_VERSION = 3;

/**
 * Each copy of the site on an origin has its own games, so that a newer copy cannot lock an older one out. A file on
 * disk is the exception, since people move it.
 */
const NAME = `action-points ${location.protocol === "file:" ? "file" : new URL(here()).pathname}`;

export interface Heading extends TableSummary {
  /** The rules that the table began with. */
  readonly rules: RuleSetFile;
  /** Set when the table is one player's "My character". */
  readonly character?: string;
}

interface Schema extends DBSchema {
  tables: { key: string; value: Heading };
  entries: { key: [table: string, n: number]; value: string };
  snapshots: { key: string; value: { readonly build: string; readonly json: string } };
}

const STORES = ["tables", "entries", "snapshots"] as const;

type Mode = "readonly" | "readwrite";
export type Transaction<M extends Mode = Mode> = IDBPTransaction<Schema, typeof STORES, M>;

let opening: Promise<IDBPDatabase<Schema>> | undefined;

/** The next transaction opens it afresh. */
function close(): void {
  opening?.then(
    (database) => database.close(),
    () => undefined,
  );
  opening = undefined;
}

function open(): Promise<IDBPDatabase<Schema>> {
  opening ??= openDB<Schema>(NAME, FORMAT_VERSION, {
    upgrade(database, from) {
      // Every format has the same stores. Each adds entries that the one before could not read.
      if (from > 0) return;
      database.createObjectStore("tables", { keyPath: "table" });
      database.createObjectStore("entries");
      database.createObjectStore("snapshots");
    },
    blocking: close,
    terminated: close,
  });
  return opening;
}

async function transact<M extends Mode, T>(mode: M, work: (transaction: Transaction<M>) => Promise<T>): Promise<T> {
  let transaction: Transaction<M>;
  try {
    transaction = (await open()).transaction(STORES, mode, { durability: "strict" });
  } catch (error) {
    close();
    throw storageFailureOf(error);
  }
  try {
    return (await Promise.all([work(transaction), transaction.done]))[0];
  } catch (error) {
    const cause = transaction.error ?? error;
    try {
      transaction.abort();
    } catch {
      // The transaction has already ended.
    }
    throw storageFailureOf(cause);
  }
}

export function read<T>(work: (transaction: Transaction) => Promise<T>): Promise<T> {
  return transact("readonly", work);
}

/**
 * When it resolves the writes are on disk, and when it throws none is. The browser runs one at a time across all tabs,
 * so what `work` reads is still true when it writes. `work` may await nothing but its transaction.
 */
export function commit<T>(work: (transaction: Transaction<"readwrite">) => Promise<T>): Promise<T> {
  return transact("readwrite", work);
}

export async function headingOf(transaction: Transaction, id: string): Promise<Heading> {
  const heading = await transaction.objectStore("tables").get(id);
  if (!heading) throw new StorageFailure("unknown-table");
  return heading;
}

export function entryKeys(id: string, from = 1, to = Infinity): IDBKeyRange {
  return IDBKeyRange.bound([id, from], [id, to]);
}

/** A browser that refuses storage may refuse this too, and then there is nothing to follow. */
function openChannel(): BroadcastChannel | undefined {
  try {
    return new BroadcastChannel(NAME);
  } catch {
    return undefined;
  }
}

const announcer = openChannel();

/** Tells every tab, this one included, that a table has changed. */
export function announce(table: string): void {
  announcer?.postMessage(table);
}

/** Calls back when this table, or else any, may have changed. Returns the way to stop. */
export function follow(table: string | undefined, changed: () => void): () => void {
  const channel = openChannel();
  channel?.addEventListener("message", ({ data }) => (table === undefined || data === table) && changed());
  // A tab that slept may have missed its messages.
  addEventListener("visibilitychange", changed);
  return () => {
    channel?.close();
    removeEventListener("visibilitychange", changed);
  };
}
