import { unknownQualities } from "../../rules/blow.ts";
import { CASTER_LEVEL } from "../../rules/checks.ts";
import { amountOf, criticalDamage, damageOf, partsOf } from "../../rules/damage.ts";
import type { Verdict } from "../../rules/outcome.ts";
import { sameTitle } from "../../rules/saved-roll.ts";
import { armourBonus } from "../../rules/stacking.ts";
import type { Quality } from "../../rules/weapon.ts";
import { byId } from "../by-id.ts";
import type { CommandOf } from "../command.ts";
import { type Creature, creatureNamed, publicIdOf } from "../creatures/creature.ts";
import { savedRollOf } from "../creatures/saved-rolls.ts";
import type { Draft } from "../draft.ts";
import { verdictRefusal } from "../points/choice.ts";
import { refund } from "../points/grants.ts";
import { benefitsInForce } from "../points/pool.ts";
import { offerFollowUps } from "../powers/follow-ups.ts";
import { type RefusalCode, refuse, refuseIf } from "../refusal.ts";
import { takeRollId } from "../rolls/ids.ts";
import {
  actionBonus,
  isInitiative,
  isLive,
  isOpen,
  modifierOf,
  type Roll,
  type RollTerms,
  spendOn,
  totalOf,
} from "../rolls/roll.ts";
import { concealmentOf, naturalOf, spokenWordRefusal } from "../rolls/verdict.ts";
import { rulesOf, type TableState } from "../state.ts";
import { armourAgainst, confirmationOf, defenceAgainst, hitsInSeries, threatens } from "./attack.ts";
import { strike } from "./hit-points.ts";
import { placeInOrder } from "./initiative.ts";
import { rangeFor } from "./known-ac.ts";
import { placeNamed } from "./turn.ts";

// What follows an attack's last decision: a confirmation, spell resistance, then damage.

/** A caster's level check against a target's spell resistance: their saved roll, or else their level. */
export function levelCheckOn(
  caster: Creature,
  target: Creature,
): Pick<RollTerms, "kind" | "check" | "modifier" | "foe"> {
  const modifier = savedRollOf(caster, { check: CASTER_LEVEL })?.modifier ?? caster.pool?.level;
  return { kind: "level", check: CASTER_LEVEL, modifier, foe: publicIdOf(target) };
}

/** Spell resistance is checked once for each casting and creature, however many of its rays hit. */
export function levelCheckFor(state: TableState, ray: Roll): Roll | undefined {
  const hits = ray.terms.spell ? hitsInSeries(state, ray) : [];
  return state.rolls.findLast((roll) => byId(hits, roll.terms.follows) && (isOpen(roll) || roll.outcome));
}

/** The qualities of a roll's weapon, with those that the GM has ruled on. */
function rulingOn({ weaponRulings = [] }: Creature, { terms }: Roll): { qualities?: Quality[]; asked: Quality[] } {
  const rulings = weaponRulings.filter((ruling) => sameTitle(ruling, terms));
  const qualities = [...(terms.qualities ?? []), ...rulings.flatMap(({ has }) => has)];
  return { qualities: qualities.length > 0 ? qualities : undefined, asked: rulings.flatMap(({ asked }) => asked) };
}

/** Players see all the dice that a hit rolls. What its target's defences take from them is for the GM alone. */
function dealDamage(draft: Draft, roll: Roll, critical: boolean): void {
  const { state, rules } = draft;
  const { id, character, terms, bonuses = [] } = roll;
  const attacker = draft.latestCreature(character);
  const target = roll.defence || terms.kind !== "attack" ? undefined : creatureNamed(state, terms.foe);
  if (target) offerFollowUps(draft, roll, attacker, target);
  const imprecise = Boolean(
    defenceAgainst(state, roll)?.noCriticals || (roll.metConcealment ?? concealmentOf(state, roll)),
  );
  const rides =
    attacker.pool &&
    benefitsInForce(rules, attacker.pool).addsToDamage &&
    terms.kind === "attack" &&
    !terms.otherWeapon;
  // With no target to take it off, precision damage that cannot land is not rolled.
  const added = bonuses.filter(({ precision }) => !precision || !imprecise || target);
  const written = damageOf(terms.damage, rides ? [...added, { damage: String(actionBonus(roll)) }] : added);
  if (!written || roll.hit) return;
  const thrown = critical ? criticalDamage(rules, written, terms.multiplier ?? 2) : written;
  const rolled = draft.roller(character, roll, "damage");
  const [dice, extraDice] = [rolled(thrown.weapon), rolled(thrown.extra)];
  const parts = partsOf(thrown, [...dice, ...extraDice]);
  draft.emit({
    type: "damageRolled",
    roll: id,
    character: terms.ofFoe ?? character,
    damage: amountOf(parts),
    critical: critical || undefined,
    dice,
    added: amountOf(thrown.constants),
    extraDice,
    npc: roll.npc !== undefined || undefined,
  });
  if (!target) return;
  const { qualities, asked } = rulingOn(attacker, roll);
  const blow = { parts, qualities, magical: terms.spell || terms.touch, imprecise: imprecise || undefined };
  const answered = unknownQualities(target.defence, blow).every((quality) => asked.includes(quality)) || undefined;
  strike(draft, target, blow, { id, by: character, weapon: terms.label, answered });
}

/** A spell that hits meets spell resistance before any damage die is rolled, and its caster may spend on that check. */
function landHit(draft: Draft, attack: Roll, critical: boolean): void {
  const { id, character, terms } = attack;
  const target = attack.defence || !terms.spell ? undefined : creatureNamed(draft.state, terms.foe);
  const made = levelCheckFor(draft.state, attack);
  if (target?.defence.spellResistance === undefined || attack.hit || made?.outcome === "success") {
    dealDamage(draft, attack, critical);
    return;
  }
  if (made) return;
  const { own, foeName, ofFoe } = terms;
  const roll = takeRollId(draft, `${id.slice(0, 32)}-sr`, character);
  const check = levelCheckOn(draft.latestCreature(character), target);
  draft.emit({
    type: "rollOpened",
    roll,
    character,
    ...check,
    own,
    foeName,
    ofFoe,
    follows: id,
    critical: critical || undefined,
  });
}

function openConfirmation(draft: Draft, attack: Roll): void {
  const { id, character, terms, bonuses = [] } = attack;
  const { kind, label, modifier, target, own, foe, foeName, ofFoe, touch, ranged, flatFooted, swing } = terms;
  const inherited = {
    kind,
    label,
    modifier,
    target,
    public: terms.public,
    own,
    foe,
    foeName,
    ofFoe,
    touch,
    ranged,
    flatFooted,
    swing,
  };
  const carriedBonus = (draft.rules.confirmation === "carries-bonus" && actionBonus(attack)) || undefined;
  const roll = takeRollId(draft, `${id.slice(0, 32)}-confirm`, character);
  draft.emit({
    type: "rollOpened",
    roll,
    character,
    ...inherited,
    confirms: id,
    carriedBonus,
    bonuses: [...bonuses],
  });
}

/** A confirmation is no longer needed once its attack has missed, or has its damage. */
function dropConfirmation(draft: Draft, attack: Roll): void {
  const confirmation = confirmationOf(draft.state, attack);
  if (!confirmation || !isOpen(confirmation)) return;
  draft.emit({
    type: "rollClosed",
    roll: confirmation.id,
    character: attack.character,
    unjudged: !attack.hit || undefined,
  });
}

/** Called on a roll that has just been revealed or closed. */
export function followUp(draft: Draft, roll: Roll): void {
  const { state, rules } = draft;
  const confirmation = confirmationOf(state, roll);
  const attack = byId(state.rolls, roll.terms.confirms);
  if (isInitiative(roll)) {
    if (roll.d20 !== undefined) placeInOrder(draft, placeNamed(state, roll.character), totalOf(roll), modifierOf(roll));
  } else if (roll.terms.follows !== undefined) {
    const ray = byId(state.rolls, roll.terms.follows);
    for (const hit of ray && roll.outcome === "success" ? hitsInSeries(state, ray) : []) {
      const confirming = confirmationOf(state, hit);
      if (confirming && isOpen(confirming)) continue;
      dealDamage(draft, hit, hit === ray ? roll.terms.critical === true : confirming?.outcome === "success");
    }
  } else if (attack) {
    if (attack.outcome === "success") landHit(draft, attack, roll.outcome === "success");
  } else if (roll.outcome !== "success") {
    dropConfirmation(draft, roll);
  } else if (confirmation) {
    if (!isOpen(confirmation)) landHit(draft, roll, confirmation.outcome === "success");
  } else if (defenceAgainst(state, roll)?.noCriticals) {
    landHit(draft, roll, false);
  } else if (threatens(roll) && rules.confirmation !== "none") {
    openConfirmation(draft, roll);
  } else {
    landHit(draft, roll, threatens(roll));
  }
}

/** Why a player cannot go on to confirm their own attack. */
export function confirmRefusal(state: TableState, roll: Roll): RefusalCode | undefined {
  const threat = threatens(roll) && rulesOf(state).confirmation !== "none" && !confirmationOf(state, roll);
  return spokenWordRefusal(roll) ?? verdictRefusal(state, [roll]) ?? (threat ? undefined : "no-threat");
}

export function confirmThreat(draft: Draft, command: CommandOf<"confirmThreat">): void {
  const roll = draft.openRoll(command.roll);
  refuseIf(confirmRefusal(draft.state, roll));
  openConfirmation(draft, roll);
}

/** Why a player cannot roll the damage of their own attack. It waits for the last decision. */
export function damageRefusal(state: TableState, roll: Roll): RefusalCode | undefined {
  const barred = spokenWordRefusal(roll);
  if (barred) return barred;
  if (roll.terms.damage === undefined) return "no-damage";
  if (roll.hit) return "already-rolled";
  const confirmation = confirmationOf(state, roll);
  if (!isLive(roll) && !(roll.outcome === "success" && confirmation && isOpen(confirmation))) return "already-revealed";
  const missed = isLive(roll) && naturalOf(rulesOf(state), roll) === "failure";
  return verdictRefusal(state, [roll, confirmation ?? []].flat().filter(isLive)) ?? (missed ? "missed" : undefined);
}

/** Whether an own attack's damage is a critical's, is not, or can be either, as the GM says. */
export function damageIs(state: TableState, roll: Roll): "normal" | "critical" | "either" {
  const rules = rulesOf(state);
  const confirmation = confirmationOf(state, roll);
  if (!confirmation) return rules.confirmation === "none" && threatens(roll) ? "critical" : "normal";
  const verdict = confirmation.outcome ?? (confirmation.d20 === undefined ? "failure" : naturalOf(rules, confirmation));
  return verdict ? (verdict === "success" ? "critical" : "normal") : "either";
}

/** A player's own damage, on the GM's spoken word. */
export function rollDamage(draft: Draft, { roll: id, critical: claimed = false }: CommandOf<"rollDamage">): void {
  const { state } = draft;
  const roll = draft.roll(id);
  refuseIf(damageRefusal(state, roll));
  const confirmation = confirmationOf(state, roll);
  const kind = damageIs(state, roll);
  if (claimed && kind === "normal" && !confirmation?.outcome) {
    refuse(confirmation?.d20 !== undefined ? "missed" : confirmation || threatens(roll) ? "not-rolled" : "no-threat");
  }
  const critical = kind === "either" ? claimed : kind === "critical";
  refund(draft, roll.character, spendOn(roll)?.refundDue, id);
  if (critical && confirmation) refund(draft, roll.character, spendOn(confirmation)?.refundDue, confirmation.id);
  dealDamage(draft, roll, critical);
  dropConfirmation(draft, draft.latestRoll(id));
}

/** Narrows what players know of a foe's AC from an attack that they saw hit or miss on its total. */
export function learnRange(draft: Draft, roll: Roll, verdict: Verdict): void {
  const { kind, target, touch } = roll.terms;
  const armour = armourAgainst(draft.state, roll, true);
  const flatFooted = armour?.flat;
  const foe = creatureNamed(draft.state, roll.terms.foe)?.foe;
  const telling =
    !roll.npc && kind === "attack" && target === undefined && !roll.defence && !naturalOf(draft.rules, roll);
  const which = rangeFor({ touch, flatFooted });
  if (!foe || foe.hidden || !armour || !which || !telling) return;
  const known = foe.ranges[which] ?? {};
  // The range is that of the AC without the conditions that players can see.
  const total = totalOf(roll) - armourBonus(armour);
  const learned =
    verdict === "success"
      ? { high: Math.min(known.high ?? total, total) }
      : { low: Math.max(known.low ?? total + 1, total + 1) };
  const { low = -Infinity, high = Infinity } = { ...known, ...learned };
  // Results that contradict each other mean that the AC has moved, so only the newest stands.
  draft.emit({ type: "rangeLearned", foe: foe.id, ...(low <= high && known), ...learned, touch, flatFooted });
}
