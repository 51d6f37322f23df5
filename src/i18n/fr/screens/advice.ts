import type { advice as english } from "../../en/screens/advice.ts";
import { percentage } from "../../language.ts";

export const advice: typeof english = {
  title: "Cela vaut-il un point ?",
  percent: (chance) => `${percentage(chance, 0)} %`,
  short: (gap) => `Il manque ${gap}`,
  verdict: (gap, chance, spend) => `${gap} : ${chance}. ${spend ? "Ça vaut le coup" : "Mieux vaut garder"}`,
  enough: "C’est déjà assez. Gardez-le",
  outOfReach: "Hors de portée. Gardez-le",
  reaches: (least, most) => `Un point donne de ${least} à ${most}`,
};
