import type { Name } from "../i18n/language.ts";
import type { ActionEntry, CharacterClass, Effect, RuleSetFile, Settings, Trait } from "./rule-set-file.ts";
import d20Modern from "./sets/d20-modern.json" with { type: "json" };
import eberron from "./sets/eberron.json" with { type: "json" };
import heroPoints5e from "./sets/hero-points-5e.json" with { type: "json" };
import unearthedArcana from "./sets/unearthed-arcana.json" with { type: "json" };
import type { RuleSetId } from "./terms.ts";

/** A named way to spend points, open to all or to the holders of one trait. */
export interface Action extends ActionEntry {
  readonly trait?: string;
}

/** A rule set with everything that it inherits filled in. */
export interface RuleSet extends Readonly<Settings> {
  readonly name: Name;
  readonly actions: ReadonlyMap<string, Action>;
  readonly traits: ReadonlyMap<string, Trait>;
  readonly classes: ReadonlyMap<string, CharacterClass>;
}

// JSON modules lose their literal types; a test runs each of these through the schema.
export const BUILT_IN = {
  eberron,
  "unearthed-arcana": unearthedArcana,
  "d20-modern": d20Modern,
  "hero-points-5e": heroPoints5e,
} as Readonly<Record<RuleSetId, RuleSetFile>>;

/** One file that says what `file` says on top of what `base` says. */
export function extendFile(base: RuleSetFile, file: RuleSetFile): RuleSetFile {
  return {
    name: file.name ?? base.name,
    extends: base.extends,
    settings: { ...base.settings, ...file.settings },
    actions: { ...base.actions, ...file.actions },
    traits: { ...base.traits, ...file.traits },
    classes: { ...base.classes, ...file.classes },
  };
}

function flatten(file: RuleSetFile): RuleSetFile {
  return file === BUILT_IN.eberron ? file : extendFile(flatten(BUILT_IN[file.extends ?? "eberron"]), file);
}

function present<T>(entries: Readonly<Record<string, T | null>> = {}): Map<string, T> {
  return new Map(Object.entries(entries).filter((entry): entry is [string, T] => entry[1] !== null));
}

/** The actions open to all, then those that traits give. */
export function declaredActions(file: RuleSetFile): [id: string, action: Action][] {
  const flat = flatten(file);
  const actions = [...present<Action>(flat.actions)];
  for (const [trait, { name, description, effects = [] }] of present(flat.traits)) {
    for (const effect of effects) {
      if (effect.kind !== "action") continue;
      const { cost, ownTurn } = effect;
      actions.push([effect.id ?? trait, { name: effect.name ?? name, description, cost, ownTurn, trait }]);
    }
  }
  return actions;
}

function resolve(file: RuleSetFile): RuleSet {
  const { name = "", settings, traits, classes } = flatten(file);
  const actions = new Map(declaredActions(file));
  // Every chain ends at the Eberron set, which gives each setting a value.
  return { ...(settings as Settings), name, actions, traits: present(traits), classes: present(classes) };
}

const resolved = new WeakMap<RuleSetFile, RuleSet>();

export function resolveRules(file: RuleSetFile): RuleSet {
  let rules = resolved.get(file);
  if (!rules) {
    const { extends: base = "eberron", ...changes } = file;
    // Tables that play by the book share one copy of it.
    rules = Object.keys(changes).length === 0 ? resolveRules(BUILT_IN[base]) : resolve(file);
    resolved.set(file, rules);
  }
  return rules;
}

export type EffectOf<K extends Effect["kind"]> = Extract<Effect, { kind: K }>;

/** The effects of one kind that these traits have. A trait that the rule set has since dropped has none. */
export function effectsOf<K extends Effect["kind"]>(rules: RuleSet, traits: readonly string[], kind: K): EffectOf<K>[] {
  const found: EffectOf<K>[] = [];
  for (const trait of traits) {
    for (const effect of rules.traits.get(trait)?.effects ?? []) {
      if (effect.kind === kind) found.push(effect as EffectOf<K>);
    }
  }
  return found;
}

/** The traits that a character starts rather than pays for: a rage's luck, a spell, a slot given up. */
export function canStart(rules: RuleSet, trait: string): boolean {
  const entry = rules.traits.get(trait);
  return Boolean(entry?.lasting || entry?.effects?.some(({ kind }) => kind === "temporary-points"));
}

export const SETTING_NAMES = Object.keys(eberron.settings) as readonly (keyof Settings)[];

/** The settings of `rules` that are not those of `base`. */
export function settingChanges(base: Settings, rules: Settings): Partial<Settings> {
  const changed = SETTING_NAMES.filter((name) => String(base[name]) !== String(rules[name]));
  return Object.fromEntries(changed.map((name) => [name, rules[name]]));
}
