import { naturalVerdict } from "../../rules/outcome.ts";
import type { RuleSet } from "../../rules/rule-set.ts";
import {
  attemptOf,
  concealmentOf,
  confirmRefusal,
  damageRefusal,
  opponentOf,
  stepOf,
  takeRefusal,
  targetOf,
  totalOf,
  verdictOf,
} from "../roll.ts";
import { boostRefusal } from "../spend.ts";
import { isVisible, mustFind, type Roll, type TableState } from "../state.ts";
import type { GmRollView, RollView } from "./types.ts";

/** A roll as its own player knows it. */
export function rollSheet(state: TableState, rules: RuleSet, roll: Roll): RollView {
  const { terms } = roll;
  const open = roll.status === "open";
  const rolled = roll.d20 !== undefined;
  return {
    id: roll.id,
    character: roll.character,
    kind: terms.kind,
    check: terms.check,
    label: terms.label,
    awaiting: open ? stepOf(state, rules, roll) : undefined,
    own: terms.own,
    group: terms.group,
    foe: open && isVisible(state, terms.foe) ? terms.foe : undefined,
    opposes: open && opponentOf(state, roll)?.shown ? terms.opposes : undefined,
    confirms: terms.confirms,
    modifier: terms.modifier,
    d20: roll.d20,
    tied: (open && !rolled && roll.throws > 0) || undefined,
    taken: roll.taken || undefined,
    kept: roll.kept || undefined,
    actionDice: roll.actionDice,
    bonus: roll.bonus || undefined,
    total: rolled ? totalOf(roll) : undefined,
    target: terms.public ? terms.target : undefined,
    concealment: terms.public ? terms.concealment : undefined,
    boostRefusal: open ? boostRefusal(state, rules, mustFind(state.characters, roll.character), roll) : undefined,
    // Asked as if a point had been spent, since a house rule may let one lift a natural 1.
    natural: open && rolled ? (naturalVerdict(rules, { ...attemptOf(roll), bonus: 1 }) ?? undefined) : undefined,
    canTake: (open && !takeRefusal(roll)) || undefined,
    canConfirm: (open && !confirmRefusal(state, rules, roll)) || undefined,
    canRollDamage: !damageRefusal(state, rules, roll) || undefined,
    override: roll.override,
    outcome: roll.outcome,
    damage: roll.damage,
    critical: roll.critical,
  };
}

/** An NPC's revealed roll: its result, and nothing from which to work out its sheet. */
export function npcResult(roll: Roll): RollView {
  const { id, character, npc: name, terms, outcome, damage, critical } = roll;
  const { kind, check, label } = terms;
  return { id, character, name, kind, check, label, total: totalOf(roll), outcome, damage, critical };
}

export function rollForGm(state: TableState, rules: RuleSet, roll: Roll, sheet: RollView): GmRollView {
  const open = roll.status === "open";
  const rival = opponentOf(state, roll);
  const ready = sheet.awaiting === "reveal" && (!rival || stepOf(state, rules, rival) === "reveal");
  // New fields go before the spread. After it, V8 would give each such object a hidden class of its own.
  return {
    public: roll.terms.public,
    verdict: ready ? verdictOf(state, rules, roll, rival) : undefined,
    ...sheet,
    foe: open ? roll.terms.foe : undefined,
    opposes: roll.terms.opposes,
    target: open ? targetOf(state, roll) : roll.terms.target,
    concealment: open ? concealmentOf(state, roll) : roll.terms.concealment,
  };
}
