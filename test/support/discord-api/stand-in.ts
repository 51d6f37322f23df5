import { expect, onTestFinished } from "vitest";
import { startDiscord } from "./api.ts";

export { BOT_TOKEN, CHANNEL, WEBHOOK, WEBHOOK_TOKEN } from "./api.ts";

/** Discord for one test, which fails if any request breaks Discord's rules. */
export async function discordApi(options?) {
  const discord = await startDiscord(options);
  onTestFinished(() => {
    discord.close();
    expect(discord.breaches).toEqual([]);
  });
  return discord;
}

export const texts = (messages) => messages.map(({ text }) => text);
export const pingsIn = (discord) => discord.channel().flatMap(({ pinged }) => pinged);
