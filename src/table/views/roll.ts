import { sumOf } from "../../rules/bonus.ts";
import { areAlike, merged } from "../../rules/json.ts";
import { naturalVerdict } from "../../rules/outcome.ts";
import { byId } from "../by-id.ts";
import { creatureNamed, isVisible } from "../creatures/creature.ts";
import { armourAgainst, knownAgainst, missChanceOf } from "../fight/attack.ts";
import { bonusesNow, recounted } from "../fight/conditions.ts";
import { confirmRefusal, damageIs, damageRefusal, levelCheckFor } from "../fight/hits.ts";
import { hasRescueToTell } from "../points/boost.ts";
import { boostRefusal, isChoiceMoot, isSpendWasted, reopenRefusal, stepOf, verdictRefusal } from "../points/choice.ts";
import { rerollRefusal, takeRefusal } from "../rolls/d20.ts";
import { actionBonus, attemptOf, isLive, isOpen, isUntold, type Roll, spendOn, totalOf } from "../rolls/roll.ts";
import { overruleRefusal } from "../rolls/rulings.ts";
import {
  concealmentOf,
  isDueVerdict,
  otherSide,
  refundRefusal,
  rivalOf,
  targetOf,
  verdictOf,
} from "../rolls/verdict.ts";
import { isInSight, rulesOf, type TableState, type Wound } from "../state.ts";
import type { GmRollView, RollView } from "./types.ts";

export interface RollViews {
  readonly roll: Roll;
  /** What else they were made from, if anything. */
  readonly inputs?: readonly unknown[];
  readonly gm: GmRollView;
  /** Absent while the roll is out of their sight. */
  readonly players?: RollView;
}

/** What a roll's player can do with it while it is open to them, and what bears on that. */
function offersOf(state: TableState, roll: Roll): Partial<RollView> {
  const rules = rulesOf(state);
  const { terms, d20 } = roll;
  const target = creatureNamed(state, terms.foe);
  const awaiting = stepOf(state, roll);
  return {
    awaiting,
    dueVerdict: isDueVerdict(state, roll) || undefined,
    foe: target && isVisible(target) ? terms.foe : undefined,
    known: knownAgainst(state, roll),
    missChance: missChanceOf(state, roll, true),
    opposes: rivalOf(state, roll)?.shown ? terms.opposes : undefined,
    tied: (d20 === undefined && roll.throws > 0) || undefined,
    boostRefusal: boostRefusal(state, roll),
    choiceClosed: roll.choice?.type === "lapsed" || undefined,
    // Asked as if a point had been spent, since a house rule may let one lift a natural 1.
    natural: (d20 !== undefined && !terms.blind && naturalVerdict(rules, attemptOf(roll, 1))) || undefined,
    refundDue: spendOn(roll)?.refundDue && true,
    canRecount: (awaiting === "decision" && recounted(state, roll) !== undefined) || undefined,
    canTake: !takeRefusal(state, roll, false) || undefined,
    canConfirm: !confirmRefusal(state, roll) || undefined,
    canClaimRefund: !refundRefusal(rules, roll) || undefined,
  };
}

/** A hit's damage may still wait for its confirmation. */
function awaitsDamage({ outcome, terms, hit }: Roll): boolean {
  return outcome === "success" && terms.damage !== undefined && !hit;
}

/** A roll as its own player knows it. */
function rollView(state: TableState, roll: Roll): RollView {
  const { terms, choice, hit } = roll;
  const spent = spendOn(roll);
  const bonuses = roll.bonuses ?? (isLive(roll) ? bonusesNow(state, roll) : []);
  const d20 = terms.blind && !roll.revealed && roll.source !== "taken" ? undefined : roll.d20;
  const damage = damageRefusal(state, roll) ? undefined : damageIs(state, roll);
  return {
    id: roll.id,
    character: roll.character,
    kind: terms.kind,
    check: terms.check,
    label: terms.label,
    modifier: terms.modifier,
    own: terms.own,
    group: terms.group,
    confirms: terms.confirms,
    follows: terms.follows,
    swing: terms.swing,
    touch: terms.touch,
    ranged: terms.ranged,
    fear: terms.fear,
    aids: terms.aids,
    aidsAc: terms.aidsAc,
    tends: terms.tends,
    blind: terms.blind,
    foeName: terms.foeName,
    foe: terms.foeName === undefined ? undefined : terms.foe,
    flatFooted: (terms.foeName !== undefined && terms.flatFooted) || undefined,
    concealment: terms.public ? terms.concealment : undefined,
    late: roll.late,
    bonuses: bonuses.length > 0 ? bonuses : undefined,
    added: bonuses.length > 0 ? sumOf(bonuses) : undefined,
    d20,
    taken: roll.source === "taken" || undefined,
    kept: choice?.type === "kept" || undefined,
    instructed: choice && "instructed" in choice ? choice.instructed : undefined,
    actionDice: spent?.dice,
    bonus: actionBonus(roll) || undefined,
    override: spent?.override,
    refunded: spent?.refunded,
    total: d20 === undefined ? undefined : totalOf(roll),
    outcome: roll.outcome,
    rescued: roll.rescue === "told" || undefined,
    awaitsConfirmation:
      (awaitsDamage(roll) &&
        state.rolls.some((one) => isOpen(one) && (one.terms.confirms ?? one.terms.follows) === roll.id)) ||
      undefined,
    resisted: (awaitsDamage(roll) && levelCheckFor(state, roll)?.outcome === "failure") || undefined,
    canRollDamage: damage && true,
    damageIs: damage,
    damage: hit?.damage,
    critical: hit?.critical,
    damageDice: hit?.dice,
  };
}

/** What players are told where the GM, who knows more, is told something else. */
function toldOf(state: TableState, roll: Roll): Partial<RollView> {
  const isPublic = roll.terms.public && !(isLive(roll) && rivalOf(state, roll)?.shown);
  return {
    target: isPublic ? roll.terms.target : undefined,
    pointless: (isSpendWasted(state, roll) && stepOf(state, roll) === "decision") || undefined,
  };
}

/** An NPC's revealed roll: its result, and nothing from which to work out its sheet. A foe's has no total. */
function npcResult(roll: Roll): RollView {
  const { id, character, npc: name, terms, outcome, hit } = roll;
  const { kind, check, label, ofFoe, foeName } = terms;
  const who = ofFoe === undefined ? { character, total: totalOf(roll) } : { character: ofFoe };
  return {
    id,
    ...who,
    name,
    kind,
    check,
    label,
    foe: foeName && terms.foe,
    foeName,
    outcome,
    damage: hit?.damage,
    critical: hit?.critical,
  };
}

/** What the GM alone knows of an open roll. The verdict is held back until all concerned have decided. */
function secretsOf(state: TableState, roll: Roll): Partial<GmRollView> {
  const rival = rivalOf(state, roll);
  const ready = !verdictRefusal(state, rival ? [roll, rival] : [roll], true);
  const verdict = ready ? verdictOf(state, roll, rival) : undefined;
  return {
    awaiting: stepOf(state, roll),
    pointless: isChoiceMoot(state, roll) || undefined,
    dueVerdict: isDueVerdict(state, roll) || (rival ?? roll.opposition) !== undefined || undefined,
    foe: roll.terms.foe,
    concealment: concealmentOf(state, roll),
    armour: roll.defence ? undefined : armourAgainst(state, roll),
    canTake: !takeRefusal(state, roll, true) || undefined,
    verdict,
    even: (ready && otherSide(roll, rival) && !verdict) || undefined,
    canReroll: !rerollRefusal(roll) || undefined,
    canReopen: !reopenRefusal(state, roll) || undefined,
  };
}

function woundOf({ wounds }: TableState, { id, hit, terms }: Roll): Wound | undefined {
  return hit || terms.cast ? byId(wounds, id) : undefined;
}

/** What the GM alone knows of any roll. */
function gmFactsOf(state: TableState, roll: Roll): Partial<GmRollView> {
  const { terms, d20 } = roll;
  const wound = woundOf(state, roll);
  return {
    d20,
    total: d20 === undefined ? undefined : totalOf(roll),
    opposes: terms.opposes,
    opposition: roll.opposition,
    public: terms.public,
    target: isOpen(roll) ? targetOf(state, roll) : (terms.target ?? roll.metAc),
    armour: roll.armour,
    concealment: terms.concealment,
    outcome: roll.outcome ?? roll.blindVerdict,
    rescued: roll.rescue && true,
    canTellRescue: hasRescueToTell(roll) || undefined,
    untold: isUntold(roll) || undefined,
    landed: wound && { foe: wound.target, damage: wound.damage },
    canOverrule: !overruleRefusal(state, roll) || undefined,
  };
}

/** All that a roll's views read beside the roll. Those of a settled save or check read nothing. */
function inputsOf(state: TableState, roll: Roll): unknown[] | undefined {
  const { kind, cast, damage, foe, opposes, confirms, follows } = roll.terms;
  if (!isOpen(roll) && kind !== "attack" && !cast && damage === undefined) return undefined;
  if ((opposes ?? confirms ?? follows) !== undefined) return [state];
  const roller = creatureNamed(state, roll.character);
  const [master, target] = [creatureNamed(state, roller?.pool?.master), creatureNamed(state, foe)];
  // A confirmation locks its attack, which only a tie can roll again.
  const mayBeFollowed = roll.phase === "locked" || roll.phase === "settled" || roll.opposition;
  const later = mayBeFollowed ? state.rolls.filter(({ terms }) => (terms.confirms ?? terms.follows) === roll.id) : [];
  const { rules, scene, round } = state;
  return [
    rules,
    scene,
    round === undefined,
    isInSight(state, roll),
    roller,
    master,
    target,
    woundOf(state, roll),
    awaitsDamage(roll) && levelCheckFor(state, roll),
    ...later,
  ];
}

/** A command changes few rolls, so the others keep their `last` views. */
export function rollViews(state: TableState, roll: Roll, last: RollViews | undefined): RollViews {
  const inputs = inputsOf(state, roll);
  if (last?.inputs && inputs && areAlike(inputs, last.inputs)) return last;
  const view = rollView(state, roll);
  const offers = isLive(roll) ? offersOf(state, roll) : undefined;
  const secrets = isOpen(roll) ? secretsOf(state, roll) : undefined;
  const told = (): RollView => (roll.npc ? npcResult(roll) : merged(view, offers, toldOf(state, roll)));
  const gm = merged<GmRollView>(view, offers, gmFactsOf(state, roll), secrets);
  return { roll, inputs, gm, players: isInSight(state, roll) ? told() : undefined };
}
