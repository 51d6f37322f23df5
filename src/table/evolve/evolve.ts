import { stateWith } from "../copy.ts";
import type { EventOf, TableEvent } from "../event.ts";
import type { TableState } from "../state.ts";
import { CHARACTER_EVENTS } from "./characters.ts";
import { COMBAT_EVENTS } from "./combat.ts";
import type { Evolvers } from "./evolver.ts";
import { FOE_EVENTS } from "./foes.ts";
import { ROLL_EVENTS } from "./rolls.ts";

const EVOLVERS: Evolvers = {
  ...CHARACTER_EVENTS,
  ...COMBAT_EVENTS,
  ...FOE_EVENTS,
  ...ROLL_EVENTS,
  rulesChanged: (state, { rules }) => stateWith(state, { rules }),
  // An undo rebuilds the state from the entries that still stand.
  undone: (state) => state,
};

function apply<T extends TableEvent["type"]>(state: TableState, type: T, event: EventOf<T>): TableState {
  return EVOLVERS[type](state, event);
}

export function evolve(state: TableState, event: TableEvent): TableState {
  return apply(state, event.type, event);
}

export function evolveAll(state: TableState, events: readonly TableEvent[]): TableState {
  return events.reduce(evolve, state);
}
