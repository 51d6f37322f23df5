import { type Defence, ENERGIES, type Energy, harmNamed, parseReduction } from "../rules/defence.ts";
import { fold } from "../rules/search.ts";
import { QUALITIES, type Quality } from "../rules/weapon.ts";
import { SIZE_AND_TYPE } from "./title.ts";
import { anyOf } from "./tokens.ts";

export type DraftDefence = { -readonly [Field in keyof Defence]: Defence[Field] };

function pattern(names: string, after = ""): RegExp {
  return new RegExp(`(?:^|\\b| )${anyOf(names)}(?!\\p{L})${after}`, "giu");
}

const RATE = "[ :(]{1,3}([1-9]\\d{0,2})\\b\\)?";
const REDUCTION = pattern("damage reduction|dr|réduction des dégâts|rd", "[ :(]{1,3}(\\d[^,;.()]{0,60})\\)?");
const FAST_HEALING = pattern("fast healing|guérison accélérée|guérison rapide", RATE);
const REGENERATION = pattern("regeneration|régénération", `${RATE}(?: ?\\(([^()]{1,60})\\))?`);
const IMPROVED_EVASION = pattern("improved evasion|esquive extraordinaire");
// "Évasion +5" is a French skill.
const EVASION = pattern("evasion|esquive totale", "(?! ?[-–+]\\d)");
const KIND = "(?:undead|constructs?|morts?[- ]vivants?|créatures? artificielles?)";
/** `undead traits`, `traits des morts-vivants`, or the type alone in a list. Warforged have `living construct traits`. */
const UNLIVING = new RegExp(
  `\\b(living )?${KIND} traits\\b|\\b(?:traits|particularités) d(?:es?|u) ${KIND}\\b(?! vivant)|(?:^|[,;]) ?${KIND}(?= ?(?:[,;.]|$))(?![^()]{0,200}\\))`,
  "giu",
);
const LISTS = {
  immunities: "immune|immunity|immunities|immunité|immunités|immunisé|immunisée",
  resistances: "resist|resistance|resistances|résistance|résistances",
  vulnerabilities: "vulnerable|vulnerability|vulnerabilities|weakness|weaknesses|vulnérable|vulnérabilité|faiblesse",
} as const;
const LIST = anyOf(...Object.values(LISTS));
const LIST_NAMES = Object.entries(LISTS).map(([list, names]) => [list, new RegExp(`^${anyOf(names)}$`, "iu")] as const);
const BETWEEN_ITEMS = new RegExp(`([,;] ?| and | et | (?=${LIST} ))`, "iu");
const ARTICLE = "(?:(?:and|et|to|against|contre|aux?|[àa]|les?|la) |l['’])";
/** `resistance to acid 10`, `au feu (10)` or `cold`. */
const ITEM = new RegExp(`^(?:(${LIST})[ :(]{1,3})?${ARTICLE}{0,3}(.*?)(?: \\(?([1-9]\\d{0,2}))?[).;]{0,2}$`, "iu");

/** What these words name among the energies and the weapons' qualities, in order. */
function harmsIn(text: string): (Energy | Quality)[] {
  const words = fold(text.replace(/['’]/g, " ").replace(/cold iron|fer froid/gi, "coldiron")).split(" ");
  const named = words.map((word) => harmNamed([...ENERGIES, ...QUALITIES], word.replace("coldiron", "cold iron")));
  return [...new Set(named.filter((harm) => harm !== undefined))];
}

function add(defence: DraftDefence, list: "immunities" | "vulnerabilities", energy: Energy): void {
  defence[list] = ENERGIES.filter((one) => one === energy || defence[list]?.includes(one));
}

/** Reads lists such as `immunity to fire and poison, resistance to acid 10 and cold 10`, and gives the rest. */
function readEnergies(text: string, defence: DraftDefence): string {
  let list: string | undefined;
  /** In `résistance au feu et au froid (10)`, fire waits for its amount. */
  let waiting: Energy[] = [];
  const items = text
    .replace(/\b(acid|cold|electricity|fire|sonic) (resistance|immunity|vulnerability)/gi, "$2 $1")
    .split(BETWEEN_ITEMS);
  const rest = items.map((item) => {
    const [, opening, name = "", amount] = ITEM.exec(item.slice(0, 80).trim()) ?? [];
    if (opening || item.startsWith(";")) {
      list = LIST_NAMES.find(([, names]) => names.test(opening ?? ""))?.[0];
      waiting = [];
    }
    if (list === "immunities" && /^(?:critical hits|coups critiques)$/i.test(name)) defence.noCriticals = true;
    const energy = harmNamed(ENERGIES, name);
    if (!list || !energy) return item;
    if (list === "immunities" || list === "vulnerabilities") add(defence, list, energy);
    else if (amount) {
      for (const one of [...waiting.splice(0), energy])
        defence.resistances = { ...defence.resistances, [one]: +amount };
    } else waiting.push(energy);
    return "\n";
  });
  return rest.join("");
}

/** Adds the defences that a row or a typed line lists, and gives the rest of it. What is doubtful goes to `unread`. */
export function readDefences(text: string, defence: DraftDefence, unread: string[]): string {
  const taken = (fields: Defence): string => {
    Object.assign(defence, { ...fields, ...defence });
    return ",\n";
  };
  const rest = text
    .replace(REDUCTION, (found, written: string) => {
      // A comma may be missing after it.
      const words = written.trim().split(" ");
      const length = words.findLastIndex((_, at) => parseReduction(words.slice(0, at + 1).join(" "))) + 1;
      const after = words.slice(length).join(" ");
      const damageReduction = words.slice(0, length).join(" ");
      const whole = length > 0 && !/^(?:and|et|or|ou)\b/i.test(after);
      if (whole && (defence.damageReduction ?? damageReduction) === damageReduction) {
        return taken({ damageReduction }) + after;
      }
      unread.push(found.trim());
      return ",\n";
    })
    .replace(FAST_HEALING, (_, rate: string) => taken({ fastHealing: +rate }))
    .replace(REGENERATION, (_, rate: string, aside = "") => {
      const except = harmsIn(aside);
      return taken({ regeneration: { rate: +rate, ...(except.length > 0 && { except }) } });
    })
    .replace(UNLIVING, (found, living) =>
      living ? found : taken({ unliving: /undead|mort/i.test(found) ? "undead" : "construct", noCriticals: true }),
    )
    .replace(IMPROVED_EVASION, () => taken({ evasion: "improved" }))
    .replace(EVASION, () => taken({ evasion: true }));
  return readEnergies(rest, defence);
}

/** What still deals normal damage, by the first sentence on a creature's regeneration. Undefined if it is unclear. */
export function regenerationExceptions(paragraph: string): (Energy | Quality)[] | undefined {
  const [sentence = ""] = paragraph.split(/\.(?: |$)/, 1);
  if (/^(?:no form of attack|aucune)/i.test(sentence)) return [];
  // "Good-aligned silvered weapons" need both qualities, which no list of exceptions can say.
  const parts = sentence.split(/,| and | or | et | ou /).map(harmsIn);
  const clear = /damage|d[ée]g[âa]ts/i.test(sentence) && parts.every((harms) => harms.length < 2);
  return clear && parts.flat().length > 0 ? [...new Set(parts.flat())] : undefined;
}

/** Adds what a creature's type and subtypes bring, and gives the alignments that its weapons have from them. */
export function readType(text: string, defence: DraftDefence): Quality[] {
  const { type = "", subtypes = "" } = SIZE_AND_TYPE.map((one) => one.exec(text)?.groups).find(Boolean) ?? {};
  const said = fold(`${type} ${subtypes}`);
  // Warforged are constructs that live.
  if (/^(?:undead|mort)/.test(said)) defence.unliving = "undead";
  else if (/^(?:construct|creature artificielle)(?!.*(?:living|vivant))/.test(said)) defence.unliving = "construct";
  if (defence.unliving || /^(?:ooze|vase|plant|element|deathless)|swarm|nuee/.test(said)) defence.noCriticals = true;
  const harms = harmsIn(subtypes);
  for (const [own, opposed] of [
    ["fire", "cold"],
    ["cold", "fire"],
  ] as const) {
    if (!harms.includes(own)) continue;
    add(defence, "immunities", own);
    add(defence, "vulnerabilities", opposed);
  }
  return QUALITIES.filter((quality) => harms.includes(quality));
}

/** The defences that the table leaves to the GM, as a stat block's type and qualities name them. */
const UNAPPLIED = {
  incorporeal: /\bincorporeal (?:traits|subtype)|[(,:] ?(?:incorporeal|intangible) ?[,)]/i,
  swarm: /\bswarm traits|[(,] ?(?:swarm|nuée)(?:\)|, [\p{L}, ]{1,40}\))/iu,
  magicImmunity: /\bimmunity to magic\b(?! sleep)|immunité contre la magie/i,
};
export type Unapplied = keyof typeof UNAPPLIED;

export function unappliedIn(notes: string): Unapplied[] {
  return (Object.keys(UNAPPLIED) as Unapplied[]).filter((defence) => UNAPPLIED[defence].test(notes));
}
