import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { expect, test } from "vitest";
import { screenWords as en } from "../src/i18n/en/screens.ts";
import { screenWords as fr } from "../src/i18n/fr/screens.ts";
import { newFolder } from "./server/servers.ts";

const pages = [".", "docs"].flatMap((folder) =>
  readdirSync(folder)
    .filter((name) => name.endsWith(".md"))
    .map((name) => join(folder, name)),
);
const read = (page) => readFileSync(page, "utf8");

function anchorsIn(page) {
  const headings = read(page).match(/^#+ .*/gm);
  return headings.map((heading) =>
    heading
      .toLowerCase()
      .replace(/^#+ |[^\p{L}\d -]/gu, "")
      .replaceAll(" ", "-"),
  );
}

test.each(pages)("every link in %s leads somewhere", (page) => {
  const broken = [...read(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].filter(([, path, anchor]) => {
    const target = path ? join(dirname(page), path) : page;
    return !existsSync(target) || (anchor && !anchorsIn(target).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});

function phrasesIn(words) {
  return typeof words === "string" ? [words] : Object.values(words ?? {}).flatMap(phrasesIn);
}

/** The screens' fixed phrases, and the names that the rule data gives in this language. */
function phrasesOf(words) {
  const data = ["checks.json", "sets/eberron.json"].map((name) => read(join("src/rules", name))).join("");
  const names = data.match(new RegExp(`(?<="${words.language}": ")[^"]+`, "g"));
  return [
    ...phrasesIn(words),
    ...names,
    words.invite.requests(1),
    `+ ${words.player.bonuses}`,
    words.foes.apply("").trim(),
  ];
}

test.each([
  ["docs/running-a-table.md", en],
  ["docs/playing.md", en],
  ["docs/discord.md", en],
  ["docs/discord-fr.md", fr],
  ["docs/guide-fr.md", fr],
])("every button that %s names is on the screens, in its language", (page, words) => {
  const phrases = [...phrasesOf(words), "⋯"];
  const named = [...read(page).matchAll(/\*\*([^*]+)\*\*/g)].map(([, name]) => name.replace(/\s+/g, " "));
  expect(named.length).toBeGreaterThan(5);
  expect(named.filter((name) => !phrases.includes(name))).toEqual([]);
});

test("every picture is shown on some page", () => {
  const manual = pages.map(read).join("");
  expect(readdirSync("docs/images").filter((name) => !manual.includes(`images/${name})`))).toEqual([]);
});

test.each(["README.md", "README.fr.md", "docs/static-site.md"])("the commands of %s run", (page) => {
  const cwd = newFolder();
  symlinkSync(resolve("examples"), join(cwd, "examples"), "junction");
  const commands = [...read(page).matchAll(/^npx action-points (.*)$/gm)].map(([, args]) => args.split(" "));
  expect(commands).not.toEqual([]);
  for (const args of commands) {
    const { status, stdout, stderr } = spawnSync(process.execPath, [resolve("dist/cli/main.js"), ...args], {
      cwd,
      encoding: "utf8",
    });
    expect({ status, stderr, prints: stdout !== "" }).toEqual({ status: 0, stderr: "", prints: true });
  }
});

const programs = pages.flatMap((page) =>
  [...read(page).matchAll(/```js\n([^`]*)```\s*```text\n(.*?)```/gs)].map(([, input, printed]) => [
    page,
    input,
    printed,
  ]),
);

test.each(programs)("a program in %s prints what the page says", (_page, input, printed) => {
  const env = { ...process.env, FORCE_COLOR: "0" };
  expect(execFileSync(process.execPath, ["--input-type=module"], { input, env, encoding: "utf8" })).toBe(printed);
});
