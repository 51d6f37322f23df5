import { LIMITS } from "../../rules/limits.ts";
import { byId } from "../by-id.ts";
import type { CommandOf } from "../command.ts";
import type { EventOf } from "../event.ts";
import { refuse, refuseField } from "../refusal.ts";
import { aimsAtFoe, defenceOf } from "../roll.ts";
import { foesOf } from "../state.ts";
import type { Decision } from "./decision.ts";
import { setDown } from "./hit-points.ts";
import { rollInitiative } from "./initiative.ts";
import { leaveOrder } from "./order.ts";

type FoeSheet = Omit<EventOf<"foeSet">, "type">;

function sheetOf(decision: Decision, command: CommandOf<"setFoe" | "addFoes">): FoeSheet {
  const { foe, name, ac, touchAc, flatFootedAc, spellResistance, noCriticals, concealment, hp, hidden, npc } = command;
  if (npc !== undefined && !decision.character(npc).npc) refuseField("npc", "does-not-apply");
  return { foe, name, ac, touchAc, flatFootedAc, spellResistance, noCriticals, concealment, hp, hidden, npc };
}

function checkFree({ state }: Decision, id: string): void {
  if (byId(state.characters, id) || foesOf(state, id).length > 0) refuse("duplicate-id");
}

function addFoe(decision: Decision, sheet: FoeSheet): void {
  checkFree(decision, sheet.foe);
  if (decision.state.foes.length >= LIMITS.foes) refuse("table-full");
  decision.emit({ type: "foeSet", ...sheet });
}

function numbered(name: string, number: number): string {
  return `${[...name].slice(0, LIMITS.name / 2 - 2).join("")} ${number}`;
}

/** Several of a kind are one group, with one place in the order. */
export function addFoes(decision: Decision, command: CommandOf<"addFoes">): void {
  const { foe: id, name, count = 1, initiative, initiativeModifier } = command;
  const sheet = sheetOf(decision, command);
  checkFree(decision, id);
  if (count === 1) addFoe(decision, sheet);
  for (let number = 1; count > 1 && number <= count; number++) {
    addFoe(decision, {
      ...sheet,
      foe: `${id.slice(0, 36)}-${number}`,
      name: numbered(name, number),
      group: id,
      groupName: name,
    });
  }
  if ((initiative ?? initiativeModifier) !== undefined) rollInitiative(decision, id, initiative, initiativeModifier);
}

/** For a group, each keeps its own hit points unless new ones are given. */
export function setFoe(decision: Decision, command: CommandOf<"setFoe">): void {
  const sheet = sheetOf(decision, command);
  const foes = foesOf(decision.state, command.foe);
  if (foes.length === 0) addFoe(decision, sheet);
  for (const [index, { id, name, hp, group, groupName }] of foes.entries()) {
    const renamed = sheet.name === groupName ? name : numbered(sheet.name, index + 1);
    const member = { foe: id, name: renamed, hp: sheet.hp ?? hp, groupName: sheet.name };
    decision.emit({ type: "foeSet", ...sheet, group, groupName, ...(id !== command.foe && member) });
  }
  for (const { id, hp, down = false } of foesOf(decision.state, command.foe)) {
    setDown(decision, id, command.down ?? (hp === undefined || hp === byId(foes, id)?.hp ? down : hp <= 0));
  }
}

/** A roll that is under way is still judged against a foe that leaves. */
export function keepDefences(decision: Decision, leaving: readonly { readonly id: string }[]): void {
  for (const roll of decision.state.rolls) {
    if (roll.status !== "open" || roll.defence || !aimsAtFoe(roll) || !byId(leaving, roll.terms.foe)) continue;
    const { ac, concealment, noCriticals } = defenceOf(decision.state, roll) ?? {};
    decision.emit({ type: "defenceKept", roll: roll.id, character: roll.character, ac, concealment, noCriticals });
  }
}

export function removeFoe(decision: Decision, id: string): void {
  const leaving = foesOf(decision.state, id);
  const { group = id } = leaving[0] ?? refuse("unknown-foe");
  if (foesOf(decision.state, group).length === leaving.length) leaveOrder(decision, group);
  keepDefences(decision, leaving);
  for (const foe of leaving) decision.emit({ type: "foeRemoved", foe: foe.id });
}
