import { parseGuess, rollAdvice } from "../../advice/roll-advice.ts";
import { adviceLine, adviceVerdict } from "../../i18n/advice.ts";
import { rollName } from "../../i18n/game.ts";
import type { RefusalCode } from "../../table/refusal.ts";
import type { RollView } from "../../table/views/types.ts";
import { BUTTONS, type Card, cardsIn, drawCard, nameOf, SHARED, seatOf, type Verb } from "../channel/cards.ts";
import { usersOf } from "../channel/channels.ts";
import type { Post } from "../channel/discord.ts";
import { plainMarkdown } from "../log-file.ts";
import { type Answer, decline, inPlace, inPrivate } from "./reply.ts";
import type { Visit } from "./visit.ts";

function cardWith({ view, say }: Visit, id: string): [Card, RollView] {
  for (const card of cardsIn(view)) for (const roll of card) if (roll.id === id) return [card, roll];
  return decline(say.oldButton);
}

/** The card of a roll as it is now. Unless it is `whole`, it has only that character's part of a call. */
export function drawn(visit: Visit, id: string, whole = false): Post {
  const [card, roll] = cardWith(visit, id);
  const [first = roll, ...rest] = card.filter(({ character }) => whole || character === roll.character);
  return drawCard(visit.view, [first, ...rest], visit.channel.language, usersOf(visit.room));
}

/** What a phone would say of this roll. It reads the players' view alone. */
export function oddsOf({ view, words, say, asked }: Visit, roll: RollView): string {
  const { dc } = asked.options;
  const guess = dc === undefined ? undefined : (parseGuess(dc) ?? decline(say.notAGuess));
  const given = rollAdvice(view, roll, { guess });
  const advice = given ? [adviceLine(given, roll, words), adviceVerdict(given, words)] : [say.noAdvice];
  const title = `**${nameOf(view, roll.character)}** · ${plainMarkdown(rollName(roll, words))}`;
  return [title, ...advice].filter(Boolean).join("\n");
}

/** Why a button does not fit the step that this roll is at. */
function whyNot(verb: Verb, { awaiting, d20, boostRefusal }: RollView): RefusalCode {
  if (!awaiting) return "already-revealed";
  if (verb === "roll") return d20 === undefined ? "undecided" : "already-rolled";
  return awaiting === "roll" ? "not-rolled" : (boostRefusal ?? "stale");
}

function isVerb(verb: string): verb is Verb {
  return Object.hasOwn(BUTTONS, verb);
}

/** Anyone can press any button at any time, so its roll, its step and the presser's seat are all checked. */
export async function press(visit: Visit, button: string): Promise<Answer> {
  const { view, words, say, player, gm } = visit;
  const [verb = "", id = "", d20] = button.split(":");
  if (!isVerb(verb)) decline(say.unknownCommand);
  if (!gm) visit.asPlayer();
  const [card, named] = cardWith(visit, id);
  const isShared = d20 === SHARED;
  const meant = isShared ? card : [named];
  const own = meant.filter((roll) => seatOf(view, roll) === player?.seat);
  const caller = (own.length > 0 ? player : gm) ?? decline(say.notYours);
  const theirs = own.length > 0 ? own : meant;
  const roll = theirs.find(BUTTONS[verb].fits) ?? decline(words.refusals[whyNot(verb, theirs[0] ?? named)]);
  if (!isShared && d20 !== String(roll.d20 ?? "")) decline(say.oldButton);
  if (verb === "odds") return inPrivate(oddsOf(visit, roll));
  // A second press would fall on the next roll, so whoever has several gets buttons that name one.
  if (theirs.length > 1) return inPrivate(drawn(visit, roll.id));
  const seen = view.characters.find((one) => one.id === roll.character)?.seen;
  const command = verb === "critical" ? ({ type: "rollDamage", critical: true } as const) : { type: verb };
  await visit.send(caller, { ...command, roll: roll.id, seen });
  return inPlace(drawn(visit, roll.id, isShared));
}
