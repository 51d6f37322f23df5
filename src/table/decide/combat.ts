import { LIMITS } from "../../rules/limits.ts";
import type { CommandOf } from "../command.ts";
import { refuse, refuseField } from "../refusal.ts";
import { isInitiative, stepOf } from "../roll.ts";
import { GM } from "../seat.ts";
import { byId } from "../state.ts";
import type { Decision } from "./decision.ts";
import { placeInOrder } from "./initiative.ts";
import { endEffect, expire, renewRoundPoints } from "./points.ts";
import { closeRolls } from "./settle.ts";

function giveTurn(decision: Decision, turn: string): void {
  decision.emit({ type: "turnStarted", turn, freesUse: decision.rules.roundResets === "own-turn" || undefined });
}

export function nextRound(decision: Decision): void {
  const { rules } = decision;
  const decidedInitiative = decision.state.rolls.filter(
    (roll) => roll.status === "open" && isInitiative(roll) && stepOf(decision.state, rules, roll) === "reveal",
  );
  closeRolls(decision, (roll) => roll.terms.own === true || decidedInitiative.includes(roll));
  const { round = 0, turn, order } = decision.state;
  // Those whose turn the GM skips over have had it all the same, and get their use back now.
  const played = order.slice(0, order.findIndex((place) => place.id === turn) + 1);
  const keepUse = rules.roundResets === "own-turn" ? played.map((place) => place.id) : undefined;
  decision.emit({ type: "roundStarted", round: round + 1, keepUse });
  renewRoundPoints(decision);
  if (order[0]) giveTurn(decision, order[0].id);
}

export function nextTurn(decision: Decision): void {
  const { round, turn, order } = decision.state;
  const next = order[order.findIndex((place) => place.id === turn) + 1];
  if (round !== undefined && next) giveTurn(decision, next.id);
  else nextRound(decision);
}

export function endCombat(decision: Decision): void {
  closeRolls(decision, (roll) => roll.terms.own === true || isInitiative(roll));
  for (const { id, active } of decision.state.characters) {
    for (const trait of active) endEffect(decision, id, trait);
    expire(decision, id, "round");
    expire(decision, id, "combat");
  }
  decision.emit({ type: "combatEnded" });
}

function checkParticipant(decision: Decision, id: string): void {
  if (!byId(decision.state.foes, id)) decision.character(id);
}

export function setOrder(decision: Decision, { order, turn = order[0] }: CommandOf<"setOrder">): void {
  for (const id of order) checkParticipant(decision, id);
  if (turn !== undefined && !order.includes(turn)) refuseField("turn", "does-not-apply");
  decision.emit({ type: "orderSet", order });
  if (decision.state.round !== undefined && turn !== decision.state.turn) decision.emit({ type: "turnStarted", turn });
}

export function setInitiative(decision: Decision, { participant, initiative }: CommandOf<"setInitiative">): void {
  checkParticipant(decision, participant);
  placeInOrder(decision, participant, initiative, 0);
}

/** Takes someone out of the order, passing on the turn if they have it. */
export function leaveOrder(decision: Decision, id: string): void {
  if (!byId(decision.state.order, id)) return;
  if (decision.state.turn === id && decision.state.order.length > 1) nextTurn(decision);
  const order = decision.state.order.map((place) => place.id).filter((other) => other !== id);
  decision.emit({ type: "orderSet", order });
  if (decision.state.turn === id) decision.emit({ type: "turnStarted", turn: order[0] });
}

export function setFoe(decision: Decision, { foe, name, ac, concealment, hidden }: CommandOf<"setFoe">): void {
  const { characters, foes } = decision.state;
  if (byId(characters, foe)) refuse("duplicate-id");
  if (!byId(foes, foe) && foes.length >= LIMITS.foes) refuse("table-full");
  decision.emit({ type: "foeSet", foe, name, ac, concealment, hidden });
}

export function removeFoe(decision: Decision, foe: string): void {
  decision.checkFoe(foe);
  leaveOrder(decision, foe);
  decision.emit({ type: "foeRemoved", foe });
}

export function claimNewRound(decision: Decision, command: CommandOf<"claimNewRound">): void {
  const { id } = decision.character(command.character, command.seen);
  if (!decision.rules.claimNewRound && decision.seat !== GM) refuse("not-allowed");
  decision.emit({ type: "newRoundClaimed", character: id });
}
