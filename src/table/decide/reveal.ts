import { isConcealed, naturalVerdict, succeeds, type Verdict } from "../../rules/outcome.ts";
import type { CommandOf } from "../command.ts";
import { refuse, refuseIf } from "../refusal.ts";
import {
  attemptOf,
  concealmentOf,
  isInitiative,
  opponentOf,
  targetOf,
  totalOf,
  verdictOf,
  waitRefusal,
} from "../roll.ts";
import { byId, type Roll } from "../state.ts";
import type { Decision } from "./decision.ts";
import { checkFace } from "./rolls.ts";
import { closeRolls, followUp } from "./settle.ts";

interface Ruling {
  readonly outcome?: Verdict;
  readonly percentile?: number;
  /** The roll that the GM named. An NPC's roll that is only swept along stays hidden. */
  readonly named?: string;
}

/** Narrows what players know of a foe's AC from an attack that they saw hit or miss on its total. */
function learnRange(decision: Decision, roll: Roll, verdict: Verdict): void {
  const foe = byId(decision.state.foes, roll.terms.foe);
  const telling = !roll.npc && roll.terms.kind === "attack" && roll.terms.target === undefined;
  if (!foe || foe.hidden || !telling || naturalVerdict(decision.rules, attemptOf(roll))) return;
  const learned = verdict === "success" ? { high: totalOf(roll) } : { low: totalOf(roll) + 1 };
  const low = Math.max(foe.known?.low ?? -Infinity, learned.low ?? -Infinity);
  const high = Math.min(foe.known?.high ?? Infinity, learned.high ?? Infinity);
  const finite = (bound: number): number | undefined => (Number.isFinite(bound) ? bound : undefined);
  // Results that contradict each other mean that the AC has moved: the newest one stands.
  const range = low <= high ? { low: finite(low), high: finite(high) } : learned;
  decision.emit({ type: "rangeLearned", foe: foe.id, ...range });
}

function announce(decision: Decision, roll: Roll, verdict: Verdict | undefined, ruling: Ruling, beat?: number): void {
  const { state, rules } = decision;
  const target = targetOf(state, roll);
  const concealment = concealmentOf(state, roll);
  const [percentile] =
    verdict === "success" && concealment
      ? ruling.percentile === undefined
        ? decision.draw(roll.character, roll, "concealment", 1, 100)
        : [ruling.percentile]
      : [];
  const outcome = percentile !== undefined && isConcealed(concealment ?? 0, percentile) ? "concealed" : verdict;
  const needed = beat ?? target;
  const unaided = { ...attemptOf(roll), bonus: 0 };
  const rescued = outcome === "success" && roll.actionDice && needed !== undefined && !succeeds(rules, unaided, needed);
  const byHand = ruling.outcome !== undefined && target !== undefined;
  decision.emit({
    type: "revealed",
    roll: roll.id,
    character: roll.character,
    total: totalOf(roll),
    outcome,
    target,
    public: (roll.terms.public && target === roll.terms.target && beat === undefined) || undefined,
    concealment,
    percentile,
    overrode: (byHand && verdict !== verdictOf(state, rules, roll)) || undefined,
    rescued: rescued || undefined,
    staysHidden: (roll.npc !== undefined && (ruling.named !== roll.id || isInitiative(roll))) || undefined,
  });
  // Even a verdict that agrees says nothing: otherwise the range would show which ones did not.
  if (verdict && !byHand) learnRange(decision, roll, verdict);
  followUp(decision, decision.latest(roll.id));
}

/** The higher total wins, then the higher modifier; otherwise both roll again. */
function settleOpposed(decision: Decision, roll: Roll, other: Roll, ruling: Ruling): void {
  const edge = (roll.terms.modifier ?? 0) - (other.terms.modifier ?? 0);
  const lead = ruling.outcome ? (ruling.outcome === "success" ? 1 : -1) : totalOf(roll) - totalOf(other) || edge;
  for (const [side, rival, sign] of [[roll, other, 1] as const, [other, roll, -1] as const]) {
    const toBeat = totalOf(rival) + (edge * sign > 0 ? 0 : 1);
    if (lead === 0) decision.emit({ type: "tied", roll: side.id, character: side.character });
    else announce(decision, side, lead * sign > 0 ? "success" : "failure", { named: ruling.named }, toBeat);
  }
}

/** False when nothing can settle the roll. */
function settle(decision: Decision, roll: Roll, ruling: Ruling): boolean {
  const other = opponentOf(decision.state, roll);
  const verdict = ruling.outcome ?? verdictOf(decision.state, decision.rules, roll);
  if (other) settleOpposed(decision, roll, other, ruling);
  else if (isInitiative(roll)) announce(decision, roll, undefined, ruling);
  else if (verdict) announce(decision, roll, verdict, ruling);
  else return false;
  return true;
}

function checkReady({ state, rules }: Decision, rolls: readonly Roll[]): void {
  refuseIf(waitRefusal(state, rules, [...rolls, ...rolls.flatMap((roll) => opponentOf(state, roll) ?? [])]));
}

export function reveal(decision: Decision, { roll: id, outcome, percentile }: CommandOf<"reveal">): void {
  const roll = decision.openRoll(id);
  checkReady(decision, [roll]);
  if (percentile !== undefined) checkFace(percentile, 100);
  if (!settle(decision, roll, { outcome, percentile, named: id })) refuse("outcome-needed");
}

/** Settles every called roll together. One with no target is closed: the GM says what happens. */
export function revealAll(decision: Decision, group: string | undefined): void {
  const called = decision.state.rolls.filter(
    ({ status, terms }) => status === "open" && !terms.own && (group === undefined || terms.group === group),
  );
  if (called.length === 0) refuse("unknown-roll");
  checkReady(decision, called);
  for (const { id } of called) {
    const roll = byId(decision.state.rolls, id);
    // The first side of an opposed check settles the second, or ties with it.
    if (roll?.status !== "open" || roll.d20 === undefined) continue;
    if (!settle(decision, roll, {})) closeRolls(decision, (other) => other.id === id);
  }
}
