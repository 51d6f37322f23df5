import { existsSync, mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import type { Command } from "commander";
import { gathered } from "../host/export.ts";
import { CLI_WORDS } from "../i18n/all.ts";
import type { Language } from "../i18n/language.ts";
import type { TableSummary } from "../protocol/messages.ts";
import { StartError } from "../server/start-error.ts";
import { backupsIn } from "../server/storage/backups.ts";
import { databaseIn, openFile, openToRead, wasUsed } from "../server/storage/folder.ts";
import { holdFolder } from "../server/storage/hold.ts";
import { replaceDatabase, salvage } from "../server/storage/recovery.ts";
import { loadDriver, type Sqlite } from "../server/storage/sqlite.ts";
import { FolderStore, using } from "../server/storage/store.ts";
import { campaignPieces } from "../table/campaign.ts";
import { type DataOptions, dataOption, inFolder, tableCalled } from "./data-folder.ts";
import { writeNewFile } from "./files.ts";
import { printRestored, restoreFile } from "./restore.ts";
import { print, printJson, Stop } from "./terminal.ts";

interface Options extends DataOptions {
  readonly keep?: boolean;
  readonly table?: string;
}

function storeIfSound(path: string): FolderStore | undefined {
  try {
    return new FolderStore(openFile(path, { thorough: true, despiteLoss: true }));
  } catch {
    return undefined;
  }
}

async function tablesIn(path: string): Promise<TableSummary[] | null> {
  const store = storeIfSound(path);
  return store ? using(store, () => store.summaries()) : null;
}

function describe(tables: readonly TableSummary[] | null, language: Language): string {
  const words = CLI_WORDS[language].hosting.recover;
  if (!tables?.[0]) return tables ? words.empty : words.unreadable;
  const played = new Date(tables[0].playedAt).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
  return words.holds(tables.length, played);
}

async function list(folder: string, { json, lang }: Options): Promise<void> {
  if (!wasUsed(folder)) throw new StartError("no-database", folder);
  const words = CLI_WORDS[lang].hosting.recover;
  const present = await tablesIn(databaseIn(folder));
  const backups: { name: string; tables: TableSummary[] | null }[] = [];
  for (const { name, path } of backupsIn(folder)) backups.push({ name, tables: await tablesIn(path) });
  if (json) return printJson({ tables: present, backups });
  const lines = backups.map(({ name, tables }) => `  ${name}  ${describe(tables, lang)}`);
  const listed = lines.length > 0 ? [words.backups, ...lines] : [words.noBackups];
  print([`${words.present} ${describe(present, lang)}`, "", ...listed, "", ...words.choices].join("\n"));
}

function openBackup(folder: string, asked: string, language: Language): Sqlite {
  const words = CLI_WORDS[language].hosting.recover;
  const own = backupsIn(folder).find(({ name }) => ["latest", name, name.replace(".sqlite", "")].includes(asked));
  const given = own?.path ?? resolve(asked);
  if (!existsSync(given)) throw new Stop(words.unknownBackup(asked));
  const path = statSync(given).isDirectory() ? databaseIn(given) : given;
  try {
    return openFile(path, { thorough: true });
  } catch (error) {
    throw error instanceof StartError && error.code === "newer-database" ? error : new Stop(words.badBackup(path));
  }
}

/** Goes back to a backup, or with none, goes on with what is left. */
function goBack(folder: string, backup: string | undefined, { json, lang }: Options): void {
  const words = CLI_WORDS[lang].hosting.recover;
  let setAside: string | undefined;
  try {
    setAside = replaceDatabase(folder, () =>
      backup === undefined
        ? openToRead(folder, { thorough: true, despiteLoss: true })
        : openBackup(folder, backup, lang),
    );
  } catch (error) {
    throw error instanceof StartError && error.code === "folder-in-use" ? new Stop(words.running(folder)) : error;
  }
  const { store, linksReplaced, close } = holdFolder(folder);
  const tables = store.summaries();
  close();
  const lines = [words.done(describe(tables, lang))];
  if (linksReplaced) lines.push(new StartError("links-replaced", folder).describe(lang));
  if (setAside) lines.push(words.setAside(setAside));
  if (json) printJson({ tables, setAside, linksReplaced });
  else print(lines.join("\n"));
}

/** Writes what can be trusted of a table as a campaign file, and says how much that is. */
function writeSalvage(
  source: FolderStore,
  asked: string,
  file: string,
  folder: string,
  language: Language,
): [number, number] {
  const table = tableCalled(source, asked, language);
  const backups = backupsIn(folder).flatMap(({ path }) => storeIfSound(path) ?? []);
  try {
    const copies = backups.flatMap((backup) => backup.find(table.id) ?? []);
    const { rules, entries } = salvage(table, copies);
    const all = table.length;
    let kept = 0;
    function* counted(): Generator<string> {
      for (const entry of entries) {
        kept++;
        yield entry;
      }
    }
    writeNewFile(file, gathered(campaignPieces(table.heading().name, rules, counted())), language);
    return [kept, all];
  } finally {
    for (const backup of backups) backup.close();
  }
}

async function bringBack(folder: string, table: string, backup: string | undefined, options: Options): Promise<void> {
  const { json, lang } = options;
  const words = CLI_WORDS[lang].hosting.recover;
  const scratch = mkdtempSync(join(tmpdir(), "action-points-"));
  try {
    const file = join(scratch, "campaign.json");
    const source = new FolderStore(backup === undefined ? openToRead(folder) : openBackup(folder, backup, lang));
    const [entries, all] = await using(source, () => writeSalvage(source, table, file, folder, lang));
    const restored = await restoreFile(file, options);
    if (json) return printJson({ ...restored, entries, lost: Math.max(0, all - entries) });
    printRestored(restored, lang);
    print(entries < all ? words.partial(entries, all) : words.whole);
    if (backup === undefined) print(words.original);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

function recover(backup: string | undefined, options: Options): Promise<void> {
  const { keep, table, lang } = options;
  if (keep && (backup ?? table) !== undefined) throw new Stop(CLI_WORDS[lang].hosting.recover.keepAlone);
  return inFolder(options, (folder) => {
    loadDriver();
    if (table !== undefined) return bringBack(folder, table, backup, options);
    return keep || backup !== undefined ? goBack(folder, backup, options) : list(folder, options);
  });
}

export function define(command: Command, language: Language): void {
  const words = CLI_WORDS[language].hosting.recover;
  command
    .summary(words.summary)
    .description(words.description)
    .argument("[backup]", words.backup)
    .option("--keep", words.keep)
    .option("--table <table>", words.table)
    .addOption(dataOption(language))
    .action(recover);
}
