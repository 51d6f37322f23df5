import { AID, type BonusTerms, USUAL_BONUSES, usualOf } from "../../rules/bonus.ts";
import { CHECKS } from "../../rules/checks.ts";
import { CONDITIONS, worsened } from "../../rules/conditions.ts";
import { pick } from "../../rules/json.ts";
import { LIMITS } from "../../rules/limits.ts";
import { findNamed } from "../../rules/search.ts";
import { byId } from "../by-id.ts";
import type { CommandOf } from "../command.ts";
import {
  type Creature,
  conditionId,
  creatureNamed,
  type HeldEffect,
  isVisible,
  membersOf,
  publicIdOf,
} from "../creatures/creature.ts";
import type { Draft } from "../draft.ts";
import { refuse, refuseField } from "../refusal.ts";
import type { Roll } from "../rolls/roll.ts";
import { GM } from "../seat.ts";
import type { TableState } from "../state.ts";
import { bonusTerms } from "./schema.ts";
import { countsLeft, endsLater, roundsLeft, type Timer } from "./timers.ts";
import { shownTurn } from "./turn.ts";

/** The end of a fight takes at least this many rounds, so what has no more left ends with it. */
const ROUNDS_TO_REGROUP = 10;

type NamedBonus = Partial<BonusTerms> & { readonly bonus: string };

/** What a command leaves out comes from the usual bonus with that id. */
export function termsIn(command: NamedBonus, path = ""): BonusTerms {
  const kind = CHECKS.get(command.check ?? "")?.kind;
  const terms = {
    kinds: kind && [kind],
    ...pick(USUAL_BONUSES.get(command.bonus) ?? {}, bonusTerms),
    ...pick(command, bonusTerms),
  };
  const { name, modifier, damage, ac, lasts, kinds, weapons } = terms;
  if (name === undefined) refuseField("name", "missing");
  if ((modifier ?? damage ?? ac) === undefined && typeof lasts !== "number") refuseField(`${path}modifier`, "missing");
  if (kinds?.length === 0 || weapons?.length === 0)
    refuseField(path + (kinds?.length === 0 ? "kinds" : "weapons"), "empty");
  if (kind && !kinds?.includes(kind)) refuseField(`${path}check`, "does-not-apply");
  return { ...terms, name };
}

/** An effect ends just before the count on which it began. During a readied action, that is the interrupter's. */
function timerFor(state: TableState, rounds: HeldEffect["lasts"]): Timer {
  if (typeof rounds !== "number") return { endsAt: undefined, endsOn: undefined };
  return { endsAt: (state.round ?? 1) + rounds, endsOn: state.interrupter ?? shownTurn(state) };
}

function hasRoomFor({ effects }: Creature, id: string): boolean {
  return byId(effects, id) !== undefined || effects.length < LIMITS.bonuses;
}

function put(draft: Draft, character: string, effect: HeldEffect, rounds = effect.on ? effect.lasts : undefined): void {
  if (!hasRoomFor(draft.latestCreature(character), effect.id)) refuse("table-full");
  const { costsAc } = usualOf(effect);
  // A charge is one turn's action, so in a fight it lapses with the AC that it costs.
  const isCharging = costsAc && effect.on && draft.state.round !== undefined;
  draft.emit({ type: "bonusSet", character, bonus: { ...effect, ...timerFor(draft.state, isCharging ? 1 : rounds) } });
  if (!costsAc || !effect.on) return;
  put(draft, character, { id: costIdOf(effect), name: effect.name, ac: -costsAc, lasts: 1, on: true, given: true });
}

function costIdOf({ id, source = id }: HeldEffect): string {
  return `${source}-ac`;
}

/** The id of a bonus that is given to someone who already has one of that id. */
function givenId(id: string): string {
  return `${id.slice(0, 34)}-given`;
}

/** A condition goes when it ends, and so does a bonus that was given. A character's own stays, switched off. */
function endEffect(
  draft: Draft,
  creature: Creature,
  { id, name, given, condition }: HeldEffect,
  removed = given,
): void {
  if (condition) draft.emit({ type: "conditionEnded", character: publicIdOf(creature), condition });
  else draft.emit({ type: "bonusEnded", character: creature.id, bonus: id, name, removed });
}

/** A character's own bonus and a given one never overwrite each other. They share a source, so the better counts. */
export function setBonus(draft: Draft, command: CommandOf<"setBonus">): void {
  const { id: character, effects } = draft.creature(command.character);
  const held = byId(effects, command.bonus);
  if (held?.condition) refuse("duplicate-id");
  if (held?.given)
    draft.emit({ type: "bonusSet", character, bonus: { ...held, id: givenId(held.id), source: held.id } });
  put(draft, character, { id: command.bonus, ...termsIn(command), on: command.on ?? true });
}

/** Anyone whom the seat may help. Only the GM helps a foe. */
function allyNamed(draft: Draft, id: string): Creature {
  const ally = draft.known(id);
  return ally.side === "party" || draft.seat === GM ? ally : refuse("not-allowed");
}

/** Giving a bonus again replaces it. False if a player would replace the GM's. */
export function give(draft: Draft, { id: character, effects }: Creature, given: NamedBonus, byGm: boolean): boolean {
  const isFree = (id: string): boolean =>
    effects.every((held) => held.id !== id || (held.given && !held.condition && (byGm || !held.byGm)));
  const id = [given.bonus, givenId(given.bonus)].find(isFree);
  if (id === undefined) return false;
  const source = id === given.bonus ? undefined : given.bonus;
  put(draft, character, { id, source, ...termsIn(given), on: true, given: true, byGm: byGm || undefined });
  return true;
}

export function giveBonus(draft: Draft, command: CommandOf<"giveBonus">): void {
  for (const ally of expanded(draft, command.characters).map((id) => allyNamed(draft, id)))
    if (!give(draft, ally, command, draft.seat === GM)) refuse("not-allowed");
}

/** Aid another lasts for one roll, and in a fight no later than the helper's next turn. Several helpers add up. */
export function giveAid(draft: Draft, ally: Creature, { character, terms }: Roll): void {
  const { name = "", modifier, lasts } = USUAL_BONUSES.get(AID.bonus) ?? {};
  const id = `aid-${character}`.slice(0, 40);
  const figures = terms.aidsAc ? { ac: modifier } : { modifier, kinds: [terms.kind], check: terms.check };
  const foe = terms.foeName === undefined ? undefined : terms.foe;
  const rounds = draft.state.round === undefined ? lasts : 1;
  if (hasRoomFor(ally, id)) put(draft, ally.id, { id, name, ...figures, foe, lasts, on: true, given: true }, rounds);
}

/** The creatures that these ids name, with each group as those of its foes that the seat knows of. */
export function expanded({ state, seat }: Draft, ids: readonly string[]): string[] {
  const named = ids.flatMap((id) => {
    const members = membersOf(state, id).filter((one) => one.foe?.group === id && (seat === GM || isVisible(one)));
    return members.length > 0 ? members.map(publicIdOf) : id;
  });
  return [...new Set(named)];
}

function checkMayEnd({ seat }: Draft, { byGm }: HeldEffect): void {
  if (byGm && seat !== GM) refuse("not-allowed");
}

export function switchBonus(draft: Draft, command: CommandOf<"switchBonus" | "removeBonus">): void {
  if (command.character && command.characters) refuseField("characters", "does-not-apply");
  for (const id of expanded(draft, command.characters ?? [command.character ?? refuseField("character", "missing")])) {
    const creature = draft.creature(id);
    const bonuses = creature.effects.filter(({ condition }) => !condition);
    // What is ended for several at once is what they were given together.
    const effect =
      (command.characters && byId(bonuses, givenId(command.bonus))) ||
      (byId(bonuses, command.bonus) ?? refuse("unknown-bonus"));
    if (command.type === "switchBonus" && command.on) {
      if (!effect.on) put(draft, creature.id, { ...effect, on: true });
    } else if (command.type === "removeBonus" || effect.on) {
      checkMayEnd(draft, effect);
      endEffect(draft, creature, effect, command.type === "removeBonus" || effect.given);
      // A charge that is taken back before its attack costs no AC.
      const cost = effect.on && usualOf(effect).costsAc && byId(bonuses, costIdOf(effect));
      if (cost) endEffect(draft, creature, cost);
    }
  }
}

/** The undead and constructs are never afraid, tired, stunned or paralysed. */
export function ignores({ defence }: Creature, condition: string): boolean {
  return Boolean(defence.unliving && CONDITIONS.get(findNamed(CONDITIONS, condition) ?? "")?.needsLife);
}

/** Gives a condition. With `keepsLonger`, one that the creature has already is never cut short. */
export function inflict(
  draft: Draft,
  creature: Creature,
  text: string,
  how: { rounds?: number; byGm: boolean; keepsLonger?: boolean },
): void {
  const condition = findNamed(CONDITIONS, text) ?? text;
  const character = publicIdOf(creature);
  if (ignores(creature, condition)) {
    draft.emit({ type: "conditionIgnored", character, condition });
    return;
  }
  const held = byId(creature.effects, conditionId(condition));
  if (!hasRoomFor(creature, conditionId(condition))) refuse("table-full");
  const timer = timerFor(draft.state, how.rounds);
  const outlasts = held && how.keepsLonger && endsLater(draft.state, held, timer);
  const { endsAt, endsOn } = outlasts ? held : timer;
  const others = creature.effects.flatMap((effect) => effect.condition ?? []);
  const worsensTo = worsened(others, condition);
  const byGm = how.byGm || held?.byGm;
  draft.emit({ type: "conditionSet", character, condition, endsAt, endsOn, byGm, worsensTo });
}

export function setCondition(draft: Draft, { characters, condition, lasts }: CommandOf<"setCondition">): void {
  const byGm = draft.seat === GM;
  for (const id of expanded(draft, characters))
    inflict(draft, draft.creature(id), condition, { rounds: lasts, byGm, keepsLonger: !byGm });
}

export function endCondition(draft: Draft, { characters, condition }: CommandOf<"endCondition">): void {
  const id = conditionId(findNamed(CONDITIONS, condition) ?? condition);
  for (const creature of expanded(draft, characters).map((one) => draft.creature(one))) {
    const effect = byId(creature.effects, id);
    if (!effect?.condition) continue;
    checkMayEnd(draft, effect);
    endEffect(draft, creature, effect);
  }
  if (draft.events.length === 0) refuse("not-active");
}

/** Ends those of these effects that last for one roll. */
export function useUp(draft: Draft, character: string, taken: readonly { readonly id?: string }[]): void {
  const creature = creatureNamed(draft.state, character);
  for (const effect of creature?.effects ?? []) {
    if (creature && effect.on && effect.lasts === "next-roll" && taken.some(({ id }) => id === effect.id))
      endEffect(draft, creature, effect);
  }
}

function endEffects(draft: Draft, ends: (effect: HeldEffect) => boolean): void {
  for (const creature of draft.state.creatures) {
    for (const effect of creature.effects) if (effect.on && ends(effect)) endEffect(draft, creature, effect);
  }
}

function isStance(effect: HeldEffect): boolean {
  const { stance } = effect.condition ? (CONDITIONS.get(effect.condition) ?? {}) : usualOf(effect);
  return stance === true || effect.lasts === "next-roll";
}

export function endFightEffects(draft: Draft): void {
  endEffects(draft, (effect) => isStance(effect) || (roundsLeft(draft.state, effect) ?? Infinity) <= ROUNDS_TO_REGROUP);
}

/** With no `rounds`, enough time passes for all but untimed conditions and a character's own open-ended bonuses. */
export function passTime(draft: Draft, rounds?: number): void {
  const isPassing = (effect: HeldEffect): boolean => isStance(effect) || (effect.given === true && !effect.condition);
  endEffects(draft, (effect) => {
    const left = roundsLeft(draft.state, effect);
    return left === undefined ? rounds === undefined && isPassing(effect) : left <= (rounds ?? left);
  });
}

export function endTimedEffects(draft: Draft): void {
  const { state } = draft;
  const { round = -Infinity } = state;
  endEffects(draft, (effect) => (effect.endsAt ?? Infinity) <= round && (countsLeft(state, effect) ?? 0) <= 0);
}
