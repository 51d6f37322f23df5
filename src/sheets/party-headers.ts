import { INITIATIVE } from "../rules/checks.ts";
import { type RollTitle, titleKey, titleNamed } from "../rules/saved-roll.ts";
import { fold } from "../rules/search.ts";
import { skillTitle } from "./rolls.ts";
import { SHEET_LIMITS } from "./sheet.ts";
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
  attacks:
    "attacks, attaques, attack, attaque, full attack, attaque à outrance, weapons, armes, weapon, arme, melee, corps à corps, ranged, distance",
  race: "race, species, espèce, peuple",
  points:
    "action points left, action points remaining, remaining action points, current action points, points d’action restants, points left, points remaining, remaining points, points restants, ap left, pa restants, ap remaining, current ap, pa actuels, points d’action actuels, action points, points d’action, point d’action, ap, pa, points",
  hp: "current hit points, current hp, hp current, hp left, points de vie actuels, points de vie restants, pv actuels, pv restants, hit points, hitpoints, points de vie, hp, pv, pdv",
  maxHp:
    "max hp, hp max, maximum hp, max hit points, maximum hit points, hit points max, total hp, hp total, pv max, pv maxi, pv maximum, pv total, pv totaux, pdv max, points de vie max, points de vie maximum, points de vie totaux",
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

/** The fields that may run over several columns: Feat 1, Feat 2. */
const LISTS: readonly Field[] = ["feats", "attacks", "unused"];
/** A note can reverse the meaning of these, as in "Action points (spent)". */
const COUNTS: readonly Field[] = ["level", "points", "hp", "maxHp"];
/** The notes that leave a count as it is: "(left)", "(current/max)", "(d6)", "(1-20)". */
const PLAIN_NOTE =
  /^(?:(?:left|remaining|current|now|restante?s?|reste|actuel(?:le)?s?)(?: max\w*| total)?|\d*d\d+|[\d ]*)$/;
/** The notes that make a column a part of a modifier, and not its total. */
const PART_NOTE = /\b(?:ranks?|rangs?|degres?|base|misc|divers)\b/;

export interface Header {
  readonly titles: readonly string[];
  /** The columns that hold each field, the likeliest first. */
  readonly fields: ReadonlyMap<Field, readonly number[]>;
  readonly rolls: ReadonlyMap<number, RollTitle>;
  readonly ignored: readonly string[];
  /** Columns that resemble a known one, but may mean something else. */
  readonly doubtful: readonly string[];
  /** A name or a level that two columns claim, so that no row can be trusted. */
  readonly repeated?: string;
}

interface Meaning {
  readonly field?: Field;
  readonly rank?: number;
  readonly roll?: RollTitle;
  readonly doubtful?: boolean;
}

function squeezed(title: string): string {
  return fold(title).replaceAll(" ", "");
}

/** Saves, initiative, grapple and skills. An ability's column holds a score, which is no modifier. */
function rollTitled(title: string): RollTitle | undefined {
  const bare = withoutNotes(title);
  const { check, kind } = titleNamed(bare.replace(/\b(?:save|check|mod|modifier)\b|^(?:jet|js) de\b/i, ""), "other");
  if (kind === "skill") return skillTitle(title);
  return kind === "save" || check === INITIATIVE || check === "grapple" ? { kind, check } : undefined;
}

function meaningOf(title: string): Meaning | undefined {
  const exact = HEADERS.get(squeezed(title));
  if (exact) return exact;
  const numbered = HEADERS.get(squeezed(title).replace(/\d{1,3}$/, ""));
  if (numbered && LISTS.includes(numbered.field)) return numbered;
  const note = fold(title.replace(/^[^([]*/, ""));
  const bare = HEADERS.get(squeezed(withoutNotes(title)));
  if (bare) return COUNTS.includes(bare.field) && !PLAIN_NOTE.test(note) ? { doubtful: true } : bare;
  const roll = rollTitled(title);
  return roll && (PART_NOTE.test(note) ? { doubtful: true } : { roll });
}

/** Two columns with one key claim the same thing. */
function keyOf({ field, rank, roll }: Meaning = {}): string | undefined {
  if (roll) return titleKey(roll);
  return field === undefined || LISTS.includes(field) ? undefined : `${field} ${rank}`;
}

/** Reads a row as the header, unless it lacks a name, or both a level and a class. */
export function headerIn(cells: readonly string[]): Header | undefined {
  const titles = cells.slice(0, SHEET_LIMITS.columns + 1).map(shortLine);
  const meanings = titles.map(meaningOf);
  const has = (field: Field): boolean => meanings.some((meaning) => meaning?.field === field);
  if (!has("name") || !(has("level") || has("classes"))) return undefined;

  const keys = meanings.map(keyOf);
  // In a French list that has a column "PO" for gold pieces, "PA" means silver pieces and not action points.
  const coins = titles.some((title) => squeezed(title) === "po");
  const fields = new Map<Field, number[]>();
  const rolls = new Map<number, RollTitle>();
  const ignored: string[] = [];
  const doubtful: string[] = [];
  let repeated: string | undefined;
  for (const [index, title] of titles.entries()) {
    const { field, roll, doubtful: unsure } = meanings[index] ?? {};
    const twice = keys[index] !== undefined && keys.indexOf(keys[index]) !== keys.lastIndexOf(keys[index]);
    if (twice && (field === "name" || field === "level")) repeated ??= title;
    else if (twice || unsure || (coins && squeezed(title) === "pa")) doubtful.push(title);
    else if (field) fields.set(field, [...(fields.get(field) ?? []), index]);
    else if (roll) rolls.set(index, roll);
    else if (title !== "") ignored.push(title);
  }
  const rank = (index: number): number => meanings[index]?.rank ?? 0;
  for (const [field, columns] of fields) {
    if (LISTS.includes(field)) continue;
    const [, ...others] = columns.sort((a, b) => rank(a) - rank(b));
    ignored.push(...others.map((index) => titles[index] ?? ""));
  }
  return { titles, fields, rolls, ignored, doubtful, repeated };
}

/** The header with its second row, if `cells` is one: "Max" and "Left" under a merged "Action points". */
export function withSubtitles({ titles, fields }: Header, cells: readonly string[]): Header | undefined {
  const subtitles = cells.slice(0, SHEET_LIMITS.columns + 1).map(shortLine);
  if (subtitles[fields.get("name")?.[0] ?? -1] || subtitles.some((cell) => /\d/.test(cell))) return undefined;
  let group = "";
  const joined = Array.from({ length: Math.max(titles.length, subtitles.length) }, (_, index) => {
    const [title = "", subtitle] = [titles[index], subtitles[index]];
    group = title || group;
    if (!subtitle) return title;
    return meaningOf(group) && !meaningOf(subtitle)?.roll ? `${group} (${subtitle})` : subtitle;
  });
  return headerIn(joined);
}

/** Whether the column of hit points is plainly what is left of them. A bare "HP" alone is the full total. */
export function hasHpLeft({ titles, fields }: Header): boolean {
  const title = fold(titles[fields.get("hp")?.[0] ?? -1] ?? "");
  return fields.has("maxHp") || /left|remaining|current|now|rest|actuel/.test(title);
}

/** Spells and items have a name, a level and even a class. Only characters have more of these columns. */
export function isOfCharacters({ fields, rolls }: Header): boolean {
  const telling: Field[] = ["points", "hp", "maxHp", "feats", "race", "master"];
  return rolls.size > 0 || telling.some((field) => fields.has(field));
}
