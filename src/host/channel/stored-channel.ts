import type { Language } from "../../i18n/language.ts";
import type { ChannelStatus } from "../../protocol/channel.ts";
import type { StoredTable } from "../storage.ts";
import type { Progress } from "./posts.ts";

// A table's channel is kept in its private settings, so that it is in no view, log or export.

export interface Channel {
  readonly address: string;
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
  if (before !== undefined && before !== channel?.address) stored.noteWithdrawn(before);
  stored.setPrivateSetting("channel", channel && JSON.stringify(channel));
}

/** What the GM is told, which leaves out the address. */
export function channelStatus(stored: StoredTable): ChannelStatus | undefined {
  const channel = channelOf(stored);
  return channel && { language: channel.language, hasPosted: channel.progress.greeted, trouble: channel.trouble };
}

export function discordUser(stored: StoredTable, seat: string): string | undefined {
  return stored.privateSetting(`discord-user ${seat}`);
}

export function storeDiscordUser(stored: StoredTable, seat: string, user: string | undefined): void {
  stored.setPrivateSetting(`discord-user ${seat}`, user);
}
