import { cleanDamage } from "../rules/defence.ts";
import { LIMITS } from "../rules/limits.ts";
import type { Power } from "../rules/power.ts";
import { powerKey } from "../rules/saved-roll.ts";
import { findBonus } from "./bonus-words.ts";
import {
  type Found,
  findAmounts,
  findCondition,
  findDuration,
  findOnSave,
  findSave,
  findSaveName,
} from "./power-words.ts";
import { KINDS } from "./roll-words.ts";
import { anyOf, MAX_TEXT, opening, plain, tokenise } from "./tokens.ts";

export interface PowersRead {
  readonly powers: Power[];
  /** The lines that give no power. */
  readonly unread: string[];
}

/** In characters. */
const LONGEST_LINE = 400;
const END_OF_LABEL =
  /[,;:\t(]| [-–—] | \d*d\d| \d+ ?(?:round|min|hp|pv|point|damage|dégât|fire|cold|acid)| (?:DC|DD) ?\d|$/i;
const HEALS = new RegExp(
  `\\b${anyOf("cure|heal|heals|healing|lay on hands|soins|soin|soigne|guérison|imposition des mains")}\\b`,
  "i",
);
const HEALS_UNDEAD = /\binflict\b.*\bwounds\b|^blessures? (?:l[ée]g[èe]re|mod[ée]r[ée]e|grave|critique)/i;
/** The dice of a turning count Hit Dice, and the GM says whom they reach. */
const TURNING =
  /^(?:(?:greater )?turning|(?:turn|rebuke|command) undead|(renvoi|intimidation des morts))\D*\d*d\d+(?: ?\+ ?\d+)?(?: (?:HD|DV))?/i;
const FLAGS = [
  [{ spell: false }, /^(?:no sr|no spell resistance|sr no|sans rm|pas de rm|rm non)$/i],
  [{ spell: true }, /^(?:spell|sr|sr yes|spell resistance|sort|rm|rm oui|résistance à la magie)$/i],
  [{ physical: true }, /^(?:physical|physique)$/i],
  [{ healsUndead: true }, /^(?:heals undead|soigne les morts-vivants)$/i],
] as const;
const FILLER =
  /^(?:or|ou|or be|and|et|plus|for|pour|save|jet de|heals?|healing|soins?|soigne|damage|dégâts|force|no save)$/i;
/** What stands between two amounts that add up. */
const SUM = /^[ ,]*(?:\+|plus|and|et|,)[ ,]*$/;

/** What is left of a line once its figures are taken: the flags that it names, and a note of the rest. */
function remarksIn(rest: string): Pick<Power, "note" | "spell" | "physical" | "healsUndead"> {
  const parts = rest.split(/[,;:()]| [-–—] /).map((part) => part.trim());
  const flags = FLAGS.filter(([, names]) => parts.some((part) => names.test(part))).map(([flag]) => flag);
  const note = parts
    .filter((part) => /[\p{L}\d]/u.test(part) && !FILLER.test(part) && !FLAGS.some(([, names]) => names.test(part)))
    .join(", ");
  return Object.assign(note ? { note } : {}, ...flags);
}

function inHitDice(turning: string, inFrench?: string): string {
  return `${turning.replace(/ (?:HD|DV)$/i, "")} ${inFrench ? "DV" : "HD"}, no SR`;
}

function powerOf(written: string): Power | undefined {
  const heals = HEALS.test(written.replace(/heals undead|soigne les morts/i, ""));
  // The 14 of `Lay on hands 14` is an amount, and the 3 of `Summon monster 3` is not.
  const line = heals ? written.replace(/ \d+(?=$|[,;])/, "$& hp") : written.replace(TURNING, inHitDice);
  // With no duration, `Longsword +7 to hit` and `Magic missile 5d4 +5 damage` would be bonuses.
  const timed = findDuration(line);
  const cut = Math.min(
    line.search(END_OF_LABEL),
    findSave(line)?.start ?? Infinity,
    (timed && findBonus(line)?.start) ?? Infinity,
  );
  const label = line.slice(0, cut).trim();
  let rest = line.slice(cut).replaceAll("\t", " ");
  const take = <T>(found: Found<T> | undefined): T | undefined => {
    if (found) rest = rest.slice(0, found.start) + ",".repeat(found.end - found.start) + rest.slice(found.end);
    return found?.value;
  };
  const onSave = findSave(rest) && findOnSave(rest)?.value;
  const save = take(findSave(rest));
  if (onSave) take(findOnSave(rest));
  const lasts = take(findDuration(rest));
  const figures = timed && findAmounts(rest).length === 0 ? findBonus(rest) : undefined;
  const bonus = take(figures);
  const condition = take(findCondition(rest)) ?? (lasts === undefined || bonus ? undefined : label);
  const amounts = findAmounts(rest);
  const gaps = amounts.slice(1).map(({ start }, at) => rest.slice(amounts[at]?.end, start));
  const amount = gaps.every((gap) => SUM.test(gap)) ? cleanDamage(amounts.map(take).join("+")) : undefined;
  const { note = "", ...flags } = remarksIn(rest);
  // Half a save, temporary hit points or dice that grow with a level cannot be played as they stand.
  const halfASave = /\b(?:DC|DD)\b/i.test(note) || (!save && findSaveName(note));
  const unclear = amounts.length > 0 && (!amount || /^(?:\/|(?:per|par) )|\btemp(?:\b|or)/i.test(note));
  // Nor can dice of which a part is fire, as in `9d6 (half fire)`.
  const mixed =
    amount &&
    (findOnSave(note)?.value === "half" || (!amount.includes("[") && tokenise(note).some(({ key }) => KINDS.has(key))));
  const says = save ?? amount ?? condition ?? bonus ?? /\dd\d\S* \p{L}/u.exec(note);
  if (!label || label.length > LIMITS.name || note.length > LIMITS.reason) return undefined;
  if (!says || halfASave || unclear || mixed || (figures && !bonus)) return undefined;
  return {
    label,
    ...save,
    ...(onSave && { onSave }),
    ...(amount && (heals ? { healing: amount } : { damage: amount })),
    ...(condition && { condition }),
    ...(bonus && { bonus }),
    ...(amount && HEALS_UNDEAD.test(label) && { healsUndead: true }),
    ...(lasts !== undefined && { lasts }),
    ...(note && { note }),
    ...flags,
  };
}

/** A semicolon may part two powers, or the terms of one. */
function powersOn(line: string): Power[] {
  const parts = line.split(/; ?(?=\p{Lu})/u).map(powerOf);
  return (parts.every(Boolean) ? parts : [powerOf(line)]).filter((power) => power !== undefined);
}

/** Reads a power on each line, such as `Fireball 7d6 fire, Reflex DC 17 half`, in English or French. */
export function readPowers(typed: string): PowersRead {
  if (typed.length > MAX_TEXT) return { powers: [], unread: [opening(typed)] };
  const powers = new Map<string, Power>();
  const unread: string[] = [];
  const lines = plain(typed)
    .split("\n")
    .map((line) => line.replace(/^ ?[-*•] /, "").trim());
  for (const line of lines.filter(Boolean)) {
    const read = line.length <= LONGEST_LINE && powers.size < LIMITS.savedRolls ? powersOn(line) : [];
    const fresh = read.filter(({ label }) => !powers.has(powerKey({ label })));
    if (fresh.length === 0 || fresh.length < read.length || powers.size + read.length > LIMITS.savedRolls)
      unread.push(line);
    else for (const power of read) powers.set(powerKey(power), power);
  }
  return { powers: [...powers.values()], unread };
}
