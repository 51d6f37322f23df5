import type { JSX } from "preact";
import { LIMITS } from "../../src/rules/limits.ts";
import type { GmRollView } from "../../src/table/views/types.ts";
import { ConditionPicker } from "../fight/condition-picker.tsx";
import { Opener } from "../parts/dialog.tsx";
import { NumberField } from "../parts/fields.tsx";
import { Form, type Typed } from "../parts/form.tsx";
import { say } from "../shell/preferences.ts";
import { useGmTable } from "../table/context.tsx";
import { WoundForm } from "../table/fight-forms.tsx";
import { Tap } from "../table/tap.tsx";
import { type Body, isCharacter, isKnockedOut } from "./combatants.ts";

interface FormProps {
  readonly body: Body;
  readonly onDone?: () => void;
  readonly autofocus?: boolean;
}

/** Sets hit points outright. Left blank, they are not tracked. */
export function HpForm({ body, onDone, autofocus }: FormProps): JSX.Element {
  const words = say().party;
  const { send } = useGmTable();
  const set = async (typed: Typed, form: HTMLFormElement): Promise<void> => {
    const hp = typed.number("hp") ?? null;
    const fullHp = hp === null || typed.number("fullHp") === body.fullHp ? undefined : typed.number("fullHp");
    // A new full total alone keeps the wounds.
    if (!(await send({ type: "setHp", character: body.id, hp: fullHp && hp === body.hp ? undefined : hp, fullHp })))
      return;
    // A field that was reset follows the character again.
    form.reset();
    onDone?.();
  };
  return (
    <Form class="fields" onSubmit={set}>
      <NumberField
        name="hp"
        label={words.hitPoints}
        defaultValue={body.hp}
        min={-LIMITS.hp}
        max={LIMITS.hp}
        autofocus={autofocus}
      />
      {body.hp !== undefined && (
        <NumberField name="fullHp" label={say().foes.fullHp} defaultValue={body.fullHp} min={1} max={LIMITS.hp} />
      )}
      <button type="submit">{words.setHp}</button>
    </Form>
  );
}

function Wounds({ body, onDone }: FormProps): JSX.Element {
  const words = say().tracker;
  return (
    <>
      {body.hp === undefined ? (
        <>
          <p class="hint">{words.startTracking}</p>
          <HpForm body={body} onDone={onDone} autofocus />
        </>
      ) : (
        <>
          <WoundForm id={body.id} hurt={words.damage} onDone={onDone} />
          <details>
            <summary>{words.setOutright}</summary>
            <HpForm body={body} onDone={onDone} />
          </details>
        </>
      )}
      <details>
        <summary>{say().foes.tabs.condition}</summary>
        <ConditionPicker characters={[body.id]} onDone={onDone} />
      </details>
      <p class="row">
        {isCharacter(body) ? (
          body.condition === "dying" && (
            <Tap command={{ type: "setStable", character: body.id }} onDone={onDone}>
              {words.makeStable}
            </Tap>
          )
        ) : (
          <>
            <Tap command={{ type: "setDown", foe: body.id, down: !body.down }} onDone={onDone}>
              {body.down ? words.markUp : words.markDown}
            </Tap>
            <Tap class="quiet" command={{ type: "removeFoe", foe: body.id }} onDone={onDone}>
              {say().common.remove}
            </Tap>
          </>
        )}
      </p>
    </>
  );
}

/** Shows hit points, and opens on the field for damage. `number` tells apart those of a group. */
export function HitPoints({ body, number }: { body: Body; number?: string }): JSX.Element {
  const words = say().tracker;
  const { name, hp, fullHp } = body;
  const down = !isCharacter(body) && body.down && !isKnockedOut(body);
  const share = hp === undefined ? undefined : Math.max(0, hp) / Math.max(1, fullHp ?? hp);
  const label = (
    <>
      {number && <small data-number={number} />}
      {down ? (
        "†"
      ) : hp === undefined ? (
        <span class="untracked" />
      ) : (
        <span data-full={fullHp}>{String(hp).replace("-", "−")}</span>
      )}
      {share !== undefined && <i class={share > 0.5 ? "bar" : "bar low"} style={{ "--share": share }} />}
    </>
  );
  return (
    <Opener
      class={down ? "hp down" : (hp ?? 1) > 0 ? "hp" : "hp danger"}
      label={label}
      name={words.hitPointsOf(name, down ? words.down : hp)}
      title={hp === undefined ? name : `${name} · ${say().common.hp(hp)}`}
    >
      {(close) => <Wounds body={body} onDone={close} />}
    </Opener>
  );
}

/** For a hit whose damage is rolled off the screen. */
export function DealDamage({ roll }: { roll: GmRollView }): JSX.Element | null {
  const { kind, outcome, confirms, damage, canRollDamage, awaitsConfirmation } = roll;
  const { foes, characters } = useGmTable().view;
  const foe = [...foes, ...characters].find(({ id }) => id === roll.foe);
  const hit = kind === "attack" && outcome === "success" && !confirms && !awaitsConfirmation;
  if (!hit || damage !== undefined || canRollDamage || foe?.hp === undefined) return null;
  return (
    <Opener label={say().tracker.dealDamage} title={`${foe.name} · ${say().common.hp(foe.hp)}`}>
      {(close) => <Wounds body={foe} onDone={close} />}
    </Opener>
  );
}
