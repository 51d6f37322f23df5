import rows from "./conditions.json" with { type: "json" };
import type { Name } from "./terms.ts";

/** What a condition can forbid. To `wait` is to delay or ready. */
export type Deed = "attack" | "power" | "wait";

/** One row of conditions.json. */
export interface Condition {
  readonly name: Name;
  readonly aliases?: readonly string[];
  /** What it adds in each situation that `stacking.ts` names. Those that hold at once add up. */
  readonly figures?: Readonly<Record<string, number>>;
  /** Of those in one family, only the worst counts. */
  readonly family?: string;
  /** Two of a family from different sources make the one whose step is their sum. */
  readonly step?: number;
  /** The situation in which attacks meet its flat-footed AC. */
  readonly flat?: string;
  /** Which attacks miss half the time. */
  readonly missChance?: "its-attacks" | "attacks-on-it";
  readonly bars?: readonly Deed[];
  /** It allows only some powers, and the table cannot tell which: those with no movement, or with no gesture. */
  readonly hampers?: "mental" | "still";
  /** The undead and constructs ignore it. */
  readonly needsLife?: boolean;
  /** It ends with the fight. */
  readonly stance?: boolean;
}

export const CONDITIONS: ReadonlyMap<string, Condition> = new Map(Object.entries(rows as Record<string, Condition>));

/** The miss chance of an attacker who cannot see their target. */
export const UNSEEN_MISS_CHANCE = 50;

/** Whether a save that avoids this condition is one against fear. */
export function isFear(condition = ""): boolean {
  return CONDITIONS.get(condition)?.family === "fear" || condition === "cowering";
}

/** What a creature that has these conditions would become by one more, if its source is another. */
export function worsened(held: readonly string[], added: string): string | undefined {
  const { family, step } = CONDITIONS.get(added) ?? {};
  const steps = [...CONDITIONS].filter(([, row]) => row.family === family && row.step !== undefined);
  const had = steps.findLast(([id]) => held.includes(id))?.[1].step;
  const [worse] = (step && had && steps[Math.min(step + had, steps.length) - 1]) || [];
  return worse === added || held.includes(worse ?? "") ? undefined : worse;
}
