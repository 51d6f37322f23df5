import { useRef } from "preact/hooks";
import type { Creature } from "../../src/reading/creatures.ts";
import { isSame } from "../../src/rules/json.ts";
import type { GmCharacterView, GmFoeView, GmView, PlaceView, StatBlock } from "../../src/table/views/types.ts";
import { useGmTable } from "../table/context.tsx";
import { isFight } from "../table/names.ts";

/** One line of the tracker: a character, a creature or a group. A villain is a foe that has a character's sheet. */
export interface Combatant {
  /** What the order calls it. */
  readonly id: string;
  readonly name: string;
  readonly character?: GmCharacterView;
  readonly foes: readonly GmFoeView[];
  readonly place?: PlaceView;
}

/** Whoever has hit points, and can act. */
export type Body = GmCharacterView | GmFoeView;

export function isCharacter(body: Body): body is GmCharacterView {
  return "level" in body;
}

export function abilitiesOf(view: GmView, body: Body): Omit<StatBlock, "id"> {
  return isCharacter(body)
    ? body
    : (view.statBlocks.find(({ id }) => id === body.id) ?? { savedRolls: [], powers: [] });
}

/** A foe with its whole stat block. */
export function sheetOf(view: GmView, foe: GmFoeView): GmFoeView & Creature {
  const { savedRolls, powers, notes } = abilitiesOf(view, foe);
  return { ...foe, rolls: [...savedRolls], powers: [...powers], notes };
}

/** Nonlethal damage has put it down, and it may get up, as a troll does. */
export function isKnockedOut({ down, hp = 0, nonlethal }: GmFoeView): boolean {
  return down === true && hp > 0 && nonlethal !== undefined;
}

/** Those on the other side who can still be attacked. */
export function opponentsOf({ characters, foes }: GmView, body: Body): Body[] {
  return isCharacter(body) && !body.foe
    ? foes.filter(({ down, hp = 0 }) => !down || hp > 0)
    : characters.filter(({ retired, foe, condition }) => !retired && !foe && condition !== "dead");
}

/** The id that stands for a foe, or for its whole group. */
export function creatureId({ id, group }: GmFoeView): string {
  return group ?? id;
}

/** Its name, and how many a group has. */
export function titleOf({ name, foes }: Combatant): string {
  return foes[0]?.group ? `${name} ×${foes.length}` : name;
}

/** Those whom Ask for initiative would ask. In a fight that only this screen has opened, that is the party. */
export function toAskForInitiative(view: GmView): readonly string[] {
  return !isFight(view) && view.round === null && view.signal.state === "idle" ? view.party : view.lackingInitiative;
}

/** Those in the order first, and then the party, the foes and the NPCs. */
export function combatantsOf({ characters, foes, order }: GmView): Combatant[] {
  const creatures = [...new Set(foes.map(creatureId))].map((id): Combatant => {
    const group = foes.filter((foe) => creatureId(foe) === id);
    const { name = "", groupName = name } = group[0] ?? {};
    return { id, name: groupName, character: characters.find(({ foe }) => foe === id), foes: group };
  });
  const others = characters
    .filter(({ retired, foe }) => !retired && !foe)
    .map((character): Combatant => ({ id: character.id, name: character.name, character, foes: [] }));
  const rank = ({ place, character, foes: group }: Combatant): number =>
    place ? order.indexOf(place) : order.length + (group.length > 0 ? 1 : character?.npc ? 2 : 0);
  return [...others, ...creatures]
    .map((one) => ({ ...one, place: order.find(({ id }) => id === one.id) }))
    .sort((a, b) => rank(a) - rank(b));
}

/** The combatants, each the same object for as long as nothing about it changes. */
export function useCombatants(): readonly Combatant[] {
  const drawn = useRef<readonly Combatant[]>([]);
  const before = new Map(drawn.current.map((old) => [old.id, old]));
  drawn.current = combatantsOf(useGmTable().view).map((now) => {
    const old = before.get(now.id);
    return old && isSame(old, now) ? old : now;
  });
  return drawn.current;
}
