import { describe, expect, test } from "vitest";
import {
  boost,
  call,
  chip,
  close,
  foe,
  fromKael,
  gainLevel,
  given,
  grant,
  kael,
  keep,
  mira,
  nextRound,
  ogre,
  open,
  reroll,
  reveal,
  roll,
  setHp,
  settled,
  undo,
} from "../../../test/support/game.ts";
import { Table } from "../table.ts";

const fillers = (count) => Array.from({ length: count }, (_, n) => [open({ roll: `f${n}` }), close(`f${n}`)]);

describe("undo", () => {
  test("takes back the last command that still stands, and the log keeps both", () => {
    const game = given(kael(), chip(), chip(), undo(), undo()).shows({ "kael.points": 5, undoable: 1, entries: 5 });
    expect(game.log().slice(3)).toEqual(["The GM undoes entry 3.", "The GM undoes entry 2."]);
    game.refuses(undo(2), "nothing-to-undo").refuses(undo(4), "nothing-to-undo");
  });

  test("takes back one player's entry in a group roll without touching the others", () => {
    given(
      kael(),
      mira(),
      call({ target: 12 }),
      roll(9, "g-kael"),
      boost([2], "g-kael"),
      roll(8, "g-mira"),
      boost([5], "g-mira"),
    )
      .when(undo(5))
      .shows({ "kael.points": 5, "g-kael.awaiting": "decision", "mira.points": 4, "g-mira.total": 13 });
  });

  test.each([
    ["a d20 that took a point", [open(), roll(9), boost()], 3],
    ["a point on a roll since revealed", [open({ target: 9, d20: 5 }), boost(), reveal()], 3],
    ["a round in which a point was spent", [nextRound, chip()], 2],
    ["a level that gave the second die", [gainLevel(), chip()], 2],
    ["a spend that changed what a level discarded", [chip(), gainLevel()], 2],
    ["an award that was spent", [grant(1, { until: "day" }), chip()], 2],
  ])("of %s is refused, because later entries depend on it", (_what, commands, entry) => {
    given(kael({ level: 7 }), commands).refuses(undo(entry), "later-entries-depend");
  });

  test("reaches 200 commands back and no further", () => {
    const game = given(
      kael(),
      mira(),
      Array.from({ length: 199 }, (_, hp) => setHp(hp)),
    );
    game.refuses(undo(1), "nothing-to-undo").when(undo(2), Array(199).fill(undo()));
    game.shows({ "kael.hp": undefined, mira: undefined, undoable: undefined }).refuses(undo(), "nothing-to-undo");
  });

  test("marks a spend made after an undone reveal or Keep as the GM's override", () => {
    given(kael(), settled("r1", { target: 12, d20: 9 }), undo(), undo(), close(), undo(), boost([4]))
      .showsPlayers({ "r1.override": true })
      .tells("Kael spends a point: +4 (real dice, GM’s override: the choice had closed).", "kael");
    given(kael(), open({ d20: 9 }), keep(), undo(), boost()).shows({ "r1.override": true });
    given(kael(), open({ d20: 9 }), close(), undo(), boost()).shows({ "r1.override": undefined });
  });
});

describe("undo is no free reroll", () => {
  test("the d20, the action dice, the concealment and the damage all come back", () => {
    const game = given(kael({ level: 8 }), open({ kind: "attack", target: 5, concealment: 20, damage: "2d6" }));
    const expected = { "r1.d20": 7, "r1.actionDice": [2, 3], "r1.damage": 9 };
    game.rolling(7, 2, 3, 60, 4, 5).when(roll(), boost(), reveal()).shows(expected);
    game.rolling(1, 1, 1, 1, 1, 1).when(undo(), undo(), undo(), roll(), boost(), reveal()).shows(expected);
  });

  test("a roll undone altogether comes back under a new id, once", () => {
    const thrown = (id) => fromKael(open({ roll: id, label: "Axe", rollNow: true }));
    given(kael()).rolling(3, 18).when(thrown("a"), undo(), thrown("b"), thrown("c")).shows({ "b.d20": 3, "c.d20": 18 });
  });

  test("the dice of a point spent away from any roll come back", () => {
    given(kael()).rolling(1, 6).when(chip(), undo(), chip()).shows({ "kael.chip.bonus": 1 });
  });

  test("closing the roll in between does not wipe them", () => {
    given(kael(), open()).rolling(3, 18).when(roll(), undo(), close(), undo(), roll()).shows({ "r1.d20": 3 });
  });

  test("the faces and the exposed outcome outlast a restart", () => {
    const game = given(kael(), open({ target: 9, d20: 5 }))
      .rolling(1)
      .when(boost(), reveal(), undo(), undo());
    const restarted = new Table({ snapshot: JSON.parse(JSON.stringify(game.table.snapshot())), dice: () => 6 });
    expect(restarted.execute("gm", boost()).entry.events).toMatchObject([{ dice: [1], override: true }]);
  });

  test("a hidden opponent does not make an override of a spend on a roll whose closing was undone", () => {
    given(kael(), ogre(), fromKael(open({ d20: 5 })), open({ roll: "spot", character: "ogre", opposes: "r1", d20: 9 }))
      .when(nextRound, undo(), fromKael(boost()))
      .showsPlayers({ "r1.override": undefined });
  });

  test("a real reroll gets a new face", () => {
    given(kael(), open()).rolling(3, 18).when(roll(), undo(), roll(), reroll()).shows({ "r1.d20": 18 });
  });

  test("a full attack that is made again, on anyone, has each swing's own dice", () => {
    const rolls = [{ kind: "attack", label: "Claw", modifier: 0, further: [0, 0], damage: "1d6" }];
    const attack = (group, target) => ({
      type: "attack",
      group,
      character: "troll",
      foe: target,
      label: "Claw",
      full: true,
    });
    given(kael({ ac: 10, hp: 30 }), mira({ ac: 10, hp: 30 }), foe({ rolls }))
      .rolling(2, 17, 5, 12, 1)
      .when(attack("a", "kael"), undo(), attack("b", "mira"))
      .shows({ "b-1.d20": 2, "b-2.d20": 17, "b-2.damage": 5, "b-3.d20": 12, "b-3.damage": 1, "mira.hp": 24 });
  });

  test("faces left unused never turn up in a later roll", () => {
    given(kael(), open())
      .rolling(3, 18, 19)
      .when(roll(), undo(), close(), open({ roll: "r2", rollNow: true }), fillers(21), open({ rollNow: true }))
      .shows({ "r2.d20": 18, "r1.d20": 19 });
  });
});

test("undo reads entries from the log that it is given, across the states that it keeps", () => {
  const stored = [];
  const log = (n) => stored[n - 1];
  let table = new Table({ log });
  const play = (command) => {
    const result = table.execute("gm", command);
    if (result.entry) stored.push(JSON.parse(JSON.stringify(result.entry)));
    return result.ok ? table.view("gm").characters[0].points : result.code;
  };
  play({ type: "addCharacter", character: "kael", level: 1, points: 0 });
  for (let n = 2; n <= 450; n++) play({ type: "grantPoints", character: "kael", points: n });
  const upTo = (last) => (last * (last + 1)) / 2 - 1;
  expect(JSON.stringify(table.snapshot())).not.toContain("grantPoints");
  table = new Table({ log, snapshot: JSON.parse(JSON.stringify(table.snapshot())) });

  expect(play({ type: "undo", entry: 250 })).toBe("nothing-to-undo");
  expect(play({ type: "undo", entry: 301 })).toBe(upTo(450) - 301);
  for (let n = 450; n > 301; n--) expect(play({ type: "undo" })).toBe(upTo(n - 1) - 301);
  for (let n = 300; n > 250; n--) expect(play({ type: "undo" })).toBe(upTo(n - 1));
  expect(play({ type: "undo" })).toBe("nothing-to-undo");
});

test("an undo is not held up by a later entry that another version stored with other fields", () => {
  const game = given(kael(), mira(), grant(1), { type: "setHp", character: "mira", hp: 9 });
  const table = new Table();
  for (const entry of game.entries) {
    table.replay({ ...entry, events: entry.events.map(({ stable: _, ...event }) => event) });
  }
  expect(table.execute("gm", undo(3))).toMatchObject({ ok: true });
  expect(table.execute("gm", undo(2))).toMatchObject({ code: "later-entries-depend" });
});
