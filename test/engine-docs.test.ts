import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { BUILT_IN, resolveRules, SETTING_NAMES } from "../src/rules/rule-set.ts";
import { GM_COMMANDS, PLAYER_COMMANDS } from "../src/table/command.ts";
import { REFUSAL_CODES } from "../src/table/refusal.ts";
import { playRandomGame } from "./support/random-game.ts";

const read = (page) => readFileSync(`docs/${page}.md`, "utf8");
const [catalogue, houseRules] = ["catalogue", "house-rules"].map(read);
const REFERENCE = ["commands", "fight-commands"];
const commands = REFERENCE.map(read).join("");
const missingFrom = (page, names) => [...names].filter((name) => !new RegExp(`\`${name}\\??\``).test(page));

test("the reference names every command and refusal code, and marks the GM's commands", () => {
  const [forGm, forAll] = [GM_COMMANDS, PLAYER_COMMANDS].map((list) => list.map(({ entries }) => entries.type.literal));
  expect(missingFrom(commands, [...forGm, ...forAll, ...REFUSAL_CODES])).toEqual([]);
  expect(new Set(commands.match(/\w+(?=`†)/g))).toEqual(new Set(forGm));
});

test("the OpenAPI description, to which the reference leaves them, has every field of the views", () => {
  const { gm, players } = playRandomGame({
    rules: {},
    seeds: Array.from({ length: 60 }, (_, seed) => seed),
  }).table.views();
  const { schemas } = JSON.parse(readFileSync("schema/openapi.json", "utf8")).components;
  const shown = { GmView: [gm], GmCharacterView: gm.characters, GmRollView: gm.rolls, RollView: players.rolls };
  for (const [name, parts] of Object.entries(shown)) {
    expect(parts).not.toEqual([]);
    expect(parts.flatMap(Object.keys).filter((field) => !schemas[name].properties[field])).toEqual([]);
  }
});

test("the catalogue names every trait, with its French name, and every action", () => {
  for (const { traits, actions } of Object.values(BUILT_IN).map(resolveRules)) {
    expect(missingFrom(catalogue, [...traits.keys(), ...actions.keys()])).toEqual([]);
    for (const { name } of traits.values()) expect(catalogue.replace(/\s+/g, " ")).toContain(name.fr);
  }
});

test("the page on house rules gives each setting's default, and the example file as it is", () => {
  const book = resolveRules({});
  for (const name of SETTING_NAMES) expect(houseRules).toContain(`\`${name}: ${JSON.stringify(book[name])}\``);
  expect(houseRules).toContain(readFileSync("examples/house-rules.json", "utf8"));
});

function play(args, input) {
  const command = ["dist/cli/main.js", "play", ...args, "--lang", "en"];
  return spawnSync(process.execPath, command, { input, encoding: "utf8" }).stdout;
}

test.each(REFERENCE)("the game in %s plays as shown, and then takes that page's other commands", (page) => {
  const [, options, input, told] = /\$ action-points play(.*?)<<'END'\n(.*?)END\n(.*?)```/s.exec(read(page));
  expect(play(options.match(/\S+/g) ?? [], input)).toBe(told);
  const others = read(page).match(/(?<=```json\n).*?(?=```)/gs);
  const replies = play(["--json"], input + others.join(""))
    .trim()
    .split("\n");
  expect(replies.slice(-others.length).map((reply) => JSON.parse(reply).ok)).toEqual(others.map(() => true));
});

test("the example of house rules adds its trait and its spend, and carries points over", () => {
  const game = [
    { type: "addCharacter", character: "kael", name: "Kael", level: 4, hp: -14, traits: ["olladras-favour"] },
    { type: "act", character: "kael", action: "cheat-death" },
    { type: "gainLevel", character: "kael" },
  ];
  const told = play(["--rules", "examples/house-rules.json"], game.map((line) => JSON.stringify(line)).join("\n"));
  expect(told).toMatch(/with 8 points.*at -9 hp.*spends 3 points.*has 11 points \(2 unspent and lost\)/s);
});
