import { deepStrictEqual } from "node:assert";
import { expect, test } from "vitest";
import { forAll, randomGames, randomMove, throughJson } from "../../test/support/random-game.ts";
import { chooser, randomTraits } from "../../test/support/random-moves.ts";
import { instructionAdvice } from "../advice/instruction-advice.ts";
import { rollAdvice } from "../advice/roll-advice.ts";
import { nextPost } from "../host/channel/posts.ts";
import { logFile } from "../host/log-file.ts";
import { replyTo } from "../host/reply.ts";
import { isShown, logEntryFor, readLog, sourceOf } from "./log/log.ts";
import { Table } from "./table.ts";
import { diffViews } from "./views/patch.ts";

/** One of the two games. Within a move, a die shows one face however often it is rolled, so hidden dice shift no other. */
class Side {
  entries = [];
  luck = 0;
  progress = { after: 0, lines: 0, greeted: false, called: [] };

  constructor(rules) {
    this.#sit({ rules });
  }

  #sit(setup) {
    this.table = new Table({ ...setup, dice: (sides) => 1 + (this.luck % sides), now: () => 0 });
  }

  send(seat, command) {
    const result = this.table.execute(seat, command);
    if (result.entry) this.entries.push(result.entry, ...(result.automatic ?? []));
    return result;
  }

  /** The next message to a Discord channel in which every player has given an id. */
  post() {
    const view = this.table.views().players;
    const users = new Map(view.party.map((seat, index) => [seat, String(index)]));
    const source = { name: "Sharn", log: sourceOf(this.entries), view, language: "en", users };
    const { post, progress } = nextPost(source, this.progress);
    this.progress = progress;
    return post;
  }

  rewind(snapshot) {
    this.#sit({ snapshot });
    this.entries.length = snapshot.entries;
  }
}

const isNpc = (view, id) => view.characters.some((one) => (one.id === id || one.foe === id) && one.npc);

/** The same command with other secrets in it. */
function withOtherSecrets(command, view, pick) {
  const { type, character } = command;
  const hiddenRoll = isNpc(view, character ?? view.rolls.find(({ id }) => id === command.roll)?.character);
  const changes = {};
  if (type === "addCharacter" && command.npc) {
    Object.assign(changes, { level: pick.int(1, 20), traits: randomTraits(pick, view, 40), hp: pick.maybe(30) });
  }
  if (type === "opposeRoll") changes[command.total ? "total" : "modifier"] = pick.int(5, 15);
  if (type === "usePower" && command.target && !view.characters.some(({ id, npc }) => id === character && !npc))
    changes.target = pick.int(5, 25);
  if (type === "setDamage" && command.damage !== undefined) changes.damage = pick.int(0, 9);
  if (type === "changeHp" && view.foes.some(({ id }) => id === character)) changes.by = pick.int(-9, 9);
  if (type === "setFoe" || type === "addFoes") {
    for (const field of ["ac", "touchAc", "flatFootedAc", "spellResistance", "hp"]) {
      changes[field] = command[field] && command[field] + pick.int(0, 3);
    }
    changes.concealment = pick.maybe(pick.int(0, 50), 30);
    changes.damageReduction = pick.maybe("3/silver");
    changes.resistances = pick.maybe({ fire: 2 });
    changes.evasion = pick.maybe(true);
    changes.notes = "Another note";
    changes.rolls = command.rolls?.map((roll) => ({ ...roll, modifier: roll.modifier + pick.int(0, 2) }));
    if (command.hidden) changes.name = "Another";
  }
  if ((type === "openRoll" || type === "callRoll") && !command.public) {
    // Against a foe, whether there is a target at all decides what a reveal teaches about its AC.
    changes.target = command.foe ? command.target && pick.int(5, 25) : pick.maybe(pick.int(5, 25), 85);
    changes.concealment = pick.maybe(pick.int(0, 50), 30);
  }
  const corrected = type === "setTarget" && view.rolls.find(({ id }) => id === command.roll);
  if (corrected && !corrected.public && !command.public) changes.target = command.target && pick.int(5, 25);
  if (hiddenRoll && type === "setHp") changes.hp = pick.int(-12, 12);
  if (hiddenRoll && type === "grantPoints") changes.points = pick.int(1, 9);
  return { ...command, ...changes };
}

/** What the GM of the second game does behind the screen, and the first never does. */
function behindTheScreen(pick, view) {
  const roll = `x${pick.int(1, 1e9)}`;
  return [
    { type: "addCharacter", character: "spy", level: 9, npc: true, traits: ["heroic-spirit"] },
    { type: "setFoe", foe: "lurker", name: "Lurker", ac: 12, hidden: true, down: true },
    { type: "saveEncounter", encounter: "ambush", name: "Ambush", foes: [{ name: "Lurker" }] },
    { type: "openRoll", roll, character: "spy", kind: "attack", target: 12, damage: "1d6", rollNow: true },
    { type: "boost", roll },
    { type: "closeRoll", roll },
    ...(pick.chance(50) ? [{ type: "undo" }, { type: "closeRoll", roll }] : []),
    ...view.rolls
      .filter(({ own, awaiting, opposes, foe }) => own && awaiting && !opposes && !foe)
      .map(({ id }) => ({ type: "openRoll", roll: `x${id}`, character: "spy", check: "spot", opposes: id, d20: 9 })),
  ];
}

/** What a move of the GM's makes known on purpose: that it happened, and the results that it reveals. */
function announced({ entry, automatic = [] }, view) {
  // That a hidden foe is down is shown with the foe.
  const events = [entry ?? [], automatic].flat().flatMap((made) => made.events);
  const downs = events.flatMap(({ type, down }) => (type === "foeDown" ? [type, down] : []));
  if (!entry || !isShown(entry)) return downs;
  const results = [entry, ...automatic].flatMap(({ events, told }) => told.map((index) => events[index]));
  return [
    "shown",
    ...downs,
    ...results.flatMap(({ type, roll, character, outcome, total, damage, ofFoe }) => {
      if (type === "revealed") return [roll, outcome, ofFoe ?? total];
      if (type === "powerLanded" || type === "bluntingTold") return type;
      // A condition that lands on a foe shows how its save came out.
      if (type === "conditionSet" && view.foes.some(({ id }) => id === character)) return [type, character];
      return type === "tied" || (type === "damageRolled" && isNpc(view, character)) ? [roll, damage] : [];
    }),
  ];
}

/** A target can be made public, making an NPC a player character shows its sheet, and an NPC's initiative shows in whose turn it is. */
function disclosesByDesign({ type, character, characters = [character], npc, check, ...command }, view) {
  if (type === "setTarget") return command.public;
  const aboutNpc = characters.some((one) => isNpc(view, one?.character ?? one));
  if (type === "importCharacters") return aboutNpc || characters.some((one) => one.npc);
  return aboutNpc && ((type === "editCharacter" && npc === false) || check === "initiative");
}

function received(side, seat, result, before) {
  const view = side.table.views().players;
  const deciding = view.rolls.filter(({ awaiting }) => awaiting === "decision").slice(-1);
  return JSON.stringify({
    reply: seat === "gm" ? view : replyTo(side.table, seat, result, "en"),
    patch: diffViews(before, view),
    told: [result.entry ?? [], result.automatic ?? []].flat().flatMap((entry) => logEntryFor(entry, "players") ?? []),
    post: side.table.views().players.entries > side.progress.after && side.post(),
    advice:
      result.entry &&
      deciding.map((roll) => [
        rollAdvice(view, roll, { rollsLeft: 2 }),
        instructionAdvice(
          view,
          view.characters.find(({ id }) => id === roll.character),
          roll,
          { prompt: roll, rollsLeft: 2 },
        ),
      ]),
  });
}

const ROLLS_ONLY = ["addCharacter", "setFoe", "gainLevel", "openRoll", "roll", "boost", "reveal", "closeRoll"];

test.each([
  ["of every command", undefined, 14],
  ["in which many points are spent", ROLLS_ONLY, 10],
  [
    "that the table judges",
    [...ROLLS_ONLY, "keep", "setInstructions", "changeHp", "nextRound"],
    15,
    { judge: "table" },
  ],
])(
  "two games %s that differ only in secrets send a player the same bytes, but for what is revealed",
  (_of, types, runs, settings = {}) => {
    let [reveals, calls, instructed] = [0, 0, 0];
    forAll(randomGames(250), runs, ({ rules: drawn, seeds }) => {
      const rules = { ...drawn, settings: { ...drawn.settings, ...settings } };
      const sides = [new Side(rules), new Side(rules)];
      const [first, second] = sides;
      const twinEntries = new Map();
      for (const seed of seeds) {
        const pick = chooser(seed + 1);
        const view = first.table.view("gm");
        const { seat, command } = randomMove(view, seed, types);
        if (disclosesByDesign(command, view)) continue;
        const before = sides.map(({ table }) => ({ snapshot: table.snapshot(), view: table.views().players }));
        for (const side of sides) side.luck = seed;
        if (pick.chance(5)) for (const hidden of behindTheScreen(pick, view)) second.send("gm", hidden);
        let twin = seat === "gm" ? withOtherSecrets(command, view, pick) : command;
        if (command.type === "undo") twin = { ...twin, entry: twinEntries.get(command.entry ?? view.undoable) ?? 1e9 };
        const results = [first.send(seat, command), second.send(seat, twin)];
        const [said, alsoSaid] = results.map((result) => JSON.stringify(announced(result, view)));
        // A move that only one GM could make, or by which the GM or the table reveals different results, is left out of both games.
        const judged = /"success"|"failure"|"concealed"|"foeDown"|"conditionSet"/.test(said + alsoSaid);
        if ((seat === "gm" || judged) && (said !== alsoSaid || !results[0].entry !== !results[1].entry)) {
          for (const [index, side] of sides.entries()) side.rewind(before[index].snapshot);
          continue;
        }
        const [made, alsoMade] = results.map(({ entry, automatic = [] }) => [entry, ...automatic]);
        for (const [index, entry] of made.entries()) twinEntries.set(entry?.n, alsoMade[index]?.n);
        if (command.type === "reveal" && said !== "[]") reveals++;
        const [sent, alsoSent] = sides.map((side, index) => received(side, seat, results[index], before[index].view));
        if (sent !== alsoSent)
          deepStrictEqual([command, JSON.parse(sent)], [throughJson(command), JSON.parse(alsoSent)]);
        deepStrictEqual(sent, alsoSent);
        if (sent.includes("** <@")) calls++;
        if (results[0].automatic?.some(({ events }) => events.some((event) => event.instructed))) instructed++;
      }
      const history = ({ entries }) => [
        readLog(sourceOf(entries), "players"),
        readLog(sourceOf(entries), "players", 20),
        logFile(entries, { name: "Sharn", audience: "players", format: "csv", language: "fr" }),
      ];
      deepStrictEqual(history(first), history(second));
    });
    expect(reveals).toBeGreaterThan(10);
    expect(calls).toBeGreaterThan(20);
    if (types?.includes("setInstructions")) expect(instructed).toBeGreaterThan(5);
  },
);

/** All that a player is sent by a game, which `play` gives its commands to. */
function sentBy(dice, play) {
  const side = new Side({});
  const sent = [];
  play((seat, command) => {
    const before = side.table.views().players;
    side.luck = dice();
    const result = side.send(seat, command);
    expect([command, result.code]).toEqual([command, undefined]);
    const patch = diffViews(before, side.table.views().players);
    if (patch) sent.push(JSON.stringify([patch, logEntryFor(result.entry, "players"), side.post()]));
  }, side.table);
  return sent;
}

test("the turns of hidden foes and villains, wherever they fall in the order, send players nothing", () => {
  forAll(randomGames(12), 25, ({ seeds }) => {
    const game = (counts) => (send, table) => {
      send("gm", { type: "setSettings", settings: { roundResets: "own-turn" } });
      for (const [character, initiative] of Object.entries({ kael: 20, mira: 10 })) {
        send("gm", { type: "addCharacter", character, level: 9, traits: ["action-surge"] });
        send("gm", { type: "setInitiative", participant: character, initiative });
      }
      for (const [index, initiative] of counts.entries()) {
        const npc = index % 2 === 0 ? `spy-${index}` : undefined;
        if (npc) send("gm", { type: "addCharacter", character: npc, level: 9, npc: true, traits: ["heroic-spirit"] });
        send("gm", { type: "addFoes", foe: `lurker-${index}`, name: "Lurker", hidden: true, initiative, npc });
      }
      send("gm", { type: "nextRound" });
      for (let turns = 0; turns < 6; turns++) {
        const { turn } = table.view("kael");
        send(turn, { type: "act", character: turn, action: "action-surge" });
        while (table.view("kael").turn === turn) send("gm", { type: "nextTurn" });
      }
    };
    const counts = seeds.map((seed) => 5 * (seed % 6));
    deepStrictEqual(
      sentBy(() => 0, game(counts)),
      sentBy(() => 0, game([])),
    );
  });
});

test("a blind d20 sends players the same bytes whatever it shows, Reveal all included", () => {
  const game = (send) => {
    send("gm", { type: "addCharacter", character: "kael", level: 1, traits: ["action-boost", "extreme-action"] });
    send("gm", { type: "addCharacter", character: "mira", level: 1, points: 0 });
    send("gm", { type: "callRoll", group: "g", kind: "save", blind: true, target: 15, public: true });
    send("kael", { type: "boost", roll: "g-kael", best: 8 });
    send("gm", { type: "reroll", roll: "g-kael" });
    send("gm", { type: "revealAll" });
  };
  const games = Array.from({ length: 20 }, (_, luck) => sentBy(() => luck, game));
  expect(new Set(games.map(String)).size).toBe(1);
  expect(games[0].at(-1)).toContain("rollClosed");
});
