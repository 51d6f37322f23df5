const PLURALS = new Intl.PluralRules("en");

export function plural(count: number, one: string, other = `${one}s`): string {
  return `${count} ${PLURALS.select(count) === "one" ? one : other}`;
}

/** Not `Intl.ListFormat`, whose first use would slow a tap. */
export function listed(names: readonly string[]): string {
  return names.length < 3 ? names.join(" and ") : `${names.slice(0, -1).join(", ")}, and ${names.at(-1)}`;
}

/** A group of foes may have a plural name. */
export function possessive(name: string): string {
  return name.endsWith("s") ? `${name}’` : `${name}’s`;
}
