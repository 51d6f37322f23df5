import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { Opener } from "../parts/dialog.tsx";
import { DiceChoice } from "../player/dice-choice.tsx";
import { Homecoming } from "../post/homecoming.tsx";
import { Frame } from "../shell/frame.tsx";
import { fetchAhead, lazy } from "../shell/loading.tsx";
import { say } from "../shell/preferences.ts";
import { StatusLight, useGmTable } from "../table/context.tsx";
import { isFight, roundName } from "../table/names.ts";
import { ReferenceMenu } from "../table/reference-menu.tsx";
import { Tap } from "../table/tap.tsx";
import { Banner } from "./banner.tsx";
import { CallRow, CallSheet } from "./call-roll.tsx";
import { Casts } from "./casts.tsx";
import { Dying } from "./dying.tsx";
import { Fight } from "./fight.tsx";
import { FightMenu } from "./fight-menu.tsx";
import { NewTotals } from "./full-hp.tsx";
import { Heroes } from "./heroes.tsx";
import { Invite } from "./invite.tsx";
import { LastEntry } from "./last-entry.tsx";
import { LevelParty } from "./level-forms.tsx";
import { PartySetup } from "./party-setup.tsx";
import { Reminders } from "./reminders.tsx";
import { RunningEffects } from "./running-effects.tsx";
import { Shortcut } from "./shortcut.tsx";
import { useTableResults } from "./table-results.ts";
import { TimePasses } from "./time-passes.tsx";
import { Undo } from "./undo.tsx";
import "../styles/gm.css";
import "../styles/call.css";
import "../styles/heroes.css";
import "../styles/tracker.css";
import "../styles/foes.css";
import "../styles/setup.css";

const HouseRules = lazy(async () => (await import("./house-rules.tsx")).HouseRules);

/** The entries of the menu that change the game. */
export function GmMenu(): JSX.Element {
  const words = say().gm;
  return (
    <>
      <Opener label={words.houseRules}>{(close) => <HouseRules onDone={close} />}</Opener>
      <Opener label={words.timePasses}>{(close) => <TimePasses onDone={close} />}</Opener>
    </>
  );
}

/** Rounds for a table that keeps no order. Each lets everyone spend again. */
function Rounds(): JSX.Element {
  const words = say().tracker;
  return (
    <>
      {useGmTable().view.round !== null && (
        <Tap class="quiet" command={{ type: "endCombat" }}>
          {words.endRounds}
        </Tap>
      )}
      <Shortcut letter="N">
        <Tap class="quiet" command={{ type: "nextRound" }}>
          {words.nextRound}
        </Tap>
      </Shortcut>
    </>
  );
}

/** Whether the form that adds characters is open. It is on a new table, and it folds away as soon as play moves on. */
function useSettingUp(fighting: boolean): [open: boolean, set: (open: boolean) => void] {
  const { characters, rolls, round } = useGmTable().view;
  const empty = characters.every(({ retired }) => retired);
  const open = useSignal(empty);
  const moment = JSON.stringify([rolls.at(-1)?.id, round, fighting, characters.some(({ chip }) => chip)]);
  const drawn = useRef(moment);
  useLayoutEffect(() => {
    if (drawn.current !== moment) open.value = false;
    drawn.current = moment;
  }, [moment]);
  return [open.value || empty, (now) => (open.value = now)];
}

export function GmScreen({ menu }: { menu?: ComponentChildren }): JSX.Element {
  const words = say().gm;
  const { name, view, access } = useGmTable();
  const results = useTableResults();
  useEffect(fetchAhead, []);
  // A fight that has no foe or order yet is only this screen's, until the scene ends.
  const fightOpenedIn = useSignal<number | undefined>(undefined);
  const fighting = isFight(view) || fightOpenedIn.value === view.scene;
  const playing = fighting || view.characters.some(({ retired }) => !retired);
  const [settingUp, setSettingUp] = useSettingUp(fighting);
  const tools = (
    <div class="gm-tools">
      <StatusLight />
      {playing && !fighting && <Rounds />}
      {playing && !fighting && (
        <button type="button" class="quiet" onClick={() => (fightOpenedIn.value = view.scene)}>
          {say().tracker.runFight}
        </button>
      )}
      {view.turn !== null && (
        <Tap class="quiet" command={{ type: "nextRound" }}>
          {say().tracker.nextRound}
        </Tap>
      )}
      {fighting && (
        <Shortcut letter="C">
          <Opener class="quiet" label={words.callRoll}>
            {(close) => <CallSheet onDone={close} />}
          </Opener>
        </Shortcut>
      )}
      <Undo />
      {access && (
        <Opener class={playing && access.seats.length === 0 ? undefined : "quiet"} label={words.invite}>
          {() => <Invite />}
        </Opener>
      )}
    </div>
  );
  const notices = (
    <>
      <Reminders />
      <NewTotals />
      <RunningEffects />
      <Homecoming />
      <PartySetup folded={!settingUp} onDone={() => setSettingUp(false)} />
    </>
  );
  const foot = (
    <div class="gm-foot">
      {!settingUp && (
        <button type="button" class="link" onClick={() => setSettingUp(true)}>
          {words.editParty}
        </button>
      )}
      {view.party.length > 0 && (
        <Opener class="link" label={say().party.levelParty}>
          {(close) => <LevelParty onDone={close} />}
        </Opener>
      )}
      <LastEntry />
    </div>
  );
  return (
    <div class="gm-screen">
      <Frame
        layout="wide"
        title={name}
        subtitle={!fighting && view.round !== null && <span role="status">{roundName(view.round)}</span>}
        tools={tools}
        menu={
          <>
            <GmMenu />
            <DiceChoice />
            {(fighting || view.encounters.length > 0 || view.characters.some(({ hp }) => hp !== undefined)) && (
              <FightMenu />
            )}
            <ReferenceMenu />
            {menu}
          </>
        }
      >
        {fighting ? (
          <Fight results={results} onEnd={() => (fightOpenedIn.value = undefined)} notices={notices} foot={foot} />
        ) : (
          <div class="gm-points">
            {notices}
            {(!settingUp || results.shown.length > 0) && <Banner results={results} />}
            <Dying />
            <Casts rolls={results.shown} />
            <Heroes rolls={results.shown} />
            {playing && <CallRow />}
            {foot}
          </div>
        )}
      </Frame>
    </div>
  );
}
