import type { Entry } from "../table/log/entry.ts";
import type { Seat } from "../table/seat.ts";
import { type Result, type Snapshot, Table, type TableSetup } from "../table/table.ts";
import type { Views } from "../table/views/views.ts";
import { damagedTable, fail } from "./failure.ts";
import { Feed } from "./feed.ts";
import { SlicedTask } from "./sliced-task.ts";
import type { StoredLog } from "./storage.ts";

export interface GameSetup extends Pick<TableSetup, "dice" | "now"> {
  /** Runs `work` after whatever else is waiting. Without it, a log is read in one go. */
  readonly defer?: (work: () => void) => void;
}

/** How many entries a table may gain before a new snapshot is due. */
export const SNAPSHOT_EVERY = 500;

const REPLAY_PAGE = 50;
const KEPT_AT_HAND = 1000;

/** Finding a log damaged takes a replay of all of it, which must not happen at each request. */
const RETRY_MS = 10_000;

/** The oldest entry that a table opened from this snapshot may read, which is as far as an undo replays. */
export function oldestEntryNeeded({ history, entries }: Snapshot): number {
  return history.standing[0] ?? entries + 1;
}

function entryIn(consecutive: readonly Entry[], n: number): Entry | undefined {
  return consecutive[0] && consecutive[n - consecutive[0].n];
}

/** The entries that a command made, oldest first. */
export function entriesOf(result: Result): Entry[] {
  return result.ok && result.entry ? [result.entry, ...(result.automatic ?? [])] : [];
}

/**
 * One table in play: the engine's `Table`, kept in step with its stored log. Everywhere, a command goes through
 * `execute`, then `save` inside the storage's transaction, then `publish` once that has committed. If any step throws,
 * `unload` undoes it, since the table is then read back from storage.
 */
export class Game<Log extends StoredLog = StoredLog> {
  readonly feed = new Feed();
  readonly log: Log;
  readonly #setup: GameSetup;
  readonly #loader: SlicedTask<Table>;
  #table: Table | undefined;
  /** The entries since the last `publish`, which storage may not have yet. */
  #unpublished: Entry[] = [];
  #saved = 0;
  #published: Views | undefined;
  #snapshotAt = 0;
  #retryAt: number | undefined;

  constructor(log: Log, setup: GameSetup = {}) {
    this.log = log;
    this.#setup = setup;
    this.#loader = new SlicedTask(() => this.#read(), setup.defer);
  }

  get table(): Table {
    return this.#table ?? this.load();
  }

  get isLoaded(): boolean {
    return this.#table !== undefined;
  }

  /** The views as last published, which the next patch builds on. */
  get views(): Views {
    return this.#published ?? this.table.views();
  }

  get hasUnsaved(): boolean {
    return this.#saved < this.#unpublished.length;
  }

  /** How many entries the next load would have to replay. */
  get sinceSnapshot(): number {
    return this.#table ? this.#table.entries - this.#snapshotAt : 0;
  }

  /** Decides a command, in memory only. */
  execute(seat: Seat, command: unknown): Result {
    const result = this.table.execute(seat, command);
    this.#unpublished.push(...entriesOf(result));
    return result;
  }

  /** Writes the new entries to the log. */
  save(): void {
    // Built first, so that a state which cannot be shown is never stored.
    this.table.views();
    for (const entry of this.#unpublished.slice(this.#saved)) this.log.append(entry);
    this.#saved = this.#unpublished.length;
  }

  /** Tells the feed's listeners what has been committed. */
  publish(): void {
    if (this.hasUnsaved) throw new Error("An entry must be saved before it is published");
    const [before, entries] = [this.#published, this.#unpublished];
    const after = this.#table?.views() ?? before;
    this.#published = after;
    this.#forgetUnpublished();
    if (before && after && before !== after) this.feed.publish(before, after, entries);
  }

  /** All three steps, for a log in memory, which has no transaction. `answer` runs before any listener can send more. */
  send<T>(seat: Seat, command: unknown, answer: (result: Result) => T): T {
    let answered: T;
    try {
      answered = answer(this.execute(seat, command));
      this.save();
    } catch (error) {
      this.unload();
      throw error;
    }
    if (this.sinceSnapshot >= SNAPSHOT_EVERY) this.saveSnapshot();
    this.publish();
    return answered;
  }

  /** Plays the entries that another writer has stored, as a second tab does. `publish` then tells of them. */
  catchUp(): void {
    const { table } = this;
    try {
      for (const entry of this.#storedAfter(table.entries)) {
        table.replay(entry);
        this.#saved = this.#unpublished.push(entry);
      }
    } catch (cause) {
      throw damagedTable(this.log.id, cause);
    }
  }

  /** Drops the table from memory, with whatever was not published. */
  unload(): void {
    this.#loader.abandon();
    this.#table = undefined;
    this.#forgetUnpublished();
  }

  /** If the write fails, the next try waits until another snapshot is due. */
  saveSnapshot(): void {
    this.#snapshotAt = this.table.entries;
    this.log.saveSnapshot(this.table.snapshot());
  }

  /** Reads the table from its snapshot and the entries since. It happens by itself when the table is first needed. */
  load(): Table {
    return this.#loader.finish();
  }

  /** Runs `work` once the table is in memory, or has failed to load. A long log is read while other tables play. */
  whenLoaded(work: () => void): void {
    if (this.#table && !this.#loader.isAwaited) work();
    else this.#loader.runThen(work);
  }

  #forgetUnpublished(): void {
    this.#unpublished = [];
    this.#saved = 0;
  }

  *#read(): Generator<void, Table> {
    if (this.#retryAt !== undefined && performance.now() < this.#retryAt) fail("damaged-table");
    try {
      const snapshot = this.log.snapshot();
      if (snapshot) return yield* this.#replay(snapshot);
    } catch {
      // A snapshot is only a cache, so the whole log is tried next.
    }
    try {
      return yield* this.#replay();
    } catch (cause) {
      this.#retryAt = performance.now() + RETRY_MS;
      throw damagedTable(this.log.id, cause);
    }
  }

  *#replay(snapshot?: Snapshot): Generator<void, Table> {
    const { dice, now } = this.#setup;
    // The last entries replayed are kept at hand, since each undo among them reads many again.
    const replayed: Entry[] = [];
    const log = (n: number): Entry | undefined =>
      entryIn(this.#unpublished, n) ?? entryIn(replayed, n) ?? this.log.read(n, n)[0];
    const table = new Table({ dice, now, log, rules: this.log.rules(), snapshot });
    this.#snapshotAt = table.entries;
    if (snapshot) yield;
    for (const entry of this.#storedAfter(table.entries)) {
      table.replay(entry);
      if (replayed.push(entry) === 2 * KEPT_AT_HAND) replayed.splice(0, KEPT_AT_HAND);
      if (replayed.length % REPLAY_PAGE === 0) yield;
    }
    replayed.length = 0;
    if (table.entries !== this.log.length) throw new Error("The snapshot is ahead of the log");
    yield* table.prepareViews();
    const views = table.views();
    // Sending the whole view to whoever waits is slow too, so other tables get a turn first.
    yield;
    this.#published ??= views;
    this.#table = table;
    return table;
  }

  *#storedAfter(n: number): Generator<Entry> {
    for (let from = n + 1, last = this.log.length; from <= last; from += REPLAY_PAGE) {
      yield* this.log.read(from, Math.min(last, from + REPLAY_PAGE - 1));
    }
  }
}
