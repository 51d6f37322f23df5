import { readFileSync } from "node:fs";
import { workbook } from "../src/sheets/fixtures/workbook.ts";
import { inProject } from "./support/product.ts";

function fixture(name: string): string {
  return readFileSync(inProject(`src/sheets/fixtures/${name}`), "utf8");
}

const SPELL = JSON.stringify({ type: "spell", name: "Light", system: { description: "Bright. ".repeat(240) } });
const GEAR = "<item><name>Rope</name><weight>10</weight></item>\n";
const FEAT = "ABILITY:FEAT|TYPE:NORMAL|CATEGORY:FEAT|KEY:Dodge\n";

function partyList(scale: number): string {
  const [header, ...party] = fixture("party.csv").trim().split("\n");
  const copies = Array.from({ length: 5 * scale }, (_, copy) => party.map((row) => row.replace(",", ` ${copy},`)));
  return [header, ...copies.flat()].join("\n");
}

export function partyWorkbook(scale: number): Uint8Array {
  const rows = partyList(scale).split("\n");
  return workbook({ Party: rows.map((row) => row.split(/,(?! )/).map((cell) => cell.replaceAll('"', ""))) });
}

export function typedRolls(scale: number): string {
  const name = (n: number): string => `Sword of ${String.fromCharCode(65 + (n % 26), 97 + Math.floor(n / 26))}rn`;
  return Array.from({ length: 10 * scale }, (_, n) => `${name(n)} +12/+7 melee (1d8+4/19-20)`).join("\n");
}

export function statBlocks(scale: number): string {
  const block = `Bog Warden: CR 4; Large plant; HD 4d8+13; hp 31; Init -1; Spd 20 ft.;
AC 22, touch 9, flat-footed 20; Atk +5 melee (1d6, slam); SQ scent; SR 18; AL N; SV Fort +7.\n\n`;
  return block.repeat(10 * scale);
}

/** Stat blocks with their pages of description. At ten times the size, it is the longest paste that is read. */
export function longPaste(scale: number): string {
  const ability =
    "Mire (Ex): A creature that the warden hits must make a DC 15 Reflex save or be entangled for 1d4 rounds.";
  const prose = "The warden waits under the reeds until a traveller steps on it, and then rises to strike. ".repeat(15);
  return statBlocks(0.1)
    .replace("\n\n", `\n${ability}\n${prose}\n\n`)
    .repeat(3 * scale);
}

/** Each format, filled out with what makes its real files large. The names give the size at scale 1. */
export const SHEETS: Readonly<Record<string, (scale: number) => string | Uint8Array>> = {
  "a list of 20 characters": partyList,
  "a workbook of 20 characters": partyWorkbook,
  "a 500 kB Foundry actor": (scale) =>
    fixture("actor.json").replace('"items": [', `$&${`${SPELL},`.repeat(250 * scale)}`),
  "a 100 kB PCGen export": (scale) => fixture("export.xml").replace("<feats>", `${GEAR.repeat(2000 * scale)}$&`),
  "an 11 kB PCGen save": (scale) => fixture("save.pcg") + FEAT.repeat(200 * scale),
};
