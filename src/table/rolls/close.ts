import { byId } from "../by-id.ts";
import type { CommandOf } from "../command.ts";
import type { Draft } from "../draft.ts";
import { followUp } from "../fight/hits.ts";
import { refuse } from "../refusal.ts";
import { GM } from "../seat.ts";
import { isInitiative, isLive, isOpen, type Roll, spendOn } from "./roll.ts";
import { rivalOf, verdictOf } from "./verdict.ts";

/** Ends a roll with no outcome. With `setAside`, it ends only as far as its player can tell. */
function close(draft: Draft, roll: Roll, setAside: boolean): void {
  const { state } = draft;
  const { id, character, terms } = roll;
  // The log mentions a missing verdict only where one was wanted: on a call, an attack or a roll that cost a point.
  const mattered = !terms.own || terms.kind === "attack" || spendOn(roll) !== undefined;
  const { hit } = byId(state.rolls, terms.confirms) ?? roll;
  draft.emit({
    type: "rollClosed",
    roll: id,
    character,
    unjudged: (mattered && !hit && !isInitiative(roll) && !terms.blind) || undefined,
    setAside: setAside || undefined,
    blind: terms.blind,
    verdict: terms.blind && roll.d20 !== undefined ? verdictOf(state, roll) : undefined,
  });
  const rival = rivalOf(state, roll);
  if (!roll.setAside) followUp(draft, draft.latestRoll(id));
  if (rival?.setAside && !setAside) close(draft, rival, false);
}

function eachOpen(draft: Draft, visit: (roll: Roll) => void): void {
  const { rolls } = draft.state;
  for (const listed of rolls.filter(isOpen)) {
    // Closing one roll can close another that is further down the list.
    const roll = draft.state.rolls === rolls ? listed : byId(draft.state.rolls, listed.id);
    if (roll && isOpen(roll)) visit(roll);
  }
}

export function closeRolls(draft: Draft, chosen: (roll: Roll) => boolean): void {
  eachOpen(draft, (roll) => chosen(roll) && close(draft, roll, false));
}

/** Closes own rolls that play has moved past. One that a hidden roll opposes is only set aside, for the GM to judge. */
export function closeOwnRolls(draft: Draft, chosen: (roll: Roll) => boolean): void {
  eachOpen(draft, (roll) => {
    if (!roll.terms.own || !isLive(roll) || !chosen(roll)) return;
    const judgeable = roll.shown && roll.d20 !== undefined && roll.terms.confirms === undefined && !isInitiative(roll);
    close(draft, roll, judgeable && (roll.opposition !== undefined || rivalOf(draft.state, roll)?.shown === false));
  });
}

export function closeRoll(draft: Draft, command: CommandOf<"closeRoll">): void {
  const byGm = draft.seat === GM;
  if (!byGm && !draft.roll(command.roll).terms.own) refuse("not-allowed");
  const { id } = draft.openRoll(command.roll);
  (byGm ? closeRolls : closeOwnRolls)(draft, (roll) => roll.id === id);
}
