import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Dialog } from "../parts/dialog.tsx";
import { allDrawn, paced } from "../parts/paced.tsx";
import { lazy } from "../shell/loading.tsx";
import { say } from "../shell/preferences.ts";
import { useGmTable } from "../table/context.tsx";
import { isFight } from "../table/names.ts";
import { Tap } from "../table/tap.tsx";
import { Banner } from "./banner.tsx";
import { Bonuses, GiveBonus } from "./bonuses.tsx";
import { Casts } from "./casts.tsx";
import { toAskForInitiative, useCombatants } from "./combatants.ts";
import { Dying } from "./dying.tsx";
import { FightMenu } from "./fight-menu.tsx";
import { RollRow } from "./roll-row.tsx";
import { Shortcut } from "./shortcut.tsx";
import type { TableResults } from "./table-results.ts";
import { Tracker } from "./tracker.tsx";
import { BeforeTheFight, TurnPanel } from "./turn-panel.tsx";
import { AskInitiative, TurnBar } from "./turns.tsx";
import { Worsening } from "./worsening.tsx";
import { TypedWound } from "./wound.tsx";

const AddFoes = lazy(async () => (await import("./add-foes.tsx")).AddFoes, { ahead: true });

const PacedRow = paced(RollRow);

/** With nothing begun there is nothing to end, and so nothing for the log. */
function EndFight({ onEnd }: { onEnd: () => void }): JSX.Element {
  const words = say().tracker;
  const { view } = useGmTable();
  const { round, signal } = view;
  if (round === null && !isFight(view) && signal.state === "idle") {
    return (
      <button type="button" class="quiet" onClick={onEnd}>
        {words.backToParty}
      </button>
    );
  }
  return (
    <Tap class="quiet" command={{ type: "endCombat" }} onDone={onEnd}>
      {round === null ? words.callOff : words.endFight}
    </Tap>
  );
}

interface Props {
  readonly results: TableResults;
  readonly onEnd: () => void;
  /** `notices` go above the centre column, and `foot` under it. */
  readonly notices: ComponentChildren;
  readonly foot: ComponentChildren;
}

/** The order on one side. Whoever has the turn, and the rolls, in the centre. */
export function Fight({ results, onEnd, notices, foot }: Props): JSX.Element {
  const words = say().tracker;
  const { view } = useGmTable();
  const combatants = useCombatants();
  const acting = combatants.find(({ id }) => id === view.turn);
  const awaitsFoes = view.round === null && view.foes.length === 0;
  // The sheet outlives its button, which moves to the side once there are foes.
  const adding = useSignal(false);
  const close = (): void => {
    adding.value = false;
  };
  const newest = results.shown.at(-1);
  const list = useRef<HTMLUListElement>(null);
  const showNewest = (): void => {
    const box = list.current?.parentElement;
    // In a narrow window the page stays where the GM left it, unless a foe has just acted below its edge.
    if (!box || (box.scrollHeight <= box.clientHeight && !acting?.foes.length)) return;
    // The newest call is shown from its first roll.
    const first = results.shown.findIndex(({ group }) => group && group === newest?.group);
    box.scrollTop = box.scrollHeight;
    (list.current?.children[first] ?? list.current?.lastElementChild)?.scrollIntoView({ block: "nearest" });
  };
  useEffect(() => void allDrawn().then(showNewest), [newest?.id, view.casts.at(-1)?.group, view.wounds.at(-1)?.id]);
  const addFoes = (
    <Shortcut letter="F">
      <button
        type="button"
        class={awaitsFoes ? "primary" : "quiet"}
        aria-haspopup="dialog"
        onClick={() => (adding.value = true)}
      >
        {words.addFoes}
      </button>
    </Shortcut>
  );
  return (
    <div class="gm-fight">
      {adding.value && (
        <Dialog title={words.newFoes} onClose={close}>
          <AddFoes onDone={close} />
        </Dialog>
      )}
      <div class="fight-centre">
        {notices}
        {acting ? (
          <TurnPanel key={acting.id} combatant={acting} roomy={results.shown.length === 0} />
        ) : (
          view.round === null && (
            <BeforeTheFight>
              {awaitsFoes && addFoes}
              <FightMenu look="quiet" />
            </BeforeTheFight>
          )
        )}
        <Banner results={results}>
          <div class="fight-rolls">
            <Dying />
            <ul aria-live="polite" ref={list}>
              {results.shown.map((roll) => (
                <PacedRow key={roll.id} roll={roll} />
              ))}
            </ul>
            <Casts rolls={results.shown} />
            <TypedWound />
            <Worsening />
          </div>
        </Banner>
        {foot}
      </div>
      <div class="fight-order">
        <TurnBar />
        <Tracker combatants={combatants} rolls={results.shown} />
        <Bonuses />
        <div class="row fight-tools">
          {!awaitsFoes && addFoes}
          <GiveBonus />
          {view.round !== null && toAskForInitiative(view).length > 0 && <AskInitiative />}
          <EndFight onEnd={onEnd} />
        </div>
      </div>
    </div>
  );
}
