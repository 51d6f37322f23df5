import { LIMITS } from "../../rules/limits.ts";
import { startingPoints } from "../../rules/pool.ts";
import { isStableAt, poolOf } from "../character.ts";
import type { CommandOf } from "../command.ts";
import { refuse, refuseField } from "../refusal.ts";
import { byId, type Character, mustFind, party } from "../state.ts";
import { leaveOrder } from "./combat.ts";
import type { Decision } from "./decision.ts";
import { endEffect, renew } from "./points.ts";
import { saveRolls } from "./rolls.ts";
import { closeRolls } from "./settle.ts";

/** The traits asked for, once each. One that the character already has may outlive its rule set. */
function knownTraits(decision: Decision, traits: readonly string[], held: readonly string[] = []): string[] {
  const unknown = traits.find((trait) => !decision.rules.traits.has(trait) && !held.includes(trait));
  if (unknown !== undefined) refuseField("traits", "unknown-trait", unknown);
  return [...new Set(traits)];
}

function checkMaster(decision: Decision, { id, npc, master }: Pick<Character, "id" | "npc" | "master">): void {
  if (master === undefined) return;
  const owner = decision.character(master);
  if (npc || owner.npc || owner.master !== undefined || master === id) refuseField("master", "does-not-apply");
}

export function addCharacter(decision: Decision, command: CommandOf<"addCharacter">): void {
  const { state, rules } = decision;
  const { character: id, level, npc = false, hp, master } = command;
  if (byId(state.characters, id) || byId(state.foes, id)) refuse("duplicate-id");
  if (state.characters.length >= LIMITS.characters) refuse("table-full");
  checkMaster(decision, { id, npc, master });
  const traits = knownTraits(decision, command.traits ?? []);
  const full = master === undefined ? startingPoints(rules, { level, npc, traits }) : 0;
  // A count of points left cannot give a pool to someone who has none.
  const points = full === 0 && (npc || master !== undefined) ? 0 : (command.points ?? full);
  decision.emit({
    type: "characterAdded",
    character: id,
    name: command.name ?? id,
    level,
    npc,
    traits,
    hp,
    master,
    points,
  });
  if (command.rolls?.length) saveRolls(decision, id, command.rolls);
}

/** An edit corrects the sheet: the points follow the pool, and what was spent stays spent. */
export function editCharacter(decision: Decision, command: CommandOf<"editCharacter">): void {
  const before = byId(decision.state.characters, command.character) ?? refuse("unknown-character");
  const { name, level, npc, master } = command;
  const retired = command.retired === before.retired ? undefined : command.retired;
  const traits = command.traits && knownTraits(decision, command.traits, before.traits);
  const after: Character = {
    ...before,
    level: level ?? before.level,
    npc: npc ?? before.npc,
    traits: traits ?? before.traits,
    master: master === null ? undefined : (master ?? before.master),
  };
  if (after.master !== before.master || after.npc !== before.npc) checkMaster(decision, after);
  if (retired || after.npc !== before.npc) closeRolls(decision, (roll) => roll.character === before.id);
  if (retired) leaveOrder(decision, before.id);
  for (const trait of before.active)
    if (retired || !after.traits.includes(trait)) endEffect(decision, before.id, trait);
  const [was, is] = [poolOf(decision.rules, before), poolOf(decision.rules, after)];
  const pointsChange = is === 0 && was > 0 ? 0 - before.points : Math.max(is - was, 0 - before.points);
  decision.emit({
    type: "characterEdited",
    character: before.id,
    name,
    level,
    npc,
    traits,
    master,
    retired,
    pointsChange,
  });
}

export function gainLevel(decision: Decision, character: Character, asked: readonly string[] = []): void {
  const level = character.level + 1;
  if (level > LIMITS.level) refuseField("level", "at-most", level, LIMITS.level);
  const traits = knownTraits(decision, asked, character.traits).filter((trait) => !character.traits.includes(trait));
  const count = character.traits.length + traits.length;
  if (count > LIMITS.traits) refuseField("traits", "too-long", count, LIMITS.traits);
  decision.emit({ type: "levelGained", character: character.id, level, traits });
  renew(decision, character.id, "level");
}

export function levelParty(decision: Decision): void {
  const members = party(decision.state);
  if (members.length === 0) refuse("unknown-character");
  for (const { id } of members) gainLevel(decision, mustFind(decision.state.characters, id));
}

export function loseLevel(decision: Decision, { id, level }: Character): void {
  if (level === 1) refuseField("level", "at-least", 0, 1);
  decision.emit({ type: "levelLost", character: id, level: level - 1 });
}

export function setHp(decision: Decision, character: Character, hp: number | undefined): void {
  decision.emit({ type: "hpSet", character: character.id, hp, stable: isStableAt(character, hp) });
}
