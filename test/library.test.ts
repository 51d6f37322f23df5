import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { runInNewContext } from "node:vm";
import { build } from "vite";
import { expect, onTestFinished, test } from "vitest";
import { chip, kael } from "./support/game.ts";

const node = (args, input) => spawnSync(process.execPath, args, { input, encoding: "utf8" });

test("the example plays a boosted save", () => {
  expect(node(["examples/boosted-save.mjs"]).stdout).toBe(`Kael joins at level 8 with 9 points.
Kael is asked for a roll: Reflex.
Kael rolls 11 for Reflex (total 15, real die).
The GM must wait. The player has yet to choose: spend or keep.
A point rescues this roll with a chance of 65/72.
Kael spends a point on Reflex: +6 (best of 2 · 6).
Kael, Reflex, total 21: Success.
Kael has 8 points left.
`);
});

test("the library bundles for a browser with no Node, server or database code, and plays there", async () => {
  const lib = { entry: "dist/index.js", name: "library", formats: ["iife"] };
  const [{ output }] = await build({ configFile: false, logLevel: "silent", build: { lib, write: false } });
  const [{ code, moduleIds }] = output;
  const outside = moduleIds.filter((id) => !id.startsWith(resolve("dist")) && !id.startsWith("\0"));
  const packages = new Set(outside.map((id) => /node_modules[/\\]([^/\\]+)/.exec(id)?.[1] ?? id));
  expect(packages).toEqual(new Set(["valibot", "pure-rand"]));
  expect(code).not.toContain("WebSocket");
  const game = `const table = library.createTable();
    table.send("gm", ${JSON.stringify(kael())});
    table.send("kael", ${JSON.stringify(chip())}).view.characters[0].points`;
  expect(runInNewContext(`${code};${game}`, { crypto })).toBe(4);
});

test("its types tell the GM's view from a player's, and catch a wrong command", () => {
  const folder = mkdtempSync(join(tmpdir(), "types-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(resolve("."), join(folder, "node_modules/action-points"), "junction");
  const source = [
    'import { createTable } from "action-points";',
    'import { startServer } from "action-points/server";',
    'const undoable: number | null = createTable().view("gm").undoable;',
    "const url: string = (await startServer()).url;",
    'createTable().view("kael").undoable;',
    'createTable().send("gm", { type: "addCharacter", character: "kael" });',
    'createTable({ rules: { settings: { refill: "week" } } });',
    'import { connect, type GmView } from "action-points/client";',
    'const last: number | null = (await connect<GmView>("link")).view().undoable;',
    '(await connect("link")).send({ type: "spend" });',
  ];
  writeFileSync(join(folder, "use.mts"), source.join("\n"));
  const options = ["--ignoreConfig", "--noEmit", "--strict", "--module", "nodenext", "--pretty", "false"];
  const { stdout } = node(["node_modules/typescript/bin/tsc", ...options, join(folder, "use.mts")]);
  expect(stdout.match(/[\w.]+\(\d+(?=,)/g), stdout).toEqual(["use.mts(5", "use.mts(6", "use.mts(7", "use.mts(10"]);
});

test("the single browser file exports all that the library does, and imports nothing", async () => {
  const code = readFileSync("dist/browser/action-points.js");
  // A module at a data URL can import no file and no package.
  const alone = await import(`data:text/javascript;base64,${code.toString("base64")}`);
  expect(Object.keys(alone).sort()).toEqual(Object.keys(await import("../src/index.ts")).sort());
  expect(alone.readSheets("Name,Level\nKael,8").characters).toMatchObject([{ name: "Kael", level: 8 }]);
});

test("every function that the docs name is exported, or is a method of what is", async () => {
  const modules = await Promise.all([
    import("../dist/index.js"),
    import("../dist/client.js"),
    import("../dist/server/index.js"),
  ]);
  const [library, client] = modules;
  const known = new Set([
    ...[...modules, library.createTable()].flatMap((exported) => Object.keys(exported)),
    ...Object.getOwnPropertyNames(client.LiveTable.prototype),
  ]);
  const pages = ["README.md", "README.fr.md", ...readdirSync("docs").map((name) => join("docs", name))];
  const text = pages.flatMap((page) => (page.endsWith(".md") ? readFileSync(page, "utf8") : [])).join("\n");
  const called = [...text.matchAll(/`([a-z]\w+)(?:<\w+>)?\([^`]*\)`/g)].map(([, name]) => name);
  const imported = [...text.matchAll(/import \{([\w, ]+)\} from "action-points/g)].flatMap(([, names]) =>
    names.match(/\w+/g),
  );
  // Named without brackets, a function is told from a command or a field by being one in the source.
  const sources = readdirSync("src", { recursive: true }).filter(
    (file) => /(?<!test)\.ts$/.test(file) && !/^table.decide/.test(file),
  );
  const source = sources.map((file) => readFileSync(join("src", file), "utf8")).join("");
  const words = new Set(source.match(/(?<=")\w+(?=")|\w+(?=\??:)/g));
  const functions = new Set(source.match(/(?<=^export (async )?function )\w+/gm));
  const mentioned = text.match(/(?<=`)[a-z]+[A-Z]\w+(?=`)/g).filter((name) => functions.has(name) && !words.has(name));
  const named = new Set([...called, ...imported, ...mentioned]);
  expect([...named]).toEqual(expect.arrayContaining(["readSheets", "readRolls", "connect", "startServer"]));
  expect([...named].filter((name) => !known.has(name))).toEqual([]);
});
