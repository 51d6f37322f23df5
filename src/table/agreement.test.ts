import { expect, test } from "vitest";
import { seededDice } from "../dice/seeded.ts";
import { chances } from "../odds/chances.ts";
import { resolveRules } from "../rules/rule-set.ts";
import { Table } from "./table.ts";

const ROLLS = 4000;
/** Standard errors on either side of a 99.9% confidence interval. */
const Z = 3.29;

test.each([
  ["a save at level 1", {}, { level: 1, kind: "save", modifier: 4, target: 17 }],
  ["a skill check with 3d6", {}, { level: 15, kind: "skill", modifier: 2, target: 22 }],
  [
    "a concealed attack with 2d8",
    {},
    { level: 8, traits: ["action-boost"], kind: "attack", modifier: 7, target: 22, concealment: 35 },
  ],
  ["a save that only a natural 1 fails", {}, { level: 1, kind: "save", modifier: 12, target: 10 }],
  ["a fifth edition save", { extends: "hero-points-5e" }, { level: 15, kind: "save", modifier: 0, target: 22 }],
])("the table's own dice agree with the exact odds of %s", (_title, rules, asked) => {
  const { level, traits, ...terms } = asked;
  const table = new Table({ rules, dice: seededDice(2024) });
  const send = (command) => table.execute("gm", command).entry.events;
  send({ type: "addCharacter", character: "kael", level, traits, points: 1000 });
  const count = { withPoint: 0, rescue: 0 };
  for (let made = 0; made < ROLLS; made++) {
    const roll = `r${made}`;
    if (made % 1000 === 0) send({ type: "grantPoints", character: "kael", points: 1000 });
    send({ type: "openRoll", roll, character: "kael", ...terms, rollNow: true });
    send({ type: "boost", roll });
    const [{ outcome, rescued }] = send({ type: "reveal", roll });
    count.withPoint += outcome === "success" ? 1 : 0;
    count.rescue += rescued ? 1 : 0;
  }
  const exact = chances(resolveRules(rules), asked);
  for (const [figure, seen] of Object.entries({ ...count, withoutPoint: count.withPoint - count.rescue })) {
    const chance = exact[figure].value;
    expect(Math.abs(seen / ROLLS - chance), figure).toBeLessThanOrEqual(Z * Math.sqrt((chance * (1 - chance)) / ROLLS));
  }
});
