import type { Language } from "../../i18n/language.ts";
import type { ChannelStatus } from "../../protocol/channel.ts";
import type { StoredTable } from "../storage.ts";
import type { Delivery, Progress, Reply } from "./posts.ts";

// A table's channel is kept in its private settings, so that it is in no view, log or export.

/** A channel where the application's bot posts, and takes commands. */
export interface Tie {
  readonly channel: string;
  /** The Discord user who tied it, and the hash of the GM's token that asked for the code. */
  readonly user: string;
  readonly gm: string;
}

export interface Channel {
  /** A webhook's address or, for a tie, a value that no other has. */
  readonly address: string;
  readonly tie?: Tie;
  /** What the bot sent and Discord has not confirmed. It is sent again as it was, so that its nonce can stop a repeat. */
  readonly sent?: Delivery;
  /** Counts what is done with, so that two posts of the same text have different nonces. */
  readonly serial?: number;
  readonly language: Language;
  readonly progress: Progress;
  /** Nothing is sent before this time. */
  readonly notBefore: number;
  /** The tries that have failed in a row. */
  readonly failures: number;
  readonly trouble?: ChannelStatus["trouble"];
}

export function channelOf(stored: StoredTable): Channel | undefined {
  const json = stored.privateSetting("channel");
  return json === undefined ? undefined : JSON.parse(json);
}

export function storeChannel(stored: StoredTable, channel: Channel | undefined): void {
  const before = channelOf(stored)?.address;
  if (before !== undefined && before !== channel?.address) {
    stored.noteWithdrawn(before);
    storeReplies(stored, []);
  }
  stored.setPrivateSetting("channel", channel && JSON.stringify(channel));
}

/** What the GM is told, which leaves out the address. */
export function channelStatus(stored: StoredTable): ChannelStatus | undefined {
  const channel = channelOf(stored);
  if (!channel) return undefined;
  const { language, progress, trouble, tie } = channel;
  return { language, hasPosted: progress.greeted, trouble, tied: tie && true };
}

/** After this, Discord refuses to look for a reply, which is then taken for lost. */
const REPLY_MS = 840_000;

/** The replies that are still to be looked for. They are kept apart, since they come while a post is under way. */
export function repliesIn(stored: StoredTable, now: number): Reply[] {
  const replies: Reply[] = JSON.parse(stored.privateSetting("discord-replies") ?? "[]");
  return replies.filter(({ at }) => now - at < REPLY_MS);
}

export function storeReplies(stored: StoredTable, replies: readonly Reply[]): void {
  stored.setPrivateSetting("discord-replies", replies.length > 0 ? JSON.stringify(replies) : undefined);
}

export function discordUser(stored: StoredTable, seat: string): string | undefined {
  return stored.privateSetting(`discord-user ${seat}`);
}

/** The hash of the token that gave this seat's Discord id, if one did. */
export function voucher(stored: StoredTable, seat: string): string | undefined {
  return stored.privateSetting(`discord-voucher ${seat}`);
}

export function storeDiscordUser(stored: StoredTable, seat: string, user: string | undefined, by?: string): void {
  stored.setPrivateSetting(`discord-voucher ${seat}`, by);
  stored.setPrivateSetting(`discord-user ${seat}`, user);
}
