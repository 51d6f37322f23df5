import { INITIATIVE } from "../../rules/checks.ts";
import { LIMITS } from "../../rules/limits.ts";
import { fold } from "../../rules/search.ts";
import { byId, freeId } from "../by-id.ts";
import type { CommandOf } from "../command.ts";
import type { Draft } from "../draft.ts";
import { checkPower } from "../powers/use.ts";
import { refuse } from "../refusal.ts";
import { GM } from "../seat.ts";
import type { Encounter } from "../state.ts";
import { membersOf } from "./creature.ts";
import { addFoes } from "./foes.ts";

// An encounter is a list of foes that the GM prepares in secret, outside any fight.

export function saveEncounter(draft: Draft, { encounter, name, foes }: CommandOf<"saveEncounter">): void {
  for (const power of foes.flatMap(({ powers = [] }) => powers)) checkPower(power, "foes.powers.");
  draft.emit({ type: "encounterSaved", encounter, name, foes });
  const { encounters } = draft.state;
  if (encounters.length > LIMITS.encounters || JSON.stringify(encounters).length > LIMITS.sheetsJson)
    refuse("table-full");
}

function encounterNamed({ state }: Draft, id: string): Encounter {
  return byId(state.encounters, id) ?? refuse("unknown-encounter");
}

export function forgetEncounter(draft: Draft, command: CommandOf<"forgetEncounter">): void {
  const { id: encounter, name } = encounterNamed(draft, command.encounter);
  draft.emit({ type: "encounterForgotten", encounter, name });
}

/** Players see a foe's id, so it comes from the foe's own name, and says nothing of the encounter. */
function idFrom(name: string): string {
  const words = fold(name).match(/[a-z0-9]+/g) ?? ["foe"];
  return words.join("-").slice(0, 28);
}

export function startEncounter(draft: Draft, command: CommandOf<"startEncounter">): void {
  const isTaken = (id: string): boolean =>
    id === GM || [id, `${id}-1`].some((one) => membersOf(draft.state, one).length > 0);
  for (const sheet of encounterNamed(draft, command.encounter).foes) {
    const saved = sheet.rolls?.find(({ check }) => check === INITIATIVE);
    const { foe = idFrom(sheet.name), initiativeModifier = saved?.modifier ?? 0 } = sheet;
    addFoes(draft, { ...sheet, type: "addFoes", foe: freeId(foe, isTaken, "_"), initiativeModifier });
  }
}
