import type { advice as english } from "../../en/screens/advice.ts";
import { percentage } from "../../language.ts";

export const advice: typeof english = {
  title: "Cela vaut-il un point ?",
  percent: (chance) => `${percentage(chance, 0)} %`,
  short: (gap) => `Il manque ${gap}`,
  enough: "C’est déjà assez. Gardez votre point",
  outOfReach: "Hors de portée. Gardez votre point",
  needsModifier: "Hors de portée sans modificateur",
  reaches: (least, most) => `Un point donne de ${least} à ${most}`,
  saves: (gap, often) => `${gap}. Un point suffit ${often}.`,
  always: "à coup sûr",
  timesIn: (times, outOf) => `${times} fois sur ${outOf}`,
  ofTheTime: (chance) => `à ${chance}`,
  worthIt: "Ça vaut le coup",
  betterKept: "Mieux vaut garder",
};
