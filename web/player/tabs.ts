import type { Signal } from "@preact/signals";
import { DEFAULT_KINDS } from "../../src/rules/bonus.ts";
import type { RuleSet } from "../../src/rules/rule-set.ts";
import type { SavedRoll } from "../../src/rules/saved-roll.ts";
import type { RollKind } from "../../src/rules/terms.ts";
import type { BonusView, CharacterView, View } from "../../src/table/views/types.ts";
import { useTable } from "../table/context.tsx";
import { isFight } from "../table/names.ts";
import { useRemembered } from "../table/remembered.ts";
import { hasPowers } from "./special-actions.tsx";

// What goes in each tab. `roll-tabs.tsx` draws them, and is fetched once the screen is up.

export function bonusesOn(shown: readonly RollKind[], { bonuses }: CharacterView): BonusView[] {
  return bonuses.filter(({ kinds = DEFAULT_KINDS }) => kinds.some((kind) => shown.includes(kind)));
}

export const TABS = ["attacks", "saves", "skills", "powers"] as const;
type Tab = (typeof TABS)[number];

export const KINDS: Readonly<Record<Tab, readonly RollKind[]>> = {
  attacks: ["attack"],
  saves: ["save"],
  skills: ["skill", "ability", "level", "unspecified", "other"],
  powers: [],
};

/** What a character must be able to do to use each tab. No condition prevents a save. */
export const NEEDS = { attacks: "attack", saves: undefined, skills: "check", powers: "power" } as const;

export function rollsIn(tab: Tab, { savedRolls }: CharacterView): SavedRoll[] {
  return savedRolls.filter(({ kind }) => KINDS[tab].includes(kind));
}

/** The tabs in which a character has something. */
function filledTabs(rules: RuleSet, character: CharacterView): Tab[] {
  return TABS.filter((tab) =>
    tab === "powers"
      ? character.powers.length > 0 || hasPowers(rules, character)
      : rollsIn(tab, character).length + bonusesOn(KINDS[tab], character).length > 0,
  );
}

/** As many as fit under the die on a small phone. */
const FEW_ROLLS = 4;

/** Out of a fight, a few remembered modifiers are not worth four tabs. */
export function needsTabs(rules: RuleSet, view: View, character: CharacterView): boolean {
  const filled = filledTabs(rules, character);
  if (isFight(view) || character.bonuses.length > 0) return filled.length > 0;
  const { savedRolls } = character;
  const armed = savedRolls.some(({ damage, further }) => damage ?? further);
  return armed || filled.includes("powers") || savedRolls.length > FEW_ROLLS;
}

/** The tab that is open, and the player's pick. */
export function useTab(character: CharacterView): [tab: Tab, picked: Signal<Tab | null>] {
  const { rules } = useTable();
  const picked = useRemembered<Tab | null>(`tab of ${character.id}`, null);
  return [picked.value ?? filledTabs(rules, character)[0] ?? "attacks", picked];
}
