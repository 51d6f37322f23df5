import type { Name } from "./terms.ts";

export interface Named {
  readonly name: Name;
  readonly aliases?: readonly string[];
}

/** Text without its case, accents and punctuation, so that names match however they were typed. */
export function fold(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, "")
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();
}

export function namesIn({ name, aliases = [] }: Named): string[] {
  return [...(typeof name === "string" ? [name] : Object.values(name)), ...aliases];
}

/** Each name of an entry, folded. */
export function spellings(id: string, entry: Named): string[] {
  return [id, ...namesIn(entry)].map(fold);
}

const indexes = new WeakMap<ReadonlyMap<string, Named>, Map<string, string>>();

/** The id of the trait, class or check that has exactly this name, in any language. */
export function findNamed(entries: ReadonlyMap<string, Named>, name: string): string | undefined {
  let index = indexes.get(entries);
  if (!index) {
    index = new Map([...entries].flatMap(([id, entry]) => spellings(id, entry).map((spelling) => [spelling, id])));
    indexes.set(entries, index);
  }
  return index.get(fold(name));
}

/** The ids whose name, in any language, holds what was typed. */
export function searchNamed(entries: ReadonlyMap<string, Named>, query: string): string[] {
  const wanted = fold(query);
  return [...entries]
    .filter(([id, entry]) => spellings(id, entry).some((spelling) => spelling.includes(wanted)))
    .map(([id]) => id);
}

/** What two spellings of one name share. A name made of symbols alone folds to nothing, and must match as typed. */
export function nameKey(name: string): string {
  return fold(name) || name;
}
