import { once } from "node:events";
import { setTimeout as pause } from "node:timers/promises";
import type { WebSocket } from "ws";
import type { Answer, ServerMessage, Ticket } from "../../src/protocol/messages.ts";
import { LIMITS } from "../../src/rules/limits.ts";
import type { Command } from "../../src/table/command.ts";
import { campaignOf, forgetSnapshots, restore } from "../campaign.ts";
import { join, newTable, playerTicket } from "../contenders/ours.ts";
import { figure, printTable, Timings } from "../support/figures.ts";
import { library } from "../support/library.ts";
import { type ServerProcess, startOurs } from "../support/process.ts";
import { newFile, newFolder } from "../support/product.ts";

const LONG_LOG = 250_000;
const FIRST_BACKUP_MS = 2000;

function many<T>(length: number, make: (index: number) => T): T[] {
  return Array.from({ length }, (_, index) => make(index));
}

/** Every other one is an NPC, since players and NPCs each have their own room for sheets and own rolls. */
const CHARACTERS = many(LIMITS.inPlay, (n) => `c${n}`);
const ROLLS = many(LIMITS.savedRolls, (n) => {
  return { kind: "attack" as const, label: `${"É".repeat(70)} ${n}`, modifier: 5, damage: "1d8", threat: 19 };
});
/** With their traits and bonuses, about as many as there is room for. */
const ROLLS_EACH = 35;

const REFLEX = { kind: "save", check: "reflex", modifier: 3 } as const;
const FIREBALL = { check: "reflex", target: 15, onSave: "half", damage: "10d6[fire]" } as const;

const MONSTERS = many(50, (n) => `monster${n}`);
/** What a paste of fifty stat blocks sends, which is nearly the longest command that a table takes. */
const PASTED = MONSTERS.map((foe, n) => ({
  foe,
  name: `Monster ${n}`,
  ac: 15,
  hp: 40,
  rolls: [REFLEX, ...ROLLS.slice(0, 7)],
  notes: "x".repeat(2000),
}));

function callForAll(group: string): Command {
  return { type: "callRoll", group, characters: CHARACTERS, kind: "save", target: 10 };
}

function bonusForAll(n: number): Command {
  return { type: "giveBonus", characters: CHARACTERS, bonus: `b${n}`, name: "Luck", modifier: 1, lasts: 1000 };
}

/** A fight with as many characters, retired NPCs, bonuses, foes and open rolls as a table takes, and every trait. */
function fullCampaign(): string {
  const table = library.createTable();
  const traits = [...library.ruleSet().traits.keys()];
  const attack = { label: ROLLS[0]?.label, foe: "foe-1", own: true, rollNow: true };
  const heroes = CHARACTERS.map((character, initiative): Command[] => [
    {
      type: "addCharacter",
      character,
      level: 20,
      traits,
      rolls: ROLLS.slice(0, ROLLS_EACH),
      hp: 9,
      npc: initiative % 2 === 1,
    },
    { type: "setInitiative", participant: character, initiative },
  ]);
  const commands: Command[] = [
    ...heroes.slice(0, -1).flat(),
    ...many(LIMITS.retired, (n): Command[] => [
      { type: "addCharacter", character: `npc${n}`, level: 20, npc: true },
      { type: "editCharacter", character: `npc${n}`, retired: true },
    ]).flat(),
    ...heroes.slice(-1).flat(),
    ...many(LIMITS.bonuses, bonusForAll),
    { type: "addFoes", foe: "foe", name: "Foe", count: LIMITS.foes, ac: 10, hp: 9999, initiative: 5, rolls: [REFLEX] },
    { type: "nextRound" },
    ...many(
      2 * LIMITS.ownRolls,
      (n): Command => ({ type: "openRoll", roll: `r${n}`, character: `c${n % LIMITS.inPlay}`, ...attack }),
    ),
    callForAll("first"),
  ];
  for (const command of commands) {
    const reply = table.send("gm", command);
    if (!reply.ok) throw new Error(`${command.type}: ${reply.message}`);
  }
  return newFile(table.exportCampaign("Sharn"));
}

async function answerTo(socket: WebSocket, command: Command): Promise<Answer> {
  socket.send(JSON.stringify({ ref: 1, command }));
  for (;;) {
    const { answers }: ServerMessage = JSON.parse((await once(socket, "message"))[0]);
    if (answers?.[0]) return answers[0];
  }
}

async function stalling<T>(server: ServerProcess, note: (stallMs: number) => void, work: () => Promise<T>): Promise<T> {
  await server.usage("stall");
  const result = await work();
  note((await server.usage("stall")).stallMs);
  return result;
}

/** A server backs its folder up as it starts, in another process. On two cores, that would be measured too. */
async function settledServer(data: string): Promise<ServerProcess> {
  const server = await startOurs(data);
  await pause(FIRST_BACKUP_MS);
  return server;
}

/** Sends a command, notes how long it held the server, and gives the number of its entry. */
type Send = (what: string, command: Command, refusal?: string) => Promise<number>;

function timedSend(server: ServerProcess, socket: WebSocket, stalls: Timings): Send {
  return async (what, command, refusal) => {
    const answer = await stalling(
      server,
      (ms) => stalls.add(what, ms),
      () => answerTo(socket, command),
    );
    if ((answer.ok ? undefined : answer.code) !== refusal) throw new Error(`${what}: ${JSON.stringify(answer)}`);
    return (answer.ok && answer.entry) || 0;
  };
}

/** At a new table, since a full one has no room for them. */
async function pasteFoes(server: ServerProcess, stalls: Timings): Promise<void> {
  const { socket } = await join(server, await newTable(server));
  const send = timedSend(server, socket, stalls);
  await send("New table: save a paste of 50 stat blocks", {
    type: "saveEncounter",
    encounter: "e",
    name: "Crypt",
    foes: PASTED,
  });
  await send("New table: bring all 50 into a fight", { type: "startEncounter", encounter: "e" });
  await send("New table: use a power on them", { type: "usePower", group: "f", targets: MONSTERS, ...FIREBALL });
  await send("New table: land it", { type: "revealAll" });
  socket.terminate();
}

async function playFull(campaign: string, stalls: Timings): Promise<void> {
  const data = newFolder();
  const gm = restore(campaign, data);
  const server = await settledServer(data);
  const { socket } = await stalling(
    server,
    (ms) => stalls.add("Open it", ms),
    () => join(server, gm),
  );
  const player = await join(server, await playerTicket(server, gm, "c0"));
  const send = timedSend(server, socket, stalls);
  const targets = many(50, (n) => `foe-${n + 1}`);
  await send("Use a power on 50 foes", { type: "usePower", group: "fireball", targets, ...FIREBALL });
  await send("Land it", { type: "revealAll", group: "fireball" });
  await send("Call a roll from everyone", callForAll("second"));
  await send("Give everyone a bonus", bonusForAll(0));
  const award = { type: "grantPoints", character: "c1", points: 1 } as const;
  const early = await send("Award a point", award);
  for (let turn = 0; turn < 30; turn++) await send("Next turn", { type: "nextTurn" });
  for (let round = 0; round < 29; round++) await send("Next round", { type: "nextRound" });
  const late = await send("Award a point", award);
  for (let round = 0; round < 5; round++) await send("Next round", { type: "nextRound" });
  await send("Undo 35 rounds back, which is refused", { type: "undo", entry: early }, "too-far-back");
  await send("Undo 5 rounds back", { type: "undo", entry: late });
  await send("Undo the last entry", { type: "undo" });
  for (let count = 0; count < 425; count++) await send("Award a point", award);
  await send("End the fight", { type: "endCombat" });
  await send("Level the party", { type: "levelParty" });
  for (const open of [socket, player.socket]) open.terminate();
  await pasteFoes(server, stalls);
  await server.stop();
}

/** As after a release, whose first opening of a table replays its whole log. */
async function openLongLog(stalls: Timings): Promise<number> {
  const data = newFolder();
  const gm: Ticket = restore(campaignOf(LONG_LOG), data);
  forgetSnapshots(data);
  const server = await settledServer(data);
  const start = performance.now();
  const what = `Another table: open ${figure(LONG_LOG)} entries with no snapshot`;
  const { socket } = await stalling(
    server,
    (ms) => stalls.add(what, ms),
    () => join(server, gm),
  );
  const waited = performance.now() - start;
  socket.terminate();
  await server.stop();
  return waited;
}

export async function run(): Promise<void> {
  const [stalls, campaign] = [new Timings(), fullCampaign()];
  for (let visit = 0; visit < 3; visit++) await playFull(campaign, stalls);
  const waited = await openLongLog(stalls);
  printTable(["The main thread is held", "Median", "Longest"], stalls.rows());
  console.log(`The long log's own GM waited ${figure(waited, "ms")}.\n`);
}
