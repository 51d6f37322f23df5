import { describe, expect, test } from "vitest";
import known from "../../test/fixtures/odds.json" with { type: "json" };
import { resolveRules } from "../rules/rule-set.ts";
import { bestDie, chances, chancesAfter, chancesByFace, reachableTotals } from "./index.ts";

const eberron = resolveRules({});
const skill = { level: 1, kind: "skill", modifier: 4, target: 15 };
const attack = { ...skill, kind: "attack" };
const texts = ({ withoutPoint, withPoint, rescue }) => [withoutPoint.text, withPoint.text, rescue.text];

describe("against the figures computed with icepool", () => {
  test.each(known.bestDie)("the best of $dice dice has the known distribution", ({ dice, sides, distribution }) => {
    const faces = bestDie({ count: dice, sides }).map(({ face, chance }) => [face, chance.text]);
    expect(Object.fromEntries(faces)).toEqual(distribution);
  });

  test.each(known.success)("$dice dice on a $kind that needs $needed", ({ dice, kind, needed, noPoint, withPoint }) => {
    for (const each of kind === "check" ? ["skill", "ability", "level", "unspecified"] : ["attack", "save"]) {
      const found = chances(eberron, { level: [1, 8, 15][dice - 1], kind: each, modifier: 7, target: needed + 7 });
      expect([found.withoutPoint.text, found.withPoint.text]).toEqual([noPoint, withPoint]);
    }
  });
});

describe("a rescue", () => {
  test("3 short is rescued two times in three", () => {
    expect(chancesAfter(eberron, skill, 8).rescue).toEqual({ numerator: 2, denominator: 3, text: "2/3", value: 2 / 3 });
  });

  test("a d20 of 11 at +4 against 13-17 is rescued 11 times in 30", () => {
    const roll = { ...skill, target: { low: 13, high: 17 } };
    expect(texts(chancesAfter(eberron, roll, 11))).toEqual(["3/5", "29/30", "11/30"]);
  });

  test("a success needs none, and a roll 7 short gets none from a d6", () => {
    expect(texts(chancesAfter(eberron, skill, 11))).toEqual(["1/1", "1/1", "0/1"]);
    expect(texts(chancesAfter(eberron, skill, 4))).toEqual(["0/1", "0/1", "0/1"]);
  });

  test("Action Boost's d8 reaches a roll 7 short", () => {
    expect(chancesAfter(eberron, { ...skill, traits: ["action-boost"] }, 4).rescue.text).toBe("1/4");
  });

  test("concealment takes its share of hits, natural 20s included", () => {
    expect(texts(chances(eberron, { ...attack, concealment: 20 }))).toEqual(["2/5", "27/50", "7/50"]);
    expect(chancesAfter(eberron, { ...attack, concealment: 37 }, 20).withPoint.text).toBe("63/100");
    expect(chances(eberron, { ...attack, concealment: 100 }).withPoint.text).toBe("0/1");
  });

  test("each face has the chances of that d20 once rolled", () => {
    const rescues = chancesByFace(eberron, skill).map(({ d20, rescue }) => `${d20}:${rescue.text}`);
    expect(rescues).toHaveLength(20);
    expect(rescues.filter((face) => !face.endsWith(":0/1")).join(" ")).toBe("5:1/6 6:1/3 7:1/2 8:2/3 9:5/6 10:1/1");
  });
});

describe("rule sets", () => {
  test.each([
    ["fails", true, "0/1"],
    ["refused", false, "0/1"],
    ["rescuable", true, "5/6"],
  ])("a natural 1 that %s", (naturalOne, eligible, text) => {
    const [one] = chancesByFace(resolveRules({ settings: { naturalOne } }), { ...attack, target: 7 });
    expect(one).toMatchObject({ d20: 1, eligible, rescue: { text } });
  });

  test("a rescuable natural 1 needs the point even when its total is enough", () => {
    const rules = resolveRules({ settings: { naturalOne: "rescuable" } });
    expect(texts(chancesAfter(rules, { ...attack, target: 2 }, 1))).toEqual(["0/1", "1/1", "1/1"]);
  });

  test("a point helps another kind of roll in Unearthed Arcana but not in Eberron", () => {
    const other = { ...skill, kind: "other" };
    expect(chances(eberron, other).withPoint.text).toBe("1/2");
    expect(chances(resolveRules({ extends: "unearthed-arcana" }), other).withPoint.text).toBe("27/40");
  });

  test("hero points keep one die at level 20, and a natural 20 settles attacks only", () => {
    const rules = resolveRules({ extends: "hero-points-5e" });
    const roll = { level: 20, modifier: 0, target: 26 };
    expect(texts(chances(rules, { ...roll, kind: "save" }))).toEqual(["0/1", "1/120", "1/120"]);
    expect(texts(chances(rules, { ...roll, kind: "attack" }))).toEqual(["1/20", "1/20", "0/1"]);
  });

  test("the largest dice and the widest range stay exact", () => {
    const rules = resolveRules({ settings: { dieSides: 20, extraDieAt: [1, 1, 1, 1, 1] } });
    const { rescue } = chances(rules, { ...skill, target: { low: -300, high: 300 }, concealment: 1 });
    // A bonus of b wins b more targets, so the rescue is 99% of the mean bonus over 601.
    const throws = 20n ** 6n;
    let bonuses = 0n;
    for (let below = 0n; below < 20n; below++) bonuses += throws - below ** 6n;
    expect(BigInt(rescue.numerator) * throws * 601n * 100n).toBe(BigInt(rescue.denominator) * bonuses * 99n);
  });
});

describe("with no target", () => {
  test("a point reaches each total with the chances of the best die", () => {
    const totals = reachableTotals(eberron, { level: 8, kind: "save", modifier: -1 }, 12);
    expect(totals.map(({ total, exactly, atLeast }) => [total, exactly.text, atLeast.text])).toEqual([
      [12, "1/36", "1/1"],
      [13, "1/12", "35/36"],
      [14, "5/36", "8/9"],
      [15, "7/36", "3/4"],
      [16, "1/4", "5/9"],
      [17, "11/36", "11/36"],
    ]);
  });

  test("no total is offered where a point can change nothing", () => {
    expect(reachableTotals(eberron, attack, 1)).toEqual([]);
    expect(reachableTotals(eberron, attack, 20)).toEqual([]);
    expect(reachableTotals(eberron, { ...skill, kind: "other" }, 10)).toEqual([]);
    expect(reachableTotals(eberron, skill, 1)).toHaveLength(6);
    expect(reachableTotals(resolveRules({ settings: { naturalOne: "rescuable" } }), attack, 1)).toHaveLength(6);
  });
});
