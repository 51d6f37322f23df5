import type { Entry, Subject } from "./entry.ts";
import type { TableEvent } from "./event.ts";
import { type Audience, GM } from "./seat.ts";
import { byId, type TableState } from "./state.ts";

/** An event with the names that a sentence about it needs. */
export type LogLine = TableEvent & { readonly about: Omit<Subject, "hidden"> };

export interface LogEntry {
  /** For the GM, the number that `undo` takes. Players have a numbering of their own. */
  readonly entry: number;
  /** Milliseconds since 1970. */
  readonly at: number;
  readonly byGm: boolean;
  readonly lines: readonly LogLine[];
}

export interface LogPage {
  /** Newest first. */
  readonly entries: readonly LogEntry[];
  /** What to pass as `before` for the next page, while there is one. */
  readonly before?: number;
}

export const LOG_PAGE = 50;

function participantOf(event: TableEvent): string | undefined {
  if ("character" in event) return event.character;
  if (event.type === "turnStarted") return event.turn;
  if (event.type === "initiativeSet") return event.participant;
  return "foe" in event ? event.foe : undefined;
}

/** Who and what an event is about, given the states on either side of it. */
export function subjectOf(event: TableEvent, before: TableState, after: TableState): Subject {
  const id = participantOf(event);
  if (id === undefined) return {};
  const character = byId(after.characters, id);
  if (!character) {
    const foe = byId(after.foes, id) ?? byId(before.foes, id);
    return { name: foe?.name, hidden: foe?.hidden || event.type === "initiativeSet" || undefined };
  }
  const roll = "roll" in event ? byId(after.rolls, event.roll) : undefined;
  if (!roll) return { name: character.name, hidden: character.npc || undefined };
  const { kind, check, label, confirms } = roll.terms;
  const hidden = !roll.shown || undefined;
  return { name: character.name, hidden, kind, check, label, confirmation: confirms !== undefined || undefined };
}

/** What players are told of an event about someone they can see. A new kind of event must choose here. */
function forPlayers(event: TableEvent): TableEvent | undefined {
  switch (event.type) {
    case "rollOpened": {
      const { type, roll, character, kind, own } = event;
      return { type, roll, character, kind, own, target: event.public ? event.target : undefined };
    }
    case "revealed": {
      const { type, roll, character, total, outcome } = event;
      const told = { type, roll, character, total, outcome };
      return event.public ? { ...told, target: event.target, rescued: event.rescued } : told;
    }
    case "roundStarted":
      return { type: event.type, round: event.round };
    case "turnStarted":
      return event.turn === undefined ? undefined : event;
    case "initiativeSet":
      return {
        type: event.type,
        participant: event.participant,
        initiative: event.initiative,
        modifier: event.modifier,
      };
    case "undone":
      return event.shown === undefined ? undefined : { type: event.type, entry: event.shown };
    case "orderSet":
    case "foeSet":
    case "foeRemoved":
    case "rangeLearned":
    case "heroMet":
      return undefined;
    case "characterAdded":
    case "characterEdited":
    case "rollsSaved":
    case "rollForgotten":
    case "levelGained":
    case "levelLost":
    case "poolRefilled":
    case "hpSet":
    case "pointsGranted":
    case "pointsTaken":
    case "pointsExpired":
    case "effectStarted":
    case "effectEnded":
    case "boosted":
    case "acted":
    case "periodStarted":
    case "rulesChanged":
    case "combatEnded":
    case "newRoundClaimed":
    case "rollAmended":
    case "d20Rolled":
    case "kept":
    case "tied":
    case "damageRolled":
    case "rollClosed":
      return event;
  }
}

export function isShown({ events, subjects }: Pick<Entry, "events" | "subjects">): boolean {
  return events.some((event, index) => !subjects[index]?.hidden && forPlayers(event) !== undefined);
}

/** An entry as one audience may read it; undefined when it tells them nothing. */
export function logEntryFor(entry: Entry, audience: Audience): LogEntry | undefined {
  const lines = entry.events.flatMap((event, index): LogLine[] => {
    const { hidden, name, kind, check, label, confirmation } = entry.subjects[index] ?? {};
    const told = audience === "gm" ? event : hidden ? undefined : forPlayers(event);
    return told ? [{ about: { name, kind, check, label, confirmation }, ...told }] : [];
  });
  if (lines.length === 0) return undefined;
  return { entry: audience === "gm" ? entry.n : entry.shown, at: entry.at, byGm: entry.seat === GM, lines };
}

/** Stored entries, wherever they are kept. */
export interface EntrySource {
  readonly length: number;
  /** The entries numbered `from` to `to`, both included, oldest first. */
  read(from: number, to: number): readonly Entry[];
}

/** The last entry that comes before the players' entry number `before`. */
function lastEntryBefore(source: EntrySource, before: number): number {
  let [low, high] = [0, source.length];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if ((source.read(middle, middle)[0]?.shown ?? before) < before) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** One page of the log, going back from the entry before `before`, or from the newest. */
export function readLog(source: EntrySource, audience: Audience, before?: number): LogPage {
  let to = source.length;
  if (before !== undefined) to = audience === "gm" ? Math.min(to, before - 1) : lastEntryBefore(source, before);
  const entries: LogEntry[] = [];
  for (; to >= 1 && entries.length < LOG_PAGE; to -= LOG_PAGE) {
    const stored = source.read(Math.max(1, to - LOG_PAGE + 1), to);
    entries.push(...stored.flatMap((entry) => logEntryFor(entry, audience) ?? []).reverse());
  }
  const page = entries.slice(0, LOG_PAGE);
  const oldest = page.at(-1)?.entry ?? 1;
  return { entries: page, before: oldest > 1 ? oldest : undefined };
}

export function sourceOf(entries: readonly Entry[]): EntrySource {
  return { length: entries.length, read: (from, to) => entries.slice(from - 1, to) };
}

/** The numbers of the entries that these entries undo. */
export function undoneIn(log: readonly LogEntry[]): Set<number> {
  return new Set(log.flatMap(({ lines: [first] }) => (first?.type === "undone" ? first.entry : [])));
}
