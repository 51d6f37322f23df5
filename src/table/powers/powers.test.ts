import { describe, expect, test } from "vitest";
import {
  boost,
  by,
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
  revealAll,
  roll,
  setOrder,
  undo,
  villain,
} from "../../../test/support/game.ts";
import { Table } from "../table.ts";

const reflex = (modifier) => [{ kind: "save", check: "reflex", modifier }];
const FIREBALL = { label: "Fireball", damage: "2d6[fire]", check: "reflex", target: 17, onSave: "half", spell: true };
const use = (fields) => ({ type: "usePower", group: "p", ...fields });
const orcs = (fields?) => ({ type: "addFoes", foe: "orc", name: "Orc", count: 2, hp: 20, rolls: reflex(2), ...fields });
const caster = (...more) => givenSettings({ judge: "table" }, kael({ level: 7, hp: 30, powers: [FIREBALL] }), more);
const fireball = fromKael(use({ character: "kael", label: "Fireball", targets: ["orc"] }));

describe("a player's power", () => {
  test("lands by itself, rolled once for all and halved for those who save", () => {
    const game = caster(orcs()).rolling(14, 15, 6, 5).when(fireball).shows({ "orc-1.hp": 9, "orc-2.hp": 15 });
    game
      .tells("Kael: Fireball on Orc 1, Orc 2. Fireball deals 11 damage (6 + 5).", "kael")
      .showsPlayers({ rolls: [], "casts.0.results": [] });
  });

  test("meets spell resistance first, where its caster may spend", () => {
    caster(orcs({ spellResistance: 18 }), fireball)
      .when(by("kael", roll(8, "p-orc-1-sr"), roll(8, "p-orc-2-sr"), keep("p-orc-2-sr")))
      .shows({ "rolls.length": 2, "casts.0.damage": undefined })
      .rolling(2, 6, 6)
      .when(fromKael(boost([3], "p-orc-1-sr")))
      .shows({ "orc-1.hp": 8, "orc-2.hp": 20, "casts.0.results.1.effect": "resisted" });
  });

  test("waits for the GM where a foe's save is unknown, or a villain has a choice", () => {
    caster(orcs({ rolls: undefined }), fireball)
      .shows({ "casts.0.landed": undefined })
      .when(revealAll)
      .shows({ "casts.0.landed": true });
    caster(villain(), orcs({ count: 1, npc: "vol" }))
      .rolling(12)
      .when(fireball)
      .shows({ "p-orc.awaiting": "decision" })
      .rolling(6, 6)
      .when(boost([3], "p-orc"))
      .shows({ "orc.hp": 14 });
  });

  test("never cuts a condition short, and tells players nothing of one that the foe already has", () => {
    caster(
      foe(),
      setOrder("kael", "troll"),
      nextRound,
      nextTurn,
      { type: "setCondition", characters: ["troll"], condition: "prone", lasts: 2 },
      nextTurn,
    )
      .when(fromKael(use({ character: "kael", label: "Trip", targets: ["troll"], condition: "prone", lasts: 1 })))
      .tells("Kael: Trip on Troll. Trip is resolved.", "kael")
      .when(nextTurn, nextTurn)
      .shows({ turn: "kael", "troll.conditions.length": 1 });
  });

  test("that cures stops at the full total, harms the undead and passes constructs by", () => {
    const will = [{ kind: "save", check: "will", modifier: 0 }];
    caster(
      mira({ hp: 10, fullHp: 15 }),
      foe({ hp: 20, unliving: "undead", rolls: will }),
      foe({ foe: "golem", hp: 20, unliving: "construct" }),
    )
      .rolling(18, 6)
      .when(fromKael(use({ character: "kael", targets: ["mira", "troll", "golem"], healing: "1d8+3", target: 14 })))
      .shows({ "mira.hp": 15, "troll.hp": 16, "golem.hp": 20 })
      .shows({ "casts.0.healing": 9, "casts.0.results.0.healing": 5 })
      .tells(
        "Kael: A power on Mira, Troll, Troll. A power rolls 9 (6 + 3). Mira regains 5 hp. Mira is at 15 hp (+5).",
        "kael",
      );
  });
});

describe("a breath", () => {
  const breathed = (fields?) =>
    given(
      kael({ hp: 30, ...fields }),
      mira({ hp: 30 }),
      use({ ...FIREBALL, targets: ["kael", "mira"] }),
      roll(14, "p-kael"),
      roll(3, "p-mira"),
      keep("p-mira"),
    );

  test("rolls no damage while anyone can still spend", () => {
    const game = breathed()
      .refuses(revealAll, "undecided")
      .showsPlayers({ "p-kael.target": undefined, "casts.0.label": undefined });
    game
      .when(boost([3], "p-kael"))
      .rolling(6, 5)
      .when(revealAll)
      .shows({ "kael.hp": 25, "mira.hp": 19 });
  });

  test.each([
    [true, 3, 30],
    [true, 1, 19],
    ["improved", 1, 25],
  ])("against evasion %s and a die of %i leaves %i hit points", (evasion, die, left) => {
    breathed({ evasion })
      .when(boost([die], "p-kael"))
      .rolling(6, 5)
      .when(revealAll)
      .shows({ "kael.hp": left });
  });

  test("lands once, with the same dice, through an undo and a restart", () => {
    const game = breathed().when(keep("p-kael")).rolling(6, 5).when(revealAll, undo()).shows({ "mira.hp": 30 });
    const restarted = new Table({ rules: game.rules, dice: () => 1 });
    for (const entry of JSON.parse(JSON.stringify(game.entries))) restarted.replay(entry);
    restarted.execute("gm", revealAll);
    expect(restarted.view("gm").characters.map(({ hp }) => hp)).toEqual([19, 19]);
    expect(restarted.execute("gm", revealAll)).toMatchObject({ code: "unknown-roll" });
  });
});

describe("a foe's full attack", () => {
  const rolls = [
    { kind: "attack", label: "Bite", modifier: 2, damage: "1d6+1", powers: ["Paralysis"] },
    { kind: "attack", label: "Claw", modifier: 0, further: [0], damage: "1d3", offHand: true },
    { kind: "attack", label: "Sling", modifier: 3, damage: "1d4" },
  ];
  const powers = [{ label: "Paralysis", check: "fortitude", target: 12, condition: "paralyzed", lasts: "1d4+1" }];
  const attack = { type: "attack", group: "a", character: "troll", foe: "kael", label: "Bite", full: true };
  const attacked = (hp, ...faces) =>
    given(kael({ hp, ac: 15 }), foe({ rolls, powers }))
      .rolling(...faces)
      .when(attack);

  test("is one command, of which players learn hit or miss and the damage", () => {
    attacked(20, 13, 4, 14, 15, 2)
      .shows({ "kael.hp": 13 })
      .tells(
        "Troll, Bite on Kael: Hit. Troll deals 5 damage. Kael is at 15 hp (−5). Troll, Claw on Kael: Miss. Troll, Claw on Kael: Hit. Troll deals 2 damage. Kael is at 13 hp (−2).",
        "kael",
      )
      .showsPlayers({ "a-1.total": undefined, "a-1.d20": undefined, "a-1.outcome": "success" });
  });

  test("has no power to follow it when it only aids", () => {
    given(
      kael({ rolls, powers }),
      mira(),
      foe(),
      fromKael(open({ label: "Bite", aids: "mira", foe: "troll", d20: 15 })),
      keep(),
    ).shows({ "r1.outcome": "success", followUps: [] });
  });

  test("stops when its target drops", () => {
    attacked(3, 13, 4).shows({ "kael.hp": -2, "rolls.length": 1, "troll.fullAttack.swings.length": 2 });
  });

  test("offers the save that follows its hit, once", () => {
    const game = attacked(20, 13, 4, 2, 2);
    const paralysis = use({ group: "a-1-p", after: "a-1", label: "Paralysis", targets: ["kael"] });
    game
      .when(paralysis)
      .shows({ followUps: [] })
      .refuses({ ...paralysis, group: "again" }, "invalid-command");
    game
      .when(roll(11, "a-1-p-kael"), keep("a-1-p-kael"))
      .rolling(3)
      .when(revealAll)
      .showsPlayers({ "kael.conditions.0.roundsLeft": 4, "kael.cannot.attack": "cannot-act" });
  });
});

test("an encounter is prepared in secret, and brings its foes in with their initiative", () => {
  const crypt = {
    encounter: "crypt",
    name: "The crypt",
    foes: [
      { name: "Mummy", hp: 55, initiativeModifier: 4 },
      { name: "Ghoul", count: 4 },
    ],
  };
  const game = given(kael(), { type: "saveEncounter", ...crypt }).showsPlayers({ entries: 1, foes: [] });
  game.rolling(10, 5).when({ type: "startEncounter", encounter: "crypt" });
  game.shows({
    "foes.length": 5,
    order: [
      { id: "mummy", initiative: 14 },
      { id: "ghoul", initiative: 5 },
    ],
  });
  expect(JSON.stringify([game.table.view("kael"), game.log("kael")])).not.toContain("crypt");
});

describe("the powers that a hit brings", () => {
  const rolls = [{ kind: "attack", label: "Bite", modifier: 5, damage: "1", powers: ["Fever", "Paralysis"] }];
  const powers = [
    { label: "Fever", check: "fortitude", target: 12, note: "1d3 Con" },
    { label: "Paralysis", check: "fortitude", target: 14, condition: "paralyzed" },
  ];
  const bite = (group) => ({ type: "attack", group, character: "troll", foe: "kael", label: "Bite" });
  const bitten = () =>
    given(kael({ hp: 30, ac: 10 }), foe({ rolls, powers }), setOrder("troll", "kael"), nextRound)
      .rolling(15)
      .when(bite("a"));
  const due = (label) => ({ after: "a-1", label, name: "Troll", target: "kael" });
  const skip = { type: "skipFollowUps", after: "a-1", label: "Fever" };

  test("outlast their roll, their attacker, the fight and a restart", () => {
    const game = bitten();
    for (let miss = 0; miss < 25; miss++) game.rolling(2).when(bite(`b${miss}`));
    game.when({ type: "endCombat" }).shows({ foes: [], followUps: [due("Fever"), due("Paralysis")] });
    const restarted = new Table({ rules: game.rules, dice: () => 1 });
    for (const entry of JSON.parse(JSON.stringify(game.entries))) restarted.replay(entry);
    expect(restarted.view("gm").followUps).toEqual([due("Fever"), due("Paralysis")]);
    game
      .when(use({ after: "a-1", label: "Fever", targets: ["kael"] }))
      .shows({ "p-kael.target": 12, followUps: [due("Paralysis")] });
  });

  test("are skipped one by one or all at once, and undo brings them back", () => {
    const game = bitten()
      .when(skip)
      .shows({ followUps: [due("Paralysis")] })
      .refuses(skip, "not-active");
    game.when(undo()).shows({ "followUps.length": 2 }).when({ type: "skipFollowUps" }).shows({ followUps: [] });
  });

  test("are skipped by their target", () => {
    bitten()
      .when(mira({ ac: 10 }))
      .rolling(15)
      .when({ ...bite("b"), foe: "mira" }, { type: "skipFollowUps", target: "mira" })
      .shows({ followUps: [due("Fever"), due("Paralysis")] });
  });

  test("leave a disease's name on the hero who fails, past the end of the fight", () => {
    const saved = (d20) =>
      bitten().when(
        use({ after: "a-1", label: "Fever", targets: ["kael"] }),
        roll(d20, "p-kael"),
        keep("p-kael"),
        revealAll,
        { type: "endCombat" },
      );
    saved(11).shows({ "kael.conditions.0.name": "Fever" });
    saved(12).shows({ "kael.conditions": [] });
  });

  test.each([
    [[15, 15, 15], 1],
    [[15, 2, 15], 1],
    [[2, 15, 2], 0],
  ])("include a rend once two claws have hit: d20s %j bring %i", (d20s, rends) => {
    const claws = [{ ...rolls[0], further: [5, 5], powers: ["Rend"] }];
    given(
      kael({ hp: 30, ac: 10 }),
      foe({ rolls: claws, powers: [{ label: "Rend", damage: "2d6+9", secondHit: true }] }),
    )
      .rolling(...d20s, 15, 2, 2)
      .when({ ...bite("a"), full: true }, { ...bite("b"), full: true })
      .shows({ "followUps.length": rends });
  });

  test("are a secret from players when they are a foe's", () => {
    const game = bitten().showsPlayers({ followUps: [] }).refuses(fromKael(skip), "not-active").when(skip);
    expect(JSON.stringify([game.table.view("kael"), game.log("kael")])).not.toMatch(/Fever|Paralysis/);
  });

  test("go when the GM turns the hit into a miss", () => {
    bitten().when({ type: "overrule", roll: "a-1" }).shows({ followUps: [] });
  });

  test("are a hero's to use, and leave with their target", () => {
    givenSettings({ judge: "table" }, kael({ rolls, powers }), foe({ ac: 10 }))
      .when(fromKael(open({ label: "Bite", foe: "troll", d20: 15 })), fromKael(keep()))
      .showsPlayers({ "followUps.length": 2 })
      .when(fromKael(use({ after: "r1", label: "Fever", targets: ["troll"] })))
      .showsPlayers({ "followUps.0.label": "Paralysis" })
      .when({ type: "removeFoe", foe: "troll" })
      .shows({ followUps: [] });
  });
});

describe("a condition", () => {
  const suffering = (...conditions) =>
    caster(
      orcs(),
      conditions.map((condition) => ({ type: "setCondition", characters: ["kael"], condition })),
    );

  test.each(["paralyzed", "helpless", "pinned"])("such as %s leaves the mind free, but not the body", (condition) => {
    suffering(condition)
      .refuses(fromKael(use({ character: "kael", targets: ["orc"], damage: "2d6", physical: true })), "cannot-act")
      .when(fireball)
      .shows({ "casts.0.landed": true });
  });

  test("adds to another, so that the stunned and cowering lose 4 AC", () => {
    suffering("stunned", "cowering")
      .when({ type: "editCharacter", character: "kael", ac: 18, flatFootedAc: 16 })
      .when({ type: "openRoll", roll: "axe", character: "orc-1", kind: "attack", modifier: 4, foe: "kael" })
      .shows({ "axe.target": 12 });
  });

  test("of prone rules out bows and throwing, but not a crossbow or a ray", () => {
    const shot = (label) => fromKael(open({ kind: "attack", label, modifier: 5 }));
    for (const label of ["+1 composite longbow", "Fronde", "Thrown dagger"])
      suffering("prone").refuses(shot(label), "prone");
    for (const label of ["Light crossbow", "Arbalète lourde", "Shuriken", "Scorching ray"])
      suffering("prone").when(shot(label)).shows({ "r1.added": undefined });
  });
});

test("the end of a fight lands a cure that waited for the GM, and says that an unrolled save is taken back", () => {
  given(kael({ hp: 30 }), mira({ hp: -3, fullHp: 20 }), use({ ...FIREBALL, group: "trap", targets: ["kael"] }))
    .when(fromKael(use({ character: "kael", label: "Cure", targets: ["mira"], healing: "1d8+3" })))
    .rolling(4)
    .when({ type: "endCombat" })
    .shows({ "mira.hp": 4, "kael.hp": 30, casts: [] })
    .tells(
      "A power is taken back. Kael, Reflex: closed with no recorded outcome. Cure rolls 7 (4 + 3). Mira regains 7 hp. Mira is at 4 hp (+7). The fight is over.",
      "kael",
    );
});

describe("a power that gives a bonus", () => {
  const haste = { modifier: 1, kinds: ["attack", "save"], check: "reflex", ac: 1, bonusType: "dodge" };
  const cast = (group, label, bonus) =>
    fromKael(use({ group, character: "kael", label, targets: ["kael"], bonus, lasts: 9 }));

  test.each([
    [{ kind: "attack" }, 1],
    [{ kind: "save", check: "reflex" }, 1],
    [{ kind: "save", check: "fortitude" }, undefined],
  ])("adds to %j what haste does, however often it is cast", (title, added) => {
    caster(cast("p", "Haste", haste), cast("q", "haste", haste))
      .when(open(title))
      .shows({ "r1.added": added, "kael.bonuses.length": 1, "kael.bonuses.0.roundsLeft": 9, "kael.conditions": [] });
  });

  test("reaches only those who fail their save, and players do not learn which foes did", () => {
    const slow = { label: "Slow", check: "reflex", target: 17, bonus: { ac: -1 }, lasts: 9 };
    caster(orcs())
      .rolling(14, 15)
      .when(fromKael(use({ character: "kael", targets: ["orc"], ...slow })))
      .shows({ "orc-1.bonuses.0.ac": -1, "orc-2.bonuses": [] })
      .tells("Kael: Slow on Orc 1, Orc 2. Slow is resolved.", "kael");
  });

  test("is refused with no figure", () => {
    caster().refuses(cast("p", "Haste", {}), "invalid-command");
  });
});

test.each([
  [undefined, 5],
  ["undead", 15],
  ["construct", 10],
])("5 points of an inflict spell take a creature that is %s from 10 hit points to %i", (unliving, hp) => {
  caster(orcs({ count: 1, unliving }), { type: "changeHp", character: "orc", by: -10 })
    .rolling(5)
    .when(fromKael(use({ character: "kael", label: "Inflict", targets: ["orc"], damage: "1d8", healsUndead: true })))
    .shows({ "orc.hp": hp });
});

test("a hold that the undead ignore leaves them unharmed, even on a failed save", () => {
  const hold = { label: "Hold", check: "reflex", target: 17, condition: "paralyzed" };
  caster(orcs({ count: 1, unliving: "undead" }))
    .rolling(2)
    .when(fromKael(use({ character: "kael", targets: ["orc"], ...hold })))
    .shows({ "casts.0.results.0.effect": "none", "orc.conditions": [] });
});

test("a rogue who gives herself evasion takes nothing on a successful Reflex save", () => {
  given(kael({ hp: 30 }), fromKael({ type: "editCharacter", character: "kael", evasion: true }))
    .when(use({ ...FIREBALL, targets: ["kael"] }), by("kael", roll(17, "p-kael"), keep("p-kael")), revealAll)
    .shows({ "kael.hp": 30, "casts.0.landed": true });
});
