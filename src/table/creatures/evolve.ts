import { defined } from "../../rules/json.ts";
import { powerKey, sameTitle, titleKey, withAdded } from "../../rules/saved-roll.ts";
import { byId, logged, mustBeNew, withItem } from "../by-id.ts";
import type { EventOf } from "../event.ts";
import { withPlaceRenamed } from "../fight/turn.ts";
import { useBack } from "../points/evolve.ts";
import { EMPTY_POOL, usedUpAfter } from "../points/pool.ts";
import { type Evolvers, type TableState, withCreature, withPool } from "../state.ts";
import {
  type Creature,
  charactersInPlay,
  creatureNamed,
  type Foe,
  isOpponent,
  type Opponent,
  opponents,
  placeIdOf,
} from "./creature.ts";
import { healthAt } from "./health.ts";

const BLANK = { retired: false, defence: {}, savedRolls: [], powers: [], effects: [] } as const;

function freeCrest(state: TableState): number {
  const taken = charactersInPlay(state).flatMap(({ side, crest }) => (side === "party" ? crest : []));
  let crest = 0;
  while (taken.includes(crest)) crest++;
  return crest;
}

function added(state: TableState, event: EventOf<"characterAdded">): TableState {
  const { character: id, name, level, npc, traits, classes = {}, master, points } = event;
  mustBeNew(state.creatures, id);
  const pool = { ...EMPTY_POOL, level, traits, classes, master, points };
  const crest = npc ? undefined : freeCrest(state);
  const health = healthAt(undefined, event);
  const character: Creature = { ...BLANK, id, name, side: npc ? "gm" : "party", health, crest, pool };
  return { ...state, creatures: [...state.creatures, character] };
}

/** A plain foe leaves the table, and a villain goes back to being only an NPC. */
function withoutFoe(state: TableState, { id, pool, foe, health }: Opponent): TableState {
  if (!pool) return { ...state, creatures: state.creatures.filter((one) => one.id !== id) };
  return withCreature(state, id, () => ({ foe: undefined, health: foe.keepsHealth ? health : undefined }));
}

/** Parts a villain into the NPC, who leaves the fight, and a plain foe that stays in it. */
function parted(state: TableState, villain: Creature | undefined): TableState {
  if (!isOpponent(villain) || !villain.pool) return state;
  const { foe, health, defence, savedRolls, powers, effects, notes } = villain;
  const next = withoutFoe(state, villain);
  const plain: Creature = {
    ...BLANK,
    id: foe.id,
    name: foe.name,
    side: "gm",
    foe: { ...foe, keepsHealth: false },
    ...{ health, defence, savedRolls, powers, effects, notes },
  };
  return { ...next, creatures: [...next.creatures, plain] };
}

function foeSet(before: TableState, event: EventOf<"foeSet">): TableState {
  const { type: _, foe: id, name, hp, hidden, npc, group, groupName, rolls, powers, notes, ...defence } = event;
  const named = creatureNamed(before, id);
  const state = named?.id === npc ? before : parted(before, named);
  const old: Creature = creatureNamed(state, id) ?? { ...BLANK, id, name, side: "gm" };
  // What players have learned stays, since wiping it would tell them that the AC had changed.
  const known = old.foe ?? { joined: (opponents(state).at(-1)?.foe.joined ?? 0) + 1, ranges: {} };
  const foe: Foe = { ...known, id, name, hidden, npc, group, groupName };
  const unchanged = hp === undefined ? foe.keepsHealth : hp === old.health?.hp;
  const health = unchanged ? old.health : healthAt(old.health, { hp });
  const creature = { ...old, ...defined({ savedRolls: rolls, powers }), foe, defence, health, notes };
  return { ...state, creatures: withItem(state.creatures, creature) };
}

/** The NPC takes over the foe's part in the fight, and the two are one creature from then on. */
function villainJoined(state: TableState, { foe: id, character }: EventOf<"villainJoined">): TableState {
  const plain = logged(byId(opponents(state), id), id);
  const next = withCreature(withoutFoe(state, plain), character, (npc) => ({
    foe: { ...plain.foe, keepsHealth: npc.health !== undefined },
    health: plain.health ?? npc.health,
    defence: { ...npc.defence, ...defined(plain.defence) },
    savedRolls: withAdded(npc.savedRolls, plain.savedRolls, titleKey),
    powers: withAdded(npc.powers, plain.powers, powerKey),
    notes: plain.notes ?? npc.notes,
    effects: plain.effects.reduce(withItem, npc.effects),
  }));
  return withPlaceRenamed(next, character, placeIdOf(plain));
}

function edited(state: TableState, event: EventOf<"characterEdited">): TableState {
  const { character: id, name, level, npc, traits, classes, master, retired, owed } = event;
  const next = withPool(state, id, (pool) => ({
    ...defined({ level, traits, classes, owed }),
    master: master === null ? undefined : (master ?? pool.master),
    points: pool.points + event.pointsChange,
    usedUp: retired ? [] : pool.usedUp,
  }));
  return withCreature(next, id, (one) => ({
    ...defined({ name, retired }),
    ...(retired && { ...useBack(one), result: undefined }),
    side: (npc ?? one.side === "gm") ? "gm" : "party",
    crest: npc === false || retired === false ? freeCrest(state) : one.crest,
  }));
}

/** What a hit took is no longer the GM's to correct once its foe has gone, since another may take the id. */
export function foeRemoved(state: TableState, id: string): TableState {
  const leaving = creatureNamed(state, id);
  if (!isOpponent(leaving)) return state;
  const wounds = state.wounds.filter(({ target }) => target !== id);
  const followUps = state.followUps
    .filter(({ target }) => target !== id)
    .map((one) => (one.caster === id ? { ...one, caster: undefined } : one));
  return withoutFoe({ ...state, wounds, followUps }, leaving);
}

export const CREATURE_EVOLVERS = {
  characterAdded: added,
  characterEdited: (state, event) =>
    edited(event.npc === false ? parted(state, creatureNamed(state, event.character)) : state, event),
  sheetImported: (state, { character, lastImport }) => withCreature(state, character, () => ({ lastImport })),
  defenceSet: (state, { character, defence }) => withCreature(state, character, () => ({ defence })),
  notesSet: (state, { character, notes }) => withCreature(state, character, () => ({ notes })),
  encounterSaved: (state, { encounter: id, name, foes }) => ({
    ...state,
    encounters: withItem(state.encounters, { id, name, foes }),
  }),
  encounterForgotten: (state, { encounter }) => ({
    ...state,
    encounters: state.encounters.filter(({ id }) => id !== encounter),
  }),
  emblemSet: (state, { character, emblem }) => withCreature(state, character, () => ({ emblem })),
  rollsSaved: (state, { character, rolls }) =>
    withCreature(state, character, ({ savedRolls }) => ({ savedRolls: withAdded(savedRolls, rolls, titleKey) })),
  rollForgotten: (state, event) =>
    withCreature(state, event.character, ({ savedRolls }) => ({
      savedRolls: savedRolls.filter((saved) => !sameTitle(saved, event)),
    })),
  levelGained: (state, { character, level, traits, classes }) =>
    withPool(
      withCreature(state, character, ({ health }) => ({
        result: undefined,
        health: health && { ...health, fullHpDue: true },
      })),
      character,
      (pool) => ({
        level,
        classes: classes ?? pool.classes,
        traits: [...pool.traits, ...traits],
        usedUp: usedUpAfter(pool, "level"),
      }),
    ),
  levelLost: (state, { character, level, traitsLost, classes }) =>
    withPool(state, character, (pool) => ({
      level,
      classes: classes ?? pool.classes,
      traits: pool.traits.filter((trait) => !traitsLost?.includes(trait)),
    })),
  foeSet,
  villainJoined,
  foeRemoved: (state, { foe }) => foeRemoved(state, foe),
} satisfies Partial<Evolvers>;
