import { type Defence, parseReduction } from "../rules/defence.ts";
import { LIMITS } from "../rules/limits.ts";
import type { Power } from "../rules/power.ts";
import type { SavedRoll } from "../rules/saved-roll.ts";
import { fold } from "../rules/search.ts";
import { isNatural, QUALITIES, type Quality } from "../rules/weapon.ts";
import type { Reading } from "./attack.ts";
import { type DraftDefence, readDefences, readType, regenerationExceptions } from "./defences.ts";
import { type Figures, figuresIn } from "./figures.ts";
import { addRoll, scanRolls } from "./rolls.ts";
import type { Row, RowKind } from "./rows.ts";
import { isCarriedBy, specialAttacksOf } from "./special-attacks.ts";
import { opening, shortened, tokenise } from "./tokens.ts";

/** All that is read of a creature, but its name. */
export interface Statistics extends Figures, Defence {
  readonly rolls?: SavedRoll[];
  readonly powers?: Power[];
  /** The rest of its stat block, a row on each line. */
  readonly notes?: string;
}

const RAKE = /^(?:(\w+) claws, )?attack bonus (\+\d+) melee, damage (\d+d\d+(?:\+\d+)?)/i;
const SAYS_SOMETHING = /[\p{L}\d]/u;
const WITH_FIGURES: readonly RowKind[] = ["head", "hitDice", "figures", "qualities"];
/** The full attack comes first, since the order of the rolls is that of its swings. */
const WITH_ATTACKS: readonly RowKind[] = ["fullAttack", "reach", "attack"];

/** Gathers one creature's statistics from the rows of its block, or from typed lines. */
export class StatisticsReader {
  readonly figures: Partial<Record<keyof Figures, number>> = {};
  private readonly defence: DraftDefence = {};
  private readonly rolls = new Map<string, SavedRoll>();
  private readonly unread: string[];
  private powers: Power[] = [];
  private descriptions = new Map<string, string>();
  private alignments: Quality[] = [];
  private notes = "";

  constructor(unread: string[]) {
    this.unread = unread;
  }

  get statistics(): Statistics {
    const { figures, defence, rolls, powers, notes } = this;
    return {
      ...figures,
      ...defence,
      ...(rolls.size > 0 && { rolls: [...rolls.values()] }),
      ...(powers.length > 0 && { powers }),
      ...(notes && { notes }),
    };
  }

  /** Reads what follows a typed name, such as `AC 16, hp 29, greatclub +8 (2d8+7), DR 5/-`. */
  readTyped(text: string): void {
    const rest = this.takeFigures(text);
    const pieces = this.takeSureRolls(rest).map((piece) => piece.replace(/ \(,$/, ""));
    this.unread.push(...pieces.filter((piece) => SAYS_SOMETHING.test(piece)));
  }

  readBlock(rows: readonly Row[]): void {
    const ofKinds = (kinds: readonly RowKind[]): Row[] =>
      kinds.flatMap((one) => rows.filter(({ kind }) => kind === one));
    const head = rows.slice(
      0,
      Math.max(
        1,
        rows.findIndex(({ kind }) => kind === "hitDice" || kind === "figures"),
      ),
    );
    this.alignments = readType(head.map(({ text }) => text).join(" "), this.defence);
    this.powers = specialAttacksOf(rows);
    this.descriptions = new Map(rows.map(({ label, value }) => [fold(label), value]));
    /** The rows that say nothing more than what was read. */
    const spent = new Set<Row>();
    for (const row of ofKinds(WITH_FIGURES)) {
      const rest = this.takeFigures(row.text);
      if (row.kind === "head") this.takeSureRolls(rest);
      if (row.kind === "figures" && !SAYS_SOMETHING.test(rest.replace(/\([^()]*\)/g, ""))) spent.add(row);
    }
    for (const row of ofKinds(WITH_ATTACKS)) if (this.takeAttacks(row).length === 0) spent.add(row);
    for (const row of rows) this.takeRake(row);
    for (const row of ofKinds(["checks", "grapple"])) if (this.takeSureRolls(row.text).length === 0) spent.add(row);
    const { regeneration } = this.defence;
    const except = regenerationExceptions(rows.find(({ label }) => fold(label) === "regeneration")?.value ?? "");
    if (regeneration && except) this.defence.regeneration = { ...regeneration, except };

    const kept = rows.filter((row) => !spent.has(row) && SAYS_SOMETHING.test(row.value));
    const useful = kept.filter(({ kind }) => kind !== "background");
    const notes = [...new Set([...useful, ...kept])].map(({ text }) => text).join("\n");
    this.notes = shortened(notes, LIMITS.notes);
    if (notes !== this.notes) this.unread.push(opening(notes.slice(LIMITS.notes - 1)));
  }

  /** Takes the figures and defences of a text, and gives the rest, with a line break in the place of each. */
  private takeFigures(text: string): string {
    let rest = "";
    let passed = 0;
    for (const { field, value, start, end } of figuresIn(tokenise(text))) {
      if (value !== undefined && (this.figures[field] ?? value) === value) this.figures[field] = value;
      else this.unread.push(text.slice(start, end).replace(/\s+/g, " "));
      rest += `${text.slice(passed, start)},\n`;
      passed = end;
    }
    return readDefences(rest + text.slice(passed), this.defence, this.unread);
  }

  /** Takes the rolls of a text that may hold other things, and gives the rest of it. */
  private takeSureRolls(text: string): string[] {
    return scanRolls(text, (reading) => !reading.doubtful && this.keep(reading));
  }

  /** Takes the attacks of a row, and gives the rest of it. A full attack that is not wholly read goes to `unread`. */
  private takeAttacks({ kind, label, value, text }: Row): string[] {
    const single = kind === "attack";
    const heading = single ? "Attack" : `Full attack ${kind === "reach" ? label : ""}`;
    const known = [...this.rolls.values()];
    let riders = 0;
    const rest = scanRolls(`${heading}: ${value}`, (reading) => {
      const { roll } = reading;
      if (roll.kind !== "attack") return false;
      riders += reading.rest.length;
      if (!single) return this.keep(reading);
      // The Attack row mostly repeats the first swings of the full attack.
      const same = ({ modifier, damage }: SavedRoll): boolean =>
        modifier === roll.modifier && damage === (roll.damage ?? damage);
      return known.some((one) => !one.check && same(one)) || this.keep(reading, label);
    });
    const told = single && (known.length > 0 || this.unread.at(-1)?.endsWith(value));
    if (rest.length > riders && !told) this.unread.push(shortened(text, LIMITS.reason));
    return rest;
  }

  /** The powers that a weapon's `rider` names, as in `plus paralysis`, and those whose description names the weapon. */
  private powersAfter(weapon: string, rider: string): string[] {
    const named = (label: string, length?: number): boolean =>
      ` ${fold(rider)} `.includes(` ${fold(label)} `.slice(0, length));
    const labels = this.powers.map(({ label }) => label);
    const whole = labels.filter((label) => named(label));
    // "Paralysis" is also the start of "Paralyzing Touch".
    const ridden = whole.length > 0 ? whole : labels.filter((label) => named(label, " paraly".length)).slice(0, 1);
    const carried = (label: string): boolean => isCarriedBy(this.descriptions.get(fold(label)) ?? "", weapon);
    return labels.filter((label) => ridden.includes(label) || carried(label)).slice(0, LIMITS.powersOnHit);
  }

  /** A rake's bonus is only in its paragraph. It is two claw attacks, unless that gives another number. */
  private takeRake({ label, value }: Row): void {
    const [, count = "2", bonus, damage] = (fold(label) === "rake" && RAKE.exec(value)) || [];
    if (bonus) this.takeSureRolls(`${count} ${label} ${bonus} melee (${damage})`);
  }

  private keep({ roll, rest, reach }: Reading, suffix = roll.ranged ? reach : undefined): boolean {
    if (roll.kind !== "attack" || roll.check) return addRoll(this.rolls, roll);
    const powers = this.powersAfter(roll.label ?? "", rest.join(" "));
    const has = new Set([...(roll.qualities ?? []), ...this.alignments]);
    // A creature that only magic or epic weapons harm has natural weapons of that quality.
    const { needs = [] } = (isNatural(roll.label ?? "") && parseReduction(this.defence.damageReduction ?? "")) || {};
    if (needs.includes("epic")) has.add("epic").add("magic");
    if (needs.includes("magic")) has.add("magic");
    const qualities = QUALITIES.filter((quality) => has.has(quality));
    const own = {
      ...(qualities.length > 0 && { qualities }),
      ...(powers.length > 0 && { powers }),
      // A monster's own ray or touch is no spell.
      ...(roll.spell && { spell: false }),
    };
    // A bite that two full attacks share is kept in each.
    return addRoll(this.rolls, { ...roll, ...own }, suffix, () => false);
  }
}
