import type { JSX } from "preact";
import type { Power } from "../../src/rules/power.ts";
import { powerKey, type SavedRoll } from "../../src/rules/saved-roll.ts";
import { CheckField } from "../parts/fields.tsx";
import type { Typed } from "../parts/form.tsx";

interface Props {
  readonly name: string;
  readonly legend: string;
  readonly weapon: SavedRoll;
  readonly powers: readonly Power[];
}

/** Ticks the powers that follow a weapon's hit. */
export function PowersOnHit({ name, legend, weapon, powers }: Props): JSX.Element | null {
  if (powers.length === 0) return null;
  const ticked = weapon.powers?.map((label) => powerKey({ label }));
  return (
    <fieldset class="ticks">
      <legend>{legend}</legend>
      {powers.map(({ label }) => (
        <CheckField
          key={label}
          name={name}
          value={label}
          label={label}
          initial={ticked?.includes(powerKey({ label }))}
        />
      ))}
    </fieldset>
  );
}

export function powersOnHit(typed: Typed, name: string, powers: readonly Power[]): string[] | undefined {
  const labels = powers.map(({ label }) => label).filter((label) => typed.all(name).includes(label));
  return labels.length > 0 ? labels : undefined;
}
