import { isSame } from "../rules/json.ts";
import { LIMITS } from "../rules/limits.ts";
import { type ClassLevels, type RuleSet, traitsOfClasses } from "../rules/rule-set.ts";
import { type SavedRoll, sameTitle } from "../rules/saved-roll.ts";
import type { GmCharacterView } from "../table/views/types.ts";
import type { Sheet } from "./sheet.ts";
import { sourceOf } from "./traits.ts";

// What a file changes for a character who is already at the table. Each figure is compared with what the last import
// said, so that one which the file has not changed never undoes play. With no last import, every figure is new.

type LastImport = NonNullable<GmCharacterView["lastImport"]>;

export interface RollChange {
  readonly before?: SavedRoll;
  readonly after: SavedRoll;
}

interface Build {
  readonly level: number;
  readonly classes?: ClassLevels;
  readonly addTraits: string[];
  readonly removeTraits: string[];
}

/** Whether the file is behind both the table and the last import. */
export function isOlder({ level }: Sheet, before: GmCharacterView): boolean {
  return level < Math.min(before.level, before.lastImport?.level ?? before.level);
}

/** The traits of the last import that this file would have named, and does not. */
function droppedTraits(rules: RuleSet, { traits, omits }: Sheet, last?: LastImport): string[] {
  const isListed = (trait: string): boolean => rules.traits.has(trait) && !omits?.includes(sourceOf(rules, trait));
  return last?.traits.filter((trait) => !traits.includes(trait) && isListed(trait)) ?? [];
}

/** What the table remembers once it has this file. Whatever the file leaves out is kept from the last import. */
export function recordOf(rules: RuleSet, sheet: Sheet, last?: LastImport): LastImport {
  const dropped = droppedTraits(rules, sheet, last);
  const traits = new Set([...sheet.traits, ...(last?.traits.filter((trait) => !dropped.includes(trait)) ?? [])]);
  const otherRolls = last?.rolls.filter((roll) => !sheet.rolls.some((other) => sameTitle(roll, other))) ?? [];
  return {
    name: sheet.name,
    level: sheet.level,
    classes: sheet.classes ?? last?.classes,
    traits: [...traits].slice(0, LIMITS.traits),
    fullHp: sheet.fullHp ?? last?.fullHp,
    rolls: [...sheet.rolls, ...otherRolls].slice(0, LIMITS.savedRolls),
  };
}

export function buildFrom(rules: RuleSet, sheet: Sheet, before: GmCharacterView): Build {
  const last = before.lastImport;
  const level = sheet.level > (last?.level ?? 0) ? Math.max(sheet.level, before.level) : before.level;
  // Class levels only make sense at the level for which they were written.
  const newClasses = sheet.level === level && !isSame(sheet.classes, last?.classes ?? {});
  const classes = sheet.classes && (newClasses ? sheet.classes : before.classes);
  const ofClasses = traitsOfClasses(rules, classes ?? (sheet.level === level ? {} : before.classes));
  const held = sheet.traits.filter((trait) => before.traits.includes(trait));
  const added = sheet.traits.filter((trait) => !held.includes(trait) && !last?.traits.includes(trait));
  return {
    level,
    classes,
    addTraits: [...held, ...added.slice(0, LIMITS.traits - before.traits.length)],
    removeTraits: droppedTraits(rules, sheet, last).filter((trait) => !ofClasses.includes(trait)),
  };
}

type HitPoints = Pick<GmCharacterView, "hp" | "fullHp">;

/** A file's temporary hit points may pass the full total, which a table's never do. */
export function fitted({ hp, fullHp }: HitPoints): HitPoints {
  return { hp, fullHp: fullHp && fullHp > 0 ? Math.max(fullHp, hp ?? 0) : undefined };
}

/** A new full total keeps the wounds. It neither fells a character nor raises a fallen one. */
export function hpFrom(sheet: Sheet, before: GmCharacterView): HitPoints {
  const { hp, fullHp: oldTotal = 0, lastImport } = before;
  const { fullHp } = sheet;
  const isNew = fullHp !== undefined && fullHp !== lastImport?.fullHp;
  if (hp === undefined) return isNew || lastImport?.fullHp === undefined ? fitted(sheet) : {};
  // A lone figure that is just what the character has left was copied from the table, and is no new total.
  if (!isNew || (sheet.hpIsMaximum && fullHp === hp)) return {};
  // The table's total may be only the most that it has seen of a character who arrived wounded.
  const arrivedWounded = lastImport?.fullHp === undefined && sheet.hp !== fullHp;
  const wounded = arrivedWounded ? Math.min(hp, fullHp) : hp + fullHp - oldTotal;
  return { hp: hp > 0 && wounded > 0 ? wounded : Math.min(hp, fullHp), fullHp };
}

/** No roll is removed, since a file cannot know what was saved here. */
export function rollsFrom({ rolls }: Sheet, { savedRolls, lastImport }: GmCharacterView): RollChange[] {
  return rolls.flatMap((roll) => {
    if (lastImport?.rolls.some((other) => isSame(other, roll))) return [];
    const saved = savedRolls.find((other) => sameTitle(other, roll));
    // The file's swings replace all the saved ones, even when it has fewer.
    const { further: _, ...kept } = saved ?? roll;
    const after = { ...kept, ...roll };
    return isSame(saved, after) ? [] : [{ before: saved, after }];
  });
}
