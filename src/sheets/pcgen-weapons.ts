import { parseNotation } from "../dice/notation.ts";
import type { DraftRoll } from "./rolls.ts";
import { at, listAt, modifierIn, oneLine, shortLine, textAt, wholeNumber } from "./values.ts";

interface Strike {
  readonly hit: string;
  readonly damage: string;
}

/** Of `+9/+4`, or of a double weapon's `1d8+3;1d8+1`, the first. */
function first(series: string): string {
  return oneLine(series.split(/[/;]/, 1)[0] ?? "");
}

/** `critical` reads `19-20/x2`. */
function attack(name: string, { hit, damage }: Strike, critical: string): DraftRoll {
  const [, lowest = "", times = ""] = /^(\d*)(?:-20)?\/?[x×]?(\d*)/i.exec(critical.replace(/\s/g, "")) ?? [];
  const threat = wholeNumber(lowest, 2, 20);
  const multiplier = wholeNumber(times, 2, 9);
  return {
    kind: "attack",
    // A star marks what is equipped.
    label: shortLine(name.replace(/^\*/, "")),
    modifier: modifierIn(first(hit)),
    ...(parseNotation(first(damage))?.terms.length ? { damage: first(damage) } : {}),
    ...(threat !== undefined && { threat }),
    ...(multiplier !== undefined && { multiplier }),
  };
}

/** Of the grips and ranges that the sheet lists, the one that the weapon is used with. */
function usualStrike(weapon: unknown): Strike {
  const wielded = { hit: textAt(weapon, "common.to_hit.total_hit"), damage: textAt(weapon, "common.damage") };
  const twoHanded = /both|two-?hand/i.test(textAt(weapon, "common.hand"));
  const grips = [twoHanded ? "w1_h2" : "w1_h1_p", "w2_p_ol", "w2_p_oh", "w2_o", "w1_h1_o", "w1_h2"];
  const listed = [
    at(weapon, "simple"),
    ...grips.map((grip) => at(weapon, `melee.${grip}`)),
    ...listAt(weapon, "ranges").flatMap((ranges) => listAt(ranges, "range")),
  ].map((node) => ({ hit: textAt(node, "to_hit"), damage: textAt(node, "damage") }));
  const strikes = [wielded, ...listed].filter(({ hit, damage }) => modifierIn(first(hit)) !== undefined && damage);
  return strikes.find(({ hit }) => first(hit) === first(wielded.hit)) ?? strikes[0] ?? wielded;
}

export function pcgenWeapons(weapons: unknown): DraftRoll[] {
  const held = listAt(weapons, "weapon").map((weapon) => {
    const name = textAt(weapon, "common.name.long") || textAt(weapon, "common.name.short");
    const critical = `${textAt(weapon, "common.critical.range")}/${textAt(weapon, "common.critical.multiplier")}`;
    return attack(name, usualStrike(weapon), critical);
  });
  // The sheet can hold empty lines, for natural attacks to be written in.
  const natural = listAt(weapons, "naturalattack")
    .filter((node) => textAt(node, "tohit") !== "")
    .map((node) => {
      const strike = { hit: textAt(node, "tohit"), damage: textAt(node, "damage") };
      return attack(textAt(node, "name"), strike, textAt(node, "threat"));
    });
  const unarmed = [...listAt(weapons, "unarmed"), ...listAt(weapons, "martialarts")].map((node) => {
    const strike = { hit: textAt(node, "total"), damage: textAt(node, "damage") };
    return attack("Unarmed Strike", strike, textAt(node, "critical"));
  });
  return [...held, ...natural, ...unarmed];
}
