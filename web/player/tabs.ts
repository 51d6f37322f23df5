import type { Signal } from "@preact/signals";
import { DEFAULT_KINDS } from "../../src/rules/bonus.ts";
import type { RuleSet } from "../../src/rules/rule-set.ts";
import type { SavedRoll } from "../../src/rules/saved-roll.ts";
import type { RollKind } from "../../src/rules/terms.ts";
import type { BonusView, CharacterView } from "../../src/table/views/types.ts";
import { useTable } from "../table/context.tsx";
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
export function filledTabs(rules: RuleSet, character: CharacterView): Tab[] {
  return TABS.filter((tab) =>
    tab === "powers"
      ? character.powers.length > 0 || hasPowers(rules, character)
      : rollsIn(tab, character).length + bonusesOn(KINDS[tab], character).length > 0,
  );
}

/** The tab that is open, and the player's pick. */
export function useTab(character: CharacterView): [tab: Tab, picked: Signal<Tab | null>] {
  const { rules } = useTable();
  const picked = useRemembered<Tab | null>(`tab of ${character.id}`, null);
  return [picked.value ?? filledTabs(rules, character)[0] ?? "attacks", picked];
}
