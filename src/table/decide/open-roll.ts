import { AID, bonusesFor } from "../../rules/bonus.ts";
import { CHECKS, FIRST_AID, INITIATIVE } from "../../rules/checks.ts";
import { isSame } from "../../rules/json.ts";
import { LIMITS } from "../../rules/limits.ts";
import { type SavedRoll, sameTitle } from "../../rules/saved-roll.ts";
import { conditionOf, party } from "../character.ts";
import type { CommandOf } from "../command.ts";
import { refuse, refuseField } from "../refusal.ts";
import { isDueVerdict, opponentOf, recounted, stepOf } from "../roll.ts";
import { GM } from "../seat.ts";
import { type Character, liveRolls, type Roll, type RollTerms } from "../state.ts";
import { isFlatFooted } from "../turn.ts";
import { checkOpposition, keep, oppose, rollD20, useUp } from "./d20.ts";
import type { Decision } from "./decision.ts";
import { hasInitiative } from "./initiative.ts";
import { isRollIdTaken, takeRollId } from "./roll-ids.ts";
import { leaveRolls } from "./settle.ts";
import { hasRoomOnSheets } from "./sheet-room.ts";

type Asked = Omit<CommandOf<"openRoll">, "type" | "roll" | "character">;

/** What the table adds to what was asked. */
type Opening = Pick<RollTerms, "own" | "group" | "blind" | "opposes"> & { readonly defaultThreat?: number };

export function saveRolls(decision: Decision, character: string, rolls: SavedRoll[]): void {
  if (rolls.some(({ check, label }) => (check ?? label) === undefined)) refuseField("rolls.label", "missing");
  decision.emit({ type: "rollsSaved", character, rolls });
  if (decision.latestCharacter(character).savedRolls.length > LIMITS.savedRolls) refuse("table-full");
}

/** Saves a roll's terms as the saved roll of its title. A later swing's modifier is not the weapon's. */
export function remember(
  decision: Decision,
  { character, terms }: Roll,
  asked: Pick<Asked, "modifier" | "further">,
): void {
  const { kind, check, label, damage, threat, multiplier, otherWeapon, touch, swing = 1, aids } = terms;
  const { savedRolls, npc } = decision.latestCharacter(character);
  const saved = savedRolls.find((one) => sameTitle(one, terms));
  const modifier = swing === 1 ? terms.modifier : asked.further ? asked.modifier : saved?.modifier;
  // A full list must not cost a player the roll.
  const fits = saved !== undefined || (savedRolls.length < LIMITS.savedRolls && hasRoomOnSheets(decision.state, npc));
  if (modifier === undefined || (check ?? label) === undefined || !fits || (aids && kind === "attack")) return;
  const { further = saved?.further } = asked;
  const weapon = { damage, threat, multiplier, otherWeapon, touch, further, offHand: saved?.offHand };
  saveRolls(decision, character, [{ kind, check, label, modifier, ...weapon }]);
}

function swingModifier({ swing = 1, modifier, further }: Asked, saved: SavedRoll | undefined): number | undefined {
  if (swing === 1) return modifier ?? saved?.modifier;
  if (modifier !== undefined && !further) return modifier;
  const later = further ?? saved?.further ?? [];
  return later[swing - 2] ?? refuseField("swing", "at-most", swing, later.length + 1);
}

/** Aiding another and first aid have a target that the rules give, and that everyone knows. */
function helpTerms(
  decision: Decision,
  helper: Character,
  { aids, tends, foe, target, concealment }: Asked,
): Partial<RollTerms> {
  const helped = aids ?? tends;
  if (helped === undefined) return {};
  const field = aids === undefined ? "tends" : "aids";
  if (helped === helper.id || (aids && tends) || (foe ?? target ?? concealment) !== undefined)
    refuseField(field, "does-not-apply");
  const ally = decision.ally(helped);
  if (ally.npc && !helper.npc) refuseField(field, "does-not-apply");
  if (aids)
    return { aids, target: AID.target, public: true, damage: undefined, threat: undefined, multiplier: undefined };
  if (conditionOf(decision.rules, ally) !== "dying") refuse("not-dying");
  return { tends, target: FIRST_AID.target, public: true };
}

/** Attacks that the GM never judges must not stop anyone from rolling, so at a limit the oldest own roll is left. */
function makeRoom(decision: Decision, character: Character, own = false): void {
  const live = (): readonly Roll[] => liveRolls(decision.state);
  const leaveOldest = (rolls: readonly Roll[]): void => {
    const oldest = rolls.find((roll) => roll.terms.own) ?? refuse("table-full");
    leaveRolls(decision, (roll) => roll === oldest);
  };
  const theirs = live().filter((roll) => roll.character === character.id);
  if (theirs.length >= LIMITS.openRollsEach) leaveOldest(theirs);
  if (own) {
    // NPCs are counted apart, so that a secret roll never closes a player's.
    const alike = live().filter((roll) => roll.terms.own && (roll.npc !== undefined) === character.npc);
    if (alike.length >= LIMITS.ownRolls) leaveOldest(alike);
  } else {
    // A table that an earlier version stored may have more players than the limit, and can still call them all.
    const called = live().filter((roll) => !roll.terms.own).length;
    if (called >= LIMITS.calledRolls && called >= party(decision.state, decision.rules).length) refuse("table-full");
  }
}

/** An attack that names no weapon is made with the character's only one. */
function labelOf({ savedRolls }: Character, { kind, check, label, modifier, aids }: Asked): string | undefined {
  if (kind !== "attack" || (check ?? label ?? modifier ?? aids) !== undefined) return label;
  const weapons = savedRolls.filter((saved) => saved.kind === "attack" && saved.check === undefined);
  return weapons.length === 1 ? weapons[0]?.label : undefined;
}

/** What the command leaves out comes from the character's saved roll of that name. */
function open(decision: Decision, id: string, character: Character, asked: Asked, opening: Opening): void {
  makeRoom(decision, character, opening.own);
  const label = labelOf(character, asked);
  const { check = asked.tends && label === undefined ? FIRST_AID.check : undefined } = asked;
  const named = (check ?? label) !== undefined;
  const title = { check, label };
  const saved = named ? character.savedRolls.find((one) => sameTitle(one, title)) : undefined;
  const kind = asked.kind ?? CHECKS.get(check ?? "")?.kind ?? saved?.kind ?? "unspecified";
  const foe = asked.foe === undefined ? undefined : decision.foe(asked.foe);
  decision.emit({
    type: "rollOpened",
    roll: id,
    character: character.id,
    kind,
    check,
    label,
    modifier: swingModifier(asked, saved),
    swing: asked.swing,
    damage: asked.damage ?? saved?.damage,
    threat: asked.threat ?? saved?.threat ?? opening.defaultThreat,
    multiplier: asked.multiplier ?? saved?.multiplier,
    otherWeapon: asked.otherWeapon ?? saved?.otherWeapon,
    touch: asked.touch ?? saved?.touch,
    flatFooted: (asked.flatFooted ?? (kind === "attack" && foe && isFlatFooted(decision.state, foe))) || undefined,
    target: asked.target,
    public: asked.public,
    concealment: asked.concealment,
    own: opening.own || undefined,
    group: opening.group,
    foe: asked.foe,
    foeName: foe?.hidden ? undefined : foe?.name,
    opposes: opening.opposes,
    blind: opening.blind || undefined,
    ...helpTerms(decision, character, asked),
  });
}

/** Rolling again means Keep on the earlier own rolls. Those that the GM is due to judge stay, and the others close. */
function moveOn(decision: Decision, character: string): void {
  const { rules } = decision;
  const isBlank = ({ d20, actionDice, throws, terms }: Roll): boolean =>
    d20 === undefined && throws === 0 && !actionDice && terms.confirms === undefined;
  leaveRolls(
    decision,
    (roll) => roll.character === character && (isBlank(roll) || !isDueVerdict(decision.state, roll)),
  );
  for (const roll of decision.state.rolls) {
    const undecided =
      roll.character === character && roll.terms.own && stepOf(decision.state, rules, roll) === "decision";
    if (undecided) keep(decision, roll);
  }
}

/** A name that is all there is to go on must be a saved roll's, or a slip in it would attack at +0. */
function checkLabel({ savedRolls }: Character, asked: Asked): void {
  const { kind, check, label, modifier, foe } = asked;
  if (foe === undefined || label === undefined || (kind ?? check ?? modifier) !== undefined) return;
  const labels = savedRolls.flatMap((saved) => saved.label ?? []).join(" | ");
  if (savedRolls.some((saved) => sameTitle(saved, asked))) return;
  if (labels === "") refuseField("kind", "missing");
  refuseField("label", "choice", label, labels);
}

export function openRoll(decision: Decision, command: CommandOf<"openRoll">): void {
  const character = decision.character(command.character, command.seen);
  if (isRollIdTaken(decision.state, command.roll, decision.seat !== GM)) refuse("duplicate-id");
  takeRollId(decision, command.roll, character.id);
  const hiddenFoe = command.foe !== undefined && decision.foe(command.foe).hidden;
  if (command.check === INITIATIVE && hasInitiative(decision.state, character.id)) refuse("already-rolled");
  // A roll with a secret on it is the GM's call: as an own roll, what it offers its player would give the secret away.
  const secret = (command.target ?? command.concealment) !== undefined || hiddenFoe;
  const own = decision.seat !== GM || (command.own === true && !secret);
  if (own) moveOn(decision, character.id);
  const rival = command.opposes === undefined ? undefined : decision.pendingRoll(command.opposes);
  if (rival && (rival.opposition || opponentOf(decision.state, rival))) refuseField("opposes", "repeated");
  // One side's outcome would give away the other's.
  if (rival?.terms.blind) refuseField("opposes", "does-not-apply");
  checkLabel(character, command);
  open(decision, command.roll, character, command, { own, opposes: command.opposes });
  if (command.remember) remember(decision, decision.latest(command.roll), command);
  if (command.rollNow || command.d20 !== undefined) rollD20(decision, decision.latest(command.roll), command.d20);
}

export function callRoll(decision: Decision, command: CommandOf<"callRoll">): void {
  const { state } = decision;
  const { type: _type, id: _id, seen: _seen, seat: _seat, group, ...call } = command;
  const named = call.characters?.map((id) => decision.character(id)) ?? party(state, decision.rules);
  if (named.length === 0) refuse("unknown-character");
  if (call.opposed && named.length !== 2) refuseField("characters", "choice", named.length, 2);
  if (call.blind && (call.opposed || call.check === INITIATIVE)) refuseField("blind", "does-not-apply");
  if (call.against) checkOpposition(decision, call.against, "against.");
  const called = call.check === INITIATIVE ? named.filter(({ id }) => !hasInitiative(state, id)) : named;
  if (called.length === 0) refuse("already-rolled");
  const defaultThreat = call.kind === "attack" && call.label === undefined ? 20 : undefined;
  const rolls: string[] = [];
  for (const character of called) {
    // Named for the character and not numbered, so that a hidden roller leaves no gap.
    const id = takeRollId(decision, `${group}-${character.id}`, character.id);
    const opposes = call.opposed ? rolls.at(-1) : undefined;
    open(decision, id, character, call, { group, opposes, blind: call.blind, defaultThreat });
    rolls.push(id);
  }
  if (call.against)
    oppose(
      decision,
      rolls.map((id) => decision.latest(id)),
      call.against,
    );
  decision.emit({ type: "rollCalled", group, ...call });
}

/** Once the choice is made, a forgotten modifier is marked as late, and only the GM can change the weapon. */
export function amendRoll(decision: Decision, command: CommandOf<"amendRoll">): void {
  const roll = decision.pendingRoll(command.roll);
  const { id, character, terms } = roll;
  if (roll.damage !== undefined) refuse("already-revealed");
  // The weapon belongs to the attack: a confirmation has no damage or threat of its own.
  const asked: Partial<typeof command> = terms.confirms === undefined ? command : {};
  const { damage = terms.damage, threat = terms.threat, multiplier = terms.multiplier } = asked;
  const { otherWeapon = terms.otherWeapon, touch = terms.touch } = asked;
  const rearmed = !isSame(
    [damage, threat, multiplier ?? 2, !otherWeapon, !touch],
    [terms.damage, terms.threat, terms.multiplier ?? 2, !terms.otherWeapon, !terms.touch],
  );
  const decided =
    stepOf(decision.state, decision.rules, roll) === "reveal" || roll.reopened || decision.context.wasVerdictShown(id);
  const bonuses = command.recount ? recounted(decision.state, roll) : undefined;
  // Bonuses can add to damage, so they are fixed with the weapon.
  if (decided && (rearmed || bonuses) && decision.seat !== GM) refuse("already-decided");
  if (command.modifier === undefined && !command.recount) refuseField("modifier", "missing");
  const was = terms.modifier ?? 0;
  const { modifier = was } = command;
  const late = decided && (rearmed || bonuses !== undefined || modifier !== was);
  decision.emit({
    type: "rollAmended",
    roll: id,
    character,
    modifier,
    bonuses,
    label: command.label ?? terms.label,
    damage,
    threat,
    multiplier,
    otherWeapon,
    touch,
    rearmed: rearmed || undefined,
    ...(late && { late, was }),
  });
  if (bonuses) useUp(decision, roll, bonusesFor(decision.latestCharacter(character).bonuses, terms));
  if (command.remember && terms.confirms === undefined) remember(decision, decision.latest(id), {});
}
