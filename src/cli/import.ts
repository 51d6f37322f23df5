import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import type { Command } from "commander";
import { cliWording } from "../i18n/cli.ts";
import { rollName } from "../i18n/game.ts";
import { importWording } from "../i18n/import.ts";
import { type Language, nameIn, signed } from "../i18n/language.ts";
import { describeSheetRefusal, describeSheetWarning } from "../i18n/sheets.ts";
import { type RuleSet, resolveRules } from "../rules/rule-set.ts";
import type { SavedRoll } from "../rules/saved-roll.ts";
import type { RollKind } from "../rules/terms.ts";
import { readSheets } from "../sheets/read.ts";
import { SHEET_LIMITS, type Sheet } from "../sheets/sheet.ts";
import { fileStop, loadRules } from "./files.ts";
import { type Output, print, printJson, Stop } from "./terminal.ts";

interface Options extends Output {
  readonly rules?: string;
}

function describeRoll(roll: SavedRoll, language: Language): string {
  const threat = roll.threat !== undefined && roll.threat < 20 && `${roll.threat}-20`;
  const critical = [threat, roll.multiplier && `×${roll.multiplier}`].filter(Boolean).join("/");
  const details = [roll.damage, critical].filter(Boolean).join(", ");
  return `${rollName(roll, language)} ${signed(roll.modifier)}${details && ` (${details})`}`;
}

function describeSheet(sheet: Sheet, rules: RuleSet, language: Language): string {
  const words = importWording[language];
  const role = sheet.npc ? words.npc : words.pc;
  const facts = [sheet.name, words.level(sheet.level), sheet.companion ? words.companion(sheet.master) : role];
  if (sheet.hp !== undefined) facts.push(words.hp(sheet.hp));
  if (sheet.points !== undefined) facts.push(words.points(sheet.points));
  const rolls = (...kinds: RollKind[]): string[] =>
    sheet.rolls.filter(({ kind }) => kinds.includes(kind)).map((roll) => describeRoll(roll, language));
  const lists = [
    [words.traits, sheet.traits.map((trait) => nameIn(rules.traits.get(trait)?.name ?? trait, language))],
    [words.otherRolls, rolls("save", "ability")],
    [words.attacks, rolls("attack")],
    [words.skills, rolls("skill")],
  ] as const;
  const lines = lists.filter(([, list]) => list.length > 0).map(([title, list]) => `  ${title} ${list.join(", ")}`);
  return [facts.join(", "), ...lines].join("\n");
}

function refuse(code: string, message: string, { json }: Options): void {
  if (!json) throw new Stop(message);
  printJson({ ok: false, code, message });
  process.exitCode = 1;
}

async function run(path: string, options: Options): Promise<void> {
  const { lang } = options;
  let rules: RuleSet;
  let bytes: Uint8Array;
  try {
    rules = resolveRules(loadRules(options.rules, lang));
    // One byte past the limit is enough to be refused, even from a pipe, whose size is unknown.
    bytes = await buffer(createReadStream(path, { end: SHEET_LIMITS.bytes.foundry }));
  } catch (error) {
    if (error instanceof Stop) return refuse("invalid-rules", error.message, options);
    return refuse("unusable-file", fileStop(path, error, lang).message, options);
  }
  const reading = readSheets(bytes, rules);
  if (!reading.ok) return refuse(reading.refusal.code, describeSheetRefusal(reading.refusal, lang), options);
  const { characters } = reading;
  const warnings = reading.warnings.map((warning) => describeSheetWarning(warning, lang));
  if (options.json) return printJson({ characters, warnings });
  print(characters.map((sheet) => describeSheet(sheet, rules, lang)).join("\n"));
  if (warnings.length > 0) print(`\n${importWording[lang].warnings}\n  ${warnings.join("\n  ")}`);
}

export function define(command: Command, language: Language): void {
  const words = importWording[language];
  command
    .summary(words.summary)
    .description(words.description)
    .argument("<file>", words.file)
    .option("--rules <id|file>", cliWording[language].rules)
    .addHelpText("after", words.details)
    .action(run);
}
