import Papa from "papaparse";
import { expect, test } from "vitest";
import { given, kael, ogre, open, undo } from "../../test/support/game.ts";
import { logFile } from "./log-file.ts";

const write = (game, format, request) =>
  logFile(game.entries, { name: "Sharn", audience: "gm", language: "en", format, ...request });
const evening = () => given(kael(), ogre(), open({ target: 17 }), undo());

test("Markdown has a heading for each day, and strikes out what was undone", () => {
  expect(write(evening(), "md")).toBe(`# Sharn

## 2024-01-31

- **1** Kael joins at level 1 with 5 points.
- **2** Ogre joins at level 1 with 0 points (NPC).
- **3** ~~Kael is asked for a roll: Roll (DC 17).~~ (undone)
- **4** The GM undoes entry 3.
`);
});

test("a player's French CSV holds no secret, and has the mark and separator that a French spreadsheet expects", () => {
  expect(write(evening(), "csv", { audience: "players", language: "fr" }).split("\r\n")).toEqual([
    "\ufeffEntrée;Heure (UTC);Qui;Ce qui s’est passé;Annulé",
    "1;2024-01-31 20:30:00;Kael;Kael arrive au niveau 1 avec 5 points.;",
    "2;2024-01-31 20:30:00;Kael;Kael doit faire un jet : Jet.;annulé",
    "3;2024-01-31 20:30:00;;Le MD défait l’entrée 2.;",
    "",
  ]);
});

test.each(["=1+1", "+1", "-1", "@SUM(A1)", "a;=1+1", "a,=1+1", 'a;"=1+1', 'a",=1'])(
  "the name %j starts no formula, on whichever separator a spreadsheet splits",
  (name) => {
    for (const language of ["en", "fr"]) {
      const text = write(given(kael({ name })), "csv", { language });
      const cells = [",", ";"].flatMap((delimiter) => Papa.parse(text, { delimiter }).data.flat());
      expect(cells.filter((cell) => /^\s*[=+\-@]/.test(cell))).toEqual([]);
    }
  },
);

test.each([
  ["<img src=x>", "\\<img src=x\\>"],
  ["[a](b) *c* `d` ~~e~~", "\\[a\\](b) \\*c\\* \\`d\\` \\~\\~e\\~\\~"],
  ["http://a.example www.a.example &lt;", "http\\://a.example www\\.a.example \\&lt;"],
])("the name %j stays text in Markdown", (name, escaped) => {
  const lines = write(given(kael({ name })), "md", { name }).split("\n");
  expect([lines[0], lines[4]]).toEqual([`# ${escaped}`, `- **1** ${escaped} joins at level 1 with 5 points.`]);
});
