import { CONDITIONS } from "../../rules/conditions.ts";
import type { Defence } from "../../rules/defence.ts";
import type { Power } from "../../rules/power.ts";
import type { SavedRoll } from "../../rules/saved-roll.ts";
import { nameKey } from "../../rules/search.ts";
import type { EventOf } from "../event.ts";
import type { Chip, Pool } from "../points/pool.ts";
import { GM, type Seat } from "../seat.ts";

export interface Health {
  readonly hp: number;
  readonly fullHp?: number;
  readonly temporary?: number;
  readonly nonlethal?: number;
  readonly stable: boolean;
  /** A level has been gained since the full total was given. */
  readonly fullHpDue?: boolean;
}

/** The totals between which revealed attacks show an AC to lie, both included. */
export interface KnownRange {
  readonly low?: number;
  readonly high?: number;
}

/** What attacks have shown of each kind of AC. One says nothing of another. */
export interface KnownRanges {
  readonly known?: KnownRange;
  readonly knownTouch?: KnownRange;
  readonly knownFlatFooted?: KnownRange;
}

/** What a creature has while it fights the party. Players know it by this id and name. */
export interface Foe extends Pick<EventOf<"foeSet">, "name" | "hidden" | "npc" | "group" | "groupName"> {
  readonly id: string;
  /** Foes are listed in the order in which they joined. */
  readonly joined: number;
  readonly down?: boolean;
  readonly ranges: KnownRanges;
  /** It has had a place in the order, or the GM has left it out, so the table does not roll its initiative. */
  readonly placed?: boolean;
  /** A villain whose hit points were tracked before the fight, and still are after it. */
  readonly keepsHealth?: boolean;
}

/** A bonus, a timer or a condition. */
export type HeldEffect = EventOf<"bonusSet">["bonus"] &
  Partial<Pick<EventOf<"conditionSet">, "condition" | "worsensTo">>;
export type LastAction = Pick<EventOf<"acted">, "action" | "option" | "cost" | "dice" | "bonus" | "stableAt">;
export type FreeRoll = Omit<EventOf<"freeRolled">, "type" | "character">;

/** The result of the last thing that a creature did away from a d20. It is shown until something newer happens. */
export interface LastResult {
  readonly chip?: Chip;
  readonly lastAction?: LastAction;
  readonly freeRoll?: FreeRoll;
  readonly dyingRoll?: { readonly percentile: number; readonly stable: boolean };
}

/** A hero, an NPC or a foe. A character is one with a `pool`, and a villain is one with both a `pool` and `foe`. */
export interface Creature {
  readonly id: string;
  readonly name: string;
  /** Players see the party's sheets, and nothing of the GM's. */
  readonly side: "party" | "gm";
  readonly retired: boolean;
  /** Absent where hit points are not tracked. */
  readonly health?: Health;
  readonly defence: Defence;
  readonly savedRolls: readonly SavedRoll[];
  readonly powers: readonly Power[];
  readonly effects: readonly HeldEffect[];
  /** For the GM alone: the rest of its stat block, and what the GM has said that its weapons have. */
  readonly notes?: string;
  readonly weaponRulings?: readonly Omit<EventOf<"weaponRuled">, "type" | "character">[];
  readonly pool?: Pool;
  readonly foe?: Foe;
  /** Picks its colour. No two player characters in play share one. */
  readonly crest?: number;
  readonly emblem?: string;
  readonly lastImport?: EventOf<"sheetImported">["lastImport"];
  /** Its latest own attack this round. */
  readonly lastSwing?: { readonly roll: string; readonly label?: string; readonly swing: number };
  readonly rolledToStabilize?: boolean;
  /** It fell on its own turn, so its first roll to stabilise is due on its next. */
  readonly fellThisTurn?: boolean;
  /** It has regenerated or healed this round. */
  readonly mended?: boolean;
  readonly result?: LastResult;
}

export type Character = Creature & { readonly pool: Pool };
export type Opponent = Creature & { readonly foe: Foe };

interface Roster {
  readonly creatures: readonly Creature[];
}

export function isCharacter(creature: Creature | undefined): creature is Character {
  return creature?.pool !== undefined;
}

export function isOpponent(creature: Creature | undefined): creature is Opponent {
  return creature?.foe !== undefined;
}

/** A villain answers both to its character's id and to its foe's. */
export function answersTo({ id, foe }: Creature, name: string | undefined): boolean {
  return id === name || (foe !== undefined && foe.id === name);
}

export function creatureNamed(roster: Roster, id: string | undefined): Creature | undefined {
  if (id === undefined) return undefined;
  for (const one of roster.creatures.length > CROWD ? membersOf(roster, id) : roster.creatures) {
    if (answersTo(one, id)) return one;
  }
  return undefined;
}

export function characterNamed(roster: Roster, id: string | undefined): Character | undefined {
  const creature = creatureNamed(roster, id);
  return isCharacter(creature) ? creature : undefined;
}

export function charactersInPlay({ creatures }: Roster): Character[] {
  return creatures.filter(isCharacter).filter(({ retired }) => !retired);
}

export function opponents({ creatures }: Roster): Opponent[] {
  return creatures.filter(isOpponent).sort((a, b) => a.foe.joined - b.foe.joined);
}

/** Views look the same ids up many times. Searching anew, a table with hundreds of creatures would hold up the others. */
const CROWD = 30;
const membersFound = new WeakMap<Roster["creatures"], Map<string, readonly Creature[]>>();

function searchFor(creatures: Roster["creatures"], id: string): Creature[] {
  const named = creatures.find((one) => answersTo(one, id));
  return named ? [named] : opponents({ creatures }).filter(({ foe }) => foe.group === id);
}

/** The creature with this id, or those of this group. */
export function membersOf({ creatures }: Roster, id: string | undefined): readonly Creature[] {
  if (id === undefined) return [];
  if (creatures.length <= CROWD) return searchFor(creatures, id);
  const found = membersFound.get(creatures) ?? new Map<string, readonly Creature[]>();
  if (!found.has(id)) membersFound.set(creatures, found.set(id, searchFor(creatures, id)));
  return found.get(id) ?? [];
}

/** The id and the name by which players know a creature. */
export function publicIdOf({ id, foe }: Creature): string {
  return foe?.id ?? id;
}

export function nameOf({ name, foe }: Creature): string {
  return foe?.name ?? name;
}

/** The id of the effect that holds a condition, or a marker of free text. */
export function conditionId(condition: string): string {
  return CONDITIONS.has(condition) ? condition : `marker ${nameKey(condition)}`;
}

/** What the turn order calls a creature. Those of a group share one place. */
export function placeIdOf({ id, foe }: Creature): string {
  return foe?.group ?? foe?.id ?? id;
}

/** Whether players may know that this creature is there. */
export function isVisible({ side, retired, foe }: Creature): boolean {
  return foe ? !foe.hidden : side === "party" && !retired;
}

export function actsFor(seat: Seat, { id, pool }: Creature): boolean {
  return seat === GM || seat === id || seat === pool?.master;
}
