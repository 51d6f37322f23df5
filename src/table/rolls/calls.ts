import { CHECKS, INITIATIVE, OPPOSED_BY } from "../../rules/checks.ts";
import type { CommandOf } from "../command.ts";
import type { Creature } from "../creatures/creature.ts";
import type { Draft } from "../draft.ts";
import { rollRefusal } from "../fight/conditions.ts";
import { expanded } from "../fight/effects.ts";
import { hasInitiative, placeFoes } from "../fight/initiative.ts";
import { refuse, refuseField } from "../refusal.ts";
import { type Call, party } from "../state.ts";
import { rollD20 } from "./d20.ts";
import { takeRollId } from "./ids.ts";
import { addRoll } from "./open.ts";
import { oppose, oppositionIn } from "./opposed.ts";

function checkCall(call: Call, named: readonly Creature[]): void {
  if (named.length === 0) refuse("unknown-character");
  if (call.opposed && named.length !== 2) refuseField("characters", "choice", named.length, 2);
  if (call.blind && (call.opposed || call.check === INITIATIVE)) refuseField("blind", "does-not-apply");
  if (call.opposingCheck && !call.opposed) refuseField("opposingCheck", "does-not-apply");
  if (call.target !== undefined && (call.opposed || call.against)) refuseField("target", "does-not-apply");
}

/** What the second side of an opposed call rolls: the check that was named, or the usual answer to the first side's. */
function opposingSide({ modifier: _, damage: __, opposingCheck, ...call }: Call): Call {
  const check = opposingCheck ?? OPPOSED_BY.get(call.check ?? "");
  return check === undefined ? call : { ...call, check, kind: undefined, label: undefined };
}

export function callRoll(draft: Draft, command: CommandOf<"callRoll">): void {
  const { state } = draft;
  const { type: _type, id: _id, seen: _seen, seat: _seat, group, ...call } = command;
  const { check, kind = CHECKS.get(check ?? "")?.kind ?? "unspecified" } = call;
  const named = call.characters
    ? expanded(draft, call.characters).map((id) => draft.creature(id))
    : party(state).filter((one) => !rollRefusal(state, one, { kind, check }));
  checkCall(call, named);
  const against = call.against && oppositionIn(draft, call.against, "against.");
  const called = call.check === INITIATIVE ? named.filter((one) => !hasInitiative(state, one)) : named;
  if (called.length === 0) refuse("already-rolled");
  const defaultThreat = call.kind === "attack" && call.label === undefined ? 20 : undefined;
  const rolls: string[] = [];
  for (const creature of called) {
    // Named for the character and not numbered, so that a hidden roller leaves no gap.
    const id = takeRollId(draft, `${group}-${creature.id}`, creature.id);
    const opposes = call.opposed ? rolls.at(-1) : undefined;
    const opening = { group, opposes, blind: call.blind, defaultThreat };
    addRoll(draft, id, creature, opposes ? opposingSide(call) : call, opening);
    // A foe has no player to roll for it.
    if (creature.foe && !creature.pool && !call.blind) rollD20(draft, draft.latestRoll(id));
    rolls.push(id);
  }
  const opened = rolls.map((id) => draft.latestRoll(id));
  if (against) oppose(draft, opened, against);
  if (call.check === INITIATIVE && called.some(({ side }) => side === "party")) placeFoes(draft);
  draft.emit({ type: "rollCalled", group, ...call });
}

/** Corrects the target of a called roll, or of all that were called together. Choices already made stand. */
export function setTarget(draft: Draft, command: CommandOf<"setTarget">): void {
  for (const { id, character, terms } of draft.openRolls(command)) {
    if (terms.own) refuseField("roll", "does-not-apply");
    const shown = (command.public ?? terms.public) || undefined;
    draft.emit({ type: "targetSet", roll: id, character, target: command.target ?? undefined, public: shown });
  }
}
