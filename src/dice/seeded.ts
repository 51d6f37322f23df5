import { mersenne } from "pure-rand/generator/mersenne";
import { type Dice, diceFrom } from "./dice.ts";

/** Dice that repeat for the same seed: for tests and demonstrations, never for a live table. */
export function seededDice(seed: number): Dice {
  const generator = mersenne(seed);
  return diceFrom(() => generator.next() >>> 0);
}
