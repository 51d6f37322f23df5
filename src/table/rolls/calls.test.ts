import { describe, expect, test } from "vitest";
import {
  add,
  boost,
  by,
  call,
  chip,
  endCombat,
  foe,
  fromKael,
  given,
  givenSettings,
  kael,
  keep,
  mira,
  open,
  reveal,
  revealAll,
  roll,
  undo,
} from "../../../test/support/game.ts";
import { replyTo } from "../../host/reply.ts";

const sword = { kind: "attack", label: "Sword", modifier: 11, further: [6], damage: "1d8", threat: 19 };
const bow = { kind: "attack", label: "Bow", modifier: 9, further: [4], damage: "1d6" };
const pair = { characters: ["kael", "mira"], opposed: true };

describe("a call is one thing", () => {
  test("a character who is added under its group joins it, and is asked again with the others", () => {
    given(kael(), mira(), call({ characters: ["kael"], check: "will", target: 25 }))
      .when(call({ characters: ["mira"], check: "will", target: 25 }))
      .when({ type: "setTarget", group: "g", target: 15 })
      .shows({ "g-kael.target": 15, "g-mira.target": 15, "lastCall.characters": ["kael", "mira"] });
  });

  test("the verdicts of a crowd are all still there to be read once it is revealed", () => {
    const crowd = Array.from({ length: 25 }, (_, number) => `hero-${number}`);
    const decisions = crowd.flatMap((id) => [
      { type: "roll", roll: `g-${id}`, d20: 12 },
      { type: "keep", roll: `g-${id}` },
    ]);
    given(...crowd.map((id) => add(id)), call({ check: "will", target: 10 }), ...decisions)
      .when({ type: "revealAll" })
      .shows({ "g-hero-0.outcome": "success", "g-hero-24.outcome": "success" });
  });

  test("one correction reaches everyone whom it named", () => {
    given(kael(), mira(), add("brann"), call({ characters: ["kael", "mira", "brann"], check: "will", target: 25 }))
      .when({ type: "setTarget", group: "g", target: 15 })
      .shows({ "g-kael.target": 15, "g-mira.target": 15, "g-brann.target": 15 });
  });

  test("one undo takes back an opposed call, or the end of everyone's bless", () => {
    const bless = { characters: ["kael", "mira"], bonus: "bless" };
    given(kael(), mira(), call({ ...pair, check: "hide" }), undo())
      .shows({ rolls: [] })
      .when({ type: "giveBonus", ...bless }, { type: "removeBonus", ...bless })
      .shows({ "kael.bonuses": [], "mira.bonuses": [] })
      .when(undo())
      .shows({ "kael.bonuses.0.id": "bless", "mira.bonuses.0.id": "bless" });
  });

  test("each side of an opposed call has its own check and modifier", () => {
    const spot = { kind: "skill", check: "spot", modifier: 7 };
    given(kael(), mira({ rolls: [spot] }), call({ ...pair, check: "hide", modifier: 2 }))
      .shows({ "g-kael.check": "hide", "g-kael.modifier": 2, "g-mira.check": "spot", "g-mira.modifier": 7 })
      .when(call({ ...pair, group: "h", check: "hide", opposingCheck: "listen" }))
      .shows({ "h-mira.check": "listen" });
  });

  test("an opposed check has no DC", () => {
    given(kael(), mira(), open({ target: 30 }), { type: "opposeRoll", roll: "r1", total: 5 })
      .shows({ "r1.target": undefined })
      .refuses(call({ ...pair, check: "hide", target: 30 }), "invalid-command", { path: "target" });
  });

  test("an unanswered one ends with its fight", () => {
    given(kael(), mira(), call({ check: "will" }), endCombat, call({ group: "h", characters: ["kael"], target: 5 }))
      .when(roll(9, "h-kael"), keep("h-kael"), revealAll)
      .shows({ "h-kael.outcome": "success", "g-mira.awaiting": undefined });
  });

  test("an old hit cannot be corrected on a new foe with the same id", () => {
    given(
      kael({ rolls: [bow] }),
      foe({ ac: 5, hp: 20 }),
      open({ label: "Bow", foe: "troll", d20: 9 }),
      keep(),
      reveal(),
    )
      .when(endCombat, foe({ hp: 20 }))
      .refuses({ type: "setDamage", roll: "r1", damage: 0 }, "no-damage");
  });
});

test("it is not safe to speak while an own roll's choice is open, though a later call is decided", () => {
  given(kael(), mira(), fromKael(open({ d20: 9 })), call({ characters: ["mira"] }), roll(9, "g-mira"), keep("g-mira"))
    .shows({ safeToSpeak: false })
    .when(keep())
    .shows({ safeToSpeak: true });
});

describe("the GM does not wait for a player", () => {
  const save = (fields) => given(kael(), open({ kind: "save", modifier: 0, ...fields }));

  test.each([{ d20: 1 }, { d20: 20 }, { d20: 15, public: true }, { d20: 8, public: true }])(
    "whom no point can help: %o",
    (fields) => {
      save({ target: 15, ...fields })
        .shows({ safeToSpeak: true, "r1.pointless": true })
        .showsPlayers({ "r1.awaiting": "decision", "r1.pointless": true })
        .when(reveal());
    },
  );

  test.each([{ d20: 9, public: true }, { d20: 15 }, { d20: 2 }])(
    "but does where only a secret says so: %o",
    (fields) => {
      save({ target: 15, ...fields })
        .shows({ safeToSpeak: false })
        .refuses(reveal(), "undecided");
    },
  );
});

test("the GM waits for a player who has yet to give their modifier, unless the d20 is a natural", () => {
  const called = (d20) => given(kael(), call({ check: "will", target: 15, public: true }), roll(d20, "g-kael"));
  called(5).shows({ safeToSpeak: false }).refuses(revealAll, "undecided");
  called(1).shows({ safeToSpeak: true });
});

test("the GM can tell the table that a point made the difference against a secret DC", () => {
  given(kael(), open({ check: "will", target: 12, d20: 9 }), boost([4]), reveal())
    .showsPlayers({ "r1.rescued": undefined, "kael.recap.rescued": 0 })
    .when({ type: "tellRescue", roll: "r1" })
    .tells("Kael, Will: the point made the difference.", "kael")
    .showsPlayers({
      "r1.rescued": true,
      "kael.recap.rescued": 1,
      "kael.recap.closest": { kind: "save", check: "will", total: 13 },
    })
    .shows({ "kael.recap.rescued": 1, "kael.recap.closest.margin": 1 });
});

describe("a full attack", () => {
  const swing = (number, fields) => fromKael(open({ roll: `s${number}`, label: "Sword", swing: number, ...fields }));

  test("with no foe listed keeps each swing's damage to be rolled, until the hero does something else", () => {
    given(kael({ rolls: [sword] }), swing(1, { d20: 12 }), swing(2, { d20: 12 }))
      .showsPlayers({ "s1.canRollDamage": true })
      .rolling(5)
      .when(fromKael({ type: "rollDamage", roll: "s1" }))
      .shows({ "s1.damage": 5 })
      .when(fromKael(open({ check: "spot" })))
      .shows({ "s1.awaiting": undefined, "s2.awaiting": undefined });
  });

  test("takes another weapon's bonus for the same swing", () => {
    given(
      kael({ rolls: [sword, bow] }),
      swing(2, { d20: 10 }),
      fromKael({ type: "amendRoll", roll: "s2", label: "Bow" }),
    ).shows({ "s2.total": 14, "s2.label": "Bow" });
  });

  test("says that a hit's damage waits for its critical", () => {
    given(kael({ rolls: [sword] }), foe({ ac: 5 }), open({ label: "Sword", foe: "troll", d20: 19 }), keep(), reveal())
      .shows({ "r1.awaitsConfirmation": true })
      .when(roll(9, "r1-confirm"), keep("r1-confirm"), reveal({ roll: "r1-confirm" }))
      .shows({ "r1.awaitsConfirmation": undefined, "r1.critical": true });
  });
});

describe("undo", () => {
  test("of a mistyped action die, before any reveal, makes no override of the right one", () => {
    given(kael(), open({ target: 12, d20: 9 }), fromKael(boost([1])), undo(), fromKael(boost([4]))).shows({
      "r1.override": undefined,
      "r1.total": 13,
    });
  });

  test("that is refused names the entries that depend on it", () => {
    const game = given(kael(), mira(), by("kael", chip()), chip("mira"), chip());
    const reply = replyTo(game.table, "gm", game.send(undo(1)), "en");
    expect(reply).toMatchObject({
      entries: [3, 5],
      message: "Later entries depend on this one. Undo them first: 5, 3.",
    });
  });
});

describe("what is typed is used", () => {
  test("Action Boost never makes the house die smaller", () => {
    givenSettings({ dieSides: 10 }, kael({ traits: ["action-boost"] })).shows({ "kael.dice": "1d10" });
  });

  test("a bonus to one check counts on it", () => {
    const bonus = { type: "setBonus", character: "kael", bonus: "iron", name: "Iron Will", modifier: 2, check: "will" };
    given(kael(), bonus, open({ check: "will", d20: 10 }))
      .shows({ "r1.total": 12 })
      .refuses({ ...bonus, kinds: ["attack"] }, "invalid-command", { path: "check" });
  });

  test("neither a new name nor a return makes namesakes", () => {
    const edit = (fields) => ({ type: "editCharacter", character: "mira", ...fields });
    given(kael(), mira())
      .refuses(edit({ name: "Kaël" }), "duplicate-name")
      .when(edit({ retired: true }), add("other", { name: "Mira" }))
      .refuses(edit({ retired: false }), "duplicate-name");
  });

  test("saving house rules that are as they were logs nothing", () => {
    givenSettings({ dieSides: 8 }, { type: "setSettings", settings: { dieSides: 8, poolBase: 5 } }).shows({
      entries: 0,
    });
  });
});
