import { sameTitle } from "../rules/saved-roll.ts";
import { fold } from "../rules/search.ts";
import type { Command } from "../table/command.ts";
import type { GmCharacterView, GmView } from "../table/view/types.ts";
import type { Sheet } from "./sheet.ts";

/** The character at the table that a sheet is a newer copy of. */
export function namesakeOf(view: GmView, name: string): GmCharacterView | undefined {
  const key = (text: string): string => fold(text) || text;
  return view.characters.find((character) => !character.retired && key(character.name) === key(name));
}

function added(sheet: Sheet, character: string, view: GmView): Command {
  const { name, level, hp, points } = sheet;
  const owner = sheet.companion && sheet.master !== undefined ? namesakeOf(view, sheet.master) : undefined;
  // A companion whose master is here joins the party, still with no points of its own.
  const master = owner && !owner.npc && owner.master === undefined ? owner.id : undefined;
  const npc = sheet.npc && master === undefined;
  return {
    type: "addCharacter",
    character,
    name,
    level,
    npc,
    master,
    hp,
    points,
    traits: [...sheet.traits],
    rolls: [...sheet.rolls],
  };
}

/** A file cannot know what the GM set here, so an update adds and replaces but never removes, and never refills. */
function updates(sheet: Sheet, known: GmCharacterView, levelUp: boolean): Command[] {
  const character = known.id;
  const commands: Command[] = [];
  const traits = [...new Set([...known.traits, ...sheet.traits])];
  if (sheet.level > known.level) {
    // The new traits belong to the new level, and wait for it.
    for (let level = known.level; levelUp && level < sheet.level; level++) {
      commands.push({ type: "gainLevel", character, traits });
    }
  } else {
    const left = Math.min(known.points, sheet.points ?? known.points);
    if (left < known.points) commands.push({ type: "removePoints", character, points: known.points - left });
    if (traits.length > known.traits.length) commands.push({ type: "editCharacter", character, traits });
  }
  if (sheet.hp !== undefined && sheet.hp !== known.hp) commands.push({ type: "setHp", character, hp: sheet.hp });
  const rolls = sheet.rolls.map((roll) => ({ ...known.savedRolls.find((saved) => sameTitle(saved, roll)), ...roll }));
  if (rolls.length > 0) commands.push({ type: "saveRolls", character, rolls });
  return commands;
}

/** The commands that bring one sheet to the table as it now stands. `newId` names the character if it is new. */
export function importCommands(view: GmView, sheet: Sheet, newId: string, levelUp: boolean): Command[] {
  const known = namesakeOf(view, sheet.name);
  return known ? updates(sheet, known, levelUp) : [added(sheet, newId, view)];
}
