import type { Dice } from "../dice/dice.ts";
import { LIMITS } from "../rules/limits.ts";
import { CommandIds } from "./command-ids.ts";
import type { Surroundings } from "./decide/decision.ts";
import type { Draw, Entry } from "./entry.ts";
import type { TableEvent } from "./event.ts";
import type { Seat } from "./seat.ts";
import { byId, type Character, type TableState } from "./state.ts";

export interface MemorySnapshot {
  readonly commandIds: readonly (readonly [Seat, readonly string[]])[];
  readonly changes: readonly (readonly [string, number])[];
  readonly rounds: number;
  readonly undoneDraws: readonly Draw[];
  readonly exposed: readonly string[];
}

/** Whose pending taps an event makes out of date. */
function outdates(event: TableEvent, undone: boolean): string | undefined {
  switch (event.type) {
    case "boosted":
    case "acted":
    case "pointsTaken":
      return event.payer;
    case "pointsGranted":
    case "pointsExpired":
    case "poolRefilled":
    case "newRoundClaimed":
      return event.character;
    case "characterEdited":
      return event.pointsChange === 0 ? undefined : event.character;
    case "d20Rolled":
      return event.again || undone ? event.character : undefined;
    default:
      return undefined;
  }
}

/** What undo cannot take back: the commands received, the faces seen, the outcomes heard. */
export class Memory implements Surroundings {
  readonly #dice: Dice;
  readonly #commandIds: Map<Seat, CommandIds>;
  readonly #changes: Map<string, number>;
  #rounds: number;
  #undoneDraws: readonly Draw[];
  #exposed: readonly string[];

  constructor(dice: Dice, saved?: MemorySnapshot) {
    this.#dice = dice;
    this.#commandIds = new Map(saved?.commandIds.map(([seat, ids]) => [seat, new CommandIds(ids)]));
    this.#changes = new Map(saved?.changes);
    this.#rounds = saved?.rounds ?? 0;
    this.#undoneDraws = saved?.undoneDraws ?? [];
    this.#exposed = saved?.exposed ?? [];
  }

  snapshot(): MemorySnapshot {
    return {
      commandIds: [...this.#commandIds].map(([seat, ids]) => [seat, ids.all()]),
      changes: [...this.#changes],
      rounds: this.#rounds,
      undoneDraws: this.#undoneDraws,
      exposed: this.#exposed,
    };
  }

  hasAccepted(seat: Seat, commandId: string): boolean {
    return this.#commandIds.get(seat)?.has(commandId) ?? false;
  }

  /** It only ever grows, so a pool that comes back to the same count does not revive an old tap. */
  seen({ id, master }: Character): number {
    return this.#rounds + (this.#changes.get(id) ?? 0) + (master === undefined ? 0 : (this.#changes.get(master) ?? 0));
  }

  isStale(character: Character, seen: number): boolean {
    return seen !== this.seen(character);
  }

  isExposed(roll: string): boolean {
    return this.#exposed.includes(roll);
  }

  /** Faces that were undone come back: for the same roll, or for its like once it has been undone altogether. */
  #undone(state: TableState, { roll, die, title }: Omit<Draw, "faces">): Draw | undefined {
    const same = this.#undoneDraws.filter((draw) => draw.die === die);
    return (
      same.findLast((draw) => draw.roll === roll) ??
      same.findLast((draw) => draw.title === title && !byId(state.rolls, draw.roll))
    );
  }

  faces(state: TableState, wanted: Omit<Draw, "faces">, count: number, sides: number): number[] {
    const faces = this.#undone(state, wanted)?.faces.slice(0, count) ?? [];
    while (faces.length < count) faces.push(this.#dice(sides));
    return faces;
  }

  /** Notes an entry, given the states on either side of it and, for an undo, the entry that it took back. */
  note(entry: Entry, before: TableState, after: TableState, undone?: Entry): void {
    this.#noteCommandId(entry);
    for (const event of (undone ?? entry).events) {
      if (event.type === "roundStarted" || event.type === "combatEnded") this.#rounds++;
      const id = outdates(event, undone !== undefined);
      if (id !== undefined) this.#changes.set(id, (this.#changes.get(id) ?? 0) + 1);
    }
    if (undone) this.#noteUndone(undone);
    else if (this.#undoneDraws.length + this.#exposed.length > 0) this.#forget(entry, before, after);
  }

  #noteCommandId({ seat, command }: Entry): void {
    if (command.id === undefined) return;
    const ids = this.#commandIds.get(seat) ?? new CommandIds();
    ids.add(command.id);
    this.#commandIds.set(seat, ids);
  }

  #noteUndone({ draws = [], events }: Entry): void {
    this.#undoneDraws = [...this.#undoneDraws, ...draws].slice(-LIMITS.undoneDraws);
    const shown = events.flatMap((event) =>
      event.type === "revealed" || event.type === "damageRolled" ? event.roll : [],
    );
    this.#exposed = [...this.#exposed, ...shown].slice(-LIMITS.undoneDraws);
  }

  #forget({ draws = [] }: Entry, before: TableState, after: TableState): void {
    for (const draw of draws) {
      const reused = this.#undone(before, draw);
      this.#undoneDraws = this.#undoneDraws.filter((other) => other !== reused);
    }
    // Faces left over when their roll leaves the table must not turn up in a later one.
    const stays = (id: string | undefined): boolean => !byId(before.rolls, id) || byId(after.rolls, id) !== undefined;
    this.#undoneDraws = this.#undoneDraws.filter((draw) => stays(draw.roll));
    this.#exposed = this.#exposed.filter(stays);
  }
}
