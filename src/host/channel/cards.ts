import type { APIActionRowComponent, APIButtonComponentWithCustomId } from "discord-api-types/v10";
import { DISCORD_WORDS, HOST_WORDS, WORDS } from "../../i18n/all.ts";
import type { Words } from "../../i18n/en/index.ts";
import { outcomeName, rollName } from "../../i18n/game.ts";
import { type Language, signed } from "../../i18n/language.ts";
import type { PlayerView, RollView } from "../../table/views/types.ts";
import { needsPlayer } from "../../table/views/waits.ts";
import { plainMarkdown } from "../log-file.ts";
import { cut } from "../wording.ts";
import { POST_LENGTH, type Post } from "./discord.ts";

// A card is a message with buttons, drawn from the players' view: a call's rolls, or one roll with its confirmation.

export type Card = [RollView, ...RollView[]];

interface Button {
  readonly label: (words: Words) => string;
  readonly fits: (roll: RollView) => boolean | undefined;
  readonly style?: 1 | 3;
}

const isDeciding = ({ awaiting }: RollView): boolean => awaiting === "decision";

/** Each is named for the command that it sends, but for `odds` and `critical`. */
export const BUTTONS = {
  roll: { label: ({ player }) => player.roll, fits: ({ awaiting }) => awaiting === "roll", style: 1 },
  keep: { label: ({ player }) => player.keep, fits: isDeciding },
  boost: { label: ({ player }) => player.spend, fits: isDeciding, style: 3 },
  odds: { label: ({ common }) => common.odds, fits: isDeciding },
  confirmThreat: { label: ({ player }) => player.confirm, fits: ({ canConfirm }) => canConfirm },
  rollDamage: { label: ({ player }) => player.rollDamage, fits: ({ canRollDamage }) => canRollDamage },
  critical: { label: ({ player }) => player.rollCritical, fits: ({ damageIs }) => damageIs === "either" },
  claimRefund: { label: ({ player }) => player.claimRefund, fits: ({ canClaimRefund }) => canClaimRefund },
} as const satisfies Record<string, Button>;
export type Verb = keyof typeof BUTTONS;

/** What a button's `d20` is when it serves everyone on its card. */
export const SHARED = "all";

/** The room that a card has for its rolls, and the most that one takes besides its roller's name. */
const ROOM = 1600;
const LINE = 120;

export function nameOf(view: PlayerView, id: string): string {
  return plainMarkdown(view.characters.find((one) => one.id === id)?.name ?? id);
}

export function seatOf(view: PlayerView, { character }: RollView): string {
  return view.characters.find(({ id }) => id === character)?.master ?? character;
}

export function hasButton(roll: RollView): boolean {
  return Object.values<Button>(BUTTONS).some(({ fits }) => fits(roll));
}

/** The open rolls that the GM asked for: by a call, or by revealing a threat. */
export function calledIn(card: Card): RollView[] {
  return card.filter(({ awaiting, own, confirms }) => awaiting && (!own || (confirms && card[0].outcome)));
}

/** The party's rolls, by card. A group's id may be used again, and a crowd's call takes several cards. */
export function cardsIn(view: PlayerView): Card[] {
  const cards: Card[] = [];
  const size = (rolls: RollView[]): number =>
    rolls.reduce((sum, { character }) => sum + LINE + 2 * nameOf(view, character).length, 0);
  for (const roll of view.rolls.filter(({ name }) => name === undefined)) {
    const last = cards.findLast(([{ id, group }]) => (roll.confirms ? id === roll.confirms : group === roll.group));
    const isCalledWith = roll.group !== undefined && !last?.some(({ character }) => character === roll.character);
    if (last && (roll.confirms || isCalledWith) && size([...last, roll]) <= ROOM) last.push(roll);
    else cards.push([roll]);
  }
  return cards;
}

function sumOf({ d20, modifier, added, bonus, total }: RollView): string {
  const terms = [modifier, added, bonus].flatMap((term) => (term ? signed(term) : []));
  return `d20 **${d20}**${terms.length > 0 ? ` ${terms.join(" ")} = **${total}**` : ""}`;
}

function lineOf(view: PlayerView, roll: RollView, title: string, language: Language): string {
  const [words, own] = [WORDS[language], DISCORD_WORDS[language]];
  const { awaiting, actionDice, outcome, damage, d20 } = roll;
  const { points = 0, temporary = [] } = view.characters.find(({ id }) => id === roll.character) ?? {};
  const inHand = temporary.reduce((sum, more) => sum + more.points, points);
  const name = plainMarkdown(rollName(roll, words));
  return [
    `**${nameOf(view, roll.character)}**`,
    name !== title && name,
    d20 !== undefined && sumOf(roll),
    needsPlayer(roll) && roll.modifier === undefined && own.noModifier,
    actionDice && own.spent(actionDice.length > 1 ? actionDice.join(", ") : ""),
    roll.refunded && words.common.refunded,
    roll.kept && own.kept,
    awaiting === "roll" && words.common.steps.roll,
    awaiting === "decision" && `${words.common.steps.decision} (${words.game.points(inHand)})`,
    outcome && `**${outcomeName(roll, outcome, words)}**`,
    damage !== undefined && words.common.damage(damage),
  ]
    .filter(Boolean)
    .join(" · ");
}

function rowsOf(card: Card, words: Words): APIActionRowComponent<APIButtonComponentWithCustomId>[] {
  const [first] = card;
  const isShared = card.some(({ character }) => character !== first.character);
  if (!card.some(hasButton)) return [];
  // These keep their places, so that the second half of a double press lands on no other.
  const fixed = ["keep", "boost", "odds", (!first.own || card.length > 1) && "roll"];
  const buttons = Object.entries<Button>(BUTTONS).flatMap(([verb, { label, fits, style = 2 }]) => {
    const roll = card.find(fits);
    if (!roll && !fixed.includes(verb)) return [];
    const { id, d20 = "" } = isShared ? { id: first.id, d20: SHARED } : (roll ?? first);
    return { type: 2, style, label: label(words), custom_id: `${verb}:${id}:${d20}`, disabled: !roll } as const;
  });
  return [buttons.slice(0, 5), buttons.slice(5)].flatMap((row) => (row.length > 0 ? { type: 1, components: row } : []));
}

/** `users` has, by seat, the Discord ids of those to notify while they are awaited. */
export function drawCard(view: PlayerView, card: Card, language: Language, users?: ReadonlyMap<string, string>): Post {
  const words = WORDS[language];
  const [first] = card;
  const title = plainMarkdown(rollName(first, words));
  const notes = [
    first.foeName && plainMarkdown(first.foeName),
    first.target !== undefined && words.game.target(first.kind, first.target),
    first.blind && card.some(needsPlayer) && words.player.blind,
  ];
  const awaited = calledIn(card).filter(needsPlayer);
  const userOf = (roll: RollView): string | undefined => users?.get(seatOf(view, roll));
  const names = awaited.map((roll) => `${nameOf(view, roll.character)}${userOf(roll) ? ` <@${userOf(roll)}>` : ""}`);
  const isGmAwaited =
    calledIn(card).length > 0 || card.some(({ awaiting, dueVerdict }) => awaiting === "reveal" && dueVerdict);
  const lines = [
    [`🎲 **${title}**`, ...notes].filter(Boolean).join(" · "),
    ...card.map((roll) => lineOf(view, roll, title, language)),
    awaited.some(({ modifier }) => modifier === undefined) && DISCORD_WORDS[language].addModifier(title),
    names.length > 0
      ? DISCORD_WORDS[language].waitingFor(names.join(", "))
      : isGmAwaited && HOST_WORDS[language].channel.waitingForGm,
  ];
  return {
    content: cut(lines.filter(Boolean).join("\n"), POST_LENGTH),
    users: [...new Set(awaited.flatMap((roll) => userOf(roll) ?? []))],
    components: rowsOf(card, words),
  };
}
