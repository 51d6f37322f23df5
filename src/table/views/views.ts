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

/** How many characters or rolls get their views between two pauses. */
const SLICE = 16;

/** Makes one table's views, and keeps their parts for the next time. */
export class Viewer {
  #characters: readonly CharacterViews[] = [];
  #rolls: readonly RollViews[] = [];

  /** It pauses now and then, so that a large table can be opened while others play. */
  *views(state: TableState, counters: Counters): Generator<void, Views> {
    const characters: CharacterViews[] = [];
    for (const one of state.creatures.filter(isCharacter)) {
      const last = this.#characters[characters.length];
      if (characters.push(characterViews(state, one, counters.seen(one.id), last)) % SLICE === 0) yield;
    }
    const rolls: RollViews[] = [];
    for (const roll of state.rolls) {
      const last = this.#rolls.find((views) => views.roll === roll);
      if (rolls.push(rollViews(state, roll, last)) % SLICE === 0) yield;
    }
    this.#characters = characters;
    this.#rolls = rolls;
    return viewsOf(state, counters, characters, rolls);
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
  const signal = signalOf(
    rolls.map(({ gm }) => gm),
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
