import { closeSync, fsyncSync, openSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { CLI_WORDS } from "../i18n/all.ts";
import type { Language } from "../i18n/language.ts";
import { describeProblem } from "../i18n/refusals.ts";
import { LIMITS } from "../rules/limits.ts";
import { parseRuleSet } from "../rules/parse-rule-set.ts";
import { type Checked, check, oversized, parseJson } from "../rules/problem.ts";
import { extendFile } from "../rules/rule-set.ts";
import { type RuleSetFile, RuleSetFileSchema } from "../rules/rule-set-file.ts";
import { Stop } from "./terminal.ts";

/** Says which file could not be used, and why. */
export function fileStop(path: string, error: unknown, language: Language): Stop {
  return new Stop(CLI_WORDS[language].program.unusableFile(path, (error as NodeJS.ErrnoException).code));
}

/** A file's bytes. One over the limit is refused before it is read. */
function readBytes(path: string, limit: number, language: Language): Uint8Array {
  try {
    if (statSync(path).size <= limit) return readFileSync(path);
  } catch (error) {
    throw fileStop(path, error, language);
  }
  throw new Stop(`${path}: ${describeProblem(oversized(limit).problem, CLI_WORDS[language])}`);
}

/** Writes a private file that appears whole or not at all, and never in place of another. */
export function writeNewFile(path: string, pieces: Iterable<string>, language: Language): void {
  const draft = join(dirname(path), `unfinished-${crypto.randomUUID()}`);
  try {
    const file = openSync(draft, "wx", 0o600);
    try {
      try {
        for (const piece of pieces) writeFileSync(file, piece);
        fsyncSync(file);
      } finally {
        closeSync(file);
      }
      // A rename would replace any file, so the name is claimed first.
      closeSync(openSync(path, "wx", 0o600));
      renameSync(draft, path);
    } finally {
      rmSync(draft, { force: true });
    }
  } catch (error) {
    throw error instanceof Error && "syscall" in error ? fileStop(path, error, language) : error;
  }
}

function isPath(name: unknown): name is string {
  return typeof name === "string" && /[./\\]/.test(name);
}

function readRuleFile(path: string, language: Language, children: readonly string[]): RuleSetFile {
  if (children.includes(resolve(path))) throw new Stop(CLI_WORDS[language].program.circularRules(path));
  const accepted = <T>(checked: Checked<T>): T => {
    if (!checked.ok) throw new Stop(`${path}: ${describeProblem(checked.problem, CLI_WORDS[language])}`);
    return checked.value;
  };
  const file = accepted(parseJson(new TextDecoder().decode(readBytes(path, LIMITS.ruleFileBytes, language))));
  const parent = (file as { extends?: unknown } | null)?.extends;
  if (!isPath(parent)) return accepted(parseRuleSet(file));
  const base = readRuleFile(resolve(dirname(path), parent), language, [...children, resolve(path)]);
  const own = accepted(check(RuleSetFileSchema, { ...(file as object), extends: undefined }));
  return accepted(parseRuleSet(extendFile(base, own)));
}

/** The value of `--rules`: a built-in id, or a file, which may extend another file. */
export function loadRules(idOrPath: string | undefined, language: Language): RuleSetFile {
  if (isPath(idOrPath)) return readRuleFile(idOrPath, language, []);
  const builtIn = parseRuleSet(idOrPath ?? "eberron");
  if (!builtIn.ok) throw new Stop(describeProblem({ ...builtIn.problem, path: "--rules" }, CLI_WORDS[language]));
  return builtIn.value;
}
