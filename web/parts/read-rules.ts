import { describeProblem } from "../../src/i18n/problems.ts";
import { LIMITS } from "../../src/rules/limits.ts";
import { parseJson } from "../../src/rules/problem.ts";
import { parseRuleSet, type RuleSetFile } from "../../src/rules/rule-set-file.ts";
import { language } from "../shell/preferences.ts";

/** A rule set file that the user picked. It throws an error that names what is wrong. */
export async function readRules(file: File): Promise<RuleSetFile> {
  const tooBig = { ok: false, problem: { path: "", fault: "too-big", expected: String(LIMITS.ruleSetBytes) } } as const;
  const json = file.size > LIMITS.ruleSetBytes * 10 ? tooBig : parseJson(await file.text());
  const checked = json.ok ? parseRuleSet(json.value) : json;
  if (!checked.ok) throw new Error(describeProblem(checked.problem, language.value));
  return checked.value;
}
