import { CHECKS } from "../../rules/checks.ts";
import { CONDITIONS, isFear } from "../../rules/conditions.ts";
import { pick } from "../../rules/json.ts";
import { LIMITS } from "../../rules/limits.ts";
import type { Power } from "../../rules/power.ts";
import { powerKey } from "../../rules/saved-roll.ts";
import { findNamed } from "../../rules/search.ts";
import { byId, freeId, logged } from "../by-id.ts";
import type { CommandOf } from "../command.ts";
import { type Creature, creatureNamed, isVisible, nameOf, publicIdOf } from "../creatures/creature.ts";
import type { Draft } from "../draft.ts";
import { deedRefusal } from "../fight/conditions.ts";
import { expanded, termsIn } from "../fight/effects.ts";
import { strain, woundNamed } from "../fight/hit-points.ts";
import { levelCheckOn } from "../fight/hits.ts";
import { refuse, refuseField, refuseIf } from "../refusal.ts";
import { closeRolls } from "../rolls/close.ts";
import { rollD20 } from "../rolls/d20.ts";
import { takeRollId } from "../rolls/ids.ts";
import { addRoll } from "../rolls/open.ts";
import { isOpen, type Roll } from "../rolls/roll.ts";
import { GM } from "../seat.ts";
import type { Cast, PowerTerms, TableState } from "../state.ts";
import { endFollowUp, followUpsNamed } from "./follow-ups.ts";
import { PowerTermsSchema } from "./schema.ts";

// A power keeps the rule's order: spell resistance, then each save with its pause for a point, and only then the damage.
// This file opens those rolls, and `land.ts` does the rest.

const MASSIVE_DAMAGE_SAVE = { check: "fortitude", target: 15 } as const;

function savedPowerOf({ powers }: Creature, label: string | undefined): Power | undefined {
  return label === undefined ? undefined : powers.find((power) => powerKey(power) === powerKey({ label }));
}

export function checkPower(terms: PowerTerms, path = ""): void {
  const { label, check, target, damage, healing, condition, bonus, note, lasts } = terms;
  if (bonus) termsIn({ ...bonus, bonus: "", name: label ?? refuseField(`${path}label`, "missing") }, `${path}bonus.`);
  if (check !== undefined && CHECKS.get(check)?.kind !== "save")
    refuseField(`${path}check`, "choice", check, "fortitude | reflex | will");
  if (damage && healing) refuseField(`${path}healing`, "does-not-apply");
  if (target !== undefined && (check ?? healing) === undefined) refuseField(`${path}check`, "missing");
  if (lasts !== undefined && (condition ?? bonus ?? note) === undefined) refuseField(`${path}condition`, "missing");
}

export function savePowers(draft: Draft, character: string, powers: Power[]): void {
  for (const power of powers) checkPower(power, "powers.");
  draft.emit({ type: "powersSaved", character, powers });
  if (draft.latestCreature(character).powers.length > LIMITS.powers) refuse("table-full");
}

/** The rolls that a power has called for. */
export function rollsOf({ rolls }: TableState, group: string): Roll[] {
  return rolls.filter(({ terms }) => terms.group === group && terms.cast);
}

/** Opens one of a power's rolls. The table rolls at once for the GM's creatures. */
function call(draft: Draft, cast: Cast, roller: Creature, wanted: string, asked: Parameters<typeof addRoll>[3]): void {
  const id = takeRollId(draft, wanted, roller.id);
  addRoll(draft, id, roller, asked, { group: cast.id, cast: true });
  if (roller.side === "gm") rollD20(draft, draft.latestRoll(id));
}

/** A cure is saved against only by the undead, whom it harms. What heals them, only the living save against. */
export function saveAgainst({ terms }: Cast, { defence }: Creature): string | undefined {
  if (terms.healing === undefined) return terms.healsUndead && defence.unliving ? undefined : terms.check;
  return defence.unliving === "undead" ? "will" : undefined;
}

export function targetsOf(state: TableState, { targets }: Cast): Creature[] {
  return targets.flatMap((id) => creatureNamed(state, id) ?? []).filter(({ retired }) => !retired);
}

/** Whether spell resistance stopped the power, as it does if the caster's check was closed with no success. */
export function isResisted({ resisted }: Cast, target: Creature): boolean {
  return resisted?.includes(publicIdOf(target)) === true;
}

/** Once spell resistance is settled, asks those whom the power reached for their saves. */
export function callSaves(draft: Draft): void {
  for (const { id } of draft.state.casts) {
    const cast = byId(draft.state.casts, id);
    if (!cast || cast.resisted || rollsOf(draft.state, cast.id).some(isOpen)) continue;
    const resisted = Object.entries(cast.outcomes).flatMap(([target, outcome]) =>
      outcome === "success" ? [] : target,
    );
    draft.emit({ type: "savesCalled", group: id, resisted });
    for (const target of targetsOf(draft.state, cast).filter((one) => !resisted.includes(publicIdOf(one)))) {
      const check = saveAgainst(cast, target);
      // A player knows the DC of their own power.
      const asked = {
        check,
        target: cast.terms.target,
        public: cast.byParty,
        fear: isFear(findNamed(CONDITIONS, cast.terms.condition ?? "")) || undefined,
      };
      if (check) call(draft, cast, target, `${id}-${publicIdOf(target)}`, asked);
    }
  }
}

function begin(
  draft: Draft,
  group: string,
  caster: Creature | undefined,
  targets: readonly Creature[],
  terms: PowerTerms,
  slays?: string,
): void {
  const byParty = caster?.side === "party" || undefined;
  const visible = targets.filter(isVisible);
  const shownCaster = caster && isVisible(caster) ? caster : undefined;
  const isSeen = byParty || targets.some(({ side }) => side === "party");
  const old = byId(draft.state.casts, group);
  if (old && (!old.landed || old.seen || !isSeen)) refuse("duplicate-id");
  if (
    draft.state.casts.filter(({ landed, byParty: theirs }) => !landed && theirs === byParty).length >= LIMITS.openPowers
  )
    refuse("table-full");
  draft.emit({
    type: "powerUsed",
    group,
    caster: caster && publicIdOf(caster),
    label: terms.label,
    casterName: shownCaster && nameOf(shownCaster),
    targetNames: visible.map(nameOf),
    seen: isSeen ? visible.map(publicIdOf) : undefined,
    targets: targets.map(publicIdOf),
    terms,
    byParty,
    slays,
  });
  const cast = logged(byId(draft.state.casts, group), group);
  for (const target of targets) {
    // A creature's own spells pass its resistance, and an ally lowers it for a cure or a bonus.
    const willing =
      target === caster || ((terms.healing || (terms.bonus && !terms.check)) && target.side === caster?.side);
    if (!caster || !terms.spell || willing || target.defence.spellResistance === undefined) continue;
    call(
      draft,
      cast,
      caster,
      `${group}-${publicIdOf(target)}`.slice(0, 37).concat("-sr"),
      levelCheckOn(caster, target),
    );
  }
}

export function usePower(draft: Draft, command: CommandOf<"usePower">): void {
  const { state, seat } = draft;
  const due =
    command.after === undefined
      ? undefined
      : (followUpsNamed(draft, command)[0] ?? refuseField("after", "does-not-apply"));
  // A disease outlasts whoever gave it.
  const character = due ? (creatureNamed(state, due.caster)?.retired ? undefined : due.caster) : command.character;
  if (character === undefined && seat !== GM) refuseField("character", "missing");
  const caster = character === undefined ? undefined : draft.creature(character, command.seen);
  const saved = due?.power ?? (caster && savedPowerOf(caster, command.label));
  const terms = { ...saved, ...pick(command, PowerTermsSchema.entries) };
  // What follows a hit is part of that attack, and takes no action of its own. A rend or a trample is an attack.
  if (due) endFollowUp(draft, due);
  else if (caster) refuseIf(deedRefusal(state, caster, terms.physical ? "attack" : "power"));
  checkPower(terms);
  if (!saved && Object.keys(terms).every((field) => field === "label")) {
    const labels = caster?.powers.map(({ label }) => label).join(" | ");
    refuseField(labels ? "label" : "damage", labels ? "choice" : "missing", command.label, labels);
  }
  const targets = [...new Set(expanded(draft, command.targets).map((id) => draft.known(id)))];
  begin(draft, command.group, caster, targets, terms);
  if (caster && !due && !(terms.healing && targets.includes(caster))) strain(draft, caster);
}

export function callMassiveDamage(draft: Draft, command: CommandOf<"callMassiveDamage">): void {
  const { id, target, massive } = woundNamed(draft, command.roll);
  if (!massive) refuse("no-damage");
  const taken = (group: string): boolean => byId(draft.state.casts, group) !== undefined;
  begin(draft, freeId("massive", taken), undefined, [draft.creature(target)], MASSIVE_DAMAGE_SAVE, id);
}

export function cancelCast(draft: Draft, cast: Cast): void {
  draft.emit({
    type: "powerCancelled",
    group: cast.id,
    label: cast.casterName && cast.label,
    seen: cast.seen && true,
  });
  closeRolls(draft, ({ terms }) => terms.group === cast.id);
}

/** A player may take back their own power until someone has rolled for it in their sight. */
export function cancelPower(draft: Draft, { group }: CommandOf<"cancelPower">): void {
  const cast = byId(draft.state.casts, group);
  if (!cast || (draft.seat !== GM && !cast.seen)) refuse("unknown-roll");
  if (cast.landed) refuse("already-revealed");
  if (draft.seat !== GM) {
    draft.creature((cast.byParty && cast.caster) || refuse("not-allowed"));
    if (rollsOf(draft.state, cast.id).some((roll) => roll.shown && roll.throws > 0)) refuse("already-rolled");
  }
  cancelCast(draft, cast);
}
