import * as v from "valibot";
import { REASONS } from "../../rules/blow.ts";
import { BONUS_TYPES } from "../../rules/bonus.ts";
import { DAMAGE_KINDS } from "../../rules/defence.ts";
import { Id, integer, list } from "../../rules/fields.ts";
import { LIMITS } from "../../rules/limits.ts";
import { RuleName } from "../../rules/rule-set-file.ts";
import { ROLL_KINDS } from "../../rules/terms.ts";
import { QUALITIES } from "../../rules/weapon.ts";
import {
  appliedBonus,
  Count,
  command,
  event,
  Face,
  Flag,
  FullHp,
  Hp,
  Kind,
  Modifier,
  maybe,
  Name,
  onRoll,
  Participants,
  Percent,
  Qualities,
  Reason,
  Rounds,
  Several,
  Target,
  Thrown,
  title,
  Whole,
} from "../fields.ts";

export const bonusTerms = {
  ...appliedBonus,
  ac: maybe(Modifier),
  bonusType: maybe(v.picklist(BONUS_TYPES)),
  kinds: maybe(list(Kind, ROLL_KINDS.length)),
  check: title.check,
  weapons: maybe(list(Name, LIMITS.savedRolls)),
  lasts: maybe(v.union([v.picklist(["next-roll", "until-off"]), Rounds])),
};

const namedBonus = { bonus: Id, ...bonusTerms, name: maybe(bonusTerms.name) };
const oneOrSeveral = { character: maybe(Id), characters: maybe(Several) };

const Why = v.picklist(REASONS);

export const FIGHT_COMMANDS = {
  players: [
    command("confirmThreat", { roll: Id }),
    command("rollDamage", { roll: Id, critical: Flag }),
    command("setBonus", { character: Id, ...namedBonus, on: Flag }),
    command("giveBonus", { characters: Several, ...namedBonus }),
    command("switchBonus", { ...oneOrSeveral, bonus: Id, on: v.boolean() }),
    command("removeBonus", { ...oneOrSeveral, bonus: Id }),
    command("setHp", { character: Id, hp: v.nullish(Hp), fullHp: maybe(FullHp) }),
    command("changeHp", { character: Id, by: Hp, kind: maybe(v.picklist([...DAMAGE_KINDS, "temporary"])) }),
    command("setCondition", { characters: Several, condition: Name, lasts: maybe(Rounds) }),
    command("endCondition", { characters: Several, condition: Name }),
    command("rollToStabilize", { character: Id, percentile: maybe(Face) }),
    command("delay", { participant: Id }),
    command("ready", { participant: Id, trigger: Reason }),
    command("actNow", { participant: Id }),
  ],
  gm: [
    command("setDamage", {
      roll: Id,
      damage: maybe(integer(0, LIMITS.hp)),
      ignore: maybe(Why),
      qualities: maybe(Qualities),
    }),
    command("tellBlunted", { roll: Id }),
    command("attack", { group: Id, character: Id, foe: Id, label: title.label, full: Flag }),
    command("passTime", { rounds: maybe(Rounds) }),
    command("setStable", { character: Id }),
    command("nextRound", { surprised: maybe(Participants) }),
    command("nextTurn", {}),
    command("endCombat", {}),
    command("setOrder", { order: Participants, turn: maybe(Id) }),
    command("setInitiative", { participant: Id, initiative: maybe(Target), modifier: maybe(Modifier) }),
  ],
};

/** A timed effect ends in round `endsAt`, when the turn comes back to `endsOn`. */
const timer = { endsAt: maybe(Count), endsOn: maybe(Id) };

const HeldBonus = v.strictObject({
  id: Id,
  ...bonusTerms,
  on: v.boolean(),
  given: Flag,
  byGm: Flag,
  source: maybe(Id),
  foe: maybe(Id),
  ...timer,
});
const Waiting = v.picklist(["delay", "ready"]);
const onCondition = { character: Id, condition: Name };
const ofKind = { kind: maybe(v.string()) };

const WoundSchema = v.strictObject({
  /** The attack's roll, or `GROUP-TARGET` for a power. */
  id: Id,
  target: Id,
  /** All that it took. Of that, some was `nonlethal`, some `absorbed` by temporary hit points, and the rest `lost`. */
  damage: Count,
  nonlethal: maybe(Count),
  absorbed: maybe(Count),
  lost: maybe(Count),
  /** The attacker, and its weapon's label. */
  by: maybe(Id),
  weapon: maybe(Name),
  blow: maybe(
    v.strictObject({
      parts: v.array(v.strictObject({ ...ofKind, amount: Whole, precision: Flag })),
      qualities: maybe(v.array(v.picklist(QUALITIES))),
      magical: Flag,
      imprecise: Flag,
      halved: Flag,
      ignored: maybe(v.array(Why)),
    }),
  ),
  adjustments: maybe(v.array(v.strictObject({ reason: Why, ...ofKind, by: Whole, ignored: Flag }))),
  /** The qualities that the GM is asked about, until that is `answered`. */
  asks: maybe(Qualities),
  answered: Flag,
  massive: Flag,
  told: Flag,
});

const newHp = {
  hp: maybe(Hp),
  fullHp: maybe(FullHp),
  temporary: maybe(Count),
  nonlethal: maybe(Count),
  stable: Flag,
  by: maybe(Whole),
  wound: maybe(WoundSchema),
  /** It comes of regeneration or fast healing. */
  upkeep: Flag,
  /** The nonlethal damage that this upkeep took away. */
  relieved: maybe(Count),
};

export const FIGHT_EVENTS = [
  event("hpSet", { character: Id, ...newHp }),
  event("foeHpSet", { foe: Id, ...newHp, roll: maybe(Id), damage: maybe(Count) }),
  event("bluntingTold", { foe: Id, wound: maybe(Id) }),
  event("weaponRuled", { character: Id, label: Name, has: Qualities, asked: Qualities }),
  event("strained", onRoll),
  event("conditionSet", { ...onCondition, ...timer, byGm: Flag, worsensTo: maybe(Id) }),
  event("conditionEnded", onCondition),
  event("conditionIgnored", onCondition),
  event("timePassed", { rounds: maybe(Count) }),
  event("armourStruck", { ...onRoll, effect: Id, name: RuleName, struck: v.boolean() }),
  event("foeDown", { foe: Id, down: v.boolean() }),
  event("stabilizationRolled", { character: Id, percentile: Percent, hp: Hp, stable: v.boolean(), real: Flag }),
  event("bonusSet", { character: Id, bonus: HeldBonus }),
  event("bonusEnded", { character: Id, bonus: Id, name: RuleName, removed: Flag }),
  event("damageRolled", {
    ...onRoll,
    damage: Count,
    critical: Flag,
    dice: maybe(Thrown),
    added: maybe(Whole),
    extraDice: maybe(Thrown),
    npc: Flag,
  }),
  event("defenceKept", { ...onRoll, ac: maybe(Whole), concealment: maybe(Percent), noCriticals: Flag }),
  event("rangeLearned", { foe: Id, low: maybe(Whole), high: maybe(Whole), touch: Flag, flatFooted: Flag }),
  event("roundStarted", { round: Count, keepUse: maybe(v.array(Id)), surprised: maybe(v.array(Id)) }),
  // With no `acted`, those above it in the order have acted. While a hidden creature acts, players are shown the next
  // turn `early`, and that turn is already `known` when it comes.
  event("turnStarted", { turn: maybe(Id), freesUse: Flag, acted: maybe(v.array(Id)), early: Flag, known: Flag }),
  event("waitStarted", { participant: Id, waiting: Waiting, trigger: Reason, turnOver: Flag }),
  event("waitEnded", { participant: Id, waiting: Waiting, beside: maybe(Id) }),
  event("orderSet", { order: v.array(Id) }),
  event("initiativeSet", { participant: Id, initiative: Whole, modifier: Modifier, before: maybe(Id) }),
  event("combatEnded", {}),
];
