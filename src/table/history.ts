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

/** The entries that undo can still reach, on top of the state that came before them. */
export class History {
  #base: TableState;
  readonly #standing: Entry[];

  constructor({ base, standing }: HistorySnapshot) {
    this.#base = base;
    this.#standing = [...standing];
  }

  snapshot(): HistorySnapshot {
    return { base: this.#base, standing: [...this.#standing] };
  }

  /** The state after the first `count` standing entries: all of them by default. */
  state(count = this.#standing.length): TableState {
    return this.#standing.slice(0, count).reduce((state, entry) => evolveAll(state, entry.events), this.#base);
  }

  add(entry: Entry): void {
    this.#standing.push(entry);
    const oldest = this.#standing.length > LIMITS.undo ? this.#standing.shift() : undefined;
    if (oldest) this.#base = evolveAll(this.#base, oldest.events);
  }

  /** The standing entry with this number, or the last one. */
  find(n: number | undefined): Entry | undefined {
    return n === undefined ? this.#standing.at(-1) : this.#standing.findLast((entry) => entry.n === n);
  }

  /** A later entry depends on this one if, without it, its command would have come out differently. */
  isDependedOn(entry: Entry): boolean {
    const index = this.#standing.lastIndexOf(entry);
    if (index === this.#standing.length - 1) return false;
    let state = this.state(index);
    for (const later of this.#standing.slice(index + 1)) {
      const again = decide(state, later.seat, later.command as Move, asFirstDecided(later));
      if (!(again instanceof Decision) || canonical(again) !== canonical(later)) return true;
      state = again.state;
    }
    return false;
  }

  remove(entry: Entry): void {
    this.#standing.splice(this.#standing.lastIndexOf(entry), 1);
  }
}
