import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { GM } from "../../src/table/seat.ts";
import type { View } from "../../src/table/views/types.ts";
import { GmScreen } from "../gm/gm-screen.tsx";
import { paced } from "../parts/paced.tsx";
import { PlayerScreen } from "../player/player-screen.tsx";
import { say } from "../shell/preferences.ts";
import { newId, Seated } from "../table/context.tsx";
import { MemoryConnection } from "./memory-connection.ts";
import { sampleGame, VISITOR } from "./sample-table.ts";
import "../styles/home.css";

const PacedPlayerScreen = paced(PlayerScreen);
const PacedGmScreen = paced(GmScreen);

function stepOf({ rolls }: View, trap: string): "decide" | "reveal" | "explore" {
  const { awaiting } = rolls.find(({ group, character }) => group === trap && character === VISITOR.character) ?? {};
  return awaiting === "decision" ? "decide" : awaiting === "reveal" ? "reveal" : "explore";
}

/** The GM's screen and a player's phone, side by side, at a table that nothing stores. */
export function SamplePage(): JSX.Element {
  const words = say().home.sample;
  const { trap, gm, phone } = useMemo(() => {
    const group = newId();
    const game = sampleGame(words, group);
    const seat = (id: string): MemoryConnection => new MemoryConnection(game, id, words.table);
    return { trap: group, gm: seat(GM), phone: seat(VISITOR.character) };
  }, []);
  const step = stepOf(gm.current.value.view, trap);
  const reveal = (): void => void gm.send({ type: "revealAll" });
  return (
    <div class={`sample to-${step}`}>
      <aside class="sample-guide" aria-label={say().home.trySample}>
        <p role="status">{step === "decide" ? words.decide(VISITOR.name) : words[step]}</p>
        {/* In one column, the GM's own button is out of sight of the phone. */}
        {step === "reveal" && (
          <button type="button" class="primary" onClick={reveal}>
            {say().gm.revealAll}
          </button>
        )}
        <a class="button quiet" href="#/">
          {words.leave}
        </a>
      </aside>
      <aside class="sample-phone" aria-label={words.phoneOf(VISITOR.name)}>
        <Seated connection={phone}>
          <PacedPlayerScreen character={VISITOR.character} inset />
        </Seated>
      </aside>
      <div class="sample-gm">
        <Seated connection={gm}>
          <PacedGmScreen />
        </Seated>
      </div>
    </div>
  );
}
