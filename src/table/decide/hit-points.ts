import { LIMITS } from "../../rules/limits.ts";
import { byId, mustFind } from "../by-id.ts";
import { conditionOf, isStableAt, spenderOf } from "../character.ts";
import type { CommandOf } from "../command.ts";
import { STABLE_ON, stabilizationRefusal } from "../dying.ts";
import { refuse, refuseIf } from "../refusal.ts";
import { GM } from "../seat.ts";
import type { Character, Foe } from "../state.ts";
import type { Decision } from "./decision.ts";

function bounded(hp: number): number {
  return Math.max(-LIMITS.hp, Math.min(hp, LIMITS.hp));
}

export function setHp(decision: Decision, character: Character, hp: number | undefined, by?: number): void {
  decision.emit({ type: "hpSet", character: character.id, hp, stable: isStableAt(decision.rules, character, hp), by });
}

export function setDown(decision: Decision, foe: string, down: boolean): void {
  if ((mustFind(decision.state.foes, foe).down ?? false) !== down) decision.emit({ type: "foeDown", foe, down });
}

/** Nothing happens to a foe whose hit points are not tracked. `hit` names the roll that did it, and its damage. */
export function changeFoeHp(decision: Decision, foe: Foe, by: number, hit?: { roll: string; damage: number }): void {
  if (foe.hp === undefined) return;
  const hp = bounded(foe.hp + by);
  decision.emit({ type: "foeHpSet", foe: foe.id, hp, ...hit });
  // One that the GM marked as down, such as a sleeper, does not get up for being hit.
  if (hp <= 0 || foe.hp <= 0) setDown(decision, foe.id, hp <= 0);
}

export function changeHp(decision: Decision, { character: id, by, seen }: CommandOf<"changeHp">): void {
  const foe = byId(decision.state.foes, id);
  if (foe && (decision.seat === GM || !foe.hidden)) {
    if (decision.seat !== GM) refuse("not-allowed");
    changeFoeHp(decision, foe.hp === undefined ? refuse("no-hit-points") : foe, by);
    return;
  }
  const character = decision.character(id, seen);
  if (decision.seat !== GM && conditionOf(decision.rules, character) === "dead") refuse("dead");
  setHp(decision, character, bounded((character.hp ?? refuse("no-hit-points")) + by), by);
}

/** What a hit really took from its foe, after damage reduction or a resistance. Players keep the figure that they rolled. */
export function setDamage(decision: Decision, { roll, damage }: CommandOf<"setDamage">): void {
  const landed = decision.roll(roll).landed ?? refuse("no-damage");
  const foe = decision.foe(landed.foe);
  changeFoeHp(decision, foe.hp === undefined ? refuse("no-hit-points") : foe, landed.damage - damage, { roll, damage });
}

/** False if the character is not dying. */
export function stabilize(decision: Decision, character: Character): boolean {
  const dying = conditionOf(decision.rules, character) === "dying";
  if (dying) decision.emit({ type: "hpSet", character: character.id, hp: character.hp, stable: true });
  return dying;
}

export function rollToStabilize(decision: Decision, command: CommandOf<"rollToStabilize">): void {
  const character = decision.character(command.character, command.seen);
  refuseIf(stabilizationRefusal(decision.rules, spenderOf(decision.state, decision.rules, character)));
  const percentile = decision.face(character.id, undefined, `dying ${character.hp}`, 100, command.percentile);
  const stable = percentile <= STABLE_ON;
  const hp = (character.hp ?? 0) - (stable ? 0 : 1);
  const real = command.percentile !== undefined || undefined;
  decision.emit({ type: "stabilizationRolled", character: character.id, percentile, hp, stable, real });
}
