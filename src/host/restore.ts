import type { Language } from "../i18n/language.ts";
import type { TableSummary, Ticket } from "../protocol/messages.ts";
import { oversized } from "../rules/problem.ts";
import type { RuleSetFile } from "../rules/rule-set-file.ts";
import { CAMPAIGN_BYTES, type Campaign, Playback, type Restored, readCampaign } from "../table/log/campaign.ts";
import type { Entry } from "../table/log/entry.ts";
import { GM } from "../table/seat.ts";
import type { Table } from "../table/table.ts";
import { fail, HostFailure, invalid, tooBig, valid } from "./failure.ts";
import { snapshotJson } from "./snapshot-json.ts";
import type { SqlTable } from "./sql-table.ts";
import { restoredName } from "./wording.ts";

/** Where a campaign is restored to. */
export interface RestoreTarget {
  /** Adds a hidden table, which is deleted unless `fill` shows it. */
  addHidden<T>(name: string, rules: RuleSetFile, fill: (table: SqlTable) => Promise<T>): Promise<T>;
  commit<T>(writes: () => T): T;
  /** Commits one step of a long write, then lets other tables play. */
  step<T>(writes: () => T): Promise<T>;
  summaries(): readonly TableSummary[];
}

/** Long writes go in steps of this many entries. */
export const STEP_ENTRIES = 500;

// A restore has two halves, so that the slow one can run in another process and the server remain the only writer.
// `checkedRows` plays a file back, and `storeRows` stores what it gives: lines of JSON, each after one of these marks.
const [HEAD, ENTRY, SNAPSHOT, PROBLEM] = ["H", "E", "S", "P"];

/** A step also ends after this many characters. */
const STEP_LENGTH = 250_000;
const SLICE_BYTES = 4_000_000;

type Chunks = AsyncIterable<Uint8Array | string>;

/** The complete lines. What follows the last line break is dropped. */
async function* linesOf(chunks: Chunks): AsyncGenerator<string, undefined> {
  const decoder = new TextDecoder();
  let rest = "";
  for await (const chunk of chunks) {
    const lines = (typeof chunk === "string" ? chunk : decoder.decode(chunk, { stream: true })).split("\n");
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? "";
    if (rest.length > CAMPAIGN_BYTES) throw tooBig(CAMPAIGN_BYTES);
    yield* lines;
  }
}

/** Parsed, `{},` takes forty times its size. No campaign has anything near an object or a list in every ten characters. */
function sparse(json: string): string {
  let spare = json.length / 10 + 100_000;
  for (let at = 0, isText = false; at < json.length && spare > 0; at++) {
    const character = json[at];
    if (character === "\\") at++;
    else if (character === '"') isText = !isText;
    else if (!isText && (character === "{" || character === "[")) spare--;
  }
  if (spare <= 0) throw invalid({ path: "", fault: "not-a-campaign" });
  return json;
}

interface OpenCampaign {
  readonly campaign: Campaign;
  /** Read these and not the campaign's: in a long file, each is checked and played only as it is read. */
  readonly entries: Iterable<Entry> | AsyncIterable<Entry>;
  /** The table as the entries left it, once they have all been read. */
  end(): Table;
}

/** A file laid out as an export writes it. Any other layout is refused as larger than `onePiece`. */
async function openLongFile(chunks: Chunks, onePiece: number): Promise<OpenCampaign> {
  const lines = linesOf(chunks);
  const first = (await lines.next()).value?.trim() ?? "";
  const { campaign } = valid(first.endsWith('"entries":[') ? readCampaign(sparse(`${first}]}`)) : oversized(onePiece));
  const playback = new Playback(campaign.rules);
  async function* entries(): AsyncGenerator<Entry> {
    let closed = false;
    for await (const untrimmed of lines) {
      const line = untrimmed.trim();
      if (line === "") continue;
      closed = line === "]}";
      if (!closed) yield valid(playback.read(sparse(line).replace(/,$/, "")));
    }
    if (!closed) throw invalid({ path: "", fault: "json", got: "…" });
  }
  return { campaign, entries: entries(), end: () => valid(playback.end()) };
}

/** A file of up to `onePiece` bytes may have any layout. A longer one is read a line at a time. */
async function openCampaign(chunks: AsyncIterator<Uint8Array>, onePiece: number): Promise<OpenCampaign> {
  const start: Uint8Array[] = [];
  for (let size = 0; size <= onePiece; ) {
    const { done, value } = await chunks.next();
    if (done) {
      const text = await new Blob(start.splice(0) as Uint8Array<ArrayBuffer>[]).text();
      const { campaign, table } = valid(readCampaign(sparse(text)));
      return { campaign, entries: campaign.entries, end: () => table };
    }
    start.push(value);
    size += value.length;
  }
  async function* all(): Chunks {
    yield* start.splice(0);
    yield* { [Symbol.asyncIterator]: () => chunks };
    yield "\n";
  }
  return openLongFile(all(), onePiece);
}

/** Reads a whole campaign file into memory, even one longer than any string. It throws a `HostFailure` if it is unsound. */
export async function readCampaignFile(file: Blob): Promise<Restored> {
  // Safari cannot iterate over a stream.
  async function* slices(): AsyncGenerator<Uint8Array> {
    for (let at = 0; at < file.size; at += SLICE_BYTES) {
      yield new Uint8Array(await file.slice(at, at + SLICE_BYTES).arrayBuffer());
    }
  }
  const { campaign, entries: unread, end } = await openCampaign(slices(), CAMPAIGN_BYTES);
  const entries: Entry[] = [];
  for await (const entry of unread) entries.push(entry);
  return { campaign: { ...campaign, entries }, table: end() };
}

/** The rows of a campaign file, ending with its snapshot if it is sound, and otherwise with what is wrong. */
export async function* checkedRows(file: AsyncIterable<Uint8Array>, onePiece = CAMPAIGN_BYTES): AsyncGenerator<string> {
  const chunks = file[Symbol.asyncIterator]();
  try {
    const { campaign, entries, end } = await openCampaign(chunks, onePiece);
    let rows = `${HEAD}${JSON.stringify({ name: campaign.name, rules: campaign.rules })}\n`;
    for await (const entry of entries) {
      rows += `${ENTRY}${JSON.stringify(entry)}\n`;
      // A write for each row would cost more than the row.
      if (rows.length < STEP_LENGTH) continue;
      yield rows;
      rows = "";
    }
    yield `${rows}${SNAPSHOT}${snapshotJson(end().snapshot())}\n`;
  } catch (error) {
    if (!(error instanceof HostFailure && error.problem)) throw error;
    yield `${PROBLEM}${JSON.stringify(error.problem)}\n`;
  } finally {
    await chunks.return?.();
  }
}

/** Stores checked rows as a new table, in steps between which other tables play. It appears only once it is whole. */
export async function storeRows(
  store: RestoreTarget,
  rows: Chunks,
  language: Language,
  signal?: AbortSignal,
): Promise<Ticket> {
  const lines = linesOf(rows);
  const next = async (): Promise<[mark: string, json: string]> => {
    const { value: line } = await lines.next();
    if (signal?.aborted) fail("busy");
    if (line === undefined) throw new Error("The restore ended before its file did");
    if (line[0] === PROBLEM) throw invalid(JSON.parse(line.slice(1)));
    return [line.charAt(0), line.slice(1)];
  };
  const { name, rules }: Campaign = JSON.parse((await next())[1]);
  return store.addHidden(name, rules, async (table) => {
    let [mark, json] = await next();
    let n = 0;
    while (mark === ENTRY) {
      const step: string[] = [];
      for (let length = 0; mark === ENTRY && length < STEP_LENGTH && step.length < STEP_ENTRIES; ) {
        step.push(json);
        length += json.length;
        [mark, json] = await next();
      }
      await store.step(() => {
        for (const entry of step) table.appendJson(++n, entry);
      });
    }
    return store.commit(() => {
      const taken = store.summaries().map((other) => other.name);
      table.edit({ name: restoredName(name, taken, language) });
      table.saveSnapshotJson(json);
      table.setHidden(false);
      return { table: table.id, token: table.addToken({ seat: GM }) };
    });
  });
}
