import { type Dice, fairDice } from "../dice/dice.ts";
import type { RuleSetFile } from "../rules/rule-set-file.ts";
import { byId } from "./by-id.ts";
import { type Command, type CommandOf, parseCommand } from "./command.ts";
import { decide, type Move } from "./decide.ts";
import { Draft, type DraftContext } from "./draft.ts";
import type { TableEvent } from "./event.ts";
import { evolveAll } from "./evolve.ts";
import { describe } from "./log/disclosure.ts";
import type { Draw, Entry } from "./log/entry.ts";
import { Guards, type GuardsSnapshot } from "./log/guards.ts";
import { History, type HistorySnapshot, type UndoLog } from "./log/history.ts";
import { isShown } from "./log/log.ts";
import { UndoneRolls, type UndoneRollsSnapshot } from "./log/undone-rolls.ts";
import { nextInstructed } from "./points/instructions.ts";
import type { Refusal } from "./refusal.ts";
import { audienceOf, GM, type Seat } from "./seat.ts";
import { emptyState, type TableState } from "./state.ts";
import type { View } from "./views/types.ts";
import { Viewer, type Views } from "./views/views.ts";

/** All that a table holds after some entry, as JSON. Its size does not grow with the campaign. */
export interface Snapshot {
  readonly entries: number;
  readonly shown: number;
  readonly state: TableState;
  readonly history: HistorySnapshot;
  readonly guards: GuardsSnapshot;
  readonly undone: UndoneRollsSnapshot;
}

export interface TableSetup {
  /** The rules that the table was made with. Later changes are in its entries. */
  readonly rules?: RuleSetFile;
  readonly snapshot?: Snapshot;
  readonly dice?: Dice;
  readonly now?: () => number;
  /** Without it, the table and its snapshots hold the entries that undo can reach. */
  readonly log?: UndoLog;
}

export interface Accepted {
  readonly ok: true;
  /** Absent when nothing changed: a `view`, a command that was already accepted, or an idle edit. */
  readonly entry?: Entry;
  /** The entries that came of it, in order: what standing instructions did, or the rest of an undo. */
  readonly automatic?: readonly Entry[];
}

export type Result = Accepted | Refusal;

/**
 * One table's authority, with no I/O. Whoever holds it stores each entry before showing anyone a view,
 * and rebuilds it from storage if that fails.
 */
export class Table {
  #state: TableState;
  #entries: number;
  #shown: number;
  #views: Views | undefined;
  readonly #viewer = new Viewer();
  readonly #history: History;
  readonly #guards: Guards;
  readonly #undone: UndoneRolls;
  readonly #dice: Dice;
  readonly #now: () => number;

  constructor({ rules = {}, snapshot, dice = fairDice, now = Date.now, log }: TableSetup = {}) {
    this.#history = new History(snapshot?.history, log);
    this.#guards = new Guards(snapshot?.guards);
    this.#undone = new UndoneRolls(snapshot?.undone);
    this.#dice = dice;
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
    return {
      entries: this.#entries,
      shown: this.#shown,
      state: this.#state,
      history: this.#history.snapshot(),
      guards: this.#guards.snapshot(),
      undone: this.#undone.snapshot(),
    };
  }

  /** Whether this is the GM or a player character. NPCs have no seat. */
  hasSeat(seat: Seat): boolean {
    return seat === GM || byId(this.#state.creatures, seat)?.side === "party";
  }

  /** Both views. They are the same objects until the next entry. */
  views(): Views {
    this.#views ??= this.#viewer.views(this.#state, {
      entries: this.#entries,
      shown: this.#shown,
      undo: this.#history.reach(),
      seen: (character) => this.#guards.seen(character),
    });
    return this.#views;
  }

  /** Does most of the work of the first `views` in steps, so that a large table can open while others play. */
  prepareViews(): Generator<void> {
    return this.#viewer.prepare(this.#state, (character) => this.#guards.seen(character));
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
    if (command.type === "view" || (command.id !== undefined && this.#guards.hasAccepted(seat, command.id))) {
      return { ok: true };
    }
    return command.type === "undo" ? this.#undo(seat, command) : this.#instruct(this.#move(seat, command));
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

  #context(follows: number | undefined): DraftContext {
    const findUndone = this.#undone.finder(this.#state);
    return {
      faces: (wanted, count, sides) => {
        const faces = findUndone(wanted)?.faces.slice(0, count) ?? [];
        while (faces.length < count) faces.push(this.#dice(sides));
        return faces;
      },
      wasVerdictShown: (roll) => this.#undone.wasVerdictShown(roll),
      isStale: (id, seen) => seen !== this.#guards.seen(id),
      instructed: follows !== undefined || undefined,
    };
  }

  #move(seat: Seat, move: Move, follows?: number): Result {
    const draft = decide(this.#state, seat, move, this.#context(follows));
    if (!(draft instanceof Draft)) return draft;
    const { events, before, state, draws } = draft;
    if (events.length === 0) return { ok: true };
    const entry = this.#entry(seat, move, events, [...before, state], draws, follows);
    this.#history.add(entry, this.#state);
    this.#advance(entry, state);
    return { ok: true, entry };
  }

  /** Each step that an instruction takes is an entry of its own, so that it can be undone alone. */
  #instruct(result: Result): Result {
    if (!result.ok || !result.entry) return result;
    const events = [...result.entry.events];
    const automatic: Entry[] = [];
    for (let next = nextInstructed(this.#state, events); next; next = nextInstructed(this.#state, events)) {
      const step = this.#move(next.seat, next.move, result.entry.n);
      if (!step.ok || !step.entry) break;
      automatic.push(step.entry);
      events.push(...step.entry.events);
    }
    return automatic.length > 0 ? { ...result, automatic } : result;
  }

  #undo(seat: Seat, command: CommandOf<"undo">): Result {
    if (seat !== GM) return { ok: false, code: "not-allowed" };
    const target = this.#history.find(command.entry);
    if (!target) return { ok: false, code: "nothing-to-undo" };
    const targets = this.#history.withFollowers(target);
    const refusal = this.#history.refusal(targets);
    if (refusal) return refusal;
    const [entry, ...automatic] = targets.toReversed().map((undone, index) => {
      const event = { type: "undone", entry: undone.n, shown: isShown(undone) ? undone.shown : undefined } as const;
      const made = this.#entry(seat, index === 0 ? command : { type: "undo", entry: undone.n }, [event], [], []);
      this.replay(made);
      return made;
    });
    return automatic.length > 0 ? { ok: true, entry, automatic } : { ok: true, entry };
  }

  /** `states` holds the state before each event, and then the last. */
  #entry(
    seat: Seat,
    command: Command,
    events: TableEvent[],
    states: readonly TableState[],
    draws: Draw[],
    follows?: number,
  ): Entry {
    const told: number[] = [];
    const subjects = events.map((event, index) => {
      const described = describe(event, states[index] ?? this.#state, states[index + 1] ?? this.#state);
      if (described.told) told.push(index);
      return described.subject;
    });
    return {
      n: this.#entries + 1,
      shown: this.#shown + (told.length > 0 ? 1 : 0),
      at: this.#now(),
      seat,
      command,
      follows,
      events,
      subjects,
      told,
      draws: draws.length > 0 ? draws : undefined,
    };
  }

  #advance(entry: Entry, state: TableState, undone?: Entry): void {
    this.#guards.note(entry, state, undone);
    if (undone) this.#undone.noteUndo(undone, this.#state, state);
    else this.#undone.noteEntry(entry, this.#state, state);
    this.#state = state;
    this.#entries = entry.n;
    this.#shown = entry.shown;
    this.#views = undefined;
  }
}
