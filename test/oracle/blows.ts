// The moves that roll a d20: attacks, aid, checks and powers.
import assert from "node:assert/strict";
import {
  type Creature,
  canAttack,
  canUsePowers,
  cure,
  FEARS,
  has,
  health,
  ignores,
  isDown,
  isHelpless,
  type Weapon,
  wound,
} from "./creature.ts";
import type { Fight, Roll } from "./fight.ts";
import {
  addedToRoll,
  afterDefences,
  armourClass,
  type Blow,
  damageOfHit,
  hasVitals,
  missChance,
  type Parts,
  sum,
} from "./figures.ts";
import { CHECKS, kindOf, type Power, powerFields, randomPower } from "./random.ts";

function opponents(fight: Fight, creature: Creature): Creature[] {
  return fight.living.filter(({ hero }) => hero !== creature.hero);
}

function passes(
  fight: Fight,
  roll: Roll | undefined,
  roller: Creature,
  check: string,
  dc: number,
  fear = false,
): boolean {
  const kind = kindOf(check);
  const modifier = (roller.checks[check] ?? roller.level) + addedToRoll(roller, { kind, check, fear }, fight.note);
  return fight.succeeds(roll, kind, modifier, dc);
}

function overcomesResistance(fight: Fight, roll: Roll | undefined, caster: Creature, target: Creature): boolean {
  const { spellResistance } = target.defences;
  if (spellResistance !== undefined && caster !== target)
    return passes(fight, roll, caster, "caster-level", spellResistance);
  assert.equal(roll, undefined, "a level check with no spell resistance to meet");
  return true;
}

/** Deals a blow, and says whether it calls for a save against massive damage. */
function land(fight: Fight, id: string, target: Creature, blow: Blow): boolean {
  const { lethal, nonlethal } = afterDefences(target, blow, fight.note);
  if (lethal > 0 && target.temporaryHp > 0) fight.note("temporary hit points go first");
  wound(target, lethal, nonlethal);
  const massive = lethal >= 50 && !target.defences.unliving && health(target) !== "dead";
  const shown = fight.view.wounds.find((one) => one.id === id);
  assert.deepEqual(
    { id, damage: shown?.damage ?? 0, nonlethal: shown?.nonlethal ?? 0, massive: shown?.massive ?? false },
    { id, damage: lethal + nonlethal, nonlethal, massive },
  );
  return massive;
}

/** Plays the last power's rolls, and has it land. */
function finish(fight: Fight, group: string | undefined): void {
  fight.settle(group);
  if (!fight.view.casts.at(-1)?.landed) fight.send("gm", { type: "revealAll", group });
}

function saveOrDie(fight: Fight, id: string, target: Creature): void {
  if (health(target) === "dead") return;
  fight.send("gm", { type: "callMassiveDamage", roll: id });
  finish(fight, fight.view.casts.at(-1)?.group);
  const survives = passes(fight, fight.view.rolls.at(-1), target, "fortitude", 15);
  fight.note(`massive damage ${survives ? "survived" : "kills"}`);
  if (!survives) target.hp = -10;
}

function strain(fight: Fight, creature: Creature): void {
  if (health(creature) !== "disabled") return;
  fight.note("a disabled hero acts");
  wound(creature, 1);
}

/** Ends what counts for one attack only. */
function useUp(attacker: Creature, target: Creature, weapon: Weapon): void {
  attacker.bonuses = attacker.bonuses
    .filter(({ against, modifier }) => !(against === target.id && modifier))
    .map((bonus) => (bonus.id === "charge" && weapon.use !== "ranged" ? { ...bonus, modifier: 0 } : bonus));
  target.bonuses = target.bonuses.filter(({ against, ac }) => !(against === attacker.id && ac));
}

interface Swing {
  attacker: Creature;
  target: Creature;
  weapon: Weapon;
  bonus: number;
}

/** Works out one swing that the table has settled, and says whether its damage is massive. */
function checkSwing(fight: Fight, roll: Roll, { attacker, target, weapon, bonus }: Swing): boolean {
  const { note, view } = fight;
  const modifier = bonus + addedToRoll(attacker, { kind: "attack", weapon, target }, note);
  const ac = armourClass(target, attacker, weapon, note);
  let outcome = fight.judge(roll, "attack", modifier, ac) ? "success" : "failure";
  if (outcome === "success" && fight.percentile <= missChance(attacker, target)) outcome = "concealed";
  assert.equal(roll.outcome, outcome, `the verdict of ${roll.id}`);
  note(`${attacker.hero ? "hero" : "foe"}'s attack: ${outcome}`);
  if (outcome !== "success") return false;

  if (weapon.spell) {
    const levelCheck = view.rolls.find(({ follows }) => follows === roll.id);
    const through = overcomesResistance(fight, levelCheck, attacker, target);
    if (levelCheck) note(through ? "a ray beats spell resistance" : "a ray is resisted");
    if (!through) return false;
  }
  const confirmation = view.rolls.find(({ confirms }) => confirms === roll.id);
  const threat = (roll.d20 ?? 0) >= weapon.threat;
  assert.equal(confirmation !== undefined, threat && hasVitals(target), `whether ${roll.id} needs confirming`);
  const critical = confirmation !== undefined && fight.succeeds(confirmation, "attack", modifier, ac);
  if (threat) note(critical ? `critical x${weapon.multiplier}` : confirmation ? "threat unconfirmed" : "no vitals");
  const parts = damageOfHit({ attacker, target, weapon, critical }, fight.roll, note);
  return land(fight, roll.id, target, { parts, qualities: weapon.qualities, physical: !weapon.touch });
}

function heroAttacks(fight: Fight, attacker: Creature, target: Creature, weapon: Weapon, swings: number[]): void {
  for (const [index, bonus] of swings.entries()) {
    const roll = fight.newId("swing");
    const terms = { kind: "attack", label: weapon.label, foe: target.id, swing: index > 0 ? index + 1 : undefined };
    fight.shakeDice();
    fight.send(attacker, { type: "openRoll", roll, character: attacker.id, ...terms, rollNow: true });
    fight.settle();
    const massive = checkSwing(fight, fight.rollNamed(roll) as Roll, { attacker, target, weapon, bonus });
    useUp(attacker, target, weapon);
    strain(fight, attacker);
    if (massive) saveOrDie(fight, roll, target);
    if (isDown(target)) return;
  }
}

function foeAttacks(fight: Fight, attacker: Creature, target: Creature, weapon: Weapon, full: boolean): void {
  const before = new Set(fight.view.rolls.map(({ id }) => id));
  const terms = { character: attacker.id, foe: target.id, label: weapon.label, full };
  fight.send("gm", { type: "attack", group: fight.newId("attack"), ...terms });
  const rolls = fight.view.rolls.filter(({ id, confirms, follows }) => !before.has(id) && !confirms && !follows);
  const weapons = full && health(attacker) === "healthy" ? weapon.swings : weapon.swings.slice(0, 1);
  const massive: string[] = [];
  const wasDown = isDown(target);
  for (const [index, bonus] of weapons.entries()) {
    const roll = rolls.shift();
    assert.ok(roll, `swing ${index + 1} was not rolled`);
    if (index > 0) fight.note("a foe's later swing");
    if (checkSwing(fight, roll, { attacker, target, weapon, bonus })) massive.push(roll.id);
    useUp(attacker, target, weapon);
    if (wasDown ? health(target) === "dead" : isDown(target)) break;
  }
  assert.deepEqual(rolls, [], "swings too many");
  for (const id of massive) saveOrDie(fight, id, target);
}

export function attack(fight: Fight): void {
  const { actor, random } = fight;
  const targets = opponents(fight, actor);
  if (targets.length === 0) return;
  const aided = targets.find(({ id }) => actor.bonuses.some(({ against }) => against === id));
  const guarded = targets.find(({ bonuses }) => bonuses.some(({ against }) => against === actor.id));
  const target = (random.oneIn(4) ? undefined : (aided ?? guarded)) ?? random.pick(targets);
  const weapon = random.pick(actor.weapons);
  if (!canAttack(actor)) {
    const terms = { character: actor.id, kind: "attack", label: weapon.label, foe: target.id, rollNow: true };
    assert.ok(
      !fight.attempt(actor, { type: "openRoll", roll: fight.newId("swing"), ...terms }).ok,
      "an attack is allowed",
    );
    fight.note("an attack is refused");
    return;
  }
  if (random.oneIn(5) && !has(actor, "fatigued", "exhausted", "entangled") && health(actor) === "healthy") {
    fight.send(actor, { type: "setBonus", character: actor.id, bonus: "charge" });
    actor.bonuses.push({ id: "charge", kinds: ["attack"], modifier: 2, ac: -2, ends: fight.after(1) });
  }
  const full = !random.oneIn(3);
  if (!actor.hero) foeAttacks(fight, actor, target, weapon, full);
  else heroAttacks(fight, actor, target, weapon, weapon.swings.slice(0, full && health(actor) === "healthy" ? 3 : 1));
}

export function aid(fight: Fight): void {
  const { actor, random } = fight;
  const weapon = actor.weapons.find(({ use, touch }) => use !== "ranged" && !touch);
  const friends = fight.living.filter((one) => one.hero === actor.hero && one !== actor);
  const targets = opponents(fight, actor);
  if (!weapon || !canAttack(actor) || friends.length === 0 || targets.length === 0) return;
  // The SRD does not say whether aiding is an attack on the opponent, for what depends on seeing it or on being aided.
  if (has(actor, "invisible", "blinded") || actor.bonuses.some(({ against }) => against)) return;
  const [friend, target, aidsAc, roll] = [
    random.pick(friends),
    random.pick(targets),
    random.oneIn(2),
    fight.newId("aid"),
  ];
  const terms = { kind: "attack", label: weapon.label, aids: friend.id, foe: target.id, aidsAc };
  fight.send(actor, { type: "openRoll", roll, character: actor.id, ...terms, rollNow: true });
  fight.settle();
  const modifier = (weapon.swings[0] ?? 0) + addedToRoll(actor, { kind: "attack", weapon }, fight.note);
  if (fight.succeeds(fight.rollNamed(roll), "attack", modifier, 10)) {
    const gain = aidsAc ? { ac: 2 } : { kinds: ["attack"], modifier: 2 };
    friend.bonuses.push({ id: roll, against: target.id, ends: fight.after(1), ...gain });
  }
  strain(fight, actor);
}

export function check(fight: Fight): void {
  const { random } = fight;
  const roller = random.pick(fight.living);
  const free = canAttack(roller) && roller.hero;
  const name = random.pick(free ? [...CHECKS.save, ...CHECKS.skill, ...CHECKS.ability] : CHECKS.save);
  if (name === "spot" && has(roller, "blinded")) return;
  const [roll, target, fear] = [
    fight.newId("check"),
    random.oneIn(3) ? 35 : random.between(8, 22),
    name === "will" && random.oneIn(2),
  ];
  fight.send("gm", { type: "openRoll", roll, character: roller.id, check: name, target, fear, rollNow: true });
  fight.settle();
  passes(fight, fight.rollNamed(roll), roller, name, target, fear);
}

/** How much of a power's damage a target takes: 1, 0.5 or 0. */
function share(fight: Fight, power: Power, target: Creature, saved: boolean): number {
  if (power.onSave === undefined) return 1;
  fight.note(`save ${saved ? "made" : "failed"}: ${power.onSave}`);
  if (power.onSave === "partial") return 1;
  if (power.onSave === "negates") return saved ? 0 : 1;
  const evasion = power.check === "reflex" ? target.defences.evasion : undefined;
  if (evasion) fight.note(isHelpless(target) ? "the helpless do not evade" : `evasion ${evasion}, saved ${saved}`);
  if (!evasion || isHelpless(target)) return saved ? 0.5 : 1;
  if (saved) return 0;
  return evasion === "improved" ? 0.5 : 1;
}

function scaled(parts: Parts, by: number): Parts {
  const least = sum(Object.values(parts)) === 1 ? 1 : 0;
  return Object.fromEntries(
    Object.entries(parts).map(([kind, amount]) => [kind, Math.max(least, Math.floor(amount * by))]),
  );
}

function afflict(fight: Fight, target: Creature, { condition, lasts = 1 }: Power): void {
  if (condition === undefined) return;
  if (ignores(target, condition)) {
    fight.note("the unliving ignore a condition");
    return;
  }
  const ends = fight.after(typeof lasts === "number" ? lasts : fight.roll(lasts));
  const already = target.conditions.find(({ id }) => id === condition);
  if (!already) target.conditions.push({ id: condition, ends });
  else if (already.ends !== undefined) already.ends = Math.max(already.ends, ends);
}

function cast(fight: Fight, power: Power, targets: Creature[]): string {
  const { actor } = fight;
  const group = fight.newId("power");
  const terms = { group, character: actor.id, targets: targets.map(({ id }) => id), label: "Power" };
  fight.send(actor, { type: "usePower", ...terms, ...powerFields(power) });
  finish(fight, group);
  return group;
}

export function usePower(fight: Fight): void {
  const { actor, random } = fight;
  if (!canUsePowers(actor)) return;
  const power = randomPower(random, fight.theme);
  // A rend or a trample takes the body, where a spell-like ability takes only the mind.
  if (power.physical && !canAttack(actor)) return;
  // The SRD does not say whether a disabled caster's point of damage comes before or after their own blast.
  const exposed = fight.living.filter((one) => one !== actor || health(actor) !== "disabled");
  if (exposed.length === 0) return;
  const targets = random.some(exposed, random.die(3));
  const group = cast(fight, power, targets);
  const rolled = Object.fromEntries((power.damage ?? []).map((dice) => [dice.kind, fight.roll(dice)]));

  // Every roll is made before anything lands.
  const reached = targets.flatMap((target) => {
    const id = `${group}-${target.id}`;
    if (power.spell && !overcomesResistance(fight, fight.rollNamed(`${id}-sr`), actor, target)) {
      fight.note("a power is resisted");
      return [];
    }
    const fear = FEARS.includes(power.condition ?? "");
    const saved =
      power.check !== undefined && passes(fight, fight.rollNamed(id), target, power.check, power.target ?? 0, fear);
    return [{ id, target, saved, taken: share(fight, power, target, saved) }];
  });
  strain(fight, actor);
  const massive = reached.filter(({ id, target, saved, taken }) => {
    if (!saved) afflict(fight, target, power);
    return (
      taken > 0 &&
      land(fight, id, target, { parts: scaled(rolled, taken), qualities: [], physical: power.physical ?? false })
    );
  });
  for (const { id, target } of massive) saveOrDie(fight, id, target);
}

export function castCure(fight: Fight): void {
  const { actor, random } = fight;
  if (!canUsePowers(actor)) return;
  const healing = { count: random.die(2), sides: 8, plus: random.die(5), kind: "plain" };
  const dc = random.between(11, 18);
  const targets = random.some(fight.living, random.die(3));
  const group = cast(fight, { healing, target: dc }, targets);
  const amount = fight.roll(healing);
  for (const target of targets) {
    const { unliving } = target.defences;
    fight.note(`a cure on the ${unliving ?? "living"}`);
    if (!unliving) cure(target, amount);
    if (unliving !== "undead") continue;
    const saved = passes(fight, fight.rollNamed(`${group}-${target.id}`), target, "will", dc);
    wound(target, saved ? Math.floor(amount / 2) : amount);
  }
  strain(fight, actor);
}
