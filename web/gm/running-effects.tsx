import type { JSX } from "preact";
import { MINUTE_IN_ROUNDS } from "../../src/rules/terms.ts";
import { named, say } from "../shell/preferences.ts";
import { useGmTable } from "../table/context.tsx";
import { Tap } from "../table/tap.tsx";

/** The timed effects that outlasted a fight, and the taps that let time pass. */
export function RunningEffects(): JSX.Element | null {
  const words = say().foes;
  const { view } = useGmTable();
  const running = view.characters
    .flatMap(({ bonuses, conditions = [] }) => [...bonuses, ...conditions])
    .flatMap(({ name, roundsLeft }) => (roundsLeft ? `${named(name)} (${say().fight.rounds(roundsLeft)})` : []));
  if (running.length === 0 || view.round !== null) return null;
  return (
    <div class="reminder">
      <p>{say().game.pair(words.stillRunning, [...new Set(running)].join(", "))}</p>
      <Tap class="quiet" command={{ type: "passTime", rounds: MINUTE_IN_ROUNDS }}>
        {words.passMinute}
      </Tap>
      <Tap command={{ type: "passTime" }}>{words.passTime}</Tap>
    </div>
  );
}
