import * as v from "valibot";
import { ENERGIES, parseReduction } from "../../rules/defence.ts";
import { Id, integer, Level, list, NOT_ON_A_LINE, text } from "../../rules/fields.ts";
import { LIMITS } from "../../rules/limits.ts";
import { QUALITIES } from "../../rules/weapon.ts";
import {
  Classes,
  Count,
  command,
  event,
  Flag,
  FullHp,
  guards,
  Hp,
  isEachOnce,
  LastImport,
  Modifier,
  maybe,
  Name,
  NewId,
  Percent,
  SavedRolls,
  Target,
  Traits,
  title,
  Whole,
} from "../fields.ts";
import { Powers } from "../powers/schema.ts";

/** The defences that a player may set on their own character. */
export const armourFields = {
  ac: maybe(Target),
  touchAc: maybe(Target),
  flatFootedAc: maybe(Target),
  spellResistance: maybe(Target),
  noCriticals: Flag,
  concealment: maybe(Percent),
  evasion: maybe(v.union([v.boolean(), v.literal("improved")])),
};

const Energy = v.picklist(ENERGIES);
const Amount = integer(1, LIMITS.hp);
const Reduction = v.pipe(
  text(LIMITS.name),
  v.check((written) => parseReduction(written) !== undefined, "reduction"),
);

/** All that stands between a creature and harm. A foe's is secret. */
export const defenceFields = {
  ...armourFields,
  damageReduction: maybe(Reduction),
  resistances: maybe(v.strictObject(v.entriesFromList(ENERGIES, maybe(Amount)))),
  immunities: maybe(list(Energy, ENERGIES.length)),
  vulnerabilities: maybe(list(Energy, ENERGIES.length)),
  fastHealing: maybe(Amount),
  regeneration: maybe(
    v.strictObject({ rate: Amount, except: maybe(list(v.picklist([...ENERGIES, ...QUALITIES]), 20)) }),
  ),
  unliving: maybe(v.picklist(["undead", "construct"])),
};

const Notes = v.pipe(
  v.string(),
  v.maxLength(LIMITS.notes),
  v.check((notes) => notes.replace(/[\n\t]/g, "").search(NOT_ON_A_LINE) < 0, "one-line"),
);

/** The figures that heroes, NPCs and foes all have. */
const figures = { ...defenceFields, notes: maybe(Notes), rolls: maybe(SavedRolls), powers: maybe(Powers) };

type Clearable<E extends v.ObjectEntries> = { [K in keyof E]: v.NullishSchema<E[K], undefined> };

/** In an edit, null clears a figure. */
function clearable<E extends v.ObjectEntries>(fields: E): Clearable<E> {
  return Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, v.nullish(field)])) as Clearable<E>;
}

const newSheet = {
  character: NewId,
  level: Level,
  name: maybe(Name),
  npc: Flag,
  traits: maybe(Traits),
  classes: maybe(Classes),
  hp: maybe(Hp),
  fullHp: maybe(FullHp),
  master: maybe(Id),
  points: maybe(integer(0, LIMITS.points)),
  ...figures,
};

const traitChanges = { addTraits: maybe(Traits), removeTraits: maybe(Traits) };

const ImportedSheet = v.strictObject({
  ...newSheet,
  ...traitChanges,
  retired: maybe(v.literal(false)),
  lastImport: maybe(LastImport),
  seen: guards.seen,
});

const ImportedSheets = v.pipe(
  list(ImportedSheet, LIMITS.characters),
  v.check((sheets) => isEachOnce(sheets.map(({ character }) => character)), "repeated"),
);

const correction = {
  character: Id,
  name: maybe(Name),
  level: maybe(Level),
  npc: Flag,
  traits: maybe(Traits),
  classes: maybe(Classes),
  master: v.nullish(Id),
  retired: Flag,
};

const foeFields = { name: Name, ...figures, hp: maybe(Hp), hidden: Flag, npc: maybe(Id) };
const newFoes = {
  ...foeFields,
  count: maybe(integer(1, LIMITS.foes)),
  initiative: maybe(Target),
  initiativeModifier: maybe(Modifier),
};
const prepared = {
  encounter: Id,
  name: Name,
  foes: v.pipe(list(v.strictObject({ foe: maybe(NewId), ...newFoes }), LIMITS.foes), v.minLength(1)),
};

export const CREATURE_COMMANDS = {
  players: [
    command("saveRolls", { character: Id, rolls: SavedRolls }),
    command("forgetRoll", { character: Id, ...title }),
    command("setEmblem", { character: Id, emblem: Id }),
  ],
  gm: [
    command("addCharacter", newSheet),
    command("importCharacters", { characters: ImportedSheets }),
    command("editCharacter", {
      ...correction,
      ...traitChanges,
      ...figures,
      ...clearable({ ...defenceFields, notes: figures.notes }),
    }),
    command("gainLevel", { character: Id, class: v.nullish(Id), traits: maybe(Traits) }),
    command("levelParty", { classes: maybe(v.pipe(v.record(Id, v.nullable(Id)), v.maxEntries(LIMITS.characters))) }),
    command("loseLevel", { character: Id, class: maybe(Id) }),
    command("setFoe", { foe: NewId, ...foeFields, down: Flag }),
    command("addFoes", { foe: NewId, ...newFoes }),
    command("setDown", { foe: Id, down: v.boolean() }),
    command("removeFoe", { foe: Id }),
    command("saveEncounter", prepared),
    command("startEncounter", { encounter: Id }),
    command("forgetEncounter", { encounter: Id }),
  ],
};

export const CREATURE_EVENTS = [
  event("characterAdded", {
    character: Id,
    name: Name,
    level: Level,
    npc: v.boolean(),
    traits: Traits,
    classes: maybe(Classes),
    hp: maybe(Hp),
    fullHp: maybe(FullHp),
    master: maybe(Id),
    points: Count,
  }),
  event("characterEdited", { ...correction, pointsChange: Whole, owed: maybe(Whole) }),
  event("sheetImported", { character: Id, lastImport: LastImport }),
  event("defenceSet", { character: Id, defence: v.strictObject(defenceFields) }),
  event("notesSet", { character: Id, notes: figures.notes }),
  event("encounterSaved", prepared),
  event("encounterForgotten", { encounter: Id, name: Name }),
  event("emblemSet", { character: Id, emblem: Id }),
  event("rollsSaved", { character: Id, rolls: SavedRolls }),
  event("rollForgotten", { character: Id, ...title }),
  event("levelGained", { character: Id, level: Level, traits: Traits, classes: maybe(Classes) }),
  event("levelLost", { character: Id, level: Level, traitsLost: maybe(Traits), classes: maybe(Classes) }),
  event("foeSet", { foe: Id, ...foeFields, group: maybe(Id), groupName: maybe(Name) }),
  event("villainJoined", { foe: Id, character: Id }),
  event("foeRemoved", { foe: Id }),
];
