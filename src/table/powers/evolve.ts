import { LIMITS } from "../../rules/limits.ts";
import { powerKey, withAdded } from "../../rules/saved-roll.ts";
import { byId, logged, withItem } from "../by-id.ts";
import type { EventOf } from "../event.ts";
import { type Cast, type Evolvers, type TableState, withCreature, withRoll } from "../state.ts";

function withCast(state: TableState, group: string, change: (cast: Cast) => Partial<Cast>): TableState {
  const cast = logged(byId(state.casts, group), group);
  return { ...state, casts: withItem(state.casts, { ...cast, ...change(cast) }) };
}

/** The latest powers stay for their results. Those that players see are counted apart, so that no secret pushes one out. */
function powerUsed(
  state: TableState,
  { type: _, group, targets = [], terms = {}, ...cast }: EventOf<"powerUsed">,
): TableState {
  const others = state.casts.filter(({ id }) => id !== group);
  const old = others.filter(({ landed, seen }) => landed && !seen === !cast.seen).slice(0, -LIMITS.landedPowers);
  return {
    ...state,
    casts: [
      ...others.filter((one) => !old.includes(one)),
      { id: group, targets, terms, ...cast, outcomes: {}, results: [] },
    ],
    wounds: state.wounds.map((wound) => (wound.id === cast.slays ? { ...wound, massive: undefined } : wound)),
  };
}

/** At the limit the oldest goes. Those that players see are counted apart here too. */
function followUpOffered(state: TableState, { type: _, ...offered }: EventOf<"followUpOffered">): TableState {
  const old = state.followUps.filter(({ seen }) => seen === offered.seen).at(-LIMITS.followUps);
  return { ...state, followUps: [...state.followUps.filter((one) => one !== old), offered] };
}

function followUpEnded(state: TableState, { after, caster, label, skipped }: EventOf<"followUpEnded">): TableState {
  const ended = state.followUps.find(
    (one) => one.after === after && one.caster === caster && one.power.label === label,
  );
  const next = { ...state, followUps: state.followUps.filter((one) => one !== ended) };
  const hit = byId(state.rolls, after);
  const isItsHit = hit && (hit.terms.ofFoe ?? hit.character) === caster;
  return isItsHit && !skipped ? withRoll(next, after, (roll) => ({ ...roll, followed: true })) : next;
}

export const POWER_EVOLVERS = {
  powersSaved: (state, { character, powers }) =>
    withCreature(state, character, (one) => ({ powers: withAdded(one.powers, powers, powerKey) })),
  powerForgotten: (state, event) =>
    withCreature(state, event.character, ({ powers }) => ({
      powers: powers.filter((power) => powerKey(power) !== powerKey(event)),
    })),
  powerUsed,
  followUpOffered,
  followUpEnded,
  savesCalled: (state, { group, resisted }) => withCast(state, group, () => ({ resisted, outcomes: {} })),
  powerLanded: (state, { group, damage, healing, dice, added }) =>
    withCast(state, group, () => ({ landed: true, damage, healing, dice, added })),
  powerReached: (state, { type: _, group, character: target, ...result }) =>
    withCast(state, group, ({ results }) => ({ results: [...results, { target, ...result }] })),
  powerCancelled: (state, { group }) => ({ ...state, casts: state.casts.filter(({ id }) => id !== group) }),
} satisfies Partial<Evolvers>;
