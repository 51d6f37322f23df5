import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { givenRules } from "./support/game.ts";

// A line with "scenario" starts a table. The others are commands, with the codes allowed or the values expected.
function gamesIn(file) {
  const games = [];
  for (const line of readFileSync(`test/fixtures/games/${file}`, "utf8").trim().split("\n")) {
    const { scenario, rules = "eberron", ...step } = JSON.parse(line);
    if (scenario) games.push([scenario, rules, []]);
    else games.at(-1)[2].push(step);
  }
  return games;
}

const child = (node, key) => (Array.isArray(node) ? node.find(({ id }) => id === key) : node?.[key]);

test.each(["rule.jsonl", "catalogue.jsonl"].flatMap(gamesIn))("%s", (_title, rules, steps) => {
  const game = givenRules(rules);
  for (const { refused = [undefined], expect: values = {}, ...command } of steps) {
    expect(refused, JSON.stringify(command)).toContain(game.send(command).code);
    const view = game.table.view(command.seat ?? "gm");
    for (const [path, value] of Object.entries(values)) {
      expect(path.split(".").reduce(child, view) ?? null, path).toEqual(value);
    }
  }
});
