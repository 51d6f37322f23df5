export const LANGUAGES = ["en", "fr"] as const;
export type Language = (typeof LANGUAGES)[number];

/** The same thing in every language. */
export type Wording<T> = Readonly<Record<Language, T>>;

/** A name from a rule set: translated, or as its author typed it. */
export type Name = string | (Partial<Wording<string>> & { readonly en: string; readonly fr: string });

export function nameIn(name: Name, language: Language): string {
  return typeof name === "string" ? name : (name[language] ?? name.en);
}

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

export function countEn(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** In French, zero is singular. */
export function countFr(count: number, one: string, many = `${one}s`): string {
  return `${count} ${Math.abs(count) < 2 ? one : many}`;
}
