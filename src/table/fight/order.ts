import { isSame } from "../../rules/json.ts";
import { byId } from "../by-id.ts";
import type { CommandOf } from "../command.ts";
import { characterNamed, isVisible, membersOf, placeIdOf } from "../creatures/creature.ts";
import { joinVillains } from "../creatures/villains.ts";
import type { Draft } from "../draft.ts";
import { stepOf } from "../points/choice.ts";
import { endFightPoints, renewRoundPoints } from "../points/grants.ts";
import { refuse, refuseField, refuseIf } from "../refusal.ts";
import { closeOwnRolls, closeRolls } from "../rolls/close.ts";
import { isInitiative, isOpen } from "../rolls/roll.ts";
import { isDueVerdict } from "../rolls/verdict.ts";
import { GM } from "../seat.ts";
import { rollToStabilize, stabilizationRefusal } from "./dying.ts";
import { endFightEffects } from "./effects.ts";
import { mend } from "./hit-points.ts";
import { followOrder, giveTurn, hasCounts, placeFoes } from "./initiative.ts";
import { hasFallenOut, indexInOrder, isSurprised, placeNamed, shownTurn, waitRefusal, yetToAct } from "./turn.ts";

// In each round, everyone in the order has one turn, whatever is done to the order meanwhile.

/** Before the fight moves on, the initiative rolls that are decided join the order, and so do the foes that lack one. */
function completeOrder(draft: Draft): void {
  joinVillains(draft);
  closeRolls(draft, (roll) => isInitiative(roll) && stepOf(draft.state, roll) === "reveal");
  if (hasCounts(draft.state)) placeFoes(draft);
}

/**
 * Gives the turn to whoever is next, if anyone is. The fallen still regenerate as their count comes up. One that gets up
 * by it takes its turn, and the others have missed theirs.
 */
function advanceTurn(draft: Draft, over: readonly string[]): boolean {
  const acted = [...over];
  for (const { id } of draft.state.order) {
    if (over.includes(id) || isSurprised(draft.state, id)) continue;
    if (hasFallenOut(draft.state, id)) mend(draft, membersOf(draft.state, id));
    if (!hasFallenOut(draft.state, id)) {
      giveTurn(draft, id, acted);
      return true;
    }
    acted.push(id);
  }
  return false;
}

/** Round 0 is a surprise round, which those who are `surprised` sit out. */
export function nextRound(draft: Draft, surprised?: readonly string[]): void {
  if (surprised && draft.state.round !== undefined) refuseField("surprised", "does-not-apply");
  const sittingOut = surprised?.map((id) => participantNamed(draft, id));
  completeOrder(draft);
  closeOwnRolls(draft, (roll) => !isDueVerdict(draft.state, roll));
  const { round = 0, refreshed, turn } = draft.state;
  // Those whose turn the GM skips over get their use back now.
  const keepUse = draft.rules.roundResets === "own-turn" ? [...refreshed] : undefined;
  draft.emit({ type: "roundStarted", round: sittingOut ? 0 : round + 1, keepUse, surprised: sittingOut });
  renewRoundPoints(draft);
  const turnless = draft.state.creatures.filter((one) => !one.retired && !byId(draft.state.order, placeIdOf(one)));
  mend(draft, turnless);
  if (!advanceTurn(draft, []) && turn !== undefined) giveTurn(draft, undefined, []);
}

function passTurn(draft: Draft): void {
  const { round, turn, acted } = draft.state;
  const over = turn === undefined || acted.includes(turn) ? acted : [...acted, turn];
  if (round === undefined || !advanceTurn(draft, over)) nextRound(draft);
}

export function nextTurn(draft: Draft): void {
  const { turn } = draft.state;
  completeOrder(draft);
  // Initiative that has only now come in gives someone their first turn.
  if (draft.state.turn !== turn) return;
  // A dying character who has not chosen makes the roll. Their point is never spent for them.
  const dying = characterNamed(draft.state, turn);
  const rolls = dying && draft.rules.edition.percentileToLive && !dying.foe && !dying.fellThisTurn;
  if (rolls && !stabilizationRefusal(draft.state, dying)) rollToStabilize(draft, dying);
  passTurn(draft);
}

function reorder(draft: Draft, order: string[], keepsTurn: boolean): void {
  const before = draft.state;
  const { turn, acted } = before;
  draft.emit({ type: "orderSet", order });
  if (keepsTurn) return;
  const others = (ids: readonly string[]): string[] => ids.filter((id) => id !== turn);
  const onlyTheyMoved = isSame(others(order), others(before.order.map(({ id }) => id)));
  const wasLast =
    turn !== undefined && order.length > 0 && yetToAct(draft.state, acted).length === 0 && !order.includes(turn);
  if (wasLast) nextRound(draft);
  else followOrder(draft, onlyTheyMoved && indexInOrder(draft.state, turn) > indexInOrder(before, turn));
}

/** The place in the order that an id stands for: a foe of a group has the group's. A player acts for their own. */
export function participantNamed(draft: Draft, id: string): string {
  const members = membersOf(draft.state, id);
  const member = members.find(isVisible) ?? members[0];
  return placeIdOf(draft.creature(member?.foe?.group === id ? member.foe.id : id));
}

export function setOrder(draft: Draft, command: CommandOf<"setOrder">): void {
  const order = [...new Set(command.order.map((id) => participantNamed(draft, id)))];
  const turn = command.turn && placeNamed(draft.state, command.turn);
  if (turn !== undefined && !order.includes(turn)) refuseField("turn", "does-not-apply");
  reorder(draft, order, turn !== undefined);
  if (turn === undefined || draft.state.round === undefined || turn === draft.state.turn) return;
  // The GM says where the round has got to.
  giveTurn(draft, turn);
}

function turnSeenBy({ state, seat }: Draft): string | undefined {
  return seat === GM ? state.turn : shownTurn(state);
}

/** Delay gives the turn up until `actNow`, and Ready ends it. Either lapses when its next turn comes. */
export function wait(draft: Draft, command: CommandOf<"delay" | "ready">): void {
  const participant = participantNamed(draft, command.participant);
  if (turnSeenBy(draft) !== participant || byId(draft.state.order, participant)?.waiting) refuse("not-your-turn");
  refuseIf(waitRefusal(draft.state, participant));
  const trigger = command.type === "ready" ? command.trigger : undefined;
  // While a hidden creature acts, players still see the last turn. Refusing to delay it would give that creature away.
  const turnOver = draft.state.acted.includes(participant) || undefined;
  draft.emit({ type: "waitStarted", participant, waiting: command.type, trigger, turnOver });
  if (draft.state.turn === participant) passTurn(draft);
}

/** A readied action interrupts the current turn. A delayed turn cannot, and comes next. */
export function actNow(draft: Draft, command: CommandOf<"actNow">): void {
  const participant = participantNamed(draft, command.participant);
  const waiting = byId(draft.state.order, participant)?.waiting ?? refuse("not-waiting");
  refuseIf(waitRefusal(draft.state, participant));
  draft.emit({ type: "waitEnded", participant, waiting, beside: turnSeenBy(draft) });
}

export function leaveOrder(draft: Draft, id: string): void {
  const order = draft.state.order.map((place) => place.id);
  if (order.includes(id)) reorder(draft, order.toSpliced(order.indexOf(id), 1), false);
}

export function endCombat(draft: Draft): void {
  // Closing a confirmation can open a level check, which must close too.
  while (draft.state.rolls.some(isOpen)) closeRolls(draft, () => true);
  endFightEffects(draft);
  endFightPoints(draft);
  draft.emit({ type: "combatEnded" });
}
