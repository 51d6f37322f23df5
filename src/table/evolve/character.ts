import { sameTitle } from "../../rules/saved-roll.ts";
import type { EventOf, TableEvent } from "../event.ts";
import type { Character, TemporaryPoints } from "../state.ts";

const SOONEST_FIRST: readonly TemporaryPoints["until"][] = ["round", "effect", "combat", "session", "day", "level"];

export function newCharacter(event: EventOf<"characterAdded">): Character {
  const { character: id, name, level, npc, traits, master, points, hp } = event;
  return {
    id,
    name,
    level,
    npc,
    traits,
    master,
    retired: false,
    points,
    temporary: [],
    active: [],
    uses: 0,
    claimedRound: false,
    hp,
    stable: false,
    savedRolls: [],
    chip: undefined,
    recap: { spent: 0, rescued: 0, rescuedInPublic: 0, lost: 0 },
  };
}

export type Payment = EventOf<"boosted" | "acted" | "pointsTaken">;

export function afterPaying(payer: Character, { cost, temporary }: Payment): Character {
  let owed = temporary;
  const left = payer.temporary.flatMap((grant) => {
    const taken = Math.min(owed, grant.points);
    owed -= taken;
    return taken === grant.points ? [] : [{ ...grant, points: grant.points - taken }];
  });
  return { ...payer, points: payer.points - (cost - temporary), temporary: left };
}

function afterSpending(character: Character, { cost, takesUse }: Payment): Character {
  const recap = { ...character.recap, spent: character.recap.spent + cost };
  return { ...character, uses: character.uses + (takesUse ? 1 : 0), recap };
}

function edited(character: Character, event: EventOf<"characterEdited">): Character {
  return {
    ...character,
    name: event.name ?? character.name,
    level: event.level ?? character.level,
    npc: event.npc ?? character.npc,
    traits: event.traits ?? character.traits,
    master: event.master === null ? undefined : (event.master ?? character.master),
    retired: event.retired ?? character.retired,
    points: character.points + event.pointsChange,
  };
}

function granted(character: Character, { points, until, trait, reason }: EventOf<"pointsGranted">): Character {
  if (until === undefined) return { ...character, points: character.points + points };
  const like = character.temporary.find(
    (held) => held.until === until && held.trait === trait && held.reason === reason,
  );
  const others = character.temporary.filter((held) => held !== like);
  const temporary = [...others, { points: points + (like?.points ?? 0), until, trait, reason }];
  temporary.sort((a, b) => SOONEST_FIRST.indexOf(a.until) - SOONEST_FIRST.indexOf(b.until));
  return { ...character, temporary };
}

function withRolls(character: Character, { rolls }: EventOf<"rollsSaved">): Character {
  const savedRolls = [...character.savedRolls];
  for (const roll of rolls) {
    const index = savedRolls.findIndex((saved) => sameTitle(saved, roll));
    savedRolls[index < 0 ? savedRolls.length : index] = roll;
  }
  return { ...character, savedRolls };
}

/** What an event does to the character that it names, payment apart. */
export function evolveCharacter(character: Character, event: TableEvent): Character {
  const { recap } = character;
  switch (event.type) {
    case "characterEdited":
      return edited(character, event);
    case "rollsSaved":
      return withRolls(character, event);
    case "rollForgotten":
      return { ...character, savedRolls: character.savedRolls.filter((saved) => !sameTitle(saved, event)) };
    case "levelGained":
      return { ...character, level: event.level, traits: [...character.traits, ...event.traits] };
    case "levelLost":
      return { ...character, level: event.level };
    case "poolRefilled":
      return {
        ...character,
        points: event.points,
        chip: undefined,
        recap: { ...recap, lost: recap.lost + event.lost },
      };
    case "hpSet":
      return { ...character, hp: event.hp, stable: event.stable };
    case "pointsGranted":
      return granted(character, event);
    case "pointsExpired": {
      const expired = ({ until, trait }: TemporaryPoints): boolean =>
        until === event.until && (event.trait === undefined || trait === event.trait);
      return { ...character, temporary: character.temporary.filter((grant) => !expired(grant)) };
    }
    case "effectStarted":
      return event.lasting ? { ...character, active: [...character.active, event.trait] } : character;
    case "effectEnded":
      return { ...character, active: character.active.filter((trait) => trait !== event.trait) };
    case "pointsTaken":
      return event.spent ? afterSpending(character, event) : character;
    case "boosted": {
      const chip =
        event.roll === undefined ? { dice: event.dice, bonus: event.bonus, refunded: event.refunded } : undefined;
      return { ...afterSpending(character, event), chip };
    }
    case "acted":
      return { ...afterSpending(character, event), stable: character.stable || event.stableAt !== undefined };
    case "newRoundClaimed":
      return { ...character, uses: 0, claimedRound: true };
    case "rollOpened":
      return character.chip ? { ...character, chip: undefined } : character;
    case "revealed": {
      if (!event.rescued) return character;
      const rescuedInPublic = recap.rescuedInPublic + (event.public ? 1 : 0);
      return { ...character, recap: { ...recap, rescued: recap.rescued + 1, rescuedInPublic } };
    }
    default:
      return character;
  }
}
