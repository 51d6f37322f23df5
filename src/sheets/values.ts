import { LIMITS } from "../rules/limits.ts";

export function isRecord(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The value at a dotted path of a parsed file, where any step may be missing or of another type. */
export function at(tree: unknown, path: string): unknown {
  return path.split(".").reduce((node, key) => (isRecord(node) ? node[key] : undefined), tree);
}

/** What may be absent, single or repeated, as a list. */
export function listAt(tree: unknown, path: string): unknown[] {
  return [at(tree, path) ?? []].flat();
}

export function textAt(tree: unknown, path: string): string {
  const value = at(tree, path);
  return typeof value === "string" || typeof value === "number" ? String(value).trim() : "";
}

/** Text on one line, without what is invisible or could drive a terminal. */
export function oneLine(text: string): string {
  // Colour codes go whole. So does a heap of accents, which would take quadratic time to normalise.
  return text
    .replace(/[^\P{Cc}\s]\[[\d;]*m/gu, "")
    .replace(/[^\P{Cc}\s]|[\p{Cs}\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/gu, "")
    .replace(/\p{M}{30,}/gu, "")
    .replace(/\s+/g, " ")
    .trim()
    .normalize();
}

/** One line that is short enough for a name or a label. */
export function shortLine(text: string): string {
  const line = oneLine(text);
  // The second pass drops half of a pair that the cut has split.
  return line.length > LIMITS.name ? `${oneLine(line.slice(0, LIMITS.name - 1))}…` : line;
}

/** Reads `7`, `+7`, `− 7` or `7,0`. Three zeros may be thousands, so `7.000` is no number. */
export function wholeNumber(text: string, min: number, max: number): number | undefined {
  const [, sign = "", digits] = /^'?(?:([-+−–]) ?)?(\d+)(?:[.,]00?)?$/.exec(shortLine(text).normalize("NFKC")) ?? [];
  const value = sign === "" || sign === "+" ? Number(digits) : 0 - Number(digits);
  return value >= min && value <= max ? value : undefined;
}

export function modifierIn(text: string): number | undefined {
  return wholeNumber(text, -LIMITS.modifier, LIMITS.modifier);
}
