import * as v from "valibot";
import { Id, integer, list } from "../../rules/fields.ts";
import { CommandSchema, GM_COMMANDS, PLAYER_COMMANDS } from "../command.ts";
import { EventSchema } from "../event.ts";
import { Count, Flag, Kind, maybe, Name, title } from "../fields.ts";

export const SubjectSchema = v.strictObject({
  name: maybe(Name),
  kind: maybe(Kind),
  ...title,
  confirmation: Flag,
  /** The name of the foe that the roll is aimed at, if players can see it. */
  foe: maybe(Name),
});

const Draw = v.strictObject({
  roll: maybe(Id),
  die: v.string(),
  title: v.string(),
  faces: list(integer(1, 1000), 100),
});

type Option<T> = v.GenericSchema<unknown, T> & { readonly entries: { readonly type: { readonly literal: string } } };

/** A variant tries each of its options in turn, which would be half the time that a restore takes. */
function byType<T>(variant: v.GenericSchema<unknown, T>, options: readonly Option<T>[]): v.GenericSchema<unknown, T> {
  const known = new Map<unknown, Option<T>>(options.map((option) => [option.entries.type.literal, option]));
  return v.lazy((input) => known.get((input as { type?: unknown } | null)?.type) ?? variant);
}

const LAST_DATE = 8.64e15;

export const EntrySchema = v.strictObject({
  /** Its place in the log, from 1. */
  n: Count,
  /** How many entries up to this one the players can see. Their log is numbered so, and shows no gaps. */
  shown: Count,
  at: integer(0, LAST_DATE),
  seat: Id,
  command: byType(CommandSchema, [...GM_COMMANDS, ...PLAYER_COMMANDS]),
  /** Set when the table sent the command itself, as a consequence of this earlier entry. */
  follows: maybe(Count),
  events: v.array(byType(EventSchema, EventSchema.options)),
  /** For each event, who and what it was about at the time. */
  subjects: v.array(SubjectSchema),
  /** The indexes of the events that players were told of. */
  told: v.array(Count),
  draws: maybe(v.array(Draw)),
});

/** One accepted command and what came of it: the unit of the log, of storage and of undo. */
export type Entry = v.InferOutput<typeof EntrySchema>;
export type Subject = v.InferOutput<typeof SubjectSchema>;
/** Faces that the table rolled, and what for. */
export type Draw = v.InferOutput<typeof Draw>;
