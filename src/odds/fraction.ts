/** An exact chance, in lowest terms. */
export interface Fraction {
  readonly numerator: number;
  readonly denominator: number;
  /** Such as `11/30`. Never is `0/1` and always is `1/1`. */
  readonly text: string;
  /** The nearest floating-point number. */
  readonly value: number;
}

function greatestDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestDivisor(b, a % b);
}

// Plain numbers are exact here: 20 faces × 601 targets × 6d20 × 100 percentiles, the most there can be, is under 2^47.
export function fraction(ways: number, outOf: number): Fraction {
  const divisor = greatestDivisor(outOf, ways);
  const numerator = ways / divisor;
  const denominator = outOf / divisor;
  return { numerator, denominator, text: `${numerator}/${denominator}`, value: numerator / denominator };
}
