import { percentage } from "../../language.ts";

export const advice = {
  title: "Is it worth a point?",
  percent: (chance: number): string => `${percentage(chance, 0)}%`,
  short: (gap: number): string => `${gap} short`,
  verdict: (gap: string, chance: string, spend: boolean): string =>
    `${gap}: ${chance}. ${spend ? "Worth it" : "Better kept"}`,
  enough: "Already enough. Keep it",
  outOfReach: "Out of reach. Keep it",
  reaches: (least: number, most: number): string => `A point makes it ${least} to ${most}`,
};
