import { applied, bonusesFor, sumOf } from "../../rules/bonus.ts";
import { assignDefined } from "../../rules/json.ts";
import { naturalVerdict } from "../../rules/outcome.ts";
import type { RuleSet } from "../../rules/rule-set.ts";
import { byId, mustFind } from "../by-id.ts";
import {
  attemptOf,
  concealmentOf,
  confirmRefusal,
  criticalOf,
  damageRefusal,
  isDueVerdict,
  isUntold,
  opponentOf,
  otherSide,
  rangeFor,
  recounted,
  refundRefusal,
  rerollRefusal,
  stepOf,
  takeRefusal,
  targetOf,
  threatens,
  totalOf,
  verdictOf,
} from "../roll.ts";
import { boostRefusal, reopenRefusal } from "../spend.ts";
import { isInSight, isLive, type Roll, type TableState } from "../state.ts";
import type { GmRollView, RollView, Writable } from "./types.ts";

export interface RollViews {
  readonly gm: GmRollView;
  /** Absent while the roll is out of their sight. */
  readonly players: RollView | undefined;
  /** Nothing more can happen to the roll, so these views hold for as long as it is the same object. */
  readonly final: boolean;
}

/** What a roll's player can do with it now, and what bears on that. */
type Offers = Pick<
  RollView,
  | "awaiting"
  | "dueVerdict"
  | "foe"
  | "known"
  | "opposes"
  | "bonuses"
  | "tied"
  | "boostRefusal"
  | "natural"
  | "canTake"
  | "canRecount"
  | "canConfirm"
  | "canClaimRefund"
  | "damageIs"
>;

/** What the GM alone knows of an open roll. */
type Secrets = Pick<
  GmRollView,
  "awaiting" | "dueVerdict" | "foe" | "target" | "concealment" | "verdict" | "even" | "canReroll" | "canReopen"
>;

/** A roll as its own player knows it. */
function sheetOf(roll: Roll, offers: Offers): RollView {
  const { terms } = roll;
  const open = offers.awaiting !== undefined;
  const bonuses = roll.bonuses ?? offers.bonuses ?? [];
  const d20 = terms.blind && roll.status !== "revealed" && !roll.taken ? undefined : roll.d20;
  const target = terms.public ? terms.target : undefined;
  return {
    id: roll.id,
    character: roll.character,
    kind: terms.kind,
    check: terms.check,
    label: terms.label,
    own: terms.own,
    group: terms.group,
    confirms: terms.confirms,
    swing: terms.swing,
    touch: terms.touch,
    aids: terms.aids,
    tends: terms.tends,
    blind: terms.blind,
    foe: open || terms.foeName === undefined ? offers.foe : terms.foe,
    foeName: terms.foeName,
    flatFooted: (terms.foeName !== undefined && terms.flatFooted) || undefined,
    known: offers.known,
    opposes: offers.opposes,
    target,
    concealment: terms.public ? terms.concealment : undefined,
    awaiting: offers.awaiting,
    dueVerdict: offers.dueVerdict,
    modifier: terms.modifier,
    late: roll.late,
    bonuses: bonuses.length > 0 ? bonuses : undefined,
    added: bonuses.length > 0 ? sumOf(bonuses) : undefined,
    d20,
    natural: offers.natural,
    tied: offers.tied,
    taken: roll.taken || undefined,
    kept: roll.kept || undefined,
    choiceClosed: open ? roll.choiceClosed : undefined,
    instructed: roll.instructed,
    actionDice: roll.actionDice,
    bonus: roll.bonus || undefined,
    total: d20 === undefined ? undefined : totalOf(roll),
    override: roll.override,
    refundDue: open ? roll.refundDue && true : undefined,
    refunded: roll.refunded,
    boostRefusal: offers.boostRefusal,
    canTake: offers.canTake,
    canRecount: offers.canRecount,
    canConfirm: offers.canConfirm,
    canClaimRefund: offers.canClaimRefund,
    canRollDamage: offers.damageIs && true,
    damageIs: offers.damageIs,
    outcome: roll.outcome,
    rescued: target !== undefined && !roll.opposition && !terms.opposes ? roll.rescued : undefined,
    damage: roll.damage,
    critical: roll.critical,
    damageDice: roll.damageDice,
  };
}

/** An NPC's revealed roll: its result, and nothing from which to work out its sheet. */
function npcResult(roll: Roll): RollView {
  const { id, character, npc: name, terms, outcome, damage, critical } = roll;
  const { kind, check, label } = terms;
  return { id, character, name, kind, check, label, total: totalOf(roll), outcome, damage, critical };
}

/** A roll as the GM knows it. */
function gmSheetOf(roll: Roll, offers: Offers, secrets: Secrets | undefined): GmRollView {
  const { terms, d20 } = roll;
  // Set on a sheet of its own, since a spread of the players' would cost more than the rest of the command.
  const gm: Writable<GmRollView> = sheetOf(roll, offers);
  gm.d20 = d20;
  gm.total = d20 === undefined ? undefined : totalOf(roll);
  gm.opposes = terms.opposes;
  gm.rescued = roll.rescued;
  gm.outcome = roll.outcome ?? roll.blindVerdict;
  gm.awaiting = secrets?.awaiting;
  gm.dueVerdict = secrets?.dueVerdict;
  gm.foe = secrets?.foe ?? gm.foe;
  gm.target = secrets ? secrets.target : terms.target;
  gm.concealment = secrets ? secrets.concealment : terms.concealment;
  gm.public = terms.public;
  gm.untold = isUntold(roll) || undefined;
  gm.opposition = roll.opposition;
  gm.landed = roll.landed;
  gm.verdict = secrets?.verdict;
  gm.even = secrets?.even;
  gm.canReroll = secrets?.canReroll;
  gm.canReopen = secrets?.canReopen;
  return gm;
}

function damageOffer(state: TableState, rules: RuleSet, roll: Roll): RollView["damageIs"] {
  if (damageRefusal(state, rules, roll)) return undefined;
  return ({ "on-word": "either", success: "critical", failure: "normal" } as const)[criticalOf(state, rules, roll)];
}

function offersOf(state: TableState, rules: RuleSet, roll: Roll): Offers {
  const damageIs = damageOffer(state, rules, roll);
  if (!isLive(roll)) return { damageIs };
  const { terms, d20 } = roll;
  const character = mustFind(state.characters, roll.character);
  const foe = byId(state.foes, terms.foe);
  const range = terms.kind === "attack" && terms.foeName !== undefined && !foe?.hidden ? rangeFor(terms) : undefined;
  // Asked as if a point had been spent, since a house rule may let one lift a natural 1.
  const natural = d20 !== undefined && !terms.blind && naturalVerdict(rules, attemptOf(roll, 1));
  const awaiting = stepOf(state, rules, roll);
  return {
    awaiting,
    canRecount:
      (awaiting === "decision" && character.bonuses.length > 0 && recounted(state, roll) !== undefined) || undefined,
    dueVerdict: isDueVerdict(state, roll) || undefined,
    foe: foe?.hidden ? undefined : foe?.id,
    known: range && foe?.[range],
    opposes: opponentOf(state, roll)?.shown ? terms.opposes : undefined,
    bonuses: roll.bonuses ?? bonusesFor(character.bonuses, terms).map(applied),
    tied: (d20 === undefined && roll.throws > 0) || undefined,
    boostRefusal: boostRefusal(state, rules, character, roll),
    natural: natural || undefined,
    canTake: !takeRefusal(roll) || undefined,
    canConfirm: (threatens(roll) && !confirmRefusal(state, rules, roll)) || undefined,
    canClaimRefund: !refundRefusal(rules, roll) || undefined,
    damageIs,
  };
}

/** The verdict is held back until all concerned have decided. */
function secretsOf(state: TableState, rules: RuleSet, roll: Roll, awaiting = stepOf(state, rules, roll)): Secrets {
  const rival = opponentOf(state, roll);
  const ready = awaiting === "reveal" && (!rival || stepOf(state, rules, rival) === "reveal");
  const verdict = ready ? verdictOf(state, rules, roll, rival) : undefined;
  return {
    awaiting,
    dueVerdict: isDueVerdict(state, roll) || (rival ?? roll.opposition) !== undefined || undefined,
    foe: roll.terms.foe,
    target: targetOf(state, roll),
    concealment: concealmentOf(state, roll),
    verdict,
    even: (ready && otherSide(roll, rival) && !verdict) || undefined,
    canReroll: !rerollRefusal(state, roll) || undefined,
    canReopen:
      (awaiting === "reveal" && !reopenRefusal(state, rules, mustFind(state.characters, roll.character), roll)) ||
      undefined,
  };
}

/** Whether nothing more can happen to a roll. A hit may still be waiting for its confirmation. */
function isFinal({ status, outcome, terms, damage }: Roll): boolean {
  return status !== "open" && !(outcome === "success" && terms.damage !== undefined && damage === undefined);
}

export function rollViews(state: TableState, rules: RuleSet, roll: Roll): RollViews {
  const final = isFinal(roll);
  const offers = final ? {} : offersOf(state, rules, roll);
  const secrets = roll.status === "open" ? secretsOf(state, rules, roll, offers.awaiting) : undefined;
  const gm = gmSheetOf(roll, offers, secrets);
  const players = isInSight(state, roll) ? (roll.npc ? npcResult(roll) : sheetOf(roll, offers)) : undefined;
  // Final views are kept for long, and take a quarter of the memory without their empty fields.
  return final
    ? { gm: assignDefined({}, gm), players: players && assignDefined({}, players), final }
    : { gm, players, final };
}
