import { defined, pick } from "../../rules/json.ts";
import { LIMITS } from "../../rules/limits.ts";
import { byId } from "../by-id.ts";
import type { CommandOf } from "../command.ts";
import type { Draft } from "../draft.ts";
import type { EventOf } from "../event.ts";
import { aimsAtFoe, defenceAgainst } from "../fight/attack.ts";
import { setDown } from "../fight/hit-points.ts";
import { hasCounts, placeFoes, rollInitiative } from "../fight/initiative.ts";
import { leaveOrder } from "../fight/order.ts";
import { endTrait } from "../points/grants.ts";
import { checkPower } from "../powers/use.ts";
import { refuse, refuseField } from "../refusal.ts";
import { closeRolls } from "../rolls/close.ts";
import { isOpen, type Roll } from "../rolls/roll.ts";
import { isOpponent, membersOf, type Opponent, opponents, placeIdOf } from "./creature.ts";
import { defenceFields } from "./schema.ts";
import { joinVillains, villainNamed } from "./villains.ts";

type FoeSheet = Omit<EventOf<"foeSet">, "type">;

/** Characters, foes and groups share one set of ids. */
export function checkFreeId({ state }: Draft, id: string): void {
  if (membersOf(state, id).length > 0) refuse("duplicate-id");
}

function foeSheetIn(draft: Draft, command: CommandOf<"setFoe" | "addFoes">): FoeSheet {
  const { foe, name, hp, hidden, rolls, powers, notes } = command;
  if (rolls?.some(({ check, label }) => (check ?? label) === undefined)) refuseField("rolls.label", "missing");
  for (const power of powers ?? []) checkPower(power, "powers.");
  const npc = command.npc && villainNamed(draft, command.npc);
  return { foe, name, ...pick(command, defenceFields), hp, hidden, npc, ...defined({ rolls, powers, notes }) };
}

function addFoe(draft: Draft, sheet: FoeSheet): void {
  checkFreeId(draft, sheet.foe);
  if (opponents(draft.state).length >= LIMITS.foes) refuse("table-full");
  draft.emit({ type: "foeSet", ...sheet });
}

function numbered(name: string, number: number): string {
  return `${[...name].slice(0, LIMITS.name / 2 - 2).join("")} ${number}`;
}

/** Several of a kind are one group, with one place in the order. */
export function addFoes(draft: Draft, command: CommandOf<"addFoes">): void {
  const { foe: id, name, count = 1, initiative, initiativeModifier } = command;
  const sheet = foeSheetIn(draft, command);
  checkFreeId(draft, id);
  if (count === 1) addFoe(draft, sheet);
  for (let number = 1; count > 1 && number <= count; number++) {
    const foe = `${id.slice(0, 36)}-${number}`;
    addFoe(draft, { ...sheet, foe, name: numbered(name, number), group: id, groupName: name });
  }
  joinVillains(draft);
  if ((initiative ?? initiativeModifier) !== undefined) rollInitiative(draft, id, initiative, initiativeModifier);
  else if (hasCounts(draft.state)) placeFoes(draft);
}

/** The foe with this id, or those of this group. */
function foesNamed({ state }: Draft, id: string): Opponent[] {
  return membersOf(state, id).filter(isOpponent);
}

/** For a group, each keeps its own hit points unless new ones are given. */
export function setFoe(draft: Draft, command: CommandOf<"setFoe">): void {
  const sheet = foeSheetIn(draft, command);
  const before = foesNamed(draft, command.foe);
  if (before.length === 0) addFoe(draft, sheet);
  for (const [index, { foe, health }] of before.entries()) {
    const { id, group, groupName } = foe;
    const name = sheet.name === groupName ? foe.name : numbered(sheet.name, index + 1);
    const member = { name, hp: sheet.hp ?? health?.hp, groupName: sheet.name };
    draft.emit({ type: "foeSet", ...sheet, foe: id, group, groupName, ...(group === command.foe && member) });
  }
  joinVillains(draft);
  const ids = before.length > 0 ? before.map(({ foe }) => foe.id) : [command.foe];
  for (const { foe, health } of ids.map((id) => draft.opponent(id))) {
    const unchanged = !health || health.hp === before.find((one) => one.foe.id === foe.id)?.health?.hp;
    setDown(draft, foe, command.down ?? (unchanged ? foe.down === true : health.hp <= 0));
  }
}

/** A roll that is under way is still judged against a foe that leaves. */
function keepDefences(draft: Draft, leaving: readonly Opponent[]): void {
  const foes = leaving.map(({ foe }) => foe);
  for (const roll of draft.state.rolls) {
    if (!isOpen(roll) || roll.defence || !aimsAtFoe(roll) || !byId(foes, roll.terms.foe)) continue;
    const { ac, concealment, noCriticals } = defenceAgainst(draft.state, roll) ?? {};
    draft.emit({ type: "defenceKept", roll: roll.id, character: roll.character, ac, concealment, noCriticals });
  }
}

export function removeFoes(draft: Draft, id: string): void {
  const leaving = foesNamed(draft, id);
  const place = placeIdOf(leaving[0] ?? refuse("unknown-foe"));
  const isTheirs = (roll: Roll): boolean =>
    isOpen(roll) && leaving.some(({ foe }) => foe.id === (roll.terms.ofFoe ?? roll.character));
  while (draft.state.rolls.some(isTheirs)) closeRolls(draft, isTheirs);
  if (membersOf(draft.state, place).length === leaving.length) leaveOrder(draft, place);
  keepDefences(draft, leaving);
  for (const { foe } of leaving) draft.emit({ type: "foeRemoved", foe: foe.id });
}

/** Runs a command by which foes leave, and retires the villains who leave slain. */
export function dismissFoes(draft: Draft, dismiss: () => void): void {
  const slain = opponents(draft.state).filter(({ pool, health }) => pool && health && health.hp <= 0 && !health.stable);
  dismiss();
  for (const { id } of slain) {
    const { foe, pool } = draft.latestCharacter(id);
    if (foe) continue;
    closeRolls(draft, ({ character }) => character === id);
    for (const trait of pool.active) endTrait(draft, id, trait);
    draft.emit({ type: "characterEdited", character: id, retired: true, pointsChange: 0 });
  }
}
