// A Reflex save against a secret DC, rescued by an action point. Run it with `node examples/boosted-save.mjs`.
import { createTable, rollAdvice, seededDice } from "action-points";

const table = createTable({ dice: seededDice(1) });
table.follow("kael", ({ sentences }) => console.log(sentences.join(" ")));

table.send("gm", { type: "addCharacter", character: "kael", name: "Kael", level: 8 });
table.send("gm", { type: "openRoll", roll: "fireball", character: "kael", check: "reflex", modifier: 4, target: 17 });
table.send("kael", { type: "roll", roll: "fireball", d20: 11 });

const tooEarly = table.send("gm", { type: "reveal", roll: "fireball" });
if (!tooEarly.ok) console.log(`The GM must wait. ${tooEarly.message}`);

// Kael's view holds no DC, so he guesses.
const view = table.view("kael");
const { advice } = rollAdvice(view, view.rolls[0], { guess: { low: 16, high: 19 } });
console.log(`A point rescues this roll with a chance of ${advice.rescue.text}.`);

table.send("kael", { type: advice.spend ? "boost" : "keep", roll: "fireball" });
table.send("gm", { type: "reveal", roll: "fireball" });
console.log(`Kael has ${table.view("kael").characters[0].points} points left.`);
