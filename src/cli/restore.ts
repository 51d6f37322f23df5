import { existsSync } from "node:fs";
import type { Command } from "commander";
import type { Language } from "../i18n/language.ts";
import { describeProblem } from "../i18n/problems.ts";
import { serverCliWording } from "../i18n/server-cli.ts";
import { seatLink } from "../protocol/links.ts";
import { DEFAULT_PORT, localAddress } from "../server/addresses.ts";
import { databaseIn, openToWrite } from "../server/storage/folder.ts";
import { holdFolder } from "../server/storage/hold.ts";
import type { Sqlite } from "../server/storage/sqlite.ts";
import { restoreTable } from "../server/storage/transfer.ts";
import { CAMPAIGN_BYTES, readCampaign } from "../table/campaign.ts";
import { type DataOptions, dataOption, withStore } from "./data-folder.ts";
import { readBytes } from "./files.ts";
import { print, printJson, Stop } from "./terminal.ts";

function openOrCreate(folder: string): Sqlite {
  if (!existsSync(databaseIn(folder))) holdFolder(folder).release();
  return openToWrite(folder);
}

async function restore(path: string, options: DataOptions): Promise<void> {
  const { json, lang } = options;
  const read = readCampaign(new TextDecoder().decode(readBytes(path, CAMPAIGN_BYTES, lang)));
  if (!read.ok) throw new Stop(`${path}: ${describeProblem(read.problem, lang)}`);
  const restored = await withStore(options, openOrCreate, async (store) => {
    const { table, token } = await restoreTable(store, read.value);
    const address = store.setting("address") ?? localAddress({ address: "127.0.0.1", port: DEFAULT_PORT });
    return { table, token, link: seatLink(address, table, token) };
  });
  if (json) printJson(restored);
  else print(`${serverCliWording[lang].restore.restored(read.value.campaign.name)}\n  ${restored.link}`);
}

export function define(command: Command, language: Language): void {
  const words = serverCliWording[language].restore;
  command
    .summary(words.summary)
    .description(words.description)
    .argument("<file>", words.file)
    .addOption(dataOption(language))
    .action(restore);
}
