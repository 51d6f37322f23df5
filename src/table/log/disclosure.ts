import { byId } from "../by-id.ts";
import { conditionId, creatureNamed, membersOf, nameOf } from "../creatures/creature.ts";
import type { EventOf, TableEvent } from "../event.ts";
import { isPlaceVisible, isTurnVisible } from "../fight/turn.ts";
import type { Roll } from "../rolls/roll.ts";
import type { TableState } from "../state.ts";
import type { Subject } from "./entry.ts";

// What players are told of each event. A field that is not named here never reaches them.

type Type = TableEvent["type"];
type Disclosure<T extends Type> = (event: EventOf<T>) => EventOf<T> | undefined;

function only<E extends { readonly type: Type }, const K extends keyof E>(
  event: E,
  ...fields: K[]
): Pick<E, K | "type"> {
  const named = { type: event.type } as Pick<E, K | "type">;
  for (const field of fields) if (event[field] !== undefined) named[field] = event[field];
  return named;
}

const withheld = (): undefined => undefined;

const ON_ROLL = ["roll", "character"] as const;
const OPENED = [...ON_ROLL, "kind", "own", "foeName", "swing", "aids", "tends", "blind"] as const;
const RESULT = [...ON_ROLL, "total", "outcome"] as const;
const DAMAGE = [...ON_ROLL, "damage", "critical"] as const;
const PAYMENT = ["character", "payer", "cost", "temporary", "round", "takesUse"] as const;
const SHEET = ["character", "name", "level", "npc", "traits", "classes", "master"] as const;
const WEAPON = [
  "damage",
  "threat",
  "multiplier",
  "otherWeapon",
  "touch",
  "ranged",
  "grip",
  "qualities",
  "spell",
  "powers",
] as const;

const DISCLOSURES: { readonly [T in Type]: Disclosure<T> } = {
  characterAdded: (event) => only(event, ...SHEET, "hp", "fullHp", "points"),
  characterEdited: (event) => only(event, ...SHEET, "retired", "pointsChange"),
  sheetImported: withheld,
  emblemSet: (event) => only(event, "character", "emblem"),
  rescueTold: (event) => only(event, ...ON_ROLL, "total"),
  rollsSaved: (event) => only(event, "character", "rolls"),
  rollForgotten: (event) => only(event, "character", "check", "label"),
  levelGained: (event) => only(event, "character", "level", "traits", "classes"),
  levelLost: (event) => only(event, "character", "level", "traitsLost", "classes"),
  poolRefilled: (event) => only(event, "character", "points", "lost"),
  hpSet: (event) =>
    only(event, "character", "hp", "fullHp", "temporary", "nonlethal", "stable", "by", "upkeep", "relieved"),
  defenceSet: (event) => only(event, "character", "defence"),
  notesSet: withheld,
  encounterSaved: withheld,
  encounterForgotten: withheld,
  bluntingTold: (event) => only(event, "foe"),
  weaponRuled: withheld,
  strained: withheld,
  armourStruck: withheld,
  conditionSet: (event) => only(event, "character", "condition"),
  conditionEnded: (event) => only(event, "character", "condition"),
  conditionIgnored: withheld,
  timePassed: (event) => only(event, "rounds"),
  powersSaved: (event) => only(event, "character", "powers"),
  powerForgotten: (event) => only(event, "character", "label"),
  // A trap's name is a secret, and so is that of a hidden foe's power.
  powerUsed: (event) =>
    event.seen &&
    only(event, "group", "targetNames", ...(event.casterName ? (["caster", "casterName", "label"] as const) : [])),
  followUpOffered: withheld,
  followUpEnded: withheld,
  savesCalled: withheld,
  powerLanded: (event) =>
    event.seen
      ? only(event, "group", "label", "damage", "healing", ...(event.byParty ? (["dice", "added"] as const) : []))
      : undefined,
  powerReached: (event) => only(event, "group", "character", "effect", "damage", "healing"),
  powerCancelled: (event) => (event.seen ? only(event, "group", "label") : undefined),
  stabilizationRolled: (event) => only(event, "character", "percentile", "hp", "stable", "real"),
  bonusSet: (event) => only(event, "character", "bonus"),
  bonusEnded: (event) => only(event, "character", "bonus", "name", "removed"),
  instructionsSet: (event) => only(event, "character", "instructions", "rollForMe"),
  freeRolled: (event) => only(event, "character", "label", "notation", "dice", "added", "total"),
  pointsGranted: (event) => only(event, "character", "points", "until", "trait", "reason"),
  pointsTaken: (event) => only(event, ...PAYMENT, "spent", "reason"),
  pointsExpired: (event) => only(event, "character", "points", "until", "trait", "atRefill"),
  effectStarted: (event) => only(event, "character", "trait", "traitName", "lasting"),
  effectEnded: (event) => only(event, "character", "trait", "traitName"),
  boosted: (event) =>
    only(event, ...PAYMENT, "roll", "d20", "dice", "bonus", "real", "refunded", "refundDue", "override", "instructed"),
  pointRefunded: (event) => only(event, ...ON_ROLL, "payer"),
  acted: (event) =>
    only(event, ...PAYMENT, "action", "option", "actionName", "stableAt", "oncePer", "dice", "bonus", "real"),
  periodStarted: (event) => only(event, "period"),
  rulesChanged: (event) => only(event, "rules", "changed", "entries"),
  roundStarted: (event) => only(event, "round"),
  turnStarted: (event) => (event.turn === undefined || event.known ? undefined : only(event, "turn", "freesUse")),
  waitStarted: (event) => only(event, "participant", "waiting", "trigger"),
  waitEnded: (event) => only(event, "participant", "waiting"),
  combatEnded: (event) => only(event),
  newRoundClaimed: (event) => only(event, "character"),
  orderSet: withheld,
  initiativeSet: (event) => only(event, "participant", "initiative", "modifier"),
  foeSet: withheld,
  villainJoined: withheld,
  foeHpSet: withheld,
  foeDown: (event) => only(event, "foe", "down"),
  foeRemoved: withheld,
  rollCalled: withheld,
  opposed: withheld,
  rangeLearned: withheld,
  heroMet: withheld,
  rollOpened: (event) => (event.public ? only(event, ...OPENED, "target") : only(event, ...OPENED)),
  rollAmended: (event) => only(event, ...ON_ROLL, ...WEAPON, "modifier", "label", "rearmed", "bonuses", "late", "was"),
  targetSet: (event) => (event.public ? only(event, ...ON_ROLL, "target", "public") : undefined),
  rollRenamed: withheld,
  defenceKept: withheld,
  d20Rolled: (event) =>
    event.blind
      ? undefined
      : only(event, ...ON_ROLL, "d20", "total", "real", "taken", "again", "bonuses", "instructed"),
  kept: (event) => only(event, ...ON_ROLL, "total", "blind", "instructed"),
  choiceClosed: (event) => only(event, ...ON_ROLL),
  choiceReopened: (event) => only(event, ...ON_ROLL),
  tied: (event) => only(event, ...ON_ROLL),
  revealed: (event) => {
    if (event.ofFoe) return only(event, ...ON_ROLL, "outcome");
    return event.public ? only(event, ...RESULT, "target", "rescued") : only(event, ...RESULT);
  },
  damageRolled: (event) => (event.npc ? only(event, ...DAMAGE) : only(event, ...DAMAGE, "dice", "added", "extraDice")),
  rollClosed: (event) => only(event, ...ON_ROLL, "unjudged", "blind"),
  // Players number their log for themselves.
  undone: ({ type, shown }) => (shown === undefined ? undefined : { type, entry: shown }),
};

function disclose<T extends Type>(type: T, event: EventOf<T>): TableEvent | undefined {
  return DISCLOSURES[type](event);
}

/** An event as players may know it, if they were told of it. */
export function forPlayers(event: TableEvent): TableEvent | undefined {
  return disclose(event.type, event);
}

export function participantOf(event: TableEvent): string | undefined {
  if ("character" in event) return event.character;
  if (event.type === "turnStarted") return event.turn;
  if ("participant" in event) return event.participant;
  if (event.type === "rollCalled") return undefined;
  if ("foe" in event) return event.foe;
  // An event that is about nobody is told whoever is hidden, so a new one must be listed here on purpose.
  event.type satisfies
    | "periodStarted"
    | "rulesChanged"
    | "roundStarted"
    | "combatEnded"
    | "orderSet"
    | "undone"
    | "timePassed"
    | `encounter${string}`
    | `power${string}`
    | `followUp${string}`
    | "savesCalled";
  return undefined;
}

const SEEN_ON_FOES: readonly Type[] = ["foeDown", "bluntingTold", "conditionSet", "conditionEnded"];

/** Whether players see this happen to an NPC or a foe. Of a roll, they get the result once the GM shows it. */
function isSeenOfGmSide(event: TableEvent, state: TableState, id: string, roll: Roll | undefined): boolean {
  if (event.type === "revealed" || event.type === "damageRolled") return roll?.shown === true;
  if (event.type === "turnStarted") return isTurnVisible(state, id);
  return SEEN_ON_FOES.includes(event.type) && isPlaceVisible(state, id);
}

/** Who and what an event is about, given the states on either side of it, and whether players are told of it. */
export function describe(
  event: TableEvent,
  before: TableState,
  after: TableState,
): { subject: Subject; told: boolean } {
  const id = participantOf(event);
  const told = forPlayers(event) !== undefined;
  if (id === undefined) return { subject: {}, told };
  const state = membersOf(after, id).length > 0 ? after : before;
  const [creature] = membersOf(state, id);
  const rollId = "roll" in event && "character" in event ? event.roll : undefined;
  const roll = byId(after.rolls, rollId) ?? byId(before.rolls, rollId);
  const { kind, check, label, confirms, foeName: foe } = roll?.terms ?? {};
  const name = creature?.foe?.group === id ? creature.foe.groupName : (roll?.npc ?? (creature && nameOf(creature)));
  const subject = { name, kind, check, label, foe, confirmation: confirms !== undefined || undefined };
  // A condition that a foe already had would tell players nothing but that it failed a save.
  const isRepeat =
    event.type === "conditionSet" && byId(creatureNamed(before, id)?.effects ?? [], conditionId(event.condition));
  if (creature?.side !== "party") return { subject, told: told && !isRepeat && isSeenOfGmSide(event, state, id, roll) };
  // Players saw a roll close when it was set aside.
  const closedAlready = event.type === "rollClosed" && byId(before.rolls, rollId)?.setAside;
  return { subject, told: told && roll?.shown !== false && !closedAlready };
}
