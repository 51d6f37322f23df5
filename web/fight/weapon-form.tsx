import type { JSX } from "preact";
import { HARM_NAMES } from "../../src/rules/defence.ts";
import type { Power } from "../../src/rules/power.ts";
import type { SavedRoll } from "../../src/rules/saved-roll.ts";
import { QUALITIES } from "../../src/rules/weapon.ts";
import { CheckField, SelectField } from "../parts/fields.tsx";
import { Form, type Typed } from "../parts/form.tsx";
import { named, say } from "../shell/preferences.ts";
import { useSender } from "../table/context.tsx";
import { PowersOnHit, powersOnHit } from "./powers-on-hit.tsx";
import { WIELDINGS, wielded } from "./weapon-question.tsx";

interface Props {
  readonly character: string;
  readonly weapon: SavedRoll;
  /** Those that could follow a hit. */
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
    const qualities = QUALITIES.filter((quality) => typed.all("qualities").includes(quality));
    const corrected = {
      ...weapon,
      ...(picked && wielded(picked)),
      // None ticked is an answer only if some were.
      qualities: qualities.length > 0 || weapon.qualities ? qualities : undefined,
      spell: typed.flag("spell") ?? (weapon.spell === undefined ? undefined : false),
      powers: powersOnHit(typed, "powers", powers),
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
      <fieldset class="ticks">
        <legend>{words.qualities}</legend>
        {QUALITIES.map((quality) => (
          <CheckField
            key={quality}
            name="qualities"
            value={quality}
            label={named(HARM_NAMES[quality].name)}
            initial={weapon.qualities?.includes(quality)}
          />
        ))}
      </fieldset>
      <CheckField name="spell" label={words.isSpell} initial={weapon.spell} />
      <p class="row submit">
        <button type="submit" class="primary">
          {say().common.save}
        </button>
      </p>
    </Form>
  );
}
