import type { EventOf, TableEvent } from "../event.ts";
import { byId, type Character, type Meeting, replaced, type TableState } from "../state.ts";

function freed(characters: readonly Character[], isFreed: (id: string) => boolean): Character[] {
  return characters.map((character) =>
    (character.uses > 0 || character.claimedRound) && isFreed(character.id)
      ? { ...character, uses: 0, claimedRound: false }
      : character,
  );
}

function over(meeting: Meeting | undefined): Meeting | undefined {
  return meeting && { ...meeting, over: true };
}

function placed(state: TableState, event: EventOf<"initiativeSet">): TableState {
  const { participant: id, initiative, modifier, before } = event;
  const others = state.order.filter((place) => place.id !== id);
  const index = others.findIndex((place) => place.id === before);
  return { ...state, order: others.toSpliced(index < 0 ? others.length : index, 0, { id, initiative, modifier }) };
}

function withFoe(state: TableState, { foe: id, name, ac, concealment, hidden }: EventOf<"foeSet">): TableState {
  // What players have learned stays: wiping it would tell them that the AC had changed.
  const foe = { id, name, ac, concealment, hidden, known: byId(state.foes, id)?.known };
  return { ...state, foes: byId(state.foes, id) ? replaced(state.foes, id, () => foe) : [...state.foes, foe] };
}

/** What an event does to rounds, turns, foes and meetings. */
export function evolveCombat(state: TableState, event: TableEvent): TableState {
  switch (event.type) {
    case "roundStarted":
      return {
        ...state,
        round: event.round,
        characters: freed(state.characters, (id) => !event.keepUse?.includes(id)),
      };
    case "turnStarted": {
      const characters = event.freesUse ? freed(state.characters, (id) => id === event.turn) : state.characters;
      return { ...state, turn: event.turn, characters };
    }
    case "combatEnded": {
      const characters = freed(state.characters, () => true);
      return {
        ...state,
        round: undefined,
        turn: undefined,
        order: [],
        foes: [],
        characters,
        meeting: over(state.meeting),
      };
    }
    case "orderSet":
      return { ...state, order: event.order.map((id) => byId(state.order, id) ?? { id }) };
    case "initiativeSet":
      return placed(state, event);
    case "foeSet":
      return withFoe(state, event);
    case "foeRemoved":
      return { ...state, foes: state.foes.filter((foe) => foe.id !== event.foe) };
    case "rangeLearned": {
      const known = { low: event.low, high: event.high };
      return { ...state, foes: replaced(state.foes, event.foe, (foe) => ({ ...foe, known })) };
    }
    case "heroMet": {
      const { character, partyLevel, tooSoonAfter } = event;
      return { ...state, meeting: { character, partyLevel, tooSoonAfter, over: false } };
    }
    case "periodStarted":
      // A fight that spans two evenings is one meeting.
      return state.round === undefined ? { ...state, meeting: over(state.meeting) } : state;
    default:
      return state;
  }
}
