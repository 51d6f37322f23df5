import { expect, test } from "vitest";
import {
  add,
  call,
  chip,
  foe,
  given,
  givenSettings,
  kael,
  keep,
  mira,
  nextRound,
  nextTurn,
  place,
  roll,
  setOrder,
} from "../../../test/support/game.ts";

const COUNTS = { a: 20, b: 15, c: 10, d: 5 };
const four = Object.entries(COUNTS).flatMap(([id, count]) => [foe({ foe: id }), place(id, count)]);
const roundTwo = [four, nextRound, nextRound];

/** Who has the turn from now to the end of the round. */
function rest(game) {
  const turns = [];
  for (const round = game.at("round"); game.at("round") === round; game.when(nextTurn)) turns.push(game.at("turn"));
  return turns.join("");
}

test("initiative called after the fight starts gives the turn to the highest, and Next turn settles it", () => {
  const rolled = (id, d20) => [roll(d20, `g-${id}`), keep(`g-${id}`)];
  const initiative = [kael(), mira(), nextRound, call({ check: "initiative" }), rolled("kael", 4), rolled("mira", 17)];
  given(initiative, { type: "revealAll" })
    .shows({ round: 1, turn: "mira" })
    .when(nextTurn)
    .shows({ round: 1, turn: "kael" });
  given(initiative, nextTurn).shows({ round: 1, turn: "mira" });
});

test("one who lowers their count on their turn delays, and nobody is skipped", () => {
  expect(rest(given(roundTwo, place("a", 7)))).toBe("bcad");
  expect(rest(given(roundTwo, setOrder("b", "c", "a", "d")))).toBe("bcad");
});

test("one who is raised past the turn acts next, and nobody acts twice", () => {
  expect(rest(given(roundTwo, nextTurn, place("c", 22)))).toBe("bcd");
  expect(rest(given(roundTwo, nextTurn, place("a", 1)))).toBe("bcd");
});

test("removing whoever has the turn passes it on", () => {
  expect(rest(given(roundTwo, nextTurn, setOrder("a", "c", "d")))).toBe("cd");
  given(roundTwo, nextTurn, nextTurn, nextTurn, { type: "removeFoe", foe: "d" }).shows({ round: 3, turn: "a" });
});

test("the GM can say whose turn it is", () => {
  expect(rest(given(roundTwo, { ...setOrder("a", "b", "c", "d"), turn: "c" }))).toBe("cd");
});

test("where the use comes back on one's turn, a delay does not bring it back twice", () => {
  givenSettings({ roundResets: "own-turn" }, kael(), mira(), place("kael", 20), place("mira", 10), nextRound, nextRound)
    .when(chip(), place("kael", 5), nextTurn)
    .shows({ turn: "kael" })
    .refuses(chip(), "once-per-round");
});

test("everyone, and the party, means the living", () => {
  const game = given(kael({ hp: -10 }), mira({ hp: -3 }), add("tor")).shows({ party: ["mira", "tor"] });
  expect(game.when(call()).at("rolls")).toMatchObject([{ character: "mira" }, { character: "tor" }]);
  game.when({ type: "levelParty" }).shows({ "kael.level": 1, "mira.level": 2 });
});
