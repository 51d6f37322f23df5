import type { JSX } from "preact";
import type { CharacterView } from "../../src/table/views/types.ts";
import { Hampered, PowerForm } from "../fight/power-form.tsx";
import { PowerGlyph } from "../fight/power-glyph.tsx";
import { powerLine } from "../fight/summaries.ts";
import { Opener } from "../parts/dialog.tsx";
import { say } from "../shell/preferences.ts";

/** A character's saved powers, each with the way to its targets. */
export function Powers({ character: { id, powers } }: { character: CharacterView }): JSX.Element {
  const words = say().fight;
  return (
    <>
      {powers.length > 0 && <Hampered character={id} />}
      <ul class="weapons">
        {powers.map((power) => (
          <li key={power.label} class="weapon power">
            <PowerGlyph power={power} />
            <p>
              <b>{power.label}</b> <small>{powerLine({ ...power, spell: undefined })}</small>
            </p>
            <Opener class="primary" label={words.use} name={words.usePower(power.label)} title={power.label}>
              {(close) => <PowerForm character={id} power={power} onDone={close} />}
            </Opener>
          </li>
        ))}
      </ul>
    </>
  );
}
