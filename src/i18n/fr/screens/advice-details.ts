import type { adviceDetails as english } from "../../en/screens/advice-details.ts";

export const adviceDetails: typeof english = {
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
