import { isSame } from "../../rules/json.ts";
import { byId } from "../by-id.ts";
import type { CommandOf } from "../command.ts";
import { refuse, refuseField } from "../refusal.ts";
import { isDueVerdict, isInitiative, stepOf } from "../roll.ts";
import { GM } from "../seat.ts";
import { foesOf, isVisible } from "../state.ts";
import { canWait, shownTurn, yetToAct } from "../turn.ts";
import type { Decision } from "./decision.ts";
import { followOrder, giveTurn, placeOf, rollInitiative } from "./initiative.ts";
import { renewRoundPoints } from "./points.ts";
import { closeRolls, leaveRolls } from "./settle.ts";

// In each round, everyone in the order has one turn, whatever is done to the order meanwhile.

function settleInitiative(decision: Decision): void {
  const { state, rules } = decision;
  closeRolls(decision, (roll) => isInitiative(roll) && stepOf(state, rules, roll) === "reveal");
}

/** Round 0 is a surprise round, which those who are `surprised` sit out. */
export function nextRound(decision: Decision, surprised?: readonly string[]): void {
  if (surprised && decision.state.round !== undefined) refuseField("surprised", "does-not-apply");
  const sittingOut = surprised?.map((id) => participantNamed(decision, id));
  settleInitiative(decision);
  leaveRolls(decision, (roll) => !isDueVerdict(decision.state, roll));
  const { round = 0, refreshed, turn } = decision.state;
  // Those whose turn the GM skips over get their use back now.
  const keepUse = decision.rules.roundResets === "own-turn" ? [...refreshed] : undefined;
  decision.emit({ type: "roundStarted", round: sittingOut ? 0 : round + 1, keepUse, surprised: sittingOut });
  renewRoundPoints(decision);
  const [first] = yetToAct(decision.state);
  if ((first ?? turn) !== undefined) giveTurn(decision, first);
}

function passTurn(decision: Decision): void {
  const { round, turn, acted: before } = decision.state;
  const acted = turn === undefined || before.includes(turn) ? before : [...before, turn];
  const [next] = yetToAct(decision.state, acted);
  if (round !== undefined && next !== undefined) giveTurn(decision, next, acted);
  else nextRound(decision);
}

export function nextTurn(decision: Decision): void {
  const { turn } = decision.state;
  settleInitiative(decision);
  // Initiative that has only now come in gives someone their first turn.
  if (decision.state.turn === turn) passTurn(decision);
}

function reorder(decision: Decision, order: string[], keepsTurn: boolean): void {
  const before = decision.state;
  const { turn, acted } = before;
  decision.emit({ type: "orderSet", order });
  if (keepsTurn) return;
  const others = (ids: readonly string[]): string[] => ids.filter((id) => id !== turn);
  const onlyTheyMoved = isSame(others(order), others(before.order.map(({ id }) => id)));
  const wasLast =
    turn !== undefined && order.length > 0 && yetToAct(decision.state, acted).length === 0 && !order.includes(turn);
  if (wasLast) nextRound(decision);
  else followOrder(decision, onlyTheyMoved && placeOf(decision.state, turn) > placeOf(before, turn));
}

/** The place in the order that an id stands for: a foe of a group has the group's. A player acts for their own. */
function participantNamed(decision: Decision, id: string): string {
  const [foe] = foesOf(decision.state, id);
  if (foe && decision.seat === GM) return foe.group ?? foe.id;
  return foe && isVisible(decision.state, id) ? refuse("not-allowed") : decision.character(id).id;
}

export function setOrder(decision: Decision, command: CommandOf<"setOrder">): void {
  const order = [...new Set(command.order.map((id) => participantNamed(decision, id)))];
  const turn = foesOf(decision.state, command.turn)[0]?.group ?? command.turn;
  if (turn !== undefined && !order.includes(turn)) refuseField("turn", "does-not-apply");
  reorder(decision, order, turn !== undefined);
  if (turn === undefined || decision.state.round === undefined || turn === decision.state.turn) return;
  // The GM says where the round has got to.
  giveTurn(decision, turn, order.slice(0, order.indexOf(turn)));
}

export function setInitiative(
  decision: Decision,
  { participant, initiative, modifier }: CommandOf<"setInitiative">,
): void {
  rollInitiative(decision, participantNamed(decision, participant), initiative, modifier);
}

function turnSeenBy({ state, seat }: Decision): string | undefined {
  return seat === GM ? state.turn : shownTurn(state);
}

/** Delay gives the turn up until `actNow`, and Ready ends it. Either lapses when its next turn comes. */
export function wait(decision: Decision, command: CommandOf<"delay" | "ready">): void {
  const participant = participantNamed(decision, command.participant);
  if (turnSeenBy(decision) !== participant || !canWait(decision.state, participant)) refuse("not-your-turn");
  const trigger = command.type === "ready" ? command.trigger : undefined;
  decision.emit({ type: "waitStarted", participant, waiting: command.type, trigger });
  if (decision.state.turn === participant) passTurn(decision);
}

/** A readied action interrupts the current turn. A delayed turn cannot, and comes next. */
export function actNow(decision: Decision, command: CommandOf<"actNow">): void {
  const participant = participantNamed(decision, command.participant);
  const waiting = byId(decision.state.order, participant)?.waiting ?? refuse("not-waiting");
  decision.emit({ type: "waitEnded", participant, waiting, beside: turnSeenBy(decision) });
}

export function leaveOrder(decision: Decision, id: string): void {
  const order = decision.state.order.map((place) => place.id);
  if (order.includes(id)) reorder(decision, order.toSpliced(order.indexOf(id), 1), false);
}
