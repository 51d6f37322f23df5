import type { Wording } from "../language.ts";

/** A whole number, but never 0 or 100 for something that is neither impossible nor sure. */
function whole(chance: number): string {
  const rounded = Math.round(chance * 100);
  if (rounded === 0 && chance > 0) return "<1";
  return rounded === 100 && chance < 1 ? ">99" : String(rounded);
}

const en = {
  title: "Is it worth a point?",
  percent: (chance: number): string => `${whole(chance)}%`,
  short: (gap: number): string => `${gap} short`,
  verdict: (gap: string, chance: string, spend: boolean): string =>
    `${gap}: ${chance}. ${spend ? "Worth it" : "Better kept"}`,
  enough: "Already enough. Keep it",
  outOfReach: "Out of reach. Keep it",
  reaches: (least: number, most: number): string => `A point makes it ${least} to ${most}`,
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

const fr: typeof en = {
  title: "Cela vaut-il un point ?",
  percent: (chance) => `${whole(chance)} %`,
  short: (gap) => `Il manque ${gap}`,
  verdict: (gap, chance, spend) => `${gap} : ${chance}. ${spend ? "Ça vaut le coup" : "Mieux vaut garder"}`,
  enough: "C’est déjà assez. Gardez-le",
  outOfReach: "Hors de portée. Gardez-le",
  reaches: (least, most) => `Un point donne de ${least} à ${most}`,
  unknownTarget: "Les chances d’atteindre chaque total avec un point. Estimez le DD ou la CA pour avoir un conseil.",
  bases: {
    public: (target) => `(${target}, selon le MD).`,
    guess: (target) => `(${target}, selon votre estimation).`,
    range: (target) => `(${target}, d’après les attaques précédentes).`,
  },
  worthIfKept: (chance) => `Gardé, ce point a environ ${chance} de chances de sauver un autre jet.`,
  faces: (faces) =>
    faces.length > 0
      ? `Un point vaut le coup sur un d20 de ${faces.join(", ")}.`
      : "Aucune face du d20 ne vaut un point.",
  guess: "Votre estimation du DD ou de la CA",
  notAGuess: "Donnez un nombre, ou une fourchette comme 13-17.",
  rollsLeft: "Jets restants avant le renouvellement",
  stakes: "Ce jet est",
  weights: { 1: "Ordinaire", 2: "Important", 5: "Vital" },
};

export const adviceWording: Wording<typeof en> = { en, fr };
