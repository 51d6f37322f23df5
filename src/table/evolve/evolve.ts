import type { TableEvent } from "../event.ts";
import { type Character, mustBeNew, mustFind, replaced, type TableState } from "../state.ts";
import { afterPaying, evolveCharacter, newCharacter } from "./character.ts";
import { evolveCombat } from "./combat.ts";
import { evolveRolls } from "./rolls.ts";

function withCharacter(state: TableState, id: string, change: (character: Character) => Character): TableState {
  const before = mustFind(state.characters, id);
  const after = change(before);
  if (after.points < 0) throw new Error(`The log takes points that "${id}" does not have`);
  return after === before ? state : { ...state, characters: replaced(state.characters, id, () => after) };
}

/** The next state. What did not change keeps its identity, which is how views know what to send. */
export function evolve(state: TableState, event: TableEvent): TableState {
  if (event.type === "rulesChanged") return { ...state, rules: event.rules };
  if (event.type === "characterAdded") {
    mustBeNew(state.characters, event.character);
    return { ...state, characters: [...state.characters, newCharacter(event)] };
  }
  if (event.type === "heroMet" || !("character" in event)) return evolveCombat(state, event);
  let next = withCharacter(state, event.character, (character) => evolveCharacter(character, event));
  if ("payer" in event && event.cost > 0) next = withCharacter(next, event.payer, (payer) => afterPaying(payer, event));
  return "roll" in event && event.roll !== undefined ? evolveRolls(next, event.roll, event) : next;
}

export function evolveAll(state: TableState, events: readonly TableEvent[]): TableState {
  return events.reduce(evolve, state);
}
