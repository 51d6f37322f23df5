import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { AID } from "../../src/rules/bonus.ts";
import { LIMITS } from "../../src/rules/limits.ts";
import type { SavedRoll } from "../../src/rules/saved-roll.ts";
import type { CharacterView } from "../../src/table/views/types.ts";
import { Choice } from "../parts/choice.tsx";
import { Crest } from "../parts/crest.tsx";
import { SelectField, TextField } from "../parts/fields.tsx";
import { Form, type Typed } from "../parts/form.tsx";
import { say } from "../shell/preferences.ts";
import { useTable } from "../table/context.tsx";
import { useRemembered } from "../table/remembered.ts";
import { DamageField, RollFields, termsFor, termsTyped } from "../table/roll-fields.tsx";
import { Tap } from "../table/tap.tsx";
import type { Roller } from "./roller.ts";
import { savedName } from "./saved-rolls.ts";

// The rolls that have no button of their own.

interface Props {
  readonly roller: Roller;
  readonly onDone: () => void;
}

/** A roll that is opened and not yet thrown, so that it can take 10 or a point beforehand. */
export function OtherRollForm({ roller: { character, ownRoll }, onDone }: Props): JSX.Element {
  const { send } = useTable();
  const open = async (typed: Typed): Promise<void> => {
    if (await send(ownRoll({ ...termsFor(termsTyped(typed), character.savedRolls), rollNow: false }))) onDone();
  };
  return (
    <Form onSubmit={open}>
      <RollFields />
      <button type="submit" class="primary">
        {say().playerForms.prepare}
      </button>
    </Form>
  );
}

interface AidProps extends Props {
  readonly allies: readonly CharacterView[];
  /** The saved rolls that can be used to aid another. */
  readonly rolls: readonly SavedRoll[];
  readonly attack: boolean;
}

export function AidForm({ roller, allies, rolls, attack, onDone }: AidProps): JSX.Element {
  const { playerForms: words, fight } = say();
  const picked = useSignal(0);
  const aidsAc = useSignal(false);
  const foe = attack ? roller.aim.foe : undefined;
  const { kind = attack ? "attack" : "skill", check, label } = rolls[picked.value] ?? {};
  return (
    <>
      <p>{words.aidHint(AID.target)}</p>
      {rolls.length > 0 && (
        <SelectField
          label={words.aidWith}
          options={rolls.map((saved, index) => [String(index), savedName({ ...saved, further: [] })])}
          onPick={(index) => (picked.value = Number(index))}
        />
      )}
      {foe && (
        <Choice
          legend={fight.aidsWhat}
          signal={aidsAc}
          options={[
            [false, fight.aids.attack(foe.name)],
            [true, fight.aids.ac(foe.name)],
          ]}
        />
      )}
      <div class="foes">
        {allies.map((ally) => (
          <Tap
            key={ally.id}
            command={() =>
              roller.ownRoll({
                kind,
                check,
                label,
                aids: ally.id,
                foe: foe?.id,
                aidsAc: (foe && aidsAc.value) || undefined,
              })
            }
            onDone={onDone}
          >
            <Crest of={ally} /> <span class="clipped">{ally.name}</span>
          </Tap>
        ))}
      </div>
    </>
  );
}

/** Healing, or a spell's damage. It starts from what was last rolled. */
export function FreeRollForm({ character, onDone }: { character: CharacterView; onDone: () => void }): JSX.Element {
  const words = say().playerForms;
  const { send } = useTable();
  const last = useRemembered<{ dice?: string; label?: string }>(`free roll of ${character.id}`, {});
  const roll = async (typed: Typed): Promise<void> => {
    const terms = { dice: typed.text("damage") ?? "", label: typed.text("label") };
    if (!(await send({ type: "freeRoll", character: character.id, ...terms }))) return;
    last.value = terms;
    onDone();
  };
  return (
    <Form onSubmit={roll}>
      <div class="fields">
        <DamageField label={words.whichDice} initial={last.value.dice} required />
        <TextField name="label" label={words.whatFor} defaultValue={last.value.label} maxLength={LIMITS.name} />
      </div>
      <p class="hint">{words.freeRollHint}</p>
      <button type="submit" class="primary">
        {say().player.roll}
      </button>
    </Form>
  );
}
