import { expect, test } from "vitest";
import { seededDice } from "../../src/dice/seeded.ts";
import { fromKael } from "../support/game.ts";
import { newTable } from "./client.ts";
import { serve } from "./servers.ts";

/** What a player may try in order to find something out. */
const PRYING = [
  { type: "view" },
  { type: "boost", character: "vol" },
  { type: "boost", roll: "lurk" },
  { type: "keep", roll: "lurk" },
  { type: "closeRoll", roll: "save" },
  { type: "reveal", roll: "save" },
  { type: "openRoll", roll: "probe", character: "kael", kind: "attack", foe: "assassin" },
  { type: "undo" },
].map(fromKael);

/** One evening, in which `secrets` changes only what the GM keeps back. */
function evening({ dc, ac, concealment, npc, scheming }) {
  const behindTheScreen = (...commands) => (scheming ? commands : []);
  return [
    ...behindTheScreen({ type: "addCharacter", character: "vol", npc: true, ...npc }),
    { type: "nextRound" },
    { type: "setFoe", foe: "ogre", name: "Ogre", ac, concealment },
    ...behindTheScreen(
      { type: "setFoe", foe: "assassin", name: "Assassin", ac: 21, hidden: true },
      { type: "openRoll", roll: "lurk", character: "vol", kind: "skill", modifier: npc.level, target: dc },
      { type: "roll", roll: "lurk", d20: npc.level },
      { type: "setHp", character: "vol", hp: 3 },
      { type: "undo" },
    ),
    { type: "openRoll", roll: "save", character: "kael", kind: "save", modifier: 4, target: dc },
    ...PRYING,
    fromKael({ type: "roll", roll: "save" }),
    ...PRYING,
    fromKael({ type: "boost", roll: "save" }),
    { type: "undo" },
    fromKael({ type: "boost", roll: "save" }),
    { type: "reroll", roll: "save", d20: 10 },
    { type: "openRoll", roll: "axe", character: "kael", kind: "attack", modifier: 5, foe: "ogre", damage: "1d12" },
    fromKael({ type: "roll", roll: "axe", d20: 10 }),
    fromKael({ type: "boost", roll: "axe" }),
    fromKael({ type: "keep", roll: "axe" }),
    ...PRYING,
  ];
}

/** Every byte of the frames, statuses, headers and bodies that a player and the party screen get. */
async function overheard(commands) {
  const table = await newTable(await serve({ dice: seededDice(7), now: () => 1e12 }), "Sharn", [
    { type: "addCharacter", character: "kael", name: "Kael", level: 8 },
    { type: "addCharacter", character: "mira", name: "Mira", level: 3 },
  ]);
  const { invitation, screen } = await table.get("/access");
  const token = await table.seat("kael");
  const [phone, wall] = [await table.watch(token), await table.watch(screen)];
  const heard = [];
  const listen = async (method, path, secret, body?) => {
    const { status, headers, text } = await table.call(method, path, secret, body);
    heard.push(JSON.stringify([status, [...headers].filter(([name]) => name !== "date"), text]));
  };
  for (const [index, { seat, ...command }] of commands.entries()) {
    if (seat === undefined) {
      await table.play(command);
      continue;
    }
    await phone.send({ ...command, id: `tap-${commands.length - index}` });
    await listen("POST", "/commands", token, { ...command, id: `tap-${commands.length - index}` });
    for (const path of ["/view", "/log", "/log?before=4"]) await listen("GET", path, token);
    const reconnected = await table.watch(token);
    heard.push(...reconnected.frames);
    reconnected.socket.close();
  }
  for (const path of ["/log.md", "/log.csv", "/campaign", "/access"]) await listen("GET", path, token);
  await listen("GET", "/lobby", invitation);
  await listen("POST", "/claims", invitation, { character: "vol" });
  await Promise.all([phone.caughtUp(), wall.caughtUp()]);
  return [...phone.frames, ...wall.frames, ...heard];
}

const EASY = { dc: 2, ac: 3, concealment: 0, scheming: false, npc: { level: 1 } };
const HARD = { dc: 40, ac: 35, concealment: 50, scheming: true, npc: { name: "Vol", level: 16, traits: ["rage"] } };

test("games that differ only in secrets send a player the same bytes", async () => {
  const [easy, hard] = await Promise.all([EASY, HARD].map(evening).map(overheard));
  expect(easy.join()).toContain("actionDice");
  expect(hard).toEqual(easy);
});

test("the same comparison sees the difference once the GM reveals it", async () => {
  const save = (target) => [
    { type: "openRoll", roll: "save", character: "kael", kind: "save", target },
    fromKael({ type: "roll", roll: "save", d20: 10 }),
    fromKael({ type: "keep", roll: "save" }),
    { type: "reveal", roll: "save" },
    ...PRYING.slice(0, 1),
  ];
  const [failed, passed, barelyFailed] = await Promise.all([30, 5, 11].map(save).map(overheard));
  expect(passed).not.toEqual(failed);
  expect(barelyFailed).toEqual(failed);
});
