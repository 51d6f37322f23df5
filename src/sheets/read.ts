import { LIMITS } from "../rules/limits.ts";
import type { RuleSet } from "../rules/rule-set.ts";
import { fold } from "../rules/search.ts";
import { type Draft, gapsIn, sheetOf } from "./draft.ts";
import { readFoundry } from "./foundry.ts";
import { isOfCharacters } from "./party-headers.ts";
import { findHeader, readPartyList, rowsOfText } from "./party-list.ts";
import { readPcg } from "./pcg.ts";
import { readPcgenXml } from "./pcgen-xml.ts";
import { type Part, type Reading, Refused, SHEET_LIMITS, type SheetWarning } from "./sheet.ts";
import type { Worksheet } from "./workbook.ts";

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
  // The format is not known yet, so this checks against the largest limit, which is Foundry's.
  checkSize(input.length, "foundry");
  const text = typeof input === "string" ? input : decode(input);
  // UTF-16 and binary files can pass for UTF-8 that is full of zeros.
  if (text.includes("\0")) throw new Refused({ code: "not-utf-8" });
  if (text.trim() === "") throw new Refused({ code: "empty-file" });
  const format = formatOf(text);
  checkSize(input.length, format);
  if (format === "list") return readPartyList(rowsOfText(text), rules, warnings);
  const drafts = format === "foundry" ? readFoundry(text) : [format === "xml" ? readPcgenXml(text) : readPcg(text)];
  warnings.push(...drafts.flatMap(gapsIn));
  return drafts;
}

function refusedBy(error: unknown): Reading {
  if (error instanceof Refused) return { ok: false, refusal: error.refusal };
  throw error;
}

function readingOf(read: (warnings: SheetWarning[]) => Draft[], rules: RuleSet): Reading {
  const warnings: SheetWarning[] = [];
  try {
    const drafts = read(warnings);
    if (drafts.length === 0) throw new Refused({ code: "empty-file" });
    if (drafts.length > LIMITS.characters) throw new Refused({ code: "too-many-characters", limit: LIMITS.characters });
    return { ok: true, characters: drafts.map((draft) => sheetOf(draft, rules, warnings)), warnings };
  } catch (error) {
    return refusedBy(error);
  }
}

/** Reads a text file or pasted cells. The content tells the format. */
export function readSheets(input: Uint8Array | string, rules: RuleSet): Reading {
  return readingOf((warnings) => draftsIn(input, rules, warnings), rules);
}

function partsOf(worksheets: readonly Worksheet[], rules: RuleSet): Part[] {
  if (worksheets.length === 0) throw new Refused({ code: "empty-file" });
  const headers = worksheets.map(({ rows }) => findHeader(rows)?.header);
  const telling = headers.map((header) => header !== undefined && isOfCharacters(header));
  const fallback = telling.includes(true) ? -1 : Math.max(0, headers.findIndex(Boolean));
  return worksheets.map(({ name, rows }, index) => {
    const npc = /^(?:npc|pnj)s?$/.test(fold(name)) || undefined;
    const read = (warnings: SheetWarning[]): Draft[] =>
      readPartyList(rows, rules, warnings).map((draft) => ({ ...draft, npc: draft.npc ?? npc }));
    return { worksheet: name, likely: telling[index] || index === fallback, reading: readingOf(read, rules) };
  });
}

/** Reads a file of any format. A workbook gives one part for each filled worksheet. */
export async function readParts(bytes: Uint8Array, rules: RuleSet): Promise<Part[]> {
  const start = String.fromCharCode(...bytes.subarray(0, 4));
  // The first signature is a zip's. The second is that of Excel's old format, and of a workbook locked by a password.
  if (start !== "PK\x03\x04" && start !== "\xd0\xcf\x11\xe0")
    return [{ likely: true, reading: readSheets(bytes, rules) }];
  try {
    checkSize(bytes.length, "workbook");
    const { readWorkbook } = await import("./workbook.ts");
    return partsOf(await readWorkbook(bytes), rules);
  } catch (error) {
    return [{ likely: true, reading: refusedBy(error) }];
  }
}
