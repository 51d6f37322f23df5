import { byId } from "../by-id.ts";
import { isInitiative } from "../roll.ts";
import { isVisible, type Place, type TableState } from "../state.ts";
import { yetToAct } from "../turn.ts";
import type { Decision } from "./decision.ts";

/** One who delays begins their turn twice, and gets their use back once. */
function freesUse({ state, rules }: Decision, turn: string | undefined): true | undefined {
  return (rules.roundResets === "own-turn" && turn !== undefined && !state.refreshed.includes(turn)) || undefined;
}

export function giveTurn(decision: Decision, turn: string | undefined, acted = decision.state.acted): void {
  const known = (turn !== undefined && turn === decision.state.shownTurn) || undefined;
  decision.emit({ type: "turnStarted", turn, freesUse: freesUse(decision, turn), acted: [...acted], known });
}

/** While a hidden creature acts, players go on seeing the last turn or, if there is none to see, the next one early. */
export function coverHiddenTurn(decision: Decision): void {
  const { state } = decision;
  if (state.turn === undefined || isVisible(state, state.turn)) return;
  const last = byId(state.order, state.shownTurn);
  if (last && isVisible(state, last.id) && state.acted.includes(last.id) && !last.waiting) return;
  const turn = yetToAct(state).find((id) => isVisible(state, id));
  if (turn === undefined || turn === state.shownTurn) return;
  decision.emit({ type: "turnStarted", turn, freesUse: freesUse(decision, turn), early: true });
}

/**
 * After a change to the order, whoever has the turn keeps it, unless they have `delayed`. Until a fight's first turn
 * is over, initiative is still coming in, and the turn follows the top of the order.
 */
export function followOrder(decision: Decision, delayed: boolean): void {
  const { state } = decision;
  const opening = state.acted.length === 0 && state.round === state.firstRound;
  if (state.round === undefined || (byId(state.order, state.turn) && !delayed && !opening)) return;
  const [turn] = yetToAct(state);
  if (turn !== state.turn) giveTurn(decision, turn);
}

export function placeOf({ order }: TableState, id: string | undefined): number {
  return order.findIndex((place) => place.id === id);
}

/** Where a newcomer goes among those it fully ties with. The visible are rolled off first, so that no secret moves them. */
function rollOff(decision: Decision, participant: string, tied: readonly Place[]): number {
  const pick = (purpose: string, slots: number): number =>
    slots === 1 ? 0 : decision.face(participant, undefined, purpose, slots) - 1;
  const visible = tied.flatMap(({ id }, index) => (isVisible(decision.state, id) ? index : []));
  const gap = pick("tie", visible.length + 1);
  const from = gap === 0 ? 0 : (visible[gap - 1] ?? 0) + 1;
  return from + pick("hidden tie", (visible[gap] ?? tied.length) - from + 1);
}

/** Puts someone in the turn order: higher initiative first, then the higher modifier, and a full tie is rolled off. */
export function placeInOrder(decision: Decision, participant: string, initiative: number, modifier: number): void {
  const { state } = decision;
  const leadOver = (place: Place): number =>
    place.initiative === undefined ? 1 : initiative - place.initiative || modifier - (place.modifier ?? 0);
  const others = state.order.filter(({ id }) => id !== participant);
  const tied = others.filter((place) => leadOver(place) === 0);
  const before = tied[rollOff(decision, participant, tied)] ?? others.find((place) => leadOver(place) > 0);
  decision.emit({ type: "initiativeSet", participant, initiative, modifier, before: before?.id });
  const movedBack = placeOf(decision.state, participant) > placeOf(state, participant);
  followOrder(decision, participant === state.turn && movedBack);
}

/** Places someone at this count or, without one, at a d20 that the table rolls. */
export function rollInitiative(decision: Decision, participant: string, count?: number, modifier = 0): void {
  const initiative = count ?? decision.face(participant, undefined, "initiative", 20) + modifier;
  placeInOrder(decision, participant, initiative, modifier);
}

/** A roll for initiative is never overwritten by another. */
export function hasInitiative(state: TableState, character: string): boolean {
  return (
    byId(state.order, character)?.initiative !== undefined ||
    state.rolls.some((roll) => roll.character === character && roll.status === "open" && isInitiative(roll))
  );
}
