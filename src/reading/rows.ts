import { anyOf, unwrapped } from "./tokens.ts";

const LABELS = {
  hitDice: "hit dice|hit die|hd|dés de vie|dé de vie|dv",
  figures: "hp|hit points|pv|points de vie|init|initiative|ac|armor class|armour class|ca|classe d’armure",
  grapple:
    "base attack/grapple|base atk/grapple|base atk/grp|bab/grapple|base attack|base atk|grapple|grp|" +
    "attaque de base/lutte|attaque de base|bba/lutte|lutte",
  attack: "attack|attacks|atk|attaque|attaques",
  fullAttack: "full attack|full atk|attaque à outrance",
  reach: "melee|ranged|corps à corps|à distance|distance",
  checks: "saves|sv|saving throws|fort|skills|skills and feats|senses|jets de sauvegarde|js|réf|vig|compétences|sens",
  specialAttacks: "special attacks|special attack|sa|atk options|special actions|aura|attaques spéciales",
  qualities:
    "special qualities|special quality|sq|defensive abilities|dr|sr|immune|immunities|resist|weakness|weaknesses|" +
    "particularités|rd|rm|immunité|immunités|résistances|faiblesse|faiblesses",
  other:
    "size/type|type|speed|spd|space/reach|face/reach|space|abilities|str|feats|languages|possessions|combat gear|al|" +
    "challenge rating|taille/type|vitesse|vitesse de déplacement|espace occupé/allonge|espace occupé|caractéristiques|" +
    "dons|langues|équipement|facteur de puissance",
  /** Of no use in a fight. */
  background:
    "environment|organization|treasure|alignment|advancement|level adjustment|" +
    "environnement|organisation sociale|trésor|alignement|évolution possible|ajustement de niveau",
} as const;

/** The `head` is what comes before any label. An `ability` is a paragraph such as `Poison (Ex): …`. */
export type RowKind = keyof typeof LABELS | "head" | "ability";

/** A labelled part of a stat block, on one line. */
export interface Row {
  readonly kind: RowKind;
  readonly label: string;
  readonly value: string;
  /** All of it, as it was written. */
  readonly text: string;
}

const KINDS = Object.keys(LABELS) as (keyof typeof LABELS)[];
const KIND = new RegExp(`^(?:${KINDS.map((kind) => `(${anyOf(LABELS[kind])})`).join("|")})$`, "iu");
const LABEL = anyOf(...Object.values(LABELS));
const LEADING = new RegExp(`^${LABEL}(?![\\p{L}'’-])`, "iu");

export const ABILITY_TAG = /\((?:Ex|Su|Sp|Ps|Ext|Sur|Mag)(?: o[ru] \w{2,3})?\)/;
const HEADING = new RegExp(
  [
    `(^|\\n|[.—\\d] )(?<ability>\\p{L}[\\p{L}'’/, -]{1,40}?)\\s?${ABILITY_TAG.source}\\s?[:.]?`,
    `(^|[\\s;])(?<known>${LABEL})(?![\\p{L}'’-])(?<colon>\\s?:)?`,
    `(^|\\n)(?<unknown>\\p{L}[\\p{L}'’, -]{1,60}(?:\\([^()\\n]{1,40}\\) ?)?):`,
  ].join("|"),
  "giu",
);
const OWN_ROW: Partial<Record<RowKind, RegExp>> = {
  reach: /^ [^\n]*[-–+]\d/,
  figures: /^ [-–+]?\d/,
  checks: /^ [-–+]\d/,
  grapple: /^ [-–+]\d/,
};
/** The one-figure row that ends a table, where the creature's description comes next. */
const BEFORE_PROSE = new RegExp(
  `^${anyOf("challenge rating|level adjustment|facteur de puissance|ajustement de niveau")}[\\s:]{1,4}[-–—+\\d/½]{1,4} ?(?=\\n\\p{L})`,
  "iu",
);
/** What starts a note on other circumstances, whose figures are not the creature's usual ones. */
export const ASIDE = /^(?:when|while|if|with|without|in|during|quand|lorsque|si|avec|sans|en|pendant) /i;

function kindOf(label: string): RowKind {
  return KINDS[KIND.exec(label)?.slice(1).indexOf(label) ?? -1] ?? "other";
}

/** The known label that a line starts with, and what follows it. */
export function leadingLabel(line: string): { kind: RowKind; after: string } | undefined {
  const [label] = LEADING.exec(line) ?? [];
  return label === undefined ? undefined : { kind: kindOf(label), after: line.slice(label.length) };
}

/** A stat block's rows. They are found by their labels, since a PDF ends its lines anywhere. */
export function rowsOf(text: string): Row[] {
  const matches = [...text.matchAll(HEADING)];
  // Where labels have colons, a bare "Attack" is more likely the end of "Power Attack".
  const colons = matches.filter(({ groups }) => groups?.colon).length >= 3;
  const starts = [{ kind: "head" as RowKind, label: "", from: 0, to: 0 }];
  const seen = new Set<string>();
  let inProse = false;
  for (const { 0: found, index, groups: { ability, known, colon, unknown } = {} } of matches) {
    const label = ability ?? known ?? unknown ?? "";
    const [from, to] = [index + found.indexOf(label), index + found.length];
    const before = text.slice(Math.max(0, from - 3), from);
    if (!/^(?:\p{Lu}|hp$|pv$)/u.test(label) && !(colon && /(?:^|\n)$/.test(before))) continue;
    if (known && !colon) {
      // After a comma, a line goes on with a list, unless it plainly gives attacks or a figure.
      const afterStrayComma = before.endsWith(",\n") && OWN_ROW[kindOf(label)]?.test(text.slice(to, to + 80));
      const opens = afterStrayComma || /(?:^|;\s|[^,:\s]\n)$/.test(before);
      if (inProse || !opens || !(colons ? /^\s[-–+]?\d/ : /^\s/).test(text.slice(to, to + 3))) continue;
    }
    inProse ||= ability !== undefined || ASIDE.test(label);
    const name = unwrapped(label);
    // "Skills:" comes again above the racial bonuses.
    const plain = inProse || !known || (colon && seen.has(name));
    seen.add(name);
    starts.push({ kind: ability ? "ability" : plain ? "other" : kindOf(name), label: name, from, to });
  }
  return starts.flatMap(({ kind, label, from, to }, at) => {
    const next = starts[at + 1]?.from ?? text.length;
    const length = BEFORE_PROSE.exec(text.slice(from, next))?.[0].length;
    const cut = length ? from + length : next;
    const row = { kind, label, value: unwrapped(text.slice(to, cut)), text: unwrapped(text.slice(from, cut)) };
    const prose = unwrapped(text.slice(cut, next));
    return prose ? [row, { kind: "background", label: "", value: prose, text: prose }] : row;
  });
}
