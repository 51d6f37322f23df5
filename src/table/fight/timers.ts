import { byId } from "../by-id.ts";
import type { HeldEffect } from "../creatures/creature.ts";
import { GM } from "../seat.ts";
import type { Fight, Place, TableState } from "../state.ts";
import { indexInOrder, isPlaceVisible, shownTurn } from "./turn.ts";

// A timed effect ends in round `endsAt`, as the turn reaches the place `endsOn`. These keep that true as the fight changes.

export type Timer = Pick<HeldEffect, "endsAt" | "endsOn">;

/** No place has this id, so an effect that ends on it lasts to the end of its round. */
const END_OF_ROUND = GM;

/** How many more rounds will begin before an effect ends, and at least 1. */
export function roundsLeft({ round = 1 }: Fight, { endsAt }: HeldEffect): number | undefined {
  return endsAt === undefined ? undefined : Math.max(1, endsAt - round);
}

/** How many more times the count on which an effect began will come round. At 0, it is over. */
export function countsLeft(state: TableState, effect: HeldEffect): number | undefined {
  const { endsAt, endsOn } = effect;
  if (endsAt === undefined || state.round === undefined) return roundsLeft(state, effect);
  const place = indexInOrder(state, endsOn);
  const hasComeRound = endsOn === undefined || (place >= 0 && place <= indexInOrder(state, shownTurn(state)));
  return endsAt - state.round + (hasComeRound ? 0 : 1);
}

export function withTimers(
  state: TableState,
  change: (effect: HeldEffect & { readonly endsAt: number }) => Partial<HeldEffect>,
): TableState {
  const changed = (effect: HeldEffect): HeldEffect =>
    effect.endsAt === undefined ? effect : { ...effect, ...change({ ...effect, endsAt: effect.endsAt }) };
  const creatures = state.creatures.map((one) =>
    one.effects.some(({ endsAt }) => endsAt !== undefined) ? { ...one, effects: one.effects.map(changed) } : one,
  );
  return { ...state, creatures };
}

export function withTimeLess(state: TableState, rounds: number): TableState {
  return withTimers(state, ({ endsAt }) => ({ endsAt: endsAt - rounds }));
}

/**
 * Sets the order. An effect stays at its count when the place that it ended on has `moved` or left, by passing to the
 * next visible place. A hidden one would end it at a moment that gives that place away.
 */
export function withOrder(state: TableState, order: readonly Place[], moved?: string): TableState {
  const next = { ...state, order };
  const follower = (among: TableState, id: string): string =>
    among.order
      .slice(indexInOrder(among, id) + 1)
      .find((place) => byId(order, place.id) && isPlaceVisible(state, place.id))?.id ?? END_OF_ROUND;
  return withTimers(next, ({ endsOn }) => {
    if (endsOn === undefined || !byId(state.order, endsOn)) return {};
    const stays = byId(order, endsOn) && (endsOn !== moved || follower(state, endsOn) === follower(next, endsOn));
    return stays ? {} : { endsOn: follower(state, endsOn) };
  });
}

export function endsLater(state: TableState, one: Timer, other: Timer): boolean {
  const placeOf = ({ endsOn }: Timer): number => (endsOn === END_OF_ROUND ? Infinity : indexInOrder(state, endsOn));
  if (one.endsAt === other.endsAt) return placeOf(one) > placeOf(other);
  return (one.endsAt ?? Infinity) > (other.endsAt ?? Infinity);
}
