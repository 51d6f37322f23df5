import { describe, expect, test } from "vitest";
import {
  boost,
  chip,
  claim,
  edit,
  endCombat,
  foe,
  fromKael,
  given,
  givenSettings,
  kael,
  keep,
  mira,
  newSession,
  nextRound,
  nextTurn,
  ogre,
  open,
  place,
  reveal,
  revealAll,
  setOrder,
  villain,
} from "../../../test/support/game.ts";

const orderOf = (game, seat) => game.at("order", seat).map(({ id }) => id);

describe("rounds and turns", () => {
  test("the first in the order has the turn, and after the last comes the next round", () => {
    given(kael(), mira(), setOrder("mira", "kael"))
      .shows({ round: undefined, turn: undefined })
      .when(nextRound)
      .shows({ round: 1, turn: "mira" })
      .when(nextTurn)
      .shows({ round: 1, turn: "kael" })
      .when(nextTurn)
      .shows({ round: 2, turn: "mira" })
      .when(setOrder("kael", "mira"))
      .shows({ round: 2, turn: "kael" });
  });

  test("with no order, the next turn is the next round", () => {
    given(nextTurn, nextTurn).shows({ round: 2, turn: undefined });
  });

  test("ending the fight clears the round, the order and the foes", () => {
    given(kael(), foe(), setOrder("troll", "kael"), nextRound, endCombat)
      .shows({ round: undefined, turn: undefined, order: [], foes: [] })
      .when(nextRound)
      .shows({ round: 1 });
  });

  test("someone who leaves on their turn passes it on", () => {
    given(kael(), mira(), foe(), setOrder("troll", "kael", "mira"), nextRound, { type: "removeFoe", foe: "troll" })
      .shows({ turn: "kael" })
      .when(edit({ retired: true }))
      .shows({ turn: "mira", order: [{ id: "mira" }] });
  });

  test("players see foes by name alone, and the turn never names someone hidden", () => {
    given(kael(), ogre(), foe({ ac: 18 }), foe({ foe: "imp", hidden: true }))
      .when(place("ogre", 20), place("imp", 15), place("troll", 10), place("kael", 5), nextRound)
      .showsPlayers({ turn: "troll", order: [{ id: "troll" }, { id: "kael", initiative: 5 }] })
      .when(nextTurn)
      .showsPlayers({ turn: "troll", foes: [{ id: "troll", name: "Troll", conditions: [] }] })
      .when(nextTurn)
      .showsPlayers({ turn: "troll" });
  });
});

describe("“It's a new round”", () => {
  test("frees that character's use alone, and is shown to the GM until the round moves", () => {
    given(kael(), mira(), nextRound, chip(), chip("mira"), fromKael(claim))
      .tells("Kael says that it is a new round.")
      .when(chip())
      .shows({ round: 1, "kael.claimedRound": true })
      .refuses(chip("mira"), "once-per-round")
      .when(nextRound)
      .shows({ "kael.claimedRound": undefined });
  });

  test("can be turned off for players", () => {
    givenSettings({ claimNewRound: false }, kael(), nextRound).refuses(fromKael(claim), "not-allowed").when(claim);
  });
});

describe("initiative", () => {
  const rolled = (character, d20, modifier) =>
    open({ roll: character[0], character, check: "initiative", d20, modifier });

  test("takes a point, and sets the order by total and then by modifier", () => {
    const game = given(kael(), mira(), foe(), place("troll", 13), rolled("kael", 9, 1), rolled("mira", 11, 3));
    game.when(boost([4], "k"), keep("m"), revealAll);
    expect(orderOf(game)).toEqual(["mira", "kael", "troll"]);
  });

  test("that is decided counts when the fight starts, and one still undecided joins later", () => {
    const game = given(kael(), mira(), rolled("kael", 5), rolled("mira", 18), keep("k"), nextRound);
    game
      .shows({ turn: "kael", "m.awaiting": "decision" })
      .when(keep("m"), reveal({ roll: "m" }))
      .shows({ turn: "mira" });
    expect(orderOf(game)).toEqual(["mira", "kael"]);
  });

  test("of an NPC stays hidden even when revealed", () => {
    given(kael(), ogre(), rolled("ogre", 12), reveal({ roll: "o" })).showsPlayers({ rolls: [], order: [], entries: 1 });
  });
});

describe("the reminder about NPCs with points", () => {
  const metBefore = () => given(kael(), villain(), ogre(), nextRound, chip("vol"), endCombat);

  test("comes when one joins a fight, and goes when the fight ends", () => {
    metBefore()
      .when(setOrder("ogre", "kael"))
      .shows({ reminder: undefined })
      .when(setOrder("vol", "kael"))
      .shows({ reminder: { character: "vol", levels: 0 } })
      .when(endCombat)
      .shows({ reminder: undefined });
  });

  test("takes one fight as one meeting, over two evenings and to its last initiative roll", () => {
    given(kael(), villain(), nextRound, chip("vol"), newSession, nextRound, chip("vol"))
      .when(open({ character: "vol", check: "initiative", d20: 9 }), endCombat)
      .shows({ reminder: undefined });
  });
});
