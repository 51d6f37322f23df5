import { type BonusTerms, USUAL_BONUSES } from "../../rules/bonus.ts";
import { LIMITS } from "../../rules/limits.ts";
import { byId } from "../by-id.ts";
import type { CommandOf } from "../command.ts";
import { refuse, refuseField } from "../refusal.ts";
import type { Bonus, Character, Complete, TableState } from "../state.ts";
import { shownTurn } from "../turn.ts";
import type { Decision } from "./decision.ts";

/** What a command leaves out comes from the usual bonus with that id. */
function termsOf(command: CommandOf<"setBonus" | "giveBonus">): BonusTerms {
  const usual = USUAL_BONUSES.get(command.bonus);
  const { name = usual?.name, modifier = usual?.modifier, damage = usual?.damage, lasts = usual?.lasts } = command;
  const { precision = usual?.precision, kinds, check, weapons } = command;
  if (name === undefined) refuseField("name", "missing");
  if (modifier === undefined && damage === undefined) refuseField("modifier", "missing");
  return { name, modifier, damage, lasts, precision, kinds, check, weapons };
}

function put(decision: Decision, character: Character, bonus: Bonus): void {
  const { state } = decision;
  if (!byId(character.bonuses, bonus.id) && character.bonuses.length >= LIMITS.bonuses) refuse("table-full");
  const timed = bonus.on && typeof bonus.lasts === "number";
  const [endsAt, endsOn] = timed ? [(state.round ?? 1) + Number(bonus.lasts), shownTurn(state)] : [];
  const { id, name, modifier, damage, precision, kinds, check, weapons, lasts, on, given } = bonus;
  // Named one by one, since each turn reads every bonus, and objects of one shape are read several times faster.
  const set: Complete<Bonus> = {
    id,
    name,
    modifier,
    damage,
    precision,
    kinds,
    check,
    weapons,
    lasts,
    on,
    given,
    endsAt,
    endsOn,
  };
  decision.emit({ type: "bonusSet", character: character.id, bonus: set });
}

/** One that was given goes when it ends. A character's own stays, switched off. */
export function endBonus(decision: Decision, character: string, { id, name, given }: Bonus, removed = given): void {
  decision.emit({ type: "bonusEnded", character, bonus: id, name, removed });
}

export function setBonus(decision: Decision, command: CommandOf<"setBonus">): void {
  put(decision, decision.character(command.character), {
    id: command.bonus,
    ...termsOf(command),
    on: command.on ?? true,
  });
}

/** Where the character has a switch of that id of their own, it takes these terms and stays theirs. */
export function give(decision: Decision, character: Character, id: string, terms: BonusTerms): void {
  const given = byId(character.bonuses, id)?.given ?? !byId(character.bonuses, id);
  put(decision, character, { id, ...terms, on: true, given: given || undefined });
}

export function giveBonus(decision: Decision, command: CommandOf<"giveBonus">): void {
  for (const id of command.characters) give(decision, decision.ally(id), command.bonus, termsOf(command));
}

export function switchBonus(decision: Decision, command: CommandOf<"switchBonus" | "removeBonus">): void {
  const character = decision.character(command.character);
  const bonus = byId(character.bonuses, command.bonus) ?? refuse("unknown-bonus");
  if (command.type === "removeBonus") endBonus(decision, character.id, bonus, true);
  else if (command.on && !bonus.on) put(decision, character, { ...bonus, on: true });
  else if (bonus.on && !command.on) endBonus(decision, character.id, bonus);
}

/** Whether it ends with a fight or a day. Only a character's own open-ended switch outlasts them. */
export function isPassing({ lasts = "until-off", given }: Bonus): boolean {
  return given === true || lasts !== "until-off";
}

function hasRunOut(state: TableState, { endsAt, endsOn }: Bonus): boolean {
  if (endsAt === undefined || state.round === undefined || state.round < endsAt) return false;
  const cameBack = !byId(state.order, endsOn) || shownTurn(state) === endsOn || state.acted.includes(endsOn ?? "");
  return state.round > endsAt || cameBack;
}

export function endBonuses(decision: Decision, ends: (bonus: Bonus) => boolean): void {
  for (const { id, bonuses } of decision.state.characters) {
    for (const bonus of bonuses) if (bonus.on && ends(bonus)) endBonus(decision, id, bonus);
  }
}

export function endTimedBonuses(decision: Decision): void {
  const { state } = decision;
  const before = decision.before[0] ?? state;
  const timePassed =
    state.round !== before.round || state.shownTurn !== before.shownTurn || state.order !== before.order;
  if (timePassed) endBonuses(decision, (bonus) => hasRunOut(state, bonus));
}
