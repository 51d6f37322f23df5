import { fold } from "../rules/search.ts";
import type { Block } from "./blocks.ts";
import { cellsOf } from "./lines.ts";
import { findSave } from "./power-words.ts";
import { leadingLabel, type Row, rowsOf } from "./rows.ts";
import { opening } from "./tokens.ts";

/** One creature's share of a stat block. */
export interface Column {
  readonly title: string;
  readonly rows: readonly Row[];
}

interface Share extends Column {
  /** Its cells, folded. */
  readonly text: string;
  readonly rows: Row[];
}

const MAX_COLUMNS = 12;

function isLabelled(line: string): boolean {
  return /^[^\t]{1,40}:\t/.test(line);
}

function asNote(row: Row): Row {
  return { ...row, kind: "background" };
}

function filledCells(line: string): string[] {
  return cellsOf(line).filter(Boolean);
}

/** The DCs of a paragraph, but for those of checks, as in `a DC 20 caster level check`. */
function saveTargetsIn(paragraph: string): Set<string> {
  const checks = /DC \d+ [\p{L} ]{1,20} check|test d[^.]{1,40}?DD \d+/gu;
  return new Set(paragraph.replace(checks, "").match(/(?:DC|DD) \d+/g));
}

/** Whose DC a lone paragraph gives: the creature that it names, or else the first. DCs grow with Hit Dice. */
function subjectOf({ value }: Row, owners: readonly Share[]): Share | undefined {
  const named = owners.filter(({ title }) => title && fold(value).includes(fold(title)));
  // "Elder crawler" also holds "crawler".
  return named.sort((a, b) => b.title.length - a.title.length)[0] ?? owners[0];
}

/**
 * Gives the paragraphs under a table to its creatures. An ability belongs to those whose rows name it. One that is
 * described once for each of them, as a ghoul's and a ghast's paralysis are, is dealt out in order.
 */
function shareOut(paragraphs: readonly Row[], shares: readonly Share[], unread: string[]): void {
  const versions = new Map<string, Row[]>();
  for (const row of paragraphs) versions.set(row.label, versions.get(row.label)?.concat(row) ?? [row]);
  for (const [label, rows] of versions) {
    const owners = shares.filter(({ text }) => text.includes(fold(label)));
    const first = rows[0];
    const targets = saveTargetsIn(first?.value ?? "");
    // One paragraph with several DCs for several creatures does not say whose each is.
    const clear = rows.length > 1 ? rows.length === owners.length : owners.length === 1 || targets.size < 2;
    if (first?.kind !== "ability" || owners.length === 0 || !clear) {
      for (const share of shares) share.rows.push(...rows.map(asNote));
      if (first?.kind === "ability" && targets.size > 0)
        unread.push(...owners.map(({ title }) => `${title}: ${label}`));
      continue;
    }
    const subject = rows.length === 1 && targets.size > 0 ? subjectOf(first, owners) : undefined;
    for (const [at, share] of owners.entries()) {
      if (subject && share !== subject) {
        share.rows.push(asNote(first));
        unread.push(`${share.title}: ${label}`);
        continue;
      }
      const own = rows[at] ?? first;
      // A later one may give only its DC.
      share.rows.push(...(own === first || findSave(own.value) ? [own] : [first, own]));
    }
  }
}

/** The creatures of a block: one, or one for each column of a table. Rows that could be anybody's go to `unread`. */
export function columnsOf({ title, lines }: Block, unread: string[]): Column[] {
  const texts = lines.map(({ text }) => text);
  const top = texts.findIndex((line) => leadingLabel(line)?.kind === "hitDice");
  const width = filledCells(texts[top] ?? "").filter((cell) => /d\d/.test(cell)).length;
  if (width > MAX_COLUMNS) {
    unread.push(opening(texts[top] ?? ""));
    return [];
  }
  if (width < 2) {
    const rows = rowsOf(texts.join("\n"));
    // A PDF's copy of a table runs its columns together.
    const mixed = rows.find(({ kind, value }) => kind === "hitDice" && /(?:hp|pv)\) [\d½/ ]{1,5}d\d/.test(value));
    if (mixed) unread.push(`${title} ${mixed.text}`.trim());
    return mixed ? [] : [{ title, rows }];
  }

  const end = Math.max(top, texts.findLastIndex(isLabelled)) + 1;
  // A cell may hold a line break.
  const table: string[] = [];
  for (const [at, line] of texts.slice(0, end).entries()) {
    table.push(at <= top || isLabelled(line) ? line : `${table.pop()} ${line}`);
  }
  const cells = table.flatMap((line) => {
    const [label, ...values] = isLabelled(line) ? cellsOf(line) : ["", ...filledCells(line)];
    if (values.length >= width && values.slice(width).every((cell) => cell === "")) {
      return [values.map((cell) => cell && `${label} ${cell}`.trim())];
    }
    if (leadingLabel(line)?.kind !== "background") unread.push(filledCells(line).join(" "));
    return [];
  });
  const columns = Array.from({ length: width }, (_, at) => cells.map((row) => row[at]).join("\n"));
  const names = filledCells(title);
  const shares = columns.map((column, at) => ({
    title: (names.length < width ? names[0] : names.slice(-width)[at]) ?? "",
    text: fold(column),
    rows: rowsOf(column),
  }));
  shareOut(rowsOf(texts.slice(end).join("\n")), shares, unread);
  return shares;
}
