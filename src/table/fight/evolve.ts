import { CONDITIONS } from "../../rules/conditions.ts";
import { LIMITS } from "../../rules/limits.ts";
import { byId, logged, withItem } from "../by-id.ts";
import {
  conditionId,
  creatureNamed,
  type Foe,
  isOpponent,
  membersOf,
  type Opponent,
  opponents,
  placeIdOf,
} from "../creatures/creature.ts";
import { foeRemoved } from "../creatures/evolve.ts";
import { healthAt } from "../creatures/health.ts";
import type { EventOf } from "../event.ts";
import { useBack } from "../points/evolve.ts";
import { usedUpAfter } from "../points/pool.ts";
import { locked } from "../rolls/evolve.ts";
import {
  type Evolvers,
  type Fight,
  NO_FIGHT,
  type Place,
  type TableState,
  withCreature,
  withEveryone,
  withRoll,
} from "../state.ts";
import { rangeFor } from "./known-ac.ts";
import { withOrder, withTimeLess, withTimers } from "./timers.ts";
import { indexInOrder, isPlaceVisible, isSurprised, isTurnVisible, placeNamed } from "./turn.ts";

const NEW_ROUND = { result: undefined, lastSwing: undefined, fellThisTurn: undefined, mended: undefined } as const;
const NOT_WAITING = { waiting: undefined, trigger: undefined, turnOver: undefined } as const;

function withPlace({ order }: TableState, id: string | undefined, change: Partial<Place>): Place[] {
  return order.map((place) => (place.id === id ? { ...place, ...change } : place));
}

function placesNamed(state: TableState, ids: readonly string[]): string[] {
  return [...new Set(ids.map((id) => placeNamed(state, id)))];
}

/** Changes each foe that `chosen` picks. */
function withFoes(
  state: TableState,
  chosen: (one: Opponent) => boolean,
  change: (foe: Foe) => Partial<Foe>,
): TableState {
  const creatures = state.creatures.map((one) =>
    isOpponent(one) && chosen(one) ? { ...one, foe: { ...one.foe, ...change(one.foe) } } : one,
  );
  return { ...state, creatures };
}

/** Notes that the foes in these places have had one, so that the table never rolls their initiative. */
function withPlaced(state: TableState, places: readonly Place[]): TableState {
  const isPlaced = (one: Opponent): boolean => byId(places, placeIdOf(one)) !== undefined;
  return withFoes(state, isPlaced, () => ({ placed: true }));
}

function roundStarted(state: TableState, { round, keepUse = [], surprised }: EventOf<"roundStarted">): TableState {
  const keeping = placesNamed(state, keepUse);
  const hadTurn =
    state.round === undefined ? [] : state.order.map(({ id }) => id).filter((id) => !isSurprised(state, id));
  return {
    // A timer that was set before the fight counted on starting in round 1.
    ...withEveryone(round === 0 ? withTimeLess(state, 1) : state, (one) =>
      Object.assign(keeping.includes(placeIdOf(one)) ? {} : useBack(one), NEW_ROUND),
    ),
    round,
    surprised: surprised && placesNamed(state, surprised),
    order: state.order.map((place) => (place.turnOver ? { ...place, turnOver: undefined } : place)),
    shownTurn: undefined,
    interrupter: undefined,
    acted: [],
    alert: [...new Set([...state.alert, ...hadTurn])],
    refreshed: [],
  };
}

function turnStarted(
  state: TableState,
  { freesUse, acted, early, known, ...event }: EventOf<"turnStarted">,
): TableState {
  const turn = event.turn && placeNamed(state, event.turn);
  const freed = freesUse && turn !== undefined;
  const begun = {
    ...(freed ? membersOf(state, turn).reduce((next, { id }) => withCreature(next, id, useBack), state) : state),
    shownTurn: turn === undefined || isTurnVisible(state, turn) ? turn : state.shownTurn,
    interrupter: known || !isTurnVisible(state, turn) ? state.interrupter : undefined,
    order: known ? state.order : withPlace(state, turn, NOT_WAITING),
    refreshed: freed ? [...state.refreshed, turn] : state.refreshed,
  };
  if (early) return begun;
  const above = state.order.slice(0, Math.max(0, indexInOrder(state, turn))).map(({ id }) => id);
  return { ...begun, turn, acted: placesNamed(state, acted ?? above), firstRound: state.firstRound ?? state.round };
}

/** Who has acted once someone stops waiting. A delayed turn is still to come, and a readied action uses the turn up. */
function actedAfterWait(state: TableState, id: string, waiting: Place["waiting"]): Pick<Fight, "acted" | "alert"> {
  const others = state.acted.filter((other) => other !== id);
  const over = waiting === "ready" || byId(state.order, id)?.turnOver;
  return { acted: over ? [...others, id] : others, alert: [...new Set([...state.alert, id])] };
}

/** A readied action goes just before the one that it interrupts, and a delayed turn just after. Both take its count. */
function waitEnded(state: TableState, { participant, waiting, beside }: EventOf<"waitEnded">): TableState {
  const id = placeNamed(state, participant);
  const others = state.order.filter((place) => place.id !== id);
  const anchor = byId(others, beside && placeNamed(state, beside));
  const next = { ...state, ...actedAfterWait(state, id, waiting) };
  if (!anchor) return { ...next, order: withPlace(state, id, NOT_WAITING) };
  const place = { id, initiative: anchor.initiative, modifier: anchor.modifier, borrowed: true };
  const moved = withOrder(next, others.toSpliced(others.indexOf(anchor) + (waiting === "ready" ? 0 : 1), 0, place), id);
  if (waiting === "delay" || !isPlaceVisible(state, id)) return moved;
  // The count now begins with the one who interrupted.
  return { ...withTimers(moved, ({ endsOn }) => (endsOn === anchor.id ? { endsOn: id } : {})), interrupter: id };
}

/** One who was delaying takes their turn at the new count. */
function initiativeSet(
  state: TableState,
  { participant, initiative, modifier, before }: EventOf<"initiativeSet">,
): TableState {
  const id = placeNamed(state, participant);
  const others = state.order.filter((place) => place.id !== id);
  const index = others.findIndex((place) => place.id === (before && placeNamed(state, before)));
  const order = others.toSpliced(index < 0 ? others.length : index, 0, { id, initiative, modifier });
  const next = withPlaced(withOrder(state, order, id), [{ id }]);
  return byId(state.order, id)?.waiting === "delay" ? { ...next, ...actedAfterWait(state, id, "delay") } : next;
}

function orderSet(state: TableState, { order }: EventOf<"orderSet">): TableState {
  const places = placesNamed(state, order).map((id) => byId(state.order, id) ?? { id });
  const next = withPlaced(withOrder(state, places), state.order);
  return { ...next, alert: state.alert.filter((id) => order.includes(id)) };
}

function combatEnded(state: TableState): TableState {
  const left = opponents(state).reduce((next, { foe }) => foeRemoved(next, foe.id), state);
  // Outside a fight, timers stand as if it were round 1.
  const timed = withTimers(withTimeLess(left, (state.round ?? 1) - 1), () => ({ endsOn: undefined }));
  const rested = withEveryone(timed, (one) => {
    const back = useBack(one);
    const pool = back.pool && { ...back.pool, usedUp: usedUpAfter(back.pool, "combat") };
    return Object.assign(back, NEW_ROUND, { pool });
  });
  return {
    ...rested,
    ...NO_FIGHT,
    casts: [],
    scene: state.scene + 1,
    meeting: state.meeting && { ...state.meeting, over: true },
  };
}

function withHealth(state: TableState, id: string, event: EventOf<"hpSet" | "foeHpSet">): TableState {
  const { wound, upkeep } = event;
  const wounds = wound
    ? [...state.wounds.filter((other) => other.id !== wound.id), wound].slice(-LIMITS.wounds)
    : state.wounds;
  return withCreature({ ...state, wounds }, id, (one) => ({
    health: healthAt(one.health, event),
    fellThisTurn: one.fellThisTurn || (state.turn === placeIdOf(one) && (one.health?.hp ?? -1) >= 0) || undefined,
    mended: one.mended ?? upkeep,
    result: undefined,
  }));
}

function conditionSet(state: TableState, { type: _, character, ...terms }: EventOf<"conditionSet">): TableState {
  const { condition } = terms;
  const effect = {
    id: conditionId(condition),
    name: CONDITIONS.get(condition)?.name ?? condition,
    on: true,
    given: true,
    ...terms,
  };
  return withCreature(state, character, ({ effects }) => ({ effects: withItem(effects, effect) }));
}

function rangeLearned(state: TableState, event: EventOf<"rangeLearned">): TableState {
  const { id, group } = logged(creatureNamed(state, event.foe)?.foe, event.foe);
  const learned = { [rangeFor(event) ?? "known"]: { low: event.low, high: event.high } };
  // Those of one group have one AC.
  const isLike = ({ foe }: Opponent): boolean =>
    foe.id === id || (group !== undefined && foe.group === group && !foe.hidden);
  return withFoes(state, isLike, ({ ranges }) => ({ ranges: { ...ranges, ...learned } }));
}

export const FIGHT_EVOLVERS = {
  hpSet: (state, event) => withHealth(state, event.character, event),
  foeHpSet: (state, event) => withHealth(state, event.foe, event),
  bluntingTold: (state, { wound: id = "" }) => ({
    ...state,
    wounds: withItem(state.wounds, { ...logged(byId(state.wounds, id), id), told: true }),
  }),
  weaponRuled: (state, { type: _, character, ...ruling }) =>
    withCreature(state, character, ({ weaponRulings = [] }) => ({
      weaponRulings: [...weaponRulings, ruling].slice(-LIMITS.savedRolls),
    })),
  strained: (state, { roll: id }) => withRoll(state, id, (roll) => ({ ...roll, strained: true })),
  conditionSet,
  conditionEnded: (state, { character, condition }) =>
    withCreature(state, character, ({ effects }) => ({
      effects: effects.filter(({ id }) => id !== conditionId(condition)),
    })),
  conditionIgnored: (state) => state,
  timePassed: (state, { rounds = 0 }) => withTimeLess(state, rounds),
  armourStruck: (state, { roll: id, effect, struck }) =>
    withRoll(state, id, (roll) => ({
      ...roll,
      struck: [...(roll.struck ?? []).filter((other) => other !== effect), ...(struck ? [effect] : [])],
    })),
  foeDown: (state, { foe: id, down }) =>
    withFoes(
      state,
      ({ foe }) => foe.id === id,
      () => ({ down: down || undefined }),
    ),
  stabilizationRolled: (state, { character, percentile, hp, stable }) =>
    withCreature(state, character, ({ health }) => ({
      health: healthAt(health, { ...health, fullHp: undefined, hp, stable }),
      result: { dyingRoll: { percentile, stable } },
      rolledToStabilize: state.round !== undefined || undefined,
    })),
  bonusSet: (state, { character, bonus }) =>
    withCreature(state, character, ({ effects }) => ({ effects: withItem(effects, bonus) })),
  bonusEnded: (state, { character, bonus: id, removed }) =>
    withCreature(state, character, ({ effects }) => ({
      effects: removed
        ? effects.filter((effect) => effect.id !== id)
        : withItem(effects, { ...logged(byId(effects, id), id), on: false, endsAt: undefined, endsOn: undefined }),
    })),
  damageRolled: (state, { roll: id, damage, critical, dice, added, extraDice }) =>
    withRoll(state, id, (roll) => ({
      ...locked(roll),
      hit: { damage, critical, dice: dice && { dice, added, extraDice } },
    })),
  defenceKept: (state, { roll: id, ac, concealment, noCriticals }) =>
    withRoll(state, id, (roll) => ({ ...roll, defence: { ac, concealment, noCriticals } })),
  rangeLearned,
  roundStarted,
  turnStarted,
  waitStarted: (state, { participant, waiting, trigger, turnOver }) => ({
    ...state,
    order: withPlace(state, placeNamed(state, participant), { waiting, trigger, turnOver }),
    acted: placesNamed(state, [...state.acted, participant]),
  }),
  waitEnded,
  orderSet,
  initiativeSet,
  combatEnded,
} satisfies Partial<Evolvers>;
