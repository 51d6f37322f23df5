export const host = {
  failures: {
    "invalid-command": "The server does not understand this request.",
    unauthorized: "This link is wrong or no longer works: ask for a new one.",
    forbidden: "This link does not allow that.",
    "not-found": "There is nothing at this address.",
    "seat-taken": "Someone already plays this character. The GM can free the seat.",
    "too-many-tokens": "This seat has too many links. Free the seat, or replace the GM’s link, to start afresh.",
    "resent-too-late":
      "The answer was lost, and too much has been played since to send this again safely. Look in the log to see whether it counted.",
    "unknown-character": "There is no such player character at this table.",
    "bad-signature": "This request is not signed by Discord.",
    "bot-token-refused":
      "Discord does not accept this token. In its portal, open Bot, choose Reset Token, and paste the new one. The application’s ID, public key and client secret are not the token.",
    "discord-cannot-call":
      "Discord could not reach this server at its public address. That address must be open to the whole Internet, with a valid certificate and no login in front of it.",
    "discord-needs-https": "Discord can only call a site that has an HTTPS address. Deploy this one first.",
    "application-in-use":
      "This application has another bot’s commands, which connecting it would erase. Make a new one in Discord’s portal.",
    "discord-refused":
      "Discord refused to set up this application. Check it in Discord’s portal, and paste its token again.",
    "discord-unreachable":
      "Discord does not answer, or has asked for a pause. Check the server’s Internet connection, and try again in a moment.",
    "not-a-webhook":
      "This is not the address of a Discord webhook. In the channel’s settings, open Integrations, then Webhooks, and use Copy Webhook URL.",
    "webhook-gone": "Discord no longer knows this webhook. Make a new one, and paste its address.",
    "not-a-discord-user":
      "A Discord user id is a number of 17 to 20 digits, and not your name. Turn on Developer Mode in Discord, then use Copy User ID on your profile.",
    "no-application": "No Discord application is connected. Connect one on the home page first.",
    "rate-limited": "Too many requests: wait a moment and try again.",
    "too-many-connections": "This seat is open on too many screens: close one.",
    internal: "The server ran into a fault, and did nothing.",
    "damaged-table":
      "This table’s stored log is damaged, so play has stopped. The host can bring the table back with “action-points recover”.",
    "data-lost":
      "The server’s data was deleted, moved or damaged, so play has stopped. The server’s terminal tells the host what to do.",
    busy: "Too many exports or restores are under way: try again in a moment.",
    "storage-failed": "The server could not save this, so nothing changed. Its disk may be full, or its data locked.",
    "too-many-tables": "This site has all the tables that it can hold: export one and delete it, to make room.",
    closed: "This site is closed until its owner sets it up. Its home page says how.",
    unreachable:
      "Cloudflare did not reach the table: try again. If this lasts, the site may have used its free allowance, which starts afresh at midnight UTC.",
  },
  closed: {
    title: "This site is not open yet",
    noKey:
      "Its owner must set the secret HOST_KEY to 32 or more random letters and digits. It is missing, or too easy to guess.",
    badAddress: (variable: string): string =>
      `Its owner must correct or delete the variable ${variable}, whose addresses must look like https://example.org.`,
    copy: "If you are the owner, copy this key, which was drawn for you alone:",
    open: "In Cloudflare’s dashboard, open this Worker, then Settings, then Variables and Secrets.",
    add: "Add a Secret named HOST_KEY, paste the key as its value, and choose Deploy.",
    link: "Then open your GM’s link.",
    keep: "Keep it to yourself.",
  },
  tooOld: ({ safari, chrome, firefox }: Record<"safari" | "chrome" | "firefox", number>): string =>
    `This browser is too old for Action Points, which needs at least Safari or iOS ${safari}, Chrome or Edge ${chrome}, or Firefox ${firefox}. Update it, or use another device.`,
  channel: {
    greeting: (table: string): string => `Action Points now posts here what the players of “${table}” can see.`,
    sentAgain: "Sent again. A line whose number is already above did not happen twice.",
    waitingFor: (who: string, task: string): string => `Waiting for ${who} ${task}.`,
    toRoll: (roll: string): string => `to roll (${roll})`,
    toDecide: (roll: string): string => `to spend or keep (${roll})`,
    toAct: "to take their turn",
    waitingForGm: "Waiting for the GM.",
  },
  restored: "restored",
  logFile: { columns: ["Entry", "Time (UTC)", "Who", "What happened", "Undone"], undone: "undone", separator: "," },
};
