import { readFileSync } from "node:fs";
import fc from "fast-check";

/** The example evening's commands, all sent by the GM, without the two that it shows being refused. */
export const EVENING = readFileSync("examples/evening.jsonl", "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line))
  .filter((_command, index) => index !== 5 && index !== 8);

const pick = fc.constantFrom;
const command = (type, fields = {}) => fc.record({ type: fc.constant(type), ...fields });
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined });
const character = pick("kael", "mira", "vol");
const roll = pick("r1", "r2", "r3");
const small = fc.integer({ min: 1, max: 20 });

/** A command that the GM of a table made by `newTable` might send. Many are refused. */
export const plausibleCommand = fc.oneof(
  {
    weight: 3,
    arbitrary: command("openRoll", {
      roll,
      character,
      kind: pick("attack", "save"),
      target: maybe(small),
      damage: maybe(pick("d8", "2D6 + 3")),
      rollNow: fc.boolean(),
    }),
  },
  { weight: 6, arbitrary: fc.record({ type: pick("roll", "boost", "keep", "reveal", "reroll", "closeRoll"), roll }) },
  fc.record({ type: pick("nextRound", "endCombat", "newSession", "undo", "revealAll") }),
  fc.record({ type: pick("boost", "gainLevel", "loseLevel", "claimNewRound"), character }),
  command("setHp", { character, hp: fc.integer({ min: -12, max: 5 }) }),
  command("act", { character, action: pick("stabilize") }),
  command("grantPoints", { character, points: small, reason: maybe(pick("=1+1", "<b>Bien joué</b> 🎲")) }),
  command("setFoe", { foe: pick("f1", "f2"), name: pick("Ogre"), ac: small, hidden: fc.boolean() }),
  command("setSettings", { settings: fc.record({ dieSides: pick(6, 8) }) }),
);
