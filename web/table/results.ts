import { useRef } from "preact/hooks";
import type { RollView } from "../../src/table/view/types.ts";

/**
 * The rolls that were settled while this screen was open, until its reader moves on, which a new entry in `signs`
 * shows. A view lists rolls as they were opened, so it cannot say which result is news.
 */
export function useNews<R extends RollView>(rolls: readonly R[], signs: readonly string[]): R[] {
  const known = useRef({ rolls, signs, news: [] as R[] });
  const before = known.current;
  const movedOn = signs.some((sign) => !before.signs.includes(sign));
  const awaited = [...before.rolls.filter(({ awaiting }) => awaiting), ...(movedOn ? [] : before.news)];
  const news = rolls.filter(
    ({ id, awaiting, own, outcome }) => !awaiting && (outcome || !own) && awaited.some((roll) => roll.id === id),
  );
  known.current = { rolls, signs, news };
  return news;
}

/** The open rolls, and the `results` with whatever was called, opposed or confirmed along with them. */
export function worthShowing<R extends RollView>(rolls: readonly R[], results: readonly R[]): R[] {
  const together = ({ id, group }: R, result: R): boolean =>
    [result.id, result.confirms, result.opposes].includes(id) || (group !== undefined && group === result.group);
  return rolls.filter((roll) => roll.awaiting || results.some((result) => together(roll, result)));
}
