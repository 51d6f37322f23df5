import { LIMITS } from "../rules/limits.ts";
import type { RuleSet } from "../rules/rule-set.ts";
import { fold } from "../rules/search.ts";
import { type Draft, gapsIn, sheetOf } from "./draft.ts";
import { readFoundry } from "./foundry.ts";
import { readPartyList } from "./party-list.ts";
import { readPcg } from "./pcg.ts";
import { readPcgenXml } from "./pcgen-xml.ts";
import { type Reading, Refused, SHEET_LIMITS, type Sheet, type SheetWarning } from "./sheet.ts";

type Format = keyof typeof SHEET_LIMITS.bytes;

function checkSize(size: number, format: Format): void {
  const limit = SHEET_LIMITS.bytes[format];
  if (size > limit) throw new Refused({ code: "too-big", megabytes: limit / 1e6 });
}

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Refused({ code: "not-utf-8" });
  }
}

function formatOf(text: string): Format {
  // A list's title may open with a bracket too, so JSON and XML must go on as JSON and XML do.
  if (/^\s*(?:\{\s*["}]|\[\s*[[\]{])/.test(text)) return "foundry";
  if (/^\s*<(?:[?!]|[\w:]+(?:\s[^<>]*)?>\s*<)/.test(text)) return "xml";
  return /^[ \t\ufeff]*PCGVERSION:/m.test(text) ? "pcg" : "list";
}

function draftsIn(input: Uint8Array | string, rules: RuleSet, warnings: SheetWarning[]): Draft[] {
  checkSize(input.length, "foundry");
  const text = typeof input === "string" ? input : decode(input);
  // UTF-16 and binary files can pass for UTF-8 that is full of zeros.
  if (text.includes("\0")) throw new Refused({ code: "not-utf-8" });
  if (text.trim() === "") throw new Refused({ code: "empty-file" });
  const format = formatOf(text);
  checkSize(input.length, format);
  if (format === "list") return readPartyList(text, rules, warnings);
  const drafts = format === "foundry" ? readFoundry(text) : [format === "xml" ? readPcgenXml(text) : readPcg(text)];
  warnings.push(...drafts.flatMap(gapsIn));
  return drafts;
}

function namesakes(characters: readonly Sheet[]): SheetWarning[] {
  const folded = characters.map(({ name }) => fold(name) || name);
  const repeats = folded.flatMap((name, index) => (folded.indexOf(name) < index ? [folded.indexOf(name)] : []));
  return characters.filter((_, index) => repeats.includes(index)).map(({ name }) => ({ code: "same-name", name }));
}

/** Reads a character file or pasted cells. The content tells the format. */
export function readSheets(input: Uint8Array | string, rules: RuleSet): Reading {
  const warnings: SheetWarning[] = [];
  try {
    const drafts = draftsIn(input, rules, warnings);
    if (drafts.length === 0) throw new Refused({ code: "empty-file" });
    if (drafts.length > LIMITS.characters) throw new Refused({ code: "too-many-characters", limit: LIMITS.characters });
    const characters = drafts.map((draft) => sheetOf(draft, rules, warnings));
    return { ok: true, characters, warnings: [...warnings, ...namesakes(characters)] };
  } catch (error) {
    if (error instanceof Refused) return { ok: false, refusal: error.refusal };
    throw error;
  }
}
