import type { GmRollView } from "../../src/table/views/types.ts";
import { useGmTable } from "../table/context.tsx";
import { type Results, useResults } from "../table/results.ts";

export type TableResults = Results<GmRollView>;

/** The open rolls, and the results that the GM is about to read out. These stay until the next call, turn, round or level. */
export function useTableResults(): TableResults {
  const { view } = useGmTable();
  // The save that follows one hit must not clear the other hits, which may each bring one.
  const inTurn = (group?: string): boolean => view.turn !== null && view.casts.some((cast) => cast.group === group);
  const calls = view.rolls
    .filter(({ own, confirms, group }) => !own && !confirms && !inTurn(group))
    .map(({ id }) => id);
  // Out of a turn order, nothing else would clear the verdicts on players' own rolls.
  const verdicts = view.turn === null ? view.rolls.filter(({ outcome }) => outcome).map(({ id }) => `${id} ruled`) : [];
  const level = Math.max(...view.characters.map((one) => one.level));
  const moments = [`scene ${view.scene}`, `round ${view.round}`, `turn ${view.turn}`, `level ${level}`];
  // One that was closed before its d20 has nothing to show.
  const rolls = view.rolls.filter(({ awaiting, total, outcome }) => (awaiting ?? total ?? outcome) !== undefined);
  return useResults("the table", rolls, [...moments, ...calls, ...verdicts], true);
}

/** A roll of the call that the banner names. Attacks differ from one roller to the next, so each speaks for itself. */
export function leadingCall(rolls: readonly GmRollView[]): GmRollView | undefined {
  const checks = rolls.filter(({ group, kind, opposes }) => group && kind !== "attack" && !opposes);
  const open = checks.filter(({ awaiting }) => awaiting);
  // One save's name and DC would be wrong for those who roll another.
  if (open.some(({ group, kind }) => kind === "save" && group !== open.at(-1)?.group)) return undefined;
  return open.at(-1) ?? (rolls.some(({ awaiting }) => awaiting) ? undefined : checks.at(-1));
}

/** Whether a result of this character's is among these rolls. */
export function hasResult(rolls: readonly GmRollView[], character: string | undefined): boolean {
  return rolls.some((roll) => roll.character === character && !roll.awaiting);
}
