import { type Language, languageOf, type Name, nameIn, type Wording } from "../../src/i18n/language.ts";
import { unbroken } from "../../src/i18n/screens/spacing.ts";
import { stored } from "./stored.ts";

export const THEMES = ["auto", "light", "dark"] as const;

export const language = stored<Language>("language", languageOf(globalThis.navigator?.languages ?? []));
export const theme = stored<(typeof THEMES)[number]>("theme", "auto");
export const realD20 = stored("realD20", false);
export const realActionDice = stored("realActionDice", false);

/** The reader's side of a wording. A component that asks is redrawn when the language changes. */
export function say<T>(wording: Wording<T>): T {
  return wording[language.value];
}

export function named(name: Name): string {
  return unbroken(nameIn(name, language.value));
}
