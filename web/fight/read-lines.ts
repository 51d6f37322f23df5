import { readPowers } from "../../src/reading/powers.ts";
import { readRolls } from "../../src/reading/rolls.ts";
import type { Power } from "../../src/rules/power.ts";
import type { SavedRoll } from "../../src/rules/saved-roll.ts";

interface Read {
  readonly rolls: readonly SavedRoll[];
  readonly powers: readonly Power[];
  readonly unread: readonly string[];
  /** The lines that gave nothing. */
  readonly refused: readonly string[];
}

/**
 * Rolls and powers from one box. A line with only dice may be a weapon that lacks its bonus, so it is a power only
 * where `powersFirst` says that powers are being typed.
 */
export function readLines(text: string, powersFirst: boolean): Read {
  const givesNoRoll = (line: string): boolean => readRolls(line).rolls.length === 0;
  const isPower = (line: string): boolean =>
    readPowers(line).powers.some(
      ({ check, healing, condition, bonus }) =>
        bonus ?? ((powersFirst || (check ?? healing ?? condition)) && givesNoRoll(line)),
    );
  const lines = text.split("\n");
  const powerLines = new Set(lines.filter(isPower));
  const others = lines.filter((line) => !powerLines.has(line));
  const { rolls, unread } = readRolls(others.join("\n"));
  const { powers, unread: repeated } = readPowers([...powerLines].join("\n"));
  const refused = others.filter(
    (line) => readRolls(line).unread.some((piece) => unread.includes(piece)) && givesNoRoll(line),
  );
  return { rolls, powers, unread: [...unread, ...repeated], refused: [...refused, ...repeated] };
}
