import { type DiceTerm, type RolledDice, rollTerms, sumOfDice } from "../../dice/notation.ts";
import { criticalDamage, damageOf } from "../../rules/damage.ts";
import { byId } from "../by-id.ts";
import { benefitsInForce } from "../character.ts";
import type { CommandOf } from "../command.ts";
import { refuse, refuseIf } from "../refusal.ts";
import {
  confirmRefusal,
  criticalOf,
  damageRefusal,
  defenceOf,
  isInitiative,
  modifierOf,
  opponentOf,
  threatens,
  totalOf,
  verdictOf,
} from "../roll.ts";
import { GM } from "../seat.ts";
import { confirmationOf, isLive, type Roll } from "../state.ts";
import type { Decision } from "./decision.ts";
import { changeFoeHp } from "./hit-points.ts";
import { placeInOrder } from "./initiative.ts";
import { refund } from "./points.ts";
import { takeRollId } from "./roll-ids.ts";

// What follows a roll's last decision: a confirmation, damage, a place in the order.

function dealDamage(decision: Decision, roll: Roll, critical: boolean): void {
  const { id, character, terms } = roll;
  const vital = !defenceOf(decision.state, roll)?.noCriticals;
  const written = damageOf(
    terms.damage,
    roll.bonuses?.filter(({ precision }) => vital || !precision),
  );
  if (!written || roll.damage !== undefined) return;
  const { addsToDamage } = benefitsInForce(decision.rules, decision.latestCharacter(character));
  const rides = addsToDamage && terms.kind === "attack" && !terms.otherWeapon;
  const hit = { ...written, constant: written.constant + (rides ? roll.bonus : 0) };
  const { weapon, constant, extra } = critical ? criticalDamage(decision.rules, hit, terms.multiplier ?? 2) : hit;
  let thrown = 0;
  const rolled = (dice: readonly DiceTerm[]): RolledDice[] =>
    rollTerms(dice, (count, sides) => decision.draw(character, roll, `damage ${thrown++}`, count, sides));
  const [dice, extraDice] = [rolled(weapon), rolled(extra)];
  const damage = Math.max(1, sumOfDice([...dice, ...extraDice]) + constant);
  decision.emit({
    type: "damageRolled",
    roll: id,
    character,
    damage,
    critical: critical || undefined,
    dice,
    added: constant,
    extraDice,
    npc: roll.npc !== undefined || undefined,
  });
  const foe = roll.defence || terms.kind !== "attack" ? undefined : byId(decision.state.foes, terms.foe);
  if (foe) changeFoeHp(decision, foe, -damage, { roll: id, damage });
}

function openConfirmation(decision: Decision, { id, character, terms, bonus, bonuses = [] }: Roll): void {
  const roll = takeRollId(decision, `${id.slice(0, 32)}-confirm`, character);
  const { kind, label, modifier, target, own, foe, foeName, touch, flatFooted, swing } = terms;
  const carriedBonus = decision.rules.confirmation === "carries-bonus" && bonus > 0 ? bonus : undefined;
  const inherited = {
    kind,
    label,
    modifier,
    target,
    public: terms.public,
    own,
    foe,
    foeName,
    touch,
    flatFooted,
    swing,
  };
  decision.emit({
    type: "rollOpened",
    roll,
    character,
    ...inherited,
    confirms: id,
    carriedBonus,
    bonuses: [...bonuses],
  });
}

/** Called on a roll that has just been revealed or closed. */
export function followUp(decision: Decision, roll: Roll): void {
  const { state, rules } = decision;
  const confirmation = confirmationOf(state, roll);
  const attack = byId(state.rolls, roll.terms.confirms);
  if (isInitiative(roll)) {
    if (roll.d20 !== undefined) placeInOrder(decision, roll.character, totalOf(roll), modifierOf(roll));
  } else if (attack) {
    if (attack.outcome === "success") dealDamage(decision, attack, roll.outcome === "success");
  } else if (roll.outcome !== "success") {
    if (confirmation) closeRolls(decision, (other) => other.id === confirmation.id);
  } else if (confirmation) {
    if (confirmation.status !== "open") dealDamage(decision, roll, confirmation.outcome === "success");
  } else if (defenceOf(state, roll)?.noCriticals) {
    dealDamage(decision, roll, false);
  } else if (threatens(roll) && rules.confirmation !== "none") {
    openConfirmation(decision, roll);
  } else {
    dealDamage(decision, roll, threatens(roll));
  }
}

function close(decision: Decision, roll: Roll, setAside: boolean): void {
  const { id, character, terms } = roll;
  // A check that a player rolled for themselves and spent nothing on is no loss, so its end is no news.
  const mattered = !terms.own || terms.kind === "attack" || roll.actionDice !== undefined;
  const damage = (byId(decision.state.rolls, terms.confirms) ?? roll).damage;
  const unjudged = mattered && damage === undefined && !isInitiative(roll) && !terms.blind;
  const verdict = terms.blind && roll.d20 !== undefined ? verdictOf(decision.state, decision.rules, roll) : undefined;
  const rival = opponentOf(decision.state, roll);
  decision.emit({
    type: "rollClosed",
    roll: id,
    character,
    unjudged: unjudged || undefined,
    setAside: setAside || undefined,
    blind: terms.blind,
    verdict,
  });
  if (!roll.setAside) followUp(decision, decision.latest(id));
  if (rival?.setAside && !setAside) closeRolls(decision, (other) => other.id === rival.id);
}

function eachOpen(decision: Decision, visit: (roll: Roll) => void): void {
  const { rolls } = decision.state;
  for (const listed of rolls) {
    if (listed.status !== "open") continue;
    // Closing an attack closes its confirmation, which may be next on the list.
    const roll = decision.state.rolls === rolls ? listed : byId(decision.state.rolls, listed.id);
    if (roll?.status === "open") visit(roll);
  }
}

export function closeRolls(decision: Decision, chosen: (roll: Roll) => boolean): void {
  eachOpen(decision, (roll) => chosen(roll) && close(decision, roll, false));
}

/** Closes own rolls that play has moved past. One that a hidden roll opposes is only set aside, for the GM to judge. */
export function leaveRolls(decision: Decision, chosen: (roll: Roll) => boolean): void {
  eachOpen(decision, (roll) => {
    if (!roll.terms.own || !isLive(roll) || !chosen(roll)) return;
    const judgeable = roll.shown && roll.d20 !== undefined && roll.terms.confirms === undefined && !isInitiative(roll);
    close(
      decision,
      roll,
      judgeable && (roll.opposition !== undefined || opponentOf(decision.state, roll)?.shown === false),
    );
  });
}

export function closeRoll(decision: Decision, command: CommandOf<"closeRoll">): void {
  const byGm = decision.seat === GM;
  if (!byGm && !decision.roll(command.roll).terms.own) refuse("not-allowed");
  const { id } = decision.pendingRoll(command.roll);
  (byGm ? closeRolls : leaveRolls)(decision, (roll) => roll.id === id);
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
  const verdict = criticalOf(state, rules, roll);
  if (claimed && verdict === "failure" && !confirmation?.outcome) {
    refuse(confirmation?.d20 !== undefined ? "missed" : confirmation || threatens(roll) ? "not-rolled" : "no-threat");
  }
  const critical = verdict === "on-word" ? claimed : verdict === "success";
  refund(decision, roll.character, roll.refundDue, roll.id);
  if (critical && confirmation) refund(decision, roll.character, confirmation.refundDue, confirmation.id);
  dealDamage(decision, roll, critical);
  if (confirmation) closeRolls(decision, (other) => other.id === confirmation.id);
}
