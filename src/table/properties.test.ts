import { deepStrictEqual, ok, strictEqual } from "node:assert";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { forAll, playRandomGame, randomGames, randomMove, throughJson } from "../../test/support/random-game.ts";
import { seededDice } from "../dice/seeded.ts";
import { WORDS } from "../i18n/all.ts";
import { LANGUAGES } from "../i18n/language.ts";
import { tell } from "../i18n/log.ts";
import { GM_COMMANDS, PLAYER_COMMANDS } from "./command.ts";
import { EventSchema } from "./event.ts";
import { campaignFile, readCampaign } from "./log/campaign.ts";
import { EntrySchema } from "./log/entry.ts";
import { logEntryFor } from "./log/log.ts";
import { Table } from "./table.ts";
import { applyPatch, diffViews } from "./views/patch.ts";

const COMMANDS = [...GM_COMMANDS, ...PLAYER_COMMANDS];

const same = (a, b) => deepStrictEqual(throughJson(a), throughJson(b));
const copyOf = (table, seed = 1) => new Table({ snapshot: table.snapshot(), dice: seededDice(seed), now: () => 0 });

function replayed(rules, entries, dice = seededDice(1)) {
  const table = new Table({ rules, dice, now: () => 0 });
  for (const entry of entries) table.replay(entry);
  return table;
}

/** Plays on at two tables with the same dice, undoing often. */
function playOnAlike(a, b, seeds) {
  for (const [index, seed] of seeds.entries()) {
    const undo = { seat: "gm", command: { type: "undo", entry: Math.max(1, a.entries - (seed % 12)) } };
    const { seat, command } = index % 3 === 0 ? undo : randomMove(a.view("gm"), seed);
    same(a.execute(seat, command), b.execute(seat, command));
  }
  same(a.views(), b.views());
}

describe("over random games", () => {
  test("the games use every command and every event, and the log has sentences for them all", () => {
    const [commands, events] = [new Set(), new Set()];
    let games = 0;
    forAll(randomGames(300), 300, (game) => {
      // Some are rare, so the games go on until each has come up.
      const isDone = commands.size === COMMANDS.length && events.size === EventSchema.options.length;
      if (games++ >= 60 && isDone) return;
      playRandomGame(game, ({ command, result: { ok: accepted, entry } }) => {
        if (accepted) commands.add(command.type);
        if (!entry) return;
        for (const { type } of entry.events) events.add(type);
        for (const told of ["gm", "players"].flatMap((audience) => logEntryFor(entry, audience) ?? [])) {
          for (const text of LANGUAGES.map((language) => tell(told, WORDS[language]).join(" "))) {
            ok(text !== "" && !/undefined|null|NaN|\[object/.test(text), `${JSON.stringify(told)}: ${text}`);
          }
        }
      });
    });
    const typesOf = (schemas) => new Set(schemas.map(({ entries }) => entries.type.literal));
    expect(commands).toEqual(typesOf(COMMANDS));
    expect(events).toEqual(typesOf(EventSchema.options));
  });

  test("points are never negative, and an NPC without a pool gains none from a trait", () => {
    forAll(randomGames(200), 20, (game) =>
      playRandomGame(game, ({ table, result }) => {
        for (const { id, points, temporary, npc, pool } of table.view("gm").characters) {
          ok(Number.isInteger(points) && points >= 0 && temporary.every((grant) => grant.points > 0));
          const gift = (event) => event.type === "pointsGranted" && event.trait && event.character === id;
          ok(!(npc && pool === 0 && result.entry?.command.type === "act" && result.entry.events.some(gift)));
        }
      }),
    );
  });

  test("a refusal changes nothing", () => {
    forAll(randomGames(100), 30, (game) => {
      let last = new Table({ rules: game.rules }).snapshot();
      playRandomGame(game, ({ table, result, before }) => {
        const now = table.snapshot();
        if (!result.entry) deepStrictEqual([now, table.views()], [last, before]);
        last = now;
      });
    });
  });

  test("replaying the entries, with no dice, gives the same table", () => {
    forAll(randomGames(450), 6, (game) => {
      const { table, entries } = playRandomGame(game);
      const again = replayed(game.rules, throughJson(entries), () => expect.unreachable());
      same([again.views(), again.snapshot()], [table.views(), table.snapshot()]);
    });
  });

  test("a snapshot, taken anywhere and stored as JSON, gives the same views and the same game afterwards", () => {
    forAll(randomGames(450), 6, (game) => {
      const { table, entries } = playRandomGame(game);
      const restored = new Table({ snapshot: throughJson(table.snapshot()), dice: seededDice(1), now: () => 0 });
      same(restored.views(), table.views());
      playOnAlike(replayed(game.rules, entries), restored, game.seeds.slice(0, 30));
    });
  });

  test("an exported campaign restores to the same views for every seat, and can be played on and undone", () => {
    forAll(randomGames(450), 6, (game) => {
      const { table, entries } = playRandomGame(game);
      const lines = entries.map((entry) => JSON.stringify(entry));
      for (const line of lines) deepStrictEqual(v.parse(EntrySchema, JSON.parse(line)), JSON.parse(line));
      const restored = readCampaign(campaignFile("Sharn", game.rules, lines)).value.table;
      for (const seat of ["gm", ...table.view("gm").characters.map(({ id }) => id)]) {
        same(restored.view(seat), table.view(seat));
      }
      playOnAlike(replayed(game.rules, entries), copyOf(restored), game.seeds.slice(0, 30));
    });
  });

  test("patches, sent as JSON, rebuild each view", () => {
    forAll(randomGames(150), 15, (game) => {
      const held = throughJson(new Table({ rules: game.rules }).views());
      playRandomGame(game, ({ table, before, result }) => {
        for (const audience of result.entry ? ["gm", "players"] : []) {
          const view = table.views()[audience];
          const patch = diffViews(before[audience], view);
          if (patch) held[audience] = applyPatch(held[audience], throughJson(patch));
          deepStrictEqual(held[audience], throughJson(view));
        }
      });
    });
  });

  test("views kept from one entry to the next equal views built afresh", () => {
    forAll(randomGames(150), 20, (game) =>
      playRandomGame(game, ({ table, result }) => {
        if (result.entry) strictEqual(JSON.stringify(table.views()), JSON.stringify(copyOf(table).views()));
      }),
    );
  });

  test("what a view lists as possible is accepted, and the rest is refused with the reason listed", () => {
    forAll(randomGames(150), 25, (game) => {
      const { table } = playRandomGame(game);
      const { characters, rolls } = table.view("gm");
      let trial = copyOf(table);
      const refusalOf = (command) => {
        const { code } = trial.execute("gm", command);
        if (!code) trial = copyOf(table);
        return code;
      };
      const actions = new Map(characters.flatMap(({ spends }) => spends).map((s) => [`${s.action} ${s.option}`, s]));
      for (const { id: character, spends } of characters) {
        for (const { action, option } of actions.values()) {
          const code = refusalOf(
            action === "boost" ? { type: "boost", character } : { type: "act", character, action, option },
          );
          const listed = spends.find((spend) => spend.action === action && spend.option === option);
          if (listed) strictEqual(code, listed.refusal, `${action} ${option}`);
          // Where any daily ability can be bought, its name is free text.
          else ok(code || spends.some((spend) => spend.action === "class-feature" && !spend.option), action);
        }
      }
      for (const { id: roll, choiceClosed, boostRefusal, canTake, canConfirm, canRollDamage, ...offers } of rolls) {
        // The GM's own spend reopens a closed choice. A roll that was set aside offers nothing.
        const spent = refusalOf({ type: "boost", roll });
        if (choiceClosed) strictEqual(!spent, Boolean(offers.canReopen && !offers.kept));
        else if (offers.awaiting === "reveal" && !boostRefusal) strictEqual(spent, "already-revealed");
        else if (offers.awaiting) strictEqual(spent, boostRefusal);
        strictEqual(!refusalOf({ type: "reopenChoice", roll }), offers.canReopen ?? false);
        strictEqual(!refusalOf({ type: "reroll", roll }), offers.canReroll ?? false);
        strictEqual(!refusalOf({ type: "claimRefund", roll }), offers.canClaimRefund ?? false);
        strictEqual(!refusalOf({ type: "take", roll, value: 10 }), canTake ?? false);
        strictEqual(!refusalOf({ type: "confirmThreat", roll }), canConfirm ?? false);
        strictEqual(!refusalOf({ type: "rollDamage", roll }), canRollDamage ?? false);
      }
    });
  });

  test("undoing the last command gives back the table as it was", () => {
    const plain = ({ entries, undoable, undoableByGm, undoableFrom, characters, ...view }) => ({
      ...view,
      characters: characters.map(({ seen, ...character }) => character),
    });
    forAll(randomGames(100), 20, (game) =>
      playRandomGame(game, ({ table, command, result, before, seed }) => {
        if (!result.entry || command.type === "undo" || seed % 3 > 0) return;
        const copy = copyOf(table);
        ok(copy.execute("gm", { type: "undo", entry: result.entry.n }).ok);
        same([plain(copy.view("gm")), plain(copy.views().players)], [plain(before.gm), plain(before.players)]);
      }),
    );
  });
});
