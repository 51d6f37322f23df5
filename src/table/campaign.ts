import * as v from "valibot";
import { type Checked, check, oversized, parseJson } from "../rules/problem.ts";
import { type RuleSetFile, RuleSetFileSchema } from "../rules/rule-set-file.ts";
import { type Entry, EntrySchema } from "./entry.ts";
import { Name } from "./fields.ts";
import { isShown } from "./log.ts";
import { Table } from "./table.ts";

const FORMAT = "action-points-campaign";
const VERSION = 1;

export const CAMPAIGN_BYTES = 200_000_000;

export const CampaignSchema = v.strictObject({
  format: v.literal(FORMAT),
  version: v.literal(VERSION),
  name: Name,
  rules: RuleSetFileSchema,
  entries: v.array(EntrySchema),
});

/** A whole game: the rules that it began with and every entry since. It holds the GM's secrets, but no access token. */
export interface Campaign {
  readonly name: string;
  readonly rules: RuleSetFile;
  readonly entries: readonly Entry[];
}

export interface Restored {
  readonly campaign: Campaign;
  /** The table as the campaign left it. */
  readonly table: Table;
}

/** The campaign file, one entry a line. `entries` are JSON already, as storage keeps them. */
export function campaignFile(name: string, rules: RuleSetFile, entries: readonly string[]): string {
  const head = JSON.stringify({ format: FORMAT, version: VERSION, name, rules }).slice(0, -1);
  return `${head},"entries":[\n${entries.join(",\n")}\n]}\n`;
}

function replayed(campaign: Campaign): Checked<Restored> {
  const table = new Table({ rules: campaign.rules });
  let shown = 0;
  try {
    for (const entry of campaign.entries) {
      shown += isShown(entry) ? 1 : 0;
      const undoes = entry.command.type === "undo";
      const whole = entry.subjects.length === entry.events.length && entry.events.length > 0 && entry.shown === shown;
      const fits = entry.command.type !== "view" && undoes === (entry.events[0]?.type === "undone");
      if (!whole || !fits) throw new Error("The entry contradicts itself");
      table.replay(entry);
    }
    table.views();
    return { ok: true, value: { campaign, table } };
  } catch {
    return { ok: false, problem: { path: `entries.${table.entries}`, fault: "broken-log" } };
  }
}

/** Checks a campaign file and plays it back. */
export function readCampaign(text: string): Checked<Restored> {
  if (text.length > CAMPAIGN_BYTES) {
    return oversized(CAMPAIGN_BYTES);
  }
  const json = parseJson(text);
  if (!json.ok) return json;
  const { format, version } = (json.value ?? {}) as { format?: unknown; version?: unknown };
  if (format !== FORMAT) return { ok: false, problem: { path: "", fault: "not-a-campaign" } };
  if (typeof version === "number" && version > VERSION) {
    return { ok: false, problem: { path: "", fault: "newer-format", got: String(version), expected: String(VERSION) } };
  }
  const checked = check(CampaignSchema, json.value);
  return checked.ok ? replayed(checked.value) : checked;
}
