import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { rollName } from "../../src/i18n/game.ts";
import { gmWording } from "../../src/i18n/screens/gm.ts";
import { CHECKS } from "../../src/rules/checks.ts";
import { LIMITS } from "../../src/rules/limits.ts";
import type { RollTitle } from "../../src/rules/saved-roll.ts";
import { Choice } from "../parts/choice.tsx";
import { CheckField, NumberField, SelectField } from "../parts/fields.tsx";
import { Form, type Typed } from "../parts/form.tsx";
import { language, say } from "../shell/preferences.ts";
import { newId, useGmTable } from "../table/context.tsx";
import { foeOptions, nameOf } from "../table/names.ts";
import { DamageField, ModifierField, TitleFields, termsTyped } from "../table/roll-fields.tsx";

const USUAL: readonly RollTitle[] = [
  ...["fortitude", "reflex", "will", "spot", "listen", "initiative"].map((check) => ({
    kind: CHECKS.get(check)?.kind ?? "unspecified",
    check,
  })),
  { kind: "attack" },
];

/** Two taps: what, then who. Everything else is optional. */
export function CallRoll(): JSX.Element {
  const words = say(gmWording);
  const { view, send, busy } = useGmTable();
  const title = useSignal<RollTitle | null>(USUAL[0] ?? null);
  const attack = title.value?.kind === "attack";
  const rivals = view.rolls.filter(({ awaiting, opposes }) => awaiting && !opposes);
  const call = async (typed: Typed, form: HTMLFormElement): Promise<void> => {
    if (busy.peek()) return;
    const { kind, check, label, ...sheet } = { ...termsTyped(typed), ...title.value };
    const terms = {
      kind,
      check,
      label,
      target: typed.number("target"),
      public: typed.flag("public"),
      concealment: typed.number("concealment"),
      foe: typed.text("foe"),
    };
    const character = typed.text("who");
    const single = {
      ...terms,
      ...sheet,
      threat: attack ? 20 : sheet.threat,
      opposes: typed.text("opposes"),
      remember: sheet.modifier !== undefined,
    };
    const accepted = await send(
      character === undefined
        ? { type: "callRoll", group: newId(), ...terms }
        : { type: "openRoll", roll: newId(), character, ...single },
    );
    // A secret that is typed next must not inherit "Show it to the players".
    if (accepted && character === undefined) form.reset();
    // The target stays for the next player. What belongs to one roller does not.
    for (const name of accepted ? ["modifier", "damage", "opposes"] : []) {
      const field = form.elements.namedItem(name);
      if (field instanceof HTMLInputElement || field instanceof HTMLSelectElement) field.value = "";
    }
  };
  return (
    <section class="card call-roll">
      <h2>{words.callRoll}</h2>
      <Choice
        bare
        legend={words.whichRoll}
        signal={title}
        options={[...USUAL.map((usual) => [usual, rollName(usual, language.value)] as const), [null, words.otherRoll]]}
      />
      {/* A new kind of roll starts from a blank target: an old secret DC must not settle it. */}
      <Form key={JSON.stringify(title.value)} onSubmit={call}>
        {title.value === null && <TitleFields />}
        <div class="fields">
          <NumberField name="target" label={attack ? words.ac : words.dc} min={-LIMITS.target} max={LIMITS.target} />
          {attack && view.foes.length > 0 && (
            <SelectField name="foe" label={words.foe} options={foeOptions(view.foes, "—")} />
          )}
          <CheckField name="public" label={words.showTarget} />
        </div>
        <details>
          <summary>{words.moreOptions}</summary>
          <NumberField name="concealment" label={words.concealment} min={0} max={100} />
          <fieldset>
            <legend>{words.forOneRoller}</legend>
            <div class="fields">
              <ModifierField />
              <DamageField />
              <SelectField
                name="opposes"
                label={words.opposes}
                options={[
                  ["", "—"],
                  ...rivals.map(
                    (roll) => [roll.id, `${nameOf(view, roll.character)} · ${rollName(roll, language.value)}`] as const,
                  ),
                ]}
              />
            </div>
          </fieldset>
        </details>
        <fieldset>
          <legend>{words.askWhom}</legend>
          <p class="row">
            <button type="submit" class="primary" aria-disabled={busy.value}>
              {words.everyone}
            </button>
            {view.characters
              .filter(({ retired }) => !retired)
              .map(({ id, name, npc }) => (
                <button
                  type="submit"
                  key={id}
                  name="who"
                  value={id}
                  class={npc ? "quiet" : undefined}
                  aria-disabled={busy.value}
                >
                  {name}
                </button>
              ))}
          </p>
        </fieldset>
      </Form>
    </section>
  );
}
