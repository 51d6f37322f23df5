import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { LIMITS } from "../../src/rules/limits.ts";
import type { CharacterView } from "../../src/table/views/types.ts";
import { ConditionPicker } from "../fight/condition-picker.tsx";
import { Conditions } from "../fight/conditions.tsx";
import { Crest } from "../parts/crest.tsx";
import { CheckField, NumberField, SelectField } from "../parts/fields.tsx";
import { Form, SaveButton, type Typed } from "../parts/form.tsx";
import { say } from "../shell/preferences.ts";
import { useTable } from "../table/context.tsx";
import { WoundForm } from "../table/fight-forms.tsx";
import { alliesOf, healthLine } from "../table/names.ts";

const FIGURES = ["ac", "touchAc", "flatFootedAc", "spellResistance", "concealment"] as const;

interface Props {
  readonly character: CharacterView;
  readonly onDone: () => void;
}

export function DefenceForm({ character, onDone }: Props): JSX.Element {
  const words = say().fight;
  const { send } = useTable();
  const save = async (typed: Typed): Promise<void> => {
    const figures = Object.fromEntries(FIGURES.map((name) => [name, typed.number(name) ?? null]));
    const noCriticals = typed.flag("noCriticals") ?? null;
    const picked = typed.choice("evasion", ["plain", "improved"] as const);
    const evasion = picked === "plain" || (picked ?? null);
    const fullHp = typed.number("fullHp");
    if (fullHp !== undefined && !(await send({ type: "setHp", character: character.id, fullHp }))) return;
    if (await send({ type: "editCharacter", character: character.id, ...figures, noCriticals, evasion })) onDone();
  };
  return (
    <Form onSubmit={save}>
      <div class="fields">
        {FIGURES.map((name) => (
          <NumberField key={name} name={name} label={words.ownDefences[name]} defaultValue={character[name]} />
        ))}
        {character.hp === undefined && <NumberField name="fullHp" label={words.fullHp} min={1} max={LIMITS.hp} />}
        <SelectField
          name="evasion"
          label={say().foes.evasion}
          initial={character.evasion === true ? "plain" : character.evasion || "none"}
          options={Object.entries(say().foes.evasions)}
        />
      </div>
      <p class="hint">{words.defencesHint}</p>
      <CheckField name="noCriticals" label={words.noCriticals} initial={character.noCriticals} />
      <SaveButton />
    </Form>
  );
}

/** A character's wounds, conditions and defences, and how their allies fare. */
export function HealthSheet({ character, onDone }: Props): JSX.Element {
  const words = say().fight;
  const { view } = useTable();
  const part = useSignal<"conditions" | "defences" | undefined>(undefined);
  const { id, hp } = character;
  if (part.value === "conditions") return <ConditionPicker characters={[id]} onDone={onDone} />;
  if (part.value === "defences") return <DefenceForm character={character} onDone={onDone} />;
  return (
    <>
      {hp !== undefined && <WoundForm id={id} hurt={say().player.takeDamage} onDone={onDone} />}
      <div class="tiles pair">
        <button type="button" onClick={() => (part.value = "conditions")}>
          {words.conditions}
        </button>
        <button type="button" onClick={() => (part.value = "defences")}>
          {words.defences}
        </button>
      </div>
      <ul class="cast-results">
        {alliesOf(view, character).map((ally) => (
          <li key={ally.id} class="card">
            <Crest of={ally} />
            <b>{ally.name}</b>
            <Conditions of={ally} />
            <small class="told">{healthLine(ally)}</small>
          </li>
        ))}
      </ul>
    </>
  );
}
