import { LIMITS } from "../rules/limits.ts";
import type { SavedRoll } from "../rules/saved-roll.ts";
import { weaponNamed } from "../rules/weapon.ts";
import { type Details, readDetails, withKind } from "./damage.ts";
import * as words from "./roll-words.ts";
import { bracketed, countIn, isFigure, isOneOf, isPunctuation, phraseAt, quote, skip, type Token } from "./tokens.ts";

/** One roll that was found in a text. */
export interface Reading {
  readonly roll: SavedRoll;
  /** The place of the token that follows it. */
  readonly next: number;
  /** What was written with it and is no part of it. */
  readonly rest: readonly string[];
  /** It is only a name and a number, as a magic item would be. */
  readonly doubtful?: boolean;
  /** The words for melee or ranged, which tell apart two uses of one weapon. */
  readonly reach?: string;
}

/** Bounds on how far the reader looks ahead, in tokens. */
const LONGEST_NAME = 24;
const LONGEST_DETAILS = 60;

const ABOUT_THE_BONUS = new Set([...words.REACH, ...words.TOUCH, ...words.ATTACK, ...words.OFF_HAND]);
const ABOUT_DAMAGE = new Set([...words.DAMAGE, ...words.CRITICAL]);
const AFTER_A_NAME = new Set([...words.REACH, ...words.TOUCH, ...words.ATTACK]);
/** What names a touch attack that is no spell, or says nothing of what it is. */
const PLAIN_TOUCH = new Set([...AFTER_A_NAME, ...words.KINDS.keys()]);
const BEFORE_THE_BONUS = new Set([...words.LINKS, ...words.ATTACK]);

/** `+11/+6/+1` */
function seriesAt(tokens: readonly Token[], from: number): { bonuses: number[]; next: number } {
  const bonuses = [tokens[from]?.value ?? 0];
  let next = from + 1;
  while (bonuses.length <= LIMITS.swings) {
    if (tokens[next]?.key === "*") next++;
    const later = tokens[next + 1];
    if (tokens[next]?.key !== "/" || !later || !isFigure(later)) break;
    bonuses.push(later.value);
    next += 2;
  }
  return { bonuses, next };
}

function isName(tokens: readonly Token[], at: number): boolean {
  const known = [ABOUT_THE_BONUS, ABOUT_DAMAGE, words.SEPARATORS].some((set) => phraseAt(tokens, at, set) > 0);
  return tokens[at]?.type === "word" && !known;
}

/** Whether an attack's bonus starts here, alone or as in `(+7 corps à corps, 1d6)`. */
function isBonus(tokens: readonly Token[], at: number): boolean {
  const token = tokens[at];
  if (token?.type !== "group") return token?.type === "signed" && !isName(tokens, at + 1);
  const goesOn = tokens[at + 1]?.type === "signed" || isName(tokens, at + 1) || tokens[at + 1]?.key === ":";
  if (bracketed(token) && goesOn && mentions(tokens.slice(Math.max(0, at - 2), at), words.BOWS)) return false;
  // A bow's Strength rating, as in `(+4 For)`.
  if (token.inner.length === 2 && words.ABILITIES.has(token.inner[1]?.key ?? "")) return false;
  const first = skip(token.inner, 0, words.ATTACK);
  return token.inner[first]?.type === "signed" && !isName(token.inner, seriesAt(token.inner, first).next);
}

/** Whether this is the +1 of `+1 longsword +9`, `Axe +1 +9` or `épée +1 (+9 corps à corps)`. */
function isEnhancement(tokens: readonly Token[], at: number): boolean {
  const value = tokens[at]?.value ?? 0;
  // An epic weapon's is told from an attack's bonus by the larger one that follows its name.
  const after = tokens.slice(at + 1).find((token) => token.type !== "word" || isOneOf(token, words.SEPARATORS));
  if (value > 6) return at === 0 && isName(tokens, 1) && after?.type === "signed" && after.value > value;
  if (value < 1) return false;
  // The two ends of a double weapon.
  if (tokens[at + 1]?.key === "/") return tokens[at + 2]?.value === value && isName(tokens, at + 3) && !tokens[at - 1];
  if (isName(tokens, at + 1)) return true;
  const aside = tokens[at + 1]?.type === "group" && !isBonus(tokens, at + 1) && !hasDice(tokens[at + 1]);
  const next = skip(tokens, at + (aside ? 2 : 1), BEFORE_THE_BONUS);
  const later = tokens[next];
  const spelledOut = (later?.inner.length ?? 0) > 1 || tokens[next - 1]?.key === ":";
  const larger = ((later?.inner[0] ?? later)?.value ?? 0) > value;
  return isBonus(tokens, next) && (spelledOut || larger) && !isOneOf(tokens[at - 1], words.LINKS);
}

function hasDice(token: Token | undefined): boolean {
  return token?.type === "dice" || (token?.inner.some(hasDice) ?? false);
}

function findBonus(tokens: readonly Token[]): number | undefined {
  for (const [at, token] of tokens.slice(0, LONGEST_NAME).entries()) {
    if (token.type === "signed") {
      if (!isEnhancement(tokens, at) && tokens[at - 1]?.key !== "/") return at;
    } else if (isBonus(tokens, at)) return at;
    else if (hasDice(token) || token.key === "\n" || token.type === "range") return undefined;
    else if (token.type === "number" && at > 0) {
      // A sheet's cell may have lost its sign.
      if (isOneOf(tokens[at - 1], BEFORE_THE_BONUS)) {
        return hasDice(tokens[skip(tokens, seriesAt(tokens, at).next, words.LINKS)]) ? at : undefined;
      }
      if (!isName(tokens, at + 1)) return undefined;
    }
  }
  return undefined;
}

/** Whether another roll starts here: a name, then its bonus. */
function startsARoll(tokens: readonly Token[], from: number): boolean {
  for (let at = from; at < from + LONGEST_NAME; at++) {
    const token = tokens[at];
    if (!token || hasDice(token) || isOneOf(token, words.SEPARATORS) || token.type === "signed") {
      return token?.type === "signed" || isBonus(tokens, isOneOf(token, words.LINKS) ? at + 1 : at);
    }
    if (isBonus(tokens, at)) return true;
  }
  return false;
}

/** Where the details that start here end. */
function endOfDetails(tokens: readonly Token[], from: number): number {
  for (let at = from; at < tokens.length; at++) {
    const token = tokens[at];
    const next = tokens[at + 1];
    if (token?.key === "\n") {
      if (phraseAt(tokens, at + 1, ABOUT_DAMAGE) === 0) return at;
    } else if (isOneOf(token, words.OR) || isOneOf(token, words.AND)) {
      if (next?.type !== "dice") return at;
    } else if (
      isOneOf(token, words.SEPARATORS) ||
      token?.key === "." ||
      (token?.key === "/" && next?.type === "word")
    ) {
      if (phraseAt(tokens, at + 1, words.NO_ROLL) > 0 && phraseAt(tokens, at + 1, ABOUT_DAMAGE) === 0) return at;
      if (!isPunctuation(next) && next?.type !== "group" && startsARoll(tokens, at + 1)) return at;
    } else if (isName(tokens, at) && !isOneOf(token, words.CONDITIONS) && !isOneOf(token, words.PLUS)) {
      if (tokens[at - 1]?.type !== "word" && startsARoll(tokens, at)) return at;
    }
  }
  return tokens.length;
}

/** Of `2 claws`, `2x claw`, `claw x2` or `claws (2)`, the number and the name. */
function counted(name: readonly Token[]): { count: number; name: readonly Token[] } {
  const [first, second] = name;
  const leading = first?.type === "number" ? first.value : words.COUNTS.get(first?.key ?? "");
  const compound = ["-", "."].includes(second?.key ?? "") || /^(?:hand|weapon|main)/.test(second?.key ?? "");
  if (leading !== undefined && second && !compound) {
    return { count: leading, name: name.slice(["x", "×"].includes(second.key) ? 2 : 1) };
  }
  const count = countIn(name.at(-1));
  return count === undefined ? { count: 1, name } : { count, name: name.slice(0, -1) };
}

function mentions(name: readonly Token[], known: ReadonlySet<string>): boolean {
  const flat = name.flatMap((token) => [token, ...token.inner]);
  // "Au contact" is melee, and no touch attack.
  return flat.some((_, at) => phraseAt(flat, at, known) > 0 && flat[at - 1]?.key !== "au");
}

/** A name without what leads to its bonus, as in `Longsword: attack`. */
function trimmed(name: readonly Token[]): readonly Token[] {
  const end = name.findLastIndex((token) => !isPunctuation(token)) + 1;
  const link = name.slice(0, end).findLastIndex(isPunctuation);
  return name.slice(0, link > 0 && skip(name, link + 1, AFTER_A_NAME) === end ? link : end);
}

/** `Longsword 1d8+3, +7 to hit`, with its bonus moved before its damage. */
function bonusFirst(tokens: readonly Token[]): readonly Token[] {
  const dice = tokens.slice(0, LONGEST_NAME).findIndex((token) => hasDice(token) || isFigure(token));
  if (dice < 1 || !hasDice(tokens[dice]) || isBonus(tokens, dice)) return tokens;
  const at = tokens.findIndex(
    (token, index) => index > dice && token.type === "signed" && token.start > (tokens[index - 1]?.end ?? 0),
  );
  const { next } = seriesAt(tokens, at);
  const between = tokens.slice(dice, at);
  const announced = phraseAt(tokens, next, words.ATTACK) > 0 || mentions(between.slice(-3), words.ATTACK);
  const onOneLine = tokens.slice(0, at).every((token) => token.key !== "\n" && !isOneOf(token, words.OR));
  if (at < 0 || !announced || !onOneLine || between.some((_, index) => isName(between, index))) return tokens;
  const name = tokens.slice(0, isOneOf(tokens[dice - 1], words.DAMAGE) ? dice - 1 : dice);
  return [...name, ...tokens.slice(at, next), ...tokens.slice(name.length, at), ...tokens.slice(next)];
}

/** The end of the sum that explains a bonus, as in `+4 = 1 [base] +3`. Undefined if it does not add up. */
function endOfSum(tokens: readonly Token[], from: number, total: number): number | undefined {
  const end = tokens.findIndex((token, at) => at > from && (isOneOf(token, words.SEPARATORS) || hasDice(token)));
  const parts = tokens.slice(from, end < 0 ? undefined : end);
  return parts.filter(isFigure).reduce((sum, { value }) => sum + value, 0) === total ? from + parts.length : undefined;
}

/** An attack as it was written. */
interface Written {
  readonly name: readonly Token[];
  readonly bonuses: readonly number[];
  readonly details: Details;
  /** What stands before its bonus, and after. */
  readonly before: readonly Token[];
  readonly after: readonly Token[];
  readonly length: number;
}

function writtenAttack(tokens: readonly Token[]): Written | undefined {
  const at = findBonus(tokens);
  const bonus = tokens[at ?? -1];
  if (at === undefined || !bonus) return undefined;
  const inside = bonus.type === "group";
  const { bonuses, next } = inside ? seriesAt(bonus.inner, skip(bonus.inner, 0, words.ATTACK)) : seriesAt(tokens, at);
  let start = inside ? at + 1 : next;
  const sum =
    tokens[start]?.key === "=" ? tokens.slice(start, endOfSum(tokens, start, bonuses[0] ?? 0) ?? start) : undefined;
  // In `+7 +2` and `+4 = +7`, which is the total?
  const following = skip(tokens, start, words.LINKS);
  const nextWeapon = isOneOf(tokens[following - 1], words.SEPARATORS) && isName(tokens, following + 1);
  if (sum ? sum.length === 0 : tokens[following]?.type === "signed" && !nextWeapon) return undefined;
  start += sum?.length ?? 0;
  // `Longsword +2 against orcs` is a bonus, and no total.
  if (!inside && isOneOf(tokens[start], words.CONDITIONS) && !phraseAt(tokens, start, AFTER_A_NAME)) return undefined;

  const before = tokens.slice(0, at);
  const name = [...trimmed(before)];
  // The name may follow the bonus, as in `+7 longsword (1d8)`.
  while (at === 0 && isName(tokens, start)) name.push(...tokens.slice(start, ++start));
  const length = endOfDetails(tokens, start);
  const after = [...(inside ? [{ ...bonus, inner: bonus.inner.slice(next) }] : []), ...tokens.slice(start, length)];
  const details = readDetails(after);
  if (!details || length === LONGEST_NAME + LONGEST_DETAILS) return undefined;
  // The older layout names the weapon last: `+7 melee (1d8+3, longsword)`.
  const last = details.rest.at(-1) ?? [];
  const glued = after
    .flatMap(({ inner }) => inner)
    .every((token, index, all) => token !== last[0] || all[index - 1]?.key !== ",");
  if (name.length === 0 && !glued && !isOneOf(last[0], words.PLUS)) name.push(...(details.rest.pop() ?? []));
  if (sum) details.rest.push(sum);
  return { name, bonuses, details, before, after, length };
}

/** The bonus of each swing, highest first. In `2 morningstars +12/+7`, each weapon makes both swings. */
function swingsOf(count: number, bonuses: readonly number[]): readonly number[] {
  const iterative = bonuses.every((bonus, at) => bonus === (bonuses[0] ?? 0) - 5 * at);
  if (iterative && count <= LIMITS.swings) return bonuses.flatMap((bonus) => Array<number>(count).fill(bonus));
  return count === 1 || count === bonuses.length ? bonuses : [];
}

/** Reads a name and its bonus, as an attack if anything says that it is one. `heading` is what announced attacks. */
export function readAttack(text: string, all: readonly Token[], from: number, heading: Token[]): Reading | undefined {
  const written = writtenAttack(bonusFirst(all.slice(from, from + LONGEST_NAME + LONGEST_DETAILS)));
  if (!written) return undefined;
  const { bonuses, details, before, after } = written;
  const { damage, threat, multiplier, reach, traits, rest } = details;
  const { count, name } = counted(written.name);
  const [modifier, ...further] = swingsOf(count, bonuses);
  if (modifier === undefined || further.length >= LIMITS.swings) return undefined;
  const label = [name, heading, reach].map((part) => quote(text, part ?? [])).find(Boolean);
  if (!label || label.length > LIMITS.name || bonuses.some((bonus) => Math.abs(bonus) > LIMITS.modifier))
    return undefined;

  const said = [...heading, ...before];
  const touch = details.touch || mentions(said, words.TOUCH);
  const offHand = details.offHand || mentions(said, words.OFF_HAND);
  const critical = (damage ?? threat ?? multiplier) !== undefined;
  const weapon = mentions(name, words.WEAPONS);
  const announced = mentions([...before, ...after], ABOUT_THE_BONUS);
  const certain =
    critical ||
    reach !== undefined ||
    heading.length > 0 ||
    bonuses.length > 1 ||
    (announced && (weapon || details.touch));
  const isAttack = certain || weapon || announced;
  // Without damage, these are more likely several things than one name.
  const several = name.some((token) => isOneOf(token, words.SEPARATORS) || (!weapon && token.type === "signed"));
  if (!critical && !reach && (several || (before.length === 0 && heading.length === 0))) return undefined;
  // `Power Attack -2/+4` and `Longsword +1 +1d6 fire` give no total.
  if (!critical && !reach && (further.some((bonus) => bonus > modifier) || (!touch && after[0]?.key === "+")))
    return undefined;
  // `Point Blank Shot +1 attack` and `Weapon Focus (bow) +1` add to attacks, and are none.
  const addsToAttacks = !certain && !touch && !offHand && modifier <= 5 && mentions(after, words.ATTACK);
  if (addsToAttacks || (!critical && mentions(name, words.WEAPON_FEATS))) return undefined;
  if (!isAttack && (count > 1 || rest.length > 0)) return undefined;
  const arm = isAttack ? weaponNamed([label, ...[...heading, ...traits].map(({ key }) => key)].join(", ")) : {};
  // All the damage of `Acid arrow +7 ranged touch (2d4)` is acid, unlike that of a flaming sword.
  const kind = touch && !arm.qualities ? name.map(({ key }) => words.KINDS.get(key)).find(Boolean) : undefined;
  // Apart from flasks, nets and holds, a touch attack with a name of its own is a spell.
  const spell =
    touch &&
    !weapon &&
    !arm.qualities &&
    !mentions(name, words.TOUCH_WEAPONS) &&
    skip(name, 0, PLAIN_TOUCH) < name.length;
  const roll: SavedRoll = {
    kind: isAttack ? "attack" : "unspecified",
    label,
    modifier,
    ...(further.length > 0 && { further }),
    ...(touch && { touch }),
    ...(offHand && { offHand }),
    ...(damage !== undefined && { damage: withKind(damage, kind) }),
    ...(critical && { threat: threat ?? 20, multiplier: multiplier ?? 2 }),
    ...(spell && { spell }),
    ...arm,
  };
  const left = rest.map((run) => quote(text, run));
  return { roll, next: from + written.length, rest: left, doubtful: !certain, reach: reach && quote(text, reach) };
}
