import { setTimeout as sleep } from "node:timers/promises";
import { BOT_TOKEN, type Discord, type Message, type Person, startDiscord } from "discord-stand-in";
import type { Ticket } from "../../src/protocol/messages.ts";
import { campaignOf, restore, USUAL_CAMPAIGN } from "../campaign.ts";
import { newId, PLAYERS, SHEET } from "../script.ts";
import { growthRow, interleaved, median, printTable, SCALES, Timings } from "../support/figures.ts";
import { ask } from "../support/http.ts";
import { type ServerProcess, startOurs } from "../support/process.ts";
import { newFolder } from "../support/product.ts";

// Discord is the tests' stand-in, reached by the gateway as from a laptop. Ten times the usual size is a campaign ten
// times as long, with ten times as many characters in each call.

const ROUNDS = 7;
const LIMIT_MS = 10_000;

interface Group {
  readonly gm: Person;
  readonly player: Person;
  /** As the GM's screen would. */
  readonly send: (command: object) => Promise<unknown>;
  readonly timings: Timings;
}

async function tied(discord: Discord, server: ServerProcess, { table, token }: Ticket, scale: number): Promise<Group> {
  const send = (command: object): Promise<unknown> => ask(server, `tables/${table}/commands`, token, command);
  for (let count = PLAYERS.length; count < PLAYERS.length * scale; count++) {
    await send({ type: "addCharacter", character: `hero${count}`, ...SHEET });
  }
  const channel = String(800_000_000_000_000_000n + BigInt(scale));
  const [gm, player] = [discord.person("Gwen", { channel }), discord.person("Ann", { channel })];
  await gm.command("tie", await ask(server, `tables/${table}/channel/code`, token, {}));
  await player.command("join", { character: "kael" });
  return { gm, player, send, timings: new Timings() };
}

/** The first message from now on to have these words. */
async function posted({ messages }: Discord, words: RegExp): Promise<Message> {
  const [from, deadline] = [messages.length, performance.now() + LIMIT_MS];
  for (; performance.now() < deadline; await sleep(1)) {
    const found = messages.slice(from).find(({ text }) => words.test(text));
    if (found) return found;
  }
  throw new Error(`Nothing was posted with ${words}`);
}

async function playRound(discord: Discord, { gm, player, send, timings }: Group): Promise<void> {
  const time = async (what: string, words: RegExp, act: () => Promise<{ message: Message }>): Promise<Message> => {
    const { message } = await timings.time(what, act);
    if (!words.test(message.text)) throw new Error(`${what}: ${message.text}`);
    return message;
  };
  const card = /Reflex.*kael.*to roll/s;
  await timings.time("Complete a roll's name", () => player.complete("roll", "what", "wi"));
  const own = await time("`/roll`", /deciding/, () => player.command("roll", { what: "listen +5" }));
  await time("`/odds`", /Listen/, () => player.command("odds", { dc: "13-17" }));
  await time("Press Keep", /kept/, () => player.press(own, "Keep"));
  await time("`/reveal`", /Success/, () => gm.command("reveal", { outcome: "success" }));
  await time("`/points`", /kael/, () => player.command("points"));
  const [call] = await Promise.all([
    timings.time("From `/call` to its message", () => posted(discord, card)),
    time("`/call`", /Reflex/, () => gm.command("call", { what: "reflex", dc: 17 })),
  ]);
  await time("Press Roll in a call", /deciding/, () => player.press(call, "Roll"));
  await time("Press Spend in a call", /point spent/, () => player.press(call, "Spend"));
  await timings.time("Complete an entry to undo", () => gm.complete("undo", "entry", ""));
  for (const _step of ["spend", "roll", "call"]) await time("`/undo`", /Undone/, () => gm.command("undo"));
  // The channel has then caught up, so the next post waits as long as one can.
  await sleep(400);
  await timings.time("From a call on the GM's screen to its message", () =>
    Promise.all([posted(discord, card), send({ type: "callRoll", group: newId(), kind: "save", check: "reflex" })]),
  );
  await gm.command("undo");
}

export async function run(): Promise<void> {
  const [discord, data] = [await startDiscord(), newFolder()];
  const tickets = SCALES.map((scale) => ({ scale, ...restore(campaignOf(USUAL_CAMPAIGN * scale), data) }));
  const detour = `const send = fetch; globalThis.fetch = (to, init) => send("${discord.origin}" + new URL(to).pathname, init)`;
  const server = await startOurs(data, [`--import=data:text/javascript,${encodeURIComponent(detour)}`]);
  const groups: Group[] = [];
  try {
    await ask(server, "discord", server.hostKey, { token: BOT_TOKEN });
    for (const ticket of tickets) groups.push(await tied(discord, server, ticket, ticket.scale));
    await interleaved(ROUNDS, groups, (group) => playRound(discord, group));
  } finally {
    await server.stop();
    discord.close();
  }
  if (discord.breaches.length > 0) throw new Error(`Discord would refuse this: ${discord.breaches[0]}`);
  const medians = (what: string): number[] => groups.map(({ timings }) => median(timings.of(what)));
  const rows = groups[0]?.timings.names.map((what) => growthRow(what, medians(what)));
  printTable(["What", "Usual", "Ten times", "Ratio"], rows ?? []);
}
