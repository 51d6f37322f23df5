import { LIMITS } from "../rules/limits.ts";
import { decide, type Move } from "./decide/decide.ts";
import { Decision, type Surroundings } from "./decide/decision.ts";
import type { Entry } from "./entry.ts";
import { evolveAll } from "./evolve/evolve.ts";
import type { TableState } from "./state.ts";

export interface HistorySnapshot {
  readonly base: TableState;
  readonly standing: readonly Entry[];
}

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

/** An entry, or its JSON: that takes a third of the memory, and costs the garbage collector nothing to follow. */
interface Held {
  readonly n: number;
  entry: Entry | string;
}

function unpacked({ entry }: Held): Entry {
  return typeof entry === "string" ? JSON.parse(entry) : entry;
}

/** The entries that undo can still reach, on top of the state that came before them. */
export class History {
  #base: TableState;
  readonly #standing: Held[];

  constructor({ base, standing }: HistorySnapshot) {
    this.#base = base;
    this.#standing = standing.map((entry) => ({ n: entry.n, entry: JSON.stringify(entry) }));
  }

  /** The number of the last standing entry. */
  get last(): number | undefined {
    return this.#standing.at(-1)?.n;
  }

  snapshot(): HistorySnapshot {
    return { base: this.#base, standing: this.#standing.map(unpacked) };
  }

  /** The state after the first `count` standing entries: all of them by default. */
  state(count = this.#standing.length): TableState {
    return this.#standing.slice(0, count).reduce((state, held) => evolveAll(state, unpacked(held).events), this.#base);
  }

  add(entry: Entry): void {
    this.#standing.push({ n: entry.n, entry });
    const oldest = this.#standing.length > LIMITS.undo ? this.#standing.shift() : undefined;
    if (oldest) this.#base = evolveAll(this.#base, unpacked(oldest).events);
  }

  /** Holds the entry with this number as its JSON from now on, if it stands. */
  pack(n: number, json: string): void {
    const held = this.#standing[this.#indexOf(n)];
    if (held) held.entry = json;
  }

  /** The standing entry with this number, or the last one. */
  find(n = this.last): Entry | undefined {
    const held = this.#standing[this.#indexOf(n)];
    return held && unpacked(held);
  }

  /** A later entry depends on this one if, without it, its command would have come out differently. */
  isDependedOn({ n }: Entry): boolean {
    if (n === this.last) return false;
    const index = this.#indexOf(n);
    let state = this.state(index);
    for (const later of this.#standing.slice(index + 1).map(unpacked)) {
      const again = decide(state, later.seat, later.command as Move, asFirstDecided(later));
      if (!(again instanceof Decision) || canonical(again) !== canonical(later)) return true;
      state = again.state;
    }
    return false;
  }

  remove({ n }: Entry): void {
    this.#standing.splice(this.#indexOf(n), 1);
  }

  #indexOf(n: number | undefined): number {
    return this.#standing.findLastIndex((held) => held.n === n);
  }
}
