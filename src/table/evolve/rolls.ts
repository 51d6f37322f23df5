import { LIMITS } from "../../rules/limits.ts";
import type { EventOf, TableEvent } from "../event.ts";
import { mustBeNew, mustFind, type Roll, replaced, type TableState } from "../state.ts";

function opened(state: TableState, event: EventOf<"rollOpened">): TableState {
  mustBeNew(state.rolls, event.roll);
  const { npc, name } = mustFind(state.characters, event.character);
  const roll: Roll = {
    id: event.roll,
    character: event.character,
    terms: event,
    status: "open",
    npc: npc ? name : undefined,
    shown: !npc,
    d20: undefined,
    throws: 0,
    taken: false,
    actionDice: undefined,
    bonus: event.carriedBonus ?? 0,
    kept: false,
    override: undefined,
    outcome: undefined,
    damage: undefined,
    critical: undefined,
  };
  const opposed = (other: Roll): Roll => ({ ...other, terms: { ...other.terms, opposes: roll.id } });
  const rolls = event.opposes === undefined ? state.rolls : replaced(state.rolls, event.opposes, opposed);
  return { ...state, rolls: [...rolls, roll] };
}

function evolveRoll(roll: Roll, event: TableEvent): Roll {
  switch (event.type) {
    case "rollAmended": {
      const { modifier, label, damage, threat, multiplier, otherWeapon } = event;
      return { ...roll, terms: { ...roll.terms, modifier, label, damage, threat, multiplier, otherWeapon } };
    }
    case "d20Rolled":
      return { ...roll, d20: event.d20, throws: roll.throws + 1, taken: event.taken ?? false, kept: false };
    case "tied":
      return { ...roll, d20: undefined, taken: false, kept: false };
    case "boosted":
      return { ...roll, actionDice: event.dice, bonus: event.bonus, override: event.override };
    case "kept":
      return { ...roll, kept: true };
    case "damageRolled":
      return { ...roll, damage: event.damage, critical: event.critical };
    case "revealed": {
      // Damage that a player rolled ahead of the verdict counts only on a hit.
      const missed = event.outcome === "success" ? undefined : { damage: undefined, critical: undefined };
      return { ...roll, status: "revealed", shown: !event.staysHidden, outcome: event.outcome, ...missed };
    }
    case "rollClosed":
      return { ...roll, status: "closed" };
    default:
      return roll;
  }
}

/** Queues a roll that has just been settled, and lets the oldest go: the log keeps it. */
function settled(state: TableState, rolls: readonly Roll[], id: string): TableState {
  const { shown } = mustFind(rolls, id);
  let queue = [...(shown ? state.settled : state.settledHidden), id];
  let kept = rolls;
  // An attack and its confirmation stay until both are settled and the damage is known.
  const awaited = (old: string): boolean => {
    const { confirms } = mustFind(rolls, old).terms;
    return rolls.some(
      (roll) => (roll.terms.confirms === old || roll.id === confirms) && (roll.status === "open" || roll.id === id),
    );
  };
  for (const old of queue.slice(0, -LIMITS.settledRolls)) {
    if (awaited(old)) continue;
    queue = queue.filter((other) => other !== old);
    kept = kept.filter((roll) => roll.id !== old);
  }
  return shown ? { ...state, rolls: kept, settled: queue } : { ...state, rolls: kept, settledHidden: queue };
}

/** What an event does to the roll that it names. */
export function evolveRolls(state: TableState, id: string, event: TableEvent): TableState {
  if (event.type === "rollOpened") return opened(state, event);
  const rolls = replaced(state.rolls, id, (roll) => evolveRoll(roll, event));
  return event.type === "revealed" || event.type === "rollClosed" ? settled(state, rolls, id) : { ...state, rolls };
}
