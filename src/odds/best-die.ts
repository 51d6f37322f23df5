import type { ActionDice } from "../rules/pool.ts";
import { bounded } from "./bounds.ts";
import { type Fraction, fraction } from "./fraction.ts";

/** One face that the kept action die can show. */
export interface KeptFace {
  readonly face: number;
  /** How many of the `sides ** count` throws keep this face. */
  readonly ways: number;
  readonly chance: Fraction;
}

/** The distribution of the highest of these dice, from face 1 up. */
export function bestDie({ count, sides }: ActionDice): KeptFace[] {
  const throws = bounded("sides", sides) ** bounded("count", count);
  return Array.from({ length: sides }, (_, below) => {
    const ways = (below + 1) ** count - below ** count;
    return { face: below + 1, ways, chance: fraction(ways, throws) };
  });
}
