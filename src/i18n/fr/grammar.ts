const PLURALS = new Intl.PluralRules("fr");

export function plural(count: number, one: string, other = `${one}s`): string {
  return `${count} ${PLURALS.select(count) === "one" ? one : other}`;
}

/** Keeps the space before some punctuation from ending a line. */
export function typeset(text: string): string {
  return text.replace(/ (?=[:;?!%»])/g, "\u00a0").replaceAll("« ", "«\u00a0");
}

export function listed(names: readonly string[]): string {
  return names.length < 3 ? names.join(" et ") : `${names.slice(0, -1).join(", ")} et ${names.at(-1)}`;
}

/** “de Kael”, but “d’Éloïse”. A name in H or Y keeps “de”, which is never wrong. */
export function ofName(name: string): string {
  return /^[aeiouæœ]/i.test(name.normalize("NFD")) ? `d’${name}` : `de ${name}`;
}
