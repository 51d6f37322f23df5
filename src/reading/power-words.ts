import { CHECKS } from "../rules/checks.ts";
import { CONDITIONS } from "../rules/conditions.ts";
import { cleanDamage } from "../rules/defence.ts";
import { LIMITS } from "../rules/limits.ts";
import type { OnSave } from "../rules/power.ts";
import { fold, type Named, namesIn } from "../rules/search.ts";
import { typedSumAt } from "./damage.ts";
import { DAMAGE_TYPES, NOT_HIT_POINTS } from "./roll-words.ts";
import { anyOf, isOneOf, phrases, skip, tokenise } from "./tokens.ts";

/** Something that a text says, and where. */
export interface Found<T> {
  readonly value: T;
  readonly start: number;
  readonly end: number;
}

/** Finds the first of these names, whole, and gives the key that it is listed under. */
export function finder<K extends string>(
  names: Record<K, string>,
  ending = "",
): (text: string) => Found<K> | undefined {
  const keys = Object.keys(names) as K[];
  const groups = keys.map((key) => `(${anyOf(names[key])}${ending})`).join("|");
  const pattern = new RegExp(`(?:^|\\P{L})(?:${groups})(?!\\p{L})`, "iu");
  return (text) => {
    const match = pattern.exec(text);
    const at = match?.slice(1).findIndex(Boolean) ?? -1;
    const [value, word] = [keys[at], match?.[at + 1]];
    const end = (match?.index ?? 0) + (match?.[0].length ?? 0);
    return value && word ? { value, start: end - word.length, end } : undefined;
  };
}

/** Every name of these entries, as `finder` takes them. */
function namesOf(entries: Iterable<readonly [string, Named]>): Record<string, string> {
  return Object.fromEntries([...entries].map(([id, entry]) => [id, namesIn(entry).join("|")]));
}

export const findCondition = finder(namesOf(CONDITIONS), "e?s?");

export const findOnSave = finder<OnSave>({
  half: "half|halve|halves|for half|half damage|for half damage|demi-dégâts|1/2 dégâts|moitié|demi",
  partial: "partial|partiel",
  negates: "negates|negate|neg|annule|annuler|pour annuler",
});

export const SAVES = namesOf([...CHECKS].filter(([, { kind }]) => kind === "save"));
export const findSaveName = finder(SAVES);

const SAVE = `\\b${anyOf(...Object.values(SAVES))}(?!\\p{L})`;
/** `DC 10 + 1/2 HD` is a formula. */
const DC = "\\b(?:DC|DD)(?: of| de)? ?(\\d{1,3})\\b(?! ?\\+)";
const BETWEEN = `(?:[ ,;:(]{1,3}${anyOf("save|saves|saving throw|half|negates|partial|annule|de|with a|against a|contre un|jet de")}){0,3}[ ,;:(]{1,3}`;
const SAVE_AND_DC = new RegExp(
  `${DC}${BETWEEN}${SAVE}(?: saves?| saving throws?)?|${SAVE}${BETWEEN}${DC}(?: saves?)?`,
  "iu",
);

/** `DC 16 Will save`, `Reflex half DC 28` or `jet de Vigueur (DD 14)`. */
export function findSave(text: string): Found<{ check: string; target: number }> | undefined {
  const match = SAVE_AND_DC.exec(text.replace(/at will|à volonté/gi, (often) => "-".repeat(often.length)));
  if (!match) return undefined;
  const { 0: found, 1: before, 2: after, index: start } = match;
  const [check, target] = [findSaveName(found)?.value, Number(before ?? after)];
  return check && target <= LIMITS.target ? { value: { check, target }, start, end: start + found.length } : undefined;
}

const ROUNDS_IN: Readonly<Record<string, number>> = { m: 10, h: 600 };

/** `1d4 rounds`, `2 minutes` or `9 hours`, in rounds. */
export function findDuration(text: string): Found<number | string> | undefined {
  const match =
    /(?:\b(?:for|pendant|durant) )?\b(\d{0,2}d\d{1,3}(?: ?\+ ?\d{1,2})?|[1-9]\d{0,2}) ?(rounds?|rds?|minutes?|min|hours?|heures?)\b/i.exec(
      text,
    );
  const [found = "", amount = "", unit = ""] = match ?? [];
  // That is how often it can be used.
  if (/(?:every|tous les) $/i.test(text.slice(0, match?.index))) return undefined;
  const rounds = Number(amount) * (ROUNDS_IN[fold(unit).charAt(0)] ?? 1);
  const value = /d/i.test(amount) ? /^r/i.test(unit) && cleanDamage(amount) : rounds <= LIMITS.rounds && rounds;
  return match && value ? { value, start: match.index, end: match.index + found.length } : undefined;
}

const AFTER_AN_AMOUNT = new Set([...DAMAGE_TYPES, ...phrases("hp|hit points|pv|points de vie")]);
const TIME = phrases("rd|rds|min|minute|hour|day|days|heure|heures|jour|jours|tours");

/** Each amount of hit points that a text names, such as `6d6 points of fire damage`, but not `1d6 Con` or `1d4 days`. */
export function findAmounts(text: string): Found<string>[] {
  const tokens = tokenise(text.replace(/[()]/g, ","));
  const amounts: Found<string>[] = [];
  for (let at = 0, token = tokens[0]; token; token = tokens[++at]) {
    if (token.type !== "dice" && token.type !== "number") continue;
    const { sum, next } = typedSumAt(tokens, at);
    const end = skip(tokens, next, AFTER_AN_AMOUNT);
    const unit = text.slice(tokens[end]?.start ?? text.length, tokens[end]?.end);
    // "Force" and "For" are French for Strength.
    const other =
      unit !== "force" && (unit === "For" || isOneOf(tokens[end], NOT_HIT_POINTS) || isOneOf(tokens[end], TIME));
    const value = other || (token.type === "number" && end === at + 1) ? undefined : cleanDamage(sum);
    if (value) amounts.push({ value, start: token.start, end: tokens[end - 1]?.end ?? token.end });
    at = end - 1;
  }
  return amounts;
}
