import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { INITIATIVE } from "../../src/rules/checks.ts";
import type { CastView, CharacterView, RollView, View } from "../../src/table/views/types.ts";
import { useTable } from "../table/context.tsx";
import type { Cue } from "../table/cues.ts";

/** How long a spend has the TV to itself: its show, and time to read the verdict. */
const A_TURN = 2600;

/** What has the TV's stage. With no roll, character or power, the table is at rest. */
export interface Happening {
  readonly roll?: RollView;
  /** A character who has just done something without a d20. */
  readonly character?: CharacterView;
  /** Shows the roll without the others of its call. */
  readonly alone?: boolean;
  /** The rolls that came with it, such as the other swings of a foe's full attack. */
  readonly together?: readonly RollView[];
  readonly cast?: CastView;
  /** Set for a spend: when its turn on the stage began. */
  readonly from?: number;
}

/** Leaves out a roll that was closed with nothing to tell, and settled initiative, which shows in the order. */
export function isWorthShowing({ awaiting, outcome, damage, check }: RollView): boolean {
  return awaiting !== undefined || (check !== INITIATIVE && (outcome ?? damage) !== undefined);
}

/** The spend, or the rescue that the GM has told, whose turn it is. Those that come together follow one another. */
function useSpendInTurn(): Cue | undefined {
  const spends = useTable().cues.value.filter(({ kind }) => kind === "spend" || kind === "rescue");
  const ended = useSignal(0);
  const now = Math.max(performance.now(), ended.value);
  let free = 0;
  const turns = spends.map((cue) => {
    const at = Math.max(cue.at, free);
    free = at + A_TURN;
    return { ...cue, at };
  });
  const turn = turns.find(({ at }) => now < at + A_TURN);
  useEffect(() => {
    if (!turn) return;
    const end = turn.at + A_TURN;
    const timer = setTimeout(() => (ended.value = end), end - performance.now());
    return () => clearTimeout(timer);
  }, [turn?.at]);
  return turn;
}

/** All that could have the stage, each with a text that changes when it has news. Of equals, the later wins. */
function candidatesIn(view: View): Map<string, Happening & { readonly state: string }> {
  const candidates = new Map();
  const add = (key: string, happening: Happening, state: unknown[]): unknown =>
    candidates.set(key, { ...happening, state: JSON.stringify(state) });
  for (const character of view.characters) {
    const { id, chip, lastAction, freeRoll, dyingRoll } = character;
    const news = [chip, lastAction, freeRoll, dyingRoll];
    if (news.some(Boolean)) add(`character ${id}`, { character }, news);
  }
  for (const roll of view.rolls.filter(isWorthShowing)) {
    add(`roll ${roll.id}`, { roll }, [roll.awaiting, roll.total, roll.outcome, roll.damage, roll.rescued]);
  }
  // While a power's saves are being rolled, the stage shows them and not the power.
  for (const cast of view.casts) {
    if (cast.landed || !view.rolls.some(({ group }) => group === cast.group))
      add(`cast ${cast.group}`, { cast }, [cast.landed]);
  }
  return candidates.set("turn", { state: `${view.scene} ${view.round} ${view.turn}` });
}

/** A spend in its turn, or else whatever changed last. An open call outlasts a change of turn. */
export function useHappening(): Happening {
  const { view } = useTable();
  const spend = useSpendInTurn();
  const candidates = candidatesIn(view);
  const last = useRef({ candidates, news: [`roll ${view.rolls.findLast(({ awaiting }) => awaiting)?.id}`] });
  const changed = [...candidates].flatMap(([key, { state }]) =>
    last.current.candidates.get(key)?.state === state ? [] : key,
  );
  last.current = { candidates, news: changed.length > 0 ? changed : last.current.news };
  const spent = spend && candidates.get(spend.roll ? `roll ${spend.roll}` : `character ${spend.character}`);
  if (spent) return { ...spent, alone: true, from: spend.kind === "spend" ? spend.at : undefined };
  const news = last.current.news.flatMap((key) => candidates.get(key) ?? []);
  const latest = news.at(-1);
  if (latest?.roll ?? latest?.character ?? latest?.cast)
    return { ...latest, together: news.flatMap(({ roll }) => roll ?? []) };
  return { roll: view.rolls.findLast(({ awaiting, own }) => awaiting && !own) };
}
