#!/usr/bin/env node
import { Command } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { CLI_WORDS } from "../i18n/all.ts";
import type { Language } from "../i18n/language.ts";
import { askedLanguage, languageOption, withOutputOptions } from "./output-options.ts";
import { printable, Stop } from "./terminal.ts";
import { translate } from "./translate.ts";

interface Subcommand {
  /** Gives the subcommand its description, options and action. */
  define(command: Command, language: Language): void;
}

// Only the subcommand that runs is loaded, so that a quick one never waits for the server's code.
const SUBCOMMANDS: Readonly<Record<string, () => Promise<Subcommand>>> = {
  serve: () => import("./serve.ts"),
  play: () => import("./play.ts"),
  odds: () => import("./odds.ts"),
  advise: () => import("./advise.ts"),
  import: () => import("./import.ts"),
  link: () => import("./link.ts"),
  tables: () => import("./tables.ts"),
  export: () => import("./export.ts"),
  restore: () => import("./restore.ts"),
  recover: () => import("./recover.ts"),
  static: () => import("./static.ts"),
};

const language = askedLanguage();
const words = CLI_WORDS[language].program;

const program = new Command("action-points")
  .description(words.program)
  .version(manifest.version, "-V, --version", words.version)
  .helpOption("-h, --help", words.help)
  .helpCommand(false)
  .enablePositionalOptions()
  .addOption(languageOption(language))
  .configureOutput({
    writeOut: (text) => process.stdout.write(printable(text)),
    writeErr: (text) => process.stderr.write(printable(text)),
  });

const all = Object.entries(SUBCOMMANDS);
const named = all.filter(([name]) => name === process.argv[2]);
for (const [name, load] of named.length > 0 ? named : all) {
  const command = program.command(name);
  (await load()).define(command, language);
  withOutputOptions(command, language);
}

if (words.commander) for (const command of [program, ...program.commands]) translate(command, words.commander);

// A reader that leaves early, such as `head`, is not an error.
process.stdout.on("error", (error: NodeJS.ErrnoException) => process.exit(error.code === "EPIPE" ? 0 : 1));

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof Stop)) throw error;
  process.stderr.write(`${printable(error.message)}\n`);
  process.exitCode = 1;
}
