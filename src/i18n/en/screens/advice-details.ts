/** What lies behind a line of advice. */
export const adviceDetails = {
  unknownTarget: "The chance that a point reaches each total. Guess the target to get advice.",
  bases: {
    public: (target: string): string => `(${target}, shown by the GM).`,
    guess: (target: string): string => `(${target}, your guess).`,
    range: (target: string): string => `(${target}, from earlier hits and misses).`,
  },
  worthIfKept: (chance: string): string => `Kept, this point has about a ${chance} chance of rescuing a later roll.`,
  faces: (faces: readonly number[]): string =>
    faces.length > 0 ? `Worth a point on a d20 of ${faces.join(", ")}.` : "No face of the d20 is worth a point.",
  guess: "Your guess at the target",
  notAGuess: "A guess is a number, or a range such as 13-17.",
  rollsLeft: "Rolls left before your points refill",
  stakes: "This roll is",
  weights: { 1: "Ordinary", 2: "Important", 5: "Vital" },
};
