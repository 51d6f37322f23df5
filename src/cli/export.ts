import { pipeline } from "node:stream/promises";
import { type Command, Option } from "commander";
import { exportTable } from "../host/export.ts";
import { Game } from "../host/game.ts";
import { LOG_FORMATS } from "../host/log-file.ts";
import type { StoredLog } from "../host/storage.ts";
import { CLI_WORDS } from "../i18n/all.ts";
import type { Language } from "../i18n/language.ts";
import { audienceOf, GM, type Seat } from "../table/seat.ts";
import { type DataOptions, dataOption, tableCalled, withStore } from "./data-folder.ts";
import { writeNewFile } from "./files.ts";
import { print, printJson, Stop } from "./terminal.ts";

const FORMATS = ["json", ...LOG_FORMATS] as const;

interface Options extends DataOptions {
  readonly format?: (typeof FORMATS)[number];
  readonly seat?: Seat;
  readonly output?: string;
}

function checkSeat(stored: StoredLog, seat: Seat, language: Language): void {
  const { table } = new Game(stored);
  if (table.hasSeat(seat)) return;
  const seats = [GM, ...table.views().players.characters.map(({ id }) => id)];
  throw new Stop(CLI_WORDS[language].hosting.export.unknownSeat(seat, seats.join(", ")));
}

async function run(asked: string, options: Options): Promise<void> {
  const { seat = GM, output, json, lang } = options;
  const words = CLI_WORDS[lang].hosting.export;
  const format = options.format ?? FORMATS.find((ending) => output?.toLowerCase().endsWith(`.${ending}`)) ?? "json";
  if (format === "json" && seat !== GM) throw new Stop(words.secretCampaign);
  if (format !== "json" && json && output === undefined) throw new Stop(words.notJson);
  await withStore(options, async (store) => {
    const table = tableCalled(store, asked, lang);
    if (seat !== GM) checkSeat(table, seat, lang);
    const { pieces } = exportTable(table, { format, audience: audienceOf(seat), language: lang });
    if (output === undefined) await pipeline(pieces, process.stdout, { end: false });
    else writeNewFile(output, pieces, lang);
  });
  if (output === undefined) return;
  if (json) printJson({ file: output, format });
  else print(words.written(output));
}

export function define(command: Command, language: Language): void {
  const words = CLI_WORDS[language].hosting.export;
  command
    .summary(words.summary)
    .description(words.description)
    .argument("<table>", words.table)
    .addOption(new Option("--format <format>", words.format).choices(FORMATS))
    .option("--seat <character>", words.seat)
    .option("-o, --output <file>", words.output)
    .addOption(dataOption(language))
    .action(run);
}
