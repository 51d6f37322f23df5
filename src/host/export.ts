import { campaignFile, campaignPieces, Playback, readCampaign } from "../table/log/campaign.ts";
import type { Entry } from "../table/log/entry.ts";
import { upgraded } from "../table/log/upgrade.ts";
import { damagedTable } from "./failure.ts";
import { type LogFileRequest, logFile } from "./log-file.ts";
import type { SqlTable } from "./sql-table.ts";

/** The whole campaign, or the log as one audience may read it. */
export type Export = { readonly format: "json" } | Omit<LogFileRequest, "name">;

/** A file's text, in pieces, since a campaign's may be longer than any string. */
export interface ExportedText {
  readonly bytes: number;
  readonly pieces: Iterable<string>;
}

const PIECE = 65_536;

/** Fewer, longer pieces, which cost fewer writes. */
export function* gathered(pieces: Iterable<string>): Generator<string> {
  let text = "";
  for (const piece of pieces) {
    text += piece;
    if (text.length < PIECE) continue;
    yield text;
    text = "";
  }
  yield text;
}

function* entriesOf(table: SqlTable): Generator<Entry> {
  for (const json of table.jsonFrom(1)) yield upgraded(JSON.parse(json));
}

/** A command's id is free text, and JSON leaves alone some characters that drive a terminal. */
function escaped(json: string): string {
  return json.replace(
    /[\u007f-\u009f\u202a-\u202e\u2066-\u2069]/g,
    (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

function bytesIn(pieces: Iterable<string>): number {
  const encoder = new TextEncoder();
  let bytes = 0;
  for (const piece of pieces) bytes += encoder.encode(piece).length;
  return bytes;
}

/** Checks all of a campaign as a restore would, before any of it is written. The table may play on meanwhile. */
export function exportTable(table: SqlTable, asked: Export): ExportedText {
  const { name } = table.heading();
  if (asked.format !== "json") {
    const pieces = [logFile(entriesOf(table), { ...asked, name })];
    return { bytes: bytesIn(pieces), pieces };
  }
  const [rules, last] = [table.rules(), table.length];
  if (!readCampaign(campaignFile(name, rules, [])).ok) throw damagedTable(table.id);
  function* checked(): Generator<string> {
    const playback = new Playback(rules);
    for (const json of table.jsonFrom(1, last)) {
      if (!playback.read(json).ok) throw damagedTable(table.id);
      yield json;
    }
    if (!playback.end().ok) throw damagedTable(table.id);
  }
  function* text(entries: Iterable<string>): Generator<string> {
    for (const piece of gathered(campaignPieces(name, rules, entries))) yield escaped(piece);
  }
  return { bytes: bytesIn(text(checked())), pieces: text(table.jsonFrom(1, last)) };
}
