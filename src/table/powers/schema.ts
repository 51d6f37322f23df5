import * as v from "valibot";
import { Id, list } from "../../rules/fields.ts";
import { LIMITS } from "../../rules/limits.ts";
import { ON_SAVE } from "../../rules/power.ts";
import {
  Count,
  command,
  Damage,
  event,
  Flag,
  maybe,
  Name,
  Reason,
  Rounds,
  Several,
  Target,
  Thrown,
  title,
  Whole,
} from "../fields.ts";
import { bonusTerms } from "../fight/schema.ts";

const powerTerms = {
  label: maybe(Name),
  check: title.check,
  target: maybe(Target),
  onSave: maybe(v.picklist(ON_SAVE)),
  damage: maybe(Damage),
  healing: maybe(Damage),
  condition: maybe(Name),
  bonus: maybe(v.pick(v.strictObject(bonusTerms), ["modifier", "damage", "ac", "bonusType", "kinds", "check"])),
  lasts: maybe(v.union([Rounds, Damage])),
  note: Reason,
  spell: Flag,
  physical: Flag,
  healsUndead: Flag,
  secondHit: Flag,
};

export const PowerTermsSchema = v.strictObject(powerTerms);
const Power = v.strictObject({ ...powerTerms, label: Name });
export const Powers = list(Power, LIMITS.powers);

export const POWER_COMMANDS = {
  players: [
    // `after` names the hit that the power follows.
    command("usePower", { group: Id, character: maybe(Id), targets: Several, after: maybe(Id), ...powerTerms }),
    command("savePowers", { character: Id, powers: Powers }),
    command("forgetPower", { character: Id, label: Name }),
    command("skipFollowUps", { after: maybe(Id), label: maybe(Name), target: maybe(Id) }),
    command("cancelPower", { group: Id }),
  ],
  gm: [command("callMassiveDamage", { roll: Id })],
};

export const POWER_EVENTS = [
  event("powersSaved", { character: Id, powers: Powers }),
  event("powerForgotten", { character: Id, label: Name }),
  event("powerUsed", {
    group: Id,
    caster: maybe(Id),
    label: maybe(Name),
    /** The names of the caster and of the targets that players can see. */
    casterName: maybe(Name),
    targetNames: v.array(Name),
    /** The targets that players can see, if they are told of the power at all. */
    seen: maybe(v.array(Id)),
    targets: maybe(v.array(Id)),
    terms: maybe(PowerTermsSchema),
    byParty: Flag,
    /** It is the save against massive damage from this wound, and a failure kills. */
    slays: maybe(Id),
  }),
  event("followUpOffered", { after: Id, caster: Id, casterName: Name, target: Id, power: Power, seen: Flag }),
  event("followUpEnded", { after: Id, caster: maybe(Id), label: Name, skipped: Flag }),
  event("savesCalled", { group: Id, resisted: v.array(Id) }),
  event("powerLanded", {
    group: Id,
    label: maybe(Name),
    damage: maybe(Count),
    healing: maybe(Count),
    dice: maybe(Thrown),
    added: maybe(Whole),
    seen: Flag,
    byParty: Flag,
  }),
  event("powerReached", {
    group: Id,
    character: Id,
    effect: v.picklist(["full", "half", "none", "resisted"]),
    damage: maybe(Count),
    healing: maybe(Count),
    note: Reason,
  }),
  event("powerCancelled", { group: Id, label: maybe(Name), seen: Flag }),
];
