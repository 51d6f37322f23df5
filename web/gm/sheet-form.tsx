import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { commonWording } from "../../src/i18n/screens/common.ts";
import { partyWording } from "../../src/i18n/screens/party.ts";
import { LIMITS } from "../../src/rules/limits.ts";
import type { GmCharacterView } from "../../src/table/view/types.ts";
import { CheckField, NumberField, SelectField, TextField } from "../parts/fields.tsx";
import { Form, type Typed } from "../parts/form.tsx";
import { say } from "../shell/preferences.ts";
import { useGmTable } from "../table/context.tsx";
import { Tap } from "../table/tap.tsx";
import { TraitPicker } from "./trait-picker.tsx";

export function NameAndLevel({ name, level = 1 }: { name?: string; level?: number }): JSX.Element {
  const words = say(partyWording);
  return (
    <>
      <TextField name="name" label={words.name} defaultValue={name} maxLength={LIMITS.name} required />
      <NumberField name="level" label={words.tabs.level} defaultValue={level} min={1} max={LIMITS.level} required />
    </>
  );
}

interface Props {
  readonly character: GmCharacterView;
  readonly onDone: () => void;
  /** A player's own sheet, which leaves out the character's place in a party. */
  readonly own?: boolean;
}

export function SheetForm({ character, onDone, own }: Props): JSX.Element {
  const words = say(partyWording);
  const { send, view } = useGmTable();
  const traits = useSignal(character.traits);
  const masters = view.characters.filter(
    ({ id, npc, master, retired }) => id !== character.id && !npc && !master && !retired,
  );
  const save = async (typed: Typed): Promise<void> => {
    const sheet = {
      name: typed.text("name"),
      level: typed.number("level"),
      npc: typed.flag("npc") ?? false,
      master: typed.text("master") ?? null,
      traits: [...traits.value],
    };
    if (await send({ type: "editCharacter", character: character.id, ...sheet })) onDone();
  };
  return (
    <Form onSubmit={save}>
      <div class="fields">
        <NameAndLevel name={character.name} level={character.level} />
      </div>
      <TraitPicker chosen={traits} level={character.level} />
      {!own && (
        <div class="fields">
          <SelectField
            name="master"
            label={words.companionOf}
            initial={character.master}
            options={[["", "—"], ...masters.map(({ id, name }) => [id, name] as const)]}
          />
          <CheckField name="npc" label={words.npcHint} initial={character.npc} />
        </div>
      )}
      <p class="hint">{words.editHint}</p>
      <p class="row">
        <button type="submit" class="primary">
          {say(commonWording).save}
        </button>
        {!own && (
          <Tap
            class="quiet"
            command={{ type: "editCharacter", character: character.id, retired: true }}
            onDone={onDone}
          >
            {words.retire}
          </Tap>
        )}
      </p>
    </Form>
  );
}
