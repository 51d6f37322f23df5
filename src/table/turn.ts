import { byId } from "./by-id.ts";
import { type Character, type Foe, foesOf, isVisible, type TableState } from "./state.ts";

/** Whose turn it is for the players, who see no gap while a hidden creature acts. */
export function shownTurn(state: TableState): string | undefined {
  if (isVisible(state, state.turn)) return state.turn;
  return isVisible(state, state.shownTurn) ? state.shownTurn : undefined;
}

/** One who has no place in the order is taken at their word. */
export function isOffTurn(state: TableState, { id, npc }: Character): boolean {
  return byId(state.order, id) !== undefined && ((npc ? state.turn : shownTurn(state)) ?? id) !== id;
}

/** The surprised miss the surprise round, and foes that are down miss every turn. */
function sitsOut(state: TableState, id: string): boolean {
  const foes = foesOf(state, id);
  return (
    (state.round === 0 && state.surprised?.includes(id) === true) || (foes.length > 0 && foes.every(({ down }) => down))
  );
}

/** Those in the order who have yet to act this round. */
export function yetToAct(state: TableState, acted = state.acted): string[] {
  return state.order.map(({ id }) => id).filter((id) => !acted.includes(id) && !sitsOut(state, id));
}

/** A creature is flat-footed until its first turn of the fight. */
export function isFlatFooted(state: TableState, foe: Foe): boolean {
  const id = foe.group ?? foe.id;
  const early = state.round === 0 || (state.round === 1 && (state.surprised?.includes(id) ?? true));
  return early && byId(state.order, id) !== undefined && !state.acted.includes(id) && shownTurn(state) !== id;
}

/** Whether the one who has this turn can delay or ready. */
export function canWait(state: TableState, turn: string | undefined): boolean {
  return turn !== undefined && byId(state.order, turn)?.waiting === undefined;
}
