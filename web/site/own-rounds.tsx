import type { JSX } from "preact";
import { say } from "../shell/preferences.ts";
import { useGmTable } from "../table/context.tsx";
import { entryText } from "../table/log.tsx";
import { roundLine } from "../table/names.ts";
import { Tap } from "../table/tap.tsx";

/** With no GM at the screen, a player counts their own rounds and takes back their own slips. */
export function OwnRounds(): JSX.Element {
  const words = say().site;
  const { view, connection } = useGmTable();
  const { round, undoableByGm } = view;
  const last = connection.recent.value.find(({ entry }) => entry === undoableByGm);
  return (
    <div class="own-rounds">
      <p class="round" role="status">
        {roundLine(view)}
      </p>
      <Tap command={{ type: "nextRound" }}>{round === null ? words.startFight : words.nextRound}</Tap>
      {round !== null && (
        <Tap class="link" command={{ type: "endCombat" }}>
          {words.endFight}
        </Tap>
      )}
      <Tap class="link" blocked={undoableByGm === null} command={{ type: "undo", entry: undoableByGm ?? undefined }}>
        {words.undo}
      </Tap>
      <p class="hint">{last && words.takesBack(entryText(last))}</p>
    </div>
  );
}
