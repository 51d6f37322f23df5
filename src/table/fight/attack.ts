import { GRAPPLE } from "../../rules/checks.ts";
import { UNSEEN_MISS_CHANCE } from "../../rules/conditions.ts";
import { pick } from "../../rules/json.ts";
import { LIMITS } from "../../rules/limits.ts";
import { type SavedRoll, sameTitle } from "../../rules/saved-roll.ts";
import { type ArmourLine, armourBonus, armourFrom, baseArmour } from "../../rules/stacking.ts";
import { byId } from "../by-id.ts";
import { type Creature, creatureNamed, isVisible, type KnownRange, publicIdOf } from "../creatures/creature.ts";
import { weapon } from "../fields.ts";
import type { Roll, RollTerms } from "../rolls/roll.ts";
import { rulesOf, type TableState } from "../state.ts";
import { deedRefusal, effectsOf, hasCondition, hasOneAction } from "./conditions.ts";
import { rangeFor } from "./known-ac.ts";
import { isOffTurn } from "./turn.ts";

// What an attack meets and what may follow it, read from the state. `hits.ts` acts on these answers.

/** What a roll takes from its weapon. */
export type WeaponTerms = Pick<RollTerms, keyof typeof weapon>;

export function weaponOf(terms: WeaponTerms): WeaponTerms {
  return pick(terms, weapon);
}

/** An attack meets its target's AC, and a caster level check its spell resistance. A grapple and an aid meet neither. */
export function aimsAtFoe({ terms }: Roll): boolean {
  const { kind, check, aids, foe } = terms;
  return (kind === "attack" || kind === "level") && foe !== undefined && check !== GRAPPLE && aids === undefined;
}

/** How the AC that an attack meets was reached. */
export interface Armour {
  /** The target's AC of that kind, if it is known. */
  readonly base?: number;
  readonly flat?: boolean;
  readonly lines: ArmourLine[];
}

function isBlind(state: TableState, creature: Creature | undefined): boolean {
  return hasCondition(state, creature, ({ missChance }) => missChance === "its-attacks");
}

function isInvisible(state: TableState, creature: Creature | undefined): boolean {
  return hasCondition(state, creature, ({ missChance }) => missChance === "attacks-on-it");
}

/** `seen` counts only the target's conditions, which players know of, and not its bonuses. */
export function armourAgainst(state: TableState, roll: Roll, seen = false): Armour | undefined {
  const { kind, touch, ranged, flatFooted, foe, confirms } = roll.terms;
  const target = creatureNamed(state, foe);
  if (!target || kind !== "attack" || !aimsAtFoe(roll)) return undefined;
  const rules = rulesOf(state);
  const attacker = creatureNamed(state, roll.character);
  const { flat, lines } = armourFrom(
    rules,
    effectsOf(state, target).filter(({ condition }) => !seen || condition),
    {
      by: attacker && publicIdOf(attacker),
      ranged,
      touch,
      flatFooted: flatFooted || (rules.edition.typedBonuses && isInvisible(state, attacker) && !isBlind(state, target)),
      grappling: hasCondition(state, attacker, ({ family }) => family === "grapple"),
      struck: seen ? [] : [...(roll.struck ?? []), ...(byId(state.rolls, confirms)?.struck ?? [])],
    },
  );
  return { base: baseArmour(target.defence, flat, touch), flat: flat || undefined, lines };
}

/** A target's defence is read when it is needed, so the GM may type it after the attack is rolled. */
export function defenceAgainst(state: TableState, roll: Roll): Roll["defence"] {
  if (!aimsAtFoe(roll)) return undefined;
  const attack = byId(state.rolls, roll.terms.confirms);
  const kept = roll.defence ?? attack?.defence;
  const target = creatureNamed(state, roll.terms.foe);
  if (kept || !target) return kept;
  const { spellResistance, concealment, unliving } = target.defence;
  const noCriticals = target.defence.noCriticals || (unliving && rulesOf(state).edition.typedBonuses);
  const armour = armourAgainst(state, roll);
  if (!armour) return { ac: spellResistance };
  // A confirmation meets the AC that its attack did, though that attack has used up an ally's aid.
  return {
    ac: attack?.metAc ?? (armour.base === undefined ? undefined : armour.base + armourBonus(armour)),
    concealment,
    noCriticals,
  };
}

/** The miss chance that comes of a blind attacker or an invisible target. With `seen`, only as far as players know. */
export function missChanceOf(state: TableState, roll: Roll, seen = false): number | undefined {
  const { kind, check, aids, confirms, foe } = roll.terms;
  const canMiss = kind === "attack" && check !== GRAPPLE && (aids ?? confirms) === undefined;
  if (!canMiss || !rulesOf(state).edition.typedBonuses) return undefined;
  const target = creatureNamed(state, foe);
  const unseen =
    isBlind(state, creatureNamed(state, roll.character)) ||
    (target && (!seen || isVisible(target)) && isInvisible(state, target));
  return unseen ? UNSEEN_MISS_CHANCE : undefined;
}

/** What players know of the AC that this attack meets: the range that they have learned, with the conditions that they see. */
export function knownAgainst(state: TableState, roll: Roll): KnownRange | undefined {
  const foe = creatureNamed(state, roll.terms.foe)?.foe;
  const armour = armourAgainst(state, roll, true);
  if (!foe || foe.hidden || !armour || roll.terms.foeName === undefined) return undefined;
  const which = rangeFor({ touch: roll.terms.touch, flatFooted: armour.flat });
  const range = which && foe.ranges[which];
  const shifted = (bound?: number): number | undefined =>
    bound === undefined ? undefined : bound + armourBonus(armour);
  return range && { low: shifted(range.low), high: shifted(range.high) };
}

/** Only the natural d20 threatens: a point never lifts a roll into the range. An attack that deals damage does so on 20. */
export function threatens({ terms, d20 = 0, hit }: Roll): boolean {
  const { kind, check, damage, threat = damage === undefined || check === GRAPPLE ? Infinity : 20 } = terms;
  return kind === "attack" && d20 >= threat && !hit;
}

/** An old attack's id can be used again, so only a roll opened after this one can confirm it. */
export function confirmationOf({ rolls }: TableState, roll: Roll): Roll | undefined {
  const last = rolls.findLast(({ id, terms }) => id === roll.id || terms.confirms === roll.id);
  return last?.id === roll.id ? undefined : last;
}

/** The hits on this attack's target by one weapon's swings or one spell's rays, from one first swing to the next. */
export function hitsInSeries({ rolls }: TableState, attack: Roll): Roll[] {
  const swings = rolls.filter(
    ({ character, terms }) => character === attack.character && !terms.confirms && sameTitle(terms, attack.terms),
  );
  const starts = swings.map((_, at) =>
    swings.findLastIndex(({ terms }, first) => first <= at && (terms.swing ?? 1) === 1),
  );
  const start = starts[swings.findIndex(({ id }) => id === attack.id)];
  return swings.filter(
    ({ terms, outcome }, at) => starts[at] === start && terms.foe === attack.terms.foe && outcome === "success",
  );
}

/** One attack of a full attack: what to give `openRoll`, and its modifier before bonuses. */
export interface Swing {
  readonly label?: string;
  readonly swing: number;
  readonly modifier: number;
}

function swingsOf({ label, modifier, further = [] }: SavedRoll): Swing[] {
  return [modifier, ...further].map((each, index) => ({ label, swing: index + 1, modifier: each }));
}

/** The full attack that starts with this weapon: its swings, then those of the off-hand weapons that are listed after it. */
export function fullAttackWith(savedRolls: readonly SavedRoll[], first: SavedRoll): Swing[] {
  const later = savedRolls.slice(savedRolls.indexOf(first) + 1).filter(({ kind }) => kind === "attack");
  const end = later.findIndex(({ offHand }) => !offHand);
  return [first, ...later.slice(0, end < 0 ? undefined : end)].slice(0, LIMITS.swings).flatMap(swingsOf);
}

/** A hero's off hand goes with any main weapon, where a foe's stat block lists each full attack apart. */
export function swingsLeft(state: TableState, creature: Creature): Swing[] {
  const { lastSwing, savedRolls, side } = creature;
  const used = lastSwing && savedRolls.find((saved) => sameTitle(saved, lastSwing));
  if (!lastSwing || !used || hasOneAction(state, creature) || deedRefusal(state, creature, "attack")) return [];
  if (side === "party" && isOffTurn(state, creature)) return [];
  const offHands = savedRolls.filter(({ offHand }) => offHand);
  const listed = side === "gm" ? savedRolls : used.offHand ? offHands : [used, ...offHands];
  return fullAttackWith(listed, used).slice(lastSwing.swing, lastSwing.swing + LIMITS.swings);
}
