import type { Ticket } from "../../protocol/messages.ts";
import { type LogFileRequest, logFile } from "../../sheets/log-file.ts";
import { campaignFile, type Restored } from "../../table/campaign.ts";
import type { Entry } from "../../table/entry.ts";
import { GM } from "../../table/seat.ts";
import { STEP_ENTRIES, type Store } from "./store.ts";
import type { StoredTable } from "./stored-table.ts";

/** The whole campaign, or the log as one audience may read it. */
export type Export = { readonly format: "json" } | Omit<LogFileRequest, "name">;

/** A restore that is still unfinished after this long was interrupted. */
const ABANDONED_MS = 86_400_000;

function* entriesOf(table: StoredTable): Generator<Entry> {
  for (const json of table.jsonFrom(1)) yield JSON.parse(json);
}

export function exportTable(table: StoredTable, asked: Export): string {
  const { name } = table.heading();
  if (asked.format !== "json") return logFile(entriesOf(table), { ...asked, name });
  const entries = [...table.jsonFrom(1)];
  // A damaged entry must stop the export, and not be found on the day of the restore.
  for (const json of entries) JSON.parse(json);
  // A command's id is free text, and JSON leaves alone some characters that drive a terminal.
  return campaignFile(name, table.rules(), entries).replace(
    /[\u007f-\u009f\u202a-\u202e\u2066-\u2069]/g,
    (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** Stores a campaign as a new table, which appears only once it is whole. A server may be running meanwhile. */
export async function restoreTable(store: Store, { campaign, table }: Restored): Promise<Ticket> {
  const stored = store.commit(() => {
    const added = store.add(campaign.name, campaign.rules, Date.now());
    added.purgeAt(Date.now() + ABANDONED_MS);
    return added;
  });
  for (let from = 0; from < campaign.entries.length; from += STEP_ENTRIES) {
    await store.step(() => {
      for (const entry of campaign.entries.slice(from, from + STEP_ENTRIES)) stored.append(entry);
    });
  }
  return store.commit(() => {
    if (stored.length !== table.entries) throw new Error("The restore took so long that it was purged");
    stored.saveSnapshot(table);
    stored.purgeAt(null);
    return { table: stored.id, token: stored.addToken({ seat: GM }) };
  });
}
