import { type Dice, fairDice } from "../dice/dice.ts";
import type { RuleSetFile } from "../rules/rule-set-file.ts";
import { type Command, type CommandOf, parseCommand } from "./command.ts";
import { decide, type Move } from "./decide/decide.ts";
import { Decision } from "./decide/decision.ts";
import type { Entry } from "./entry.ts";
import { evolveAll } from "./evolve/evolve.ts";
import { History, type HistorySnapshot, type Recall } from "./history.ts";
import { isShown, subjectOf } from "./log.ts";
import { Memory, type MemorySnapshot } from "./memory.ts";
import type { Refusal } from "./refusal.ts";
import { audienceOf, GM, type Seat } from "./seat.ts";
import { byId, emptyState, type TableState } from "./state.ts";
import type { View } from "./view/types.ts";
import { Viewer, type Views } from "./view/viewer.ts";

/** All that a table holds after some entry, as JSON. Its size does not grow with the campaign. */
export interface Snapshot {
  readonly entries: number;
  readonly shown: number;
  readonly state: TableState;
  readonly history: HistorySnapshot;
  readonly memory: MemorySnapshot;
}

export interface TableSetup {
  /** The rules that the table was made with. Later changes are in its entries. */
  readonly rules?: RuleSetFile;
  readonly snapshot?: Snapshot;
  readonly dice?: Dice;
  readonly now?: () => number;
  /** Needed by a holder that calls `release`, and to open its snapshots. */
  readonly recall?: Recall;
}

/** `entry` is absent when nothing changed: a `view`, or a command that was already accepted. */
export type Result = { readonly ok: true; readonly entry?: Entry } | Refusal;

type Happened = Pick<Entry, "events" | "subjects" | "draws">;

/**
 * One table's authority, with no I/O. Whoever holds it stores each entry before showing anyone a view,
 * and rebuilds it from storage if that fails.
 */
export class Table {
  #state: TableState;
  #entries: number;
  #shown: number;
  #views: Views | undefined;
  readonly #history: History;
  readonly #memory: Memory;
  readonly #viewer = new Viewer();
  readonly #now: () => number;

  constructor({ rules = {}, snapshot, dice = fairDice, now = Date.now, recall }: TableSetup = {}) {
    this.#history = new History(snapshot?.history, recall);
    this.#memory = new Memory(dice, snapshot?.memory);
    this.#state = snapshot?.state ?? emptyState(rules);
    this.#entries = snapshot?.entries ?? 0;
    this.#shown = snapshot?.shown ?? 0;
    this.#now = now;
  }

  /** The number of the newest entry. */
  get entries(): number {
    return this.#entries;
  }

  snapshot(): Snapshot {
    const history = this.#history.snapshot();
    return { entries: this.#entries, shown: this.#shown, state: this.#state, history, memory: this.#memory.snapshot() };
  }

  /** Whether this is the GM or a player character. NPCs have no seat. */
  hasSeat(seat: Seat): boolean {
    return seat === GM || byId(this.#state.characters, seat)?.npc === false;
  }

  /** Both views. They are the same objects until the next entry. */
  views(): Views {
    this.#views ??= this.#viewer.views(this.#state, {
      entries: this.#entries,
      shown: this.#shown,
      undoable: this.#history.last,
      seen: (character) => this.#memory.seen(character),
    });
    return this.#views;
  }

  view(seat: Seat): View {
    return this.views()[audienceOf(seat)];
  }

  /** Parses, authorises and decides a command. A refusal changes nothing. */
  execute(seat: Seat, input: unknown): Result {
    const parsed = parseCommand(input);
    if (!parsed.ok) return { ok: false, code: "invalid-command", problem: parsed.problem };
    if (!this.hasSeat(seat)) return { ok: false, code: "unknown-character" };
    const command = parsed.value;
    if (command.type === "view" || (command.id !== undefined && this.#memory.hasAccepted(seat, command.id))) {
      return { ok: true };
    }
    return command.type === "undo" ? this.#undo(seat, command) : this.#move(seat, command);
  }

  /** Says that every entry so far is stored. Undo then reads them back, so a server holds far more tables. */
  release(): void {
    this.#history.release();
  }

  /** Applies a stored entry. It throws if the entry cannot follow the last one. */
  replay(entry: Entry): void {
    if (entry.n !== this.#entries + 1) throw new Error(`Entry ${entry.n} cannot follow entry ${this.#entries}`);
    const [first] = entry.events;
    if (first?.type !== "undone") {
      this.#history.add(entry, this.#state);
      this.#advance(entry, evolveAll(this.#state, entry.events));
      return;
    }
    const undone = this.#history.find(first.entry);
    if (!undone) throw new Error(`Entry ${entry.n} undoes entry ${first.entry}, which does not stand`);
    this.#advance(entry, this.#history.remove(undone), undone);
  }

  #move(seat: Seat, move: Move): Result {
    const decision = decide(this.#state, seat, move, this.#memory);
    if (!(decision instanceof Decision)) return decision;
    const { events, before, state, draws } = decision;
    const subjects = events.map((event, index) => subjectOf(event, before[index] ?? state, before[index + 1] ?? state));
    const entry = this.#entry(seat, move, { events, subjects, draws: draws.length > 0 ? draws : undefined });
    this.#history.add(entry, this.#state);
    this.#advance(entry, state);
    return { ok: true, entry };
  }

  #undo(seat: Seat, command: CommandOf<"undo">): Result {
    if (seat !== GM) return { ok: false, code: "not-allowed" };
    const target = this.#history.find(command.entry);
    if (!target) return { ok: false, code: "nothing-to-undo" };
    if (this.#history.isDependedOn(target)) return { ok: false, code: "later-entries-depend" };
    const shown = isShown(target) ? target.shown : undefined;
    const entry = this.#entry(seat, command, { events: [{ type: "undone", entry: target.n, shown }], subjects: [{}] });
    this.replay(entry);
    return { ok: true, entry };
  }

  #entry(seat: Seat, command: Command, happened: Happened): Entry {
    const { events, subjects, draws } = happened;
    const shown = this.#shown + (isShown(happened) ? 1 : 0);
    return { n: this.#entries + 1, shown, at: this.#now(), seat, command, events, subjects, draws };
  }

  #advance(entry: Entry, state: TableState, undone?: Entry): void {
    this.#memory.note(entry, this.#state, state, undone);
    this.#state = state;
    this.#entries = entry.n;
    this.#shown = entry.shown;
    this.#views = undefined;
  }
}
