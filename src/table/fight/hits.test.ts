import { describe, test } from "vitest";
import {
  boost,
  chip,
  claim,
  close,
  confirmThreat,
  fromKael,
  given,
  kael,
  keep,
  nextRound,
  open,
  reveal,
  roll,
  settled,
} from "../../../test/support/game.ts";

const axe = { kind: "attack", damage: "1d6+2", threat: 19, multiplier: 3, d20: 19 };
const confirm = (d20) => [roll(d20, "r1-confirm"), keep("r1-confirm"), reveal({ roll: "r1-confirm" })];
const rollDamage = (critical) => fromKael({ type: "rollDamage", roll: "r1", critical });
const fillers = (count, from = 0) =>
  Array.from({ length: count }, (_, n) => [open({ roll: `f${from + n}` }), close(`f${from + n}`)]);

describe("a threat on a called attack", () => {
  const threatened = (fields) => given(kael(), settled("r1", { ...axe, target: 15, ...fields }));

  test("holds the damage until the confirmation is decided, then multiplies dice and bonus", () => {
    threatened()
      .when(roll(15, "r1-confirm"))
      .refuses(reveal({ roll: "r1-confirm" }), "undecided")
      .shows({ "r1.outcome": "success", "r1.damage": undefined })
      .rolling(1, 2, 3)
      .when(keep("r1-confirm"), reveal({ roll: "r1-confirm" }))
      .shows({ "r1.damage": 12, "r1.critical": true });
  });

  test.each([
    ["misses", confirm(14)],
    ["is closed", close("r1-confirm")],
  ])("deals plain damage when the confirmation %s", (_how, commands) => {
    threatened().rolling(4).when(commands).shows({ "r1.damage": 6, "r1.critical": undefined });
  });

  test.each([{ target: 25 }, { concealment: 100 }])("is no threat when the attack fails against %j", (fields) => {
    threatened(fields).shows({ "r1-confirm": undefined, "r1.damage": undefined });
  });

  test("keeps its attack in the view however many rolls are settled meanwhile", () => {
    threatened().when(fillers(25), confirm(15)).shows({ "r1.critical": true });
  });

  test("is not confirmed by an old roll that confirmed an attack of the same id", () => {
    threatened()
      .when(confirm(15), fillers(19))
      .shows({ r1: undefined, "r1-confirm.outcome": "success" })
      .when(settled("r1", { ...axe, target: 15, d20: 16 }))
      .shows({ "r1.outcome": "success", "r1.critical": undefined });
  });
});

describe("a threat on a player's own attack", () => {
  const threatened = () => given(kael(), fromKael(open(axe)));

  test("is confirmed and multiplied on the GM's spoken word, after the last decision", () => {
    threatened()
      .refuses(confirmThreat, "undecided")
      .when(keep())
      .refuses(rollDamage(true), "not-rolled")
      .when(confirmThreat, roll(12, "r1-confirm"))
      .refuses(rollDamage(true), "undecided")
      .rolling(1, 1, 1)
      .when(keep("r1-confirm"), rollDamage(true))
      .shows({ "r1.damage": 9, "r1.critical": true, "r1-confirm.awaiting": undefined });
  });

  test("that the GM has ruled a hit offers its damage once the confirmation is decided", () => {
    threatened()
      .when(keep(), reveal({ outcome: "success" }), roll(12, "r1-confirm"))
      .showsPlayers({ "r1.canRollDamage": undefined })
      .when(keep("r1-confirm"))
      .showsPlayers({ "r1.canRollDamage": true });
  });

  test("is no critical if the confirmation was closed unrolled", () => {
    threatened().when(keep(), confirmThreat, close("r1-confirm")).refuses(rollDamage(true), "not-rolled");
  });

  test("loses its damage and its critical if the GM then rules a miss", () => {
    threatened()
      .when(keep(), confirmThreat, roll(12, "r1-confirm"), keep("r1-confirm"), rollDamage(true))
      .when(reveal({ outcome: "failure" }))
      .shows({ "r1.damage": undefined, "r1.critical": undefined });
  });

  test("takes no point once the confirmation is open, even if the round's use comes back", () => {
    given(kael(), nextRound, chip(), fromKael(open(axe)), confirmThreat, claim)
      .shows({ "r1.awaiting": "reveal", "r1.boostRefusal": "already-decided" })
      .refuses(boost(), "already-decided");
  });

  test("cannot be confirmed twice, however many rolls are settled meanwhile", () => {
    threatened().when(keep(), confirmThreat, close("r1-confirm"), fillers(25)).refuses(confirmThreat, "no-threat");
  });

  test("has a confirmation that cannot be given a weapon of its own", () => {
    threatened()
      .when(keep(), confirmThreat, roll(20, "r1-confirm"), keep("r1-confirm"))
      .when({ type: "amendRoll", roll: "r1-confirm", modifier: 4, damage: "1d6", threat: 20 })
      .shows({ "r1-confirm.total": 24, "r1-confirm.canConfirm": undefined, "r1-confirm.canRollDamage": undefined });
  });
});
