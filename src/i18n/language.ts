import { MINUTE_IN_ROUNDS, type RollKind } from "../rules/terms.ts";

export const LANGUAGES = ["en", "fr"] as const;
export type Language = (typeof LANGUAGES)[number];

/** The same thing in every language. */
export type Wording<T> = Readonly<Record<Language, T>>;

/** Each language as its readers call it. */
export const LANGUAGE_NAMES: Wording<string> = { en: "English", fr: "Français" };

/** The first of the reader's tags (`fr-CA`, `fr_FR.UTF-8`) that we speak; English otherwise. */
export function languageOf(tags: readonly (string | undefined)[]): Language {
  for (const tag of tags) {
    const language = LANGUAGES.find((known) => tag?.trim().toLowerCase().startsWith(known));
    if (language) return language;
  }
  return "en";
}

export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

/** Such as `13–17`, or `15` when the ends meet. */
export function span(low: number, high: number): string {
  return low === high ? `${low}` : `${low}–${high}`;
}

/** From ten minutes on, people stop counting rounds. A minute that has begun counts as a whole one. */
export function asClockTime(rounds: number): string | undefined {
  if (rounds < 10 * MINUTE_IN_ROUNDS) return undefined;
  const minutes = Math.ceil(rounds / MINUTE_IN_ROUNDS);
  return [minutes >= 60 && `${Math.floor(minutes / 60)}\u00a0h`, minutes % 60 > 0 && `${minutes % 60}\u00a0min`]
    .filter(Boolean)
    .join("\u00a0");
}

/** Rounded, but never to 0 or 100 for something that is neither impossible nor sure. */
export function percentage(chance: number, decimals: number): string {
  const scale = 10 ** decimals;
  const rounded = Math.round(chance * (100 * scale)) / scale;
  if (rounded === 0 && chance > 0) return `<${1 / scale}`;
  return rounded === 100 && chance < 1 ? `>${100 - 1 / scale}` : rounded.toFixed(decimals);
}

/** Words a roll's target, given what a language calls an Armor Class and a Difficulty Class. */
export function targetNamed(ac: string, dc: string): (kind: RollKind | undefined, target: number | string) => string {
  return (kind, target) => `${kind === "attack" ? ac : dc} ${target}`;
}
