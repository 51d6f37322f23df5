import { DISCORD_WORDS, HOST_WORDS } from "../../i18n/all.ts";
import type { LogLine } from "../../table/log/page.ts";
import { plainMarkdown } from "../log-file.ts";
import { cut } from "../wording.ts";
import { calledIn, cardsIn, drawCard, hasButton } from "./cards.ts";
import { EDIT_ERRORS, POST_LENGTH, type Post, PRIVATE, type Receipt, UNKNOWN_CHANNEL } from "./discord.ts";
import { type Delivery, nextPost, type Progress, type Reply, type Source } from "./posts.ts";

// A tied channel hears the same log as a webhook's, less what its cards and replies show. Each call has a card, and so
// has each `/roll`.

type Outcome = Receipt & { readonly progress: Progress };

const NOTHING: Post = { content: "", users: [] };

/** Discord takes a reply for three seconds, so one that it lacks may still be on its way. */
const REPLY_WITHIN_MS = 3500;
const LOOK_AGAIN_MS = 700;

/** The roll whose card shows this line. An outcome is always posted, since its card may be far up the channel. */
function cardedRoll(line: LogLine): string | undefined {
  const { type } = line;
  if (type === "rollClosed") return line.blind ? undefined : line.roll;
  return type === "rollOpened" || type === "d20Rolled" || type === "kept" || type === "boosted" ? line.roll : undefined;
}

/** The card of a roll that the table no longer holds keeps its text, and loses its buttons. */
function withdrawn(drawn: Post | undefined, note: string): Post | undefined {
  if (!drawn?.components?.length) return drawn;
  return { content: `${cut(drawn.content, POST_LENGTH - note.length - 1)}\n${note}`, users: [], components: [] };
}

/** In this order: the greeting, a reply to look for, the log's next lines, and a card that is out of date. */
export function nextBotPost(source: Source, from: Progress, [reply]: readonly Reply[]): Delivery {
  const { name, view, language, users } = source;
  const say = DISCORD_WORDS[language];
  const sure = { ...from, unconfirmed: undefined };
  if (!from.greeted) {
    const content = `${plainMarkdown(HOST_WORDS[language].channel.greeting(name))} ${say.howToJoin}`;
    return { post: { content, users: [] }, progress: { ...sure, greeted: true, cardsAt: -1 } };
  }
  if (reply) return { post: NOTHING, reply, progress: { ...sure, cardsAt: -1 } };
  const all = new Map(cardsIn(view).map((card) => [card[0].id, card]));
  const called = [...all].flatMap(([id, card]) => (calledIn(card).length > 0 ? id : []));
  const cards = { ...Object.fromEntries(called.map((id) => [id, {}])), ...from.cards } as Required<Progress>["cards"];
  if (from.after < view.entries) {
    const onCards = new Set(Object.keys(cards).flatMap((key) => all.get(key)?.map(({ id }) => id) ?? []));
    const isShown = (line: LogLine, entry: number): boolean =>
      from.replied?.includes(entry) || onCards.has(cardedRoll(line) ?? "");
    const { post, progress } = nextPost({ ...source, isShown, onCards }, from);
    const replied = from.replied?.filter((entry) => entry > progress.after);
    return { post, progress: { ...progress, cards, cardsAt: -1, replied } };
  }
  for (const [id, { message, drawn }] of Object.entries(cards)) {
    const card = all.get(id);
    const post = card ? drawCard(view, card, language, users) : withdrawn(drawn, `*${say.withdrawn}*`);
    if (!post || JSON.stringify(post) === JSON.stringify(drawn)) continue;
    // An edit notifies nobody, so a player's own roll gets a new message when the GM asks for its confirmation.
    const isAsked = card?.[0].own && post.users.length > (drawn?.users.length ?? 0);
    const next = { message: isAsked ? undefined : message, drawn: post };
    return { post, card: id, progress: { ...sure, cards: { ...cards, [id]: next } } };
  }
  const live = Object.entries(cards).filter(([id]) => all.get(id)?.some((roll) => roll.awaiting || hasButton(roll)));
  return { post: NOTHING, progress: { ...sure, cards: Object.fromEntries(live), cardsAt: view.entries } };
}

/** What a lost reply told is left for the channel to post. A card with no message is posted afresh. */
function afterSearch({ at, entries = [], card }: Reply, from: Progress, receipt: Receipt, now: number): Outcome {
  const { outcome, body } = receipt;
  if (outcome === "limited" || outcome === "unreachable") return { ...receipt, progress: from };
  const mayCome = outcome !== "posted" && now < at + REPLY_WITHIN_MS;
  if (mayCome) return { outcome: "limited", waitMs: LOOK_AGAIN_MS, progress: from };
  const message = outcome === "posted" && !((body?.flags ?? 0) & PRIVATE) ? body?.id : undefined;
  const cards = { ...from.cards, ...(card && { [card.id]: message ? { message, drawn: card.drawn } : {} }) };
  const replied = [...(from.replied ?? []), ...(message ? entries : [])];
  return { outcome: "posted", waitMs: 0, progress: { ...from, cards, replied } };
}

/** What Discord's answer comes to. A card that cannot be edited loses its message. */
export function afterBotPost({ progress, card, reply }: Delivery, receipt: Receipt, now: number): Outcome {
  if (reply) return afterSearch(reply, progress, receipt, now);
  const { code, id: message } = receipt.body ?? {};
  if (code === UNKNOWN_CHANNEL) return { ...receipt, outcome: "gone", progress };
  const before = card === undefined ? undefined : progress.cards?.[card];
  if (card === undefined || !before) return { ...receipt, progress };
  const isLost = before.message !== undefined && EDIT_ERRORS.includes(code);
  const cards = { ...progress.cards, [card]: isLost ? {} : { ...before, message } };
  return { ...receipt, outcome: isLost ? "posted" : receipt.outcome, progress: { ...progress, cards } };
}
