import { resolveRules, settingChanges } from "../../rules/rule-set.ts";
import { parseRuleSet } from "../../rules/rule-set-file.ts";
import { Refused } from "../refusal.ts";
import type { Decision } from "./decision.ts";

/** New rules apply from now on: no point already held or spent is recounted. */
export function setRules(decision: Decision, asked: unknown): void {
  const checked = parseRuleSet(asked);
  if (!checked.ok) {
    const path = ["rules", checked.problem.path].filter(Boolean).join(".");
    throw new Refused("invalid-command", { ...checked.problem, path });
  }
  const changed = settingChanges(decision.rules, resolveRules(checked.value));
  decision.emit({ type: "rulesChanged", rules: checked.value, changed });
}
