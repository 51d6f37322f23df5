import { describe, expect, test } from "vitest";
import {
  act,
  add,
  boost,
  by,
  chip,
  claim,
  close,
  edit,
  foe,
  fromKael,
  given,
  grant,
  kael,
  keep,
  loseLevel,
  mira,
  nextRound,
  open,
  reroll,
  reveal,
  roll,
  setHp,
  setOrder,
  take,
  undo,
  villain,
} from "../../test/support/game.ts";
import { replyTo } from "../host/reply.ts";
import { WORDS } from "../i18n/all.ts";
import { LIMITS } from "../rules/limits.ts";
import { GM_COMMANDS } from "./command.ts";
import { REFUSAL_CODES } from "./refusal.ts";

const many = (count, make) => Array.from({ length: count }, (_, index) => make(`n${index}`));
const own = (fields) => fromKael(open({ kind: "attack", d20: 9, ...fields }));

const ownSpend = (terms) => ({ type: "setRules", rules: { actions: { own: { name: "Own", cost: 1, ...terms } } } });

/** For each code: what came before, then the command that is refused. */
const CASES = {
  "invalid-command": [loseLevel],
  "not-allowed": [mira(), fromKael(chip("mira"))],
  "unknown-character": [chip("nobody")],
  "unknown-roll": [keep()],
  "unknown-foe": [open({ foe: "troll" })],
  "duplicate-id": [open(), open()],
  "duplicate-name": [mira(), edit({ name: "Mîra" })],
  "no-rescue": [open(), { type: "tellRescue", roll: "r1" }],
  unconscious: [setHp(-3), open({ kind: "attack" })],
  "cannot-act": [{ type: "setCondition", characters: ["kael"], condition: "stunned" }, open({ kind: "attack" })],
  prone: [{ type: "setCondition", characters: ["kael"], condition: "prone" }, open({ kind: "attack", label: "Bow" })],
  "unknown-encounter": [{ type: "startEncounter", encounter: "crypt" }],
  stale: [chip(), { ...chip(), seen: 0 }],
  "invalid-dice": [chip("kael", [7])],
  "not-rolled": [open(), keep()],
  "already-rolled": [open(), roll(), roll()],
  "already-decided": [open(), roll(), keep(), boost()],
  "already-revealed": [open(), close(), roll()],
  undecided: [open({ target: 9 }), roll(), reveal()],
  "outcome-needed": [open(), roll(), keep(), reveal()],
  "awaiting-verdict": [foe(), own({ foe: "troll", damage: "1d8" }), keep(), { type: "rollDamage", roll: "r1" }],
  "roll-needed": [open(), open({ roll: "r2" }), chip()],
  "none-waiting": [fromKael({ type: "keep" })],
  dying: [setHp(-1), chip()],
  "not-dead": [setHp(3), ownSpend({ survivesAt: -9 }), act("own")],
  "already-used": [ownSpend({ oncePer: "day" }), act("own"), act("own")],
  "no-refund": [chip(), { type: "claimRefund", character: "kael" }],
  missed: [own({ d20: 1, damage: "1d8" }), keep(), { type: "rollDamage", roll: "r1" }],
  "ineligible-roll": [open({ kind: "other" }), boost()],
  "take-10-or-20": [open(), take(10), reroll()],
  "cannot-take": [open({ kind: "save" }), take(20)],
  "not-enough-points": [many(5, () => chip()), chip()],
  "once-per-round": [nextRound, chip(), chip()],
  "missing-trait": [act("pursue")],
  "not-your-turn": [
    edit({ traits: ["action-surge"] }),
    foe(),
    setOrder("troll", "kael"),
    nextRound,
    act("action-surge"),
  ],
  "not-dying": [setHp(3), act("stabilize")],
  dead: [setHp(-10), chip()],
  "already-active": [edit({ traits: ["raging-luck"] }), act("raging-luck"), act("raging-luck")],
  "not-active": [act("raging-luck", "end")],
  "no-threat": [own({ threat: 19 }), keep(), { type: "confirmThreat", roll: "r1" }],
  "no-damage": [own(), keep(), { type: "rollDamage", roll: "r1" }],
  "unknown-bonus": [{ type: "switchBonus", character: "kael", bonus: "bless", on: true }],
  "no-hit-points": [{ type: "changeHp", character: "kael", by: -3 }],
  "not-waiting": [{ type: "actNow", participant: "kael" }],
  "table-dice-only": [{ type: "setSettings", settings: { tableDice: true } }, open(), fromKael(roll(20))],
  "nothing-to-undo": [undo(), undo()],
  "later-entries-depend": [chip(), undo(1)],
  "too-far-back": [
    [many(60, add), { type: "callRoll", group: "g", kind: "save" }, grant(1), many(190, () => nextRound)],
    undo(63),
  ],
  "table-full": [many(LIMITS.openRollsEach, (id) => open({ roll: id })), open()],
};

test.each(REFUSAL_CODES)("%s refuses a command, changes nothing, and has words in both languages", (code) => {
  given(kael(), CASES[code].slice(0, -1)).refuses(CASES[code].at(-1), code);
  expect(WORDS.fr.refusals[code]).not.toBe(WORDS.en.refusals[code]);
});

test("a wrong moment is reported before a missing decision", () => {
  given(kael(), open({ target: 9 }), boost())
    .refuses(reveal(), "not-rolled")
    .refuses(keep(), "not-rolled")
    .when(roll(5))
    .refuses(take(10), "already-rolled")
    .when(reveal())
    .refuses(keep(), "already-revealed")
    .refuses(boost(), "already-revealed")
    .refuses(reveal(), "already-revealed")
    .refuses(reroll(), "already-revealed");
});

test("a face that the die lacks, or a wrong count of action dice, is invalid-dice", () => {
  const game = given(kael({ level: 8 }), open({ target: 2, concealment: 20 }));
  for (const command of [roll(0), roll(21), boost([]), boost([1]), boost([1, 2, 3]), boost([0, 1])]) {
    game.refuses(command, "invalid-dice");
  }
  game.when(roll(5), keep()).refuses(reveal({ percentile: 101 }), "invalid-dice");
});

describe("a player", () => {
  test("may send none of the GM's commands", () => {
    const fields = { character: "kael", level: 1, hp: 1, points: 1, rules: "eberron", settings: {}, order: [] };
    Object.assign(fields, { participant: "kael", initiative: 1, foe: "f", name: "F", group: "g", roll: "r1" });
    Object.assign(fields, { down: true, encounter: "e", foes: [{ name: "F" }] });
    for (const { entries } of GM_COMMANDS) {
      const needed = { importCharacters: { characters: [] }, setTarget: { target: 9 }, setDamage: { damage: 1 } }[
        entries.type.literal
      ];
      const own = Object.entries({ ...fields, ...needed }).filter(([name]) => name in entries);
      given(kael()).refuses(fromKael({ type: entries.type.literal, ...Object.fromEntries(own) }), "not-allowed");
    }
  });

  test.each([{ target: 5 }, { public: true }, { concealment: 0 }, { own: false }])(
    "may not open a roll with %j",
    (field) => {
      given(kael()).refuses(fromKael(open(field)), "not-allowed");
    },
  );

  test("may touch no other player's roll, and close only their own", () => {
    const game = given(kael(), mira(), open()).refuses(fromKael(close()), "not-allowed");
    for (const command of by("mira", roll(), take(10), boost(), keep(), close(), claim, act("stabilize"))) {
      game.refuses(command, "not-allowed");
    }
  });

  test("is told that what they may not see is unknown", () => {
    given(kael(), villain(), foe({ hidden: true }), open({ character: "vol" }))
      .refuses(fromKael(chip("vol")), "unknown-character")
      .refuses(fromKael(roll()), "unknown-roll")
      .refuses(fromKael(close()), "unknown-roll")
      .refuses(fromKael(open({ roll: "r2", foe: "troll" })), "unknown-foe")
      .refuses({ seat: "vol", type: "view" }, "unknown-character");
  });
});

test("past a limit on characters, foes, saved rolls or awards, the table is full", () => {
  const saved = (label) => ({ type: "saveRolls", character: "kael", rolls: [{ kind: "save", label, modifier: 1 }] });
  const award = (reason) => grant(1, { until: "day", reason });
  given(kael(), many(LIMITS.inPlay - 1, add))
    .refuses(mira(), "table-full")
    .when(many(LIMITS.foes, (id) => foe({ foe: id.replace("n", "f") })))
    .refuses(foe(), "table-full")
    .when(many(LIMITS.savedRolls, saved), many(LIMITS.temporaryGrants, award))
    .refuses(saved("More"), "table-full")
    .refuses(award("More"), "table-full")
    .when(open({ label: "More", modifier: 1, remember: true }));
});

test.each([
  [null, "The input must be an object in braces, not null."],
  [{}, '"type" is missing.'],
  [mira({ level: 0 }), '"level" must be at least 1, not 0.'],
  [mira({ level: "3" }), '"level" must be a whole number, not "3".'],
  [mira({ level: "3\nLine 2" }), '"level" must be a whole number, not "3\ufffdLine 2".'],
  [
    { type: "setHp", hp: 3, character: "kael", pv: 3 },
    '"pv" is not a known field. The fields are type, character, hp, fullHp, id, seen.',
  ],
  [mira({ name: " " }), '"name" must not be empty.'],
  [mira({ name: "\u001b[31m" }), '"name" must be one line of text, without control characters.'],
  [mira({ name: "m".repeat(81) }), '"name" is too long: 81, where the limit is 80.'],
  [mira({ traits: ["flight"] }), '"traits" names a trait that this rule set lacks: flight.'],
  [add("gm"), expect.stringMatching(/^"character" must be 1 to 40/)],
  [open({ damage: "999999999d6" }), expect.stringMatching(/^"damage" must be dice such as 2d6\+3/)],
  [take(15), '"value" must be 10 | 20, not 15.'],
  [setOrder("kael", "kael"), '"order" names the same thing twice.'],
  [{ type: "boost" }, 'The input must have either "roll" or "character".'],
  [act("fly"), '"action" names an action that this rule set lacks: fly.'],
  [act("class-feature"), '"option" is missing.'],
])("the refusal of %j names the field and the cause", (command, message) => {
  const game = given(kael());
  expect(replyTo(game.table, "gm", game.send(command), "en")).toEqual({ ok: false, code: "invalid-command", message });
});
