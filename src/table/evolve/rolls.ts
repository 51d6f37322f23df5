import { LIMITS } from "../../rules/limits.ts";
import { mustBeNew, mustFind, replaced } from "../by-id.ts";
import { rollWith, stateWith } from "../copy.ts";
import type { EventOf } from "../event.ts";
import { isLive, type Roll, type TableState } from "../state.ts";
import { counted, granted, NO_RESULT, spent, withCharacter } from "./characters.ts";
import type { Evolvers } from "./evolver.ts";

const UNDECIDED = { kept: false, instructed: undefined, choiceClosed: undefined, reopened: undefined } as const;
const NO_BONUSES = [] as const;
const NO_DAMAGE = { damage: undefined, critical: undefined, damageDice: undefined } as const;

export function withRoll(state: TableState, id: string, change: Partial<Roll>): TableState {
  return stateWith(state, { rolls: replaced(state.rolls, id, (roll) => rollWith(roll, change)) });
}

function withTerms(state: TableState, id: string, change: Partial<Roll["terms"]>): TableState {
  return withRoll(state, id, { terms: { ...mustFind(state.rolls, id).terms, ...change } });
}

function opened(state: TableState, event: EventOf<"rollOpened">): TableState {
  mustBeNew(state.rolls, event.roll);
  const { npc, name } = mustFind(state.characters, event.character);
  const roll = rollWith({
    id: event.roll,
    character: event.character,
    terms: event,
    status: "open",
    npc: npc ? name : undefined,
    shown: !npc,
    throws: 0,
    taken: false,
    bonus: event.carriedBonus ?? 0,
    kept: false,
    bonuses: event.bonuses,
  });
  const next = event.opposes === undefined ? state : withTerms(state, event.opposes, { opposes: roll.id });
  const swings = event.own && event.kind === "attack" && (event.confirms ?? event.aids) === undefined;
  const lastSwing = { roll: roll.id, label: event.label, swing: event.swing ?? 1 };
  const change = swings ? { ...NO_RESULT, lastSwing } : NO_RESULT;
  return withCharacter(stateWith(next, { rolls: [...next.rolls, roll] }), event.character, () => change);
}

function without(ids: readonly string[], id: string): string[] {
  return ids.filter((other) => other !== id);
}

/** An attack and its confirmation stay until both are settled and the damage is known. */
function isAwaited({ rolls }: TableState, { id, terms }: Roll, justSettled: string): boolean {
  return rolls.some(
    (roll) => (isLive(roll) || roll.id === justSettled) && (roll.terms.confirms === id || roll.id === terms.confirms),
  );
}

/** Queues a roll that has just been settled, and lets the oldest go: the log keeps it. */
function queued(state: TableState, id: string): TableState {
  const { rolls } = state;
  const { shown } = mustFind(rolls, id);
  const queue = [...without(shown ? state.settled : state.settledHidden, id), id];
  let kept = rolls;
  let staying = queue;
  for (const old of queue.slice(0, -LIMITS.settledRolls)) {
    const roll = rolls.find((one) => one.id === old) as Roll;
    if (isAwaited(state, roll, id)) continue;
    staying = without(staying, old);
    if (roll.status !== "open") kept = kept.toSpliced(kept.indexOf(roll), 1);
  }
  return stateWith(state, shown ? { rolls: kept, settled: staying } : { rolls: kept, settledHidden: staying });
}

/** Brings a roll that was set aside back into play. */
function resumed(state: TableState, id: string): TableState {
  if (!mustFind(state.rolls, id).setAside) return state;
  return withRoll(stateWith(state, { settled: without(state.settled, id) }), id, { setAside: undefined });
}

function closed(state: TableState, { roll: id, setAside, verdict }: EventOf<"rollClosed">): TableState {
  if (!mustFind(state.rolls, id).setAside) {
    return queued(withRoll(state, id, setAside ? { setAside } : { status: "closed", blindVerdict: verdict }), id);
  }
  // Players saw it close when it was set aside, so it keeps its place in their queue.
  if (state.settled.includes(id)) return withRoll(state, id, { status: "closed", setAside: undefined });
  return stateWith(state, { rolls: state.rolls.filter((roll) => roll.id !== id) });
}

function revealed(state: TableState, event: EventOf<"revealed">): TableState {
  const { roll, outcome } = event;
  const result = { status: "revealed", shown: !event.staysHidden, outcome, rescued: event.rescued } as const;
  // Damage that a player rolled ahead of the verdict counts only on a hit.
  const lost = outcome !== "success" && mustFind(state.rolls, roll).damage !== undefined;
  const next = queued(withRoll(resumed(state, roll), roll, lost ? { ...result, ...NO_DAMAGE } : result), roll);
  if (!event.rescued) return next;
  return withCharacter(next, event.character, ({ recap }) => ({
    recap: { ...recap, rescued: recap.rescued + 1, rescuedInPublic: recap.rescuedInPublic + (event.public ? 1 : 0) },
  }));
}

function boosted(state: TableState, event: EventOf<"boosted">): TableState {
  const { roll, dice, bonus, refunded, override, payer, instructed } = event;
  const { until, trait, reason } = (event.temporary > 0 && mustFind(state.characters, payer).temporary[0]) || {};
  const refundDue = event.refundDue ? { payer, until, trait, reason } : undefined;
  if (roll === undefined) return spent(state, event, { ...NO_RESULT, chip: { dice, bonus, refunded, refundDue } });
  return withRoll(spent(state, event, NO_RESULT), roll, { actionDice: dice, bonus, refundDue, override, instructed });
}

function refunded(state: TableState, { character, payer, roll, ...grant }: EventOf<"pointRefunded">): TableState {
  const repaid = withCharacter(state, payer, (holder) => granted(holder, { ...grant, points: 1 }));
  const next = withCharacter(repaid, character, (roller) => ({
    recap: counted(roller, "spent", -1),
    chip: roll === undefined && roller.chip ? { ...roller.chip, refunded: true, refundDue: undefined } : roller.chip,
  }));
  return roll === undefined ? next : withRoll(next, roll, { refundDue: undefined, refunded: true });
}

/** Calling the roll again must not bring back the target that was corrected. */
function retargeted(state: TableState, event: EventOf<"targetSet">): TableState {
  const terms = { target: event.target, public: event.public };
  const next = withTerms(state, event.roll, terms);
  const { lastCall } = state;
  if (!lastCall || lastCall.group !== mustFind(state.rolls, event.roll).terms.group) return next;
  return stateWith(next, { lastCall: { group: lastCall.group, call: { ...lastCall.call, ...terms } } });
}

function renamed(state: TableState, { roll: id, character, to }: EventOf<"rollRenamed">): TableState {
  mustBeNew(state.rolls, to);
  const settledHidden = state.settledHidden.map((other) => (other === id ? to : other));
  let next = stateWith(withRoll(state, id, { id: to }), { settledHidden });
  for (const { id: other, terms } of next.rolls) {
    if (terms.opposes === id) next = withTerms(next, other, { opposes: to });
    if (terms.confirms === id) next = withTerms(next, other, { confirms: to });
  }
  return withCharacter(next, character, ({ lastSwing }) => ({
    lastSwing: lastSwing?.roll === id ? { ...lastSwing, roll: to } : lastSwing,
  }));
}

export const ROLL_EVENTS = {
  rollRenamed: renamed,
  rollOpened: opened,
  rollCalled: (state, { type: _, group, ...call }) => stateWith(state, { lastCall: { group, call } }),
  rollAmended: (state, { roll, modifier, label, damage, threat, multiplier, otherWeapon, touch, ...event }) => {
    const next = withTerms(state, roll, { modifier, label, damage, threat, multiplier, otherWeapon, touch });
    const before = mustFind(state.rolls, roll);
    return withRoll(next, roll, { late: event.late ?? before.late, bonuses: event.bonuses ?? before.bonuses });
  },
  opposed: (state, { roll, foe, modifier, total, d20 }) =>
    withRoll(state, roll, { opposition: { foe, modifier, total, d20 } }),
  targetSet: retargeted,
  defenceKept: (state, { roll, ac, concealment, noCriticals }) =>
    withRoll(state, roll, { defence: { ac, concealment, noCriticals } }),
  d20Rolled: (state, { roll, d20, taken = false, blind, real, bonuses: held = NO_BONUSES }) => {
    const { throws, bonuses = held } = mustFind(state.rolls, roll);
    // The choice on a blind roll came first, and stands.
    return withRoll(resumed(state, roll), roll, {
      d20,
      taken,
      real,
      bonuses,
      throws: throws + 1,
      ...(!blind && UNDECIDED),
    });
  },
  tied: (state, { roll }) => withRoll(resumed(state, roll), roll, { ...UNDECIDED, d20: undefined, taken: false }),
  boosted,
  pointRefunded: refunded,
  kept: (state, { roll, instructed }) => withRoll(state, roll, { kept: true, instructed }),
  choiceClosed: (state, { roll }) => withRoll(state, roll, { choiceClosed: true }),
  choiceReopened: (state, { roll }) => withRoll(state, roll, { ...UNDECIDED, reopened: true }),
  revealed,
  damageRolled: (state, { roll, damage, critical, dice, added, extraDice }) =>
    withRoll(state, roll, { damage, critical, damageDice: dice && { dice, added, extraDice } }),
  rollClosed: closed,
} satisfies Partial<Evolvers>;
