import * as v from "valibot";
import { type Dice, fairDice } from "../dice/dice.ts";
import type { Change } from "../host/feed.ts";
import { entriesOf, Game } from "../host/game.ts";
import { MemoryLog } from "../host/memory-log.ts";
import { replyTo } from "../host/reply.ts";
import { wordEntry } from "../host/wording.ts";
import { LANGUAGES, type Language } from "../i18n/language.ts";
import { callApart } from "../protocol/listeners.ts";
import type { Reply, Update } from "../protocol/messages.ts";
import { integer } from "../rules/fields.ts";
import { frozen } from "../rules/json.ts";
import { parseRuleSet } from "../rules/parse-rule-set.ts";
import { check } from "../rules/problem.ts";
import type { RuleSetFile } from "../rules/rule-set-file.ts";
import type { RuleSetId } from "../rules/terms.ts";
import type { Command } from "../table/command.ts";
import { Name } from "../table/fields.ts";
import { campaignFile, Playback, readCampaign } from "../table/log/campaign.ts";
import type { Entry } from "../table/log/entry.ts";
import { readLog } from "../table/log/log.ts";
import type { LogPage } from "../table/log/page.ts";
import { audienceOf, type Seat } from "../table/seat.ts";
import { accepted, InputError } from "./input.ts";
import type { GameTable, StoredEntry, ViewFor } from "./types.ts";

export interface RestoreOptions {
  /** By default fair dice, from the platform's cryptographic source. */
  readonly dice?: Dice;
  /** The language of refusals and sentences. English by default. */
  readonly language?: Language;
}

export interface TableOptions extends RestoreOptions {
  /** A built-in id, or a rule set file. `eberron` by default. */
  readonly rules?: RuleSetId | RuleSetFile;
  /** All that `onEntries` was given, oldest first. The table resumes from them, under the rules that they hold. */
  readonly entries?: Iterable<StoredEntry>;
  /**
   * Given each command's new entries to store, before anyone is told of them. If it throws, so does `send`, and the
   * command is dropped. It must not send a command itself, or return a promise.
   */
  readonly onEntries?: (entries: readonly StoredEntry[]) => void;
}

function argument<T>(name: string, schema: v.GenericSchema<T>, value: T, language: Language): T {
  const checked = check(schema, value);
  return accepted(checked.ok ? checked : { ok: false, problem: { ...checked.problem, path: name } }, language);
}

function languageIn({ language = "en" }: RestoreOptions): Language {
  return argument("language", v.picklist(LANGUAGES), language, "en");
}

function updateOf({ view, patch, entries: shown }: Change, language: Language): Update {
  const entries = shown.map((entry) => wordEntry(entry, language));
  return {
    view: frozen(view),
    patch: frozen(patch),
    entry: frozen(shown)[0],
    entries,
    sentences: entries.flatMap(({ sentences }) => sentences),
  };
}

/** Views and entries hold parts of the table's own state, so a program gets them frozen. */
function gameTable(log: MemoryLog, options: TableOptions): GameTable {
  const language = languageIn(options);
  const { dice = fairDice, onEntries } = options;
  // A face that the die lacks would go into the log, which could then never be restored.
  const checkedDice: Dice = (sides) => argument("dice", integer(1, sides), dice(sides), language);
  const game = new Game(log, { dice: dice === fairDice ? dice : checkedDice });
  const store = (entries: readonly Entry[]): void => {
    const returned: unknown = onEntries?.(
      entries.map(frozen).map((one) => (one.n === 1 ? { ...one, rules: frozen(log.rules()) } : { ...one })),
    );
    // `send` cannot wait, and would answer before the write had ended.
    if (returned instanceof Promise) throw new InputError({ path: "onEntries", fault: "not-awaited" }, language);
  };
  return {
    send: <S extends Seat>(seat: S, command: Command) =>
      game.send(seat, command, (result) => {
        const reply = replyTo(game.table, seat, result, language) as Reply<ViewFor<S>>;
        if (reply.ok) frozen(reply.view);
        if (onEntries && result.ok && result.entry) store(entriesOf(result));
        return reply;
      }),
    view: <S extends Seat>(seat: S) => frozen(game.views[audienceOf(seat)]) as ViewFor<S>,
    follow: <S extends Seat>(seat: S, listener: (update: Update<ViewFor<S>>) => void) =>
      game.feed.subscribe(audienceOf(seat), (change) =>
        callApart(() => listener(updateOf(change, language) as Update<ViewFor<S>>)),
      ),
    log(seat: Seat, before?: number): LogPage {
      const page = readLog(log, audienceOf(seat), before);
      for (const { lines } of page.entries) frozen(lines);
      return page;
    },
    exportCampaign(name: string): string {
      const lines = log.read(1, log.length).map((entry) => JSON.stringify(entry));
      return campaignFile(argument("name", Name, name, language), log.rules(), lines);
    },
  };
}

/**
 * A new table, or the one that stored `entries` lead to.
 *
 * @throws {InputError} when the rules, the language or the entries are wrong.
 */
export function createTable(options: TableOptions = {}): GameTable {
  const language = languageIn(options);
  const stored = [...(options.entries ?? [])];
  const rules = accepted(parseRuleSet(stored[0]?.rules ?? options.rules ?? "eberron"), language);
  const playback = new Playback(rules);
  const entries = stored.map((entry) => {
    const bare = entry?.rules ? { ...entry, rules: undefined } : entry;
    return accepted(playback.read(JSON.stringify(bare ?? null)), language);
  });
  const snapshot = accepted(playback.end(), language).snapshot();
  return gameTable(new MemoryLog({ rules, entries, snapshot }), options);
}

/**
 * The table that a campaign file holds, with its log and all that can still be undone.
 *
 * @throws {InputError} when the text is not a campaign file, or is damaged.
 */
export function restoreTable(text: string, options: RestoreOptions = {}): GameTable {
  const { campaign, table } = accepted(readCampaign(text), languageIn(options));
  return gameTable(new MemoryLog({ ...campaign, snapshot: table.snapshot() }), options);
}
