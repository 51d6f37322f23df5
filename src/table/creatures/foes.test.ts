import { describe, expect, test } from "vitest";
import {
  by,
  call,
  foe,
  fromKael,
  given,
  givenSettings,
  kael,
  keep,
  mira,
  nextRound,
  nextTurn,
  open,
  place,
  reveal,
  roll,
  setOrder,
} from "../../../test/support/game.ts";

const skeletons = { type: "addFoes", foe: "bones", name: "Skeleton", count: 3, ac: 15, hp: 6, initiative: 12 };
const hurt = (character, amount) => ({ type: "changeHp", character, by: -amount });
const order = (game, seat?) => game.at("order", seat).map(({ id }) => id);

describe("a group", () => {
  test("has one place in the order, until its last foe leaves", () => {
    const game = given(kael(), skeletons).showsPlayers({ order: [{ id: "bones" }], "bones-3.name": "Skeleton 3" });
    game.when({ type: "removeFoe", foe: "bones-1" }).shows({ "order.0.initiative": 12 });
    game.when({ type: "removeFoe", foe: "bones" }).shows({ order: [], foes: [] });
  });

  test("is edited as one, and each keeps its wounds", () => {
    given(skeletons, hurt("bones-2", 4), foe({ foe: "bones", name: "Zombie", ac: 11 })).shows({
      "bones-1.hp": 6,
      "bones-2.hp": 2,
      "bones-2.ac": 11,
      "bones-2.name": "Zombie 2",
    });
  });

  test("misses its turn once all are down", () => {
    const fight = [kael(), place("kael", 20), skeletons, nextRound, hurt("bones-1", 6), hurt("bones-2", 9)];
    given(fight, nextTurn).shows({ turn: "bones" });
    given(fight, hurt("bones-3", 6), nextTurn).shows({ round: 2, turn: "kael" });
  });
});

test("damage reduction is one correction, which players learn only by the foe getting up", () => {
  const hit = by("kael", open({ kind: "attack", foe: "troll", damage: "1d1+11", d20: 15 }), keep());
  givenSettings({ judge: "table" }, kael(), foe({ ac: 10, hp: 10 }), hit)
    .showsPlayers({ "troll.down": true })
    .when({ type: "setDamage", roll: "r1", damage: 2 })
    .shows({ "troll.hp": 8, "r1.landed.damage": 2 })
    .showsPlayers({ "troll.down": undefined, "r1.damage": 12, "r1.landed": undefined });
});

test("a player changes their own hit points, and nobody else's", () => {
  given(kael({ hp: 5 }), mira({ hp: 5 }), foe({ hp: 5 }), fromKael(hurt("kael", 7)))
    .shows({ "kael.hp": -2, "kael.fullHp": 5 })
    .refuses(fromKael(hurt("mira", 1)), "not-allowed")
    .refuses(fromKael(hurt("troll", 1)), "not-allowed");
});

describe("a creature that opposes a check", () => {
  const answer = (id, d20) => [roll(d20, `g-${id}`), keep(`g-${id}`)];

  test("rolls once, in secret, against all who were called", () => {
    given(kael(), mira())
      .rolling(8)
      .when(call({ check: "spot", against: { modifier: 4 } }), answer("kael", 13), answer("mira", 12))
      .showsPlayers({ "g-kael.opposition": undefined })
      .when({ type: "revealAll" })
      .shows({ "g-kael.outcome": "success", "g-mira.outcome": "failure" });
  });

  test("with a real total and no modifier ties, and both roll again", () => {
    given(kael(), open({ d20: 12 }), { type: "opposeRoll", roll: "r1", total: 12 }, keep())
      .shows({ "r1.even": true })
      .when(reveal(), roll(9), keep())
      .refuses(reveal(), "outcome-needed")
      .when({ type: "opposeRoll", roll: "r1", total: 8 }, reveal())
      .shows({ "r1.outcome": "success" });
  });
});

describe("the order", () => {
  const three = [kael(), mira(), foe(), place("kael", 20), place("troll", 15), place("mira", 10)];
  const send = (type, participant) => ({ type, participant, seat: participant });

  test("settles a tie by the modifier, and rolls off a full tie", () => {
    expect(order(given(kael(), mira(), place("kael", 12, 1), place("mira", 12, 3)))).toEqual(["mira", "kael"]);
    const tied = (face) => order(given(kael(), mira(), place("kael", 12)).rolling(face).when(place("mira", 12)));
    expect([tied(1), tied(2)]).toEqual([
      ["mira", "kael"],
      ["kael", "mira"],
    ]);
  });

  test("Delay gives the turn up, and takes it after the one under way, at that count", () => {
    const game = given(three, nextRound).refuses(send("delay", "mira"), "not-your-turn").when(send("delay", "kael"));
    game.shows({ turn: "troll" }).when(send("actNow", "kael")).shows({ turn: "troll", "order.1.initiative": 15 });
    game
      .showsPlayers({ "order.1": { id: "kael" } })
      .when(nextTurn)
      .shows({ turn: "kael" })
      .when(nextTurn)
      .shows({ turn: "mira" });
  });

  test("a delay that is never taken lapses at the next turn", () => {
    given(three, nextRound, send("delay", "kael"), nextTurn, nextTurn)
      .shows({ round: 2, turn: "kael" })
      .refuses(send("actNow", "kael"), "not-waiting");
  });

  test("Ready interrupts, moves ahead of its trigger, and in the next round costs the regular turn", () => {
    const game = given(three, nextRound, nextTurn, nextTurn, send("ready", "mira"), nextTurn, send("actNow", "mira"));
    expect(order(game.shows({ round: 2, turn: "troll" }))).toEqual(["kael", "mira", "troll"]);
    game.when(nextTurn).shows({ round: 3, turn: "kael" });
  });

  test("the surprised sit out round 0, and are flat-footed until they act", () => {
    given(three, { type: "nextRound", surprised: ["troll", "kael"] })
      .showsPlayers({ round: 0, turn: "mira" })
      .when(nextTurn)
      .showsPlayers({ round: 1, turn: "kael", "troll.flatFooted": true })
      .when(nextTurn)
      .showsPlayers({ "troll.flatFooted": undefined });
    given(three, { type: "nextRound", surprised: ["mira"] }, nextRound).showsPlayers({ "troll.flatFooted": undefined });
  });
});

test("the last call can be made again from the view, with its corrected DC", () => {
  const game = given(
    kael(),
    call({ check: "will", target: 7 }),
    { type: "setTarget", group: "g", target: 17 },
    setOrder("kael"),
    nextRound,
  );
  game
    .when({ ...game.at("lastCall"), type: "callRoll", group: "h" })
    .shows({ "h-kael.target": 17, "h-kael.check": "will" });
});
