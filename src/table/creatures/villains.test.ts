import { describe, expect, test } from "vitest";
import {
  act,
  call,
  chip,
  endCombat,
  foe,
  fromKael,
  given,
  givenSettings,
  kael,
  keep,
  nextRound,
  nextTurn,
  open,
  place,
  reveal,
  revealAll,
  roll,
  setOrder,
  villain,
} from "../../../test/support/game.ts";

const lich = (fields) => ({ type: "addFoes", foe: "lich", name: "Lich", npc: "vol", hp: 40, ac: 20, ...fields });
const wound = (by, character = "lich") => ({ type: "changeHp", character, by });
const ids = (items) => items.map(({ id }) => id);

describe("a villain", () => {
  test("has one total of hit points, under either of its ids", () => {
    given(kael(), villain(), lich(), wound(-5), wound(-5, "vol"))
      .shows({ "lich.hp": 30, "vol.hp": 30, "vol.foe": "lich", "lich.npc": "vol" })
      .when(chip("lich"))
      .shows({ "vol.points": 2 });
  });

  test("is known to players only as a foe", () => {
    given(kael(), villain(), lich())
      .showsPlayers({ foes: [{ id: "lich", name: "Lich", conditions: [] }] })
      .refuses(fromKael(open({ kind: "attack", foe: "vol" })), "unknown-foe")
      .refuses(fromKael(wound(-1, "vol")), "unknown-character");
  });

  test("spends nothing at -50 hit points", () => {
    given(kael(), villain(), lich(), wound(-90)).refuses(chip("vol"), "dead");
  });

  test("that rolls its own initiative is flat-footed, is in the players' order, and has no turn once dead", () => {
    const game = given(kael(), villain(), lich(), place("kael", 20))
      .when(open({ character: "vol", check: "initiative", d20: 5 }), keep(), nextRound)
      .showsPlayers({ "lich.flatFooted": true, order: [{ id: "kael", initiative: 20 }, { id: "lich" }] });
    expect(ids(game.at("order"))).toEqual(["kael", "lich"]);
    game.when(wound(-90), nextTurn).shows({ round: 2, turn: "kael" });
  });

  test("keeps the place that its NPC had", () => {
    const game = given(kael(), villain(), place("vol", 12), place("kael", 3), nextRound, lich());
    game.shows({ turn: "lich", "order.0.initiative": 12, "order.length": 2 });
  });

  test("gets its use back on its own turn, where the house rules say so", () => {
    givenSettings({ roundResets: "own-turn" }, kael(), villain(), lich(), setOrder("kael", "lich"), nextRound, nextTurn)
      .when(chip("vol"), nextTurn)
      .refuses(chip("vol"), "once-per-round")
      .when(nextTurn, chip("vol"));
  });

  test("opposed to Hide 22 with a total of 21, pays for +3 and wins", () => {
    given(kael(), villain(), lich(), call({ check: "hide", modifier: 10, against: { foe: "lich", total: 21 } }))
      .when(roll(12, "g-kael"), keep("g-kael"), chip("vol", [3]), revealAll)
      .shows({ "g-kael.opposition.total": 24, "g-kael.outcome": "failure", "vol.points": 2 });
  });

  test.each([endCombat, { type: "removeFoe", foe: "lich" }])(
    "that is slain retires at $type, until it is brought back",
    (leaves) => {
      given(kael(), villain(), lich(), chip("vol"), wound(-40), leaves)
        .shows({ "vol.retired": true, foes: [] })
        .when(lich())
        .shows({ "vol.retired": undefined, "lich.hp": 40, "vol.points": 2 });
    },
  );

  test("that escapes stays, with its wounds if its sheet tracks them", () => {
    given(kael(), villain({ hp: 40 }), lich({ hp: undefined }), wound(-15), endCombat).shows({
      "vol.retired": undefined,
      "vol.hp": 25,
      "vol.foe": undefined,
    });
  });

  test("can be made of a foe in mid-fight, and unmade", () => {
    given(kael(), villain({ traits: ["heroic-spirit", "action-surge"] }), foe({ hp: 30 }), wound(-4, "troll"))
      .when(foe({ hp: 26, npc: "vol" }), act("action-surge", undefined, "troll"))
      .shows({ "vol.hp": 26, "vol.fullHp": 30, "vol.points": 1 })
      .when(foe({ hp: 26 }))
      .shows({ "troll.hp": 26, "vol.hp": undefined })
      .refuses(chip("troll"), "unknown-character");
  });

  test("that is hidden shows players no roll, even when the GM reveals it", () => {
    given(
      kael(),
      villain(),
      lich({ hidden: true }),
      open({ character: "lich", target: 5, d20: 9 }),
      keep(),
      reveal(),
    ).showsPlayers({ rolls: [] });
  });
});
