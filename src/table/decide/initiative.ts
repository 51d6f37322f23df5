import { isInitiative } from "../roll.ts";
import { byId, type TableState } from "../state.ts";
import type { Decision } from "./decision.ts";

/** Puts someone in the turn order: higher initiative first, then the higher modifier. */
export function placeInOrder(decision: Decision, participant: string, initiative: number, modifier: number): void {
  const before = decision.state.order.find(
    (place) =>
      place.id !== participant &&
      (place.initiative === undefined || (initiative - place.initiative || modifier - (place.modifier ?? 0)) > 0),
  );
  decision.emit({ type: "initiativeSet", participant, initiative, modifier, before: before?.id });
  const { round, turn } = decision.state;
  if (round !== undefined && turn === undefined) decision.emit({ type: "turnStarted", turn: participant });
}

/** A roll for initiative is never overwritten by another. */
export function hasInitiative(state: TableState, character: string): boolean {
  return (
    byId(state.order, character)?.initiative !== undefined ||
    state.rolls.some((roll) => roll.character === character && roll.status === "open" && isInitiative(roll))
  );
}
