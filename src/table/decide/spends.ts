import { canStart } from "../../rules/rule-set.ts";
import { CLASS_FEATURE } from "../../rules/terms.ts";
import { diceOf, payerOf, refundFaces } from "../character.ts";
import type { CommandOf } from "../command.ts";
import { refuse, refuseField, refuseIf } from "../refusal.ts";
import { BOOST, boostRefusal, END, spendNamed, spendRefusal, startRefusal } from "../spend.ts";
import { type Character, mustFind, type Roll } from "../state.ts";
import type { Decision } from "./decision.ts";
import { endEffect, payment, startEffect } from "./points.ts";
import { checkFace } from "./rolls.ts";

/** Real dice come as all their faces, as the best one alone or, away from any roll, not at all. */
function actionFaces(
  decision: Decision,
  character: Character,
  roll: Roll | undefined,
  command: CommandOf<"boost">,
): number[] {
  const { state, rules } = decision;
  const { dice, best, unrecorded } = command;
  const payer = payerOf(state, rules, character);
  const { count, sides } = diceOf(rules, payer);
  if (dice && best !== undefined) refuseField("best", "does-not-apply");
  if (unrecorded && (roll || dice || best !== undefined)) refuseField("unrecorded", "does-not-apply");
  if (dice && dice.length !== count) refuse("invalid-dice");
  const real = unrecorded ? [] : best === undefined ? dice : [best];
  return real?.map((face) => checkFace(face, sides)) ?? decision.draw(character.id, roll, "action", count, sides);
}

export function boost(decision: Decision, command: CommandOf<"boost">): void {
  const { state, rules } = decision;
  const roll = command.roll === undefined ? undefined : decision.roll(command.roll, command.seen);
  const id = roll?.character ?? command.character;
  if (id === undefined || (command.character ?? id) !== id) refuseField("", "roll-or-character");
  const character = roll ? mustFind(state.characters, id) : decision.character(id, command.seen);
  refuseIf(roll ? boostRefusal(state, rules, character, roll) : spendRefusal(state, rules, character, BOOST));

  const dice = actionFaces(decision, character, roll, command);
  const bonus = Math.max(0, ...dice);
  const refunded = refundFaces(rules, character).includes(bonus);
  // The debit and the dice are one event: neither can happen without the other.
  decision.emit({
    type: "boosted",
    ...payment(decision, character, refunded ? 0 : BOOST.cost, true),
    roll: roll?.id,
    d20: roll?.d20,
    dice,
    bonus,
    real: command.dice !== undefined || command.best !== undefined || command.unrecorded || undefined,
    refunded: refunded || undefined,
    override: (roll && decision.surroundings.isExposed(roll.id)) || undefined,
  });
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

export function act(decision: Decision, { character: id, action, option, seen }: CommandOf<"act">): void {
  const { state, rules } = decision;
  const character = decision.character(id, seen);
  const spend = spendNamed(rules, action, option);
  // A lasting trait that also has an action is started first, and paid for after.
  const toggles = !spend || option === END || !character.active.includes(action);
  if (toggles && (canStart(rules, action) || character.active.includes(action))) {
    toggleEffect(decision, character, action, option);
    return;
  }
  if (!spend) refuseUnknown(decision, action, option);
  refuseIf(spendRefusal(state, rules, character, spend));
  const stableAt = spend.stabilizes ? character.hp : undefined;
  const paid = payment(decision, character, spend.cost, spend.takesUse);
  decision.emit({ type: "acted", ...paid, action, option, actionName: spend.name, stableAt });
  for (const trait of character.traits) {
    const follows = rules.traits.get(trait)?.startsWith === (action === CLASS_FEATURE ? (option ?? action) : action);
    if (!follows) continue;
    // Buying a rage means that the last one is over, even if nobody said so.
    if (character.active.includes(trait)) endEffect(decision, id, trait);
    startEffect(decision, character, trait);
  }
}
