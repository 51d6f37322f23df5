import type { JSX } from "preact";
import type { Power } from "../../src/rules/power.ts";
import { powerKey, type SavedRoll } from "../../src/rules/saved-roll.ts";
import { CheckField } from "../parts/fields.tsx";

interface Field {
  readonly name: string;
  readonly legend: string;
  readonly look?: "ticks" | "pills";
}

interface Props<T> extends Field {
  readonly among: readonly T[];
  readonly ticked?: readonly string[];
  readonly labelOf?: (one: T) => string;
}

/** A box for each choice. `Typed.ticked` reads them. */
export function Ticks<T extends string>({
  name,
  legend,
  look = "ticks",
  among,
  ticked,
  labelOf = String,
}: Props<T>): JSX.Element | null {
  if (among.length === 0) return null;
  return (
    <fieldset class={look}>
      <legend>{legend}</legend>
      {among.map((one) => (
        <CheckField key={one} name={name} value={one} label={labelOf(one)} initial={ticked?.includes(one)} />
      ))}
    </fieldset>
  );
}

export function labelsOf(powers: readonly Power[]): string[] {
  return powers.map(({ label }) => label);
}

/** The powers that may follow a weapon's hit. */
export function PowersOnHit({
  weapon,
  powers,
  ...field
}: Field & { weapon: SavedRoll; powers: readonly Power[] }): JSX.Element {
  const follows = (power: Power): unknown => weapon.powers?.some((label) => powerKey({ label }) === powerKey(power));
  return <Ticks {...field} among={labelsOf(powers)} ticked={labelsOf(powers.filter(follows))} />;
}
