import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { INITIATIVE } from "../../src/rules/checks.ts";
import type { CastView, CharacterView, RollView, View } from "../../src/table/views/types.ts";
import { needsPlayer } from "../../src/table/views/waits.ts";
import { useTable } from "./context.tsx";
import { isLaterSwing } from "./names.ts";
import { useRemembered } from "./remembered.ts";

/** What a screen last showed. Rolls are named by their ids. */
interface Seen {
  readonly open: readonly string[];
  /** Every roll that was in the view, so that one which an undo makes the newest again is not taken for news. */
  readonly met?: readonly string[];
  /** The id and outcome of each roll of which the GM may yet tell more. */
  readonly untold?: readonly string[];
  /** The settled rolls that are still shown. */
  readonly news: readonly string[];
  /** What had happened, such as the round. A new one clears the news. */
  readonly signs: readonly string[];
}

/** A roll, or something else that is open and then settled. */
type Told = Pick<
  RollView,
  | "id"
  | "group"
  | "confirms"
  | "follows"
  | "opposes"
  | "awaiting"
  | "blind"
  | "own"
  | "outcome"
  | "bonus"
  | "rescued"
  | "damage"
>;

export interface Results<R extends Told = RollView> {
  /** The open rolls and the news, with whatever was called, opposed or confirmed along with them. */
  readonly shown: readonly R[];
  /** Clears the settled rolls from the screen. Absent when it shows none. */
  readonly putAway?: () => void;
}

/** A blind roll, or a success that the point may have made. */
function mayBeToldMore({ blind, outcome, bonus, rescued }: Told): boolean {
  return Boolean(outcome ? outcome === "success" && bonus && !rescued : blind);
}

function belongsWith({ id, group }: Told, other: Told): boolean {
  return (
    [other.id, other.confirms, other.follows, other.opposes].includes(id) ||
    (group !== undefined && group === other.group)
  );
}

/**
 * The rolls that one reader's screen shows. A roll that has just been settled is news, and stays until it is put away
 * or until `signs` gains an entry, such as a new round. A view lists rolls in the order in which they were opened, so
 * only the screen can tell which were settled last. Of those that arrive settled, only the newest is news, unless
 * `manyAtOnce`.
 */
export function useResults<R extends Told>(
  reader: string,
  rolls: readonly R[],
  signs: readonly string[],
  manyAtOnce = false,
): Results<R> {
  const remembered = useRemembered<Seen>(`results of ${reader}`, { open: [], news: [], signs: [] });
  const seen = useRef(remembered.peek());
  const away = useSignal<readonly string[]>([]);
  const before = seen.current;
  const movedOn = signs.some((sign) => !before.signs.includes(sign));
  const cleared = away.value;
  const stillNews = movedOn || cleared === before.news ? [] : before.news;
  const untold = rolls.filter(mayBeToldMore).map(({ id, outcome }) => `${id} ${outcome}`);
  const told = before.untold?.filter((was) => !untold.includes(was)).map((was) => was.split(" ")[0]) ?? [];
  const unmet = rolls.slice(manyAtOnce && before.met ? 0 : -1).filter(({ id }) => !before.met?.includes(id));
  const awaited = [...before.open, ...told, ...stillNews, ...unmet.map(({ id }) => id)];
  // A player's own roll with no outcome is not news, unless it dealt damage in the full attack under way.
  const tells = ({ own, outcome, damage }: R): boolean =>
    Boolean(outcome || !own || (damage !== undefined && !movedOn));
  const news = rolls.filter((roll) => !roll.awaiting && tells(roll) && awaited.includes(roll.id));
  const open = rolls.filter(({ awaiting }) => awaiting);
  const ids = (some: readonly R[]): string[] => some.map(({ id }) => id);
  seen.current = { open: ids(open), met: ids(rolls), untold, news: ids(news), signs };
  useLayoutEffect(() => {
    remembered.value = seen.current;
  }, [JSON.stringify(seen.current)]);
  return {
    shown: rolls.filter((roll) => [...open, ...news].some((other) => belongsWith(roll, other))),
    putAway: news.length > 0 ? () => (away.value = seen.current.news) : undefined,
  };
}

/** A character's rolls, and the signs that they have moved on by a d20, a spend or a level of their own. */
function deedsOf(view: View, character: CharacterView): [rolls: RollView[], signs: string[]] {
  const { id, level, chip, lastAction } = character;
  const rolls = view.rolls.filter((roll) => roll.character === id);
  // A confirmation or a later swing is part of an attack, and must not push its other results away.
  const follows = (roll: RollView): boolean =>
    (roll.confirms ?? roll.follows) !== undefined || isLaterSwing(character, roll);
  const isThrown = (roll: RollView): boolean => (roll.blind ? !needsPlayer(roll) : roll.d20 !== undefined);
  const thrown = rolls.filter((roll) => isThrown(roll) && !follows(roll)).map((roll) => roll.id);
  return [
    rolls,
    [...thrown, `level ${level}`, chip && "a chip", lastAction && "an action"].filter((sign) => sign !== undefined),
  ];
}

/** One character's rolls. A result stays until their next d20, spend or turn, or until the round or the session changes. */
export function useResultsOf(character: CharacterView): Results {
  const { view } = useTable();
  const [rolls, deeds] = deedsOf(view, character);
  const moments = [`round ${view.round}`, `scene ${view.scene}`, ...(view.turn === character.id ? ["their turn"] : [])];
  return useResults(character.id, rolls, [...deeds, ...moments]);
}

/** The GM may move on before a player has read a verdict. These stay until the player does something. */
export function useVerdictsOf(character: CharacterView): Results {
  const { view, rules } = useTable();
  const { shown, putAway } = useResults(`${character.id}, unread`, ...deedsOf(view, character));
  // The player saw at once how the table judged their own attack, and initiative shows in the order.
  const known = ({ own, kind, foe, check }: RollView): boolean =>
    check === INITIATIVE || Boolean(own && kind === "attack" && foe && rules.judge === "table");
  return { shown: shown.filter((roll) => roll.outcome && !(roll.confirms ?? roll.follows) && !known(roll)), putAway };
}

function toldOf({ group, landed }: CastView): Told {
  return { id: group, awaiting: landed ? undefined : "reveal" };
}

/** A character's newest power, while it is under way and then until their next d20, spend or turn. */
export function useCastOf(character: CharacterView): { cast?: CastView; putAway?: () => void } {
  const { view } = useTable();
  const casts = view.casts.filter((cast) => cast.character === character.id);
  const signs = [
    ...deedsOf(view, character)[1],
    `scene ${view.scene}`,
    ...(view.turn === character.id ? ["their turn"] : []),
  ];
  const { shown, putAway } = useResults(`powers of ${character.id}`, casts.map(toldOf), signs);
  return { cast: casts.findLast(({ group }) => shown.some(({ id }) => id === group)), putAway };
}

/** The attacks and powers that have reached a character. They stay until the player rolls or spends, or their turn ends. */
export function useSuffered(character: CharacterView): { blows: RollView[]; casts: CastView[]; putAway?: () => void } {
  const { view } = useTable();
  const { id } = character;
  const blows = view.rolls.filter(({ foe, kind, outcome }) => foe === id && kind === "attack" && outcome);
  const casts = view.casts.filter((cast) => cast.landed && cast.character !== id && cast.targets.includes(id));
  const signs = [
    ...deedsOf(view, character)[1],
    `scene ${view.scene}`,
    ...(view.turn === id ? [] : ["another's turn"]),
  ];
  const { shown, putAway } = useResults(`harm to ${id}`, [...blows, ...casts.map(toldOf)], signs, true);
  return {
    blows: blows.filter((roll) => shown.includes(roll)),
    casts: casts.filter(({ group }) => shown.some((one) => one.id === group)),
    putAway,
  };
}
