import { byId } from "../by-id.ts";
import { party } from "../character.ts";
import type { TableEvent } from "../event.ts";
import { poolOf } from "../sheet.ts";
import type { Character, TableState } from "../state.ts";
import type { Decision } from "./decision.ts";

const LEVELS_BETWEEN_MEETINGS = 3;

/** Those whom an event shows to be spending or fighting. */
function involved(state: TableState, event: TableEvent): readonly string[] {
  switch (event.type) {
    case "boosted":
    case "acted":
      return [event.character];
    case "pointsTaken":
      return event.spent ? [event.character] : [];
    case "rollOpened":
      return state.round === undefined ? [] : [event.character];
    case "initiativeSet":
      // Ending a fight settles its last initiative rolls, and clears the order.
      return byId(state.order, event.participant) ? [event.participant] : [];
    case "foeSet":
      return event.npc === undefined ? [] : [event.npc];
    case "orderSet":
      return event.order;
    default:
      return [];
  }
}

function heroIn({ state, rules, events }: Decision): Character | undefined {
  for (const event of events) {
    for (const id of involved(state, event)) {
      const character = byId(state.characters, id);
      if (character?.npc && poolOf(rules, character) > 0) return character;
    }
  }
  return undefined;
}

/** Notes a meeting with an NPC who has points, so that the GM can keep them rare. It never refuses. */
export function noteMeeting(decision: Decision): void {
  const { state, rules } = decision;
  const hero = heroIn(decision);
  const members = hero ? party(state, rules) : [];
  if (!hero || members.length === 0) return;
  const partyLevel = Math.floor(members.reduce((sum, member) => sum + member.level, 0) / members.length);
  const last = state.meeting;
  if (last && !last.over && last.partyLevel === partyLevel) return;
  const levels = last && Math.max(0, partyLevel - last.partyLevel);
  const tooSoonAfter = levels !== undefined && levels < LEVELS_BETWEEN_MEETINGS ? levels : undefined;
  decision.emit({ type: "heroMet", character: hero.id, partyLevel, tooSoonAfter });
}
