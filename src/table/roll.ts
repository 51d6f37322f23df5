import { type AppliedBonus, applied, bonusesFor, sumOf } from "../rules/bonus.ts";
import { INITIATIVE } from "../rules/checks.ts";
import { isSame } from "../rules/json.ts";
import { type Attempt, canTake, naturalVerdict, succeeds, type Verdict } from "../rules/outcome.ts";
import type { RuleSet } from "../rules/rule-set.ts";
import { byId, mustFind } from "./by-id.ts";
import type { RefusalCode } from "./refusal.ts";
import { boostRefusal } from "./spend.ts";
import { confirmationOf, isLive, type KnownRanges, type Roll, type TableState } from "./state.ts";

/** What an open roll is waiting for. */
export type Step = "roll" | "decision" | "reveal";

/** The step depends on nothing secret: a player is asked even when the roll has already succeeded. */
export function stepOf(state: TableState, rules: RuleSet, roll: Roll): Step {
  if (roll.d20 === undefined && !roll.terms.blind) return "roll";
  if (!boostRefusal(state, rules, mustFind(state.characters, roll.character), roll)) return "decision";
  return roll.d20 === undefined ? "roll" : "reveal";
}

/** Its own modifier and its bonuses. */
export function modifierOf({ terms, bonuses }: Roll): number {
  return (terms.modifier ?? 0) + sumOf(bonuses);
}

/** The bonuses that a rolled d20 would have by the switches as they now are, if that differs from those that it has. */
export function recounted(state: TableState, roll: Roll): AppliedBonus[] | undefined {
  if (!roll.bonuses || roll.terms.confirms !== undefined) return undefined;
  const { bonuses } = mustFind(state.characters, roll.character);
  const on = bonusesFor(bonuses, roll.terms).map(applied);
  if (isSame(on, roll.bonuses)) return undefined;
  // One that lasted for this roll alone has been used up by it.
  const isOpenEnded = (had: AppliedBonus): boolean =>
    bonuses.some(({ name, lasts }) => isSame(name, had.name) && lasts !== "next-roll");
  const kept = roll.bonuses.filter((had) => !isOpenEnded(had) && !on.some(({ name }) => isSame(name, had.name)));
  const now = [...kept, ...on];
  const same = now.length === roll.bonuses.length && now.every((one) => roll.bonuses?.some((had) => isSame(had, one)));
  return same ? undefined : now;
}

export function totalOf(roll: Roll, d20 = roll.d20 ?? 0): number {
  return d20 + modifierOf(roll) + roll.bonus;
}

export function attemptOf(roll: Roll, bonus = roll.bonus): Attempt {
  const { terms, taken, d20 = 0 } = roll;
  // A 20 that was taken is not a natural 20.
  return { kind: taken ? "unspecified" : terms.kind, d20, modifier: modifierOf(roll), bonus };
}

export function isInitiative(roll: Roll): boolean {
  return roll.terms.check === INITIATIVE;
}

/** An attack meets a foe's AC, and a caster level check its spell resistance. */
export function aimsAtFoe({ terms }: Roll): boolean {
  return (terms.kind === "attack" || terms.kind === "level") && terms.foe !== undefined;
}

/** A foe's defence is read when it is needed, so the GM may type it after the attack is rolled. */
export function defenceOf(state: TableState, roll: Roll): Roll["defence"] {
  if (!aimsAtFoe(roll)) return undefined;
  const { kind, touch, flatFooted, confirms } = roll.terms;
  const kept = roll.defence ?? byId(state.rolls, confirms)?.defence;
  const foe = byId(state.foes, roll.terms.foe);
  if (kept || !foe) return kept;
  if (kind === "level") return { ac: foe.spellResistance };
  const { ac, touchAc, flatFootedAc = ac, concealment, noCriticals } = foe;
  if (!touch) return { ac: flatFooted ? flatFootedAc : ac, concealment, noCriticals };
  // What being flat-footed takes from the AC, it takes from the touch AC too.
  const lost = flatFooted && ac !== undefined ? ac - (flatFootedAc ?? ac) : 0;
  return { ac: touchAc === undefined ? undefined : touchAc - lost, concealment, noCriticals };
}

/** The range that an attack of this kind teaches. A touch on a flat-footed foe is too rare to keep one. */
export function rangeFor({
  touch,
  flatFooted,
}: Pick<Roll["terms"], "touch" | "flatFooted">): keyof KnownRanges | undefined {
  if (touch) return flatFooted ? undefined : "knownTouch";
  return flatFooted ? "knownFlatFooted" : "known";
}

export function targetOf(state: TableState, roll: Roll): number | undefined {
  return roll.terms.target ?? defenceOf(state, roll)?.ac;
}

export function concealmentOf(state: TableState, roll: Roll): number | undefined {
  if (roll.terms.confirms !== undefined) return undefined;
  return roll.terms.concealment ?? defenceOf(state, roll)?.concealment;
}

const NATURAL_RANK = { success: 1, failure: -1 } as const;

/** One side of an opposed check. A creature's real total may come with no modifier. */
interface Side {
  readonly attempt: Attempt;
  readonly total: number;
  readonly modifier?: number;
}

function sideOf(roll: Roll): Side {
  return { attempt: attemptOf(roll), total: totalOf(roll), modifier: modifierOf(roll) };
}

/** What opposes a roll, once it has a total: another roll, or a creature's. */
export function otherSide(roll: Roll, rival?: Roll): Side | undefined {
  if (rival) return sideOf(rival);
  const { total, modifier, d20 = 10 } = roll.opposition ?? {};
  return total === undefined
    ? undefined
    : { attempt: { kind: roll.terms.kind, d20, modifier: 0, bonus: 0 }, total, modifier };
}

/** A natural 1 or 20 where the kind of roll has them, then the higher total, then the higher modifier. */
function leadOver(rules: RuleSet, side: Side, other: Side): number {
  const rank = ({ attempt }: Side): number => {
    const natural = naturalVerdict(rules, attempt);
    return natural ? NATURAL_RANK[natural] : 0;
  };
  const edge = other.modifier === undefined ? 0 : (side.modifier ?? 0) - other.modifier;
  return rank(side) - rank(other) || side.total - other.total || edge;
}

/** What the dice say against the target, or against the other side of an opposed check, if they say anything. */
export function verdictOf(state: TableState, rules: RuleSet, roll: Roll, rival?: Roll): Verdict | undefined {
  if (rival || roll.opposition) {
    const other = otherSide(roll, rival);
    const lead = other ? leadOver(rules, sideOf(roll), other) : 0;
    return lead === 0 ? undefined : lead > 0 ? "success" : "failure";
  }
  const target = targetOf(state, roll);
  if (target === undefined) return naturalVerdict(rules, attemptOf(roll)) ?? undefined;
  return succeeds(rules, attemptOf(roll), target) ? "success" : "failure";
}

/** The other open side of an opposed check. */
export function opponentOf(state: TableState, roll: Roll): Roll | undefined {
  const other = byId(state.rolls, roll.terms.opposes);
  return other?.status === "open" && other.terms.opposes === roll.id ? other : undefined;
}

/** Whether the GM's word is enough for this roll, so that its player carries on without a reveal. */
function isOnWord(roll: Roll): boolean {
  const { own, target, concealment } = roll.terms;
  return own === true && !aimsAtFoe(roll) && target === undefined && concealment === undefined;
}

/** Whether players can see that the GM has yet to judge this roll. Nothing closes such a roll in passing. */
export function isDueVerdict(state: TableState, roll: Roll): boolean {
  return !isOnWord(roll) || roll.refundDue !== undefined || opponentOf(state, roll)?.shown === true;
}

/** A blind roll that was closed can still be revealed. */
export function isUntold({ terms, status, d20 }: Roll): boolean {
  return terms.blind === true && status === "closed" && d20 !== undefined;
}

/** Only the natural d20 threatens: a point never lifts a roll into the range. */
export function threatens({ terms, d20 = 0, damage }: Roll): boolean {
  return terms.kind === "attack" && terms.threat !== undefined && d20 >= terms.threat && damage === undefined;
}

export function takeRefusal(roll: Roll): RefusalCode | undefined {
  if (roll.d20 !== undefined) return "already-rolled";
  if (!canTake(roll.terms.kind) || isInitiative(roll) || roll.terms.aids) return "cannot-take";
  return roll.actionDice ? "take-10-or-20" : undefined;
}

export function rerollRefusal(state: TableState, roll: Roll): RefusalCode | undefined {
  if (roll.d20 === undefined) return "not-rolled";
  if (roll.taken) return "take-10-or-20";
  return roll.damage !== undefined || confirmationOf(state, roll) ? "already-revealed" : undefined;
}

const WAITS: Readonly<Record<Step, RefusalCode | undefined>> = {
  roll: "not-rolled",
  decision: "undecided",
  reveal: undefined,
};

/** Why nothing may yet follow from these open rolls. */
export function waitRefusal(state: TableState, rules: RuleSet, rolls: readonly Roll[]): RefusalCode | undefined {
  const steps = rolls.map((roll) => stepOf(state, rules, roll));
  return WAITS[steps.includes("roll") ? "roll" : steps.includes("decision") ? "decision" : "reveal"];
}

function onWordRefusal(roll: Roll): RefusalCode | undefined {
  if (!roll.terms.own) return "not-allowed";
  return isOnWord(roll) ? undefined : "awaiting-verdict";
}

function naturalOf(rules: RuleSet, roll: Roll): Verdict | null {
  return roll.d20 === undefined ? null : naturalVerdict(rules, attemptOf(roll));
}

/** Why a player cannot go on to confirm their own attack. */
export function confirmRefusal(state: TableState, rules: RuleSet, roll: Roll): RefusalCode | undefined {
  const threat = threatens(roll) && rules.confirmation !== "none" && !confirmationOf(state, roll);
  return onWordRefusal(roll) ?? waitRefusal(state, rules, [roll]) ?? (threat ? undefined : "no-threat");
}

/** Why a player cannot roll the damage of their own attack. It waits for the last decision. */
export function damageRefusal(state: TableState, rules: RuleSet, roll: Roll): RefusalCode | undefined {
  const barred = onWordRefusal(roll);
  if (barred) return barred;
  if (roll.terms.damage === undefined) return "no-damage";
  if (roll.damage !== undefined) return "already-rolled";
  const confirmation = confirmationOf(state, roll);
  if (!isLive(roll) && !(roll.outcome === "success" && confirmation?.status === "open")) return "already-revealed";
  const pending = (confirmation ? [roll, confirmation] : [roll]).filter(isLive);
  const missed = isLive(roll) && naturalOf(rules, roll) === "failure";
  return waitRefusal(state, rules, pending) ?? (missed ? "missed" : undefined);
}

/** Whether an own attack's damage is a critical's, is not, or is for the GM's word to say. */
export function criticalOf(state: TableState, rules: RuleSet, roll: Roll): Verdict | "on-word" {
  const confirmation = confirmationOf(state, roll);
  if (!confirmation) return rules.confirmation === "none" && threatens(roll) ? "success" : "failure";
  if (confirmation.outcome) return confirmation.outcome === "success" ? "success" : "failure";
  return confirmation.d20 === undefined ? "failure" : (naturalOf(rules, confirmation) ?? "on-word");
}

/** Why a player cannot take a point back on the GM's word that their roll succeeded. */
export function refundRefusal(rules: RuleSet, roll: Roll): RefusalCode | undefined {
  if (!roll.refundDue || !isLive(roll)) return "no-refund";
  if (roll.d20 === undefined) return "not-rolled";
  return onWordRefusal(roll) ?? (naturalOf(rules, roll) === "failure" ? "missed" : undefined);
}
