import { LIMITS } from "../rules/limits.ts";
import { decide, type Move } from "./decide/decide.ts";
import { Decision, type Surroundings } from "./decide/decision.ts";
import type { Entry } from "./entry.ts";
import { evolveAll } from "./evolve/evolve.ts";
import type { TableState } from "./state.ts";

/** An entry that has not been undone. */
interface Standing {
  readonly n: number;
  /** Absent once storage has it. */
  entry?: Entry;
  /** On one in every `STRIDE`, the state that it met: an undo replays from the nearest of these. */
  before?: TableState;
}

export interface HistorySnapshot {
  readonly standing: readonly Standing[];
  readonly reach: number;
}

/** Reads back an entry that the table was told is stored. */
export type Recall = (n: number) => Entry | undefined;

const STRIDE = 100;

/** The dice and facts that an entry met when it was first decided. */
function asFirstDecided({ draws = [], events }: Entry): Surroundings {
  return {
    faces: (_state, wanted, count) =>
      draws.find(({ roll, die, faces }) => roll === wanted.roll && die === wanted.die && faces.length === count)
        ?.faces ?? [],
    isExposed: () => events.some((event) => event.type === "boosted" && event.override),
    isStale: () => false,
  };
}

/** Events as text, whatever the order of their fields: a restored campaign's may differ from a fresh decision's. */
function canonical(entry: Pick<Entry, "events">): string {
  // A note to the GM about an NPC holds nothing up.
  const events = entry.events.filter((event) => event.type !== "heroMet");
  return JSON.stringify(events, (_key, value: unknown) =>
    value !== null && typeof value === "object" && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
}

/** The latest standing entries, of which undo can reach the last `LIMITS.undo`. */
export class History {
  readonly #standing: Standing[];
  readonly #recall: Recall | undefined;
  #reach: number;

  constructor(saved: HistorySnapshot | undefined, recall: Recall | undefined) {
    this.#standing = saved?.standing.map((held) => ({ ...held })) ?? [];
    this.#reach = saved?.reach ?? 0;
    this.#recall = recall;
  }

  /** The number of the last entry that can be undone. */
  get last(): number | undefined {
    return this.#reach > 0 ? this.#standing.at(-1)?.n : undefined;
  }

  snapshot(): HistorySnapshot {
    return { standing: this.#standing.map((held) => ({ ...held })), reach: this.#reach };
  }

  add(entry: Entry, before: TableState): void {
    const marked = this.#standing.length % STRIDE === 0;
    if (marked && this.#standing.length >= LIMITS.undo + STRIDE) this.#standing.splice(0, STRIDE);
    this.#standing.push({ n: entry.n, entry, before: marked ? before : undefined });
    this.#reach = Math.min(this.#reach + 1, LIMITS.undo);
  }

  /** Lets go of the entries, which `recall` can now read. */
  release(): void {
    for (let index = this.#standing.length - 1; this.#standing[index]?.entry; index--) {
      (this.#standing[index] as Standing).entry = undefined;
    }
  }

  /** The entry with this number, or the last one, if it can be undone. */
  find(n = this.last): Entry | undefined {
    const index = this.#indexOf(n);
    return index >= 0 && index >= this.#standing.length - this.#reach ? this.#entryAt(index) : undefined;
  }

  /** A later entry depends on this one if, without it, its command would have come out differently. */
  isDependedOn({ n }: Entry): boolean {
    if (n === this.last) return false;
    const index = this.#indexOf(n);
    let state = this.#stateBefore(index);
    for (let next = index + 1; next < this.#standing.length; next++) {
      const later = this.#entryAt(next);
      const again = decide(state, later.seat, later.command as Move, asFirstDecided(later));
      if (!(again instanceof Decision) || canonical(again) !== canonical(later)) return true;
      state = again.state;
    }
    return false;
  }

  /** Takes an entry out, and gives the state that the others leave. */
  remove({ n }: Entry): TableState {
    const index = this.#indexOf(n);
    let state = this.#stateBefore(index);
    this.#standing.splice(index, 1);
    this.#reach--;
    for (let next = index; next < this.#standing.length; next++) {
      (this.#standing[next] as Standing).before = next % STRIDE === 0 ? state : undefined;
      state = evolveAll(state, this.#entryAt(next).events);
    }
    return state;
  }

  #stateBefore(index: number): TableState {
    const mark = index - (index % STRIDE);
    let state = this.#standing[mark]?.before as TableState;
    for (let next = mark; next < index; next++) state = evolveAll(state, this.#entryAt(next).events);
    return state;
  }

  #entryAt(index: number): Entry {
    const { n, entry = this.#recall?.(n) } = this.#standing[index] as Standing;
    if (!entry) throw new Error(`Entry ${n} is not in storage`);
    return entry;
  }

  #indexOf(n: number | undefined): number {
    return this.#standing.findLastIndex((held) => held.n === n);
  }
}
