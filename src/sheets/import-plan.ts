import { sameTitle } from "../rules/saved-roll.ts";
import { fold } from "../rules/search.ts";
import type { Command } from "../table/command.ts";
import type { GmCharacterView, GmView } from "../table/view/types.ts";
import type { Sheet } from "./sheet.ts";

function namesakes(view: GmView, name: string): GmCharacterView[] {
  const key = (text: string): string => fold(text) || text;
  return view.characters.filter((character) => !character.retired && key(character.name) === key(name));
}

/** For each sheet, the character at the table that it is a newer copy of. Two sheets with one name stay two people. */
export function matchSheets(view: GmView, sheets: readonly Sheet[]): (GmCharacterView | undefined)[] {
  const taken = new Set<GmCharacterView | undefined>();
  return sheets.map(({ name }) => {
    const match = namesakes(view, name).find((character) => !taken.has(character));
    taken.add(match);
    return match;
  });
}

/** A companion's own feats are left out: as an NPC, one of them could give it points. */
function traitsOf(sheet: Sheet): string[] {
  return sheet.companion ? [] : [...sheet.traits];
}

/** The command that brings a new character to the table as it now stands. */
export function arrival(view: GmView, sheet: Sheet, character: string): Command {
  const { name, level, hp, points } = sheet;
  const traits = traitsOf(sheet);
  const owner = sheet.companion && sheet.master !== undefined ? namesakes(view, sheet.master)[0] : undefined;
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
    traits,
    rolls: [...sheet.rolls],
  };
}

/** A file cannot know what the GM set here, so an update adds and replaces but never removes, and never refills. */
export function updates(known: GmCharacterView, sheet: Sheet, levelUp: boolean): Command[] {
  const character = known.id;
  const commands: Command[] = [];
  const traits = [...new Set([...known.traits, ...traitsOf(sheet)])];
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
  // A file that gives only the maximum says nothing of today's wounds.
  const current = !sheet.hpIsMaximum || known.hp === undefined;
  if (sheet.hp !== undefined && sheet.hp !== known.hp && current)
    commands.push({ type: "setHp", character, hp: sheet.hp });
  const rolls = sheet.rolls.map((roll) => ({ ...known.savedRolls.find((saved) => sameTitle(saved, roll)), ...roll }));
  if (rolls.length > 0) commands.push({ type: "saveRolls", character, rolls });
  return commands;
}
