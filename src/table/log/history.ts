import { isSame } from "../../rules/json.ts";
import { LIMITS } from "../../rules/limits.ts";
import { byId } from "../by-id.ts";
import { creatureNamed, opponents } from "../creatures/creature.ts";
import { decide, type Move } from "../decide.ts";
import { Draft, type DraftContext } from "../draft.ts";
import type { TableEvent } from "../event.ts";
import { evolveAll } from "../evolve.ts";
import type { Refusal, RefusalCode } from "../refusal.ts";
import { GM } from "../seat.ts";
import { liveRolls, type TableState } from "../state.ts";
import type { Entry } from "./entry.ts";

export interface HistorySnapshot {
  /** The numbers of the latest entries that have not been undone, oldest first. */
  readonly standing: readonly number[];
  /** Those of them that the GM sent. */
  readonly byGm: readonly number[];
  /** The state before one standing entry in every `STRIDE`. An undo replays from the nearest. */
  readonly marks: readonly TableState[];
  /** The standing entries themselves, held only by a table that has no `UndoLog`. */
  readonly held: readonly Entry[];
  readonly reach: number;
}

/** The entries that undo can take back, by their numbers. */
export interface UndoReach {
  readonly first?: number;
  readonly last?: number;
  readonly lastByGm?: number;
}

/** Where undo reads a table's earlier entries, by their numbers. It must have all but those of the command under way. */
export type UndoLog = (n: number) => Entry | undefined;

const STRIDE = 100;

/** The dice and facts with which an entry was first decided. A die that it never rolled shows 1. */
function asFirstDecided({ draws = [], events, follows }: Entry): DraftContext {
  return {
    instructed: follows !== undefined || undefined,
    faces: (wanted, count) =>
      draws.find(({ roll, die, faces }) => roll === wanted.roll && die === wanted.die && faces.length === count)
        ?.faces ?? Array.from({ length: count }, () => 1),
    wasVerdictShown: () =>
      events.some(
        (event) => (event.type === "boosted" && event.override) || (event.type === "rollAmended" && event.late),
      ),
    isStale: () => false,
  };
}

/** A note to the GM about an NPC holds nothing up. */
function binding(events: readonly TableEvent[]): TableEvent[] {
  return events.filter((event) => event.type !== "heroMet");
}

function decidedAgain(state: TableState, entry: Entry): TableEvent[] | RefusalCode {
  const again = decide(state, entry.seat, entry.command as Move, asFirstDecided(entry));
  return again instanceof Draft ? binding(again.events) : again.code;
}

/** What these events name: characters, rolls, foes, and the round and order for those that name nobody. */
function namedBy(events: readonly TableEvent[], state: TableState): unknown[] {
  return events.map((event) => {
    if (!("character" in event)) return [state.round, state.order, opponents(state)];
    const payer = "payer" in event ? creatureNamed(state, event.payer) : undefined;
    return [creatureNamed(state, event.character), payer, "roll" in event && byId(state.rolls, event.roll)];
  });
}

/**
 * Whether an entry comes out differently in these two states. An older version may have stored it, so today's code is
 * compared with itself. Where today's code refuses it in both, all that its events name must be the same in both.
 */
function differs(entry: Entry, withIt: () => TableState, without: TableState): boolean {
  const again = decidedAgain(without, entry);
  if (isSame(again, binding(entry.events))) return false;
  if (!isSame(again, decidedAgain(withIt(), entry))) return true;
  return typeof again === "string" && !isSame(namedBy(entry.events, withIt()), namedBy(entry.events, without));
}

/** Undefined if the entry's events name something that this state lacks. */
function appliedTo(state: TableState, { events }: Entry): TableState | undefined {
  try {
    return evolveAll(state, events);
  } catch {
    return undefined;
  }
}

/** Roughly what it costs to decide an entry again, with a character in play as the unit. */
function workOf({ events }: Entry, state: TableState): number {
  const retired = state.creatures.filter((creature) => creature.retired).length;
  const rolls = liveRolls(state).length;
  return 5 * events.length + (state.creatures.length - retired) + retired / 10 + rolls * (4 + rolls / 32);
}

/** The latest standing entries, of which undo can reach the last `LIMITS.undo`. */
export class History {
  readonly #standing: number[];
  #byGm: number[];
  readonly #marks: TableState[];
  readonly #held: Map<number, Entry>;
  readonly #log: UndoLog | undefined;
  #reach: number;
  /** The state before the entry that `refusal` last checked, which `remove` needs next. */
  #checked: { readonly index: number; readonly state: TableState } | undefined;

  constructor(saved: HistorySnapshot | undefined, log: UndoLog | undefined) {
    this.#standing = saved?.standing.slice() ?? [];
    this.#byGm = saved?.byGm.slice() ?? [];
    this.#marks = saved?.marks.slice() ?? [];
    this.#held = new Map(log ? [] : saved?.held.map((entry) => [entry.n, entry]));
    this.#reach = saved?.reach ?? 0;
    this.#log = log;
  }

  reach(): UndoReach {
    if (this.#reach === 0) return {};
    const first = this.#standing.at(-this.#reach) ?? 0;
    const byGm = this.#byGm.at(-1) ?? 0;
    return { first, last: this.#standing.at(-1), lastByGm: byGm >= first ? byGm : undefined };
  }

  snapshot(): HistorySnapshot {
    return {
      standing: [...this.#standing],
      byGm: [...this.#byGm],
      marks: [...this.#marks],
      held: [...this.#held.values()],
      reach: this.#reach,
    };
  }

  add(entry: Entry, before: TableState): void {
    this.#checked = undefined;
    if (this.#standing.length % STRIDE === 0) {
      if (this.#standing.length >= LIMITS.undo + STRIDE) this.#dropOldestStride();
      this.#marks.push(before);
    }
    this.#standing.push(entry.n);
    if (entry.seat === GM && entry.follows === undefined) this.#byGm.push(entry.n);
    if (!this.#log) this.#held.set(entry.n, entry);
    this.#reach = Math.min(this.#reach + 1, LIMITS.undo);
  }

  /** The entry with this number, or the last one, if it can be undone. */
  find(n = this.reach().last): Entry | undefined {
    const index = this.#indexOf(n);
    return index >= 0 && index >= this.#standing.length - this.#reach ? this.#entryAt(index) : undefined;
  }

  /** An entry and the standing ones that the table sent because of it, which an undo takes back together. */
  withFollowers(entry: Entry): Entry[] {
    const all = [entry];
    for (let next = this.#indexOf(entry.n) + 1; next < this.#standing.length; next++) {
      const later = this.#entryAt(next);
      if (later.follows !== entry.n) break;
      all.push(later);
    }
    return all;
  }

  /** Why these consecutive entries must stand: a later command would come out differently, or is too costly to check. */
  refusal(entries: readonly Entry[]): Refusal | undefined {
    const index = this.#indexOf(entries[0]?.n);
    if (index + entries.length === this.#standing.length) return undefined;
    let without = this.#stateBefore(index);
    this.#checked = { index, state: without };
    // The table as it really was is seldom needed, so it catches up only when it is.
    let played = without;
    const behind = entries.flatMap(({ events }) => events);
    const withIt = (): TableState => {
      played = evolveAll(played, behind.splice(0));
      return played;
    };
    let work = 0;
    const depending: number[] = [];
    for (let next = index + entries.length; next < this.#standing.length && work <= LIMITS.undoWork; next++) {
      const later = this.#entryAt(next);
      work += workOf(later, without);
      const stands = !differs(later, withIt, without) && appliedTo(without, later);
      if (stands) without = stands;
      else depending.push(later.n);
      behind.push(...later.events);
    }
    if (depending.length > 0) return { ok: false, code: "later-entries-depend", entries: depending };
    return work > LIMITS.undoWork ? { ok: false, code: "too-far-back" } : undefined;
  }

  /** Takes an entry out, and gives the state that the others leave. */
  remove({ n }: Entry): TableState {
    const index = this.#indexOf(n);
    let state = this.#checked?.index === index ? this.#checked.state : this.#stateBefore(index);
    this.#checked = undefined;
    this.#standing.splice(index, 1);
    this.#byGm = this.#byGm.filter((other) => other !== n);
    this.#held.delete(n);
    this.#marks.length = Math.ceil(index / STRIDE);
    this.#reach--;
    for (let next = index; next < this.#standing.length; next++) {
      if (next % STRIDE === 0) this.#marks.push(state);
      state = evolveAll(state, this.#entryAt(next).events);
    }
    return state;
  }

  #dropOldestStride(): void {
    for (const n of this.#standing.splice(0, STRIDE)) this.#held.delete(n);
    const [oldest = 0] = this.#standing;
    this.#byGm = this.#byGm.filter((n) => n >= oldest);
    this.#marks.shift();
  }

  #stateBefore(index: number): TableState {
    const mark = Math.floor(index / STRIDE);
    let state = this.#marks[mark] as TableState;
    for (let next = mark * STRIDE; next < index; next++) state = evolveAll(state, this.#entryAt(next).events);
    return state;
  }

  #entryAt(index: number): Entry {
    const n = this.#standing[index] as number;
    const entry = this.#log ? this.#log(n) : this.#held.get(n);
    if (!entry) throw new Error(`Entry ${n} is not in the log`);
    return entry;
  }

  #indexOf(n = 0): number {
    return this.#standing.lastIndexOf(n);
  }
}
