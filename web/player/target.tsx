import type { JSX } from "preact";
import { rangeFor } from "../../src/table/fight/known-ac.ts";
import { Crest } from "../parts/crest.tsx";
import { Opener } from "../parts/dialog.tsx";
import { CheckField } from "../parts/fields.tsx";
import { named, say } from "../shell/preferences.ts";
import { useTable } from "../table/context.tsx";
import type { KnownFoe } from "../table/names.ts";
import type { Aim, Defence } from "./aim.ts";

function Foe({ foe, defence = {} }: { foe?: KnownFoe; defence?: Defence }): JSX.Element {
  const words = say().player;
  if (!foe) return <span class="clipped">{words.someoneElse}</span>;
  const { touch, flatFooted = foe.flatFooted } = defence;
  const conditions = foe.conditions.map(({ name }) => named(name));
  const range = rangeFor({ touch, flatFooted });
  const { low, high } = (range && foe[range]) ?? {};
  const known = (low ?? high) !== undefined && say().game.target("attack", words.between(low, high));
  return (
    <>
      <Crest of={foe} />
      <span class="clipped">
        {foe.name}{" "}
        <small>
          {[foe.down && say().fight.isDown, ...conditions, touch && words.touch, flatFooted && words.flatFooted, known]
            .filter(Boolean)
            .join(" · ")}
        </small>
      </span>
    </>
  );
}

function Foes({ aim, onDone }: { aim: Aim; onDone: () => void }): JSX.Element {
  const words = say().player;
  const foes = useTable().view.foes.toSorted((a, b) => Number(a.down ?? false) - Number(b.down ?? false));
  const pick = (foe?: KnownFoe): void => {
    aim.pick(foe);
    onDone();
  };
  return (
    <>
      <div class="foes">
        {[...foes, undefined].map((foe) => (
          <button type="button" key={foe?.id} aria-pressed={foe === aim.foe} onClick={() => pick(foe)}>
            <Foe foe={foe} />
          </button>
        ))}
      </div>
      {aim.foe && (
        <fieldset>
          <legend>{words.thisRoundOn(aim.foe.name)}</legend>
          {(["flatFooted", "touch"] as const).map((kind) => (
            <CheckField
              key={kind}
              label={words.defences[kind]}
              checked={aim.defence[kind] === true}
              onToggle={(on) => aim.meet({ ...aim.defence, [kind]: on || undefined })}
            />
          ))}
        </fieldset>
      )}
    </>
  );
}

/** The foe that the next attack is on, and the way to change it. It has `moved` if the last swing was on another. */
export function Target({ aim, moved }: { aim: Aim; moved?: boolean }): JSX.Element | null {
  const words = say().player;
  if (useTable().view.foes.length === 0) return null;
  const label = (
    <>
      <Foe foe={aim.foe} defence={aim.defence} />{" "}
      <small class="change">{moved ? words.newTarget : words.changeTarget}</small>
    </>
  );
  return (
    <Opener class={moved ? "target moved" : "target"} label={label} title={words.against}>
      {(close) => <Foes aim={aim} onDone={close} />}
    </Opener>
  );
}
