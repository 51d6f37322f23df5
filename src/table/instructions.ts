import { naturalVerdict } from "../rules/outcome.ts";
import { type RuleSet, resolveRules } from "../rules/rule-set.ts";
import { mustFind } from "./by-id.ts";
import { diceOf, payerOf } from "./character.ts";
import type { CommandOf } from "./command.ts";
import type { TableEvent } from "./event.ts";
import { attemptOf, stepOf, totalOf } from "./roll.ts";
import { GM, type Seat } from "./seat.ts";
import { type Character, liveRolls, type Roll, type TableState } from "./state.ts";

// Standing instructions send the ordinary commands that their player would, from what that player can see.

export interface Instructed {
  readonly seat: Seat;
  readonly move: CommandOf<"roll" | "boost" | "keep">;
}

function couldHelp(state: TableState, rules: RuleSet, character: Character, roll: Roll): boolean {
  if (naturalVerdict(rules, attemptOf(roll, 1))) return false;
  const { target } = roll.terms;
  if (!roll.terms.public || target === undefined) return true;
  const short = target - totalOf(roll);
  const liftsOne = naturalVerdict(rules, attemptOf(roll)) === "failure";
  return (short > 0 || liftsOne) && short <= diceOf(rules, payerOf(state, rules, character)).sides;
}

function moveFor(
  state: TableState,
  rules: RuleSet,
  character: Character,
  roll: Roll,
): Instructed["move"]["type"] | undefined {
  const { terms } = roll;
  const step = stepOf(state, rules, roll);
  if (step === "roll") return character.rollForMe && !terms.own ? "roll" : undefined;
  const fitting = character.instructions.find(
    ({ kind = terms.kind, check = terms.check }) => kind === terms.kind && check === terms.check,
  );
  if (step !== "decision" || !fitting) return undefined;
  if (!fitting.spend) return "keep";
  // A blind roll has no total to hold against the range, so its player is asked.
  if (roll.d20 === undefined) return undefined;
  const inRange = totalOf(roll) >= fitting.spend.from && totalOf(roll) <= fitting.spend.to;
  return inRange && couldHelp(state, rules, character, roll) ? "boost" : "keep";
}

/** Only a roll that these events moved on is looked at, so a decision that the GM undoes is not made again. */
function isPrompted({ id, character }: Roll, events: readonly TableEvent[]): boolean {
  return events.some((event) =>
    event.type === "instructionsSet"
      ? event.character === character
      : (event.type === "rollOpened" || event.type === "d20Rolled" || event.type === "tied") && event.roll === id,
  );
}

/** The next command that an instruction sends after these events, if there is one. */
export function nextInstructed(state: TableState, events: readonly TableEvent[]): Instructed | undefined {
  const rules = resolveRules(state.rules);
  for (const roll of liveRolls(state)) {
    const character = mustFind(state.characters, roll.character);
    if (!(character.rollForMe || character.instructions.length > 0) || !isPrompted(roll, events)) continue;
    const type = moveFor(state, rules, character, roll);
    if (type) return { seat: character.npc ? GM : character.id, move: { type, roll: roll.id } };
  }
  return undefined;
}
