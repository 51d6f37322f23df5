import { AID } from "../../rules/bonus.ts";
import { CHECKS, FIRST_AID, INITIATIVE } from "../../rules/checks.ts";
import { defined, isSame, pick } from "../../rules/json.ts";
import { LIMITS } from "../../rules/limits.ts";
import { type SavedRoll, withWeapon } from "../../rules/saved-roll.ts";
import { byId } from "../by-id.ts";
import type { CommandOf } from "../command.ts";
import { type Creature, isVisible, nameOf, publicIdOf } from "../creatures/creature.ts";
import { vitalityOf } from "../creatures/health.ts";
import { remember, savedRollOf } from "../creatures/saved-rolls.ts";
import type { Draft } from "../draft.ts";
import { secrets } from "../fields.ts";
import { type WeaponTerms, weaponOf } from "../fight/attack.ts";
import { hasOneAction, recounted, rollRefusal, weaponRefusal } from "../fight/conditions.ts";
import { useUp } from "../fight/effects.ts";
import { strainAttackers } from "../fight/hit-points.ts";
import { hasInitiative } from "../fight/initiative.ts";
import { isFlatFooted } from "../fight/turn.ts";
import { keep } from "../points/boost.ts";
import { stepOf } from "../points/choice.ts";
import { refuse, refuseField, refuseIf } from "../refusal.ts";
import { GM } from "../seat.ts";
import { liveRolls, party } from "../state.ts";
import { closeOwnRolls } from "./close.ts";
import { rollD20 } from "./d20.ts";
import { isRollIdTaken, takeRollId } from "./ids.ts";
import { type Roll, type RollTerms, spendOn } from "./roll.ts";
import { isDueVerdict, rivalOf } from "./verdict.ts";

type Asked = Omit<CommandOf<"openRoll">, "type" | "roll" | "character">;

/** What the table adds to what was asked. */
type Opening = Pick<RollTerms, "own" | "group" | "blind" | "opposes" | "cast"> & { readonly defaultThreat?: number };

function swingModifier({ swing = 1, modifier, further }: Asked, saved: SavedRoll | undefined): number | undefined {
  if (swing === 1) return modifier ?? saved?.modifier;
  if (modifier !== undefined && !further) return modifier;
  const later = further ?? saved?.further ?? [];
  return later[swing - 2] ?? refuseField("swing", "at-most", swing, later.length + 1);
}

/** Aiding another and first aid have a target that the rules give, and that everyone knows. */
function helpTerms(draft: Draft, helper: Creature, asked: Asked): Partial<RollTerms> {
  const { aids, aidsAc, tends, foe, target, concealment } = asked;
  const helped = aids ?? tends;
  if (asked.aidsAc && aids === undefined) refuseField("aidsAc", "does-not-apply");
  if (helped === undefined) return {};
  const field = aids === undefined ? "tends" : "aids";
  if (helped === helper.id || (aids && tends) || (tends && foe) || (target ?? concealment) !== undefined)
    refuseField(field, "does-not-apply");
  const ally = draft.known(helped);
  if (ally.side === "gm" && helper.side === "party") refuseField(field, "does-not-apply");
  if (aids)
    return {
      aids,
      aidsAc,
      target: AID.target,
      public: true,
      damage: undefined,
      threat: undefined,
      multiplier: undefined,
      powers: undefined,
    };
  if (vitalityOf(draft.rules, ally) !== "dying") refuse("not-dying");
  return { tends, target: FIRST_AID.target, public: true };
}

/** Attacks that the GM never judges must not stop anyone from rolling, so at a limit the oldest own roll closes. */
function makeRoom(draft: Draft, { id, side }: Creature, own = false): void {
  const limit = (most: number, counts: (roll: Roll) => boolean): void => {
    const rolls = liveRolls(draft.state).filter(counts);
    if (rolls.length < most) return;
    const oldest = rolls.find((roll) => roll.terms.own) ?? refuse("table-full");
    closeOwnRolls(draft, (roll) => roll === oldest);
  };
  limit(LIMITS.openRollsEach, (roll) => roll.character === id);
  // The two sides are counted apart, so that a secret roll never closes a player's.
  if (own) limit(LIMITS.ownRolls, (roll) => roll.terms.own === true && (roll.npc !== undefined) === (side === "gm"));
  // A table that is past the limit on characters can still call them all.
  else limit(Math.max(LIMITS.calledRolls, party(draft.state).length), (roll) => !roll.terms.own);
}

/** An attack that names no weapon and gives no modifier is made with the creature's first. */
function labelOf({ savedRolls }: Creature, { kind, check, label, modifier, aids }: Asked): string | undefined {
  if (kind !== "attack" || (check ?? label ?? modifier ?? aids) !== undefined) return label;
  const weapons = savedRolls.filter((saved) => saved.kind === "attack" && saved.check === undefined);
  return (weapons.find(({ offHand }) => !offHand) ?? weapons[0])?.label;
}

/** What the command leaves out comes from the creature's saved roll of that name. */
export function addRoll(draft: Draft, id: string, creature: Creature, asked: Asked, opening: Opening): void {
  makeRoom(draft, creature, opening.own);
  const label = labelOf(creature, asked);
  const { check = asked.tends && label === undefined ? FIRST_AID.check : undefined } = asked;
  const saved = savedRollOf(creature, { check, label });
  const kind = asked.kind ?? CHECKS.get(check ?? "")?.kind ?? saved?.kind ?? "unspecified";
  const target = asked.foe === undefined ? undefined : draft.target(asked.foe);
  const { state, rules } = draft;
  if (!opening.cast) refuseIf(rollRefusal(state, creature, { kind, check }));
  const arms = withWeapon({ kind, label, threat: opening.defaultThreat, ...weaponOf(saved ?? {}), ...weaponOf(asked) });
  refuseIf(weaponRefusal(state, creature, arms));
  if ((asked.swing ?? 1) > 1 && hasOneAction(state, creature)) refuse("cannot-act");
  draft.emit({
    type: "rollOpened",
    roll: id,
    character: creature.id,
    kind,
    check,
    label,
    modifier: swingModifier(asked, saved),
    swing: asked.swing,
    ...weaponOf(arms),
    fear: asked.fear,
    flatFooted: (asked.flatFooted ?? (kind === "attack" && target && isFlatFooted(state, target))) || undefined,
    ...pick(asked, secrets),
    own: opening.own || undefined,
    group: opening.group,
    foe: target && publicIdOf(target),
    foeName: target && isVisible(target) ? nameOf(target) : undefined,
    ofFoe: creature.foe?.id,
    cast: opening.cast,
    strains: (kind === "attack" && !creature.foe && vitalityOf(rules, creature) === "disabled") || undefined,
    opposes: opening.opposes,
    blind: opening.blind || undefined,
    ...helpTerms(draft, creature, asked),
  });
}

/**
 * Rolling again means Keep on the earlier own rolls, and closes them. Those that the GM is due to judge stay open, and
 * so do the earlier swings of a full attack, whose damage is still to be rolled.
 */
function moveOn(draft: Draft, creature: Creature, next: Asked): void {
  const { id } = creature;
  const isFullAttack = (next.swing ?? 1) > 1 || savedRollOf(creature, next)?.offHand === true;
  const awaitsDamage = (roll: Roll): boolean => {
    const { terms, hit } = byId(draft.state.rolls, roll.terms.confirms) ?? roll;
    return isFullAttack && terms.kind === "attack" && terms.damage !== undefined && !hit;
  };
  const isBlank = (roll: Roll): boolean =>
    roll.throws === 0 && !spendOn(roll) && (roll.terms.confirms ?? roll.terms.follows) === undefined;
  closeOwnRolls(
    draft,
    (roll) => roll.character === id && (isBlank(roll) || !(isDueVerdict(draft.state, roll) || awaitsDamage(roll))),
  );
  for (const roll of draft.state.rolls) {
    if (roll.character === id && roll.terms.own && stepOf(draft.state, roll) === "decision") keep(draft, roll);
  }
}

/** A name that is all there is to go on must be a saved roll's, or a slip in it would attack at +0. */
function checkLabel(creature: Creature, asked: Asked): void {
  const { kind, check, label, modifier, foe } = asked;
  const isOnlyNamed = foe !== undefined && label !== undefined && (kind ?? check ?? modifier) === undefined;
  if (!isOnlyNamed || savedRollOf(creature, asked)) return;
  const labels = creature.savedRolls.flatMap((saved) => saved.label ?? []).join(" | ");
  if (labels === "") refuseField("kind", "missing");
  refuseField("label", "choice", label, labels);
}

export function openRoll(draft: Draft, command: CommandOf<"openRoll">): void {
  const creature = draft.creature(command.character, command.seen);
  if (isRollIdTaken(draft.state, command.roll, draft.seat !== GM)) refuse("duplicate-id");
  takeRollId(draft, command.roll, creature.id);
  const hiddenFoe = command.foe !== undefined && !isVisible(draft.target(command.foe));
  if (command.check === INITIATIVE && hasInitiative(draft.state, creature)) refuse("already-rolled");
  // A roll with a secret on it is the GM's call: as an own roll, what it offers its player would give the secret away.
  const secret = (command.target ?? command.concealment) !== undefined || hiddenFoe;
  const own = draft.seat !== GM || (command.own === true && !secret);
  if (own) moveOn(draft, creature, command);
  if (own) strainAttackers(draft);
  const rival = command.opposes === undefined ? undefined : draft.openRoll(command.opposes);
  if (rival && (rival.opposition || rivalOf(draft.state, rival))) refuseField("opposes", "repeated");
  // One side's outcome would give away the other's.
  if (rival?.terms.blind) refuseField("opposes", "does-not-apply");
  checkLabel(creature, command);
  addRoll(draft, command.roll, draft.latestCreature(creature.id), command, { own, opposes: command.opposes });
  if (command.remember) remember(draft, draft.latestRoll(command.roll), command);
  if (command.rollNow || command.d20 !== undefined) rollD20(draft, draft.latestRoll(command.roll), command.d20);
}

/** Once the choice is made, a forgotten modifier is marked as late, and only the GM can change the weapon. */
export function amendRoll(draft: Draft, command: CommandOf<"amendRoll">): void {
  const roll = draft.openRoll(command.roll);
  const { id, character, terms } = roll;
  if (roll.hit) refuse("already-revealed");
  // A label with no modifier picks that saved roll, for the same swing.
  const saved = command.modifier === undefined ? savedRollOf(draft.latestCreature(character), command) : undefined;
  if ((command.modifier ?? saved) === undefined && !command.recount) refuseField("modifier", "missing");
  const was = terms.modifier ?? 0;
  const { modifier = saved ? (saved.further?.[(terms.swing ?? 1) - 2] ?? saved.modifier) : was } = command;
  // The weapon belongs to the attack, so a confirmation has none to change.
  const armed = weaponOf(
    terms.confirms === undefined ? withWeapon({ ...(saved ?? terms), ...defined(command), kind: terms.kind }) : terms,
  );
  const figures = (one: WeaponTerms): unknown[] => [
    one.damage,
    one.threat,
    one.multiplier ?? 2,
    !one.otherWeapon,
    !one.touch,
  ];
  const rearmed = !isSame(figures(armed), figures(terms));
  const decided = stepOf(draft.state, roll) === "reveal" || roll.reopened || draft.context.wasVerdictShown(id);
  const label = command.label ?? terms.label;
  // Another weapon can take other bonuses: a bow gets no Power Attack.
  const regripped = armed.ranged !== terms.ranged || armed.grip !== terms.grip;
  const bonuses =
    command.recount || (regripped && !decided)
      ? recounted(draft.state, { ...roll, terms: { ...terms, ranged: undefined, grip: undefined, ...armed, label } })
      : undefined;
  // Bonuses can add to damage, so they are fixed with the weapon.
  if (decided && (rearmed || bonuses) && draft.seat !== GM) refuse("already-decided");
  const late = decided && (rearmed || bonuses !== undefined || modifier !== was);
  draft.emit({
    type: "rollAmended",
    roll: id,
    character,
    modifier,
    bonuses,
    label,
    ...armed,
    rearmed: rearmed || undefined,
    ...(late && { late, was }),
  });
  if (bonuses) useUp(draft, character, bonuses);
  if (command.remember && terms.confirms === undefined) remember(draft, draft.latestRoll(id), {});
}
