import { parseNotation, rollNotation } from "../../dice/notation.ts";
import { effectsOf } from "../../rules/rule-set.ts";
import { traitsInForce } from "../character.ts";
import type { CommandOf } from "../command.ts";
import { refuse, refuseIf } from "../refusal.ts";
import { confirmRefusal, damageRefusal, isInitiative, threatens, totalOf } from "../roll.ts";
import { GM } from "../seat.ts";
import { byId, confirmationOf, mustFind, type Roll, type TableState } from "../state.ts";
import type { Decision } from "./decision.ts";
import { placeInOrder } from "./initiative.ts";

// What follows a roll's last decision: a confirmation, damage, a place in the order.

export function freeRollId(state: TableState, wanted: string): string {
  let id = wanted.slice(0, 40);
  for (let suffix = 2; byId(state.rolls, id); suffix++) id = `${wanted.slice(0, 35)}-${suffix}`;
  return id;
}

function dealDamage(decision: Decision, roll: Roll, critical: boolean): void {
  const { state, rules } = decision;
  const notation = parseNotation(roll.terms.damage ?? "");
  if (!notation || roll.damage !== undefined) return;
  const riders = effectsOf(rules, traitsInForce(rules, mustFind(state.characters, roll.character)), "after-boost");
  const rides = roll.terms.kind === "attack" && !roll.terms.otherWeapon && riders.some((rider) => rider.addsToDamage);
  const constant = notation.constant + (rides ? roll.bonus : 0);
  let thrown = 0;
  const throwDice = (count: number, sides: number): number[] =>
    decision.draw(roll.character, roll, `damage ${thrown++}`, count, sides);
  let damage = 0;
  for (let time = 0; time < (critical ? (roll.terms.multiplier ?? 2) : 1); time++) {
    // Where criticals need no confirmation, as in fifth edition, only the dice are multiplied.
    const added = time > 0 && rules.confirmation === "none" ? 0 : constant;
    damage += rollNotation({ terms: notation.terms, constant: added }, throwDice);
  }
  const event = {
    roll: roll.id,
    character: roll.character,
    damage: Math.max(1, damage),
    critical: critical || undefined,
  };
  decision.emit({ type: "damageRolled", ...event });
}

function openConfirmation(decision: Decision, { id, character, terms, bonus }: Roll): void {
  const roll = freeRollId(decision.state, `${id.slice(0, 32)}-confirm`);
  const { kind, label, modifier, target, own, foe } = terms;
  const carriedBonus = decision.rules.confirmation === "carries-bonus" && bonus > 0 ? bonus : undefined;
  const inherited = { kind, label, modifier, target, public: terms.public, own, foe };
  decision.emit({ type: "rollOpened", roll, character, ...inherited, confirms: id, carriedBonus });
}

/** Called on a roll that has just been revealed or closed. */
export function followUp(decision: Decision, roll: Roll): void {
  const { state, rules } = decision;
  const confirmation = confirmationOf(state, roll);
  const attack = byId(state.rolls, roll.terms.confirms);
  if (isInitiative(roll)) {
    if (roll.d20 !== undefined) placeInOrder(decision, roll.character, totalOf(roll), roll.terms.modifier ?? 0);
  } else if (attack) {
    if (attack.outcome === "success") dealDamage(decision, attack, roll.outcome === "success");
  } else if (roll.outcome !== "success") {
    if (confirmation) closeRolls(decision, (other) => other.id === confirmation.id);
  } else if (confirmation) {
    if (confirmation.status !== "open") dealDamage(decision, roll, confirmation.outcome === "success");
  } else if (threatens(roll) && rules.confirmation !== "none") {
    openConfirmation(decision, roll);
  } else {
    dealDamage(decision, roll, threatens(roll));
  }
}

export function closeRolls(decision: Decision, chosen: (roll: Roll) => boolean): void {
  for (const roll of decision.state.rolls) {
    // Closing an attack closes its confirmation, which may be next on the list.
    if (roll.status !== "open" || !chosen(roll) || byId(decision.state.rolls, roll.id)?.status !== "open") continue;
    decision.emit({ type: "rollClosed", roll: roll.id, character: roll.character });
    followUp(decision, decision.latest(roll.id));
  }
}

export function closeRoll(decision: Decision, command: CommandOf<"closeRoll">): void {
  if (decision.seat !== GM && !decision.roll(command.roll).terms.own) refuse("not-allowed");
  const { id } = decision.openRoll(command.roll);
  closeRolls(decision, (roll) => roll.id === id);
}

export function confirmThreat(decision: Decision, roll: Roll): void {
  refuseIf(confirmRefusal(decision.state, decision.rules, roll));
  openConfirmation(decision, roll);
}

/** A player's own damage, on the GM's spoken word. */
export function rollDamage(decision: Decision, roll: Roll, claimed: boolean): void {
  const { state, rules } = decision;
  refuseIf(damageRefusal(state, rules, roll));
  const confirmation = confirmationOf(state, roll);
  if (claimed && !confirmation && !threatens(roll)) refuse("no-threat");
  const unconfirmed = rules.confirmation === "none" && threatens(roll);
  if (claimed && confirmation?.d20 === undefined && !unconfirmed) refuse("not-rolled");
  const ruled = confirmation?.outcome && confirmation.outcome === "success";
  dealDamage(decision, roll, ruled ?? (claimed || unconfirmed));
  if (confirmation) closeRolls(decision, (other) => other.id === confirmation.id);
}
