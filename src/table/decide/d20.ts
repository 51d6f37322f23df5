import { parseNotation, rollTerms, sumOfDice } from "../../dice/notation.ts";
import { applied, bonusesFor } from "../../rules/bonus.ts";
import type { CommandOf } from "../command.ts";
import { rollWith } from "../copy.ts";
import type { EventOf } from "../event.ts";
import { refuse, refuseField, refuseIf } from "../refusal.ts";
import { isInitiative, opponentOf, rerollRefusal, stepOf, takeRefusal, totalOf } from "../roll.ts";
import { type Bonus, liveRolls, type Roll } from "../state.ts";
import { endBonus } from "./bonuses.ts";
import type { Decision } from "./decision.ts";

export function useUp(decision: Decision, { character }: Roll, taken: readonly Bonus[]): void {
  for (const bonus of taken) if (bonus.lasts === "next-roll") endBonus(decision, character, bonus);
}

/** A roll takes the bonuses that are on when it gets its first d20: switching one later does not reach it. */
function land(
  decision: Decision,
  roll: Roll,
  d20: number,
  how: Pick<EventOf<"d20Rolled">, "real" | "taken" | "blind">,
): void {
  const { id, character } = roll;
  const held = roll.bonuses ? [] : bonusesFor(decision.latestCharacter(character).bonuses, roll.terms);
  const bonuses = held.length > 0 ? held.map(applied) : undefined;
  decision.emit({
    type: "d20Rolled",
    roll: id,
    character,
    d20,
    total: totalOf(bonuses ? rollWith(roll, { bonuses }) : roll, d20),
    bonuses,
    again: (roll.throws > 0 && !how.taken) || undefined,
    instructed: decision.context.instructed,
    real: how.real,
    taken: how.taken,
    blind: how.blind,
  });
  useUp(decision, roll, held);
}

function throwD20(decision: Decision, roll: Roll, real: number | undefined): void {
  const d20 = decision.face(roll.character, roll, `throw ${roll.throws}`, 20, real);
  land(decision, roll, d20, { real: real !== undefined || undefined, blind: roll.terms.blind });
}

export function rollD20(decision: Decision, roll: Roll, real?: number): void {
  if (roll.d20 !== undefined) refuse("already-rolled");
  if (roll.terms.blind) refuse("undecided");
  throwD20(decision, roll, real);
}

/** The table rolls a blind roll as soon as its player has nothing left to choose. */
export function rollBlind(decision: Decision): void {
  for (const roll of liveRolls(decision.state)) {
    const due = roll.terms.blind && stepOf(decision.state, decision.rules, roll) === "roll";
    if (due) throwD20(decision, roll, undefined);
  }
}

export function reroll(decision: Decision, roll: Roll, real: number | undefined): void {
  refuseIf(rerollRefusal(decision.state, roll));
  throwD20(decision, roll, real);
}

export function take(decision: Decision, roll: Roll, d20: number): void {
  refuseIf(takeRefusal(roll));
  land(decision, roll, d20, { taken: true });
}

export function keep(decision: Decision, roll: Roll): void {
  const { blind } = roll.terms;
  if (roll.d20 === undefined && !blind) refuse("not-rolled");
  if (roll.kept || roll.actionDice || (blind && roll.throws > 0)) refuse("already-decided");
  const { instructed } = decision.context;
  decision.emit({ type: "kept", roll: roll.id, character: roll.character, total: totalOf(roll), blind, instructed });
}

/** Sets one creature's check against these rolls. With neither a modifier nor a total, its total is yet to come. */
export function oppose(decision: Decision, rolls: readonly Roll[], side: NonNullable<Roll["opposition"]>): void {
  const { foe, modifier } = side;
  const [first] = rolls;
  const rolled = first && side.total === undefined && modifier !== undefined;
  const d20 = rolled ? decision.face(first.character, first, `opposition ${first.throws}`, 20) : undefined;
  const total = d20 === undefined ? side.total : d20 + (modifier ?? 0);
  for (const roll of rolls) {
    if (isInitiative(roll) || opponentOf(decision.state, roll)) refuseField("roll", "does-not-apply");
    decision.emit({ type: "opposed", roll: roll.id, character: roll.character, foe, modifier, total, d20 });
  }
}

export function checkOpposition(decision: Decision, side: NonNullable<Roll["opposition"]>, path = ""): void {
  if (side.foe !== undefined) decision.foe(side.foe);
  if ((side.modifier ?? side.total) === undefined) refuseField(`${path}modifier`, "missing");
}

export function opposeRoll(decision: Decision, command: CommandOf<"opposeRoll">): void {
  checkOpposition(decision, command);
  oppose(decision, decision.pendingRolls(command), command);
}

/** Healing, turning damage and the like. It is logged, and takes no point. */
export function freeRoll(decision: Decision, { character: id, dice: notation, label }: CommandOf<"freeRoll">): void {
  const { id: character } = decision.character(id);
  const { terms, constant: added } = parseNotation(notation) ?? refuseField("dice", "dice", notation);
  let thrown = 0;
  const dice = rollTerms(terms, (count, sides) =>
    decision.draw(character, undefined, `free ${thrown++}`, count, sides),
  );
  decision.emit({ type: "freeRolled", character, label, notation, dice, added, total: sumOfDice(dice) + added });
}
