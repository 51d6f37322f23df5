import type { RuleSetFile } from "../rules/rule-set-file.ts";
import { characterWith, rollWith, stateWith } from "../table/copy.ts";
import type { Character, Roll, TableState } from "../table/state.ts";
import type { Snapshot } from "../table/table.ts";

// A snapshot holds the present state and three past ones, which share most of their parts. Each part is written once,
// and is shared again when it is read, so that neither the text nor the reopened table is four times too big.

type Lists = Pick<Character, "savedRolls" | "bonuses" | "traits" | "instructions">;
type List = Lists[keyof Lists];

/** In both, a number is a place in one of the lists of `Stored`. */
type StoredCharacter = Omit<Character, keyof Lists> & Record<keyof Lists, number>;
type StoredState = Omit<TableState, "rules" | "characters" | "rolls"> & {
  readonly rules: number;
  readonly characters: readonly number[];
  readonly rolls: readonly number[];
};

interface Stored extends Omit<Snapshot, "state" | "history"> {
  readonly state: StoredState;
  readonly history: Omit<Snapshot["history"], "marks"> & { readonly marks: readonly StoredState[] };
  readonly rules: readonly RuleSetFile[];
  readonly characters: readonly StoredCharacter[];
  readonly lists: readonly List[];
  readonly rolls: readonly Roll[];
}

/** Numbers objects in the order in which it first meets them. */
class Numbering<T> {
  readonly #places = new Map<T, number>();

  readonly placeOf = (part: T): number => {
    const place = this.#places.get(part) ?? this.#places.size;
    this.#places.set(part, place);
    return place;
  };

  all(): T[] {
    return [...this.#places.keys()];
  }
}

/** It leaves out the entries that undo can reach, since the stored log has them. */
export function snapshotJson(snapshot: Snapshot): string {
  const [rules, characters] = [new Numbering<RuleSetFile>(), new Numbering<Character>()];
  const [lists, rolls] = [new Numbering<List>(), new Numbering<Roll>()];
  const storedState = (state: TableState): StoredState => ({
    ...state,
    rules: rules.placeOf(state.rules),
    characters: state.characters.map(characters.placeOf),
    rolls: state.rolls.map(rolls.placeOf),
  });
  const storedCharacter = (character: Character): StoredCharacter => ({
    ...character,
    savedRolls: lists.placeOf(character.savedRolls),
    bonuses: lists.placeOf(character.bonuses),
    traits: lists.placeOf(character.traits),
    instructions: lists.placeOf(character.instructions),
  });
  return JSON.stringify({
    ...snapshot,
    state: storedState(snapshot.state),
    history: { ...snapshot.history, marks: snapshot.history.marks.map(storedState), held: [] },
    rules: rules.all(),
    characters: characters.all().map(storedCharacter),
    lists: lists.all(),
    rolls: rolls.all(),
  } satisfies Stored);
}

function at<T>(parts: readonly T[], place: number): T {
  const part = parts[place];
  if (part === undefined) throw new Error("The snapshot lacks a part");
  return part;
}

export function readSnapshot(json: string): Snapshot {
  const stored: Stored = JSON.parse(json);
  const { entries, shown, guards, undone, history, lists } = stored;
  const rolls = stored.rolls.map((roll) => rollWith(roll));
  const characters = stored.characters.map((character) =>
    characterWith({
      ...character,
      savedRolls: at(lists, character.savedRolls) as Lists["savedRolls"],
      bonuses: at(lists, character.bonuses) as Lists["bonuses"],
      traits: at(lists, character.traits) as Lists["traits"],
      instructions: at(lists, character.instructions) as Lists["instructions"],
    }),
  );
  const stateOf = (state: StoredState): TableState =>
    stateWith({
      ...state,
      rules: at(stored.rules, state.rules),
      characters: state.characters.map((place) => at(characters, place)),
      rolls: state.rolls.map((place) => at(rolls, place)),
    });
  const marks = history.marks.map(stateOf);
  return { entries, shown, guards, undone, state: stateOf(stored.state), history: { ...history, marks } };
}
