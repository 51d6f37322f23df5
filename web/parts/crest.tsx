import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { ClassLevels } from "../../src/rules/rule-set.ts";
import { foeEmblem } from "./foe-emblem.ts";

const HUES = 8;
const FILES = import.meta.glob<string>("../art/emblems/*.svg", { eager: true, query: "?url", import: "default" });

/** What a player may pick. The first eight go, by colour, to those who have no class. */
export const EMBLEMS = [
  "sword",
  "dagger",
  "staff",
  "relic",
  "gear",
  "bow",
  "raven",
  "oak",
  "axe",
  "helm",
  "fist",
  "lyre",
  "dragon",
  "wolf",
  "hood",
  "crown",
] as const;
type Emblem = (typeof EMBLEMS)[number];

const OF_CLASS: Readonly<Record<string, Emblem>> = {
  artificer: "gear",
  barbarian: "axe",
  bard: "lyre",
  cleric: "relic",
  druid: "oak",
  fighter: "sword",
  monk: "fist",
  paladin: "helm",
  "psionic-artificer": "gear",
  ranger: "bow",
  rogue: "dagger",
  sorcerer: "dragon",
  wizard: "staff",
};

interface Bearer {
  readonly name: string;
  readonly crest?: number;
  readonly emblem?: string;
  readonly classes?: ClassLevels;
}

/** The player's pick, else that of their highest class, else that of their colour. */
export function emblemOf({ emblem, classes = {}, crest = 0 }: Bearer): Emblem {
  const byLevel = Object.entries(classes).sort(([, a], [, b]) => b - a);
  const wanted = [emblem, ...byLevel.map(([id]) => OF_CLASS[id]), EMBLEMS[crest % HUES]];
  return wanted.find((one): one is Emblem => EMBLEMS.some((known) => known === one)) ?? "sword";
}

/** A drawing of `art/emblems`, in the colour and size of the text around it. It is fetched when first shown. */
export function Glyph({ name }: { name: string }): JSX.Element {
  return <i class="glyph" style={{ "--drawing": `url("${FILES[`../art/emblems/${name}.svg`]}")` }} />;
}

/**
 * A character's emblem on a shield of their colour or, for whoever has no colour, a foe's disc. It is an ornament: put
 * the name beside it. `--crest-size` sets its size.
 */
export function Crest({ of: bearer }: { of: Bearer }): JSX.Element {
  const { crest } = bearer;
  const [look, emblem] =
    crest === undefined ? ["foe", foeEmblem(bearer.name)] : [`hue-${crest % HUES}`, emblemOf(bearer)];
  // A screen has dozens, whose bearers change at every roll.
  return useMemo(
    () => (
      <span class={`crest ${look}`} aria-hidden="true">
        <Glyph name={emblem} />
      </span>
    ),
    [look, emblem],
  );
}
