import { type RuleSet, resolveRules } from "../../rules/rule-set.ts";
import { byId, type Character, isVisible, type Roll, type TableState } from "../state.ts";
import { characterForGm, characterForPlayers } from "./character.ts";
import { npcResult, rollForGm, rollSheet } from "./roll.ts";
import type { CharacterView, GmCharacterView, GmRollView, GmView, PlayerView, RollView } from "./types.ts";

/** What a view shows beside the state. */
export interface Standing {
  readonly entries: number;
  readonly shown: number;
  readonly undoable?: number;
  seen(character: Character): number;
}

export interface Views {
  readonly gm: GmView;
  readonly players: PlayerView;
}

interface SeenCharacter {
  readonly source: Character;
  readonly gm: GmCharacterView;
  readonly players: CharacterView;
}

interface SeenRoll {
  /** Nothing but a change to the roll itself can change its views. */
  readonly final: boolean;
  readonly gm: GmRollView;
  /** Absent while the roll is hidden. */
  readonly players?: RollView;
}

function seeRoll(state: TableState, rules: RuleSet, roll: Roll): SeenRoll {
  const sheet = rollSheet(state, rules, roll);
  // A hit can still be waiting for its confirmation.
  const waits = roll.outcome === "success" && roll.terms.damage !== undefined && roll.damage === undefined;
  return {
    final: roll.status !== "open" && !waits,
    gm: rollForGm(state, rules, roll, sheet),
    players: !roll.shown ? undefined : roll.npc ? npcResult(roll) : sheet,
  };
}

/** Builds both views, reusing each character and settled roll that has not changed since the last time. */
export class Viewer {
  #state: TableState | undefined;
  #characters: readonly SeenCharacter[] = [];
  #rolls: readonly SeenRoll[] = [];

  views(state: TableState, standing: Standing): Views {
    const rules = resolveRules(state.rules);
    const characters = this.#seeCharacters(state, rules, standing);
    const rolls = this.#seeRolls(state, rules);
    this.#state = state;
    this.#characters = characters;
    this.#rolls = rolls;
    const { meeting, foes, order } = state;
    const round = state.round ?? null;
    const reminding = meeting && !meeting.over && meeting.tooSoonAfter !== undefined;
    const gm: GmView = {
      round,
      turn: state.turn ?? null,
      order: order.map(({ id, initiative }) => ({ id, initiative })),
      characters: characters.map((seen) => seen.gm),
      foes,
      rolls: rolls.map((seen) => seen.gm),
      rules: state.rules,
      entries: standing.entries,
      reminder: reminding ? { character: meeting.character, levels: meeting.tooSoonAfter ?? 0 } : null,
      undoable: standing.undoable ?? null,
    };
    const players: PlayerView = {
      round,
      turn: isVisible(state, state.turn) ? (state.turn ?? null) : null,
      order: order
        .filter(({ id }) => isVisible(state, id))
        .map(({ id, initiative }) => ({ id, initiative: byId(foes, id) ? undefined : initiative })),
      characters: characters.filter(({ source }) => !source.npc && !source.retired).map((seen) => seen.players),
      foes: foes.filter((foe) => !foe.hidden).map(({ id, name, known }) => ({ id, name, known })),
      rolls: rolls.map((seen) => seen.players).filter((roll) => roll !== undefined),
      rules: state.rules,
      entries: standing.shown,
    };
    return { gm, players };
  }

  #seeCharacters(state: TableState, rules: RuleSet, standing: Standing): SeenCharacter[] {
    const last = this.#state;
    const steady =
      last?.rules === state.rules &&
      last.round === state.round &&
      last.turn === state.turn &&
      last.order === state.order;
    return state.characters.map((source, index) => {
      const seen = standing.seen(source);
      const known = this.#characters[index];
      // A companion's view also follows its master.
      const alone = source.master === undefined || last?.characters === state.characters;
      if (steady && alone && known?.source === source && known.players.seen === seen) return known;
      const players = characterForPlayers(state, rules, source, seen);
      return { source, players, gm: characterForGm(source, players) };
    });
  }

  #seeRolls(state: TableState, rules: RuleSet): SeenRoll[] {
    const last = this.#state?.rolls ?? [];
    let next = 0;
    return state.rolls.map((roll) => {
      // Rolls keep their order, so the last list is read once, skipping those that have left.
      const found = roll === last[next] ? next : last.indexOf(roll, next);
      if (found < 0) return seeRoll(state, rules, roll);
      next = found + 1;
      const known = this.#rolls[found];
      return known?.final ? known : seeRoll(state, rules, roll);
    });
  }
}
