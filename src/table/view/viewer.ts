import { resolveRules } from "../../rules/rule-set.ts";
import { byId } from "../by-id.ts";
import { party } from "../character.ts";
import type { UndoReach } from "../history.ts";
import { isVisible, type Place, type Roll, type TableState } from "../state.ts";
import { canWait, isFlatFooted, shownTurn } from "../turn.ts";
import { type CharacterViews, characterViews } from "./character.ts";
import { type RollViews, rollViews } from "./roll.ts";
import type { GmRollView, GmView, PlaceView, PlayerView, Signal } from "./types.ts";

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
  const characters: string[] = [];
  for (const { awaiting, character } of rolls) {
    if (awaiting !== "reveal" && !characters.includes(character)) characters.push(character);
  }
  return characters;
}

/** Whether the GM may speak. Players often say an own roll's total and never tap Keep, so a later call overtakes it. */
function signalOf(rolls: readonly GmRollView[], awaited: readonly GmRollView[]): Signal {
  const lastCall = rolls.findLastIndex(({ own }) => !own);
  const isOvertaken = (roll: GmRollView): boolean => !roll.dueVerdict && rolls.indexOf(roll) < lastCall;
  const open = awaited.filter((roll) => !isOvertaken(roll));
  const waitingFor = deciding(open);
  const called = open.filter(({ own }) => !own);
  return {
    state: open.length === 0 ? "idle" : waitingFor.length > 0 ? "hold" : "clear",
    waitingFor,
    leftOpen: deciding(awaited.filter(isOvertaken)),
    revealAll: called.length === 0 ? undefined : deciding(called).length === 0 ? "ready" : "waiting",
  };
}

function shown<T>(views: (T | undefined)[]): T[] {
  return views.includes(undefined) ? views.filter((view) => view !== undefined) : (views as T[]);
}

function placeView(state: TableState, { id, initiative, waiting, trigger }: Place): PlaceView {
  const surprised = (state.round === 0 && state.surprised?.includes(id)) || undefined;
  return { id, initiative, waiting, trigger, surprised };
}

/** Of a foe, players know only its place. */
function placeForPlayers(state: TableState, place: Place): PlaceView {
  if (!byId(state.characters, place.id)) return { id: place.id };
  return { ...placeView(state, place), initiative: place.borrowed ? undefined : place.initiative };
}

function viewsOf(
  state: TableState,
  counters: Counters,
  sheets: readonly CharacterViews[],
  rolls: readonly RollViews[],
): Views {
  const rules = resolveRules(state.rules);
  const gmRolls = rolls.map(({ gm }) => gm);
  const signal = signalOf(
    gmRolls,
    gmRolls.filter((roll, index) => !rolls[index]?.final && roll.awaiting),
  );
  const { meeting, order } = state;
  const foes = state.foes.map((foe) => ({ flatFooted: isFlatFooted(state, foe) || undefined, ...foe }));
  const reminding = meeting && !meeting.over && meeting.tooSoonAfter !== undefined;
  const members = party(state, rules).map(({ id }) => id);
  const gm: GmView = {
    round: state.round ?? null,
    scene: state.scene,
    rules: state.rules,
    party: members,
    turn: state.turn ?? null,
    canWait: canWait(state, state.turn),
    order: order.map((place) => placeView(state, place)),
    acted: state.acted,
    characters: sheets.map((views) => views.gm),
    foes,
    rolls: gmRolls,
    entries: counters.entries,
    lastCall: state.lastCall?.call ?? null,
    safeToSpeak: signal.state !== "hold",
    signal,
    reminder: reminding ? { character: meeting.character, levels: meeting.tooSoonAfter ?? 0 } : null,
    undoable: counters.undo.last ?? null,
    undoableByGm: counters.undo.lastByGm ?? null,
    undoableFrom: counters.undo.first ?? null,
  };
  const players: PlayerView = {
    round: state.round ?? null,
    scene: state.scene,
    rules: state.rules,
    party: members,
    turn: shownTurn(state) ?? null,
    canWait: canWait(state, shownTurn(state)),
    order: order.filter(({ id }) => isVisible(state, id)).map((place) => placeForPlayers(state, place)),
    characters: shown(sheets.map((views) => views.players)),
    foes: foes
      .filter((foe) => !foe.hidden)
      .map(({ id, name, group, groupName, down, flatFooted, known, knownTouch, knownFlatFooted }) => {
        return { id, name, group, groupName, down, flatFooted, known, knownTouch, knownFlatFooted };
      }),
    rolls: shown(rolls.map((views) => views.players)),
    entries: counters.shown,
  };
  return { gm, players };
}

/**
 * Makes one table's views. A command changes one or two characters and rolls, so the others keep the views that they
 * last had, which then cost nothing to compare.
 */
export class Viewer {
  #sheets: CharacterViews[] = [];
  #rolls: readonly Roll[] = [];
  #rollViews: readonly RollViews[] = [];

  views(state: TableState, counters: Counters): Views {
    const rules = resolveRules(state.rules);
    this.#sheets = state.characters.map((character, index) =>
      characterViews(state, rules, character, counters.seen, this.#sheets[index]),
    );
    this.#rollViews = state.rolls.map((roll) => {
      const index = this.#rolls.indexOf(roll);
      const last = index < 0 ? undefined : this.#rollViews[index];
      return last?.final ? last : rollViews(state, rules, roll);
    });
    this.#rolls = state.rolls;
    return viewsOf(state, counters, this.#sheets, this.#rollViews);
  }

  /** Makes the characters' views ahead of `views`, one a step. */
  *prepare(state: TableState, seen: Counters["seen"]): Generator<void> {
    for (const [index, character] of state.characters.entries()) {
      this.#sheets[index] = characterViews(state, resolveRules(state.rules), character, seen, this.#sheets[index]);
      yield;
    }
  }
}
