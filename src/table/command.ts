import * as v from "valibot";
import { integer } from "../rules/fields.ts";
import { defined } from "../rules/json.ts";
import { type Checked, check } from "../rules/problem.ts";
import { armourFields, CREATURE_COMMANDS } from "./creatures/schema.ts";
import { command, guards, maybe } from "./fields.ts";
import { FIGHT_COMMANDS } from "./fight/schema.ts";
import { POINT_COMMANDS } from "./points/schema.ts";
import { POWER_COMMANDS } from "./powers/schema.ts";
import { gmRollFields, ROLL_COMMANDS } from "./rolls/schema.ts";

export const GM_COMMANDS = [
  ...POINT_COMMANDS.gm,
  ...CREATURE_COMMANDS.gm,
  ...ROLL_COMMANDS.gm,
  ...FIGHT_COMMANDS.gm,
  ...POWER_COMMANDS.gm,
  command("undo", { entry: maybe(integer(1, Number.MAX_SAFE_INTEGER)) }),
];

export const PLAYER_COMMANDS = [
  ...POINT_COMMANDS.players,
  ...CREATURE_COMMANDS.players,
  ...ROLL_COMMANDS.players,
  ...FIGHT_COMMANDS.players,
  ...POWER_COMMANDS.players,
  command("view", {}),
];

const ALL = [...GM_COMMANDS, ...PLAYER_COMMANDS];

/** What a seat asks of the table. */
export type Command = v.InferOutput<(typeof ALL)[number]>;
export type CommandOf<T extends Command["type"]> = Extract<Command, { type: T }>;

export const CommandSchema: v.GenericSchema<unknown, Command> = v.variant("type", ALL);

const BY_TYPE = new Map<unknown, (typeof ALL)[number]>(ALL.map((schema) => [schema.entries.type.literal, schema]));
const GM_ROLL_FIELDS = Object.keys(gmRollFields);
/** Players may edit these figures of their own characters, and nothing else. */
const OWN_EDIT_FIELDS = ["type", "character", ...Object.keys({ ...guards, ...armourFields })];
const FOR_GM: ReadonlySet<string> = new Set(GM_COMMANDS.map((schema) => schema.entries.type.literal));

export function parseCommand(input: unknown): Checked<Command> {
  // The variant tries each type in turn, so it is left to explain what is wrong.
  const schema = BY_TYPE.get((input as Partial<Command> | null)?.type);
  const checked = check<Command>(schema ?? CommandSchema, input);
  if (checked.ok || !schema || checked.problem.fault !== "unknown-field" || checked.problem.path.includes("."))
    return checked;
  const known = Object.keys(schema.entries).filter((field) => field !== "seat");
  return { ok: false, problem: { ...checked.problem, known } };
}

function hasAny(asked: Command, fields: readonly string[]): boolean {
  return fields.some((field) => asked[field as keyof Command] !== undefined);
}

export function isGmOnly(asked: Command): boolean {
  if (asked.type === "openRoll") return hasAny(asked, GM_ROLL_FIELDS);
  if (asked.type === "setHp") return asked.hp !== undefined;
  if (asked.type === "editCharacter")
    return Object.keys(defined(asked)).some((field) => !OWN_EDIT_FIELDS.includes(field));
  return FOR_GM.has(asked.type);
}

/** Whether a command reports a die that the table did not roll. */
export function hasRealDice(asked: Command): boolean {
  // A free roll's `dice` are notation, for the table to roll.
  return asked.type !== "freeRoll" && hasAny(asked, ["d20", "dice", "best", "unrecorded", "percentile"]);
}
