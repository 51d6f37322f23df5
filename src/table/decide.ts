import { type Command, type CommandOf, hasRealDice, isGmOnly } from "./command.ts";
import {
  addCharacter,
  editCharacter,
  gainLevel,
  importCharacters,
  levelParty,
  loseLevel,
} from "./creatures/characters.ts";
import { forgetEncounter, saveEncounter, startEncounter } from "./creatures/encounters.ts";
import { addFoes, dismissFoes, removeFoes, setFoe } from "./creatures/foes.ts";
import { saveRolls } from "./creatures/saved-rolls.ts";
import { checkSheetRoom } from "./creatures/sheet-room.ts";
import { Draft, type DraftContext } from "./draft.ts";
import { rollToStabilize, stabilize } from "./fight/dying.ts";
import {
  endCondition,
  endTimedEffects,
  expanded,
  giveBonus,
  passTime,
  setBonus,
  setCondition,
  switchBonus,
} from "./fight/effects.ts";
import { attack } from "./fight/foe-attack.ts";
import { changeHp, setDamage, setDown, setHp, strainAttackers, tellBlunted } from "./fight/hit-points.ts";
import { confirmThreat, rollDamage } from "./fight/hits.ts";
import { coverHiddenTurn, rollInitiative } from "./fight/initiative.ts";
import { actNow, endCombat, nextRound, nextTurn, participantNamed, setOrder, wait } from "./fight/order.ts";
import { act } from "./points/actions.ts";
import { boost, claimRefund, keep, lapseChoices, reopenChoice, tellRescue, waitingRoll } from "./points/boost.ts";
import { claimNewRound, grantPoints, startPeriod, takePoints } from "./points/grants.ts";
import { setRules, setSettings } from "./points/house-rules.ts";
import { noteMeeting } from "./points/meetings.ts";
import { skipFollowUps } from "./powers/follow-ups.ts";
import { finishPowers, landByTable, revealAll } from "./powers/land.ts";
import { callMassiveDamage, callSaves, cancelPower, savePowers, usePower } from "./powers/use.ts";
import { type Refusal, Refused, refuse } from "./refusal.ts";
import { callRoll, setTarget } from "./rolls/calls.ts";
import { closeRoll } from "./rolls/close.ts";
import { freeRoll, reroll, rollBlind, rollD20, take } from "./rolls/d20.ts";
import { amendRoll, openRoll } from "./rolls/open.ts";
import { opposeRoll } from "./rolls/opposed.ts";
import { judgeByTable, reveal } from "./rolls/reveal.ts";
import { overrule, strikeOut } from "./rolls/rulings.ts";
import { GM, type Seat } from "./seat.ts";
import type { TableState } from "./state.ts";

/** `view` and `undo` are about the log and not the game, so the table answers them itself. */
export type Move = Exclude<Command, { type: "view" | "undo" }>;

type Handler<M> = (draft: Draft, move: M) => void;

/** For a command that can make a sheet longer. */
function withinRoom<M>(handler: Handler<M>): Handler<M> {
  return (draft, move) => {
    handler(draft, move);
    checkSheetRoom(draft);
  };
}

const HANDLERS: { readonly [T in Move["type"]]: Handler<CommandOf<T>> } = {
  // Points
  boost,
  keep: (draft, { roll, character, seen }) => keep(draft, draft.openRoll(roll ?? waitingRoll(draft, character), seen)),
  reopenChoice,
  claimRefund,
  tellRescue,
  act,
  claimNewRound,
  setInstructions: withinRoom((draft, { character, instructions, rollForMe }) =>
    draft.emit({ type: "instructionsSet", character: draft.character(character).id, instructions, rollForMe }),
  ),
  grantPoints,
  removePoints: takePoints,
  spendPoints: takePoints,
  newSession: (draft) => startPeriod(draft, "session"),
  newDay: (draft) => {
    startPeriod(draft, "day");
    passTime(draft);
  },
  setRules: (draft, move) => setRules(draft, move.rules),
  setSettings,
  // Creatures
  addCharacter: withinRoom(addCharacter),
  importCharacters: withinRoom(importCharacters),
  editCharacter: withinRoom(editCharacter),
  gainLevel: (draft, move) => gainLevel(draft, draft.character(move.character, move.seen), move.class, move.traits),
  levelParty,
  loseLevel,
  setEmblem: (draft, { character, emblem }) =>
    draft.emit({ type: "emblemSet", character: draft.character(character).id, emblem }),
  saveRolls: withinRoom((draft, move) => saveRolls(draft, draft.creature(move.character).id, move.rolls)),
  forgetRoll: (draft, { character, check, label }) =>
    draft.emit({ type: "rollForgotten", character: draft.creature(character).id, check, label }),
  addFoes: withinRoom(addFoes),
  setFoe: withinRoom(setFoe),
  setDown: (draft, { foe, down }) => {
    for (const id of expanded(draft, [foe])) setDown(draft, draft.opponent(id).foe, down);
  },
  saveEncounter,
  startEncounter: withinRoom(startEncounter),
  forgetEncounter,
  removeFoe: (draft, move) => dismissFoes(draft, () => removeFoes(draft, move.foe)),
  // Rolls
  openRoll,
  callRoll,
  amendRoll,
  roll: (draft, move) => rollD20(draft, draft.openRoll(move.roll), move.d20),
  reroll,
  take,
  freeRoll,
  opposeRoll,
  setTarget,
  reveal,
  revealAll,
  strikeOut,
  overrule,
  closeRoll,
  // The fight
  confirmThreat,
  rollDamage,
  attack,
  setDamage,
  tellBlunted,
  setHp,
  changeHp,
  rollToStabilize: (draft, move) => rollToStabilize(draft, draft.creature(move.character, move.seen), move.percentile),
  setStable: (draft, move) => stabilize(draft, draft.creature(move.character)) || refuse("not-dying"),
  setBonus: withinRoom(setBonus),
  giveBonus: withinRoom(giveBonus),
  switchBonus,
  removeBonus: switchBonus,
  setCondition,
  endCondition,
  passTime: (draft, { rounds }) => {
    passTime(draft, rounds);
    draft.emit({ type: "timePassed", rounds });
  },
  setOrder,
  setInitiative: (draft, move) =>
    rollInitiative(draft, participantNamed(draft, move.participant), move.initiative, move.modifier),
  nextRound: (draft, move) => nextRound(draft, move.surprised),
  nextTurn,
  delay: wait,
  ready: wait,
  actNow,
  endCombat: (draft) => {
    finishPowers(draft);
    dismissFoes(draft, () => endCombat(draft));
  },
  // Powers
  usePower,
  savePowers: withinRoom((draft, move) => savePowers(draft, draft.creature(move.character).id, move.powers)),
  forgetPower: (draft, { character, label }) =>
    draft.emit({ type: "powerForgotten", character: draft.creature(character).id, label }),
  skipFollowUps,
  cancelPower,
  callMassiveDamage,
};

/** What the table does by itself once a command has been handled. One of these can call for another. */
const REACTIONS = [
  coverHiddenTurn,
  endTimedEffects,
  lapseChoices,
  rollBlind,
  judgeByTable,
  strainAttackers,
  callSaves,
  landByTable,
  noteMeeting,
];

function handle<T extends Move["type"]>(draft: Draft, type: T, move: CommandOf<T>): void {
  HANDLERS[type](draft, move);
  for (let seen = 0; seen < draft.events.length; ) {
    seen = draft.events.length;
    for (const react of REACTIONS) react(draft);
  }
}

/** The events that a move leads to, with the state after them, or the reason why not. `state` is never changed. */
export function decide(state: TableState, seat: Seat, move: Move, context: DraftContext): Draft | Refusal {
  const draft = new Draft(state, seat, context);
  try {
    if (seat !== GM && isGmOnly(move)) refuse("not-allowed");
    if (seat !== GM && draft.rules.tableDice && hasRealDice(move)) refuse("table-dice-only");
    handle(draft, move.type, move);
    return draft;
  } catch (error) {
    if (error instanceof Refused) return error.refusal;
    throw error;
  }
}
