import type { Command } from "commander";
import { CLI_WORDS } from "../i18n/all.ts";
import type { Language } from "../i18n/language.ts";
import { hostLink } from "../protocol/links.ts";
import { addressIn, type DataOptions, dataOption, withStore } from "./data-folder.ts";
import { print, printJson } from "./terminal.ts";

async function show(options: DataOptions): Promise<void> {
  const link = await withStore(options, (store) => hostLink(addressIn(store), store.setting("hostKey") ?? ""));
  if (options.json) printJson({ link });
  else print(link);
}

export function define(command: Command, language: Language): void {
  command.description(CLI_WORDS[language].hosting.link).addOption(dataOption(language)).action(show);
}
