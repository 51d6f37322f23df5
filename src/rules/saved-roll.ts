import { parseNotation } from "../dice/notation.ts";
import { CHECKS } from "./checks.ts";
import { findNamed, fold } from "./search.ts";
import type { RollKind } from "./terms.ts";

/** What a roll is called: its own label, or else its check, or else its kind. */
export interface RollTitle {
  readonly kind: RollKind;
  readonly check?: string;
  readonly label?: string;
}

/** One of a character's usual rolls. */
export interface SavedRoll extends RollTitle {
  readonly modifier: number;
  readonly damage?: string;
  /** The lowest natural d20 that threatens a critical. */
  readonly threat?: number;
  readonly multiplier?: number;
  /** The weapon is not one that the character's damage rider covers. */
  readonly otherWeapon?: boolean;
}

/** The title that a typed name stands for: a known check, or a label of the given kind. */
export function titleNamed(name: string, otherwise: RollKind): RollTitle {
  const check = findNamed(CHECKS, name);
  return check ? { kind: CHECKS.get(check)?.kind ?? otherwise, check } : { kind: otherwise, label: name };
}

export function sameTitle(a: Omit<RollTitle, "kind">, b: Omit<RollTitle, "kind">): boolean {
  return a.check === b.check && (a.label === b.label || fold(a.label ?? "") === fold(b.label ?? ""));
}

const HEAD = /^(.*?\S)\s*([+-])\s*(\d+)(?:\s*\/\s*[+-]\d+)*$/;
const CRITICAL = /^(?:(\d{1,2})(?:\s*-\s*20)?)?\s*\/?\s*(?:[x×]\s*(\d))?$/i;

/** Reads `Longsword +7, 1d8+3, 19-20/x2` or `Vigueur +5`. Null when a part is not understood. */
export function parseSavedRoll(line: string): SavedRoll | null {
  const parts = line.replace(/[−–]/g, "-").split(/[,;]/);
  const [head = "", damage, ...critical] = parts.map((part) => part.trim()).filter(Boolean);
  const [, name, sign, amount] = HEAD.exec(head) ?? [];
  if (name === undefined) return null;
  const modifier = Number(`${sign}${amount}`) || 0;
  if (damage === undefined) return { ...titleNamed(name, "unspecified"), modifier };
  const range = CRITICAL.exec(critical.join(" "));
  if (!range || !parseNotation(damage)?.terms.length) return null;
  const [, threat = 20, multiplier = 2] = range;
  return { kind: "attack", label: name, modifier, damage, threat: Number(threat), multiplier: Number(multiplier) };
}
