import { CHECKS } from "./checks.ts";
import { defined } from "./json.ts";
import { findNamed, nameKey } from "./search.ts";
import type { RollKind } from "./terms.ts";
import { type Weapon, weaponNamed } from "./weapon.ts";

/** What a roll is called: its own label, or else its check, or else its kind. */
export interface RollTitle {
  readonly kind: RollKind;
  readonly check?: string;
  readonly label?: string;
}

/** One of a character's saved rolls. */
export interface SavedRoll extends RollTitle, Weapon {
  readonly modifier: number;
  /** The bonuses of a full attack's later swings. */
  readonly further?: number[];
  /** It is made against touch AC. */
  readonly touch?: boolean;
  /** It joins a full attack after the main weapon's last swing. */
  readonly offHand?: boolean;
  readonly damage?: string;
  /** The lowest natural d20 that threatens a critical. */
  readonly threat?: number;
  readonly multiplier?: number;
  /** The weapon is not one that the character's damage rider covers. */
  readonly otherWeapon?: boolean;
  /** The labels of the powers that follow a hit. */
  readonly powers?: string[];
}

/** The title that a typed name stands for: a known check, or a label of the given kind. */
export function titleNamed(name: string, otherwise: RollKind): RollTitle {
  const check = findNamed(CHECKS, name);
  return check ? { kind: CHECKS.get(check)?.kind ?? otherwise, check } : { kind: otherwise, label: name };
}

const keys = new WeakMap<object, string>();

/** What is equal between two titles that differ only in case, accents and punctuation. */
export function titleKey(title: Omit<RollTitle, "kind">): string {
  const { check = "", label = "" } = title;
  const key = keys.get(title) ?? `${check} ${nameKey(label)}`;
  keys.set(title, key);
  return key;
}

export function sameTitle(a: Omit<RollTitle, "kind">, b: Omit<RollTitle, "kind">): boolean {
  return titleKey(a) === titleKey(b);
}

/** A roll with what its label says of its weapon, wherever the roll itself does not say. */
export function withWeapon<T extends RollTitle & Weapon>(roll: T): T {
  return roll.kind === "attack" && roll.label !== undefined
    ? { ...roll, ...weaponNamed(roll.label), ...defined(roll) }
    : roll;
}

/** Powers go by their label alone, since a power's `check` is its save. */
export function powerKey({ label }: { readonly label?: string }): string {
  return titleKey({ label });
}

/** The list with these added, each in the place of the one that has its key. */
export function withAdded<T>(saved: readonly T[], added: readonly T[], keyOf: (one: T) => string): T[] {
  return [...new Map([...saved, ...added].map((one) => [keyOf(one), one])).values()];
}
