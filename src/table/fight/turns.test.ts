import { describe, expect, test } from "vitest";
import {
  by,
  call,
  foe,
  fromKael,
  given,
  kael,
  mira,
  nextRound,
  nextTurn,
  place,
  setHp,
  setOrder,
} from "../../../test/support/game.ts";

const foes = (id, fields) => ({ type: "addFoes", foe: id, name: id, ...fields });
const wait = (type, participant = "kael") => ({ type, participant });

/** Whose turns are left in this round, starting with the present one. */
function turnsLeft(game) {
  const [round, turns] = [game.at("round"), []];
  for (; game.at("round") === round; game.when(nextTurn)) turns.push(game.at("turn"));
  return turns;
}

describe("a foe with no initiative bonus", () => {
  test("is rolled for when initiative is called", () => {
    given(kael(), foe())
      .shows({ lackingInitiative: ["kael"] })
      .rolling(14)
      .when(call({ check: "initiative" }))
      .shows({ order: [{ id: "troll", initiative: 14 }], lackingInitiative: [] });
  });

  test("gets a turn when the fight started before anyone rolled", () => {
    const game = given(kael(), foe(), nextRound, place("kael", 20)).rolling(3);
    expect(turnsLeft(game)).toEqual(["kael", "troll"]);
  });

  test("gets a turn when it joins later, unless the GM takes it out of the order", () => {
    const game = given(kael(), place("kael", 20), nextRound).rolling(3).when(foes("orc"));
    expect(turnsLeft(game)).toEqual(["kael", "orc"]);
    expect(turnsLeft(game.when(setOrder("kael")))).toEqual(["kael"]);
  });
});

describe("a hero who delays", () => {
  test("and is given a new initiative takes the turn there", () => {
    const game = given(kael(), mira(), foe(), place("kael", 20), place("mira", 15), place("troll", 5), nextRound);
    expect(turnsLeft(game.when(wait("delay"), place("kael", 10)))).toEqual(["mira", "kael", "troll"]);
  });

  test("a finished turn while a hidden foe acts gets no second one", () => {
    const game = given(kael(), place("kael", 20), foes("spy", { hidden: true, initiative: 5 }), nextRound, nextTurn);
    expect(turnsLeft(game.when(by("kael", wait("delay"), wait("actNow"))))).toEqual(["spy"]);
  });
});

test.each([
  ["after round 1", [nextRound, nextRound]],
  ["after a surprise round", [{ ...nextRound, surprised: [] }, nextRound]],
])("a foe that joins %s is flat-footed until its first turn", (_when, rounds) => {
  given(kael(), place("kael", 20), rounds, foes("orc", { initiative: 5 }))
    .showsPlayers({ "orc.flatFooted": true })
    .when(nextTurn, nextTurn)
    .showsPlayers({ "orc.flatFooted": undefined });
});

test("a foe that gets up after its count has gone by waits for the next round", () => {
  const game = given(kael(), mira(), foe({ hp: 5 }), setOrder("kael", "troll", "mira"), nextRound);
  const hp = (amount) => ({ type: "changeHp", character: "troll", by: amount });
  expect(turnsLeft(game.when(hp(-8), nextTurn, hp(8)))).toEqual(["mira"]);
  expect(turnsLeft(game)).toEqual(["kael", "troll", "mira"]);
});

test("players hear of no turn for a group whose only standing foe is hidden", () => {
  const game = given(kael(), place("kael", 20), foes("goblin", { count: 2, initiative: 5 }), nextRound).when(
    foe({ foe: "goblin-1", name: "Goblin", down: true }),
    foe({ foe: "goblin-2", name: "Goblin", hidden: true }),
  );
  const before = [game.log("kael"), game.table.view("kael")];
  game.when(nextTurn).shows({ turn: "goblin" });
  expect([game.log("kael"), game.table.view("kael")]).toEqual(before);
});

describe("passing a dying hero's turn", () => {
  const fight = (hp) => given(kael({ hp }), mira(), setOrder("kael", "mira"), nextRound);

  test("makes the 10% roll, and spends no point", () => {
    fight(-3)
      .shows({ dying: ["kael"] })
      .rolling(11)
      .when(nextTurn)
      .shows({ "kael.hp": -4, "kael.points": 5, dying: [], turn: "mira" });
  });

  test("makes no second roll, and none on the turn in which they fell", () => {
    fight(-3)
      .when(fromKael({ type: "rollToStabilize", character: "kael", percentile: 50 }), nextTurn)
      .shows({ "kael.hp": -4 });
    fight(5)
      .when(setHp(-3), nextTurn)
      .shows({ "kael.hp": -3 })
      .rolling(10)
      .when(nextTurn, nextTurn)
      .shows({ "kael.condition": "stable" });
  });
});
