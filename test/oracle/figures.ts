// What is added to a d20, the AC that it meets, and what a blow takes from its target.
import { type Creature, type Dice, type Effect, ENERGIES, has, isHelpless, type Weapon } from "./creature.ts";

/** Records that a rule decided a figure, so that the test can prove that it met each one. */
export type Note = (rule: string) => void;

export interface Attempt {
  kind: string;
  check?: string;
  fear?: boolean;
  weapon?: Weapon;
  target?: Creature;
}

/** Damage by kind. */
export type Parts = Record<string, number>;

const STRENGTH = ["strength", "climb", "jump", "swim"];
const DEXTERITY = ["dexterity", "initiative", "reflex", "balance", "hide", "tumble"];

export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

function stack(effects: Effect[], field: "modifier" | "damage" | "ac", note: Note): number {
  const counted = effects.filter((effect) => effect[field]);
  const types = new Set(counted.map(({ type }) => type));
  return sum(
    [...types].map((type) => {
      const values = counted.filter((effect) => effect.type === type).map((effect) => effect[field] ?? 0);
      if (values.length > 1) note(`two ${type ?? "untyped"} bonuses`);
      if (type === undefined || ["dodge", "circumstance", "racial"].includes(type)) return sum(values);
      return Math.max(0, ...values) + Math.min(0, ...values);
    }),
  );
}

/** What fatigue takes from the Strength and Dexterity modifiers. */
function weariness(creature: Creature): number {
  if (has(creature, "exhausted")) return 3;
  return has(creature, "fatigued") ? 1 : 0;
}

function dexterityLost(creature: Creature): number {
  return weariness(creature) + (has(creature, "entangled") ? 2 : 0);
}

function bonusesOn(creature: Creature, { kind, check, fear, weapon, target }: Attempt): Effect[] {
  return creature.bonuses.filter((bonus) => {
    if (bonus.against !== undefined && bonus.against !== target?.id) return false;
    if (["flanking", "charge", "power-attack"].includes(bonus.id) && weapon?.use === "ranged") return false;
    if (["bless", "inspire-courage"].includes(bonus.id) && fear) return true;
    return bonus.kinds?.includes(kind) && (kind !== "save" || bonus.check === undefined || bonus.check === check);
  });
}

function strikesUnseen(attacker: Creature, target?: Creature): boolean {
  return has(attacker, "invisible") && !(target && has(target, "blinded"));
}

function fromConditions(creature: Creature, { kind, check = "", weapon, target }: Attempt): number {
  if (kind === "level") return 0;
  let total = 0;
  if (has(creature, "shaken", "frightened", "panicked")) total -= 2;
  if (has(creature, "sickened")) total -= 2;
  if (kind === "attack") {
    const ranged = weapon?.use === "ranged";
    total -= ranged ? dexterityLost(creature) : weariness(creature);
    if (has(creature, "dazzled")) total -= 1;
    if (has(creature, "entangled")) total -= 2;
    if (has(creature, "prone") && !ranged) total -= 4;
    if (has(creature, "grappling")) total -= 4;
    return strikesUnseen(creature, target) ? total + 2 : total;
  }
  if (STRENGTH.includes(check)) total -= weariness(creature);
  if (DEXTERITY.includes(check)) total -= dexterityLost(creature);
  if (has(creature, "dazzled") && ["search", "spot"].includes(check)) total -= 1;
  if (has(creature, "blinded") && kind === "skill" && ["search", ...STRENGTH, ...DEXTERITY].includes(check)) total -= 4;
  if (isHelpless(creature) && check === "reflex") total -= 5;
  return total;
}

export function addedToRoll(creature: Creature, attempt: Attempt, note: Note): number {
  const bonuses = bonusesOn(creature, attempt);
  for (const { id } of creature.conditions) note(`rolls while ${id}`);
  for (const { id, against } of bonuses) note(against ? "aided attack" : `${id} on ${attempt.kind}`);
  return stack(bonuses, "modifier", note) + fromConditions(creature, attempt);
}

export function armourClass(target: Creature, attacker: Creature, weapon: Weapon, note: Note): number {
  const { ac, touchAc, flatFootedAc } = target.defences;
  const melee = weapon.use !== "ranged";
  const outsideGrapple = !has(attacker, "grappling", "pinned");
  const flat =
    !target.hadTurn ||
    isHelpless(target) ||
    has(target, "blinded", "stunned", "cowering") ||
    strikesUnseen(attacker, target) ||
    (has(target, "grappling", "pinned") && outsideGrapple);
  const bonuses = target.bonuses.filter(({ type = "", against = attacker.id }) => {
    if (weapon.touch && ["armor", "shield", "natural-armor", "enhancement"].includes(type)) return false;
    return against === attacker.id && !(flat && type === "dodge");
  });
  note(`${flat ? "flat" : "full"} ${weapon.touch ? "touch AC" : "AC"}`);
  for (const { id } of target.conditions) note(`attacked while ${id}`);
  for (const { id, ac, against } of bonuses) if (ac) note(against ? "aided AC" : `${id} on AC`);

  let total = (weapon.touch ? touchAc : ac) + stack(bonuses, "ac", note) - dexterityLost(target);
  if (flat) total -= ac - flatFootedAc;
  if (has(target, "blinded")) total -= 2;
  if (has(target, "stunned")) total -= 2;
  if (has(target, "cowering")) total -= 2;
  if (has(target, "prone")) total += melee ? -4 : 4;
  if (has(target, "pinned") && outsideGrapple) total -= 4;
  if (isHelpless(target)) total -= melee ? 9 : 5;
  return total;
}

export function missChance(attacker: Creature, target: Creature): number {
  const unseen = has(attacker, "blinded") || has(target, "invisible");
  return Math.max(target.defences.concealment ?? 0, unseen ? 50 : 0);
}

export function hasVitals({ defences }: Creature): boolean {
  return !defences.noCriticals && !defences.unliving;
}

function addedToDamage(attacker: Creature, weapon: Weapon, bonuses: Effect[], note: Note): number {
  if (weapon.spell) return 0;
  const powerAttack = -(bonuses.find(({ id }) => id === "power-attack")?.modifier ?? 0);
  if (attacker.bonuses.some(({ id }) => id === "power-attack")) note(`Power Attack, ${weapon.use}`);
  const share = { light: 0, "one-handed": 1, natural: 1, "two-handed": 2, ranged: 0 }[weapon.use];
  const penalties = (has(attacker, "sickened") ? 2 : 0) + (weapon.use === "ranged" ? 0 : weariness(attacker));
  return stack(bonuses, "damage", note) + powerAttack * share - penalties;
}

export interface Hit {
  attacker: Creature;
  target: Creature;
  weapon: Weapon;
  critical: boolean;
}

export function damageOfHit(hit: Hit, roll: (dice: Dice) => number, note: Note): Parts {
  const { attacker, target, weapon } = hit;
  const bonuses = bonusesOn(attacker, { kind: "attack", weapon, target });
  const times = hit.critical ? weapon.multiplier : 1;
  let own = times * (roll(weapon.dice) + addedToDamage(attacker, weapon, bonuses, note));
  const sneak = bonuses.find(({ id }) => id === "sneak-attack")?.dice;
  if (sneak) {
    const lands = hasVitals(target) && missChance(attacker, target) === 0;
    note(lands ? "sneak attack" : "sneak attack foiled");
    if (lands) own += roll(sneak);
  }
  if (own < 1) note("a hit deals at least 1");
  const parts = { [weapon.dice.kind]: Math.max(1, own) };
  if (weapon.extra) parts[weapon.extra.kind] = roll(weapon.extra);
  return parts;
}

function afterEnergyDefences({ defences }: Creature, energy: string, amount: number, note: Note): number {
  if (defences.immunities?.includes(energy)) {
    note("immunity");
    return 0;
  }
  const resistance = defences.resistances?.[energy] ?? 0;
  if (resistance) note("resistance");
  const left = Math.max(0, amount - resistance);
  if (!defences.vulnerabilities?.includes(energy)) return left;
  note("vulnerability");
  return Math.floor(left * 1.5);
}

function afterReduction(
  { defences: { reduction } }: Creature,
  qualities: string[],
  amount: number,
  note: Note,
): number {
  if (!reduction) return amount;
  const met = reduction.qualities.filter((quality) => qualities.includes(quality)).length;
  const overcome = met > 0 && (reduction.needs === "or" || met === reduction.qualities.length);
  note(`reduction with "${reduction.needs}" ${overcome ? "overcome" : "holds"}`);
  return overcome ? amount : Math.max(0, amount - reduction.amount);
}

export interface Blow {
  parts: Parts;
  qualities: string[];
  /** Whether damage reduction applies. */
  physical: boolean;
}

export function afterDefences(target: Creature, blow: Blow, note: Note): { lethal: number; nonlethal: number } {
  const { regeneration, unliving } = target.defences;
  // An epic weapon is a magic one of +6 or more.
  const qualities = blow.qualities.includes("epic") ? ["magic", ...blow.qualities] : blow.qualities;
  const taken = { lethal: 0, nonlethal: 0 };
  for (const [kind, rolled] of Object.entries(blow.parts)) {
    const energy = ENERGIES.includes(kind);
    let amount = rolled;
    if (energy) amount = afterEnergyDefences(target, kind, rolled, note);
    else if (blow.physical) amount = afterReduction(target, qualities, rolled, note);
    const forms = energy ? [kind] : qualities;
    const regenerates = regeneration !== undefined && !forms.some((form) => regeneration.except.includes(form));
    if (regeneration)
      note(regenerates ? "regeneration converts" : `regeneration beaten by ${energy ? "energy" : "quality"}`);
    if (kind !== "nonlethal" && !regenerates) taken.lethal += amount;
    else if (unliving) note("the unliving ignore nonlethal damage");
    else taken.nonlethal += amount;
  }
  return taken;
}
