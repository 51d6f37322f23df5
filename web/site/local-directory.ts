import { HostFailure } from "../../src/host/failure.ts";
import { entriesOf } from "../../src/host/game.ts";
import { readCampaignFile } from "../../src/host/restore.ts";
import { restoredName, wordFailure, wordRefusal } from "../../src/host/wording.ts";
import { describeProblem } from "../../src/i18n/refusals.ts";
import type { NewTable } from "../../src/protocol/messages.ts";
import { parseRuleSet } from "../../src/rules/parse-rule-set.ts";
import { type Checked, check } from "../../src/rules/problem.ts";
import type { Command } from "../../src/table/command.ts";
import { Name } from "../../src/table/fields.ts";
import type { Restored } from "../../src/table/log/campaign.ts";
import { GM } from "../../src/table/seat.ts";
import { Table } from "../../src/table/table.ts";
import type { Directory } from "../connection/connection.ts";
import { language, say } from "../shell/preferences.ts";
import { newId } from "../table/context.tsx";
import { LocalConnection } from "./local-connection.ts";
import { announce, commit, entryKeys, type Heading, headingOf, read } from "./storage/database.ts";
import { IndexedLog } from "./storage/indexed-log.ts";
import { askToPersist } from "./storage/persistence.ts";

/** The id of "My character". Being in the log, it marks them as such in a campaign file too. */
const ME = "me";

function accepted<T>(checked: Checked<T>): T {
  if (!checked.ok) throw new Error(describeProblem(checked.problem, say()));
  return checked.value;
}

function isOnePlayers(table: Table): boolean {
  const { characters } = table.view(GM);
  return characters.length > 0 && characters.every(({ id, master }) => id === ME || master === ME);
}

/** Stores a campaign as a new table, whole or not at all. */
async function add({ campaign: { name, rules, entries }, table }: Restored): Promise<string> {
  const id = newId();
  const character = isOnePlayers(table) ? ME : undefined;
  await commit(async (transaction) => {
    const heading = { table: id, name, rules, character, archived: false, playedAt: Date.now() };
    await transaction.objectStore("tables").add(heading);
    const log = await new IndexedLog(heading).join(transaction);
    for (const entry of entries) log.append(entry);
    log.saveSnapshot(table.snapshot());
  });
  announce(id);
  askToPersist();
  return id;
}

/** Every table, the last played first. */
export async function headings(): Promise<Heading[]> {
  const all = await read((transaction) => transaction.objectStore("tables").getAll());
  return all.sort((a, b) => b.playedAt - a.playedAt);
}

export interface Sheet {
  readonly name?: string;
  readonly level: number;
}

/** A table on which the GM has already sent these commands. */
async function createTable(asked: NewTable, commands: readonly Command[] = []): Promise<string> {
  const rules = accepted(parseRuleSet(asked.rules ?? "eberron"));
  const name = accepted(check(Name, asked.name));
  const table = new Table({ rules });
  const entries = commands.flatMap((command) => {
    const result = table.execute(GM, command);
    if (!result.ok) throw new Error(wordRefusal(result, language.peek()).message);
    return entriesOf(result);
  });
  return add({ campaign: { name, rules, entries }, table });
}

/** A table with one player's character already on it. */
export function createCharacter(sheet: Sheet): Promise<string> {
  return createTable({ name: sheet.name ?? "" }, [{ type: "addCharacter", character: ME, ...sheet }]);
}

/** The list shows "My character" under their name, so to rename the one is to rename the other. */
async function renameCharacter(table: string, name: string): Promise<void> {
  const { character } = await read((transaction) => headingOf(transaction, table));
  if (character === undefined) return;
  const connection = new LocalConnection(table);
  const answer = await connection.send({ type: "editCharacter", character, name }).finally(connection.close);
  // Undo may have removed the character, who then takes the list's name when they are made again.
  if (!answer.ok && answer.code !== "unknown-character") throw new Error(answer.message);
}

/** The tables that this browser stores. */
export const localDirectory: Directory = {
  list: headings,
  create: createTable,
  restore: async (file) => {
    const { campaign, table } = await readCampaignFile(file).catch((error: unknown) => {
      throw error instanceof HostFailure ? new Error(wordFailure(error, language.peek()).message) : error;
    });
    const taken = (await headings()).map(({ name }) => name);
    return add({ campaign: { ...campaign, name: restoredName(campaign.name, taken, language.peek()) }, table });
  },
  update: async (id, { name, archived }) => {
    const renamed = name === undefined ? undefined : accepted(check(Name, name));
    if (renamed !== undefined) await renameCharacter(id, renamed);
    await commit(async (transaction) => {
      const heading = await headingOf(transaction, id);
      const changed = { ...heading, name: renamed ?? heading.name, archived: archived ?? heading.archived };
      await transaction.objectStore("tables").put(changed);
    });
    announce(id);
  },
  remove: async (id) => {
    await commit(async (transaction) => {
      await transaction.objectStore("entries").delete(entryKeys(id));
      await transaction.objectStore("snapshots").delete(id);
      await transaction.objectStore("tables").delete(id);
    });
    announce(id);
  },
};
