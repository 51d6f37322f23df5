import { INITIATIVE } from "../rules/checks.ts";
import { type RollTitle, titleNamed } from "../rules/saved-roll.ts";
import { fold } from "../rules/search.ts";
import { skillTitle } from "./rolls.ts";
import { withoutNotes } from "./traits.ts";
import { shortLine } from "./values.ts";

// Where several columns could serve, the earliest spelling wins: beside "Character", "Name" is the player's.
const SPELLINGS = {
  name: "character name, nom du personnage, nom du pj, pc name, character, personnage, perso, name, nom, names, noms, characters, personnages, pc, pj",
  level:
    "character level, total level, niveau global, niveau total, niveau du personnage, level, niveau, lvl, lv, niv, levels, niveaux",
  classes:
    "class, classe, classes, class and level, class level, classes and levels, classe et niveau, classe niveau, classes et niveaux",
  feats:
    "feats, dons, feat, don, traits, features, aptitudes, class features, aptitudes de classe, feats and features, dons et aptitudes",
  race: "race, species, espèce, peuple",
  points:
    "action points left, action points remaining, remaining action points, current action points, points d’action restants, points left, points remaining, remaining points, points restants, ap left, pa restants, action points, points d’action, point d’action, ap, pa, points",
  hp: "current hit points, current hp, hp current, hp left, points de vie actuels, points de vie restants, pv actuels, pv restants, hit points, hitpoints, points de vie, hp, pv, pdv, max hp, hp max, pv max",
  npc: "npc, pnj, pc/npc, pj/pnj, pc or npc, pj ou pnj, npc/pc, pnj/pj, type, kind",
  master: "master, maître, companion of, compagnon de",
  unused:
    "player, player name, joueur, joueuse, nom du joueur, notes, note, comments, remarks, remarques, commentaires, xp, px, alignment, alignement, ac, ca",
};

export type Field = keyof typeof SPELLINGS;

const HEADERS = new Map(
  Object.entries(SPELLINGS).flatMap(([field, spellings]) =>
    spellings.split(", ").map((spelling, rank) => [squeezed(spelling), { field: field as Field, rank }] as const),
  ),
);

export interface Header {
  readonly titles: readonly string[];
  /** The columns that hold each field, the likeliest first. */
  readonly fields: ReadonlyMap<Field, readonly number[]>;
  readonly rolls: ReadonlyMap<number, RollTitle>;
  readonly ignored: readonly string[];
  /** A title that two columns share, so that neither can be trusted. */
  readonly repeated?: string;
}

function squeezed(title: string): string {
  return fold(title).replaceAll(" ", "");
}

/** Saves, initiative and skills. An ability's column holds a score, which is no modifier. */
function rollTitled(title: string): RollTitle | undefined {
  const bare = withoutNotes(title);
  const { check, kind } = titleNamed(bare.replace(/\bsave\b|^(?:jet|js) de\b/i, ""), "other");
  if (kind === "skill") return skillTitle(title);
  return kind === "save" || check === INITIATIVE ? { kind, check } : undefined;
}

/** Reads a row as the header, unless it lacks a name, or both a level and a class. */
export function headerIn(cells: readonly string[]): Header | undefined {
  const titles = cells.map(shortLine);
  const known = titles.map((title) => HEADERS.get(squeezed(title)) ?? HEADERS.get(squeezed(withoutNotes(title))));
  const has = (field: Field): boolean => known.some((column) => column?.field === field);
  if (!has("name") || !(has("level") || has("classes"))) return undefined;

  const fields = new Map<Field, number[]>();
  const rolls = new Map<number, RollTitle>();
  const ignored: string[] = [];
  for (const [index, title] of titles.entries()) {
    // Feats may run over several columns: Feat 1, Feat 2.
    const field = known[index]?.field ?? (/^(?:feat|don)s?\d+$/.test(squeezed(title)) ? "feats" : undefined);
    const roll = rollTitled(title);
    if (field) fields.set(field, [...(fields.get(field) ?? []), index]);
    else if (roll) rolls.set(index, roll);
    else if (title !== "") ignored.push(title);
  }

  let repeated: string | undefined;
  const rank = (index: number): number => known[index]?.rank ?? 0;
  for (const [field, columns] of fields) {
    if (field === "feats" || field === "unused") continue;
    const [best = 0, ...others] = columns.sort((a, b) => rank(a) - rank(b));
    if (others.some((index) => rank(index) === rank(best))) repeated = titles[best];
    ignored.push(...others.map((index) => titles[index] ?? ""));
  }
  const seen = new Set<string>();
  for (const [index, { check, label = "" }] of rolls) {
    if (seen.has(check ?? fold(label))) repeated = titles[index];
    seen.add(check ?? fold(label));
  }
  return { titles, fields, rolls, ignored, repeated };
}
