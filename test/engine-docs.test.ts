import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { BUILT_IN, resolveRules, SETTING_NAMES } from "../src/rules/rule-set.ts";
import { GM_COMMANDS, PLAYER_COMMANDS } from "../src/table/command.ts";
import { REFUSAL_CODES } from "../src/table/refusal.ts";
import { playRandomGame } from "./support/random-game.ts";

const [commands, catalogue, houseRules] = ["commands", "catalogue", "house-rules"].map((page) =>
  readFileSync(`docs/${page}.md`, "utf8"),
);
const missingFrom = (page, names) => [...names].filter((name) => !new RegExp(`\`${name}\\??\``).test(page));

test("the reference names every command, field and refusal code", () => {
  const all = [...GM_COMMANDS, ...PLAYER_COMMANDS].flatMap(({ entries }) => [
    entries.type.literal,
    ...Object.keys(entries),
  ]);
  expect(missingFrom(commands, [...all, ...REFUSAL_CODES])).toEqual([]);
});

test("the reference names every field of the views", () => {
  const { gm, players } = playRandomGame({
    rules: {},
    seeds: Array.from({ length: 60 }, (_, seed) => seed),
  }).table.views();
  const fields = [gm, ...gm.characters, ...gm.rolls, ...players.rolls].flatMap(Object.keys);
  expect(fields).toContain("verdict");
  expect(missingFrom(commands, new Set(fields))).toEqual([]);
});

test("the catalogue names every trait, with its French name, and every action", () => {
  for (const { traits, actions } of Object.values(BUILT_IN).map(resolveRules)) {
    expect(missingFrom(catalogue, [...traits.keys(), ...actions.keys()])).toEqual([]);
    for (const { name } of traits.values()) expect(catalogue).toContain(name.fr);
  }
});

test("the page on house rules gives each setting's default, and the example file as it is", () => {
  const book = resolveRules({});
  for (const name of SETTING_NAMES) expect(houseRules).toContain(`| \`${name}\` | \`${JSON.stringify(book[name])}\` |`);
  expect(houseRules).toContain(readFileSync("examples/house-rules.json", "utf8"));
});

test.each([
  ["commands", commands],
  ["house rules", houseRules],
])("the game on the page about %s plays as shown", (_title, page) => {
  const [, args, input, told] = /\$ action-points (.*?) <<'END'\n(.*?)END\n(.*?)```/s.exec(page);
  const command = ["dist/cli/main.js", ...args.split(" "), "--lang", "en"];
  expect(spawnSync(process.execPath, command, { input, encoding: "utf8" }).stdout).toBe(told);
});
