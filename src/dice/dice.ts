/** Rolls one die: a whole number from 1 to `sides`, each equally likely. */
export type Dice = (sides: number) => number;

const WORD = 2 ** 32;

/** Dice over a source of uniform 32-bit words. */
export function diceFrom(nextWord: () => number): Dice {
  return (sides) => {
    // Words past the last whole multiple of `sides` would favour the low faces.
    const limit = WORD - (WORD % sides);
    let word = nextWord();
    while (word >= limit) word = nextWord();
    return (word % sides) + 1;
  };
}

const words = new Uint32Array(256);
let used = words.length;

/** Dice from the platform's cryptographic source. */
export const fairDice: Dice = diceFrom(() => {
  if (used === words.length) {
    crypto.getRandomValues(words);
    used = 0;
  }
  return words[used++] as number;
});
