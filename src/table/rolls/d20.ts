import { parseNotation, sumOfDice } from "../../dice/notation.ts";
import { canTake } from "../../rules/outcome.ts";
import type { CommandOf } from "../command.ts";
import type { Draft } from "../draft.ts";
import type { EventOf } from "../event.ts";
import { bonusesNow } from "../fight/conditions.ts";
import { useUp } from "../fight/effects.ts";
import { stepOf } from "../points/choice.ts";
import { type RefusalCode, refuse, refuseField, refuseIf } from "../refusal.ts";
import { GM } from "../seat.ts";
import { liveRolls, type TableState } from "../state.ts";
import { isInitiative, type Roll, spendOn, totalOf } from "./roll.ts";

/** A roll takes the bonuses that are on when it gets its first d20, so switching one later does not reach it. */
function setD20(
  draft: Draft,
  roll: Roll,
  d20: number,
  how: Pick<EventOf<"d20Rolled">, "real" | "taken" | "blind">,
): void {
  const { id, character } = roll;
  const held = roll.bonuses ? [] : bonusesNow(draft.state, roll);
  const bonuses = held.length > 0 ? held : undefined;
  draft.emit({
    type: "d20Rolled",
    roll: id,
    character,
    d20,
    total: totalOf(bonuses ? { ...roll, bonuses } : roll, d20),
    bonuses,
    again: (roll.throws > 0 && !how.taken) || undefined,
    instructed: draft.context.instructed,
    ...how,
  });
  useUp(draft, character, held);
}

function throwD20(draft: Draft, roll: Roll, real: number | undefined): void {
  const d20 = draft.face(roll.character, roll, `throw ${roll.throws}`, 20, real);
  setD20(draft, roll, d20, { real: real !== undefined || undefined, blind: roll.terms.blind });
}

export function rollD20(draft: Draft, roll: Roll, real?: number): void {
  if (roll.phase !== "unrolled") refuse("already-rolled");
  if (roll.terms.blind) refuse("undecided");
  throwD20(draft, roll, real);
}

/** The table rolls a blind roll as soon as its player has nothing left to choose. */
export function rollBlind(draft: Draft): void {
  for (const roll of liveRolls(draft.state)) {
    if (roll.terms.blind && stepOf(draft.state, roll) === "roll") throwD20(draft, roll, undefined);
  }
}

export function rerollRefusal(roll: Roll): RefusalCode | undefined {
  if (roll.phase === "unrolled") return "not-rolled";
  if (roll.source === "taken") return "take-10-or-20";
  return roll.phase === "locked" || roll.phase === "settled" ? "already-revealed" : undefined;
}

export function reroll(draft: Draft, command: CommandOf<"reroll">): void {
  const roll = draft.openRoll(command.roll);
  refuseIf(rerollRefusal(roll));
  throwD20(draft, roll, command.d20);
}

/** In a fight, only the GM can let someone take 10 or 20. Nobody takes 20 on a dying ally. */
export function takeRefusal({ round }: TableState, roll: Roll, byGm: boolean, value = 10): RefusalCode | undefined {
  if (roll.phase !== "unrolled") return "already-rolled";
  if (!canTake(roll.terms.kind) || isInitiative(roll) || roll.terms.aids) return "cannot-take";
  if ((round !== undefined && !byGm) || (value === 20 && roll.terms.tends)) return "cannot-take";
  return spendOn(roll) ? "take-10-or-20" : undefined;
}

export function take(draft: Draft, command: CommandOf<"take">): void {
  const roll = draft.openRoll(command.roll);
  refuseIf(takeRefusal(draft.state, roll, draft.seat === GM, command.value));
  setD20(draft, roll, command.value, { taken: true });
}

/** Healing, turning damage and the like. It is logged, and takes no point. */
export function freeRoll(draft: Draft, { character: id, dice: notation, label }: CommandOf<"freeRoll">): void {
  const { id: character } = draft.creature(id);
  const { terms, constant: added } = parseNotation(notation) ?? refuseField("dice", "dice", notation);
  const dice = draft.roller(character, undefined, "free")(terms);
  draft.emit({ type: "freeRolled", character, label, notation, dice, added, total: sumOfDice(dice) + added });
}
