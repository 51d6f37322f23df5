import { readFileSync } from "node:fs";
import { inProject } from "./support/product.ts";

function fixture(name: string): string {
  return readFileSync(inProject(`src/sheets/fixtures/${name}`), "utf8");
}

const SPELL = JSON.stringify({ type: "spell", name: "Light", system: { description: "Bright. ".repeat(240) } });
const GEAR = "<item><name>Rope</name><weight>10</weight></item>\n";
const FEAT = "ABILITY:FEAT|TYPE:NORMAL|CATEGORY:FEAT|KEY:Dodge\n";

export function partyList(scale: number): string {
  const [header, ...party] = fixture("party.csv").trim().split("\n");
  const copies = Array.from({ length: 5 * scale }, (_, copy) => party.map((row) => row.replace(",", ` ${copy},`)));
  return [header, ...copies.flat()].join("\n");
}

/** Each format, filled out with what makes its real files large. The names give the size at scale 1. */
export const SHEETS: Readonly<Record<string, (scale: number) => string>> = {
  "a list of 20 characters": partyList,
  "a 500 kB Foundry actor": (scale) =>
    fixture("actor.json").replace('"items": [', `$&${`${SPELL},`.repeat(250 * scale)}`),
  "a 100 kB PCGen export": (scale) => fixture("export.xml").replace("<feats>", `${GEAR.repeat(2000 * scale)}$&`),
  "an 11 kB PCGen save": (scale) => fixture("save.pcg") + FEAT.repeat(200 * scale),
};
