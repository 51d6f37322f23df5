import {
  charactersInPlay,
  creatureNamed,
  isCharacter,
  isVisible,
  type Opponent,
  opponents,
} from "../creatures/creature.ts";
import { lackingInitiative } from "../fight/initiative.ts";
import { canWait, isFlatFooted, isPlaceVisible, isSurprised, shownTurn } from "../fight/turn.ts";
import type { UndoReach } from "../log/history.ts";
import { isKnownToPlayers } from "../powers/follow-ups.ts";
import { isOpen } from "../rolls/roll.ts";
import { type Place, party, type TableState } from "../state.ts";
import { type CharacterViews, characterViews } from "./character.ts";
import { castForPlayers, castView, conditionsOf, creatureView, followUpView, woundView } from "./creature.ts";
import { type RollViews, rollViews } from "./roll.ts";
import type { FoeView, GmFoeView, GmRollView, GmView, PlaceView, PlayerView, Signal } from "./types.ts";

/** What a view shows beside the state. */
export interface Counters {
  readonly entries: number;
  readonly shown: number;
  readonly undo: UndoReach;
  readonly seen: (character: string) => number;
}

export interface Views {
  readonly gm: GmView;
  readonly players: PlayerView;
}

/** Those who have a roll or a choice to make on these rolls. */
function deciding(rolls: readonly GmRollView[]): string[] {
  return [
    ...new Set(
      rolls.filter(({ awaiting, pointless }) => awaiting !== "reveal" && !pointless).map(({ character }) => character),
    ),
  ];
}

/** Whether the GM may speak. Players often say an own roll's total and never tap Keep, so a later call overtakes it. */
function signalOf(rolls: readonly GmRollView[], powerUnderWay: boolean): Signal {
  const lastCall = rolls.findLastIndex(({ own }) => !own);
  const overtaken = rolls.filter((roll, index) => roll.awaiting && !roll.dueVerdict && index < lastCall);
  const open = rolls.filter((roll) => roll.awaiting && !overtaken.includes(roll));
  const waitingFor = deciding(open);
  const called = open.filter(({ own }) => !own);
  return {
    state: open.length === 0 && !powerUnderWay ? "idle" : waitingFor.length > 0 ? "hold" : "clear",
    waitingFor,
    leftOpen: deciding(overtaken),
    revealAll: called.length === 0 && !powerUnderWay ? undefined : deciding(called).length === 0 ? "ready" : "waiting",
  };
}

function placeView(state: TableState, { id, initiative, waiting, trigger }: Place): PlaceView {
  return { id, initiative, waiting, trigger, surprised: isSurprised(state, id) || undefined };
}

/** Of a foe, players know only its place. */
function placeForPlayers(state: TableState, place: Place): PlaceView {
  if (creatureNamed(state, place.id)?.side !== "party") return { id: place.id };
  return { ...placeView(state, place), initiative: place.borrowed ? undefined : place.initiative };
}

/** A foe as players know it. */
function foeView(state: TableState, opponent: Opponent): FoeView {
  const { id, name, group, groupName, down, ranges } = opponent.foe;
  const conditions = conditionsOf(state, opponent).map((held) => ({ condition: held.condition, name: held.name }));
  return {
    id,
    name,
    group,
    groupName,
    down,
    conditions,
    flatFooted: isFlatFooted(state, opponent) || undefined,
    ...ranges,
  };
}

function gmFoeView(state: TableState, opponent: Opponent): GmFoeView {
  const { hidden, npc } = opponent.foe;
  return Object.assign(foeView(state, opponent), creatureView(state, opponent), { hidden, npc });
}

/** Makes one table's views, and keeps their parts for the next time. */
export class Viewer {
  #characters: CharacterViews[] = [];
  #rolls: RollViews[] = [];

  views(state: TableState, counters: Counters): Views {
    const [characters, rolls] = [this.#characters, this.#rolls];
    this.#characters = state.creatures
      .filter(isCharacter)
      .map((one, index) => characterViews(state, one, counters.seen(one.id), characters[index]));
    const kept = rolls.map(({ roll }) => roll);
    this.#rolls = state.rolls.map((roll) => {
      const last = rolls[kept.indexOf(roll)];
      return last && !last.inputs ? last : rollViews(state, roll, last);
    });
    return viewsOf(state, counters, this.#characters, this.#rolls);
  }

  /** Makes the first parts, with a pause after each. */
  *prepare(state: TableState, seen: Counters["seen"]): Generator<void> {
    for (const [index, one] of state.creatures.filter(isCharacter).entries()) {
      this.#characters[index] = characterViews(state, one, seen(one.id), undefined);
      yield;
    }
    for (const [index, roll] of state.rolls.entries()) {
      this.#rolls[index] = rollViews(state, roll, undefined);
      yield;
    }
  }
}

function shown<T>(views: readonly { readonly players?: T }[]): T[] {
  return views.map(({ players }) => players).filter((view) => view !== undefined);
}

function viewsOf(
  state: TableState,
  counters: Counters,
  characters: readonly CharacterViews[],
  rolls: readonly RollViews[],
): Views {
  const { meeting, order, scene, rules, round = null } = state;
  const firstOpen = state.rolls.findIndex(isOpen);
  const signal = signalOf(
    firstOpen < 0 ? [] : rolls.slice(firstOpen).map(({ gm }) => gm),
    state.casts.some(({ landed }) => !landed),
  );
  const foes = opponents(state);
  const members = party(state).map(({ id }) => id);
  const gm: GmView = {
    round,
    scene,
    rules,
    party: members,
    turn: state.turn ?? null,
    canWait: canWait(state, state.turn),
    order: order.map((place) => placeView(state, place)),
    acted: state.acted,
    flatFooted: charactersInPlay(state).flatMap((one) => (isFlatFooted(state, one) ? one.id : [])),
    lackingInitiative: lackingInitiative(state),
    dying: characters
      .filter(({ gm: { dying, foe, retired } }) => dying && !dying.refusal && !foe && !retired)
      .map((views) => views.gm.id),
    characters: characters.map((views) => views.gm),
    foes: foes.map((one) => gmFoeView(state, one)),
    statBlocks: foes.map(({ foe, savedRolls, powers, notes }) => ({ id: foe.id, savedRolls, powers, notes })),
    rolls: rolls.map((views) => views.gm),
    casts: state.casts.map(castView),
    followUps: state.followUps.map(followUpView),
    wounds: state.wounds.map(woundView),
    encounters: state.encounters,
    entries: counters.entries,
    lastCall: state.lastCall?.call ?? null,
    safeToSpeak: signal.waitingFor.length + signal.leftOpen.length === 0,
    signal,
    reminder:
      meeting?.tooSoonAfter !== undefined && !meeting.over
        ? { character: meeting.character, levels: meeting.tooSoonAfter }
        : null,
    undoable: counters.undo.last ?? null,
    undoableByGm: counters.undo.lastByGm ?? null,
    undoableFrom: counters.undo.first ?? null,
  };
  const players: PlayerView = {
    round,
    scene,
    rules,
    party: members,
    turn: shownTurn(state) ?? null,
    canWait: canWait(state, shownTurn(state)),
    order: order.filter(({ id }) => isPlaceVisible(state, id)).map((place) => placeForPlayers(state, place)),
    characters: shown(characters),
    foes: foes.filter(isVisible).map((one) => foeView(state, one)),
    rolls: shown(rolls),
    casts: state.casts.flatMap((cast) => castForPlayers(state, cast)),
    followUps: state.followUps.filter((one) => isKnownToPlayers(state, one)).map(followUpView),
    entries: counters.shown,
  };
  return { gm, players };
}
