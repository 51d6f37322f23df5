import { unwrap } from "idb";
import type { Entry } from "../../../src/table/entry.ts";
import { Table } from "../../../src/table/table.ts";
import type { Heading, Transaction } from "./database.ts";
import { StorageTrouble } from "./trouble.ts";

/** The script's name holds the hash of its code, so no other version's snapshot is ever trusted. */
const BUILD = import.meta.url;

/** A browser caps the size of one answer. */
const PAGE = 5000;

export interface Loaded {
  readonly table: Table;
  /** How many of its entries the stored snapshot covers. */
  snapshotAt: number;
}

function range(id: string, from = 1, to = Infinity): IDBKeyRange {
  return IDBKeyRange.bound([id, from], [id, to]);
}

export async function headingOf(transaction: Transaction, id: string): Promise<Heading> {
  const heading = await transaction.objectStore("tables").get(id);
  if (!heading) throw new StorageTrouble("unknown-table");
  return heading;
}

/** The JSON of the entries numbered `from` to `to`, both included, or of all from there on. */
export async function entryTexts(transaction: Transaction, id: string, from: number, to = Infinity): Promise<string[]> {
  const texts: string[] = [];
  for (let first = from; first <= to; first += PAGE) {
    const page = await transaction.objectStore("entries").getAll(range(id, first, to), PAGE);
    texts.push(...page);
    if (page.length < PAGE) break;
  }
  return texts;
}

/** Reads stored JSON, which may be anything after a disk fault. */
function unlessDamaged<T>(use: () => T): T {
  try {
    return use();
  } catch (cause) {
    throw new StorageTrouble("damaged-table", cause);
  }
}

/** The entries that were read from number `from` on. */
export function parsed(texts: readonly string[], from: number): Entry[] {
  return unlessDamaged(() =>
    texts.map((text, index) => {
      const entry: Entry = JSON.parse(text);
      if (entry.n !== from + index) throw new Error(`Entry ${from + index} is missing`);
      return entry;
    }),
  );
}

async function catchUp(transaction: Transaction, id: string, loaded: Loaded): Promise<Loaded> {
  const { table } = loaded;
  const texts = await entryTexts(transaction, id, table.entries + 1);
  unlessDamaged(() => {
    for (const text of texts) table.replay(JSON.parse(text));
    table.views();
  });
  return loaded;
}

/** The table as its log leaves it, starting from the one in memory if there is one. */
export async function load(transaction: Transaction, { table: id, rules }: Heading, held?: Loaded): Promise<Loaded> {
  if (held) return catchUp(transaction, id, held);
  const saved = await transaction.objectStore("snapshots").get(id);
  if (saved?.build === BUILD) {
    try {
      const table = new Table({ rules, snapshot: JSON.parse(saved.json) });
      return await catchUp(transaction, id, { table, snapshotAt: table.entries });
    } catch {
      // A snapshot is only a cache: the log has the last word.
    }
  }
  return catchUp(transaction, id, { table: new Table({ rules }), snapshotAt: 0 });
}

/** An entry's number is its key, so one that is already there aborts the transaction and is never overwritten. */
export function append(transaction: Transaction<"readwrite">, id: string, entries: readonly Entry[]): void {
  // Unwrapped, to spare a restore one promise an entry.
  const store = unwrap(transaction.objectStore("entries"));
  for (const entry of entries) store.add(JSON.stringify(entry), [id, entry.n]);
}

export async function saveSnapshot(transaction: Transaction<"readwrite">, id: string, table: Table): Promise<void> {
  await headingOf(transaction, id);
  await transaction.objectStore("snapshots").put({ build: BUILD, json: JSON.stringify(table.snapshot()) }, id);
}

export async function erase(transaction: Transaction<"readwrite">, id: string): Promise<void> {
  await transaction.objectStore("entries").delete(range(id));
  await transaction.objectStore("snapshots").delete(id);
  await transaction.objectStore("tables").delete(id);
}
