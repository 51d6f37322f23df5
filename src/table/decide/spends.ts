import { canStart, refundFor } from "../../rules/effects.ts";
import { resolveRules } from "../../rules/rule-set.ts";
import { CLASS_FEATURE } from "../../rules/terms.ts";
import { byId } from "../by-id.ts";
import { benefitsInForce, diceOf, payerOf, spenderOf } from "../character.ts";
import type { CommandOf } from "../command.ts";
import { rollWith } from "../copy.ts";
import { refuse, refuseField, refuseIf } from "../refusal.ts";
import { refundRefusal, stepOf } from "../roll.ts";
import { GM } from "../seat.ts";
import {
  BOOST,
  boostAim,
  boostRefusal,
  END,
  reopenRefusal,
  type Spend,
  spendNamed,
  spendRefusal,
  startRefusal,
} from "../spend.ts";
import { type Character, liveRolls, type Roll } from "../state.ts";
import { checkFace, type Decision } from "./decision.ts";
import { endEffect, payment, refund, startEffect } from "./points.ts";

type RealDice = Pick<CommandOf<"boost">, "dice" | "best" | "unrecorded">;

/** Real dice come as all their faces, as the best one alone or, away from any roll, not at all. */
function rollActionDice(
  decision: Decision,
  character: Character,
  roll: Roll | undefined,
  { dice: faces, best, unrecorded }: RealDice,
): { dice: number[]; bonus: number; real?: true } {
  const { count, sides } = diceOf(decision.rules, payerOf(decision.state, decision.rules, character));
  if (faces && best !== undefined) refuseField("best", "does-not-apply");
  if (unrecorded && (roll || faces || best !== undefined)) refuseField("unrecorded", "does-not-apply");
  if (faces && faces.length !== count) refuse("invalid-dice");
  const real = unrecorded ? [] : best === undefined ? faces : [best];
  const dice = real?.map((face) => checkFace(face, sides)) ?? decision.draw(character.id, roll, "action", count, sides);
  return { dice, bonus: Math.max(0, ...dice), real: real && true };
}

/** Ends the traits that lasted for one roll of the action dice. */
function endBoostEffects(decision: Decision, payer: string): void {
  for (const trait of decision.latestCharacter(payer).active) {
    if (decision.rules.traits.get(trait)?.endsOnBoost) endEffect(decision, payer, trait);
  }
}

/** The roll that a command names, if it names one, and the character. */
function named(decision: Decision, command: CommandOf<"boost" | "claimRefund">): [Character, Roll | undefined] {
  const roll = command.roll === undefined ? undefined : decision.roll(command.roll, command.seen);
  const id = roll?.character ?? command.character;
  if (id === undefined || (command.character ?? id) !== id) refuseField("", "roll-or-character");
  return [roll ? decision.latestCharacter(id) : decision.character(id, command.seen), roll];
}

export function boost(decision: Decision, command: CommandOf<"boost">): void {
  const { state, rules } = decision;
  const isImplied = (command.roll ?? command.character) === undefined;
  const [character, asked] = named(decision, isImplied ? { ...command, roll: decision.waitingRoll() } : command);
  // The GM's own spend reopens a choice that closed by itself.
  const judged = asked && decision.seat === GM ? rollWith(asked, { choiceClosed: false }) : asked;
  const { roll, refusal } = judged
    ? { roll: asked, refusal: boostRefusal(state, rules, character, judged) }
    : boostAim(state, rules, spenderOf(state, rules, character));
  refuseIf(refusal);
  if (roll && !asked && command.unrecorded) refuse("roll-needed");
  const thrown = rollActionDice(decision, character, roll, command);
  const earned = refundFor(benefitsInForce(rules, character), thrown.bonus);
  const refunded = earned?.needsSuccess === false;
  const paid = payment(decision, character, refunded ? 0 : BOOST.cost, true);
  const override = roll && (roll.choiceClosed || roll.reopened || decision.context.wasVerdictShown(roll.id));
  // The debit and the dice are one event: neither can happen without the other.
  decision.emit({
    type: "boosted",
    ...paid,
    roll: roll?.id,
    d20: roll?.d20,
    ...thrown,
    refunded: refunded || undefined,
    refundDue: earned?.needsSuccess || undefined,
    override: override || undefined,
    instructed: decision.context.instructed,
  });
  endBoostEffects(decision, paid.payer);
}

/** A point that needed a success comes back on the GM's spoken word, where the table has no verdict to give. */
export function claimRefund(decision: Decision, command: CommandOf<"claimRefund">): void {
  const [character, roll] = named(decision, command);
  if (roll) refuseIf(refundRefusal(decision.rules, roll));
  refund(decision, character.id, (roll ?? character.chip)?.refundDue ?? refuse("no-refund"), roll?.id);
}

export function reopenChoice(decision: Decision, roll: Roll): void {
  refuseIf(reopenRefusal(decision.state, decision.rules, decision.latestCharacter(roll.character), roll));
  decision.emit({ type: "choiceReopened", roll: roll.id, character: roll.character });
}

/** A d20 that could take no point let the GM speak. A use or a point that comes later does not bring its choice back. */
export function closeLapsedChoices(decision: Decision): void {
  const { state, rules } = decision;
  const before = decision.before[0] ?? state;
  if (before.characters === state.characters && before.rules === state.rules) return;
  for (const old of liveRolls(before)) {
    if (old.kept || old.choiceClosed || old.d20 === undefined) continue;
    const roll = state.rolls === before.rolls ? old : byId(state.rolls, old.id);
    // A hidden roll may have given its id up to another character's.
    if (roll?.character !== old.character || roll.throws !== old.throws || stepOf(state, rules, roll) !== "decision")
      continue;
    if (stepOf(before, resolveRules(before.rules), old) === "reveal") {
      decision.emit({ type: "choiceClosed", roll: roll.id, character: roll.character });
    }
  }
}

function toggleEffect(decision: Decision, character: Character, trait: string, option: string | undefined): void {
  if (option === END) {
    if (!character.active.includes(trait)) refuse("not-active");
    endEffect(decision, character.id, trait);
    return;
  }
  if (option !== undefined) refuseField("option", "choice", option, `"${END}"`);
  refuseIf(startRefusal(decision.rules, character, trait));
  startEffect(decision, character, trait);
}

function refuseUnknown({ rules }: Decision, action: string, option: string | undefined): never {
  if (action !== CLASS_FEATURE || rules.classFeatures.length === 0) refuseField("action", "unknown-action", action);
  refuseField("option", option === undefined ? "missing" : "choice", option, rules.classFeatures.join(" | "));
}

/** The spend at the cost that its player picked. */
function atCost(spend: Spend, points = spend.cost): Spend {
  const most = Math.max(spend.cost, spend.maxCost ?? 0);
  if (points < spend.cost) refuseField("points", "at-least", points, spend.cost);
  if (points > most) refuseField("points", "at-most", points, most);
  return { ...spend, cost: points };
}

function refuseUnused(command: CommandOf<"act">, fields: readonly ("points" | "dice" | "best")[]): void {
  for (const field of fields) if (command[field] !== undefined) refuseField(field, "does-not-apply");
}

function pay(decision: Decision, character: Character, spend: Spend, command: CommandOf<"act">): void {
  const { state, rules } = decision;
  refuseIf(spendRefusal(rules, spenderOf(state, rules, character), spend));
  if (!spend.rollsDie) refuseUnused(command, ["dice", "best"]);
  const thrown = spend.rollsDie ? rollActionDice(decision, character, undefined, command) : undefined;
  const hp = character.hp === undefined ? undefined : (spend.survivesAt ?? character.hp);
  if (hp !== character.hp) decision.emit({ type: "hpSet", character: character.id, hp, stable: false });
  const paid = payment(decision, character, spend.cost, spend.takesUse);
  decision.emit({
    type: "acted",
    ...paid,
    action: spend.action,
    option: spend.option,
    actionName: spend.name,
    stableAt: spend.stabilizes ? hp : undefined,
    // Like the round limit, once a fight means nothing outside one.
    oncePer: spend.oncePer === "combat" && state.round === undefined ? undefined : spend.oncePer,
    ...thrown,
  });
  if (thrown) endBoostEffects(decision, paid.payer);
}

export function act(decision: Decision, command: CommandOf<"act">): void {
  const { rules } = decision;
  const { action, option } = command;
  const character = decision.character(command.character, command.seen);
  const spend = spendNamed(rules, action, option);
  // A lasting trait that also has an action is started first, and paid for after.
  const toggles = !spend || option === END || !character.active.includes(action);
  if (toggles && (canStart(rules, action) || character.active.includes(action))) {
    refuseUnused(command, ["points", "dice", "best"]);
    toggleEffect(decision, character, action, option);
    return;
  }
  if (!spend) refuseUnknown(decision, action, option);
  pay(decision, character, atCost(spend, command.points), command);
  for (const trait of character.traits) {
    const follows = rules.traits.get(trait)?.startsWith === (action === CLASS_FEATURE ? (option ?? action) : action);
    if (!follows) continue;
    // Buying a rage means that the last one is over, even if nobody said so.
    if (character.active.includes(trait)) endEffect(decision, character.id, trait);
    startEffect(decision, character, trait);
  }
}
