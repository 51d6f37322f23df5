// A GM with no screen, to try a bot against. Give it the `url` and `hostKey` that `action-points serve --json` prints:
//
//   node examples/gm-bot.mjs URL HOST_KEY
//
// It makes a table and prints Kael's link. Each press of Enter then rolls a save for Kael, or reveals it.
import { createInterface } from "node:readline";
import { connect } from "action-points/client";

const [url, hostKey] = process.argv.slice(2);
const made = await fetch(`${url}/api/tables`, {
  method: "POST",
  headers: { authorization: `Bearer ${hostKey}` },
  body: JSON.stringify({ name: "Sharn" }),
});
const ticket = await made.json();
if (!made.ok) throw new Error(ticket.message);

const gm = await connect({ url, ...ticket });
await gm.send({ type: "addCharacter", character: "kael", name: "Kael", level: 8 });
console.log(await gm.seatLink("kael"));

const save = { type: "openRoll", character: "kael", kind: "save", target: 15, rollNow: true };
for await (const _line of createInterface({ input: process.stdin })) {
  const isOpen = gm.view().rolls.some(({ awaiting }) => awaiting);
  const reply = await gm.send(isOpen ? { type: "revealAll" } : { ...save, roll: crypto.randomUUID() });
  if (!reply.ok) console.log(reply.message);
}
gm.close();
