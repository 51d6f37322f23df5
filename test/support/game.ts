import { expect } from "vitest";
import { seededDice } from "../../src/dice/seeded.ts";
import { WORDS } from "../../src/i18n/all.ts";
import { tell } from "../../src/i18n/log.ts";
import { parseRuleSet } from "../../src/rules/parse-rule-set.ts";
import { logEntryFor } from "../../src/table/log/log.ts";
import { audienceOf } from "../../src/table/seat.ts";
import { Table } from "../../src/table/table.ts";

/** A path starts with a field of the view, or with the id of a character, roll or foe. */
function valueAt(view, path) {
  const [first, ...keys] = path.split(".");
  const root = view[first] ?? [...view.characters, ...view.rolls, ...view.foes].find(({ id }) => id === first);
  if (keys.length > 0) expect(root, `${first} is in the view`).toBeDefined();
  return keys.reduce((node, key) => node?.[key], root);
}

/** Given some commands, when others follow, then the table shows or refuses something. A `seat` field names the sender. */
class Game {
  entries = [];
  #faces = [];

  constructor(rules) {
    const checked = parseRuleSet(rules);
    expect(checked).toMatchObject({ ok: true });
    const otherwise = seededDice(1);
    this.rules = checked.value;
    this.table = new Table({
      rules: this.rules,
      dice: (sides) => this.#faces.shift() ?? otherwise(sides),
      now: () => Date.UTC(2024, 0, 31, 20, 30),
    });
  }

  /** The faces that the table will roll next. */
  rolling(...faces) {
    this.#faces = faces;
    return this;
  }

  send(command) {
    const result = this.table.execute(command?.seat ?? "gm", command);
    if (result.entry) this.entries.push(result.entry, ...(result.automatic ?? []));
    return result;
  }

  when(...commands) {
    for (const command of commands.flat(Infinity)) {
      const { code, problem } = this.send(command);
      expect(code, `${JSON.stringify(command)} ${JSON.stringify(problem) ?? ""}`).toBeUndefined();
    }
    return this;
  }

  refuses(command, code, problem) {
    const before = this.table.snapshot();
    expect(this.send(command)).toMatchObject(problem ? { code, problem } : { code });
    expect(this.table.snapshot()).toEqual(before);
    return this;
  }

  at(path, seat = "gm") {
    return valueAt(this.table.view(seat), path);
  }

  shows(expected, seat = "gm") {
    const found = Object.fromEntries(Object.keys(expected).map((path) => [path, this.at(path, seat)]));
    expect(found).toEqual(expected);
    return this;
  }

  showsPlayers(expected) {
    return this.shows(expected, "kael");
  }

  /** The seat's whole log, an entry a string. */
  log(seat = "gm", language = "en") {
    const told = this.entries.flatMap((entry) => logEntryFor(entry, audienceOf(seat)) ?? []);
    return told.map((entry) => tell(entry, WORDS[language]).join(" "));
  }

  tells(sentences, seat = "gm", language = "en") {
    expect(this.log(seat, language).at(-1)).toBe(sentences);
    return this;
  }
}

export const givenRules = (rules, ...commands) => new Game(rules).when(...commands);
export const givenSettings = (settings, ...commands) => givenRules({ settings }, ...commands);
export const given = (...commands) => givenRules("eberron", ...commands);

// Commands, from the GM unless `by` says otherwise. Unless told, they are about Kael and the roll "r1".

export const by = (seat, ...commands) => commands.flat().map((command) => ({ ...command, seat }));
export const fromKael = (command) => ({ ...command, seat: "kael" });

export function add(character, fields) {
  const name = character[0].toUpperCase() + character.slice(1);
  return { type: "addCharacter", character, name, level: 1, ...fields };
}

export const kael = (fields) => add("kael", fields);
export const mira = (fields) => add("mira", fields);
export const ogre = (fields) => add("ogre", { npc: true, ...fields });
export const villain = (fields) => add("vol", { npc: true, traits: ["heroic-spirit"], ...fields });
export const edit = (fields) => ({ type: "editCharacter", character: "kael", ...fields });
export const gainLevel = (fields) => ({ type: "gainLevel", character: "kael", ...fields });
export const loseLevel = { type: "loseLevel", character: "kael" };
export const setHp = (hp) => ({ type: "setHp", character: "kael", hp });
export const grant = (points, fields) => ({ type: "grantPoints", character: "kael", points, ...fields });
export const newSession = { type: "newSession" };
export const newDay = { type: "newDay" };
export const nextRound = { type: "nextRound" };
export const nextTurn = { type: "nextTurn" };
export const endCombat = { type: "endCombat" };
export const claim = { type: "claimNewRound", character: "kael" };
export const setOrder = (...order) => ({ type: "setOrder", order });
export const place = (participant, initiative, modifier?) => ({
  type: "setInitiative",
  participant,
  initiative,
  modifier,
});
export const foe = (fields) => ({ type: "setFoe", foe: "troll", name: "Troll", ...fields });
export const open = (fields) => ({ type: "openRoll", roll: "r1", character: "kael", ...fields });
export const call = (fields) => ({ type: "callRoll", group: "g", ...fields });
export const roll = (d20, id = "r1") => ({ type: "roll", roll: id, d20 });
export const take = (value, id = "r1") => ({ type: "take", roll: id, value });
export const boost = (dice, id = "r1") => ({ type: "boost", roll: id, dice });
export const chip = (character = "kael", dice = undefined) => ({ type: "boost", character, dice });
export const keep = (id = "r1") => ({ type: "keep", roll: id });
export const reroll = (d20) => ({ type: "reroll", roll: "r1", d20 });
export const reveal = (fields) => ({ type: "reveal", roll: "r1", ...fields });
export const confirmThreat = fromKael({ type: "confirmThreat", roll: "r1" });
export const revealAll = { type: "revealAll" };
export const close = (id = "r1") => ({ type: "closeRoll", roll: id });
export const act = (action, option, character = "kael") => ({ type: "act", character, action, option });
export const undo = (entry) => ({ type: "undo", entry });

/** A whole roll on which the point is kept. */
export function settled(id, fields, ruling) {
  return [open({ roll: id, ...fields }), keep(id), reveal({ roll: id, ...ruling })];
}
