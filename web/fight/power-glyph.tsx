import type { JSX } from "preact";
import type { Power } from "../../src/rules/power.ts";
import { Glyph } from "../parts/crest.tsx";
import "../styles/fight.css";

const ENERGIES_DRAWN = ["fire", "cold", "electricity", "acid"];

/** An ornament for a power, by what it deals or heals. */
export function PowerGlyph({ power: { damage, healing } = {} }: { power?: Partial<Power> }): JSX.Element {
  const name = healing ? "healing" : (ENERGIES_DRAWN.find((energy) => damage?.includes(`[${energy}]`)) ?? "magic");
  return (
    <span class={`power-glyph ${name}`}>
      <Glyph name={name} />
    </span>
  );
}
