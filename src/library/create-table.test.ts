import { describe, expect, test, vi } from "vitest";
import { boost, chip, foe, kael, keep, nextRound, ogre, open, roll, villain } from "../../test/support/game.ts";
import { applyPatch, chances, createTable, InputError, restoreTable, ruleSet, seededDice, tell } from "../index.ts";

function tableAfter(commands, options) {
  const table = createTable(options);
  for (const command of commands) expect(table.send("gm", command).ok).toBe(true);
  return table;
}

test("a reply holds the sender's view, or a refusal in the table's language", () => {
  const table = tableAfter([kael(), open({ target: 17 })], { language: "fr", rules: { settings: { poolBase: 0 } } });
  expect(table.send("kael", roll(9))).toEqual({ ok: true, entry: 3, view: table.view("kael") });
  expect([table.view("gm").rolls[0].target, table.view("kael").rolls[0].target]).toEqual([17, undefined]);
  expect(table.send("kael", boost())).toEqual({
    ok: false,
    code: "not-enough-points",
    message: "Pas assez de points.",
  });
});

test("a program cannot change the game through what it is given", () => {
  const rolls = [{ kind: "save", check: "will", modifier: 2 }];
  const given = [];
  const table = tableAfter([], { onEntries: ([entry]) => given.push(entry.events[1].rolls) });
  table.follow("gm", ({ view }) => given.push(view.characters[0].savedRolls));
  given.push(table.send("gm", kael({ rolls })).view.characters[0].savedRolls);
  given.push(table.view("kael").characters[0].savedRolls, table.log("gm").entries[0].lines[1].rolls);
  expect(given).toHaveLength(5);
  for (const [saved] of given) expect(() => Object.assign(saved, { modifier: 99 })).toThrow(TypeError);
  rolls[0].modifier = 99;
  expect(table.view("kael").characters[0].savedRolls[0].modifier).toBe(2);
});

describe("following a table", () => {
  test("a player hears of what they may see, with patches that rebuild their view, until they stop", () => {
    const table = tableAfter([kael()]);
    const heard = [];
    let view = table.view("kael");
    const stop = table.follow("kael", ({ patch, entry, sentences }) => {
      view = applyPatch(view, patch);
      heard.push([entry?.lines[0].type, ...sentences]);
    });
    for (const command of [villain(), chip("vol"), foe({ ac: 12 }), foe({ ac: 19 }), keep(), chip("kael", [3])]) {
      table.send("gm", command);
    }
    expect(view).toEqual(table.view("kael"));
    stop();
    table.send("gm", nextRound);
    expect(heard).toEqual([[undefined], ["boosted", "Kael spends a point: +3 (real dice)."]]);
  });

  test("everyone hears commands in order, even when a listener sends one", () => {
    const table = createTable();
    const heard = [];
    table.follow("gm", ({ view }) => view.round === 1 && table.send("gm", nextRound));
    table.follow("kael", ({ view }) => heard.push(view.round));
    expect(table.send("gm", nextRound).view.round).toBe(1);
    expect(heard).toEqual([1, 2]);
  });

  test("a listener's error is reported apart, and costs neither the reply nor the other listeners", () => {
    const later = vi.spyOn(globalThis, "queueMicrotask").mockImplementation(() => undefined);
    const [table, other] = [createTable(), vi.fn()];
    table.follow("gm", () => JSON.parse("oops"));
    table.follow("gm", other);
    const reply = table.send("gm", nextRound);
    const [[report]] = later.mock.calls;
    later.mockRestore();
    expect([reply.ok, other.mock.calls.length]).toEqual([true, 1]);
    expect(report).toThrow(SyntaxError);
  });
});

test("an exported campaign restores with its rules and log, takes new dice, and exports again", () => {
  const first = tableAfter([kael(), ogre(), chip()], { rules: "d20-modern" });
  const second = restoreTable(first.exportCampaign("Sharn"), { dice: () => 6 });
  expect([second.view("gm"), second.log("kael")]).toEqual([first.view("gm"), first.log("kael")]);
  second.send("kael", chip());
  const { entries } = restoreTable(second.exportCampaign("Sharn")).log("kael");
  expect([entries.length, tell(entries[0], "fr")]).toEqual([3, ["Kael dépense un point : +6."]]);
});

describe("saving as it goes", () => {
  function saving(rows, options = {}) {
    const onEntries = (entries) => rows.push(...entries.map((entry) => JSON.stringify(entry)));
    return { ...options, entries: rows.map((row) => JSON.parse(row)), onEntries };
  }

  test("a table resumes from its stored entries, with its rules, its secrets, its undo and its command ids", () => {
    const rows = [];
    const first = tableAfter([kael(), ogre(), { ...chip(), id: "once" }], saving(rows, { rules: "d20-modern" }));
    first.send("kael", keep());
    const second = createTable(saving(rows));
    expect([second.view("gm"), second.log("gm")]).toEqual([first.view("gm"), first.log("gm")]);
    second.send("gm", { ...chip(), id: "once" });
    expect(rows).toHaveLength(3);
    second.send("gm", { type: "undo" });
    const third = createTable(saving(rows));
    expect(third.view("kael").characters[0].points).toBe(5);
    expect(restoreTable(third.exportCampaign("Sharn")).view("gm")).toEqual(third.view("gm"));
  });

  test("a command that cannot be stored is dropped, and nobody hears of it", () => {
    const onEntries = vi.fn();
    const table = tableAfter([kael()], { onEntries });
    const listener = vi.fn();
    table.follow("gm", listener);
    onEntries.mockImplementationOnce(() => JSON.parse("full disk"));
    expect(() => table.send("kael", chip())).toThrow(SyntaxError);
    expect([table.view("gm").characters[0].points, listener.mock.calls]).toEqual([5, []]);
    expect(table.send("kael", chip())).toMatchObject({ entry: 2, view: { characters: [{ points: 4 }] } });
  });

  test("a write that is still under way counts as a failed one", () => {
    const table = createTable({ onEntries: async () => undefined });
    expect(() => table.send("gm", kael())).toThrow('"onEntries" must store the entries before it returns');
    expect(table.view("gm").characters).toEqual([]);
  });

  test("entries with a gap, or that are not the stored ones, are refused", () => {
    const rows = [];
    const table = tableAfter([kael(), chip(), nextRound], saving(rows));
    for (const entries of [[rows[0], rows[2]].map((row) => JSON.parse(row)), rows, table.log("gm").entries, [null]])
      expect(() => createTable({ entries })).toThrow(InputError);
  });
});

test("the same seed plays the same game", () => {
  const played = () => tableAfter([kael(), open({ rollNow: true }), boost()], { dice: seededDice(3) }).view("gm");
  expect(played()).toEqual(played());
});

test("the odds take a rule set by its id, or from a view", () => {
  const asked = { level: 15, kind: "skill", modifier: 4, target: 15 };
  const fromView = ruleSet(createTable({ rules: "hero-points-5e" }).view("kael").rules);
  expect([ruleSet("hero-points-5e"), fromView].map((rules) => chances(rules, asked).withPoint.text)).toEqual([
    "27/40",
    "27/40",
  ]);
});

test.each([
  [() => createTable({ rules: { settings: { dieSides: 1 } } }), '"settings.dieSides" must be at least 2, not 1.'],
  [() => createTable({ language: "de" }), '"language" must be "en" | "fr", not "de".'],
  [() => restoreTable("{}", { language: "fr" }), "Le contenu n’est pas une campagne exportée par action-points."],
  [() => createTable().exportCampaign(""), '"name" must not be empty.'],
])("wrong input throws an InputError that names it (%#)", (attempt, message) => {
  expect(attempt).toThrow(InputError);
  expect(attempt).toThrow(message);
});

test("dice that give an impossible face throw before anything changes", () => {
  const table = tableAfter([kael()], { dice: () => 0 });
  expect(() => table.send("kael", chip())).toThrow('"dice" must be at least 1, not 0.');
  expect(table.view("gm").entries).toBe(1);
});
