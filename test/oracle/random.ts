// Random creatures, bonuses and powers, each with the fields that tell the table about it.
import { seededDice } from "../../src/index.ts";
import { type Creature, type Defences, type Dice, type Effect, ENERGIES, FEARS, type Weapon } from "./creature.ts";

// biome-ignore format: a list of words
export const BONUS_TYPES = [
  "alchemical", "armor", "circumstance", "competence", "deflection", "dodge", "enhancement", "insight", "luck", "morale",
  "natural-armor", "profane", "racial", "resistance", "sacred", "shield", "size",
];

// biome-ignore format: a list of words
export const CONDITIONS = [
  "shaken", "frightened", "panicked", "sickened", "dazzled", "fatigued", "exhausted", "entangled", "prone", "blinded",
  "invisible", "stunned", "cowering", "dazed", "nauseated", "grappling", "pinned", "helpless", "paralyzed",
];

// biome-ignore format: a list of words
const QUALITIES = [
  "bludgeoning", "piercing", "slashing", "magic", "epic", "silver", "cold-iron", "adamantine", "good", "evil", "lawful",
  "chaotic",
];

export const SAVES = ["fortitude", "reflex", "will"];
export const CHECKS = {
  save: SAVES,
  skill: ["climb", "tumble", "hide", "search", "spot", "bluff"],
  ability: ["strength", "dexterity", "wisdom"],
  level: ["caster-level"],
};

export class Random {
  readonly die: (sides: number) => number;

  constructor(seed: number) {
    this.die = seededDice(seed);
  }

  between(low: number, high: number): number {
    return low - 1 + this.die(high - low + 1);
  }

  oneIn(times: number): boolean {
    return this.die(times) === 1;
  }

  pick<T>(items: readonly T[]): T {
    return items[this.die(items.length) - 1] as T;
  }

  /** Up to `count` different items. */
  some<T>(items: readonly T[], count: number): T[] {
    return [...new Set(Array.from({ length: count }, () => this.pick(items)))];
  }
}

/** The few words that one fight draws on, so that bonuses meet their like and blows meet their defences. */
export interface Theme {
  types: string[];
  conditions: string[];
  energies: string[];
  qualities: string[];
}

/** Successive seeds go through all the bonus types and conditions in a few fights. */
export function randomTheme(random: Random, seed: number): Theme {
  const inTurn = (words: string[], count: number): string[] =>
    Array.from({ length: count }, (_, index) => words[(seed * count + index) % words.length] as string);
  return {
    types: inTurn(BONUS_TYPES, 2),
    conditions: inTurn(CONDITIONS, 4),
    energies: random.some(ENERGIES, 2),
    qualities: random.some(QUALITIES, 3),
  };
}

export function notation(...parts: (Dice | undefined)[]): string {
  return parts
    .filter((part) => part !== undefined)
    .map(({ count, sides, plus, kind }) => {
      const constant = plus === 0 ? "" : `${plus > 0 ? "+" : ""}${plus}`;
      return `${count}d${sides}${kind === "plain" ? "" : `[${kind}]`}${constant}`;
    })
    .join("+");
}

function randomWeapon(random: Random, theme: Theme, label: string): Weapon {
  const first = random.between(4, 14);
  const weapon: Weapon = {
    label,
    swings: [first, first - 5, first - 10].slice(0, random.die(3)),
    dice: { count: random.die(2), sides: random.pick([4, 8, 12]), plus: random.between(-5, 9), kind: "plain" },
    threat: random.pick([15, 18, 19, 20]),
    multiplier: random.pick([2, 2, 3, 4]),
    use: random.pick(["light", "one-handed", "two-handed", "ranged"] as const),
    qualities: random.some(theme.qualities, random.die(4)),
  };
  const energy = random.pick(theme.energies);
  switch (random.die(9)) {
    case 1:
      return { ...weapon, dice: { ...weapon.dice, kind: "nonlethal" } };
    case 2:
    case 3:
      return { ...weapon, extra: { count: 1, sides: 6, plus: 0, kind: energy } };
    case 4:
    case 5: {
      const dice = { count: 4, sides: 6, plus: 0, kind: random.pick([energy, "plain"]) };
      return {
        ...weapon,
        swings: [first],
        dice,
        use: random.pick(["ranged", "ranged", "light"] as const),
        qualities: [],
        touch: true,
        spell: true,
      };
    }
    case 6:
      return { ...weapon, touch: true };
    default:
      return weapon;
  }
}

function randomBite(random: Random): Weapon {
  const dice = { count: 1, sides: 8, plus: random.die(5), kind: "plain" };
  const qualities = ["bludgeoning", "piercing", "slashing"];
  return { label: "Bite", swings: [random.between(4, 12)], dice, threat: 20, multiplier: 2, use: "natural", qualities };
}

export function randomDefences(random: Random, theme: Theme, hero: boolean): Defences {
  const [armour, dexterity] = [random.between(0, 7), random.between(0, 4)];
  const defences: Defences = { ac: 10 + armour + dexterity, touchAc: 10 + dexterity, flatFootedAc: 10 + armour };
  if (random.oneIn(2)) defences.spellResistance = random.between(12, 24);
  if (random.oneIn(5)) defences.concealment = random.pick([20, 50, 75]);
  if (random.oneIn(7)) defences.noCriticals = true;
  if (random.oneIn(2)) {
    const qualities = random.some(theme.qualities, random.between(0, 3)).slice(0, 2);
    defences.reduction = { amount: random.pick([2, 5, 10]), needs: random.pick(["and", "or"] as const), qualities };
  }
  if (random.oneIn(3)) defences.resistances = { [random.pick(theme.energies)]: random.pick([5, 10]) };
  if (random.oneIn(5)) defences.immunities = [random.pick(theme.energies)];
  if (random.oneIn(4)) defences.vulnerabilities = [random.pick(theme.energies)];
  if (random.oneIn(4)) defences.fastHealing = random.die(6);
  if (!random.oneIn(3)) defences.evasion = random.pick([true, "improved"] as const);
  if (!hero && random.oneIn(3)) defences.unliving = random.pick(["undead", "undead", "construct"] as const);
  else if (random.oneIn(4)) {
    defences.regeneration = {
      rate: random.die(8),
      except: [random.pick(theme.energies), random.pick(theme.qualities)],
    };
  }
  return defences;
}

export function randomCreature(random: Random, theme: Theme, id: string, hero: boolean): Creature {
  const level = random.die(20);
  const hp = random.oneIn(2) ? random.between(70, 130) : random.between(10, 40);
  const checks = Object.values(CHECKS)
    .flat()
    .filter((check) => check !== "caster-level" || !hero || random.oneIn(2));
  return {
    id,
    hero,
    level,
    points: hero ? 5 + Math.floor(level / 2) : 0,
    defences: randomDefences(random, theme, hero),
    weapons: [
      randomWeapon(random, theme, "First"),
      random.oneIn(3) ? randomBite(random) : randomWeapon(random, theme, "Second"),
    ],
    checks: Object.fromEntries(checks.map((check) => [check, random.between(-1, 10)])),
    fullHp: hp,
    hp,
    temporaryHp: 0,
    nonlethal: 0,
    stable: false,
    hadTurn: false,
    bonuses: [],
    conditions: [],
  };
}

export function kindOf(check: string): string {
  return Object.entries(CHECKS).find(([, checks]) => checks.includes(check))?.[0] ?? "ability";
}

function savedWeapon({ swings: [modifier, ...further], dice, extra, use, ...same }: Weapon): object {
  const grip = use === "ranged" || use === "natural" ? undefined : use;
  const swings = further.length > 0 ? { modifier, further } : { modifier };
  return { kind: "attack", ...same, ...swings, damage: notation(dice, extra), ranged: use === "ranged", grip };
}

export function defenceFields({ reduction, ...same }: Defences): object {
  if (!reduction) return same;
  return { ...same, damageReduction: `${reduction.amount}/${reduction.qualities.join(` ${reduction.needs} `) || "-"}` };
}

export function creatureFields({ id, hp, defences, weapons, checks }: Creature): object {
  const saved = Object.entries(checks).map(([check, modifier]) => ({ kind: kindOf(check), check, modifier }));
  return { name: id, hp, ...defenceFields(defences), rolls: [...weapons.map(savedWeapon), ...saved] };
}

export function randomBonus(random: Random, id: string, type: string | undefined): Effect {
  const amount = (): number => (type !== "dodge" && random.oneIn(4) ? -random.die(3) : random.die(4));
  if (random.oneIn(6))
    return {
      id,
      type,
      kinds: random.pick([["save"], ["attack", "save"]]),
      check: random.pick(SAVES),
      modifier: amount(),
    };
  const kinds = random.pick([["attack"], ["attack", "save"], ["attack", "save", "skill", "ability", "level"]]);
  return { id, type, kinds, modifier: amount(), ac: amount(), damage: random.oneIn(2) ? random.die(3) : undefined };
}

export function bonusFields({ id, type, damage, ...same }: Effect): object {
  return { bonus: id, name: id, bonusType: type, damage: damage?.toString(), ...same };
}

export interface Power {
  check?: string;
  target?: number;
  onSave?: string;
  damage?: Dice[];
  healing?: Dice;
  condition?: string;
  lasts?: number | Dice;
  spell?: boolean;
  physical?: boolean;
}

export function randomPower(random: Random, theme: Theme): Power {
  const power: Power = {};
  if (!random.oneIn(6)) {
    power.check = random.pick([...SAVES, "reflex", "reflex"]);
    power.target = random.between(11, 20);
    power.onSave = random.pick(["negates", "half", "half", "partial"]);
  }
  if (!random.oneIn(4)) {
    const kind = random.pick([...theme.energies, "plain", "nonlethal"]);
    power.damage = [{ count: random.die(4), sides: 6, plus: random.pick([0, 1, 52]), kind }];
    // The second part is even, so that halving leaves no doubt about which kind loses the odd point.
    if (ENERGIES.includes(kind) && random.oneIn(4)) power.damage.push({ count: 2, sides: 8, plus: 0, kind: "plain" });
  }
  if (!power.damage || random.oneIn(3)) {
    power.condition = random.pick(random.oneIn(4) ? FEARS : theme.conditions);
    power.lasts = random.oneIn(2) ? random.die(2) : { count: 1, sides: 4, plus: 0, kind: "plain" };
  }
  return { ...power, ...random.pick([{ spell: true }, { spell: true }, { physical: true }, {}]) };
}

export function powerFields({ damage, healing, lasts, ...same }: Power): object {
  return {
    ...same,
    damage: damage && notation(...damage),
    healing: healing && notation(healing),
    lasts: typeof lasts === "object" ? notation(lasts) : lasts,
  };
}
