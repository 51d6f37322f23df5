import { LIMITS } from "../rules/limits.ts";
import { isFigure, isOneOf, type Phrases, phraseAt, phrases, skip, type Token } from "./tokens.ts";

/** What the table keeps of a stat block. */
export interface Figures {
  readonly hp?: number;
  readonly ac?: number;
  readonly touchAc?: number;
  readonly flatFootedAc?: number;
  readonly spellResistance?: number;
  /** The miss chance, in percent. */
  readonly concealment?: number;
  readonly initiativeModifier?: number;
}

type Field = keyof Figures;

/** One figure of a line. It has no value when what was written is not one. */
export interface Figure {
  readonly field: Field;
  readonly value?: number;
  /** Its place among the line's tokens. */
  readonly from: number;
  readonly to: number;
  /** Its place in the line's text. */
  readonly start: number;
  readonly end: number;
}

const FIELDS: readonly { field: Field; names: Phrases; min: number; max: number }[] = [
  {
    field: "hp",
    names: phrases("hp|hps|hp max|max hp|pv max|hit points|pv|pvs|pdv|points de vie"),
    min: 1,
    max: LIMITS.hp,
  },
  {
    field: "touchAc",
    names: phrases("touch|touch ac|ac touch|contact|ca de contact|ca contact|ca au contact|au contact"),
    min: -LIMITS.target,
    max: LIMITS.target,
  },
  {
    field: "flatFootedAc",
    names: phrases(
      "flat footed|flatfooted|flat|ff|flat footed ac|ff ac|ac flat footed",
      "pris au dépourvu|prise au dépourvu|au dépourvu|dépourvu|ca pris au dépourvu|surpris",
    ),
    min: -LIMITS.target,
    max: LIMITS.target,
  },
  { field: "ac", names: phrases("ac|armor class|armour class|ca|classe d’armure"), min: 0, max: LIMITS.target },
  {
    field: "spellResistance",
    names: phrases("sr|spell resistance|rm|résistance à la magie"),
    min: 0,
    max: LIMITS.target,
  },
  { field: "concealment", names: phrases("concealment|miss chance|camouflage|de camouflage"), min: 0, max: 100 },
  { field: "initiativeModifier", names: phrases("init|initiative|ini"), min: -LIMITS.modifier, max: LIMITS.modifier },
];
const NAMES = new Set(FIELDS.flatMap(({ names }) => [...names]));

const LINKS = new Set([":", "=", "\t", "|", ".", "*", "of", "de"]);
const OR = phrases("or|ou|/");
const CLAUSE_ENDS = new Set([",", ";", ":", "\t", "|", "."]);

/** Whether the number here comes before its name, as in `6 hp 15 AC`, unlike the 2 of `Guard 2 hp 6 AC 15`. */
function precedesItsName(tokens: readonly Token[], from: number): boolean {
  let at = from;
  for (let pairs = 0; pairs < FIELDS.length && isFigure(tokens[at]); pairs++) {
    const name = at + (tokens[at + 1]?.key === "%" ? 2 : 1);
    const length = phraseAt(tokens, name, NAMES);
    if (length === 0) return false;
    at = name + length;
  }
  return at > from && tokens[at]?.key !== ":";
}

/** The value that a token gives to a field, if it is of the right form. */
function valueFor(field: Field, tokens: readonly Token[], at: number): number | undefined {
  const [token, next, third] = tokens.slice(at, at + 3);
  if (!token || !isFigure(token)) return undefined;
  const [digits, comma] = tokens.slice(Math.max(0, at - 2), at);
  if (token.key.length === 3 && comma?.end === token.start && comma.key === "," && digits?.key.length === 1)
    return undefined;
  // `11 + class levels`, `1,200` and `12.5` go on.
  const glued = next?.start === token.end && third?.start === next.end && third.type === "number";
  if (next?.key === "+" || (next?.type === "signed" && phraseAt(tokens, at + 2, NAMES) === 0)) return undefined;
  if (glued && (next.key === "." || (next.key === "," && third.key.length === 3))) return undefined;
  if (next?.type === "number" && next.key.length === 3) return undefined;
  if ((next?.key === "%") !== (field === "concealment")) return undefined;
  // Without a sign, an initiative may be a count that was rolled. With a plus, an AC is a bonus to one.
  if (field === "initiativeModifier") return token.type === "signed" || token.value === 0 ? token.value : undefined;
  return token.key.startsWith("+") ? undefined : token.value;
}

function figureAt(tokens: readonly Token[], from: number): Figure | undefined {
  const reversed = precedesItsName(tokens, from);
  const name = reversed ? from + (tokens[from + 1]?.key === "%" ? 2 : 1) : from;
  const length = phraseAt(tokens, name, NAMES);
  const known = length > 0 && FIELDS.find(({ names }) => phraseAt(tokens, name, names) === length);
  if (!known) return undefined;
  const { field, names, min, max } = known;
  const linked = skip(tokens, name + length, LINKS);
  // The name may come twice, as in `Armor Class: AC 23`.
  const at = reversed ? from : linked + phraseAt(tokens, linked, names);
  // The French SRD writes `résistance à la magie (18)`.
  const inner = tokens[at]?.inner ?? [];
  const bracketed = isFigure(inner[0]) && inner.length === (field === "concealment" ? 2 : 1);
  const value = bracketed ? valueFor(field, inner, 0) : valueFor(field, tokens, at);
  const opens = from === 0 || isOneOf(tokens[from - 1], CLAUSE_ENDS);
  const numeric = /^[+-]?\d/.test(tokens[at]?.key ?? "");
  // A touch attack, Improved Initiative and `+4 AC against giants` are no figures.
  const bonus = tokens[at]?.key.startsWith("+") && field !== "initiativeModifier";
  const labelled = tokens[name + length]?.key === ":" && from === 0;
  const attack = field === "touchAc" && tokens[at]?.type !== "number";
  if (value === undefined && !labelled && (bonus || attack || !(numeric || (opens && field === "spellResistance")))) {
    return undefined;
  }
  let to = reversed ? name + length : Math.min(tokens.length, at + (tokens[at + 1]?.key === "%" ? 2 : 1));
  const valid = value !== undefined && value >= min && value <= max;
  while (!valid && to < Math.min(tokens.length, at + 8) && !isOneOf(tokens[to], CLAUSE_ENDS)) {
    if (phraseAt(tokens, to, NAMES) > 0) break;
    to++;
  }
  const span = { from, to, start: tokens[from]?.start ?? 0, end: tokens[to - 1]?.end ?? 0 };
  return { field, ...span, ...(valid && { value }) };
}

/** The figures of one line, in order. */
export function figuresIn(tokens: readonly Token[]): Figure[] {
  const figures: Figure[] = [];

  for (let at = 0; at < tokens.length; ) {
    const figure = figureAt(tokens, at);
    const last = figures.at(-1);
    const { inner = [], start = 0 } = tokens[at] ?? {};
    const other = tokens[at + 1];
    if (figure) figures.push(figure);
    else if (
      last &&
      at - last.to <= 2 &&
      isOneOf(tokens[at], OR) &&
      other &&
      isFigure(other) &&
      !precedesItsName(tokens, at + 1)
    ) {
      // Of `AC 14 or 18`, the first is taken.
      figures.push({ field: last.field, from: at, to: at + 2, start, end: other.end });
    } else if (inner.length > 0) {
      const within = figuresIn(inner);
      const afterDice = tokens.slice(Math.max(0, at - 3), at).some(({ type }) => type === "dice");
      const belongs = ({ field }: Figure): boolean =>
        last?.field === "ac" && last.to === at
          ? field === "touchAc" || field === "flatFootedAc"
          : afterDice
            ? field === "hp"
            : !last && at === tokens.length - 1 && within[0]?.from === 0;
      for (const found of within.filter(belongs)) figures.push({ ...found, from: at, to: at + 1 });
    }
    at = figure?.to ?? at + 1;
  }
  return figures;
}
