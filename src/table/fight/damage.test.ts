import { describe, expect, test } from "vitest";
import {
  boost,
  by,
  call,
  confirmThreat,
  endCombat,
  foe,
  fromKael,
  given,
  givenRules,
  kael,
  keep,
  nextRound,
  ogre,
  open,
  reveal,
  roll,
} from "../../../test/support/game.ts";

const attack = (fields) => open({ kind: "attack", modifier: 5, damage: "1d8+3", threat: 19, ...fields });
const rollDamage = (critical?) => fromKael({ type: "rollDamage", roll: "r1", critical });
const confirmation = (d20) => [roll(d20, "r1-confirm"), keep("r1-confirm")];

describe("a critical", () => {
  test.each([
    ["1d8+3+1d6", 2, [8, 8, 6], 28],
    ["1d8+3+3d6", 3, [8, 8, 8, 6, 6, 6], 51],
    ["2d6+1d4-1", 2, [6, 6, 6, 6, 4], 26],
  ])("with %s at x%i rolls its extra dice once", (damage, multiplier, faces, dealt) => {
    given(kael(), attack({ damage, multiplier, target: 10, d20: 20 }), keep(), reveal(), confirmation(15))
      .rolling(...faces)
      .when(reveal({ roll: "r1-confirm" }))
      .shows({ "r1.damage": dealt, "r1.critical": true });
  });

  test("doubles every die, and no constant, in fifth edition", () => {
    givenRules("hero-points-5e", kael(), attack({ damage: "1d8+3+1d6", target: 10, d20: 20 }), keep())
      .rolling(8, 6, 8, 6)
      .when(reveal())
      .shows({ "r1.damage": 31 });
  });
});

describe("an own attack on the GM's word", () => {
  test("deals no damage on a natural 1", () => {
    given(kael(), by("kael", attack({ d20: 1 }), keep()))
      .showsPlayers({ "r1.canRollDamage": undefined })
      .refuses(rollDamage(), "missed");
  });

  test.each([
    [1, "normal"],
    [10, "either"],
    [20, "critical"],
  ])("with a confirmation of %i deals %s damage", (d20, damageIs) => {
    const game = given(kael(), by("kael", attack({ d20: 19 }), keep()), confirmThreat, confirmation(d20));
    game.showsPlayers({ "r1.damageIs": damageIs });
    if (d20 === 1) game.refuses(rollDamage(true), "missed");
    game.when(rollDamage()).shows({ "r1.critical": d20 === 20 || undefined });
  });
});

describe("an own attack on a foe", () => {
  const swing = (id, d20) => fromKael(attack({ roll: id, foe: "troll", d20 }));

  test("waits for the GM's reveal, which rolls the concealment", () => {
    given(kael(), foe({ ac: 10, concealment: 100 }), swing("r1", 19), keep())
      .showsPlayers({ "r1.canRollDamage": undefined, "r1.canConfirm": undefined, "r1.dueVerdict": true })
      .refuses(rollDamage(), "awaiting-verdict")
      .refuses(confirmThreat, "awaiting-verdict")
      .when(reveal())
      .shows({ "r1.outcome": "concealed", "r1.damage": undefined });
  });

  test("outlasts the next swing and the next round, and rolling again means Keep", () => {
    given(kael(), foe({ ac: 15 }), swing("r1", 8), boost([2]), swing("r2", 12), swing("r3", 3), nextRound)
      .showsPlayers({ "r1.awaiting": "reveal", "r2.kept": true, "r3.awaiting": "decision" })
      .when(reveal(), reveal({ roll: "r2" }))
      .shows({ "r1.outcome": "success", "r2.outcome": "success" });
  });

  test("is closed in so many words when the fight ends first", () => {
    given(kael(), foe({ ac: 15 }), swing("r1", 8), endCombat).tells(
      "Kael, Attack: closed with no recorded outcome. The fight is over.",
      "kael",
    );
  });

  test("never stops its player from rolling, however many the GM leaves unjudged", () => {
    const swings = Array.from({ length: 51 }, (_, index) => swing(`s${index}`, 9));
    given(kael(), foe(), swings).shows({ "s0.awaiting": undefined, "s1.awaiting": "reveal" });
  });

  test("is still judged against a foe that has left, and so is its confirmation", () => {
    given(kael(), foe({ ac: 16, concealment: 20 }), swing("r1", 19), { type: "removeFoe", foe: "troll" })
      .shows({ "r1.target": 16, "r1.concealment": 20 })
      .showsPlayers({ "r1.target": undefined })
      .when(keep(), reveal({ percentile: 21 }), confirmation(10), reveal({ roll: "r1-confirm" }))
      .shows({ "r1.outcome": "success", "r1-confirm.outcome": "failure" });
  });
});

describe("an own roll that a hidden NPC opposes", () => {
  const hide = fromKael(open({ check: "hide", modifier: 4, d20: 12 }));
  const spot = open({ roll: "spot", character: "ogre", check: "spot", opposes: "r1", d20: 9 });
  const sneak = fromKael(open({ roll: "r2", check: "move-silently", d20: 5 }));

  test("waits for the GM after its player rolls again, and players cannot tell", () => {
    const [opposed, alone] = [given(kael(), ogre(), hide, spot, sneak), given(kael(), ogre(), hide, sneak)];
    expect([opposed.table.view("kael"), opposed.log("kael")]).toEqual([alone.table.view("kael"), alone.log("kael")]);
    opposed.shows({ "r1.verdict": "success" }).when(reveal()).showsPlayers({ "r1.outcome": "success" });
  });

  test("closes unseen with the NPC's roll", () => {
    const game = given(kael(), ogre(), hide, spot, sneak);
    const seen = game.table.view("kael");
    game.when({ type: "closeRoll", roll: "spot" }).shows({ "r1.awaiting": undefined });
    expect(game.table.view("kael")).toEqual(seen);
  });
});

test("an attack called by no name is made with the character's first weapon", () => {
  const axe = { kind: "attack", label: "Axe", modifier: 9, damage: "1d12" };
  const called = [call({ kind: "attack" }), roll(12, "g-kael")];
  given(kael({ rolls: [axe] }), called).shows({ "g-kael.total": 21, "g-kael.label": "Axe" });
  given(kael({ rolls: [axe, { ...axe, label: "Bow" }] }), called).shows({ "g-kael.total": 21, "g-kael.label": "Axe" });
});

test("so is a player's, unless it has a modifier, and a slip in a weapon's name is refused", () => {
  const game = given(kael({ rolls: [{ kind: "attack", label: "Axe", modifier: 9 }] }), foe());
  game
    .when(
      fromKael(open({ kind: "attack", d20: 12 })),
      fromKael(open({ roll: "r2", kind: "attack", modifier: 1, d20: 12 })),
    )
    .shows({ "r1.total": 21, "r2.label": undefined })
    .refuses(fromKael(open({ roll: "r3", label: "Aex", foe: "troll" })), "invalid-command", { expected: "Axe" });
});
