import * as v from "valibot";
import { type Dice, fairDice } from "../dice/dice.ts";
import { LANGUAGES, type Language } from "../i18n/language.ts";
import { integer } from "../rules/fields.ts";
import { check } from "../rules/problem.ts";
import { parseRuleSet, type RuleSetFile } from "../rules/rule-set-file.ts";
import type { RuleSetId } from "../rules/terms.ts";
import { campaignFile, readCampaign } from "../table/campaign.ts";
import type { Command } from "../table/command.ts";
import type { Entry } from "../table/entry.ts";
import { Name } from "../table/fields.ts";
import { readLog, sourceOf } from "../table/log.ts";
import { type Reply, replyTo } from "../table/reply.ts";
import { audienceOf, type Seat } from "../table/seat.ts";
import { type Snapshot, Table } from "../table/table.ts";
import { Followers } from "./followers.ts";
import { accepted } from "./input.ts";
import type { GameTable, Update, ViewFor } from "./types.ts";

export interface RestoreOptions {
  /** By default fair dice, from the platform's cryptographic source. */
  readonly dice?: Dice;
  /** The language of refusals and sentences. English by default. */
  readonly language?: Language;
}

export interface TableOptions extends RestoreOptions {
  /** A built-in id, or a rule set file. `eberron` by default. */
  readonly rules?: RuleSetId | RuleSetFile;
}

function argument<T>(name: string, schema: v.GenericSchema<T>, value: T, language: Language): T {
  const checked = check(schema, value);
  return accepted(checked.ok ? checked : { ok: false, problem: { ...checked.problem, path: name } }, language);
}

function languageIn({ language = "en" }: RestoreOptions): Language {
  return argument("language", v.picklist(LANGUAGES), language, "en");
}

function gameTable(rules: RuleSetFile, entries: Entry[], options: RestoreOptions, snapshot?: Snapshot): GameTable {
  const language = languageIn(options);
  const { dice = fairDice } = options;
  // A face that the die lacks would go into the log, which could then never be restored.
  const checkedDice: Dice = (sides) => argument("dice", integer(1, sides), dice(sides), language);
  const table = new Table({ rules, snapshot, dice: checkedDice });
  const followers = new Followers(language);
  return {
    send<S extends Seat>(seat: S, command: Command): Reply<ViewFor<S>> {
      const before = table.views();
      const result = table.execute(seat, command);
      const reply = replyTo(table, seat, result, language) as Reply<ViewFor<S>>;
      if (result.ok && result.entry) {
        entries.push(result.entry);
        followers.notify(result.entry, before, table.views());
      }
      return reply;
    },
    view: <S extends Seat>(seat: S) => table.view(seat) as ViewFor<S>,
    follow: (seat, listener) =>
      followers.add({ audience: audienceOf(seat), listener: listener as (update: Update) => void }),
    log: (seat, before) => readLog(sourceOf(entries), audienceOf(seat), before),
    exportCampaign(name: string): string {
      const lines = entries.map((entry) => JSON.stringify(entry));
      return campaignFile(argument("name", Name, name, language), rules, lines);
    },
  };
}

/**
 * A new, empty table.
 *
 * @throws {InputError} when the rules or the language are wrong.
 */
export function createTable(options: TableOptions = {}): GameTable {
  return gameTable(accepted(parseRuleSet(options.rules ?? "eberron"), languageIn(options)), [], options);
}

/**
 * The table that a campaign file holds, with its log and all that can still be undone.
 *
 * @throws {InputError} when the text is not a campaign file, or is damaged.
 */
export function restoreTable(text: string, options: RestoreOptions = {}): GameTable {
  const { campaign, table } = accepted(readCampaign(text), languageIn(options));
  return gameTable(campaign.rules, [...campaign.entries], options, table.snapshot());
}
