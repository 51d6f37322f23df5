import fc from "fast-check";
import { seededDice } from "../../src/dice/seeded.ts";
import { RULE_SET_IDS } from "../../src/rules/terms.ts";
import { isGmOnly } from "../../src/table/command.ts";
import { Table } from "../../src/table/table.ts";
import { chooser, moves, randomSettings } from "./random-moves.ts";

export const throughJson = (value) => JSON.parse(JSON.stringify(value));

/** One of the four rule sets, half the time with house rules. */
function randomRules(seed) {
  const pick = chooser(seed);
  return throughJson({ extends: pick.one(RULE_SET_IDS), settings: pick.maybe(randomSettings(pick)) });
}

/**
 * A command and its sender, chosen from the GM's view and a seed alone, so it can drive a table through any transport.
 * Most are accepted; some come at a wrong moment, from a wrong seat, twice, or with an old `seen`.
 * `types` narrows the choice to those commands.
 */
export function randomMove(gmView, seed, types = undefined) {
  const pick = chooser(seed);
  const all = moves(pick, gmView).filter(([type]) => types?.includes(type) ?? true);
  let ticket = pick.int(
    1,
    all.reduce((sum, [, weight]) => sum + weight, 0),
  );
  const [type, , fields] = all.find(([, weight]) => {
    ticket -= weight;
    return ticket <= 0;
  });
  const command = { type, ...fields?.() };
  const about =
    command.character ?? command.participant ?? gmView.rolls.find(({ id }) => id === command.roll)?.character;
  const owner = gmView.characters.find(({ id }) => id === about);
  const rightful = isGmOnly(command) || !owner || owner.npc || pick.chance(25) ? "gm" : (owner.master ?? owner.id);
  const seat = pick.chance(6) ? (pick.one(gmView.characters)?.id ?? "nobody") : rightful;
  const seen = owner && pick.maybe(Math.max(0, owner.seen - (pick.chance(10) ? 1 : 0)));
  return { seat, command: throughJson({ ...command, seen, id: pick.maybe(`c${pick.int(1, 300)}`) }) };
}

/** A game is its rules and a seed for each move, so fast-check shrinks it by dropping moves. */
export function randomGames(maxMoves) {
  const seed = fc.noShrink(fc.noBias(fc.nat()));
  return fc.record({ rules: seed.map(randomRules), seeds: fc.array(seed, { maxLength: maxMoves, size: "max" }) });
}

/** Plays a game at a new table, calling `check` after each move with what came of it and the views before it. */
export function playRandomGame({ rules, seeds }, check) {
  const table = new Table({ rules, dice: seededDice(seeds.length), now: () => 0 });
  const entries = [];
  for (const seed of seeds) {
    const before = table.views();
    const { seat, command } = randomMove(before.gm, seed);
    const result = table.execute(seat, command);
    if (result.entry) entries.push(result.entry, ...(result.automatic ?? []));
    check?.({ table, seed, seat, command, result, before });
  }
  return { table, entries };
}

/** Seeded, so that a failure repeats. `GAMES=5000 SEED=7` looks further, and `SHRINK=1` shortens a failure. */
export function forAll(arbitrary, runs, predicate) {
  const { GAMES = runs, SEED = 1 } = process.env;
  fc.assert(
    fc.property(arbitrary, (value) => void predicate(value)),
    { numRuns: Number(GAMES), seed: Number(SEED), endOnFailure: process.env.SHRINK === undefined },
  );
}
