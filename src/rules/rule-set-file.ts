import * as v from "valibot";
import { Id, integer, Level, list, text } from "./fields.ts";
import { LIMITS } from "./limits.ts";
import { type Checked, check, quoted } from "./problem.ts";
import { clashingAction, danglingTrait } from "./references.ts";
import { CHOICES, EXPIRIES, ROLL_KINDS, RULE_SET_IDS } from "./terms.ts";

function wording(max: number): v.GenericSchema<string | { en: string; fr: string }> {
  return v.union([text(max), v.strictObject({ en: text(max), fr: text(max) })]);
}

/** Entries by id. Null removes an inherited one. */
function entries<T>(entry: v.GenericSchema<T>): v.GenericSchema<Record<string, T | null>> {
  return v.pipe(v.record(Id, v.nullable(entry)), v.maxEntries(LIMITS.ruleEntries));
}

export const RuleName = wording(LIMITS.name);
const Description = v.optional(wording(LIMITS.reason));
const Points = integer(0, 100);
const Sides = integer(2, 20);
const Kinds = list(v.picklist(ROLL_KINDS), ROLL_KINDS.length);

const Settings = v.strictObject({
  poolBase: Points,
  levelsPerPoint: integer(0, 20),
  startingPoints: v.nullable(Points),
  refill: v.picklist(CHOICES.refill),
  carryOver: v.union([Points, v.literal("all")]),
  dieSides: Sides,
  extraDieAt: list(Level, 5),
  eligible: Kinds,
  naturals: Kinds,
  usesPerRound: v.union([integer(1, 10), v.literal("unlimited")]),
  extraUseAt: list(Level, 5),
  roundResets: v.picklist(CHOICES.roundResets),
  naturalOne: v.picklist(CHOICES.naturalOne),
  confirmation: v.picklist(CHOICES.confirmation),
  stabilizeTakesUse: v.boolean(),
  classFeatures: list(Id, LIMITS.traits),
  classFeatureCost: Points,
  anyClassFeature: v.boolean(),
  awardsExpire: v.picklist(CHOICES.awardsExpire),
  claimNewRound: v.boolean(),
  advice: v.boolean(),
});

export const SettingsChange = v.partial(Settings);

const Action = v.strictObject({
  name: RuleName,
  description: Description,
  cost: Points,
  ownTurn: v.optional(v.boolean()),
  stabilizes: v.optional(v.boolean()),
});

const Effect = v.variant("kind", [
  v.strictObject({ kind: v.literal("pool-bonus"), points: Points, npc: v.optional(v.boolean()) }),
  v.strictObject({ kind: v.literal("die-size"), sides: Sides }),
  v.strictObject({
    kind: v.literal("action"),
    id: v.optional(Id),
    name: v.optional(RuleName),
    cost: Points,
    ownTurn: v.optional(v.boolean()),
  }),
  v.strictObject({
    kind: v.literal("temporary-points"),
    points: integer(1, 100),
    until: v.optional(v.picklist(EXPIRIES)),
    eachRound: v.optional(v.boolean()),
  }),
  v.strictObject({
    kind: v.literal("after-boost"),
    refundOn: v.optional(Sides),
    addsToDamage: v.optional(v.boolean()),
  }),
  v.strictObject({ kind: v.literal("no-round-limit") }),
  v.strictObject({ kind: v.literal("shared-pool") }),
]);

const Trait = v.strictObject({
  name: RuleName,
  description: Description,
  aliases: v.optional(list(text(LIMITS.name), 10)),
  effects: v.optional(list(Effect, 10)),
  lasting: v.optional(v.boolean()),
  startsWith: v.optional(Id),
  goesInert: v.optional(v.boolean()),
});

const CharacterClass = v.strictObject({
  name: RuleName,
  aliases: v.optional(list(text(LIMITS.name), 10)),
  traits: v.optional(v.record(Id, Level)),
});

export const RuleSetFileSchema = v.strictObject({
  $schema: v.optional(v.string()),
  name: v.optional(RuleName),
  extends: v.optional(v.picklist(RULE_SET_IDS)),
  settings: v.optional(SettingsChange),
  actions: v.optional(entries(Action)),
  traits: v.optional(entries(Trait)),
  classes: v.optional(entries(CharacterClass)),
});

/** A rule set as users write it: what differs from the set that it extends. */
export type RuleSetFile = v.InferOutput<typeof RuleSetFileSchema>;
export type Settings = v.InferOutput<typeof Settings>;
export type ActionEntry = v.InferOutput<typeof Action>;
export type Effect = v.InferOutput<typeof Effect>;
export type Trait = v.InferOutput<typeof Trait>;
export type CharacterClass = v.InferOutput<typeof CharacterClass>;

/** Checks a rule set file, or the id of a built-in set. */
export function parseRuleSet(input: unknown): Checked<RuleSetFile> {
  if (typeof input === "string") {
    const id = RULE_SET_IDS.find((known) => known === input);
    if (id) return { ok: true, value: { extends: id } };
    const expected = RULE_SET_IDS.join(", ");
    return { ok: false, problem: { path: "", fault: "unknown-rule-set", expected, got: quoted(input) } };
  }
  const checked = check(RuleSetFileSchema, input);
  if (!checked.ok) return checked;
  const json = JSON.stringify(checked.value);
  if (json.length > LIMITS.ruleSetBytes) {
    return { ok: false, problem: { path: "", fault: "too-big", expected: String(LIMITS.ruleSetBytes) } };
  }
  // Read back, so that a setting left undefined cannot hide the one that it inherits.
  const file: RuleSetFile = JSON.parse(json);
  const problem = danglingTrait(file) ?? clashingAction(file);
  return problem ? { ok: false, problem } : { ok: true, value: file };
}
