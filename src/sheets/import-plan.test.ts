import { expect, test } from "vitest";
import { Table } from "../table/table.ts";
import { arrival, matchSheets, updates } from "./import-plan.ts";

const KAEL = {
  name: "Kael",
  level: 4,
  npc: false,
  traits: ["rage"],
  rolls: [{ kind: "save", check: "will", modifier: 1 }],
};

function imported(table, sheets, levelUp = false) {
  const matches = matchSheets(table.view("gm"), sheets);
  for (const [index, sheet] of sheets.entries()) {
    const known = matches[index];
    const commands = known ? updates(known, sheet, levelUp) : [arrival(table.view("gm"), sheet, `c${table.entries}`)];
    for (const command of commands) expect(table.execute("gm", command)).toMatchObject({ ok: true });
  }
  return table.view("gm").characters;
}

function afterOneSpend(sheet = KAEL) {
  const table = new Table();
  imported(table, [sheet]);
  table.execute("gm", { type: "boost", character: "c0" });
  return table;
}

test("importing again updates the rolls, whatever the case of the name, and refills nothing", () => {
  const again = { ...KAEL, name: "KAËL", points: 7, traits: [], rolls: [{ kind: "save", check: "will", modifier: 3 }] };
  expect(imported(afterOneSpend(), [again])).toMatchObject([
    { points: 6, traits: ["rage"], savedRolls: [{ modifier: 3 }] },
  ]);
});

test("a file that counts fewer points left is believed", () => {
  expect(imported(afterOneSpend(), [{ ...KAEL, points: 2 }])).toMatchObject([{ points: 2 }]);
});

test("a higher level waits for the GM, and then counts its new feat", () => {
  const risen = { ...KAEL, level: 6, traits: ["heroic-spirit"] };
  expect(imported(afterOneSpend(), [risen])).toMatchObject([{ level: 4, points: 6, traits: ["rage"] }]);
  expect(imported(afterOneSpend(), [risen], true)).toMatchObject([{ level: 6, points: 11 }]);
});

test("a file's maximum hit points heal nobody, but its current ones count", () => {
  const table = afterOneSpend({ ...KAEL, hp: -3 });
  expect(imported(table, [{ ...KAEL, hp: 40, hpIsMaximum: true }])).toMatchObject([{ hp: -3 }]);
  expect(imported(table, [{ ...KAEL, hp: 12 }])).toMatchObject([{ hp: 12 }]);
});

test("two sheets with one name stay two characters, each time", () => {
  const table = new Table();
  const twins = [KAEL, { ...KAEL, level: 2 }];
  imported(table, twins);
  expect(imported(table, twins)).toMatchObject([{ level: 4 }, { level: 2 }]);
});

test("a companion joins its master, and gets no points even with Heroic Spirit", () => {
  const wolf = {
    name: "Wolf",
    level: 2,
    npc: true,
    companion: true,
    master: "Kael",
    traits: ["heroic-spirit"],
    rolls: [],
  };
  expect(imported(new Table(), [KAEL, wolf])[1]).toMatchObject({ master: "c0", points: 0, pool: 0 });
  const alone = new Table();
  expect(imported(alone, [{ ...wolf, traits: [] }])).toMatchObject([{ npc: true, points: 0 }]);
  expect(imported(alone, [wolf])).toMatchObject([{ points: 0, pool: 0 }]);
  expect(imported(new Table(), [wolf])).toMatchObject([{ points: 0, pool: 0 }]);
});
