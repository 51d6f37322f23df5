import Papa from "papaparse";
import { LIMITS } from "../rules/limits.ts";
import type { RuleSet } from "../rules/rule-set.ts";
import { fold } from "../rules/search.ts";
import type { Draft } from "./draft.ts";
import { type Header, headerIn } from "./party-headers.ts";
import { type Row, readRow } from "./party-row.ts";
import { Refused, SHEET_LIMITS, type SheetWarning } from "./sheet.ts";
import { shortLine } from "./values.ts";

const DELIMITERS = ["\t", ";", ",", "|"];
/** How many filled rows may stand above the header. */
const TITLE_ROWS = 30;
const SUMMARY = /^(?:grand total|total|totals|totaux|total general|sum|somme|average|moyenne)$/;

interface ParsedRow extends Row {
  readonly misquoted: boolean;
}

interface Layout {
  readonly delimiter: string;
  readonly line: number;
  readonly header: Header;
}

/** Up to `limit` rows that hold a letter or a digit, numbered as a spreadsheet numbers them. */
function filledRows(text: string, delimiter: string, limit: number): ParsedRow[] {
  const rows: ParsedRow[] = [];
  let line = 0;
  // People type a space before a quoted cell, which would turn its quotes into text.
  const quoted = new RegExp(`(^|[${delimiter}]) *("[^"]*(?:""[^"]*)*")(?= *(?:[${delimiter}]|$))`, "gm");
  Papa.parse<string[]>(text.replace(quoted, "$1$2"), {
    delimiter,
    newline: "\n",
    step: ({ data: cells, errors }, parser) => {
      line++;
      if (cells.some((cell) => /[\p{L}\p{N}]/u.test(cell))) rows.push({ line, cells, misquoted: errors.length > 0 });
      if (rows.length >= limit) parser.abort();
    },
  });
  return rows;
}

/** A title misleads a guess made from the first lines, so the delimiter is the one that yields the fullest header. */
function layoutOf(text: string): Layout {
  const layouts = DELIMITERS.flatMap((delimiter) => {
    for (const { line, cells } of filledRows(text, delimiter, TITLE_ROWS + 1)) {
      const header = headerIn(cells.slice(0, SHEET_LIMITS.columns));
      if (header) return [{ delimiter, line, header }];
    }
    return [];
  });
  const [fullest] = layouts.sort((a, b) => b.header.fields.size - a.header.fields.size);
  if (!fullest) throw new Refused({ code: "unknown-format" });
  return fullest;
}

function checkRow({ line, cells, misquoted }: ParsedRow, width: number): void {
  if (misquoted) throw new Refused({ code: "open-quote", line });
  const last = cells.findLastIndex((cell) => cell.trim() !== "");
  if (last >= SHEET_LIMITS.columns) throw new Refused({ code: "too-many-columns", line, limit: SHEET_LIMITS.columns });
  // An unquoted separator has pushed every later cell into the wrong column.
  if (last >= width) throw new Refused({ code: "extra-cells", line, cell: shortLine(cells[last] ?? "") });
}

/** The text of a heading, a note or a line of totals; nothing for a character's row. */
function asideIn({ cells }: Row): string | undefined {
  const [first = "", ...others] = cells.map(shortLine).filter(Boolean);
  const heading = others.length === 0 || first.startsWith("# ") || SUMMARY.test(fold(first));
  return heading ? first : undefined;
}

/** A spreadsheet's rows, saved as CSV or pasted. */
export function readPartyList(input: string, rules: RuleSet, warnings: SheetWarning[]): Draft[] {
  const text = input.replace(/\r\n?/g, "\n");
  const layout = layoutOf(text);
  const rows = filledRows(text, layout.delimiter, SHEET_LIMITS.rows + 1);
  if (rows.length > SHEET_LIMITS.rows) throw new Refused({ code: "too-many-rows", limit: SHEET_LIMITS.rows });

  const drafts: Draft[] = [];
  const ignored = new Set<string>();
  let { header } = layout;
  for (const row of rows.filter(({ line }) => line >= layout.line)) {
    // A second list may follow the first, under a header of its own.
    const next = headerIn(row.cells.slice(0, SHEET_LIMITS.columns));
    const aside = next || row.misquoted ? undefined : asideIn(row);
    header = next ?? header;
    if (aside !== undefined) {
      warnings.push({ code: "line-skipped", line: row.line, cell: aside });
      continue;
    }
    checkRow(row, header.titles.length);
    if (next?.repeated) throw new Refused({ code: "repeated-column", line: row.line, column: next.repeated });
    if (next) for (const title of next.ignored) ignored.add(title);
    else drafts.push(readRow(row, header, rules, warnings));
  }
  const skipped = warnings.find((warning) => warning.code === "line-skipped");
  if (skipped && drafts.length === 0) {
    throw new Refused({ code: "bad-level", name: skipped.cell, line: skipped.line, got: "", limit: LIMITS.level });
  }
  if (ignored.size > 0) warnings.push({ code: "columns-ignored", columns: [...ignored] });
  return drafts;
}
