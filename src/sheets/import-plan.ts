import { isSame } from "../rules/json.ts";
import { LIMITS } from "../rules/limits.ts";
import type { RuleSet } from "../rules/rule-set.ts";
import { type SavedRoll, sameTitle } from "../rules/saved-roll.ts";
import type { CommandOf } from "../table/command.ts";
import { poolOf, sheetAfter } from "../table/sheet.ts";
import type { GmCharacterView } from "../table/view/types.ts";
import { nameKey } from "./merge.ts";
import type { Sheet } from "./sheet.ts";

type Item = CommandOf<"importCharacters">["characters"][number];

/** What an import can change about a character. */
export type Standing = Pick<
  GmCharacterView,
  "level" | "classes" | "traits" | "hp" | "points" | "pool" | "npc" | "master" | "retired"
>;

/** The GM's ticks for one character. Each has a default. */
export interface Choices {
  readonly take?: boolean;
  readonly npc?: boolean;
  readonly points?: boolean;
  readonly hp?: boolean;
}

/** A count in the file that differs from the one that the table would have without it. */
export interface Offer {
  readonly file: number;
  readonly table: number;
  readonly taken: boolean;
}

export interface RollChange {
  readonly before?: SavedRoll;
  readonly after: SavedRoll;
}

export interface Change {
  readonly item: Item;
  readonly after: Standing;
  readonly rolls: readonly RollChange[];
  /** The points that a new level's refill discards. */
  readonly lost: number;
}

export interface Planned {
  readonly sheet: Sheet;
  /** The character of that name at the table. */
  readonly before?: GmCharacterView;
  /** Why the sheet cannot be used: it is of a lower level, or its name fits several characters. */
  readonly obstacle?: "older" | "namesakes";
  /** What taking the sheet does. Absent when it would change nothing. */
  readonly change?: Change;
  readonly taken: boolean;
  readonly points?: Offer;
  readonly hp?: Offer;
}

export interface ImportPlan {
  readonly characters: readonly Planned[];
  /** Does all that is taken, at once. Absent when nothing would change. */
  readonly command?: CommandOf<"importCharacters">;
  /** The command is longer than a table accepts. */
  readonly tooBig: boolean;
  /** How many characters it would put in play, if that is more than a table takes. */
  readonly tooMany?: number;
}

export interface ImportRequest {
  readonly rules: RuleSet;
  /** Those at the table, retired or not. */
  readonly characters: readonly GmCharacterView[];
  /** One for each name, as `mergeSheets` gives them. */
  readonly sheets: readonly Sheet[];
  readonly choicesFor?: (sheet: Sheet) => Choices | undefined;
  readonly newId: () => string;
}

/** Those in play who have this name, or else the last who retired with it. */
function named(characters: readonly GmCharacterView[], name: string): GmCharacterView[] {
  const all = characters.filter((character) => nameKey(character.name) === nameKey(name));
  const playing = all.filter(({ retired }) => !retired);
  return playing.length > 0 ? playing : all.slice(-1);
}

/** A companion's classes and feats are left out: as an NPC, one of them could give it points. */
function buildOf({ companion, traits, classes }: Sheet): Pick<Item, "traits" | "classes"> {
  return companion ? { traits: [] } : { traits: [...traits], classes };
}

function changeBy(rules: RuleSet, before: GmCharacterView | undefined, item: Item, rolls: RollChange[]): Change {
  const { level, classes, traits, points, lost, npc, master } = sheetAfter(rules, before, item);
  const pool = poolOf(rules, { level, npc, master, traits });
  return {
    item: rolls.length > 0 ? { ...item, rolls: rolls.map(({ after }) => after) } : item,
    after: { level, classes, traits, hp: item.hp ?? before?.hp, points, pool, npc: npc || undefined, master },
    rolls,
    lost,
  };
}

function arrival({ rules, newId }: ImportRequest, sheet: Sheet, choices: Choices, master?: string): Planned {
  const { name, level, hp, points } = sheet;
  // A companion whose master is here joins the party, still with no points of its own.
  const npc = sheet.companion ? master === undefined : (choices.npc ?? sheet.npc);
  const item = { character: newId(), name, level, npc, master, hp, points, ...buildOf(sheet) };
  const rolls = sheet.rolls.map((after) => ({ after }));
  return { sheet, change: changeBy(rules, undefined, item, rolls), taken: choices.take ?? true };
}

function offer(file: number | undefined, table: number | undefined, taken: boolean): Offer | undefined {
  return file === undefined || table === undefined || file === table ? undefined : { file, table, taken };
}

/**
 * The table counts points as they are spent. So by default, a file's count is taken only if it is lower and the file is
 * plainly newer, with a higher level or a larger pool. A count equal to the one before the refill was just not updated.
 */
function pointsOffer({ points }: Sheet, before: GmCharacterView, after: Standing, asked?: boolean): Offer | undefined {
  if (points === undefined || after.pool === 0) return undefined;
  const newer = after.level > before.level ? points !== before.points : after.pool > before.pool;
  return offer(points, after.points, asked ?? (newer && points < after.points));
}

/** A file cannot know what the GM set here, so an update removes no trait and no roll. */
function update({ rules }: ImportRequest, sheet: Sheet, choices: Choices, before: GmCharacterView): Planned {
  if (sheet.level < before.level) return { sheet, before, obstacle: "older", taken: false };
  const { traits = [], classes } = buildOf(sheet);
  const build: Item = {
    character: before.id,
    seen: before.seen,
    level: sheet.level,
    classes,
    traits: [...new Set([...before.traits, ...traits])].slice(0, LIMITS.traits),
    retired: before.retired ? false : undefined,
  };
  const points = pointsOffer(sheet, before, changeBy(rules, before, build, []).after, choices.points);
  // Full hit points say nothing of today's wounds.
  const hp = offer(sheet.hp, before.hp, choices.hp ?? !sheet.hpIsMaximum);
  const rolls = sheet.rolls.flatMap((roll) => {
    const saved = before.savedRolls.find((other) => sameTitle(other, roll));
    // The file's swings replace all the saved ones, even when it has fewer.
    const { further: _, ...kept } = saved ?? roll;
    const after = { ...kept, ...roll };
    return isSame(saved, after) ? [] : [{ before: saved, after }];
  });
  const counts = {
    points: points?.taken ? points.file : undefined,
    hp: hp?.taken || before.hp === undefined ? sheet.hp : undefined,
  };
  const change = changeBy(rules, before, { ...build, ...counts }, rolls);
  const fields = ["level", "classes", "traits", "hp", "retired"] as const;
  const same =
    rolls.length === 0 && !points?.taken && fields.every((field) => isSame(before[field], change.after[field]));
  // A list often goes on naming someone who has left the party.
  const taken = choices.take ?? !before.retired;
  return { sheet, before, change: same ? undefined : change, taken, points, hp };
}

/** The id of the party member who has this name once the others are imported. */
function masterNamed({ characters }: ImportRequest, others: readonly Planned[], name: string): string | undefined {
  const { change } = others.find(({ sheet, taken }) => taken && nameKey(sheet.name) === nameKey(name)) ?? {};
  const owner = change ? { ...change.after, id: change.item.character } : named(characters, name)[0];
  return owner && !owner.npc && !owner.retired && owner.master === undefined ? owner.id : undefined;
}

/** What importing these sheets would do to each character, and the command that does exactly that. */
export function planImport(request: ImportRequest): ImportPlan {
  const { sheets } = request;
  const plan = (sheet: Sheet, master?: string): Planned => {
    const choices = request.choicesFor?.(sheet) ?? {};
    const [before, namesake] = named(request.characters, sheet.name);
    if (namesake) return { sheet, obstacle: "namesakes", taken: false };
    return before ? update(request, sheet, choices, before) : arrival(request, sheet, choices, master);
  };
  // Companions come last, so that their masters are already there.
  const others = sheets.filter(({ companion }) => !companion).map((sheet) => plan(sheet));
  const companions = sheets
    .filter(({ companion }) => companion)
    .map((sheet) => plan(sheet, sheet.master && masterNamed(request, others, sheet.master)));
  const planned = [...others, ...companions];
  const items = planned.flatMap(({ change, taken }) => (change && taken ? [change.item] : []));
  const command = items.length > 0 ? { type: "importCharacters" as const, characters: items } : undefined;
  const arriving = planned.filter(({ taken, change, before }) => taken && change && (!before || before.retired));
  const inPlay = request.characters.filter(({ retired }) => !retired).length + arriving.length;
  return {
    tooMany: arriving.length > 0 && inPlay > LIMITS.inPlay ? inPlay : undefined,
    characters: planned.sort((a, b) => sheets.indexOf(a.sheet) - sheets.indexOf(b.sheet)),
    command,
    tooBig: new TextEncoder().encode(JSON.stringify(command)).length > LIMITS.commandBytes,
  };
}
