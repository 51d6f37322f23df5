import { describeProblem } from "../../src/i18n/problems.ts";
import { LIMITS } from "../../src/rules/limits.ts";
import { oversized, parseJson } from "../../src/rules/problem.ts";
import { parseRuleSet, type RuleSetFile } from "../../src/rules/rule-set-file.ts";
import { language } from "../shell/preferences.ts";

/** A rule set file that the user picked. It throws an error that names what is wrong. */
export async function readRules(file: File): Promise<RuleSetFile> {
  const json = file.size > LIMITS.ruleFileBytes ? oversized(LIMITS.ruleSetBytes) : parseJson(await file.text());
  const checked = json.ok ? parseRuleSet(json.value) : json;
  if (!checked.ok) throw new Error(describeProblem(checked.problem, language.value));
  return checked.value;
}
