import { seededDice } from "../../src/dice/seeded.ts";
import { CONDITIONS } from "../../src/rules/conditions.ts";
import { resolveRules } from "../../src/rules/rule-set.ts";
import { CHOICES, EXPIRIES, ROLL_KINDS, RULE_SET_IDS } from "../../src/rules/terms.ts";

export function chooser(seed) {
  const die = seededDice(seed);
  const int = (low, high) => low - 1 + die(high - low + 1);
  const chance = (percent) => die(100) <= percent;
  return {
    int,
    chance,
    one: (items) => items[int(0, Math.max(0, items.length - 1))],
    some: (items, percent) => items.filter(() => chance(percent)),
    maybe: (value, percent = 50) => (chance(percent) ? value : undefined),
  };
}

export function randomSettings({ int, chance, one, some }) {
  const all = {
    ...Object.fromEntries(Object.entries(CHOICES).map(([name, choices]) => [name, one(choices)])),
    poolBase: int(0, 8),
    levelsPerPoint: int(0, 3),
    startingPoints: one([null, 0, 3]),
    carryOver: one([0, 3, "all"]),
    dieSides: one([4, 6, 8]),
    extraDieAt: some([2, 8, 15], 50),
    eligible: some(ROLL_KINDS, 80),
    naturals: some(ROLL_KINDS, 40),
    usesPerRound: one([1, 2, "unlimited"]),
    extraUseAt: some([5, 11], 50),
    stabilizeTakesUse: chance(50),
    dyingAt: one([0, -1]),
    deadAt: one([-5, -10, null]),
    classFeatures: some(["rage", "smite-evil", "infusions"], 60),
    classFeatureCost: int(0, 3),
    anyClassFeature: chance(50),
    claimNewRound: chance(50),
    tableDice: chance(15),
    advice: chance(80),
  };
  return Object.fromEntries(some(Object.entries(all), 30));
}

export const randomTraits = (pick, view, percent = 20) =>
  pick.some([...resolveRules(view.rules).traits.keys()], percent);

const HOUSE_RULES = {
  traits: { "raging-luck": null, pursue: null },
  actions: {
    surge: { name: "Surge", cost: 1, maxCost: 3, rollsDie: true, oncePer: "combat" },
    "cheat-death": { name: "Cheat death", cost: 2, survivesAt: -3, stabilizes: true, takesUse: false },
  },
};

const INSTRUCTIONS = [
  { kind: "save", spend: { from: 8, to: 14 } },
  { check: "disguise" },
  { spend: { from: 1, to: 9 } },
];

const CLAWS = { kind: "attack", label: "Claws", modifier: 8, further: [8], damage: "1d4", powers: ["Venom"] };
const VENOM = { label: "Venom", check: "fortitude", target: 12, condition: "sickened", lasts: "1d4", note: "1d6 Con" };
const POWERS = [
  VENOM,
  { label: "Fireball", check: "reflex", target: 13, onSave: "half", damage: "2d6[fire]", spell: true },
  { label: "Cure", healing: "1d8+1", target: 12 },
  { label: "Missile", damage: "60" },
  { label: "Slow", check: "will", target: 13, bonus: { modifier: -1, ac: -1 }, lasts: 2 },
  { label: "Inflict", check: "will", target: 13, onSave: "half", damage: "1d8", healsUndead: true },
];

const TITLES = [
  {},
  {},
  { label: "Axe" },
  { label: "Bow" },
  { label: "Oath" },
  { check: "reflex" },
  { check: "initiative" },
];

/** Every type of command with its weight, and fields that mostly, but not always, suit the GM's view. */
export function moves(pick, view) {
  const { int, chance, one, some, maybe } = pick;
  const ids = (items) => items.map(({ id }) => id);
  const fresh = `n${int(1, 1e9)}`;
  const hero = one(view.characters);
  const character = (chance(10) && one(view.foes)?.id) || (hero?.id ?? "nobody");
  const open = view.rolls.filter(({ awaiting }) => awaiting);
  const rollWhere = (suits) => one(chance(90) ? view.rolls.filter(suits) : view.rolls)?.id ?? "none";
  const at = (step) => rollWhere(({ awaiting }) => awaiting === step);
  const isNpcs = (roll) => view.characters.some(({ id, npc }) => npc && id === roll.character);
  const anyOpen = () => rollWhere(({ awaiting }) => awaiting);
  const participants = ids([...view.characters.filter(({ retired }) => !retired), ...view.foes]);
  const foe = () => maybe(one(ids(view.foes)), 60);
  const d20 = () => maybe(one([1, 20, 19, 10, 10, int(1, 21)]));
  const kind = () => one(["attack", "attack", "attack", undefined, ...ROLL_KINDS]);
  const damage = () => maybe(one(["1d8+3", "2d6+1d4[fire]", "d4-2", "1d6[nonlethal]"]), 80);
  const weapon = () => ({
    damage: damage(),
    threat: maybe(one([2, 11, 19]), 70),
    multiplier: maybe(3, 20),
    touch: maybe(true, 15),
    spell: maybe(true, 10),
    ranged: maybe(true, 20),
  });
  const stats = () => ({
    ac: maybe(int(8, 22), 80),
    touchAc: maybe(int(8, 14)),
    flatFootedAc: maybe(int(8, 16)),
    spellResistance: maybe(int(10, 20), 30),
    hp: maybe(int(1, 30)),
    noCriticals: maybe(true, 15),
    damageReduction: maybe(one(["5/slashing", "5/magic", "2/-"]), 40),
    resistances: maybe({ fire: 3 }, 15),
    regeneration: maybe({ rate: 3, except: ["fire"] }, 15),
    unliving: maybe("undead", 10),
    evasion: maybe(true, 15),
    rolls: maybe([CLAWS, { kind: "save", check: "reflex", modifier: int(0, 5) }], 70),
    powers: maybe([VENOM], 70),
    hidden: maybe(true, 25),
    npc: maybe(one(view.characters.filter(({ npc }) => npc))?.id),
  });
  const bonus = () => ({
    bonus: one(["bless", "power-attack", "sneak-attack", "charge", "inspire-courage"]),
    lasts: maybe(one(["next-roll", 1, 3])),
  });
  const armed = view.wounds.find(({ weapon }) => weapon);
  const undead = view.foes.find(({ unliving }) => unliving);
  const woundWhere = (suits) => one(view.wounds.filter(suits))?.id ?? "none";
  const needsEdge = view.foes.find(({ damageReduction }) => damageReduction === "5/slashing")?.id;
  const afflicted = one([...view.characters, ...view.foes].filter(({ conditions }) => conditions.length > 0));
  const due = view.followUps[0];
  const armoured = view.rolls.find(({ armour }) => armour?.lines.length > 0);
  const disabled = view.characters.find(({ condition }) => condition === "disabled")?.id;
  const dying = view.characters.find(({ condition }) => condition === "dying")?.id;
  const secrets = () => ({
    target: maybe(int(5, 25), 60),
    public: maybe(true, 20),
    concealment: maybe(int(0, 60), 20),
  });
  const opening = () => ({ roll: fresh, character, kind: kind(), modifier: maybe(int(-2, 9), 80), ...one(TITLES) });
  const thrown = () => ({
    ...weapon(),
    foe: foe(),
    rollNow: maybe(true),
    d20: maybe(d20()),
    remember: maybe(true, 20),
  });
  const sheet = () => ({ level: int(1, 20), traits: randomTraits(pick, view), npc: maybe(true, 25) });
  const someClass = () => one([...resolveRules(view.rules).classes.keys()]);
  const explorer = { level: 3, traits: ["action-boost", "extreme-action"] };
  const points = () => ({ character, points: int(1, 4), reason: maybe("A ruling") });
  const spend = () => one(hero?.spends.slice(1) ?? []) ?? { action: "stabilize" };
  const dice = () =>
    maybe(
      Array.from({ length: int(1, 3) }, () => one([1, 3, 6, 8])),
      25,
    );
  return [
    [
      "addCharacter",
      view.characters.length < 3 ? 200 : 1,
      () => ({ character: fresh, ...sheet(), hp: maybe(one([9, 70])), ac: maybe(14, 70) }),
    ],
    ["addCharacter", view.characters.length === 1 ? 100 : 0, () => ({ character: fresh, ...explorer })],
    [
      "importCharacters",
      1,
      () => {
        const lastImport = { name: "Kael", level: 1, traits: [], rolls: [] };
        return {
          characters: [{ character, ...sheet(), classes: { [someClass()]: 1 }, points: maybe(int(0, 9)), lastImport }],
        };
      },
    ],
    ["addCharacter", 1, () => ({ character: fresh, level: 2, master: character })],
    [
      "editCharacter",
      2,
      () => ({
        character,
        ...one([
          sheet(),
          { npc: false },
          { ac: one([null, 15]), notes: maybe("Wary") },
          { retired: chance(40) },
          { master: null },
        ]),
      }),
    ],
    ["gainLevel", 1, () => ({ character, class: maybe(someClass()), traits: randomTraits(pick, view, 3) })],
    ["levelParty", 1],
    ["loseLevel", 1, () => ({ character })],
    ["setHp", 2, () => ({ character, hp: one([null, 5, 0, 0, -3, -6, -10]) })],
    ["grantPoints", 2, () => ({ ...points(), until: maybe(one(EXPIRIES)) })],
    ["removePoints", 1, points],
    ["spendPoints", 1, points],
    ["newSession", 1],
    ["newDay", 1],
    ["setRules", 1, () => ({ rules: one([...RULE_SET_IDS, HOUSE_RULES]) })],
    ["setSettings", 1, () => ({ settings: randomSettings(pick) })],
    ["nextRound", 4],
    ["nextRound", view.round === null ? 1 : 0, () => ({ surprised: some(participants, 40) })],
    ["delay", 1, () => ({ participant: view.turn })],
    ["ready", 1, () => ({ participant: view.turn, trigger: maybe("It moves") })],
    ["actNow", 3, () => ({ participant: view.order.find(({ waiting }) => waiting)?.id })],
    ["addFoes", 1, () => ({ foe: "orc", name: "Orc", count: int(1, 3), ...stats(), initiativeModifier: maybe(1) })],
    [
      "changeHp",
      2,
      () => ({
        character: one([character, ...ids(view.foes)]),
        by: one([int(-12, 6), -55]),
        kind: maybe(one(["fire", "nonlethal", "temporary"]), 30),
      }),
    ],
    [
      "setDamage",
      2,
      () => ({ roll: woundWhere(() => true), ...one([{ damage: int(0, 5) }, { ignore: "reduction" }]) }),
    ],
    [
      "setDamage",
      view.wounds.some(({ asks }) => asks) ? 20 : 0,
      () => ({ roll: woundWhere(({ asks }) => asks), qualities: some(["slashing"], 50) }),
    ],
    ["setDamage", armed ? 4 : 0, () => ({ roll: armed.id, qualities: ["magic"] })],
    ["setCondition", undead ? 3 : 0, () => ({ characters: [undead.id], condition: "shaken" })],
    ["openRoll", disabled ? 20 : 0, () => ({ roll: fresh, character: disabled, kind: "attack", d20: 9 })],
    [
      "openRoll",
      needsEdge ? 12 : 3,
      () => ({
        roll: fresh,
        character,
        kind: "attack",
        label: "Oath",
        damage: "1d8",
        foe: needsEdge ?? foe(),
        d20: 18,
        modifier: 9,
      }),
    ],
    [
      "tellBlunted",
      view.wounds.some(({ canTell }) => canTell) ? 20 : 0,
      () => ({ roll: woundWhere(({ canTell }) => canTell) }),
    ],
    [
      "callMassiveDamage",
      view.wounds.some(({ massive }) => massive) ? 10 : 0,
      () => ({ roll: woundWhere(({ massive }) => massive) }),
    ],
    ["setDown", 1, () => ({ foe: one(ids(view.foes)), down: chance(40) })],
    [
      "setCondition",
      3,
      () => ({
        characters: [one(participants)],
        condition: one([...CONDITIONS.keys(), "shaken", "Marked"]),
        lasts: maybe(int(1, 2), 70),
      }),
    ],
    ["endCondition", 3, () => ({ characters: [afflicted?.id], condition: afflicted?.conditions[0].condition })],
    ["passTime", 1, () => ({ rounds: maybe(2) })],
    ["strikeOut", 2, () => ({ roll: rollWhere(({ awaiting, bonuses }) => awaiting && bonuses), bonus: 0 })],
    ["strikeOut", armoured ? 10 : 0, () => ({ roll: armoured?.id, ac: armoured?.armour.lines[0].id })],
    ["overrule", 2, () => ({ roll: rollWhere(({ canOverrule }) => canOverrule) })],
    [
      "attack",
      3,
      () => ({
        group: fresh,
        character: one(ids(view.foes)),
        foe: one(view.party),
        label: maybe("Claws", 85),
        full: maybe(true),
      }),
    ],
    [
      "usePower",
      4,
      () => ({
        group: fresh,
        character: maybe(character, 85),
        targets: [...new Set([one(participants), one(participants)])],
        ...one(POWERS),
      }),
    ],
    [
      "usePower",
      2,
      () => due && { group: `${due.after}-p`, after: due.after, label: due.label, targets: [due.target] },
    ],
    ["skipFollowUps", 1, () => due && { after: due.after }],
    ["cancelPower", 1, () => ({ group: view.casts.find(({ landed }) => !landed)?.group })],
    ["savePowers", 1, () => ({ character, powers: [one(POWERS)] })],
    ["forgetPower", 1, () => ({ character, label: "Cure" })],
    [
      "saveEncounter",
      1,
      () => ({ encounter: "crypt", name: "Crypt", foes: [{ name: "Ghoul", count: 2, ...stats() }] }),
    ],
    ["startEncounter", view.foes.length < 4 ? 1 : 0, () => ({ encounter: "crypt" })],
    ["forgetEncounter", 1, () => ({ encounter: "crypt" })],
    ["rollToStabilize", dying ? 12 : 1, () => ({ character: dying, percentile: maybe(one([10, 11])) })],
    ["setStable", 1, () => ({ character: dying })],
    ["setBonus", 2, () => ({ character, ...bonus(), on: chance(80) })],
    ["giveBonus", 1, () => ({ characters: [character], ...bonus() })],
    ["switchBonus", 2, () => ({ character, bonus: one(hero?.bonuses ?? [])?.id, on: chance(50) })],
    ["removeBonus", 1, () => ({ character, bonus: one(hero?.bonuses ?? [])?.id })],
    ["freeRoll", 1, () => ({ character, dice: "2d8+7", label: maybe("Cure") })],
    ["setInstructions", 2, () => ({ character, instructions: some(INSTRUCTIONS, 50), rollForMe: maybe(true, 30) })],
    ["opposeRoll", 2, () => ({ roll: anyOpen(), ...one([{ modifier: int(0, 3) }, { total: int(8, 12) }]) })],
    ["callRoll", 2, () => ({ group: fresh, check: "disguise", blind: true, ...secrets() })],
    [
      "openRoll",
      1,
      () => ({ roll: fresh, character, ...one([{ aids: one(view.party) }, { tends: dying }]), d20: d20() }),
    ],
    ["nextTurn", 3],
    ["endCombat", 1],
    ["setOrder", 2, () => ({ order: some(participants, 70) })],
    ["setInitiative", 1, () => ({ participant: one(participants), initiative: maybe(int(9, 12), 80) })],
    ["setFoe", 4, () => ({ foe: one(["troll", "imp"]), name: "Foe", ...stats() })],
    ["removeFoe", 1, () => ({ foe: one(ids(view.foes)) })],
    ["callRoll", 2, () => ({ group: fresh, kind: kind(), ...one(TITLES), ...secrets(), foe: foe() })],
    ["callRoll", 3, () => ({ group: fresh, characters: ids(view.characters).slice(0, 2), opposed: true })],
    ["openRoll", 8, () => ({ ...opening(), ...thrown() })],
    ["openRoll", 8, () => ({ ...opening(), ...thrown(), ...secrets(), opposes: maybe(one(ids(open)), 15) })],
    ["openRoll", 6, () => ({ roll: fresh, character, kind: "attack", foe: one(ids(view.foes)), rollNow: true })],
    ["openRoll", 1, () => ({ roll: rollWhere(isNpcs), character: one(view.party), rollNow: true })],
    ["amendRoll", 2, () => ({ roll: anyOpen(), modifier: int(0, 9), ...weapon(), remember: maybe(true) })],
    ["amendRoll", 2, () => ({ roll: at("reveal"), modifier: int(0, 9), recount: maybe(true, 20) })],
    ["roll", 12, () => ({ roll: at("roll"), d20: d20() })],
    ["take", 2, () => ({ roll: rollWhere(({ canTake, opposes }) => canTake && opposes), value: 10 })],
    ["take", 2, () => ({ roll: at("roll"), value: one([10, 20]) })],
    ["boost", 8, () => ({ roll: chance(85) ? at("decision") : anyOpen(), dice: dice() })],
    ["boost", 3, () => ({ character, ...one([{ dice: dice() }, { best: int(1, 8) }, { unrecorded: true }]) })],
    ["boost", 3, () => ({ roll: at("decision"), best: 8 })],
    ["boost", 2, () => ({ character: view.characters.find(({ refundable }) => refundable)?.id, best: 8 })],
    [
      "claimRefund",
      view.characters.some(({ chip }) => chip?.refundDue) ? 60 : 2,
      () =>
        one([
          { character: view.characters.find(({ chip }) => chip?.refundDue)?.id },
          { roll: rollWhere(({ refundDue }) => refundDue) },
        ]),
    ],
    ["reopenChoice", 2, () => ({ roll: rollWhere(({ canReopen }) => canReopen) })],
    ["setTarget", 2, () => ({ roll: anyOpen(), target: one([null, int(5, 25)]), public: maybe(chance(50), 30) })],
    [
      "tellRescue",
      view.rolls.some(({ canTellRescue }) => canTellRescue) ? 20 : 0,
      () => ({ roll: rollWhere(({ canTellRescue }) => canTellRescue) }),
    ],
    ["setEmblem", 1, () => ({ character, emblem: "owl" })],
    ["keep", 10, () => ({ roll: at("decision") })],
    ["reroll", 2, () => ({ roll: anyOpen(), d20: d20() })],
    [
      "reveal",
      16,
      () => ({ roll: at("reveal"), outcome: maybe(one(["success", "failure"]), 35), percentile: maybe(20) }),
    ],
    ["revealAll", 3, () => ({ group: maybe(one(open)?.group) })],
    ["confirmThreat", 5, () => ({ roll: rollWhere(({ canConfirm }) => canConfirm) })],
    ["rollDamage", 3, () => ({ roll: rollWhere(({ canRollDamage }) => canRollDamage), critical: maybe(true, 30) })],
    ["closeRoll", 3, () => ({ roll: anyOpen() })],
    ["act", 10, () => (({ action, option }) => ({ character, action, option }))(spend())],
    ["claimNewRound", 2, () => ({ character })],
    [
      "saveRolls",
      1,
      () => ({ character, rolls: [{ kind: "attack", label: "Axe", modifier: int(0, 9), ...weapon() }] }),
    ],
    ["forgetRoll", 1, () => ({ character, label: "Axe" })],
    ["undo", 7, () => ({ entry: maybe(Math.max(1, view.entries - int(0, 6))) })],
    ["view", 1],
  ];
}
