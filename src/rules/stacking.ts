import { parseNotation } from "../dice/notation.ts";
import { type AppliedBonus, DEFAULT_KINDS, type HeldTerms, POWER_ATTACK, usualOf } from "./bonus.ts";
import { CHECKS, GRAPPLE } from "./checks.ts";
import { CONDITIONS } from "./conditions.ts";
import type { Defence } from "./defence.ts";
import type { RuleSet } from "./rule-set.ts";
import { type RollTitle, sameTitle } from "./saved-roll.ts";
import type { Name } from "./terms.ts";
import type { Weapon } from "./weapon.ts";

// What a creature's bonuses and conditions come to, on a roll, on its damage and on its AC.

const ADDING_UP: readonly (string | undefined)[] = [undefined, "dodge", "circumstance", "racial"];
/** These do not count against touch. An enhancement to AC improves one of the others. */
const WORN: readonly (string | undefined)[] = ["armor", "shield", "natural-armor", "enhancement"];
const POWER_ATTACK_DAMAGE = { light: 0, "one-handed": 1, "two-handed": 2 } as const;

type Stackable = Pick<AppliedBonus, "source" | "type" | "struck">;

/** The lines that do not count. One source counts once, and so do the best bonus and the worst penalty of each type. */
function losing<T extends Stackable>(lines: readonly T[], valueIn: (line: T) => number): T[] {
  const valued = lines.map((line) => {
    const value = valueIn(line);
    const type = ADDING_UP.includes(line.type) ? undefined : line.type;
    return { line, size: Math.abs(value), sign: Math.sign(value), source: line.source, type };
  });
  const kept: typeof valued = [];
  const lost: T[] = [];
  for (const one of valued.sort((a, b) => b.size - a.size)) {
    const isBeaten = kept.some(
      ({ sign, source, type }) =>
        sign === one.sign && ((source && source === one.source) || (type && type === one.type)),
    );
    if (one.line.struck || isBeaten) lost.push(one.line);
    else kept.push(one);
  }
  return lost;
}

function averageOf(damage: string | undefined): number {
  const { terms = [], constant = 0 } = (damage && parseNotation(damage)) || {};
  return terms.reduce((sum, { sign, count, sides }) => sum + (sign * count * (sides + 1)) / 2, constant);
}

/** Works out which of a roll's lines count. The roll and its damage stack apart. */
export function stacked(lines: readonly AppliedBonus[]): AppliedBonus[] {
  const offRoll = losing(lines, (line) => line.modifier ?? line.lostModifier ?? 0);
  const offDamage = losing(lines, (line) => averageOf(line.damage ?? line.lostDamage));
  return lines.map((line) => {
    const { id, name, source, type, precision, struck, modifier = line.lostModifier, damage = line.lostDamage } = line;
    const [isOffRoll, isOffDamage] = [offRoll.includes(line), offDamage.includes(line)];
    return {
      id,
      name,
      source,
      type,
      precision,
      struck,
      modifier: isOffRoll ? undefined : modifier,
      damage: isOffDamage ? undefined : damage,
      lostModifier: isOffRoll ? modifier : undefined,
      lostDamage: isOffDamage ? damage : undefined,
    };
  });
}

/** What a condition adds where all these situations hold. */
function figureOf(
  { edition }: RuleSet,
  { condition = "" }: HeldTerms,
  situations: readonly (string | false | undefined)[],
): number {
  const figures = edition.typedBonuses ? CONDITIONS.get(condition)?.figures : undefined;
  return situations.reduce((sum: number, situation) => sum + ((situation && figures?.[situation]) || 0), 0);
}

function stackable({ edition }: RuleSet, effect: HeldTerms): Stackable & { readonly id: string; readonly name: Name } {
  const { id, name, source = id, condition = "", bonusType = usualOf(effect).bonusType } = effect;
  return {
    id,
    name,
    source,
    type: edition.typedBonuses ? (CONDITIONS.get(condition)?.family ?? bonusType) : undefined,
  };
}

/** A roll, as far as its bonuses depend on it. */
export interface Circumstances extends RollTitle, Weapon {
  readonly foe?: string;
  readonly fear?: boolean;
  readonly aids?: string;
  /** Its target is blinded, and so loses nothing more to an invisible attacker. */
  readonly againstBlind?: boolean;
}

function conditionLine(
  rules: RuleSet,
  effect: HeldTerms,
  roll: Circumstances,
): Pick<AppliedBonus, "modifier" | "damage"> {
  const { kind, check, ranged, spell } = roll;
  const attack = kind === "attack";
  const strike = attack && check !== GRAPPLE;
  const ability = CHECKS.get(check ?? "")?.ability;
  const situations = [
    kind,
    check,
    attack && (ranged ? "ranged" : "melee"),
    strike && "strike",
    ability && `${ability}-skill`,
  ];
  const damage = strike && !spell ? figureOf(rules, effect, ["weapon-damage", !ranged && "melee-damage"]) : 0;
  return {
    modifier: figureOf(rules, effect, [...situations, strike && !roll.againstBlind && "unseen"]) || undefined,
    damage: damage === 0 ? undefined : String(damage),
  };
}

/** Power Attack's damage follows from its penalty and the grip. Where the grip is unknown, a stated damage stands. */
function damageOfBonus({ edition }: RuleSet, effect: HeldTerms, { grip, spell }: Circumstances): string | undefined {
  const { id, source = id, modifier = 0, damage } = effect;
  // A flat bonus is to weapon damage, but extra dice such as sneak attack's ride on a ray too.
  if (spell && !parseNotation(damage ?? "")?.terms.length) return undefined;
  if (source !== POWER_ATTACK || (damage !== undefined && !(grip && edition.typedBonuses))) return damage;
  const added = Math.max(0, -modifier) * POWER_ATTACK_DAMAGE[grip ?? "one-handed"];
  return added === 0 ? undefined : String(added);
}

function bonusLine(
  rules: RuleSet,
  effect: HeldTerms,
  roll: Circumstances,
): Pick<AppliedBonus, "modifier" | "damage" | "precision"> {
  const { kinds = DEFAULT_KINDS, check = "", weapons, foe = roll.foe, modifier, precision } = effect;
  const { melee, fear } = usualOf(effect);
  if (fear && roll.fear && roll.kind === "save") return { modifier };
  const otherCheck = CHECKS.get(check)?.kind === roll.kind && check !== roll.check;
  const fits = kinds.includes(roll.kind) && !otherCheck && foe === roll.foe && !(melee && roll.ranged);
  if (!fits || weapons?.every((label) => !sameTitle({ label }, roll))) return {};
  return { modifier, damage: damageOfBonus(rules, effect, roll), precision };
}

/** What these effects give a roll, stacked. */
export function bonusesFor(rules: RuleSet, effects: readonly HeldTerms[], roll: Circumstances): AppliedBonus[] {
  const lines: AppliedBonus[] = [];
  for (const effect of effects.filter(({ on }) => on)) {
    const figures = (effect.condition ? conditionLine : bonusLine)(rules, effect, roll);
    if ((figures.modifier ?? figures.damage) !== undefined)
      lines.push(Object.assign(stackable(rules, effect), figures));
  }
  return stacked(lines);
}

/** An attack, as far as its target's AC depends on it. */
export interface Assault {
  /** The attacker. */
  readonly by?: string;
  readonly ranged?: boolean;
  readonly touch?: boolean;
  readonly flatFooted?: boolean;
  /** The attacker is in a grapple too. */
  readonly grappling?: boolean;
  /** The effects that the GM struck out. */
  readonly struck?: readonly string[];
}

export interface ArmourLine {
  readonly id: string;
  readonly name: Name;
  readonly value: number;
  /** It does not count: it does not stack, does not hold against this attack, or was `struck` out by the GM. */
  readonly lost?: boolean;
  readonly struck?: boolean;
}

/** What these effects do to AC against an attack, and whether that attack meets the flat-footed AC. */
export function armourFrom(
  rules: RuleSet,
  effects: readonly HeldTerms[],
  attack: Assault,
): { flat: boolean; lines: ArmourLine[] } {
  const situations = ["ac", attack.ranged ? "ac-ranged" : "ac-melee", !attack.grappling && "ac-outside-grapple"];
  const all = effects
    .filter(({ on, foe = attack.by }) => on && foe === attack.by)
    .map((effect) => ({
      ...stackable(rules, effect),
      value: effect.ac ?? figureOf(rules, effect, situations),
      flattens: rules.edition.typedBonuses && situations.includes(CONDITIONS.get(effect.condition ?? "")?.flat ?? ""),
      struck: attack.struck?.includes(effect.id) || undefined,
    }))
    .filter(({ value, flattens }) => value !== 0 || flattens);
  const flat = attack.flatFooted === true || all.some(({ flattens, struck }) => flattens && !struck);
  const holding = all.filter(
    ({ type, value }) => !(flat && type === "dodge" && value > 0) && !(attack.touch && WORN.includes(type)),
  );
  const beaten = losing(holding, ({ value }) => value);
  const lines = all.map((line) => ({
    id: line.id,
    name: line.name,
    value: line.value,
    lost: !holding.includes(line) || beaten.includes(line) || undefined,
    struck: line.struck,
  }));
  return { flat, lines };
}

/** The AC that an attack meets, before any effect. What being flat-footed takes from the AC, it takes from the touch AC too. */
export function baseArmour(
  { ac, touchAc, flatFootedAc = ac }: Defence,
  flat: boolean,
  touch?: boolean,
): number | undefined {
  const lost = flat && ac !== undefined ? ac - (flatFootedAc ?? ac) : 0;
  return touch ? (touchAc === undefined ? undefined : touchAc - lost) : flat ? flatFootedAc : ac;
}

export function armourBonus({ lines }: { readonly lines: readonly ArmourLine[] }): number {
  return lines.reduce((sum, { value, lost }) => sum + (lost ? 0 : value), 0);
}
