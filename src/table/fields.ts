import * as v from "valibot";
import { CHECKS } from "../rules/checks.ts";
import { cleanDamage } from "../rules/defence.ts";
import { Id, integer, Level, list, text } from "../rules/fields.ts";
import { LIMITS } from "../rules/limits.ts";
import { RuleName } from "../rules/rule-set-file.ts";
import { ROLL_KINDS } from "../rules/terms.ts";
import { GRIPS, QUALITIES } from "../rules/weapon.ts";
import { GM } from "./seat.ts";

export const maybe = v.optional;

/** The id of a new character or foe. */
export const NewId = v.pipe(
  Id,
  v.check((id) => id !== GM, "id"),
);
export const Flag = maybe(v.boolean());
export const Name = text(LIMITS.name);
export const Reason = maybe(text(LIMITS.reason));
export const Traits = list(Id, LIMITS.traits);
export const Classes = v.pipe(v.record(Id, Level), v.maxEntries(LIMITS.classes));
export const Hp = integer(-LIMITS.hp, LIMITS.hp);
export const Modifier = integer(-LIMITS.modifier, LIMITS.modifier);
export const Target = integer(-LIMITS.target, LIMITS.target);
export const Percent = integer(0, 100);
export const Kind = v.picklist(ROLL_KINDS);

export const Damage = v.pipe(
  v.string(),
  v.trim(),
  v.check((notation) => cleanDamage(notation) !== undefined, "dice"),
  v.transform((notation) => cleanDamage(notation) ?? notation),
);

export const title = { check: maybe(v.picklist([...CHECKS.keys()])), label: maybe(Name) };

export const Qualities = list(v.picklist(QUALITIES), QUALITIES.length);
export const Rounds = integer(1, LIMITS.rounds);

export const weapon = {
  damage: maybe(Damage),
  threat: maybe(integer(2, 20)),
  multiplier: maybe(integer(2, 9)),
  otherWeapon: Flag,
  touch: Flag,
  ranged: Flag,
  grip: maybe(v.picklist(GRIPS)),
  qualities: maybe(Qualities),
  spell: Flag,
  /** The labels of the powers that follow a hit. */
  powers: maybe(list(Name, LIMITS.powersOnHit)),
};

export const Further = maybe(list(Modifier, LIMITS.swings - 1));

/** What only the GM may put on a roll. */
export const secrets = { target: maybe(Target), public: Flag, concealment: maybe(Percent) };

export const SavedRolls = list(
  v.strictObject({
    kind: Kind,
    ...title,
    modifier: Modifier,
    further: Further,
    offHand: Flag,
    ...weapon,
  }),
  LIMITS.savedRolls,
);

export const FullHp = integer(1, LIMITS.hp);

/** What imported files last said of a character, so that the next import can tell what its file changed. */
export const LastImport = v.strictObject({
  name: Name,
  level: Level,
  classes: maybe(Classes),
  traits: Traits,
  fullHp: maybe(FullHp),
  rolls: SavedRolls,
});

export const Count = integer(0, Number.MAX_SAFE_INTEGER);
export const Whole = integer(-Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
// A face that the die lacks has a refusal code of its own, so only absurd numbers are stopped here.
export const Face = integer(-1_000_000, 1_000_000);
export const Thrown = v.array(
  v.strictObject({ sides: Count, faces: list(Count, 100), subtracted: Flag, kind: maybe(v.string()) }),
);
export const Participants = v.pipe(list(Id, LIMITS.characters + LIMITS.foes), v.check(isEachOnce, "repeated"));
export const Several = v.pipe(Participants, v.minLength(1));
export const onRoll = { roll: Id, character: Id };
export const appliedBonus = { name: RuleName, modifier: maybe(Modifier), damage: maybe(Damage), precision: Flag };

export function isEachOnce(ids: string[]): boolean {
  return new Set(ids).size === ids.length;
}

export const guards = {
  id: maybe(v.pipe(v.string(), v.minLength(1), v.maxLength(100))),
  seen: maybe(Count),
  // `play` reads it. Elsewhere it is ignored, so that one file of commands works everywhere.
  seat: maybe(v.pipe(v.string(), v.maxLength(100))),
};

type Typed<T extends string, E extends v.ObjectEntries> = v.StrictObjectSchema<
  { type: v.LiteralSchema<T, undefined> } & E,
  undefined
>;

export function event<const T extends string, E extends v.ObjectEntries>(type: T, fields: E): Typed<T, E> {
  return v.strictObject({ type: v.literal(type), ...fields });
}

export function command<const T extends string, E extends v.ObjectEntries>(
  type: T,
  fields: E,
): Typed<T, E & typeof guards> {
  return event(type, { ...fields, ...guards });
}
