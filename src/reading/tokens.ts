import { NOT_ON_A_LINE } from "../rules/fields.ts";
import { fold } from "../rules/search.ts";

/** The longest text that is read, in characters. A longer one comes back unread. */
export const MAX_TEXT = 50_000;

const PATTERNS = {
  /** `1d6` or `1d6[fire]`. Also `1d+2`, whose missing sides must be reported, and not read as a roll named "d". */
  dice: /\d*d\d+(?:\[\p{L}+\])?|\d+d(?= ?[-+])|d(?=[-+]\d)/u,
  /** `19-20` */
  range: /\d+ ?- ?\d+(?!\d|d\d)/,
  /** `x3` or `*3` */
  times: /(?:[x×] ?|\*)\d+(?!\d|d\d)/,
  /** A dash with a space after it is a mark, since people also put one between fields. */
  signed: /(?:\+ ?|-)\d+(?!\d|d\d)(?:\[\p{L}+\])?/u,
  number: /\d+/,
  word: /\p{L}[\p{L}\p{M}]*(?:['’-]\p{L}[\p{L}\p{M}]*)*/u,
  mark: /[^ ]/u,
} as const;

type Lexeme = keyof typeof PATTERNS;
const LEXEMES = Object.keys(PATTERNS) as Lexeme[];
const TOKEN = new RegExp(LEXEMES.map((type) => `(${PATTERNS[type].source})`).join("|"), "giu");

export interface Token {
  readonly type: Lexeme | "group";
  /** A word without its case and accents, or else the token without its spaces. */
  readonly key: string;
  /** The first number in it. */
  readonly value: number;
  readonly start: number;
  readonly end: number;
  /** What a pair of brackets holds. Brackets within them are marks. */
  readonly inner: readonly Token[];
}

/** Text with one kind of line break and of space, with a PDF's ligatures spelled out, and without what is invisible or is a forum's markup. */
export function plain(text: string): string {
  return text
    .replace(/\r\n?|[\u2028\u2029]/g, "\n")
    .replace(/[\u00ad\u200b-\u200f\u2060\ufeff]|\[\/?(?:[biu]|color|size|font)(?:=[^\]\n]{1,30})?\]|\*\*|__/gi, "")
    .replace(/\p{L}\p{M}|[ﬀ-ﬆ]/gu, (letter) => letter.normalize("NFKC"))
    .replace(NOT_ON_A_LINE, (character) => ("\n\t".includes(character) ? character : " "))
    .replace(/[^\S\n\t]+/g, " ");
}

/** The tokens of a plain text. A bracket left open closes with its line. */
export function tokenise(text: string): Token[] {
  const tokens: Token[] = [];
  let open: { start: number; end: number; depth: number; inner: Token[] } | undefined;
  const close = (): void => {
    if (open) tokens.push({ type: "group", key: "()", value: NaN, ...open });
    open = undefined;
  };
  for (const match of text.replace(/[‐-―−]/g, "-").matchAll(TOKEN)) {
    const type = LEXEMES[match.indexOf(match[0], 1) - 1] ?? "mark";
    // No word is this long, and a heap of accents would take quadratic time to fold.
    const key = type === "word" ? fold(match[0].slice(0, 40)) : match[0].toLowerCase().replaceAll(" ", "");
    const value = Number(/-?\d+/.exec(key)?.[0]) || 0;
    const token = { type, key, value, start: match.index, end: match.index + match[0].length, inner: [] };
    if (key === "\n") close();
    const depth = (open?.depth ?? 0) + Number(key === "(" || key === "[") - Number(key === ")" || key === "]");
    if (open) {
      open.end = token.end;
      open.depth = depth;
      if (depth === 0) close();
      else open.inner.push(token);
    } else if (depth > 0) open = { start: token.start, end: token.end, depth, inner: [] };
    else tokens.push(token);
  }
  close();
  return tokens;
}

/** Words, marks and phrases to look for. */
export type Phrases = ReadonlySet<string>;

const LONGEST_PHRASE = 6;

/** The phrases of a list that `|` separates. */
export function phrases(...lists: string[]): Phrases {
  return new Set(lists.flatMap((list) => list.split("|")).map((phrase) => fold(phrase) || phrase));
}

/** How many tokens the longest of these phrases takes at this place, or 0. */
export function phraseAt(tokens: readonly Token[], at: number, known: Phrases): number {
  let length = 0;
  let phrase = "";
  for (let count = 1; count <= LONGEST_PHRASE; count++) {
    const token = tokens[at + count - 1];
    if (!token || (count > 1 && token.type !== "word")) break;
    phrase += count > 1 ? ` ${token.key}` : token.key;
    if (known.has(phrase)) length = count;
  }
  return length;
}

export function isOneOf(token: Token | undefined, known: Phrases): boolean {
  return token !== undefined && known.has(token.key);
}

export function isFigure(token: Token | undefined): boolean {
  return token?.type === "signed" || token?.type === "number";
}

/** What brackets hold, when it is one token. */
export function bracketed(token: Token | undefined): Token | undefined {
  return token?.inner.length === 1 ? token.inner[0] : undefined;
}

/** The count that this token gives after a name, as in `claw x2` or `Skeletons (6)`. */
export function countIn(token: Token | undefined): number | undefined {
  const said = bracketed(token) ?? token;
  return said?.type === "times" || (said?.type === "number" && said !== token) ? said.value : undefined;
}

/** The place of the first token from here on that is none of these phrases. */
export function skip(tokens: readonly Token[], from: number, known: Phrases): number {
  let at = from;
  for (let length = phraseAt(tokens, at, known); length > 0; length = phraseAt(tokens, at, known)) at += length;
  return at;
}

const PUNCTUATION = new Set([..."\n\t,;:.|/-=*•·>#_()[]"]);

export function isPunctuation(token: Token | undefined): boolean {
  return isOneOf(token, PUNCTUATION);
}

/** These tokens as they were typed, on one line and without the punctuation around them. */
export function quote(text: string, tokens: readonly Token[]): string {
  const said = tokens.filter((token) => !isPunctuation(token));
  return text
    .slice(said[0]?.start ?? 0, said.at(-1)?.end ?? 0)
    .replace(/\s+/g, " ")
    .trim();
}

/** What stands for a text that is too long to read. */
export function opening(text: string): string {
  return `${plain(text.slice(0, 80)).replace(/\s+/g, " ").trim()}…`;
}

/** The source of a pattern for any of these phrases, the longest first, however they are accented or wrapped. */
export function anyOf(...lists: string[]): string {
  const sources = lists
    .flatMap((list) => list.split("|"))
    .sort((a, b) => b.length - a.length)
    .map((phrase) =>
      phrase
        .replace(/[À-ÿ]/g, (letter) => `[${letter}${letter.normalize("NFD")[0]}]`)
        .replaceAll("’", "['’]")
        .replaceAll("/", "\\s?/\\s?")
        .replaceAll(" ", "\\s{1,3}"),
    );
  return `(?:${sources.join("|")})`;
}

/** Words whose hyphen is their own, and not one that a line's end brought. */
const COMPOUND = /\b(?:flat|low|spell|mind|one|two|off|non|half|blind|mort|morte|demi|foot|good|evil)$/i;

/** Wrapped text on one line. */
export function unwrapped(text: string): string {
  return text
    .replace(/\s+/g, (space) => (space.includes("\n") ? "\n" : " "))
    .replace(/-\s(?=\p{Ll})(?!or |and |ou |et )/gu, (found, at: number, all: string) => {
      const before = all.slice(Math.max(0, at - 6), at);
      if (!/\p{L}$/u.test(before)) return found;
      return COMPOUND.test(before) ? "-" : "";
    })
    .replace(/([\p{L}\d)][-–/+]|[ (/][-–+](?=\n\d))\n/gu, "$1")
    .replaceAll("\n", " ")
    .trim();
}

/** A text cut to this many characters, with a mark where it is cut. */
export function shortened(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length - 1).replace(/\p{Cs}$/u, "")}…` : text;
}
