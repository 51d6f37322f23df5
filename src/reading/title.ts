import { LIMITS } from "../rules/limits.ts";
import { anyOf, countIn, isPunctuation, phraseAt, phrases, quote, tokenise } from "./tokens.ts";

export interface Title {
  readonly name?: string;
  /** How many there are of it, where the text says. */
  readonly count?: number;
}

/** In tokens. */
const LONGEST_NAME = 12;
export const NAME_LABEL = /^(?:name|creature|monster|nom|monstre) ?: ?/i;
const AFTER_A_NAME = phrases("cr|fp|hd|dv|hit dice|dés de vie|:|;");
const UNITS = phrases("gp|sp|cp|pp|po|pa|pc|xp|px|ft|feet|m|lb|lbs|kg|round|rounds");

const LEVEL = /\b(?:\d{1,2}(?:st|nd|rd|th)[- ]level|(?:de )?(?:level|lvl|niveau|niv\.?) ?\d+)/i;
const CLASS_LEVEL = new RegExp(
  `\\b${anyOf(
    "adept|aristocrat|artificer|barbarian|bard|cleric|commoner|druid|expert|fighter|monk|paladin|ranger|rogue|sorcerer",
    "warrior|wizard|adp|ari|art|bbn|brd|clr|com|drd|exp|ftr|mnk|pal|rgr|rog|sor|war|wiz",
    "adepte|barbare|barde|druide|ensorceleur|façonneur|guerrier|guerrière|magicien|moine|prêtre|rôdeur|roublard",
    "ensorceleuse|magicienne|prêtresse|rôdeuse|roublarde|homme d’armes",
  )} ?\\d`,
  "i",
);

const SIZE = anyOf("Fine|Diminutive|Tiny|Small|Medium|Medium-size|Large|Huge|Gargantuan|Colossal");
const TYPE = anyOf(
  "aberration|animal|construct|deathless|dragon|elemental|fey|giant|humanoid|magical beast|monstrous humanoid|ooze",
  "outsider|plant|undead|vermin|beast|shapechanger",
);
const FRENCH_TYPE = anyOf(
  "aberration|animal|créature artificielle|créature magique|dragon|élémentaire|extérieur|fée|géant|humanoïde",
  "humanoïde monstrueux|mort-vivant|morte-vivante|plante|vase|vermine",
);
const SUBTYPES = "\\s?(?:\\((?<subtypes>[^()]{0,80})\\))?";
/** `Large Giant (Fire)` and `Géant (Feu) de taille G`. */
export const SIZE_AND_TYPE = [
  `\\b${SIZE}[\\s/](?<type>${TYPE})(?!\\p{L})${SUBTYPES}`,
  `(?<type>${FRENCH_TYPE})${SUBTYPES}\\s{0,2}de\\staille\\s`,
  `\\btype\\s?:\\s?(?<type>${TYPE}|${FRENCH_TYPE})(?!\\p{L})${SUBTYPES}`,
].map((source) => new RegExp(source, "iu"));

/** Reads `Skeleton x6`, `6 skeletons`, `Skeletons (6)` or `Worg CR 2`. Undefined for what cannot be a name. */
export function titleOf(line: string): Title | undefined {
  const text = line.slice(0, 2 * LIMITS.name).replace(NAME_LABEL, "");
  const tokens = tokenise(text);
  const end = tokens.findIndex(
    ({ inner }, at) => phraseAt(tokens, at, AFTER_A_NAME) + phraseAt(inner, 0, AFTER_A_NAME),
  );
  const said = tokens.slice(0, end < 0 ? undefined : end);
  while (isPunctuation(said.at(-1))) said.pop();
  const [first, second] = said;
  const times = /^[x×]$/.test(second?.key ?? "");
  let count = countIn(said.at(-1));
  if (count !== undefined) said.pop();
  else if (first?.type === "number" && second && (second.start > first.end || times)) {
    count = first.value;
    said.splice(0, times ? 2 : 1);
  }
  const name = quote(text, said);
  const figures = said.some(({ type }) => type === "dice" || type === "signed") || phraseAt(said, 0, UNITS) > 0;
  if (name.length > LIMITS.name || said.length > LONGEST_NAME || figures || /^\P{L}+$/u.test(name)) return undefined;
  if (count !== undefined && (count < 1 || count > LIMITS.foes)) return undefined;
  return { ...(name !== "" && { name }), ...(count !== undefined && { count }) };
}

/** Players see a foe's name, so `Vampire, 5th-Level Human Fighter` is parted from what it gives away. */
export function withoutLevel(title: string): [name: string, secret: string] {
  const cut = title.search(/,| \(| [-–—] /);
  const rest = cut > 0 ? title.slice(cut) : "";
  if (LEVEL.test(rest) || CLASS_LEVEL.test(rest)) {
    const [name, secret] = withoutLevel(title.slice(0, cut).trim());
    return [name, `${secret} ${rest.replace(/^[-–—, ]+/, "")}`.trim()];
  }
  const name = title.replace(LEVEL, "").replace(/ +/g, " ").trim();
  return name === "" ? [title, ""] : [name, LEVEL.exec(title)?.[0] ?? ""];
}

/** `Male human cleric 7` or `Nain (m), guerrier 5`, which stand under a name. `Ogre, 4th-Level Barbarian` is a name. */
export function isRaceAndClass(line: string): boolean {
  if (/^(?:male|female|homme|femme) |\((?:m|f)\)/i.test(line)) return true;
  return CLASS_LEVEL.test(line) || (LEVEL.test(line) && !/^[^,(]+[,(]/.test(line));
}
