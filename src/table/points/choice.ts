import { isEligible, naturalVerdict } from "../../rules/outcome.ts";
import { byId } from "../by-id.ts";
import { type Character, characterNamed } from "../creatures/creature.ts";
import { vitalityOf } from "../creatures/health.ts";
import type { RefusalCode } from "../refusal.ts";
import { attemptOf, type Roll, totalOf } from "../rolls/roll.ts";
import { isInSight, liveRolls, rulesOf, type TableState } from "../state.ts";
import { benefitsInForce, diceOf } from "./pool.ts";
import { BOOST, payerOf, spendRefusal } from "./spend.ts";

// Decide before you learn (R7). A player may see their d20 before they choose, but never the outcome. Two gates see to it:
// - `boostRefusal` refuses a spend once the roll's outcome may be known.
// - `verdictRefusal` refuses whatever would show the outcome while a player can still choose.
// Whether a player is asked to choose depends on no secret, so being asked tells them nothing.

/** What an open roll waits for: its d20, its player's choice, or the GM's verdict. */
export type Step = "roll" | "decision" | "reveal";

/** Why this roll is closed to a spend, whatever its character holds. */
function closedRollRefusal(state: TableState, roll: Roll): RefusalCode | undefined {
  if (roll.phase === "settled") return "already-revealed";
  if (roll.phase === "locked") return roll.hit || roll.setAside ? "already-revealed" : "already-decided";
  if (roll.source === "taken") return "take-10-or-20";
  // A blind roll is decided before its first d20, since the GM sees that d20 at once.
  if (roll.choice || (roll.terms.blind && roll.throws > 0)) return "already-decided";
  return isEligible(rulesOf(state), roll.terms.kind, roll.d20 ?? null) ? undefined : "ineligible-roll";
}

/** The first gate: why a point cannot be spent on this roll now. */
export function boostRefusal(state: TableState, roll: Roll): RefusalCode | undefined {
  const character = characterNamed(state, roll.character);
  if (!character) return "not-enough-points";
  return closedRollRefusal(state, roll) ?? spendRefusal(state, character, BOOST);
}

/** A roll is at its `decision` for exactly as long as a spend on it is legal, even if it has secretly succeeded. */
export function stepOf(state: TableState, roll: Roll): Step {
  if (roll.phase === "unrolled" && !roll.terms.blind) return "roll";
  if (!boostRefusal(state, roll)) return "decision";
  return roll.phase === "unrolled" ? "roll" : "reveal";
}

/** Whether a point could change the outcome, by what every player can see: the d20, and the target if it is public. */
export function couldHelp(state: TableState, roll: Roll): boolean {
  const rules = rulesOf(state);
  const character = characterNamed(state, roll.character);
  if (!character || naturalVerdict(rules, attemptOf(roll, 1))) return false;
  const { target } = roll.terms;
  if (!roll.terms.public || target === undefined) return true;
  const short = target - totalOf(roll);
  const liftsOne = naturalVerdict(rules, attemptOf(roll)) === "failure";
  return (short > 0 || liftsOne) && short <= diceOf(rules, payerOf(state, character).pool).sides;
}

/** Whether everyone can see that a point would be wasted on this d20. The spend stays legal. */
export function isSpendWasted(state: TableState, roll: Roll): boolean {
  const pool = characterNamed(state, roll.character)?.pool;
  if (roll.phase !== "choosing" || !pool || benefitsInForce(rulesOf(state), pool).addsToDamage) return false;
  if (byId(state.rolls, roll.terms.opposes)?.shown) return false;
  // Until its player gives a modifier, nobody knows the total, and only the d20 itself can settle the roll.
  return roll.terms.modifier === undefined
    ? naturalVerdict(rulesOf(state), attemptOf(roll, 1)) !== null
    : !couldHelp(state, roll);
}

/** Whether the GM may go ahead of a choice that can change nothing. In an opposed check, a point can always matter. */
export function isChoiceMoot(state: TableState, roll: Roll): boolean {
  return (
    (roll.opposition ?? roll.terms.opposes) === undefined &&
    stepOf(state, roll) === "decision" &&
    isSpendWasted(state, roll)
  );
}

/**
 * The second gate: why the outcome of these rolls must stay hidden for now (R7, R11, R12). Every reveal, confirmation,
 * damage roll and power has to go through it, and so does the verdict on the GM's own screen.
 */
export function verdictRefusal(state: TableState, rolls: readonly Roll[], byGm = false): RefusalCode | undefined {
  if (rolls.some((roll) => stepOf(state, roll) === "roll")) return "not-rolled";
  return rolls.some((roll) => stepOf(state, roll) === "decision" && !(byGm && isChoiceMoot(state, roll)))
    ? "undecided"
    : undefined;
}

/** A roll as it would be if the GM gave its player the choice back. A point that was spent is never given back. */
export function reopened(roll: Roll): Roll {
  const declined = roll.phase === "decided" && (roll.choice.type === "kept" || roll.choice.type === "lapsed");
  return declined ? { ...roll, phase: "choosing", choice: undefined, reopened: true } : roll;
}

export function reopenRefusal(state: TableState, roll: Roll): RefusalCode | undefined {
  return boostRefusal(state, reopened(roll)) ?? (roll.phase === "decided" ? undefined : "undecided");
}

/**
 * Where a point goes when its sender names a character and no roll: on the one roll that can take it or, with none,
 * on a d20 that the table does not see. It is refused wherever it could be meant for a roll and be lost.
 */
export function rollToSpendOn(
  state: TableState,
  character: Character,
): { readonly roll?: Roll; readonly refusal?: RefusalCode } {
  const refusal = spendRefusal(state, character, BOOST);
  if (refusal) return { refusal };
  const isTheirs = (roll: Roll): boolean =>
    roll.character === character.id && (character.side === "gm" || isInSight(state, roll));
  const live = liveRolls(state).filter(isTheirs);
  const [waiting, another] = live.filter((roll) => !closedRollRefusal(state, roll));
  if (waiting) return another ? { refusal: "roll-needed" } : { roll: waiting };
  const last = live.at(-1);
  if (last && !last.terms.own && last === state.rolls.findLast(isTheirs))
    return { refusal: closedRollRefusal(state, last) };
  if (rulesOf(state).tableDice) return { refusal: "table-dice-only" };
  return { refusal: vitalityOf(rulesOf(state), character) === "dying" ? "dying" : undefined };
}
