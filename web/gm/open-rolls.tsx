import type { JSX } from "preact";
import { gmWording } from "../../src/i18n/screens/gm.ts";
import type { GmRollView } from "../../src/table/view/types.ts";
import { say } from "../shell/preferences.ts";
import { useGmTable } from "../table/context.tsx";
import { nameOf, needsPlayer } from "../table/names.ts";
import { Tap } from "../table/tap.tsx";
import { RollRow } from "./roll-row.tsx";

/** The results that the GM is about to read out: the newest roll, with those called or confirmed along with it. */
function justSettled(rolls: readonly GmRollView[]): GmRollView[] {
  const last = rolls.at(-1);
  const together = (roll: GmRollView): boolean =>
    roll === last ||
    roll.id === last?.confirms ||
    roll.id === last?.opposes ||
    (roll.group !== undefined && roll.group === last?.group);
  return rolls.filter((roll) => !roll.awaiting && together(roll));
}

/** Whether the GM may speak, and the rolls that it depends on. */
export function OpenRolls(): JSX.Element {
  const words = say(gmWording);
  const { view } = useGmTable();
  const open = view.rolls.filter((roll) => roll.awaiting);
  const called = open.filter((roll) => !roll.own);
  const waitingFor = [...new Set(open.filter(needsPlayer).map((roll) => nameOf(view, roll.character)))];
  const settled = justSettled(view.rolls);
  const state = open.length === 0 ? "idle" : waitingFor.length > 0 ? "hold" : "clear";
  return (
    <section class="open-rolls" aria-label={words.rolls}>
      <div class={`signal ${state}`}>
        <p role="status">
          <b>{words.signals[state]}</b> {state === "hold" && <span>{words.waitingFor(waitingFor)}</span>}
        </p>
        {called.length > 0 && (
          <Tap class="primary" blocked={called.some(needsPlayer)} command={{ type: "revealAll" }}>
            {words.revealAll}
          </Tap>
        )}
      </div>
      <ul aria-live="polite">
        {view.rolls
          .filter((roll) => roll.awaiting || settled.includes(roll))
          .map((roll) => (
            <RollRow key={roll.id} roll={roll} />
          ))}
      </ul>
    </section>
  );
}
