import { parseNotation, sumOfDice } from "../../dice/notation.ts";
import { harmFrom } from "../../rules/blow.ts";
import { USUAL_BONUSES } from "../../rules/bonus.ts";
import { CONDITIONS } from "../../rules/conditions.ts";
import { amountOf, type DamagePart, damageOf, partsOf } from "../../rules/damage.ts";
import { LIMITS } from "../../rules/limits.ts";
import { findNamed, nameKey } from "../../rules/search.ts";
import { byId, logged } from "../by-id.ts";
import type { CommandOf } from "../command.ts";
import { type Creature, publicIdOf } from "../creatures/creature.ts";
import { healed, vitalityOf } from "../creatures/health.ts";
import type { Draft } from "../draft.ts";
import type { EventOf } from "../event.ts";
import { hasCondition } from "../fight/conditions.ts";
import { give, ignores, inflict } from "../fight/effects.ts";
import { heal, setHealth, strike } from "../fight/hit-points.ts";
import { verdictRefusal } from "../points/choice.ts";
import { refuse } from "../refusal.ts";
import { judge, revealCalled } from "../rolls/reveal.ts";
import { isOpen, type Roll } from "../rolls/roll.ts";
import { verdictOf } from "../rolls/verdict.ts";
import type { Cast, TableState } from "../state.ts";
import { callSaves, cancelCast, isResisted, rollsOf, saveAgainst, targetsOf } from "./use.ts";

type Reach = EventOf<"powerReached">["effect"];

/** How much of a power reaches a target. Evasion works on a Reflex save for half, and not for the helpless. */
function reachOn(state: TableState, cast: Cast, target: Creature): { effect: Reach; failed: boolean } {
  if (isResisted(cast, target)) return { effect: "resisted", failed: false };
  const check = saveAgainst(cast, target);
  const outcome = check ? cast.outcomes[publicIdOf(target)] : "failure";
  // A save that the GM closed takes its creature out of the power.
  if (outcome === undefined || outcome === "closed") return { effect: "none", failed: false };
  const failed = outcome !== "success";
  const { healing, onSave = "negates" } = cast.terms;
  if (!healing && onSave !== "half") return { effect: failed || onSave === "partial" ? "full" : "none", failed };
  const evasion =
    check === "reflex" && !hasCondition(state, target, ({ family }) => family === "helpless") && target.defence.evasion;
  return { effect: failed ? (evasion === "improved" ? "half" : "full") : evasion ? "none" : "half", failed };
}

function roundsOf(draft: Draft, { id, terms: { lasts } }: Cast): number | undefined {
  if (typeof lasts !== "string") return lasts;
  const { terms = [], constant = 0 } = parseNotation(lasts) ?? {};
  return Math.max(1, sumOfDice(draft.roller(id, undefined, "lasts")(terms)) + constant);
}

function gainOf({ health }: Creature, cure: number): number {
  return health ? Math.max(0, healed(health, cure).hp - health.hp) : cure;
}

/** Two castings of one spell are one source, and so are a cast bless and one that was switched on. */
function bonusIdOf(label: string): string {
  const spelled = nameKey(label).replace(/\W/g, (letter) => `-${letter.charCodeAt(0).toString(36)}`);
  return findNamed(USUAL_BONUSES, label) ?? `power-${spelled}`.slice(0, 34);
}

function reach(draft: Draft, cast: Cast, target: Creature, parts: DamagePart[], rounds: number | undefined): void {
  const { label: name = "", healing, healsUndead, physical, condition, bonus, note } = cast.terms;
  const { unliving } = target.defence;
  const { effect, failed } = reachOn(draft.state, cast, target);
  const character = publicIdOf(target);
  const lands = parts.length > 0 && (effect === "full" || effect === "half");
  const harms = lands && (healing ? unliving === "undead" : !(healsUndead && unliving));
  const cures = healing ? !unliving : healsUndead && unliving === "undead";
  const heals = lands && cures && vitalityOf(draft.rules, target) !== "dead";
  const passesBy = failed && !(lands || bonus || note) && ignores(target, condition ?? "");
  const blow = { parts, magical: !physical || undefined, halved: effect === "half" || undefined };
  const damage = harms ? harmFrom(draft.rules.edition, target.defence, blow).damage : undefined;
  draft.emit({
    type: "powerReached",
    group: cast.id,
    character,
    effect: passesBy ? "none" : effect,
    damage,
    healing: heals ? gainOf(target, amountOf(parts)) : undefined,
    note: failed ? note : undefined,
  });
  if (harms) strike(draft, target, blow, { id: `${cast.id}-${character}`.slice(0, 40) });
  if (heals) heal(draft, target, amountOf(parts));
  if (!failed) return;
  const now = draft.latestCreature(target.id);
  const byGm = !cast.byParty || target.side === "gm";
  if (condition) inflict(draft, now, condition, { rounds, byGm, keepsLonger: true });
  // A disease or a poison leaves its name on a hero, unless that is a secret, or a condition's with its figures.
  const lingers = note && !lands && !condition && !bonus && target.side === "party" && cast.casterName && byGm;
  if (lingers && name && !findNamed(CONDITIONS, name)) inflict(draft, now, name, { rounds, byGm, keepsLonger: true });
  if (bonus) give(draft, now, { ...bonus, bonus: bonusIdOf(name), name, lasts: rounds }, byGm);
  if (cast.slays) setHealth(draft, now, { hp: draft.rules.deadAt ?? -LIMITS.hp, temporary: 0 });
}

/** Rolls a power's dice, once for all its targets, and only now that every choice is made. */
function land(draft: Draft, cast: Cast): void {
  const { damage, healing } = cast.terms;
  const written = damageOf(damage ?? healing);
  const dice = written && draft.roller(cast.id, undefined, "power")([...written.weapon, ...written.extra]);
  const parts = written && dice ? partsOf(written, dice) : [];
  draft.emit({
    type: "powerLanded",
    group: cast.id,
    label: cast.casterName && cast.label,
    ...(written && { [healing ? "healing" : "damage"]: amountOf(parts), dice, added: amountOf(written.constants) }),
    seen: cast.seen && true,
    byParty: cast.byParty,
  });
  const rounds = roundsOf(draft, cast);
  for (const target of targetsOf(draft.state, cast)) reach(draft, cast, target, parts, rounds);
}

/** Takes a power one stage on, if all its open rolls are decided and have a verdict. False if it must wait. */
function advance(draft: Draft, { id, resisted }: Cast, byGm: boolean): boolean {
  const { state } = draft;
  const open = rollsOf(state, id).filter(isOpen);
  // The table does not guess the save of a foe that has none on its sheet.
  const canJudge = (roll: Roll): unknown =>
    verdictOf(state, roll) && (byGm || roll.shown || roll.terms.modifier !== undefined);
  if (verdictRefusal(state, open, byGm) || !open.every(canJudge)) return false;
  for (const roll of open) judge(draft, roll, {});
  if (resisted) land(draft, logged(byId(draft.state.casts, id), id));
  else callSaves(draft);
  return true;
}

function underWay({ state }: Draft, group?: string): Cast[] {
  return state.casts.filter(({ id, landed }) => !landed && (group ?? id) === id);
}

/** Under `judge: table`, a player's power needs no word from the GM. */
export function landByTable(draft: Draft): void {
  if (draft.rules.judge !== "table") return;
  for (const cast of underWay(draft)) if (cast.byParty) advance(draft, cast, false);
}

/** Lands the powers that wait only for the GM's word, such as a last cure, and takes back the rest. */
export function finishPowers(draft: Draft): void {
  for (const { id } of underWay(draft)) {
    while (underWay(draft, id).some((cast) => advance(draft, cast, true)));
    for (const cast of underWay(draft, id)) cancelCast(draft, cast);
  }
}

/** Settles every called roll together, and takes each power as far as it can go before a player must choose. */
export function revealAll(draft: Draft, { group }: CommandOf<"revealAll">): void {
  const called = draft.state.rolls.filter(
    (roll) => isOpen(roll) && !roll.terms.own && (group ?? roll.terms.group) === roll.terms.group,
  );
  const casts = underWay(draft, group);
  if (called.length + casts.length === 0) refuse("unknown-roll");
  revealCalled(draft, called);
  for (const cast of casts) {
    if (!advance(draft, cast, true)) refuse("outcome-needed");
    for (const next of underWay(draft, cast.id)) advance(draft, next, true);
  }
}
