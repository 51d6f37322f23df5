import { CHECKS, INITIATIVE } from "../../rules/checks.ts";
import { LIMITS } from "../../rules/limits.ts";
import { type SavedRoll, sameTitle } from "../../rules/saved-roll.ts";
import type { CommandOf } from "../command.ts";
import { refuse, refuseField, refuseIf } from "../refusal.ts";
import { opponentOf, takeRefusal, totalOf } from "../roll.ts";
import { GM } from "../seat.ts";
import { byId, type Character, confirmationOf, mustFind, party, type Roll } from "../state.ts";
import type { Decision } from "./decision.ts";
import { hasInitiative } from "./initiative.ts";
import { closeRolls, freeRollId } from "./settle.ts";

type Asked = Omit<CommandOf<"openRoll">, "type" | "roll" | "character">;

export function saveRolls(decision: Decision, character: string, rolls: SavedRoll[]): void {
  if (rolls.some(({ check, label }) => (check ?? label) === undefined)) refuseField("rolls.label", "missing");
  decision.emit({ type: "rollsSaved", character, rolls });
  if (mustFind(decision.state.characters, character).savedRolls.length > LIMITS.savedRolls) refuse("table-full");
}

function remember(decision: Decision, { character, terms }: Roll): void {
  const { kind, check, label, modifier, damage, threat, multiplier, otherWeapon } = terms;
  const { savedRolls } = mustFind(decision.state.characters, character);
  // A full list must not cost a player the roll.
  const fits = savedRolls.length < LIMITS.savedRolls || savedRolls.some((saved) => sameTitle(saved, terms));
  if (modifier === undefined || (check ?? label) === undefined || !fits) return;
  saveRolls(decision, character, [{ kind, check, label, modifier, damage, threat, multiplier, otherWeapon }]);
}

/** What the command leaves out comes from the character's saved roll of that name. */
function open(decision: Decision, id: string, character: Character, asked: Asked, own: boolean, group?: string): void {
  const waiting = decision.state.rolls.filter((roll) => roll.status === "open" && roll.character === character.id);
  if (waiting.length >= LIMITS.openRollsEach) refuse("table-full");
  const { check, label } = asked;
  const usual =
    (check ?? label) === undefined ? undefined : character.savedRolls.find((saved) => sameTitle(saved, asked));
  decision.emit({
    type: "rollOpened",
    roll: id,
    character: character.id,
    kind: asked.kind ?? CHECKS.get(check ?? "")?.kind ?? usual?.kind ?? "unspecified",
    check,
    label,
    modifier: asked.modifier ?? usual?.modifier,
    damage: asked.damage ?? usual?.damage,
    threat: asked.threat ?? usual?.threat,
    multiplier: asked.multiplier ?? usual?.multiplier,
    otherWeapon: asked.otherWeapon ?? usual?.otherWeapon,
    target: asked.target,
    public: asked.public,
    concealment: asked.concealment,
    own: own || undefined,
    group,
    foe: asked.foe,
    opposes: asked.opposes,
  });
}

export function openRoll(decision: Decision, command: CommandOf<"openRoll">): void {
  const character = decision.character(command.character, command.seen);
  if (byId(decision.state.rolls, command.roll)) refuse("duplicate-id");
  decision.checkFoe(command.foe);
  if (command.check === INITIATIVE && hasInitiative(decision.state, character.id)) refuse("already-rolled");
  const own = decision.seat !== GM || command.own === true;
  if (own) closeRolls(decision, (roll) => roll.terms.own === true && roll.character === character.id);
  if (command.opposes !== undefined && opponentOf(decision.state, decision.openRoll(command.opposes))) {
    refuseField("opposes", "repeated");
  }
  open(decision, command.roll, character, command, own);
  if (command.remember) remember(decision, decision.latest(command.roll));
  if (command.rollNow || command.d20 !== undefined) rollD20(decision, decision.latest(command.roll), command.d20);
}

export function callRoll(decision: Decision, command: CommandOf<"callRoll">): void {
  const { state } = decision;
  const named = command.characters?.map((id) => decision.character(id)) ?? party(state);
  if (named.length === 0) refuse("unknown-character");
  if (command.opposed && named.length !== 2) refuseField("characters", "choice", named.length, 2);
  decision.checkFoe(command.foe);
  const called = command.check === INITIATIVE ? named.filter(({ id }) => !hasInitiative(state, id)) : named;
  if (called.length === 0) refuse("already-rolled");
  const threat = command.kind === "attack" && command.label === undefined ? 20 : undefined;
  let previous: string | undefined;
  for (const character of called) {
    // Named for the character and not numbered, so that a hidden roller leaves no gap.
    const id = freeRollId(decision.state, `${command.group}-${character.id}`);
    const opposes = command.opposed ? previous : undefined;
    open(decision, id, character, { ...command, threat, opposes }, false, command.group);
    previous = id;
  }
}

export function amendRoll(decision: Decision, command: CommandOf<"amendRoll">): void {
  const { id, character, terms, damage } = decision.openRoll(command.roll);
  if (damage !== undefined) refuse("already-revealed");
  // The weapon belongs to the attack: a confirmation has no damage or threat of its own.
  const weapon: Partial<typeof command> = terms.confirms === undefined ? command : {};
  decision.emit({
    type: "rollAmended",
    roll: id,
    character,
    modifier: command.modifier,
    label: command.label ?? terms.label,
    damage: weapon.damage ?? terms.damage,
    threat: weapon.threat ?? terms.threat,
    multiplier: weapon.multiplier ?? terms.multiplier,
    otherWeapon: weapon.otherWeapon ?? terms.otherWeapon,
  });
  if (command.remember && terms.confirms === undefined) remember(decision, decision.latest(id));
}

export function checkFace(face: number, sides: number): number {
  return face >= 1 && face <= sides ? face : refuse("invalid-dice");
}

function throwD20(decision: Decision, roll: Roll, real: number | undefined): void {
  const [d20 = 0] =
    real === undefined ? decision.draw(roll.character, roll, `throw ${roll.throws}`, 1, 20) : [checkFace(real, 20)];
  decision.emit({
    type: "d20Rolled",
    roll: roll.id,
    character: roll.character,
    d20,
    total: totalOf(roll, d20),
    real: real !== undefined || undefined,
    again: roll.throws > 0 || undefined,
  });
}

export function rollD20(decision: Decision, roll: Roll, real: number | undefined): void {
  if (roll.d20 !== undefined) refuse("already-rolled");
  throwD20(decision, roll, real);
}

export function reroll(decision: Decision, roll: Roll, real: number | undefined): void {
  if (roll.d20 === undefined) refuse("not-rolled");
  if (roll.taken) refuse("take-10-or-20");
  if (roll.damage !== undefined || confirmationOf(decision.state, roll)) refuse("already-revealed");
  throwD20(decision, roll, real);
}

export function take(decision: Decision, roll: Roll, d20: number): void {
  refuseIf(takeRefusal(roll));
  decision.emit({
    type: "d20Rolled",
    roll: roll.id,
    character: roll.character,
    d20,
    total: totalOf(roll, d20),
    taken: true,
  });
}

export function keep(decision: Decision, roll: Roll): void {
  if (roll.d20 === undefined) refuse("not-rolled");
  if (roll.kept || roll.actionDice) refuse("already-decided");
  decision.emit({ type: "kept", roll: roll.id, character: roll.character, total: totalOf(roll) });
}
