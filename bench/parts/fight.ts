import type { Reply, Ticket } from "../../src/protocol/messages.ts";
import type { Command } from "../../src/table/command.ts";
import type { GmView } from "../../src/table/views/types.ts";
import { type FightSize, HEROES, keepAll, LARGE_FIGHT, type Send, startFight, USUAL_FIGHT } from "../fight.ts";
import { newId } from "../script.ts";
import { figure, median, printTable, Timings } from "../support/figures.ts";
import { ask } from "../support/http.ts";
import { library } from "../support/library.ts";
import { type ServerProcess, startCloudflare, startOurs } from "../support/process.ts";

const ROUNDS = 15;
const CLAW = { kind: "attack" as const, label: "Claw", modifier: 9, further: [9, 4], damage: "1d6+4" };
const REFLEX = { kind: "save", check: "reflex", modifier: 3 } as const;

function viewIn(reply: Reply<GmView>): GmView {
  if (!reply.ok) throw new Error(reply.message);
  return reply.view;
}

function inLibrary(): Send {
  const table = library.createTable();
  return async (command) => viewIn(table.send("gm", command));
}

async function overHttp(server: ServerProcess): Promise<Send> {
  const { table, token } = await ask<Ticket>(server, "tables", server.hostKey, { name: "Sharn" });
  return async (command) => viewIn(await ask(server, `tables/${table}/commands`, token, command));
}

async function playRound(send: Send, size: FightSize, times: Timings): Promise<void> {
  const timed = (what: string, command: Command): Promise<GmView> => times.time(what, () => send(command));
  const { entries: award } = await send({ type: "grantPoints", character: "vex", points: 1 });
  await timed("Next round", { type: "nextRound" });
  await timed("Add a group of foes", {
    type: "addFoes",
    foe: "rats",
    name: "Rat",
    count: size.foes / 2,
    ac: 14,
    hp: 2,
  });
  for (const swing of [1, 2, 3]) {
    const roll = newId();
    const attack = { roll, character: "kael", label: "Greatsword", swing, foe: "bones-1", own: true, rollNow: true };
    await timed("Roll a swing of a full attack", { type: "openRoll", ...attack });
    await keepAll(send, await timed("Keep it: the table judges, and deals damage", { type: "keep", roll }));
  }
  const call = { type: "callRoll", group: newId(), check: "reflex", target: 15 } as const;
  const { signal } = await timed("Call a save that five instructions answer", call);
  if (signal.revealAll !== "ready") throw new Error("The instructions left a choice open");
  await timed("Reveal all five", { type: "revealAll" });
  await timed("A foe's full attack", {
    type: "attack",
    group: newId(),
    character: "bones-1",
    foe: "tor",
    label: "Claw",
    full: true,
  });
  await timed("A condition on all the foes", {
    type: "setCondition",
    characters: ["bones"],
    condition: "shaken",
    lasts: 1,
  });
  const fireball = {
    character: "mira",
    check: "reflex",
    target: 15,
    onSave: "half",
    damage: "10d6[fire]",
  } as const;
  const { casts } = await timed("A fireball on them, up to its damage", {
    type: "usePower",
    group: newId(),
    targets: ["bones"],
    ...fireball,
  });
  if (!casts.at(-1)?.landed) throw new Error("The fireball did not land");
  await send({ type: "removeFoe", foe: "rats" });
  await timed("Undo an award made before all this", { type: "undo", entry: award });
}

async function fight(send: Send, size: FightSize): Promise<Timings> {
  await startFight(send, size);
  await send({ type: "setFoe", foe: "bones", name: "Skeleton", ac: 18, rolls: [CLAW, REFLEX] });
  await send({ type: "editCharacter", character: "tor", ac: 15 });
  await send({ type: "setHp", character: "tor", hp: 9000 });
  for (const character of HEROES) {
    const instructions = [{ kind: "save" as const, spend: { from: 8, to: 14 } }];
    await send({ type: "setInstructions", character, instructions, rollForMe: true });
  }
  const times = new Timings();
  for (let round = 0; round < ROUNDS; round++) await playRound(send, size, times);
  return times;
}

export async function run(): Promise<void> {
  const [node, cloudflare] = [await startOurs(), await startCloudflare()];
  const doors = [inLibrary, () => overHttp(node), () => overHttp(cloudflare)];
  const columns: Timings[][] = [];
  for (const door of doors)
    columns.push([await fight(await door(), USUAL_FIGHT), await fight(await door(), LARGE_FIGHT)]);
  await Promise.all([node.stop(), cloudflare.stop()]);
  const rows = (columns[0]?.[0]?.names ?? []).map((what) => [
    what,
    ...columns.map((sizes) => `${sizes.map((times) => figure(median(times.of(what)))).join(" / ")} ms`),
  ]);
  printTable(["Usual / large", "Library", "HTTP", "Cloudflare"], rows);
}
