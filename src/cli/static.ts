import { createHash, randomUUID } from "node:crypto";
import {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, resolve } from "node:path";
import type { Command } from "commander";
import * as v from "valibot";
import { CLI_WORDS } from "../i18n/all.ts";
import { describeCause } from "../i18n/causes.ts";
import type { Language } from "../i18n/language.ts";
import { SINGLE_FILE } from "../protocol/links.ts";
import { parseJson } from "../rules/problem.ts";
import { built } from "../server/built.ts";
import { type Output, print, printJson, Stop } from "./terminal.ts";

/** What this command wrote in a folder, and so all that it may replace or remove there. */
const RECEIPT = "action-points-site.json";
const Receipt = v.strictObject({ files: v.array(v.strictObject({ name: v.string(), sha256: v.string() })) });
type Written = v.InferOutput<typeof Receipt>["files"];

/** These list the other files, so they are written last in case the folder is being served. */
const LAST = ["index.html", "worker.js"];

/** By this tag of web/site/index.html, the command knows a single file that it may replace. */
const GENERATOR = '<meta name="generator" content="action-points" />';

function sha256Of(path: string): string {
  return createHash("sha256").update(readFileSync(path)).digest("hex");
}

/** Writes a file whole or not at all. The next run would refuse to replace half a file, whose hash it does not know. */
function replace(path: string, content: Uint8Array | string): void {
  const draft = `${path}.${randomUUID()}`;
  try {
    writeFileSync(draft, content);
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}

function writeSite(folder: string, source: string, site: Written, language: Language): void {
  const inTheWay = (name: string): Stop => new Stop(CLI_WORDS[language].site.inTheWay(join(folder, name)));
  const isFile = (name: string): boolean => lstatSync(join(folder, name)).isFile();
  const writeReceipt = (files: Written): void => replace(join(folder, RECEIPT), `${JSON.stringify({ files })}\n`);
  if (!existsSync(folder)) mkdirSync(folder, { recursive: true });
  const present = readdirSync(folder);
  let earlier: Written = [];
  if (present.includes(RECEIPT)) {
    const json = isFile(RECEIPT) ? parseJson(readFileSync(join(folder, RECEIPT), "utf8")) : undefined;
    if (!json?.ok || !v.is(Receipt, json.value)) throw inTheWay(RECEIPT);
    earlier = json.value.files;
  }
  const known = [...earlier, ...site];
  const ours = present.filter((name) =>
    known.some((file) => file.name === name && isFile(name) && file.sha256 === sha256Of(join(folder, name))),
  );
  // `present` is not enough, since some disks take Index.html for index.html.
  const taken = site.find(
    ({ name }) => !ours.includes(name) && lstatSync(join(folder, name), { throwIfNoEntry: false }),
  );
  if (taken) throw inTheWay(taken.name);
  writeReceipt(known);
  for (const { name } of site) replace(join(folder, name), readFileSync(join(source, name)));
  for (const name of ours) if (!site.some((file) => file.name === name)) rmSync(join(folder, name));
  writeReceipt(site);
}

/** Turns a failure to write into one sentence for the user. */
function writing(path: string, language: Language, write: () => void): void {
  const words = CLI_WORDS[language];
  try {
    write();
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw code === undefined ? error : new Stop(words.site.unwritable(path, describeCause(code, words)));
  }
}

function writeFolder(folder: string, { json, lang }: Output): void {
  const source = built("site");
  const names = readdirSync(source).sort((a, b) => LAST.indexOf(a) - LAST.indexOf(b));
  const site = names.map((name) => ({ name, sha256: sha256Of(join(source, name)) }));
  writing(folder, lang, () => writeSite(folder, source, site, lang));
  if (json) printJson({ folder, files: [...names, RECEIPT].sort() });
  else print(CLI_WORDS[lang].site.written(folder));
}

function writeSingleFile(file: string, { json, lang }: Output): void {
  const words = CLI_WORDS[lang].site;
  // A browser shows a file with any other ending as text.
  if (!/\.html?$/i.test(file)) throw new Stop(words.notHtml(file));
  const page = readFileSync(built(`web/${SINGLE_FILE}`));
  writing(file, lang, () => {
    const present = lstatSync(file, { throwIfNoEntry: false });
    if (present && !(present.isFile() && readFileSync(file).includes(GENERATOR)))
      throw new Stop(words.fileInTheWay(file));
    mkdirSync(dirname(file), { recursive: true });
    replace(file, page);
  });
  if (json) printJson({ file });
  else print(words.fileWritten(file));
}

function run(folder: string | undefined, options: Output & { readonly singleFile?: string }): void {
  const { singleFile, lang } = options;
  if ((folder === undefined) === (singleFile === undefined)) throw new Stop(CLI_WORDS[lang].site.where);
  if (folder !== undefined) writeFolder(resolve(folder), options);
  if (singleFile !== undefined) writeSingleFile(resolve(singleFile), options);
}

export function define(command: Command, language: Language): void {
  const words = CLI_WORDS[language].site;
  command
    .summary(words.summary)
    .description(words.description)
    .argument("[dir]", words.folder)
    .option("--single-file <file>", words.singleFile)
    .action(run);
}
