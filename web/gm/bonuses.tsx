import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { DEFAULT_KINDS, USUAL_BONUSES } from "../../src/rules/bonus.ts";
import { isSame } from "../../src/rules/json.ts";
import { LIMITS } from "../../src/rules/limits.ts";
import { BonusFields, bonusTyped, KindFields } from "../fight/bonus-fields.tsx";
import { Choice } from "../parts/choice.tsx";
import { Opener } from "../parts/dialog.tsx";
import { CheckField, NumberField, TextField } from "../parts/fields.tsx";
import { Form, type Typed } from "../parts/form.tsx";
import { named, say } from "../shell/preferences.ts";
import { newId, useGmTable } from "../table/context.tsx";
import { DamageField, ModifierField } from "../table/roll-fields.tsx";
import { Tap } from "../table/tap.tsx";
import { combatantsOf } from "./combatants.ts";
import { Shortcut } from "./shortcut.tsx";

function BonusForm({ onDone }: { onDone: () => void }): JSX.Element {
  const words = say().gm;
  const { view, send } = useGmTable();
  const picked = useSignal("bless");
  const usual = USUAL_BONUSES.get(picked.value);
  // A way of fighting is for whoever has the turn, and a spell or a song for the party.
  const given = view.turn !== null && (usual?.melee || usual?.precision) ? [view.turn] : view.party;
  const give = async (typed: Typed): Promise<void> => {
    const characters = typed.all("character");
    const terms = {
      name: typed.text("name"),
      modifier: typed.number("modifier") ?? 0,
      // With no damage given, the table would fill in the usual bonus's.
      damage: typed.text("damage") ?? (usual?.damage && "0"),
      lasts: typed.number("rounds"),
      ...bonusTyped(typed),
    };
    if (characters.length === 0 || terms.kinds.length === 0) throw new Error(words.bonusNeeds);
    if (await send({ type: "giveBonus", characters, bonus: usual ? picked.value : newId(), ...terms })) onDone();
  };
  return (
    <Form onSubmit={give}>
      <Choice
        bare
        legend={say().player.bonuses}
        signal={picked}
        options={[...[...USUAL_BONUSES].map(([id, { name }]) => [id, named(name)] as const), ["", words.otherRoll]]}
      />
      <div class="fields" key={picked.value}>
        {!usual && <TextField name="name" label={say().party.name} maxLength={LIMITS.name} required />}
        <ModifierField initial={usual?.modifier} />
        <DamageField initial={usual?.damage} />
        <NumberField name="rounds" label={words.rounds} min={1} max={1000} />
      </div>
      <BonusFields key={`${picked.value} type`} from={usual} />
      <fieldset class="pills">
        <legend>{words.bonusOn}</legend>
        <KindFields kinds={DEFAULT_KINDS} />
      </fieldset>
      <fieldset class="pills" key={given.join()}>
        <legend>{words.bonusFor}</legend>
        {combatantsOf(view).map(({ id, name }) => (
          <CheckField key={id} name="character" value={id} label={name} initial={given.includes(id)} />
        ))}
      </fieldset>
      <button type="submit" class="primary">
        {words.give}
      </button>
    </Form>
  );
}

export function GiveBonus(): JSX.Element {
  return (
    <Shortcut letter="B">
      <Opener class="quiet" label={say().gm.giveBonus}>
        {(close) => <BonusForm onDone={close} />}
      </Opener>
    </Shortcut>
  );
}

/** The bonuses that were given and are still running, each ended for all who have it in one tap. */
export function Bonuses(): JSX.Element {
  const words = say().gm;
  const { view } = useGmTable();
  const running = [...view.characters.filter(({ foe }) => !foe), ...view.foes].flatMap((holder) =>
    holder.bonuses.filter(({ on, given }) => on && given).map((bonus) => ({ ...bonus, holder })),
  );
  const holders = (bonus: string): typeof running => running.filter(({ id }) => id === bonus);
  const names = (bonus: string): string => {
    const held = holders(bonus).map(({ holder }) => holder);
    const everyone =
      held.length > 1 &&
      isSame(
        held.map(({ id }) => id),
        view.party,
      );
    return everyone ? say().party.party : held.map(({ name }) => name).join(", ");
  };
  return (
    <ul class="given-bonuses" aria-label={say().player.bonuses}>
      {[...new Map(running.map((bonus) => [bonus.id, bonus])).values()].map(({ id, name, roundsLeft }) => (
        <li key={id}>
          <p class="clipped">
            <b>{named(name)}</b> {roundsLeft !== undefined && `· ${say().fight.rounds(roundsLeft)} `}· {names(id)}
          </p>
          <Tap
            class="icon"
            name={words.endBonus(named(name))}
            command={{
              type: "switchBonus",
              characters: holders(id).map(({ holder }) => holder.id),
              bonus: id,
              on: false,
            }}
          >
            ×
          </Tap>
        </li>
      ))}
    </ul>
  );
}
