import { type Signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { partyWording } from "../../src/i18n/screens/party.ts";
import { classTraits, searchNamed } from "../../src/rules/search.ts";
import { CheckField, TextField } from "../parts/fields.tsx";
import { named, say } from "../shell/preferences.ts";
import { useTable } from "../table/context.tsx";
import { traitName } from "../table/names.ts";

interface Props {
  readonly chosen: Signal<readonly string[]>;
  /** Decides which of a class's traits are ticked. */
  readonly level: number;
  /** Already held, and so not offered. */
  readonly fixed?: readonly string[];
}

export function TraitPicker({ chosen, level, fixed = [] }: Props): JSX.Element {
  const words = say(partyWording);
  const { rules } = useTable();
  const query = useSignal("");
  const tick = (traits: readonly string[], on: boolean): void => {
    const others = chosen.value.filter((trait) => !traits.includes(trait));
    chosen.value = on ? [...others, ...traits] : others;
  };
  const classes = searchNamed(rules.classes, query.value).filter((id) => classTraits(rules, id, level).length > 0);
  const found = new Set([
    ...searchNamed(rules.traits, query.value),
    ...classes.flatMap((id) => classTraits(rules, id, level)),
  ]);
  const offered = [...found].filter((trait) => !fixed.includes(trait));
  return (
    <div class="stack">
      <TextField
        label={words.searchTraits}
        value={query.value}
        onInput={(event) => (query.value = event.currentTarget.value)}
      />
      <fieldset class="scroller">
        <legend class="unseen">{words.classes}</legend>
        {classes.map((id) => (
          <button type="button" class="chip" key={id} onClick={() => tick(classTraits(rules, id, level), true)}>
            {named(rules.classes.get(id)?.name ?? id)}
          </button>
        ))}
      </fieldset>
      <fieldset class="traits">
        <legend class="unseen">{words.traits}</legend>
        {offered.map((trait) => (
          <CheckField
            key={trait}
            checked={chosen.value.includes(trait)}
            onToggle={(on) => tick([trait], on)}
            label={
              <>
                {traitName(rules, trait)} <small>{named(rules.traits.get(trait)?.description ?? "")}</small>
              </>
            }
          />
        ))}
        {offered.length === 0 && <p class="hint">{words.noSuchTrait}</p>}
      </fieldset>
      <p role="status">{words.ticked(chosen.value.map((trait) => traitName(rules, trait)))}</p>
    </div>
  );
}
