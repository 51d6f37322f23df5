import type { JSX } from "preact";
import type { Power } from "../../src/rules/power.ts";
import type { SavedRoll } from "../../src/rules/saved-roll.ts";
import { QUALITIES } from "../../src/rules/weapon.ts";
import { CheckField, SelectField } from "../parts/fields.tsx";
import { Form, SaveButton, type Typed } from "../parts/form.tsx";
import { say } from "../shell/preferences.ts";
import { useSender } from "../table/context.tsx";
import { harmName } from "./damage-text.ts";
import { labelsOf, PowersOnHit, Ticks } from "./ticks.tsx";
import { WIELDINGS, wielded } from "./weapon-question.tsx";

interface Props {
  readonly character: string;
  readonly weapon: SavedRoll;
  /** The saved powers that could follow a hit. */
  readonly powers: readonly Power[];
  readonly onDone: () => void;
}

/** Corrects what was read from a weapon's name. */
export function WeaponForm({ character, weapon, powers, onDone }: Props): JSX.Element {
  const words = say().fight;
  const { send } = useSender();
  const how = weapon.ranged ? "ranged" : weapon.grip;
  const save = async (typed: Typed): Promise<void> => {
    const picked = typed.choice("wielding", WIELDINGS);
    const corrected = {
      ...weapon,
      ...(picked && wielded(picked)),
      // No tick means "none" only if the qualities were already known. Otherwise they stay unknown.
      qualities: typed.ticked("qualities", QUALITIES) ?? (weapon.qualities && []),
      spell: typed.flag("spell") ?? (weapon.spell === undefined ? undefined : false),
      powers: typed.ticked("powers", labelsOf(powers)),
    };
    if (await send({ type: "saveRolls", character, rolls: [corrected] })) onDone();
  };
  return (
    <Form onSubmit={save}>
      <div class="fields">
        <SelectField
          name="wielding"
          label={words.wielding}
          initial={how}
          options={[
            ...(how ? [] : [["", weapon.ranged === false ? words.melee : words.unknown] as const]),
            ...WIELDINGS.map((one) => [one, words.wielded[one]] as const),
          ]}
        />
      </div>
      <PowersOnHit name="powers" legend={words.followUp} weapon={weapon} powers={powers} />
      <Ticks name="qualities" legend={words.qualities} among={QUALITIES} ticked={weapon.qualities} labelOf={harmName} />
      <CheckField name="spell" label={words.isSpell} initial={weapon.spell} />
      <p class="row submit">
        <SaveButton />
      </p>
    </Form>
  );
}
