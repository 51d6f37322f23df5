import { fold } from "./search.ts";
import known from "./weapons.json" with { type: "json" };

/** What may overcome damage reduction. */
export const QUALITIES = [
  "bludgeoning",
  "piercing",
  "slashing",
  "magic",
  "epic",
  "silver",
  "cold-iron",
  "adamantine",
  "good",
  "evil",
  "lawful",
  "chaotic",
] as const;
export type Quality = (typeof QUALITIES)[number];

/** It matters only to Power Attack, so natural weapons and unarmed strikes are `one-handed`. */
export const GRIPS = ["light", "one-handed", "two-handed"] as const;
export type Grip = (typeof GRIPS)[number];

/** What an attack is made with. A field that is missing is not known. */
export interface Weapon {
  readonly ranged?: boolean;
  readonly grip?: Grip;
  readonly qualities?: Quality[];
  /** Spell resistance applies to it, and damage reduction does not. */
  readonly spell?: boolean;
}

type Known = Weapon & { readonly natural?: boolean; readonly whileProne?: boolean };

/** In words. */
const LONGEST_NAME = 4;
const LEAST_EPIC_BONUS = 6;
/** A plus that is no enhancement: one in brackets, or a bow's Strength rating. */
const OTHER_PLUS = /\([^)]*\)?|\b(?:str|strength|for|force|mighty) ?\+ ?\d+|\+ ?\d+ ?(?:str|strength|for|force)\b/gi;
const MASTERWORK = /\b(?:masterwork|mwk|mw|de ma[iî]tre)\b/i;

/** The words of a name, without their plurals. */
export function wordsOf(name: string): string[] {
  return fold(name.replace(/['’]/g, " "))
    .split(" ")
    .map((word) => word.replace(/s$/, ""));
}

function byName(rows: readonly { names: string }[], spellings: (words: string[]) => string[][]): Map<string, Known> {
  return new Map(
    rows.flatMap(({ names, ...weapon }) =>
      names.split("|").flatMap((name) => spellings(wordsOf(name)).map((words) => [words.join(" "), weapon] as const)),
    ),
  );
}

// Sheets write a heavy mace as "Mace, heavy".
const WEAPONS = byName(known.weapons, (words) => (words.length === 2 ? [words, words.toReversed()] : [words]));
const WORDS = byName(known.words, (words) => [words]);

/** The longest of these names at each place, with how many words it takes. */
function namesIn(words: readonly string[], names: ReadonlyMap<string, Known>): [Known, at: number, length: number][] {
  return words.flatMap((_, at): [Known, number, number][] => {
    for (let length = Math.min(LONGEST_NAME, words.length - at); length > 0; length--) {
      const weapon = names.get(words.slice(at, at + length).join(" "));
      if (weapon) return [[weapon, at, length]];
    }
    return [];
  });
}

/** What a weapon's label alone tells, in English or French, as in `+1 silver longsword`. */
export function weaponNamed(label: string): Weapon {
  const words = wordsOf(label);
  const [named = {}, at = 0, length = 0] = namesIn(words, WEAPONS)[0] ?? [];
  const said = namesIn(words.toSpliced(at, length, ""), WORDS).map(([word]) => word);
  const { ranged, grip, spell }: Weapon = Object.assign({}, named, ...said);
  const plus = MASTERWORK.test(label) ? 0 : Number(/\+ ?(\d+)(?!\d|d\d)/.exec(label.replace(OTHER_PLUS, ""))?.[1] ?? 0);
  const found = new Set([named, ...said].flatMap(({ qualities = [] }) => qualities));
  if (plus > 0) found.add("magic");
  if (plus >= LEAST_EPIC_BONUS) found.add("epic");
  return {
    ...(ranged !== undefined && { ranged }),
    // A light weapon gains nothing from a second hand.
    ...(grip && !ranged && { grip: named.grip === "light" ? "light" : grip }),
    ...(found.size > 0 && { qualities: QUALITIES.filter((quality) => found.has(quality)) }),
    ...(spell !== undefined && { spell }),
  };
}

/** Whether a label names a part of the body, such as a bite or a claw. */
export function isNatural(label: string): boolean {
  return namesIn(wordsOf(label), WEAPONS)[0]?.[0].natural === true;
}

/** Whether a label names a weapon that cannot be shot or thrown while prone. */
export function needsFooting(label: string): boolean {
  const known = namesIn(wordsOf(label), WEAPONS)[0]?.[0];
  return known !== undefined && !known.whileProne && !known.natural && !known.spell;
}
