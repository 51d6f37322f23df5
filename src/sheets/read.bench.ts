import { bench } from "vitest";
import { accepted, fixture } from "./fixtures/read.ts";

const [header, ...party] = fixture("party.csv").trim().split("\n");
const spell = JSON.stringify({ type: "spell", name: "Light", system: { description: "Bright. ".repeat(240) } });
const gear = "<item><name>Rope</name><weight>10</weight></item>\n";

/** Each format, filled out with what makes its real files large. */
const INPUTS: Readonly<Record<string, (scale: number) => string>> = {
  "party list": (scale) => [header, ...Array.from({ length: 5 * scale }, () => party).flat()].join("\n"),
  "Foundry actor": (scale) => fixture("actor.json").replace('"items": [', `$&${`${spell},`.repeat(250 * scale)}`),
  "PCGen XML": (scale) => fixture("export.xml").replace("<feats>", `${gear.repeat(2000 * scale)}$&`),
  "PCGen save": (scale) =>
    fixture("save.pcg") + "ABILITY:FEAT|TYPE:NORMAL|CATEGORY:FEAT|KEY:Dodge\n".repeat(200 * scale),
};

for (const [format, build] of Object.entries(INPUTS)) {
  for (const scale of [1, 10]) {
    const bytes = new TextEncoder().encode(build(scale));
    bench(`${format}, ${Math.round(bytes.length / 1000)} kB`, () => {
      accepted(bytes);
    });
  }
}
