import { resolve } from "node:path";
import { Option } from "commander";
import type { Language } from "../i18n/language.ts";
import { serverCliWording } from "../i18n/server-cli.ts";
import { Rejected } from "../server/failure.ts";
import { StartError } from "../server/start-error.ts";
import { DEFAULT_FOLDER, folderError } from "../server/storage/folder.ts";
import { type Sqlite, sqliteCode } from "../server/storage/sqlite.ts";
import { Store, using } from "../server/storage/store.ts";
import { type Output, Stop } from "./terminal.ts";

export interface DataOptions extends Output {
  readonly data?: string;
}

export function dataOption(language: Language): Option {
  return new Option("--data <folder>", serverCliWording[language].data(DEFAULT_FOLDER));
}

export function folderOf({ data }: DataOptions): string {
  return resolve(data ?? DEFAULT_FOLDER);
}

/** Works on a data folder's tables. What is wrong with the folder stops the subcommand with one sentence. */
export async function withStore<T>(
  options: DataOptions,
  open: (folder: string) => Sqlite,
  work: (store: Store) => T | Promise<T>,
): Promise<T> {
  const folder = folderOf(options);
  try {
    return await using(new Store(open(folder)), work);
  } catch (error) {
    if (error instanceof Rejected) throw new Stop(error.failure(options.lang).message);
    const ofFolder = error instanceof StartError || sqliteCode(error) || (error instanceof Error && "syscall" in error);
    throw ofFolder ? new Stop(folderError(folder, error).describe(options.lang)) : error;
  }
}
