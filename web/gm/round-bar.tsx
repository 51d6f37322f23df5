import type { JSX } from "preact";
import { gmWording } from "../../src/i18n/screens/gm.ts";
import { say } from "../shell/preferences.ts";
import { useGmTable } from "../table/context.tsx";
import { roundLine } from "../table/names.ts";
import { Tap } from "../table/tap.tsx";

export function RoundBar(): JSX.Element {
  const words = say(gmWording);
  const { view } = useGmTable();
  const { round, order, foes, undoable } = view;
  return (
    <div class="round-bar">
      <p class="round" role="status">
        {roundLine(view)}
      </p>
      <Tap class="primary" command={{ type: "nextRound" }}>
        {round === null ? words.startFight : words.nextRound}
      </Tap>
      {round !== null && order.length > 0 && <Tap command={{ type: "nextTurn" }}>{words.nextTurn}</Tap>}
      {(round !== null || order.length + foes.length > 0) && (
        <Tap class="quiet" command={{ type: "endCombat" }}>
          {words.endFight}
        </Tap>
      )}
      {/* It names its entry, so that it cannot take back something that a player did a moment ago. */}
      <Tap class="quiet" blocked={undoable === null} command={{ type: "undo", entry: undoable ?? undefined }}>
        {words.undo}
      </Tap>
    </div>
  );
}
