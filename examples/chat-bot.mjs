// A chat-style client of the HTTP API. Each line read is a chat message, and each line printed is the bot's answer.
//
//   action-points serve --json        prints the URL and the host key
//   node examples/chat-bot.mjs URL HOST_KEY
//   gm: add kael 5
//   gm: call kael save 15
//   kael: roll                        or "kael: roll 12" for a real die
//   kael: spend                       or "kael: keep"
//   gm: reveal
import { randomUUID } from "node:crypto";
import { createInterface } from "node:readline";
import { tell } from "action-points";

const [url, hostKey] = process.argv.slice(2);

async function api(path, secret, body) {
  const request = body && { method: "POST", body: JSON.stringify(body) };
  const response = await fetch(`${url}/api/tables${path}`, {
    headers: { authorization: `Bearer ${secret}` },
    ...request,
  });
  const answer = await response.json();
  if (answer.ok === false) throw new Error(answer.message);
  return answer;
}

const { table, token: gmToken } = await api("", hostKey, { name: "Chat" });
const tokens = new Map([["gm", gmToken]]);
/** Each character's latest called roll. */
const rolls = new Map();

function commandFor(author, verb, [first, second, third]) {
  const roll = rolls.get(author) ?? "none";
  if (verb === "add") return { type: "addCharacter", character: first, level: Number(second) };
  if (verb === "call")
    return { type: "openRoll", roll: randomUUID(), character: first, kind: second, target: Number(third) };
  if (verb === "roll") return { type: "roll", roll, d20: first && Number(first) };
  if (verb === "spend") return { type: "boost", roll, best: first && Number(first) };
  if (verb === "keep") return { type: "keep", roll };
  if (verb === "reveal") return { type: "revealAll" };
  throw new Error("Try add, call, roll, spend, keep or reveal.");
}

async function answer(message) {
  const [author, verb, ...words] = message.trim().split(/[:\s]+/);
  if (!tokens.has(author)) throw new Error(`${author} has no seat.`);
  const command = commandFor(author, verb, words);
  const { character } = command;
  await api(`/${table}/commands`, tokens.get(author), { ...command, id: randomUUID() });
  if (verb === "add") tokens.set(character, (await api(`/${table}/seats`, gmToken, { character })).token);
  if (verb === "call") rolls.set(character, command.roll);
  // Everyone reads the channel, so the answer comes from a player's log and never from the GM's.
  const { entries } = await api(`/${table}/log`, [...tokens.values()][1]);
  return tell(entries[0], "en").join(" ");
}

for await (const message of createInterface({ input: process.stdin })) {
  console.log(await answer(message).catch((error) => error.message));
}
