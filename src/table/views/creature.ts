import { POWER_ATTACK, usualOf } from "../../rules/bonus.ts";
import { amountOf } from "../../rules/damage.ts";
import { withWeapon } from "../../rules/saved-roll.ts";
import { byId } from "../by-id.ts";
import { type Creature, creatureNamed, type HeldEffect } from "../creatures/creature.ts";
import { swingsLeft } from "../fight/attack.ts";
import { deedRefusal } from "../fight/conditions.ts";
import { isBlunted } from "../fight/hit-points.ts";
import { countsLeft, roundsLeft } from "../fight/timers.ts";
import type { Cast, FollowUp, TableState, Wound } from "../state.ts";
import type { BonusView, CastView, ConditionView, CreatureView, FollowUpView, WoundView } from "./types.ts";

export function conditionsOf(state: TableState, { effects }: Creature): ConditionView[] {
  return effects.flatMap((effect) => {
    const { condition, name, byGm, worsensTo } = effect;
    const worse = byId(effects, worsensTo) ? undefined : worsensTo;
    return condition ? { condition, name, byGm, roundsLeft: countsLeft(state, effect), worsensTo: worse } : [];
  });
}

function bonusView(state: TableState, effect: HeldEffect): BonusView {
  const { endsAt: _at, endsOn: _on, ...bonus } = effect;
  return Object.assign(bonus, { roundsLeft: roundsLeft(state, effect) });
}

export function creatureView(state: TableState, creature: Creature): CreatureView {
  const { defence, health, effects, lastSwing } = creature;
  const [attack, check, power] = (["attack", "check", "power"] as const).map((deed) =>
    deedRefusal(state, creature, deed),
  );
  const swings = swingsLeft(state, creature);
  return {
    hp: health?.hp,
    fullHp: health?.fullHp,
    temporaryHp: health?.temporary,
    nonlethal: health?.nonlethal,
    bonuses: effects.filter(({ condition }) => !condition).map((effect) => bonusView(state, effect)),
    conditions: conditionsOf(state, creature),
    cannot: (attack ?? check ?? power) && { attack, check, power },
    attacked: lastSwing && true,
    fullAttack: lastSwing && swings.length > 0 ? { after: lastSwing.roll, swings } : undefined,
    ...defence,
  };
}

/** The weapons of which the table must know the range or the grip, for the melee bonuses that are on. */
export function weaponsToAsk({ savedRolls, effects }: Creature): string[] | undefined {
  const melee = effects.filter((effect) => effect.on && usualOf(effect).melee);
  if (melee.length === 0) return undefined;
  const needsGrip = melee.some(({ id, source = id }) => source === POWER_ATTACK);
  const labels = savedRolls.map(withWeapon).flatMap(({ kind, label, ranged, grip, spell }) => {
    const unknown = kind === "attack" && !ranged && !grip && (ranged === undefined || (needsGrip && !spell));
    return unknown ? (label ?? []) : [];
  });
  return labels.length > 0 ? labels : undefined;
}

export function woundView(wound: Wound): WoundView {
  const { id, target, damage, nonlethal, adjustments, asks, massive, weapon, blow, told } = wound;
  const isReduced = adjustments?.some(({ reason, ignored }) => reason === "reduction" && !ignored);
  const rolled = blow && amountOf(blow.parts);
  const stopped = (damage === 0 && isReduced) || undefined;
  const canTell = (isBlunted(wound) && !told) || undefined;
  return { id, target, damage, nonlethal, adjustments, asks, massive, weapon, rolled, stopped, canTell };
}

export function followUpView({ after, power, casterName, target }: FollowUp): FollowUpView {
  return { after, label: power.label, name: casterName, target };
}

export function castView(cast: Cast): CastView {
  const { id: group, caster: character, casterName: name, label, targets, landed } = cast;
  const { damage, healing, dice, added, results } = cast;
  const massive = cast.slays ? true : undefined;
  return { group, character, name, label, targets, landed, damage, healing, dice, added, results, massive };
}

/** A power as players saw it, if they did. */
export function castForPlayers(state: TableState, cast: Cast): CastView[] {
  const { seen, casterName, caster, label } = cast;
  if (!seen) return [];
  const ofParty = cast.results.filter(({ target }) => creatureNamed(state, target)?.side === "party");
  const results = ofParty.map(({ target, effect, damage, healing }) => ({ target, effect, damage, healing }));
  const secret = cast.byParty
    ? {}
    : { caster: casterName && caster, label: casterName && label, dice: undefined, added: undefined };
  return [castView({ ...cast, ...secret, targets: seen, results })];
}
