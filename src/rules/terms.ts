export const ROLL_KINDS = ["attack", "save", "skill", "ability", "level", "unspecified", "other"] as const;
export type RollKind = (typeof ROLL_KINDS)[number];

/** The spans in which an action can be allowed only once. */
export const PERIODS = ["combat", "session", "day", "level"] as const;
export type Period = (typeof PERIODS)[number];

/** The moments at which temporary points can be lost. */
export const EXPIRIES = ["round", ...PERIODS] as const;
export type Expiry = (typeof EXPIRIES)[number];

export const RULE_SET_IDS = ["eberron", "unearthed-arcana", "d20-modern", "hero-points-5e"] as const;
export type RuleSetId = (typeof RULE_SET_IDS)[number];

/** The settings that are one choice among a few. */
export const CHOICES = {
  refill: ["level", "session", "day"],
  roundResets: ["round", "own-turn"],
  naturalOne: ["fails", "refused", "rescuable"],
  confirmation: ["separate", "carries-bonus", "none"],
  judge: ["gm", "table"],
  awardsExpire: ["never", ...EXPIRIES],
} as const;

/** What a view calls the spend that improves a roll. */
export const BOOST_ACTION = "boost";

/** The action whose options are a rule set's `classFeatures`. */
export const CLASS_FEATURE = "class-feature";

/** A name from a rule set: translated, or as its author typed it. */
export type Name = string | { readonly en: string; readonly fr: string };

export const MINUTE_IN_ROUNDS = 10;
