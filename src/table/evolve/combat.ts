import { allReplaced, byId } from "../by-id.ts";
import { characterWith, stateWith } from "../copy.ts";
import type { EventOf } from "../event.ts";
import { type Character, isVisible, type Meeting, type Place, type TableState } from "../state.ts";
import { NO_RESULT, USE_BACK, usedUpAfter } from "./characters.ts";
import type { Evolvers } from "./evolver.ts";

const NEW_ROUND = { ...NO_RESULT, lastSwing: undefined } as const;
const NEW_ROUND_AND_USE = { ...NEW_ROUND, ...USE_BACK } as const;
const NOT_WAITING = { waiting: undefined, trigger: undefined } as const;

/** The retired are left as they are, however many of them there are. */
function everyone(state: TableState, change: (character: Character) => Partial<Character>): Character[] {
  return allReplaced(state.characters, (one) => (one.retired ? one : characterWith(one, change(one))));
}

function over(meeting: Meeting | undefined): Meeting | undefined {
  return meeting && { ...meeting, over: true };
}

function withPlace({ order }: TableState, id: string | undefined, change: Partial<Place>): Place[] {
  return order.map((place) => (place.id === id ? { ...place, ...change } : place));
}

function turnStarted(state: TableState, { turn, freesUse, acted, early, known }: EventOf<"turnStarted">): TableState {
  const order = state.order.map(({ id }) => id);
  const begun = stateWith(state, {
    shownTurn: turn === undefined || isVisible(state, turn) ? turn : state.shownTurn,
    order: known ? state.order : withPlace(state, turn, NOT_WAITING),
    refreshed: freesUse && turn !== undefined ? [...state.refreshed, turn] : state.refreshed,
    characters: freesUse
      ? allReplaced(state.characters, (one) => (one.id === turn && !one.retired ? characterWith(one, USE_BACK) : one))
      : state.characters,
  });
  if (early) return begun;
  return stateWith(begun, {
    turn,
    // Format 1 did not record who had acted.
    acted: acted ?? order.slice(0, Math.max(0, order.indexOf(turn ?? ""))),
    firstRound: state.firstRound ?? state.round,
  });
}

/** A readied action goes just before the one that it interrupts, and a delayed turn just after. Both take its count. */
function waitEnded(state: TableState, { participant: id, waiting, beside }: EventOf<"waitEnded">): TableState {
  const acted = [...state.acted.filter((other) => other !== id), ...(waiting === "ready" ? [id] : [])];
  const others = state.order.filter((place) => place.id !== id);
  const anchor = byId(others, beside);
  if (!anchor) return stateWith(state, { acted, order: withPlace(state, id, NOT_WAITING) });
  const place = { id, initiative: anchor.initiative, modifier: anchor.modifier, borrowed: true };
  return stateWith(state, {
    acted,
    order: others.toSpliced(others.indexOf(anchor) + (waiting === "ready" ? 0 : 1), 0, place),
  });
}

export const COMBAT_EVENTS = {
  roundStarted: (state, { round, keepUse, surprised = state.surprised }) =>
    stateWith(state, {
      round,
      surprised,
      shownTurn: undefined,
      acted: [],
      refreshed: [],
      characters: everyone(state, ({ id }) => (keepUse?.includes(id) ? NEW_ROUND : NEW_ROUND_AND_USE)),
    }),
  turnStarted,
  waitStarted: (state, { participant: id, waiting, trigger }) =>
    stateWith(state, {
      order: withPlace(state, id, { waiting, trigger }),
      acted: [...new Set([...state.acted, id])],
    }),
  waitEnded,
  combatEnded: (state) =>
    stateWith(state, {
      round: undefined,
      turn: undefined,
      shownTurn: undefined,
      firstRound: undefined,
      surprised: undefined,
      order: [],
      acted: [],
      refreshed: [],
      foes: [],
      scene: state.scene + 1,
      characters: everyone(state, (one) => ({ ...NEW_ROUND_AND_USE, usedUp: usedUpAfter(one, "combat") })),
      meeting: over(state.meeting),
    }),
  periodStarted: (state, { period }) =>
    stateWith(state, {
      scene: state.scene + 1,
      characters: everyone(state, (one) => ({ ...NO_RESULT, usedUp: usedUpAfter(one, period) })),
      // A fight that spans two evenings is one meeting.
      meeting: state.round === undefined ? over(state.meeting) : state.meeting,
    }),
  orderSet: (state, { order }) => stateWith(state, { order: order.map((id) => byId(state.order, id) ?? { id }) }),
  initiativeSet: (state, { participant: id, initiative, modifier, before }) => {
    const others = state.order.filter((place) => place.id !== id);
    const index = others.findIndex((place) => place.id === before);
    return stateWith(state, {
      order: others.toSpliced(index < 0 ? others.length : index, 0, { id, initiative, modifier }),
    });
  },
  heroMet: (state, { character, partyLevel, tooSoonAfter }) =>
    stateWith(state, {
      meeting: { character, partyLevel, tooSoonAfter, over: false },
    }),
} satisfies Partial<Evolvers>;
