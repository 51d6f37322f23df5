import { AID, USUAL_BONUSES } from "../../rules/bonus.ts";
import { LIMITS } from "../../rules/limits.ts";
import { isConcealed, naturalVerdict, type Verdict } from "../../rules/outcome.ts";
import { resolveRules } from "../../rules/rule-set.ts";
import { byId } from "../by-id.ts";
import type { CommandOf } from "../command.ts";
import { rollWith } from "../copy.ts";
import { refuse, refuseField, refuseIf } from "../refusal.ts";
import {
  aimsAtFoe,
  attemptOf,
  concealmentOf,
  isInitiative,
  isUntold,
  opponentOf,
  otherSide,
  rangeFor,
  stepOf,
  targetOf,
  totalOf,
  verdictOf,
  waitRefusal,
} from "../roll.ts";
import { confirmationOf, isLive, liveRolls, type Roll, type TableState } from "../state.ts";
import { give } from "./bonuses.ts";
import { oppose, rollD20 } from "./d20.ts";
import { checkFace, type Decision } from "./decision.ts";
import { stabilize } from "./hit-points.ts";
import { refund } from "./points.ts";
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
  const kind = rangeFor(roll.terms);
  if (!foe || !kind || foe.hidden || roll.defence || !telling || naturalVerdict(decision.rules, attemptOf(roll)))
    return;
  const learned = verdict === "success" ? { high: totalOf(roll) } : { low: totalOf(roll) + 1 };
  const low = Math.max(foe[kind]?.low ?? -Infinity, learned.low ?? -Infinity);
  const high = Math.min(foe[kind]?.high ?? Infinity, learned.high ?? Infinity);
  const finite = (bound: number): number | undefined => (Number.isFinite(bound) ? bound : undefined);
  // Results that contradict each other mean that the AC has moved: the newest one stands.
  const range = low <= high ? { low: finite(low), high: finite(high) } : learned;
  decision.emit({
    type: "rangeLearned",
    foe: foe.id,
    ...range,
    touch: roll.terms.touch,
    flatFooted: roll.terms.flatFooted,
  });
}

/** What a success does for the one whom the roll helped. */
function help(decision: Decision, { character, terms }: Roll): void {
  const ally = byId(decision.state.characters, terms.aids ?? terms.tends);
  const aid = USUAL_BONUSES.get(AID.bonus);
  if (!ally || ally.retired || !aid) return;
  if (terms.tends) stabilize(decision, ally);
  // Named for the helper, since several can aid at once.
  else if (ally.bonuses.length < LIMITS.bonuses)
    give(decision, ally, `aid-${character}`.slice(0, 40), { ...aid, kinds: [terms.kind], check: terms.check });
}

function announce(decision: Decision, roll: Roll, verdict: Verdict | undefined, ruling: Ruling, rival?: Roll): void {
  const { state, rules } = decision;
  const opposed = rival !== undefined || roll.opposition !== undefined;
  const target = opposed ? undefined : targetOf(state, roll);
  const concealment = concealmentOf(state, roll);
  const percentile =
    verdict === "success" && concealment
      ? decision.face(roll.character, roll, "concealment", 100, ruling.percentile)
      : undefined;
  const outcome = percentile !== undefined && isConcealed(concealment ?? 0, percentile) ? "concealed" : verdict;
  const byDice = verdictOf(state, rules, roll, rival);
  const lifted =
    roll.actionDice &&
    byDice === "success" &&
    verdictOf(state, rules, rollWith(roll, { bonus: 0 }), rival) !== "success";
  // A rescue would tell players that an NPC has points.
  const isPublic = roll.terms.public && target === roll.terms.target && !opposed && !roll.npc;
  decision.emit({
    type: "revealed",
    roll: roll.id,
    character: roll.character,
    total: totalOf(roll),
    outcome,
    target,
    public: isPublic || undefined,
    concealment,
    percentile,
    overrode: (verdict && byDice && verdict !== byDice) || undefined,
    rescued: (outcome === "success" && lifted) || undefined,
    opposedBy: roll.opposition?.total,
    staysHidden: (roll.npc !== undefined && (ruling.named !== roll.id || isInitiative(roll))) || undefined,
  });
  // Even a verdict that agrees says nothing: otherwise the range would show which ones did not.
  const byHand = ruling.outcome !== undefined && target !== undefined;
  if (verdict && !byHand && !opposed) learnRange(decision, roll, verdict);
  if (outcome === "success") {
    refund(decision, roll.character, roll.refundDue, roll.id);
    help(decision, roll);
  }
  followUp(decision, decision.latest(roll.id));
}

/** On a tie, both sides roll again. */
function settleOpposed(decision: Decision, roll: Roll, rival: Roll, ruling: Ruling, verdict?: Verdict): void {
  if (verdict) {
    announce(decision, roll, verdict, ruling, rival);
    announce(decision, rival, verdict === "success" ? "failure" : "success", ruling, roll);
  } else {
    for (const { id, character } of [roll, rival]) decision.emit({ type: "tied", roll: id, character });
  }
}

/** False when nothing can settle the roll. */
function settle(decision: Decision, roll: Roll, ruling: Ruling): boolean {
  const rival = opponentOf(decision.state, roll);
  const verdict = ruling.outcome ?? verdictOf(decision.state, decision.rules, roll, rival);
  if (rival) settleOpposed(decision, roll, rival, ruling, verdict);
  else if (isInitiative(roll)) announce(decision, roll, undefined, ruling);
  else if (verdict) announce(decision, roll, verdict, ruling);
  else if (otherSide(roll)) {
    decision.emit({ type: "tied", roll: roll.id, character: roll.character });
    oppose(decision, [roll], { foe: roll.opposition?.foe, modifier: roll.opposition?.modifier });
  } else return false;
  return true;
}

function checkReady({ state, rules }: Decision, rolls: readonly Roll[]): void {
  refuseIf(waitRefusal(state, rules, [...rolls, ...rolls.flatMap((roll) => opponentOf(state, roll) ?? [])]));
}

export function reveal(decision: Decision, { roll: id, outcome, percentile }: CommandOf<"reveal">): void {
  const roll = isUntold(decision.roll(id)) ? decision.latest(id) : decision.pendingRoll(id);
  checkReady(decision, [roll]);
  if (percentile !== undefined) checkFace(percentile, 100);
  if (!settle(decision, roll, { outcome, percentile, named: id })) refuse("outcome-needed");
}

/** Settles every called roll together. One that is blind or has no target is closed: the GM says what happens. */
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
    if (roll.terms.blind || !settle(decision, roll, {})) closeRolls(decision, (other) => other.id === id);
  }
}

/** Corrects the target of a called roll, or of all that were called together. Choices already made stand. */
export function setTarget(decision: Decision, command: CommandOf<"setTarget">): void {
  for (const { id, character, terms } of decision.pendingRolls(command)) {
    if (terms.own) refuseField("roll", "does-not-apply");
    const shown = (command.public ?? terms.public) || undefined;
    decision.emit({ type: "targetSet", roll: id, character, target: command.target ?? undefined, public: shown });
  }
}

/** An own roll that needs no word from the GM: help against a known DC, and with `judge: table`, a roll on a foe. */
function isTheTablesToJudge(state: TableState, roll: Roll): boolean {
  if (!roll.terms.own || roll.npc || roll.opposition || opponentOf(state, roll)) return false;
  const rules = resolveRules(state.rules);
  const judged = (roll.terms.aids ?? roll.terms.tends) !== undefined || (rules.judge === "table" && aimsAtFoe(roll));
  return judged && targetOf(state, roll) !== undefined && stepOf(state, rules, roll) === "reveal";
}

/** Reveals those rolls as soon as they are decided. After a d20 that the table rolled, it rolls the confirmation too. */
export function judgeByTable(decision: Decision): void {
  const next = (): Roll | undefined =>
    liveRolls(decision.state).find((roll) => isTheTablesToJudge(decision.state, roll));
  for (let roll = next(); roll; roll = next()) {
    settle(decision, roll, {});
    const confirmation = confirmationOf(decision.state, roll);
    if (confirmation && isLive(confirmation) && confirmation.d20 === undefined && !roll.real)
      rollD20(decision, confirmation);
  }
}
