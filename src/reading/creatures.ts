import { LIMITS } from "../rules/limits.ts";
import { blocksOf } from "./blocks.ts";
import { columnsOf } from "./columns.ts";
import { linesOf } from "./lines.ts";
import { type Statistics, StatisticsReader } from "./stat-block.ts";
import { type Title, titleOf, withoutLevel } from "./title.ts";
import { MAX_TEXT, opening, plain } from "./tokens.ts";
import { readTyped, startOfTyped } from "./typed-creatures.ts";

export interface Creature extends Title, Statistics {}

export interface CreaturesRead {
  readonly creatures: Creature[];
  /** The figures that could not be read, and the text that is no creature. */
  readonly unread: string[];
}

/** The most lines that are read, without the blank ones. */
export const MAX_LINES = 2000;

/** Reads the creatures of pasted stat blocks or of short typed lines, in English or French. */
export function readCreatures(typed: string): CreaturesRead {
  const all = typed.length > MAX_TEXT ? undefined : linesOf(plain(typed));
  if (!all || all.length > MAX_LINES) return { creatures: [], unread: [opening(typed)] };
  const { before, blocks } = blocksOf(all);
  const unread: string[] = [];
  const found: Creature[] = readTyped(before, unread, blocks.length === 0);
  for (const { title, lines } of blocks) {
    const list = lines.splice(startOfTyped(lines));
    for (const column of columnsOf({ title, lines }, unread)) {
      const reader = new StatisticsReader(unread);
      reader.readBlock(column.rows);
      found.push({ ...titleOf(column.title), ...reader.statistics });
    }
    found.push(...readTyped(list, unread, false));
  }
  const creatures = found.slice(0, LIMITS.foes).map((creature) => {
    const [name, secret] = withoutLevel(creature.name ?? "");
    unread.push(secret);
    return { ...creature, ...(name && { name }) };
  });
  for (const { name = "…" } of found.slice(LIMITS.foes)) unread.push(name);
  // A page's heading repeats the name of its first creature.
  const isHeading = (piece: string): boolean => blocks.length > 0 && creatures.some(({ name }) => name === piece);
  return { creatures, unread: unread.filter((piece) => piece && !isHeading(piece)) };
}
