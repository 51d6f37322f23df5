/** Connecting a Discord application, and tying a channel to a table. */
export const discord = {
  title: "Play in Discord",
  pitch: "Your group rolls, keeps and spends with buttons in its own channel. You set it up once.",
  setUp: "Set up Discord",
  manage: "Manage Discord",
  make: "Make an application in Discord’s portal, with New Application. Its name will be your bot’s.",
  portal: "Open Discord’s portal",
  paste: "In the application, open Bot, choose Reset Token, and paste the token here. Show it to nobody else.",
  token: "Bot token",
  newToken: "Another bot token",
  connect: "Connect",
  connecting: "Connecting…",
  disconnect: "Disconnect",
  connected: (name: string): string => `“${name}” is connected.`,
  byGateway: "It answers for as long as this server runs, and needs no public address.",
  byAddress: (address: string): string => `Discord calls this server at ${address}.`,
  add: "Add the bot to your Discord server. You need the Manage Server permission there.",
  install: "Add the bot to a server",
  tie: "Open a table and choose Invite, then Play in Discord, for the code that ties a channel to it.",

  tieHint:
    "Tie a Discord channel to this table. You become its GM there, and each player picks a character with /join.",
  replacesWebhook: "The channel will take the place of this table’s webhook.",
  getCode: "Get a code",
  otherChannel: "Tie another channel",
  typeIt: "In the channel, type /tie, pick its code option and paste this code. It works once, within ten minutes.",
  code: "One-time code",
  tied: "A channel is tied to this table.",
  untie: "Untie",
  troubles: {
    gone: "The channel was deleted, or Discord no longer accepts the bot’s token. Check the application on the home page and try again, or tie another channel.",
    "needs-thread": "The thread is locked. Unlock it and try again, or tie another channel.",
    refused:
      "The bot may not post in the channel. In the channel’s settings, open Permissions, and give the bot View Channel, Send Messages and, for a thread, Send Messages in Threads. Then try again.",
  },
};
