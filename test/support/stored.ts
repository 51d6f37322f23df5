import { readdirSync, readFileSync } from "node:fs";

const FOLDER = "test/fixtures/stored";

/** The stored facts keep the log's sentences as they were worded then. */
const REWORDED = [
  [/ saves (\d+) usual roll/g, " adds $1 saved roll"],
  [/ the usual roll /g, " the saved roll "],
  [/the outcome had been shown/g, "the choice had closed"],
  [/ acts at initiative /g, ": initiative "],
];

function factsIn(file) {
  const stored = readFileSync(file, "utf8");
  return JSON.parse(REWORDED.reduce((text, [then, now]) => text.replace(then, now), stored));
}

/** The games that test/fixtures/stored/make.mjs has stored, each with the version that made it. */
export const STORED_GAMES = readdirSync(FOLDER)
  .filter((file) => file.endsWith(".campaign.json"))
  .map((file) => {
    const name = file.replace(".campaign.json", "");
    const path = `${FOLDER}/${name}`;
    return { name, path, facts: factsIn(`${path}.json`) };
  });
