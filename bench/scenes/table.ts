import { seatLink } from "../../src/protocol/links.ts";
import type { Accepted, Ticket } from "../../src/protocol/messages.ts";
import type { GmView } from "../../src/table/views/types.ts";
import { playerTicket } from "../contenders/ours.ts";
import { HEROES, keepAll, type Send, startFight } from "../fight.ts";
import type { Device, Screen } from "../support/browser.ts";
import { ask } from "../support/http.ts";
import type { ServerProcess } from "../support/process.ts";

/** What a scene is played with. */
export interface Stage {
  readonly server: ServerProcess;
  /** Whether the table has about ten times the usual number of creatures. */
  readonly large: boolean;
  screen(device: Device): Promise<Screen>;
}

export interface Table {
  readonly send: Send;
  readonly links: Readonly<Record<"gm" | "player" | "tv", string>>;
}

/** The first round is each screen's first use of its code, and so its slowest. */
export const ROUNDS = 3;

const CHECKS = [
  { kind: "save", check: "reflex", modifier: 6 },
  { kind: "skill", check: "spot", modifier: 8 },
] as const;

const HERO = { level: 10, ac: 19, rolls: [...CHECKS] };
const MONSTER = {
  ac: 20,
  hp: 900,
  rolls: [{ kind: "attack" as const, label: "Club", modifier: 12, further: [7, 2], damage: "1d2" }, ...CHECKS],
  powers: [{ label: "Breath", check: "reflex", target: 15, onSave: "half" as const, damage: "1d2[fire]" }],
  notes: "Its breath is a cone of thirty feet.",
};

async function tableOf(server: ServerProcess, heroes: readonly string[]): Promise<Table> {
  const gm = await ask<Ticket>(server, "tables", server.hostKey, { name: "Sharn" });
  const { table, token } = gm;
  const send: Send = async (command) =>
    (await ask<Accepted<GmView>>(server, `tables/${table}/commands`, token, command)).view;
  for (const character of heroes) await send({ type: "addCharacter", character, ...HERO });
  const { screen } = await ask<{ screen: string }>(server, `tables/${table}/access`, token);
  const link = (secret: string): string => seatLink(`${server.url}/`, table, secret);
  const player = link((await playerTicket(server, gm, "kael")).token);
  return { send, links: { gm: link(token), player, tv: link(screen) } };
}

/** Five heroes who only count points, or fifty. */
export function pointsTable({ server, large }: Stage): Promise<Table> {
  return tableOf(server, [...HEROES, ...Array.from({ length: large ? 45 : 0 }, (_, n) => `hero-${n}`)]);
}

/** Round 1 of a fight of 20 creatures, or of 160, which is near a table's limits. Two monsters go first. */
export async function fightTable({ server, large }: Stage): Promise<Table> {
  const table = await tableOf(server, HEROES);
  for (let n = 0; n < (large ? 40 : 6); n++) {
    const initiative = n < 2 ? 110 - n : 20;
    await table.send({ type: "addFoes", foe: `giant-${n}`, name: `Giant ${n}`, initiative, ...MONSTER });
  }
  await startFight(table.send, large ? { npcs: 55, foes: 60 } : { npcs: 1, foes: 8 });
  return table;
}

/** Rolls and keeps for everyone whom the GM still waits for. */
export async function answerCall(send: Send): Promise<void> {
  for (const { id, awaiting } of (await send({ type: "view" })).rolls) {
    if (awaiting === "roll") await send({ type: "roll", roll: id });
  }
  await keepAll(send, await send({ type: "view" }));
}
