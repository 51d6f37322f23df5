import { describe, expect, test } from "vitest";
import {
  boost,
  by,
  chip,
  edit,
  gainLevel,
  given,
  kael,
  nextRound,
  ogre,
  open,
  reveal,
  roll,
  setHp,
  undo,
  villain,
} from "../../../test/support/game.ts";
import { campaignFile, readCampaign } from "./campaign.ts";
import { logEntryFor, readLog, sourceOf } from "./log.ts";

const evening = () =>
  given(kael({ level: 8, traits: ["rage"] }), villain(), nextRound, chip("vol", [2]))
    .when(open({ check: "reflex", modifier: 4, target: 17 }), by("kael", roll(11), boost([2, 5])), reveal())
    .when(undo(), undo(4), gainLevel());

test("a call is one sentence, however many are asked", () => {
  const game = given(kael(), { type: "addCharacter", character: "mira", name: "Mira", level: 5 });
  const log = game.when({ type: "callRoll", group: "g", check: "will", target: 14 }).log();
  expect(log.at(-1)).toBe("Kael and Mira are asked for a roll: Will (DC 14).");
});

test("the GM reads everything, in English", () => {
  expect(evening().log()).toEqual([
    "Kael joins at level 8 with 9 points.",
    "Vol joins at level 1 with 3 points (NPC).",
    "Round 1 begins.",
    "Vol spends a point: +2 (real dice).",
    "Kael is asked for a roll: Reflex (DC 17).",
    "Kael rolls 11 for Reflex (total 15, real die).",
    "Kael spends a point on Reflex: +5 (best of 2 · 5, real dice).",
    "Kael, Reflex, total 20: Success (DC 17, rescued by the point).",
    "The GM undoes entry 8.",
    "The GM undoes entry 4.",
    "Kael reaches level 9. Kael now has 9 points (8 unspent and lost).",
  ]);
});

test("a player reads no secret, under numbers that show no gap, in French", () => {
  expect(evening().log("kael", "fr")).toEqual([
    "Kael arrive au niveau 8 avec 9 points.",
    "Le round 1 commence.",
    "Kael doit faire un jet : Réflexes.",
    "Kael obtient 11 pour Réflexes (total 15, vrai dé).",
    "Kael dépense un point sur Réflexes : +5 (meilleur dé entre 2 et 5, vrais dés).",
    "Kael, Réflexes, total 20 : Réussite.",
    "Le MD défait l’entrée 6.",
    "Kael passe au niveau 9. Kael a maintenant 9 points (8 points inutilisés perdus).",
  ]);
});

test("an entry keeps the name that its character had at the time", () => {
  expect(given(kael(), edit({ name: "Kaël" })).log()[0]).toMatch(/^Kael joins/);
});

describe("paging", () => {
  const hiddenRun = Array.from({ length: 70 }, () => ({ ...setHp(1), character: "ogre" }));
  const shownRun = Array.from({ length: 60 }, () => setHp(1));
  const source = sourceOf(given(ogre(), kael(), hiddenRun, shownRun, hiddenRun, shownRun, hiddenRun).entries);

  test.each([
    ["gm", 332, [50, 50, 50, 50, 50, 50, 32]],
    ["players", 121, [50, 50, 21]],
  ])("gives %s each of their %i entries once, newest first", (audience, count, sizes) => {
    const pages = [readLog(source, audience)];
    while (pages.at(-1).before) pages.push(readLog(source, audience, pages.at(-1).before));
    expect(pages.map(({ entries }) => entries.length)).toEqual(sizes);
    const numbers = pages.flatMap(({ entries }) => entries.map(({ entry }) => entry));
    expect(numbers).toEqual(Array.from({ length: count }, (_, newer) => count - newer));
  });

  test.each(["gm", "players"])(
    "gives %s nothing before the first entry, and the newest page past the last",
    (audience) => {
      expect(readLog(source, audience, 1)).toEqual({ entries: [] });
      expect(readLog(source, audience, 9999)).toEqual(readLog(source, audience));
    },
  );
});

test("a field that nobody has named stays out of the players' log", () => {
  const [, entry] = given(kael(), { type: "setHp", character: "kael", hp: 9 }).entries;
  const extended = { ...entry, events: [{ ...entry.events[0], secret: 7 }] };
  expect(logEntryFor(extended, "gm").lines[0]).toHaveProperty("secret");
  expect(logEntryFor(extended, "players")).toEqual(logEntryFor(entry, "players"));
});

test("players read what an entry told them then, whatever they would be told now", () => {
  const [added] = given(kael()).entries;
  expect(logEntryFor({ ...added, told: [], shown: 0 }, "players")).toBeUndefined();
  const file = campaignFile("Sharn", {}, [JSON.stringify({ ...added, told: [], shown: 0 })]);
  expect(readCampaign(file).ok).toBe(true);
});
