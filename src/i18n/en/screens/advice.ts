import { percentage } from "../../language.ts";

export const advice = {
  title: "Is it worth a point?",
  percent: (chance: number): string => `${percentage(chance, 0)}%`,
  short: (gap: number): string => `${gap} short`,
  enough: "Already enough. Keep your point",
  outOfReach: "Out of reach. Keep your point",
  needsModifier: "Out of reach without a modifier",
  reaches: (least: number, most: number): string => `A point makes it ${least} to ${most}`,
  saves: (gap: string, often: string): string => `${gap}. A point saves it ${often}.`,
  always: "every time",
  timesIn: (times: number, outOf: number): string => `${times === 1 ? "once" : `${times} times`} in ${outOf}`,
  ofTheTime: (chance: string): string => `${chance} of the time`,
  worthIt: "Worth it",
  betterKept: "Better kept",
};
