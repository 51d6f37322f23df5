import { type Command, type CommandOf, hasRealDice, isGmOnly } from "../command.ts";
import { type Refusal, Refused, refuse } from "../refusal.ts";
import { GM, type Seat } from "../seat.ts";
import type { TableState } from "../state.ts";
import { endTimedBonuses, giveBonus, setBonus, switchBonus } from "./bonuses.ts";
import { addCharacter, editCharacter, gainLevel, importCharacters, levelParty, loseLevel } from "./characters.ts";
import { claimNewRound, endCombat } from "./combat.ts";
import { freeRoll, keep, opposeRoll, reroll, rollBlind, rollD20, take } from "./d20.ts";
import { Decision, type DecisionContext } from "./decision.ts";
import { addFoes, removeFoe, setFoe } from "./foes.ts";
import { changeHp, rollToStabilize, setDamage, setHp, stabilize } from "./hit-points.ts";
import { coverHiddenTurn } from "./initiative.ts";
import { noteMeeting } from "./meetings.ts";
import { amendRoll, callRoll, openRoll, saveRolls } from "./open-roll.ts";
import { actNow, nextRound, nextTurn, setInitiative, setOrder, wait } from "./order.ts";
import { grantPoints, startPeriod, takePoints } from "./points.ts";
import { judgeByTable, reveal, revealAll, setTarget } from "./reveal.ts";
import { setRules } from "./rules.ts";
import { closeRoll, confirmThreat, rollDamage } from "./settle.ts";
import { withinSheetRoom } from "./sheet-room.ts";
import { act, boost, claimRefund, closeLapsedChoices, reopenChoice } from "./spends.ts";

/** `view` and `undo` are about the log and not the game, so the table answers them itself. */
export type Move = Exclude<Command, { type: "view" | "undo" }>;

type Handlers = { readonly [T in Move["type"]]: (decision: Decision, move: CommandOf<T>) => void };

const HANDLERS: Handlers = {
  addCharacter: withinSheetRoom(addCharacter),
  importCharacters: withinSheetRoom(importCharacters),
  editCharacter: withinSheetRoom(editCharacter),
  gainLevel: (decision, move) =>
    gainLevel(decision, decision.character(move.character, move.seen), move.class, move.traits),
  levelParty,
  loseLevel,
  setHp: (decision, move) => setHp(decision, decision.character(move.character), move.hp ?? undefined),
  saveRolls: withinSheetRoom((decision, move) =>
    saveRolls(decision, decision.character(move.character).id, move.rolls),
  ),
  forgetRoll: (decision, { character, check, label }) =>
    decision.emit({ type: "rollForgotten", character: decision.character(character).id, check, label }),
  grantPoints,
  removePoints: takePoints,
  spendPoints: takePoints,
  newSession: (decision) => startPeriod(decision, "session"),
  newDay: (decision) => startPeriod(decision, "day"),
  setRules: (decision, move) => setRules(decision, move.rules),
  setSettings: (decision, { settings }) => {
    const { rules } = decision.state;
    setRules(decision, { ...rules, settings: { ...rules.settings, ...settings } });
  },
  changeHp,
  setDamage,
  rollToStabilize,
  setStable: (decision, move) => stabilize(decision, decision.character(move.character)) || refuse("not-dying"),
  setBonus: withinSheetRoom(setBonus),
  giveBonus: withinSheetRoom(giveBonus),
  switchBonus,
  removeBonus: switchBonus,
  setInstructions: withinSheetRoom((decision, { character, instructions, rollForMe }) =>
    decision.emit({ type: "instructionsSet", character: decision.character(character).id, instructions, rollForMe }),
  ),
  freeRoll,
  opposeRoll,
  nextRound: (decision, move) => nextRound(decision, move.surprised),
  nextTurn,
  delay: wait,
  ready: wait,
  actNow,
  addFoes,
  endCombat,
  setOrder,
  setInitiative,
  setFoe,
  removeFoe: (decision, move) => removeFoe(decision, move.foe),
  claimNewRound,
  openRoll,
  callRoll,
  amendRoll,
  roll: (decision, move) => rollD20(decision, decision.pendingRoll(move.roll), move.d20),
  reroll: (decision, move) => reroll(decision, decision.pendingRoll(move.roll), move.d20),
  take: (decision, move) => take(decision, decision.pendingRoll(move.roll), move.value),
  keep: (decision, move) =>
    keep(decision, decision.pendingRoll(move.roll ?? decision.waitingRoll(move.character), move.seen)),
  boost,
  claimRefund,
  reopenChoice: (decision, move) => reopenChoice(decision, decision.pendingRoll(move.roll)),
  setTarget,
  act,
  confirmThreat: (decision, move) => confirmThreat(decision, decision.pendingRoll(move.roll)),
  rollDamage: (decision, move) => rollDamage(decision, decision.roll(move.roll), move.critical ?? false),
  closeRoll,
  reveal,
  revealAll: (decision, move) => revealAll(decision, move.group),
};

/** What the table does by itself after any command, in this order. */
const CONSEQUENCES: readonly ((decision: Decision) => void)[] = [
  coverHiddenTurn,
  endTimedBonuses,
  closeLapsedChoices,
  rollBlind,
  judgeByTable,
  // A point that a verdict gave back is as late as any other.
  closeLapsedChoices,
  noteMeeting,
];

function handle<T extends Move["type"]>(decision: Decision, type: T, move: CommandOf<T>): void {
  HANDLERS[type](decision, move);
}

/** The events that a move leads to, with the state after them, or the reason why not. `state` is never changed. */
export function decide(state: TableState, seat: Seat, move: Move, context: DecisionContext): Decision | Refusal {
  const decision = new Decision(state, seat, context);
  try {
    if (seat !== GM && isGmOnly(move)) refuse("not-allowed");
    if (seat !== GM && decision.rules.tableDice && hasRealDice(move)) refuse("table-dice-only");
    handle(decision, move.type, move);
    for (const consequence of CONSEQUENCES) consequence(decision);
    return decision;
  } catch (error) {
    if (error instanceof Refused) return error.refusal;
    throw error;
  }
}
