import { describe, expect, test } from "vitest";
import {
  act,
  add,
  boost,
  by,
  call,
  endCombat,
  foe,
  fromKael,
  given,
  givenRules,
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
  setHp,
  setOrder,
  take,
} from "../../../test/support/game.ts";
import { previewAc } from "../../advice/preview.ts";
import { resolveRules } from "../../rules/rule-set.ts";

const weapon = (label, fields) => ({ kind: "attack", label, modifier: 10, damage: "1d8", ...fields });
const bonus = (id, fields) => ({ type: "setBonus", character: "kael", bonus: id, ...fields });
const give = (id, fields) => ({ type: "giveBonus", characters: ["kael"], bonus: id, ...fields });
const condition = (who, name, lasts?) => ({ type: "setCondition", characters: [who], condition: name, lasts });
const hp = (amount, kind?, character = "kael") => ({ type: "changeHp", character, by: amount, kind });
const heroism = give("heroism", {
  name: "Heroism",
  modifier: 2,
  bonusType: "morale",
  kinds: ["attack", "save", "skill"],
});
const swing = (fields) => fromKael(open({ kind: "attack", foe: "troll", d20: 10, ...fields }));

/** Kael attacks a foe of AC 10 and 100 hit points, with every damage die on 5. */
function hits(arm, defence, ...before) {
  const game = givenSettings(
    { judge: "table" },
    kael({ rolls: [arm] }),
    foe({ ac: 10, touchAc: 10, hp: 100, ...defence }),
    before,
    swing(),
  );
  return game.rolling(...(defence.concealment ? [100] : []), 5, 5, 5, 5).when(keep());
}

describe("bonuses", () => {
  test("of the morale type give the best of them, on the attack and on its damage apart", () => {
    hits(weapon("Longsword"), {}, give("bless"), give("inspire-courage")).shows({ "r1.added": 1, "r1.damage": 6 });
    hits(weapon("Longsword"), {}, give("bless"), give("inspire-courage"), heroism).shows({
      "r1.total": 22,
      "r1.damage": 6,
      "r1.bonuses.0.lostModifier": 1,
      "r1.bonuses.1.lostModifier": 1,
      "r1.bonuses.1.damage": "1",
    });
  });

  test("that do not stack confirm no critical", () => {
    givenSettings(
      { judge: "table" },
      kael({ rolls: [weapon("Axe")] }),
      foe({ ac: 23 }),
      give("bless"),
      give("inspire-courage"),
      heroism,
    )
      .when(swing({ d20: 20 }), keep(), roll(10, "r1-confirm"), keep("r1-confirm"))
      .shows({ "r1-confirm.total": 22, "r1.critical": undefined });
  });

  test("that are dodge, circumstance or untyped add up, and the worst penalty of a type counts beside its best bonus", () => {
    const typed = (id, modifier, bonusType?) => bonus(id, { name: id, modifier, bonusType });
    const all = [
      typed("a", 1, "circumstance"),
      typed("b", 2, "circumstance"),
      typed("c", 4),
      typed("d", 3, "luck"),
      typed("e", -1, "luck"),
      typed("f", -2, "luck"),
    ];
    given(kael(), all, open({ kind: "attack", d20: 10 })).shows({ "r1.added": 1 + 2 + 4 + 3 - 2 });
  });

  test.each([
    weapon("Oathbow", { ranged: true }),
    weapon("Longbow"),
    weapon("Acid arrow", { ranged: true, touch: true }),
  ])("for melee never reach $label", (arm) => {
    hits(arm, {}, bonus("flanking"), give("power-attack"), give("charge")).shows({ "r1.total": 20, "r1.damage": 5 });
  });

  test.each([
    [weapon("Longsword"), 3],
    [weapon("Greataxe"), 6],
    [weapon("Short sword", { offHand: true }), 0],
    [weapon("Claw"), 3],
  ])("Power Attack 3 goes by the grip of %o", (arm, added) => {
    hits(arm, {}, bonus("power-attack", { modifier: -3, damage: "6" })).shows({
      "r1.total": 17,
      "r1.damage": 5 + added,
    });
  });

  test("that need an unknown grip ask for it", () => {
    given(kael({ rolls: [weapon("Oath"), weapon("Longsword")] }), bonus("power-attack")).showsPlayers({
      "kael.weaponsToAsk": ["Oath"],
    });
  });

  test("sneak attack does nothing to a concealed foe, and players are not told", () => {
    hits(weapon("Rapier"), { concealment: 20 }, bonus("sneak-attack"))
      .shows({ "troll.hp": 95 })
      .showsPlayers({ "r1.damage": 10 });
  });

  test("a given +1 leaves a character's own +2, and one source counts once", () => {
    given(
      kael(),
      bonus("aim", { name: "Aim", modifier: 2 }),
      give("aim", { name: "Aim", modifier: 1 }),
      open({ kind: "attack", d20: 10 }),
    )
      .shows({ "r1.total": 12, "kael.bonuses.0.modifier": 2 })
      .refuses(fromKael({ type: "removeBonus", character: "kael", bonus: "aim-given" }), "not-allowed");
  });

  test("bless counts on a save against fear, and on no other", () => {
    given(
      kael(),
      give("bless"),
      open({ check: "will", fear: true, d20: 10 }),
      open({ roll: "r2", check: "will", d20: 10 }),
    ).shows({ "r1.total": 11, "r2.total": 10 });
  });

  test("a charge costs 2 AC until the charger's next turn", () => {
    const attack = (id) => open({ roll: id, character: "troll", kind: "attack", foe: "kael" });
    given(
      kael({ ac: 18 }),
      foe(),
      setOrder("kael", "troll"),
      nextRound,
      bonus("charge"),
      swing(),
      nextTurn,
      attack("a"),
    )
      .shows({ "a.target": 16 })
      .when(nextTurn)
      .shows({ "a.target": 18 });
  });

  test("a charge that makes no attack is gone by the next turn", () => {
    given(kael(), foe(), setOrder("kael", "troll"), nextRound, bonus("charge"), nextTurn, nextTurn, swing()).shows({
      "r1.total": 10,
    });
  });

  test("the GM strikes one out, and the next best counts", () => {
    given(kael(), give("bless"), heroism, open({ kind: "attack", d20: 10 }), {
      type: "strikeOut",
      roll: "r1",
      bonus: 1,
    }).shows({ "r1.total": 11 });
  });
});

describe("aid another", () => {
  const aid = (fields) =>
    by(
      "mira",
      open({ roll: "aid", character: "mira", kind: "attack", aids: "kael", foe: "troll", d20: 15, ...fields }),
      keep("aid"),
    );
  const aided = (fields?) =>
    given(
      kael({ ac: 15 }),
      mira(),
      foe(),
      foe({ foe: "imp" }),
      setOrder("mira", "kael", "troll"),
      nextRound,
      aid(fields),
      nextTurn,
    );

  test("counts on one attack on that foe, before the helper's next turn", () => {
    aided()
      .when(swing({ foe: "imp" }), swing({ roll: "r2" }), swing({ roll: "r3" }))
      .shows({ "r1.total": 10, "r2.total": 12, "r3.total": 10 });
    aided().when(nextTurn, nextTurn, swing()).shows({ "r1.total": 10 });
  });

  test("or on AC against that foe's next attack", () => {
    const attack = (id) => open({ roll: id, character: "troll", kind: "attack", foe: "kael", d20: 16, own: true });
    aided({ aidsAc: true }).when(attack("a"), attack("b")).shows({ "a.outcome": "failure", "b.outcome": "success" });
  });
});

describe("a timed bonus", () => {
  const readied = () =>
    given(
      kael(),
      mira(),
      foe({ hp: 5 }),
      add("brann"),
      place("kael", 20),
      place("mira", 15),
      place("troll", 10),
      place("brann", 5),
      nextRound,
    ).when(
      { type: "ready", participant: "kael" },
      nextTurn,
      { type: "actNow", participant: "kael" },
      give("bless", { lasts: 1 }),
    );

  test.each([{ type: "removeFoe", foe: "troll" }, hp(-5, undefined, "troll")])(
    "from a readied action ends at its count after $type",
    (fate) => {
      const game = readied().when(nextTurn, fate, nextTurn).shows({ turn: "mira", "kael.bonuses.length": 1 });
      game.when(nextTurn).shows({ turn: "kael", "kael.bonuses": [] });
    },
  );

  test("ends at its count when its caster has left", () => {
    given(kael(), mira(), foe(), setOrder("kael", "troll", "mira"), nextRound, nextTurn, give("bless", { lasts: 1 }))
      .when({ type: "removeFoe", foe: "troll" }, nextTurn)
      .shows({ turn: "kael", "kael.bonuses.length": 1 })
      .when(nextTurn)
      .shows({ "kael.bonuses": [] });
  });

  test("of three rounds, given before a surprise round, lasts three", () => {
    given(kael(), give("bless", { lasts: 3 }), { ...nextRound, surprised: [] }, nextRound, nextRound)
      .shows({ "kael.bonuses.0.roundsLeft": 1 })
      .when(nextRound)
      .shows({ "kael.bonuses": [] });
  });

  test("outlasts the fight with more than ten rounds left, until time passes", () => {
    given(
      kael(),
      nextRound,
      give("bless", { lasts: 60 }),
      give("fly", { name: "Fly", lasts: 11 }),
      nextRound,
      endCombat,
    )
      .shows({ "kael.bonuses.length": 1, "kael.bonuses.0.roundsLeft": 59 })
      .when(nextRound, { type: "passTime", rounds: 50 })
      .shows({ "kael.bonuses.0.roundsLeft": 9 })
      .when({ type: "passTime" })
      .shows({ "kael.bonuses": [] });
  });
});

describe("conditions", () => {
  const troll = foe({ ac: 20, touchAc: 12, flatFootedAc: 18 });

  test.each([
    ["prone", {}, 16],
    ["prone", { ranged: true }, 24],
    ["stunned", {}, 16],
    ["paralyzed", {}, 9],
    ["paralyzed", { ranged: true, touch: true }, 5],
    ["pinned", {}, 14],
  ])("make a %s foe's AC against %o %i", (name, fields, target) => {
    given(kael(), troll, condition("troll", name), swing(fields)).shows({ "r1.target": target });
  });

  test("add up, but for the lesser of one family, and a second fear offers the worse one", () => {
    given(
      kael(),
      condition("kael", "shaken"),
      condition("kael", "sickened"),
      condition("kael", "frightened"),
      open({ check: "will", d20: 10 }),
    ).shows({ "r1.total": 6, "kael.conditions.2.worsensTo": "panicked" });
  });

  test("show on a visible foe, with no duration, and move the range that players know", () => {
    givenSettings(
      { judge: "table" },
      kael(),
      troll,
      swing({ d20: 19 }),
      keep(),
      condition("troll", "À terre", 3),
      swing({ roll: "r2" }),
    ).showsPlayers({
      "troll.conditions": [{ condition: "prone", name: { en: "Prone", fr: "À terre" } }],
      "r2.known": { low: 16 },
    });
  });

  test("can be struck out of an AC", () => {
    given(kael(), troll, condition("troll", "exhausted"), swing())
      .shows({ "r1.target": 17 })
      .when({ type: "strikeOut", roll: "r1", ac: "exhausted" })
      .shows({ "r1.target": 20 });
  });

  test("of fear pass the undead by", () => {
    given(kael(), foe({ unliving: "undead" }), condition("troll", "shaken")).shows({ "troll.conditions": [] });
  });
});

describe("hit points", () => {
  test("heal no further than the full total", () => {
    given(kael({ hp: 38 }), hp(-12), hp(20)).shows({ "kael.hp": 38, "kael.fullHp": 38 });
  });

  test("ask for their new total at a level, and keep the wounds", () => {
    given(kael({ hp: 38 }), hp(-12), { type: "levelParty" })
      .shows({ "kael.fullHpDue": true })
      .when({ type: "setHp", character: "kael", fullHp: 45 })
      .shows({ "kael.hp": 33, "kael.fullHpDue": undefined });
  });

  test("that are temporary go first, are never healed, and do not add up", () => {
    given(kael({ hp: 20 }), hp(8, "temporary"), hp(5, "temporary"), hp(-10), hp(10)).shows({
      "kael.hp": 20,
      "kael.temporaryHp": undefined,
    });
  });

  test("equalled by nonlethal damage stagger, and passed by it knock out", () => {
    given(kael({ hp: 10 }), hp(-10, "nonlethal"))
      .shows({ "kael.condition": "staggered" })
      .when(hp(-1, "nonlethal"))
      .shows({ "kael.condition": "unconscious" })
      .when(hp(4))
      .shows({ "kael.nonlethal": 7 });
  });

  test("at -3, a hero does nothing but save", () => {
    const game = given(kael({ hp: -3, traits: ["infusions"] }), mira({ hp: -1 }), setOrder("kael", "mira"), nextRound);
    for (const deed of [
      open({ kind: "attack" }),
      { type: "delay", participant: "kael" },
      open({ tends: "mira" }),
      act("hasten-infusion"),
    ])
      game.refuses(fromKael(deed), "unconscious");
    game.when(call({ check: "will", characters: ["kael"] }), boost([1], "g-kael"));
  });

  test("the dead get no turn", () => {
    given(kael({ hp: -10 }), mira(), setOrder("kael", "mira"), nextRound).shows({ turn: "mira" });
  });

  test("at 0, a hero has no full attack, and loses 1 after the attack", () => {
    hits(weapon("Axe", { further: [5] }), {}, setHp(0)).shows({
      "troll.hp": 95,
      "kael.hp": -1,
      "kael.fullAttack": undefined,
    });
  });

  test("a player takes neither 10 nor 20 in a fight, and nobody takes 20 on the dying", () => {
    given(kael(), mira({ hp: -3 }), nextRound, fromKael(open({ tends: "mira" })))
      .showsPlayers({ "r1.canTake": undefined })
      .refuses(fromKael(take(10)), "cannot-take")
      .refuses(take(20), "cannot-take");
  });
});

describe("defences", () => {
  const skeleton = { hp: 4, damageReduction: "5/bludgeoning", unliving: "undead" };

  test("count before players hear who is down", () => {
    const game = hits(weapon("Longsword", { damage: "1d8+3" }), skeleton)
      .shows({ "troll.hp": 1 })
      .showsPlayers({ "r1.damage": 8, "troll.down": undefined });
    expect(game.log("kael").join()).not.toMatch(/down|reduction/);
    hits(weapon("Heavy mace"), skeleton).showsPlayers({ "troll.down": true });
  });

  test.each([
    [{ damageReduction: "10/silver and magic" }, "+1 longsword", 5],
    [{ damageReduction: "10/Mal ou argent" }, "Silver longsword", 10],
    [{ resistances: { fire: 3 } }, "Longsword", 7],
    [{ immunities: ["fire"] }, "Longsword", 5],
    [{ vulnerabilities: ["fire"], damageReduction: "2/—" }, "Longsword", 10],
  ])("%o against a flaming %s leave %i of 5 and 5", (defence, label, taken) => {
    hits(weapon(label, { damage: "1d8+1d6[fire]" }), defence).shows({
      "troll.hp": 100 - taken,
      "r1.landed.damage": taken,
    });
  });

  test("are overruled in one command, as is the verdict", () => {
    hits(weapon("Longsword"), { damageReduction: "5/-" })
      .shows({ "wounds.0.stopped": true, "wounds.0.adjustments": [{ reason: "reduction", by: -5 }] })
      .when({ type: "setDamage", roll: "r1", ignore: "reduction" })
      .shows({ "troll.hp": 95 })
      .when({ type: "overrule", roll: "r1" })
      .shows({ "troll.hp": 100, "r1.outcome": "failure" });
  });

  test("ask the GM once about an unknown weapon", () => {
    hits(weapon("Oath"), { damageReduction: "5/slashing" })
      .shows({ "troll.hp": 100, "wounds.0.asks": ["slashing"] })
      .when({ type: "setDamage", roll: "r1", qualities: ["slashing"] }, swing({ roll: "r2" }))
      .rolling(5)
      .when(keep("r2"))
      .shows({ "troll.hp": 90, "wounds.1.asks": undefined });
  });

  test("a troll regenerates all but fire, even while it is down", () => {
    const troll = { hp: 12, regeneration: { rate: 5, except: ["fire"] } };
    hits(weapon("Axe", { damage: "1d8+5+1d6[fire]" }), troll, setOrder("kael", "troll"), nextRound)
      .shows({ "troll.hp": 7, "troll.nonlethal": 10, "troll.down": true })
      .when(nextTurn)
      .shows({ "troll.hp": 7, "troll.nonlethal": 5, "troll.down": undefined, turn: "troll" });
  });

  test("50 in one blow calls for a save against death", () => {
    given(
      kael({ hp: 80 }),
      hp(-50),
      { type: "callMassiveDamage", roll: "hp-kael" },
      roll(14, "massive-kael"),
      keep("massive-kael"),
      { type: "revealAll" },
    ).shows({ "kael.condition": "dead" });
  });

  test("follow fifth edition at a table that plays it", () => {
    givenRules(
      "hero-points-5e",
      kael({ hp: 30, vulnerabilities: ["fire"] }),
      hp(-10, "fire"),
      condition("kael", "frightened"),
      open({ check: "will", d20: 9 }),
    )
      .shows({ "kael.hp": 10, "r1.total": 9 })
      .when(hp(-99))
      .shows({ "kael.hp": 0, "wounds.0.massive": undefined });
  });
});

describe("a ray", () => {
  const ray = () =>
    given(
      kael({ level: 7, rolls: [weapon("Scorching ray", { damage: "4d6[fire]", touch: true })] }),
      foe({ hp: 4, touchAc: 11, spellResistance: 18 }),
    ).when(swing(), keep(), reveal(), roll(8, "r1-sr"));

  test("rolls no damage until spell resistance is settled, and none if it holds", () => {
    ray()
      .showsPlayers({ "r1.damage": undefined, "r1-sr.total": 15, "r1-sr.awaiting": "decision" })
      .when(keep("r1-sr"), reveal({ roll: "r1-sr" }))
      .shows({ "r1.damage": undefined, "troll.hp": 4 });
  });

  test("lands when a point beats it", () => {
    ray()
      .when(boost([3], "r1-sr"), reveal({ roll: "r1-sr" }))
      .shows({ "troll.down": true, "r1-sr.rescued": true });
  });

  describe("of several in one casting", () => {
    const rays = [weapon("Scorching ray", { damage: "1d6[fire]", touch: true, further: [5] })];
    const hit = (id, fields?) => [swing({ roll: id, ...fields }), keep(id), reveal({ roll: id })];
    const check = (d20) => [roll(d20, "r1-sr"), keep("r1-sr"), reveal({ roll: "r1-sr" })];
    const first = () =>
      given(kael({ level: 9, rolls: rays }), foe({ hp: 40, touchAc: 11, spellResistance: 17 }), hit("r1"));

    test.each([
      [8, { "troll.hp": 33, "r2.resisted": undefined }],
      [7, { "troll.hp": 40, "r2.resisted": true }],
    ])("shares the first one's level check of %i + 9, made before it hits or after", (d20, shown) => {
      const second = hit("r2", { swing: 2 });
      for (const moves of [
        [check(d20), second],
        [second, check(d20)],
      ])
        first()
          .rolling(3, 4)
          .when(moves.flat())
          .shows({ ...shown, "rolls.length": 3 });
    });

    test("shows as resisted on a screen that was already showing its hit", () => {
      first()
        .when(hit("r2", { swing: 2 }))
        .showsPlayers({ "r2.resisted": undefined })
        .when(check(7))
        .showsPlayers({ "r2.resisted": true });
    });

    test("and of a new casting checks again", () => {
      first().when(check(7), hit("r2")).shows({ "r2-sr.awaiting": "roll" });
    });
  });
});

test("the GM is shown the AC that an attack would meet", () => {
  const game = given(
    kael({ ac: 23, flatFootedAc: 22 }),
    foe(),
    give("haste", { name: "Haste", ac: 1, bonusType: "dodge" }),
  );
  const shown = () => {
    const { characters, flatFooted, rules } = game.table.view("gm");
    return previewAc(resolveRules(rules), characters[0], { flatFooted: flatFooted.includes("kael") });
  };
  game.when(setOrder("troll", "kael"), nextRound);
  expect(shown()).toBe(22);
  game.when(nextTurn);
  expect(shown()).toBe(24);
  game.when(condition("kael", "stunned"));
  expect(shown()).toBe(20);
});

test("a countdown falls on the count where it began, so three rounds show as 3, 2 and 1 on the turns that they cost", () => {
  const paralysis = { type: "setCondition", characters: ["kael"], condition: "paralyzed", lasts: 3 };
  const game = given(kael(), foe(), setOrder("kael", "troll"), nextRound, nextTurn, paralysis);
  const onHisTurns = [2, 3, 4, 5].map(() => {
    const left = game.when(nextTurn).at("kael.conditions.0.roundsLeft", "kael");
    game.when(nextTurn);
    return left;
  });
  expect(onHisTurns).toEqual([3, 2, 1, undefined]);
});

test("a player gives their own full hit points once, and never their current ones", () => {
  const own = (fields) => fromKael({ type: "setHp", character: "kael", ...fields });
  given(kael(), mira())
    .refuses(own({ hp: 48 }), "not-allowed")
    .refuses(own({ character: "mira", fullHp: 1 }), "not-allowed")
    .when(own({ fullHp: 48 }))
    .shows({ "kael.hp": 48, "kael.fullHp": 48 })
    .refuses(own({ fullHp: 90 }), "not-allowed");
});

test("the log says what regeneration does to a wound, and what it heals", () => {
  given(kael(), foe({ hp: 63, regeneration: { rate: 5, except: ["fire"] } }), setOrder("kael", "troll"), nextRound)
    .when({ type: "changeHp", character: "troll", by: -18, kind: "cold" })
    .tells("Troll is at 63 hp (regeneration makes 18 nonlethal, 18 nonlethal in all).")
    .when(nextTurn)
    .tells("It is Troll’s turn. Troll is at 63 hp (heals 5 nonlethal by itself, 13 nonlethal in all).");
});
