import type { Language } from "../../i18n/language.ts";
import { fail } from "../failure.ts";
import type { Room } from "../room.ts";
import type { Store, StoredTable } from "../storage.ts";
import { afterBotPost, nextBotPost } from "./bot-posts.ts";
import { callDiscord, messageOf, type Receipt, type Send, webhookAddress, webhookCall } from "./discord.ts";
import { type Delivery, nextPost, type Reply, repeatNotice, type Source } from "./posts.ts";
import {
  type Channel,
  channelOf,
  discordUser,
  repliesIn,
  storeChannel,
  storeReplies,
  type Tie,
} from "./stored-channel.ts";

/** What a platform gives the host, so that it can post to Discord. */
export interface Courier {
  readonly send: Send;
  /** Has `Channels.deliver` called for this table after a delay, in place of any call that was asked for before. */
  readonly wake: (table: string, delayMs: number) => void;
  /** The token of the Discord application, if one is connected. */
  readonly botToken?: () => Promise<string | undefined>;
}

export interface ChannelsSetup {
  readonly courier?: Courier;
  readonly store: Store;
  readonly now: () => number;
  readonly hash: (secret: string) => string;
  readonly room: (id: string) => Room | undefined;
  readonly failed: (error: unknown) => unknown;
}

/** What happens within this time goes in one post. In a tied channel, people are waiting for it. */
const BATCH_MS = { webhook: 3000, tie: 300 };
const POSTED: Receipt = { outcome: "posted", waitMs: 0 };
const NONCE_LENGTH = 25;
const RETRY_MS = 5000;
const LONGEST_RETRY_MS = 900_000;
/** A shorter wait is ordinary, and the GM is not told of it. */
const LONG_LIMIT_MS = 60_000;

/** Discord bans those who keep trying a webhook that it has refused. */
function isStopped({ trouble }: Channel): boolean {
  return trouble === "gone" || trouble === "refused" || trouble === "needs-thread";
}

function hasNews(stored: StoredTable, channel: Channel): boolean {
  const { length } = stored;
  const { greeted, after, cardsAt = after } = channel.progress;
  const shown = length > 0 ? (stored.read(length, length)[0]?.shown ?? 0) : 0;
  return !isStopped(channel) && (!greeted || shown > Math.min(after, cardsAt));
}

/** By seat, the Discord ids to notify. */
export function usersOf({ stored, seats }: Room): Map<string, string> {
  const users = new Map<string, string>();
  for (const seat of seats.held().keys()) {
    const user = discordUser(stored, seat);
    if (user) users.set(seat, user);
  }
  return users;
}

function nextDelivery(room: Room, { tie, sent, language, progress }: Channel, now: number): Delivery {
  const { name, stored, game } = room;
  const source: Source = { name, log: stored, view: game.views.players, language, users: usersOf(room) };
  return tie ? (sent ?? nextBotPost(source, progress, repliesIn(stored, now))) : nextPost(source, progress);
}

/** Discord may have kept a post that it did not confirm, and cannot be asked. The next try warns that it may be a repeat. */
function unconfirmed(channel: Channel, delivery: Delivery): Channel {
  if (delivery.reply) return channel;
  return { ...channel, sent: channel.tie && delivery, progress: { ...channel.progress, unconfirmed: true } };
}

function afterReceipt(channel: Channel, delivery: Delivery, receipt: Receipt, now: number): Channel {
  const { outcome, waitMs, progress } = channel.tie
    ? afterBotPost(delivery, receipt, now)
    : { ...delivery, ...receipt };
  if (outcome === "posted") {
    const serial = channel.tie && (channel.serial ?? 0) + 1;
    return { ...channel, progress, serial, sent: undefined, notBefore: now + waitMs, failures: 0, trouble: undefined };
  }
  const isOrdinary = outcome === "limited" && waitMs > 0;
  const pause = isOrdinary ? waitMs : Math.max(waitMs, Math.min(LONGEST_RETRY_MS, RETRY_MS * 2 ** channel.failures));
  const trouble = outcome === "limited" && pause < LONG_LIMIT_MS ? undefined : outcome;
  const tried = outcome === "unreachable" ? unconfirmed(channel, delivery) : channel;
  return { ...tried, notBefore: now + pause, failures: channel.failures + 1, trouble };
}

/**
 * Posts each table's players' log to its Discord channel. The log is the queue: play only asks to be woken, and how far
 * a channel has got is stored after each post, so that a slow or failing one costs play nothing and loses nothing.
 */
export class Channels {
  readonly #setup: ChannelsSetup;
  readonly #followed = new WeakSet<Room>();
  /** The tables that the courier is to wake. */
  readonly #due = new Set<string>();
  readonly #sending = new Set<string>();

  constructor(setup: ChannelsSetup) {
    this.#setup = setup;
  }

  /** Listens to a room that has a channel. It hears only what players do, so not even a post's timing tells a secret. */
  follow(room: Room): void {
    if (this.#followed.has(room) || !channelOf(room.stored)) return;
    this.#followed.add(room);
    room.game.feed.subscribe("players", () => {
      const { id } = room.stored;
      if (!this.#due.has(id)) this.#wake(id, BATCH_MS[channelOf(room.stored)?.tie ? "tie" : "webhook"]);
    });
  }

  /** Takes up what a table had left to post when the host last stopped. */
  resume(id: string): void {
    const stored = this.#setup.store.find(id);
    const channel = stored && channelOf(stored);
    if (channel && hasNews(stored, channel)) this.#wake(id, 0);
  }

  /** Sets a table's channel. One that replaces another goes on from where that stopped. No address keeps the last. */
  connect(room: Room, language: Language, pasted?: string): void {
    const before = channelOf(room.stored);
    if (before?.tie && pasted === undefined) {
      this.tie(room, language, before.tie);
      return;
    }
    const address = (pasted === undefined ? before?.address : webhookAddress(pasted)) ?? fail("not-a-webhook");
    const same = address === before?.address ? before : undefined;
    if (same?.trouble === "gone") fail("webhook-gone");
    const { after, called } = before?.progress ?? { after: room.game.views.players.entries, called: [] };
    const progress = same?.language === language ? same.progress : { after, called, lines: 0, greeted: false };
    const notBefore = same && (same.trouble ?? "limited") === "limited" ? same.notBefore : 0;
    this.#open(room, { address, language, progress, notBefore, failures: 0 });
  }

  /** Has the bot post in a channel, in place of any webhook, and greet it. The same channel keeps its cards. */
  tie(room: Room, language: Language, tie: Tie): void {
    const before = channelOf(room.stored);
    const same = before?.tie?.channel === tie.channel ? before : undefined;
    const { after, called } = before?.progress ?? { after: room.game.views.players.entries, called: [] };
    const progress = { after, called, lines: 0, greeted: false, cards: same?.progress.cards };
    const address = same?.tie?.user === tie.user ? same.address : crypto.randomUUID();
    const notBefore = same && !isStopped(same) ? same.notBefore : 0;
    this.#open(room, { address, tie, serial: before?.serial, language, progress, notBefore, failures: 0 });
  }

  /** Posts a table's news without waiting for more. */
  hurry({ stored: { id } }: Room): void {
    this.#due.delete(id);
    this.#wake(id, 0);
  }

  /** Notes a public reply, so that the channel does not post what it shows. */
  noteReply({ stored }: Room, reply: Omit<Reply, "at">): void {
    const { store, now, failed } = this.#setup;
    try {
      store.commit(() => storeReplies(stored, [...repliesIn(stored, now()), { ...reply, at: now() }]));
    } catch (error) {
      // Its command counted, so it must not be answered as a failure.
      failed(error);
    }
  }

  disconnect(room: Room): void {
    this.#store(room, undefined);
  }

  /** Sends a table's next post, if one is due, and asks to be woken for the one after. It never throws. */
  async deliver(id: string): Promise<void> {
    this.#due.delete(id);
    if (this.#sending.has(id)) return;
    this.#sending.add(id);
    try {
      const delayMs = await this.#post(id);
      if (delayMs !== undefined) this.#wake(id, delayMs);
    } catch (error) {
      this.#setup.failed(error);
    } finally {
      this.#sending.delete(id);
    }
  }

  /** Gives the time until the next post, if there is one to send. */
  async #post(id: string): Promise<number | undefined> {
    const { courier, now } = this.#setup;
    const game = this.#pending(id)?.room.game;
    if (game && !game.isLoaded) await new Promise<void>((loaded) => game.whenLoaded(loaded));
    const pending = this.#pending(id);
    if (!pending || !courier) return undefined;
    const { room, channel } = pending;
    if (channel.notBefore <= now()) {
      const delivery = nextDelivery(room, channel, now());
      const isEmpty = !delivery.post.content && !delivery.reply;
      // Stored first, in case the host stops before the answer comes.
      const sending = isEmpty ? channel : unconfirmed(channel, delivery);
      if (sending !== channel) this.#store(room, sending);
      const receipt = isEmpty ? POSTED : await this.#send(courier, channel, delivery);
      // Meanwhile the GM may have changed the channel, or deleted the table.
      const current = this.#pending(id);
      if (current && JSON.stringify(current.channel) === JSON.stringify(sending)) {
        const next = afterReceipt(channel, delivery, receipt, now());
        this.#store(current.room, next, next.failures === 0 ? delivery.reply : undefined);
      }
    }
    const left = this.#pending(id);
    return left && Math.min(LONGEST_RETRY_MS, Math.max(0, left.channel.notBefore - now()));
  }

  async #send({ send, botToken }: Courier, channel: Channel, delivery: Delivery): Promise<Receipt> {
    const { address, tie, sent, serial, language } = channel;
    const { post, progress, card, reply } = delivery;
    if (reply) return callDiscord(send, { method: "GET", path: reply.path });
    if (!tie) return callDiscord(send, webhookCall(address, post));
    const token = await botToken?.();
    if (token === undefined) return { outcome: "gone", waitMs: 0 };
    const path = `/channels/${tie.channel}/messages`;
    const edited = card && progress.cards?.[card]?.message;
    if (edited) return callDiscord(send, { token, method: "PATCH", path: `${path}/${edited}`, body: messageOf(post) });
    const nonce = this.#setup.hash(JSON.stringify([tie.channel, serial, post])).slice(0, NONCE_LENGTH);
    // Discord answers a repeated nonce with the first post, but for a few minutes only.
    const content = sent && !card ? `${repeatNotice(language)}\n${post.content}` : post.content;
    const body = { ...messageOf({ ...post, content }), nonce, enforce_nonce: true };
    return callDiscord(send, { token, method: "POST", path, body });
  }

  #open(room: Room, channel: Channel): void {
    this.#store(room, channel);
    this.follow(room);
    this.hurry(room);
  }

  #pending(id: string): { room: Room; channel: Channel } | undefined {
    const room = this.#setup.room(id);
    const channel = room && channelOf(room.stored);
    return channel && hasNews(room.stored, channel) ? { room, channel } : undefined;
  }

  #store(room: Room, channel: Channel | undefined, settled?: Reply): void {
    const { stored } = room;
    const { store, now } = this.#setup;
    store.commit(() => {
      storeChannel(stored, channel);
      if (settled)
        storeReplies(
          stored,
          repliesIn(stored, now()).filter(({ path }) => path !== settled.path),
        );
    });
    room.tellAccess();
  }

  #wake(id: string, delayMs: number): void {
    if (this.#due.has(id)) return;
    this.#due.add(id);
    this.#setup.courier?.wake(id, delayMs);
  }
}
