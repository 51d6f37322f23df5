import { type Blow, harmFrom, unknownQualities } from "../../rules/blow.ts";
import { LIMITS } from "../../rules/limits.ts";
import { byId } from "../by-id.ts";
import type { CommandOf } from "../command.ts";
import { type Creature, creatureNamed, type Foe, type Health, publicIdOf } from "../creatures/creature.ts";
import { healed, isStableAt, staminaOf, vitalityOf } from "../creatures/health.ts";
import type { Draft } from "../draft.ts";
import type { EventOf } from "../event.ts";
import { stepOf } from "../points/choice.ts";
import { refuse, refuseField } from "../refusal.ts";
import { isOpen, type Roll } from "../rolls/roll.ts";
import { GM } from "../seat.ts";
import type { TableState, Wound } from "../state.ts";

type HealthNote = Pick<EventOf<"hpSet">, "by" | "wound" | "upkeep" | "relieved">;

export function setDown(draft: Draft, foe: Foe, down: boolean): void {
  if ((foe.down ?? false) !== down) draft.emit({ type: "foeDown", foe: foe.id, down });
}

function hasFallen(health: Health | undefined): boolean {
  return health !== undefined && (health.hp <= 0 || staminaOf(health) < 0);
}

/** Every change of hit points comes here. What `change` leaves out stays, but with no `hp` they are not tracked. */
export function setHealth(draft: Draft, creature: Creature, change: Partial<Health>, note: HealthNote = {}): void {
  const { id, foe, health } = creature;
  const bounded = (amount: number): number => Math.max(-LIMITS.hp, Math.min(amount, LIMITS.hp));
  const hp = change.hp === undefined ? undefined : bounded(change.hp);
  const {
    temporary = health?.temporary,
    nonlethal = health?.nonlethal,
    stable = isStableAt(draft.rules, health, hp),
    fullHp,
  } = change;
  const after = {
    hp,
    fullHp,
    stable,
    temporary: temporary || undefined,
    nonlethal: bounded(nonlethal ?? 0) || undefined,
    ...note,
  };
  draft.emit(foe ? { type: "foeHpSet", foe: foe.id, ...after } : { type: "hpSet", character: id, ...after });
  const fallen = hasFallen(draft.latestCreature(id).health);
  // One that the GM marked as down, such as a sleeper, does not get up for being hit.
  if (foe && hp !== undefined && (fallen || hasFallen(health))) setDown(draft, foe, fallen);
}

/** A new full total alone keeps the wounds as they are. A player may only give their first. */
export function setHp(draft: Draft, { character, hp, fullHp }: CommandOf<"setHp">): void {
  const creature = draft.creature(character);
  if (draft.seat !== GM && creature.health) refuse("not-allowed");
  if (hp === undefined && fullHp === undefined) refuseField("hp", "missing");
  if (hp !== undefined && fullHp !== undefined && (hp === null || hp > fullHp))
    refuseField("hp", "at-most", hp ?? "null", fullHp);
  const { hp: now = 0, fullHp: was = now } = creature.health ?? {};
  const wounded = creature.health && was <= 0 ? now : (fullHp ?? 0) - (was - now);
  setHealth(draft, creature, { hp: hp === undefined ? wounded : (hp ?? undefined), fullHp });
}

export function heal(draft: Draft, creature: Creature, amount: number, nonlethalToo = amount, note?: HealthNote): void {
  if (!creature.health) return;
  const { hp, nonlethal } = healed(creature.health, amount, nonlethalToo);
  setHealth(draft, creature, { hp, nonlethal }, { by: hp - creature.health.hp, ...note });
}

/** Takes damage from a creature, temporary hit points first, and records the `wound` for the GM to check. */
export function takeDamage(
  draft: Draft,
  creature: Creature,
  { damage, nonlethal = 0 }: Pick<Wound, "damage" | "nonlethal">,
  wound?: Omit<Wound, "damage">,
): void {
  const { health } = creature;
  const { lowestHp = -Infinity, massiveDamage = Infinity } = draft.rules.edition;
  const lethal = damage - nonlethal;
  const absorbed = Math.min(lethal, health?.temporary ?? 0);
  const lost = Math.min(lethal - absorbed, Math.max(0, (health?.hp ?? Infinity) - lowestHp));
  const after = health && {
    hp: health.hp - lost,
    temporary: (health.temporary ?? 0) - absorbed,
    nonlethal: (health.nonlethal ?? 0) + nonlethal,
  };
  const survives = !after || after.hp > (draft.rules.deadAt ?? -Infinity);
  const massive = (lethal >= massiveDamage && survives && !creature.defence.unliving) || undefined;
  const recorded = wound && {
    ...wound,
    damage,
    nonlethal: nonlethal || undefined,
    lost,
    absorbed: absorbed || undefined,
    massive,
  };
  // With no hit points tracked, only a foe has defences that the GM needs worked out.
  if (after || creature.foe)
    setHealth(draft, creature, after ?? {}, { by: -Math.min(lethal, LIMITS.hp), wound: recorded });
}

/** Lands a blow on a creature, through its defences. `source` is the roll that dealt it, or a name like a roll's. */
export function strike(
  draft: Draft,
  target: Creature,
  blow: Blow,
  source: Pick<Wound, "id" | "by" | "weapon" | "answered">,
): void {
  const { adjustments, ...harm } = harmFrom(draft.rules.edition, target.defence, blow);
  const asks = source.answered || source.weapon === undefined ? [] : unknownQualities(target.defence, blow);
  takeDamage(draft, target, harm, {
    ...source,
    target: publicIdOf(target),
    blow,
    adjustments,
    asks: asks.length > 0 ? asks : undefined,
  });
}

export function changeHp(draft: Draft, { character, by, kind, seen }: CommandOf<"changeHp">): void {
  const creature = draft.creature(character, seen);
  const health = creature.health ?? refuse("no-hit-points");
  const { hp, temporary = 0 } = health;
  if (draft.seat !== GM && vitalityOf(draft.rules, creature) === "dead") refuse("dead");
  // Of two grants of temporary hit points, the larger stands.
  if (kind === "temporary")
    setHealth(draft, creature, { hp, temporary: by > 0 ? Math.max(by, temporary) : Math.max(0, temporary + by) });
  else if (by >= 0 && kind !== undefined && kind !== "nonlethal") refuseField("by", "at-most", by, -1);
  else if (by >= 0) heal(draft, creature, kind ? 0 : by, by);
  else {
    const id = `hp-${publicIdOf(creature)}`.slice(0, 40);
    if (kind) strike(draft, creature, { parts: [{ kind, amount: -by }], magical: true }, { id });
    else takeDamage(draft, creature, { damage: -by }, { id, target: publicIdOf(creature) });
  }
}

export function woundNamed({ state }: Draft, id: string): Wound {
  return byId(state.wounds, id) ?? refuse(byId(state.rolls, id) ? "no-damage" : "unknown-roll");
}

/** Corrects a wound: by its amount, by overruling a defence, or by what its weapon is. Players keep the figure rolled. */
export function setDamage(draft: Draft, { roll, damage, ignore, qualities }: CommandOf<"setDamage">): void {
  const wound = woundNamed(draft, roll);
  const { id, target, by, weapon, blow, nonlethal = 0, absorbed = 0, lost = wound.damage } = wound;
  if ([damage, ignore, qualities].filter((one) => one !== undefined).length !== 1)
    refuseField("damage", damage === undefined && !ignore ? "missing" : "does-not-apply");
  const creature = draft.creature(target);
  const { health } = creature;
  const unhurt = health && {
    ...health,
    hp: Math.min(health.hp + lost, health.fullHp && health.fullHp > 0 ? health.fullHp : Infinity),
    temporary: (health.temporary ?? 0) + absorbed,
    nonlethal: Math.max(0, (health.nonlethal ?? 0) - nonlethal),
  };
  const restored = { ...creature, health: unhurt };
  if (damage !== undefined) {
    const lethal = Math.min(damage, wound.damage - nonlethal);
    takeDamage(
      draft,
      restored,
      { damage, nonlethal: nonlethal > 0 ? damage - lethal : 0 },
      { id, target, blow, by, weapon },
    );
  } else {
    const { ignored = [], qualities: known = [], ...rest } = blow ?? refuse("no-damage");
    const others = ignored.filter((one) => one !== ignore);
    const toggled = ignore && !ignored.includes(ignore) ? [...others, ignore] : others;
    if (qualities && by && weapon && creatureNamed(draft.state, by))
      draft.emit({ type: "weaponRuled", character: by, label: weapon, has: qualities, asked: wound.asks ?? [] });
    const answered = qualities !== undefined || wound.answered;
    strike(
      draft,
      restored,
      { ...rest, ignored: toggled, qualities: [...known, ...(qualities ?? [])] },
      { id, by, weapon, answered },
    );
  }
  const { foe, health: now } = draft.latestCreature(target);
  if (foe && hasFallen(health)) setDown(draft, foe, hasFallen(now));
}

/** Whether a defence took something from a blow, which its attacker could tell. */
export function isBlunted({ adjustments = [] }: Wound): boolean {
  return adjustments.some(({ reason, by, ignored }) => by < 0 && !ignored && reason !== "save");
}

export function tellBlunted(draft: Draft, command: CommandOf<"tellBlunted">): void {
  const wound = woundNamed(draft, command.roll);
  if (!isBlunted(wound) || wound.told) refuse("no-damage");
  draft.emit({ type: "bluntingTold", foe: wound.target, wound: wound.id });
}

/** Regeneration and fast healing work as a creature's turn starts, even if it is down. Both mend nonlethal damage first. */
export function mend(draft: Draft, creatures: readonly Creature[]): void {
  for (const creature of creatures) {
    const { health, defence, mended } = creature;
    const { fastHealing = 0, regeneration } = defence;
    if (!health || mended || vitalityOf(draft.rules, creature) === "dead") continue;
    const { nonlethal = 0 } = health;
    const rate = (regeneration?.rate ?? 0) + fastHealing;
    const spare = Math.min(fastHealing, Math.max(0, rate - nonlethal));
    if ((nonlethal > 0 && rate > 0) || healed(health, spare).hp !== health.hp)
      heal(draft, creature, spare, rate, { upkeep: true, relieved: Math.min(nonlethal, rate) || undefined });
  }
}

/** A disabled character who attacks or uses a power loses a hit point afterwards. */
export function strain(draft: Draft, creature: Creature): void {
  if (!creature.foe && vitalityOf(draft.rules, creature) === "disabled") takeDamage(draft, creature, { damage: 1 });
}

/** An attack strains once its choice is made. */
export function strainAttackers(draft: Draft): void {
  const { state, initial } = draft;
  const isMade = (at: TableState, roll: Roll | undefined): boolean =>
    roll?.d20 !== undefined && stepOf(at, roll) === "reveal";
  for (const roll of state.rolls.filter((one) => isOpen(one) || !initial.rolls.includes(one))) {
    if (!roll.terms.strains || roll.strained || !isMade(state, roll) || isMade(initial, byId(initial.rolls, roll.id)))
      continue;
    draft.emit({ type: "strained", roll: roll.id, character: roll.character });
    strain(draft, draft.latestCreature(roll.character));
  }
}
