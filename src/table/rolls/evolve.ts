import { defined } from "../../rules/json.ts";
import { LIMITS } from "../../rules/limits.ts";
import { byId, logged, mustBeNew, withItem } from "../by-id.ts";
import { creatureNamed } from "../creatures/creature.ts";
import type { EventOf } from "../event.ts";
import { weapon } from "../fields.ts";
import { weaponOf } from "../fight/attack.ts";
import { withoutRescue, withRescue } from "../points/evolve.ts";
import { type Evolvers, type TableState, withCreature, withEveryone, withRoll } from "../state.ts";
import {
  actionBonus,
  type Choice,
  isLive,
  isOpen,
  type Locked,
  type Roll,
  type RollTerms,
  type Settled,
  type Unrolled,
} from "./roll.ts";

/** A roll without what its next d20 replaces. */
const UNROLLED = {
  d20: undefined,
  source: undefined,
  reopened: undefined,
  setAside: undefined,
  hit: undefined,
} as const;

/** A new roll has these fields too, since a spread that must add a field is several times slower. */
const UNSETTLED = {
  revealed: undefined,
  ended: undefined,
  outcome: undefined,
  rescue: undefined,
  armour: undefined,
  metAc: undefined,
  metConcealment: undefined,
} as const;

const UNARMED = Object.fromEntries(Object.keys(weapon).map((field) => [field, undefined]));

function withTerms(state: TableState, id: string, change: Partial<RollTerms>): TableState {
  return withRoll(state, id, (roll) => ({ ...roll, terms: { ...roll.terms, ...change } }));
}

/** Its player has acted on the GM's spoken word, or has moved on. */
export function locked(roll: Roll): Locked | Settled {
  if (roll.phase === "unrolled") throw new Error(`The log goes on from "${roll.id}", which has no d20`);
  return roll.phase === "settled" ? roll : { ...roll, phase: "locked", reopened: undefined };
}

function opened(state: TableState, { type: _, roll: id, character, ...terms }: EventOf<"rollOpened">): TableState {
  mustBeNew(state.rolls, id);
  const { side, name } = logged(creatureNamed(state, character), character);
  const { bonuses, carriedBonus, opposes, confirms } = terms;
  const choice = carriedBonus ? ({ type: "none", bonus: carriedBonus } as const) : undefined;
  const npc = side === "gm" ? name : undefined;
  const roll: Roll = {
    phase: "unrolled",
    id,
    character,
    terms,
    npc,
    shown: !npc,
    throws: 0,
    bonuses,
    choice,
    ...UNROLLED,
    ...UNSETTLED,
  };
  let next: TableState = {
    ...state,
    rolls: [...state.rolls, roll],
    wounds: state.wounds.filter((wound) => wound.id !== id),
  };
  if (opposes !== undefined) next = withTerms(next, opposes, { opposes: id });
  if (confirms !== undefined) next = withRoll(next, confirms, locked);
  const swings = terms.own && terms.kind === "attack" && (confirms ?? terms.aids) === undefined;
  return withCreature(next, character, ({ lastSwing }) => ({
    result: undefined,
    lastSwing: swings ? { roll: id, label: terms.label, swing: terms.swing ?? 1 } : lastSwing,
  }));
}

/** Gives a roll a new d20, or takes its d20 away. An action die stays (R10), and any other choice is made again. */
function withDie(state: TableState, id: string, change: (roll: Unrolled, choice?: Choice) => Roll): TableState {
  return withRoll({ ...state, ended: state.ended.filter((other) => other !== id) }, id, (roll) => {
    if (roll.phase === "settled") throw new Error(`The log rolls "${id}" after its verdict`);
    return change(
      { ...roll, ...UNROLLED, phase: "unrolled", choice: actionBonus(roll) > 0 ? roll.choice : undefined },
      roll.choice,
    );
  });
}

function d20Rolled(state: TableState, event: EventOf<"d20Rolled">): TableState {
  const { d20, taken, real, blind } = event;
  return withDie(state, event.roll, (roll, earlier) => {
    const source = taken ? "taken" : real ? "real" : "table";
    const bonuses = roll.bonuses ?? event.bonuses ?? [];
    const rolled = { ...roll, d20, source, bonuses, throws: roll.throws + 1 } as const;
    // The choice on a blind roll came first, and stands.
    const choice = blind || taken ? ((blind ? earlier : roll.choice) ?? { type: "none" }) : roll.choice;
    return choice ? { ...rolled, phase: "decided", choice } : { ...rolled, phase: "choosing", choice };
  });
}

/** A power keeps the outcomes of its rolls, since it can have more of them than the table holds on to. */
function withOutcomeNoted(state: TableState, { character, terms, outcome }: Roll): TableState {
  const cast = terms.cast && byId(state.casts, terms.group);
  if (!cast) return state;
  const target = terms.foe ?? terms.ofFoe ?? character;
  return {
    ...state,
    casts: withItem(state.casts, { ...cast, outcomes: { ...cast.outcomes, [target]: outcome ?? "closed" } }),
  };
}

/** Notes that a roll has ended, and lets the oldest go, since the log keeps them. */
function withEnded(state: TableState, id: string): TableState {
  const rolls = new Map(state.rolls.map((roll) => [roll.id, roll]));
  const ended = [...state.ended.filter((other) => other !== id), id];
  // An attack and its confirmation stay until both have ended and the damage is known.
  const pending = state.rolls.filter((roll) => isLive(roll) || roll.id === id);
  const isAwaited = (old: string): boolean =>
    pending.some(
      ({ id: other, terms }) => (terms.confirms ?? terms.follows) === old || other === rolls.get(old)?.terms.confirms,
    );
  // A call's results are read together, however many they are. A power notes its own outcomes.
  const { group, own, cast } = rolls.get(id)?.terms ?? {};
  const call = own || cast ? undefined : group;
  const isOfCall = (old: string): boolean => call !== undefined && rolls.get(old)?.terms.group === call;
  // Hidden rolls are counted apart, so that they never push out a visible one.
  const alike = ended.filter((other) => rolls.get(other)?.shown === rolls.get(id)?.shown);
  const going = alike.slice(0, -LIMITS.settledRolls).filter((old) => !isAwaited(old) && !isOfCall(old));
  return {
    ...withOutcomeNoted(state, logged(rolls.get(id), id)),
    ended: ended.filter((other) => !going.includes(other)),
    rolls: state.rolls.filter((roll) => isOpen(roll) || !going.includes(roll.id)),
  };
}

function settled({ scene }: TableState, roll: Roll, revealed: boolean): Settled {
  return { ...roll, phase: "settled", revealed, ended: scene, reopened: undefined, setAside: undefined };
}

/** A call under the last one's group adds to it, so that Again asks them all. */
function called(state: TableState, { type: _, group, ...call }: EventOf<"rollCalled">): TableState {
  const asked = state.lastCall?.group === group ? state.lastCall.call.characters : [];
  const characters = asked && call.characters && [...new Set([...asked, ...call.characters])];
  return { ...state, lastCall: { group, call: defined({ ...call, characters }) } };
}

function closed(state: TableState, { roll: id, setAside, verdict }: EventOf<"rollClosed">): TableState {
  const next = withRoll(state, id, (roll) => {
    const aside = setAside && locked(roll);
    return aside && aside.phase === "locked"
      ? { ...aside, setAside }
      : { ...settled(state, roll, false), blindVerdict: verdict };
  });
  if (!byId(state.rolls, id)?.setAside) return withEnded(next, id);
  // Players saw it end when it was set aside, so it keeps its place among their ended rolls, if it still has one.
  return state.ended.includes(id) ? next : { ...state, rolls: state.rolls.filter((roll) => roll.id !== id) };
}

function revealed(state: TableState, event: EventOf<"revealed">): TableState {
  const { roll: id, outcome, target, total = 0, opposedBy } = event;
  const rescue: Roll["rescue"] = event.rescued ? (event.public ? "told" : "secret") : undefined;
  let next = withRoll(state, id, (roll) => ({
    ...settled(state, roll, true),
    npc: roll.npc && (creatureNamed(state, roll.character)?.foe?.name ?? roll.npc),
    shown: !event.staysHidden,
    outcome,
    armour: event.armour ?? roll.armour,
    metAc: target ?? roll.metAc,
    metConcealment: event.concealment ?? roll.metConcealment,
    rescue,
    // Damage that a player rolled ahead of the verdict counts only on a hit.
    hit: outcome === "success" ? roll.hit : undefined,
  }));
  const roll = logged(byId(next.rolls, id), id);
  const toBeat = target ?? opposedBy;
  const margin = toBeat === undefined ? undefined : total - toBeat;
  if (state.rolls.some((one) => one.id === id && one.rescue))
    next = withoutRescue(next, logged(byId(state.rolls, id), id));
  if (rescue) next = withRescue(next, roll, "all", margin);
  if (rescue === "told") next = withRescue(next, roll, "told", margin);
  return withEnded(next, id);
}

/** Calling the roll again must not bring back the target that was corrected. */
function targetSet(state: TableState, event: EventOf<"targetSet">): TableState {
  const terms = { target: event.target, public: event.public };
  const next = withTerms(state, event.roll, terms);
  const { lastCall } = state;
  if (!lastCall || lastCall.group !== byId(state.rolls, event.roll)?.terms.group) return next;
  return { ...next, lastCall: { group: lastCall.group, call: { ...lastCall.call, ...terms } } };
}

function renamed(state: TableState, { roll: id, to }: EventOf<"rollRenamed">): TableState {
  mustBeNew(state.rolls, to);
  const wounds = state.wounds.map((wound) => (wound.id === id ? { ...wound, id: to } : wound));
  const followUps = state.followUps.map((one) => (one.after === id && !one.seen ? { ...one, after: to } : one));
  let next = withRoll(
    { ...state, wounds, followUps, ended: state.ended.map((other) => (other === id ? to : other)) },
    id,
    (roll) => ({
      ...roll,
      id: to,
    }),
  );
  for (const { id: other, terms } of next.rolls) {
    if (terms.opposes === id) next = withTerms(next, other, { opposes: to });
    if (terms.follows === id) next = withTerms(next, other, { follows: to });
    if (terms.confirms === id) next = withTerms(next, other, { confirms: to });
  }
  return withEveryone(next, ({ lastSwing }) => ({
    lastSwing: lastSwing?.roll === id ? { ...lastSwing, roll: to } : lastSwing,
  }));
}

function amended(state: TableState, event: EventOf<"rollAmended">): TableState {
  const { modifier, label, late, bonuses } = event;
  const next = withTerms(state, event.roll, { modifier, label, ...UNARMED, ...weaponOf(event) });
  return withRoll(next, event.roll, (roll) => ({ ...roll, ...defined({ late, bonuses }) }));
}

export const ROLL_EVOLVERS = {
  rollCalled: called,
  rollOpened: opened,
  rollAmended: amended,
  targetSet,
  rollRenamed: renamed,
  d20Rolled,
  opposed: (state, { roll: id, foe, modifier, total, d20, bonus }) =>
    withRoll(state, id, (roll) => ({ ...roll, opposition: { foe, modifier, total, d20, bonus } })),
  tied: (state, { roll }) => withDie(state, roll, (unrolled) => unrolled),
  revealed,
  rollClosed: closed,
  freeRolled: (state, { type: _, character, ...freeRoll }) =>
    withCreature(state, character, () => ({ result: { freeRoll } })),
} satisfies Partial<Evolvers>;
