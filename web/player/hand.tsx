import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { INITIATIVE } from "../../src/rules/checks.ts";
import { isUnconscious } from "../../src/table/creatures/health.ts";
import type { CharacterView, RollView } from "../../src/table/views/types.ts";
import { needsPlayer } from "../../src/table/views/waits.ts";
import { Conditions } from "../fight/conditions.tsx";
import { Tokens } from "../parts/tokens.tsx";
import { lazy } from "../shell/loading.tsx";
import { say } from "../shell/preferences.ts";
import { useTable } from "../table/context.tsx";
import { isFight, traitName } from "../table/names.ts";
import { useCastOf, useResultsOf, useSuffered, useVerdictsOf } from "../table/results.ts";
import { AtRest, Dock, Done, OnARoll } from "./dock.tsx";
import { Dying, DyingChoice } from "./dying.tsx";
import { NewLevel, Received } from "./received.tsx";
import { useRoller } from "./roller.ts";
import { SpecialActions } from "./special-actions.tsx";
import { leadOf, Stage } from "./stage.tsx";
import { needsTabs } from "./tabs.ts";
import { Waiting } from "./turn-order.tsx";

const RollTabs = lazy(async () => (await import("./roll-tabs.tsx")).RollTabs, { ahead: true });
const Checks = lazy(async () => (await import("./roll-tabs.tsx")).Checks, { ahead: true });
const AfterAnAttack = lazy(async () => (await import("./next-swing.tsx")).AfterAnAttack, { ahead: true });
const CastCard = lazy(async () => (await import("../fight/cast-card.tsx")).CastCard, { ahead: true });
const Suffered = lazy(async () => (await import("./suffered.tsx")).Suffered, { ahead: true });

/**
 * A roll that the player has just made is the one they mean. Otherwise the GM is waiting on a called roll, so it
 * comes before the player's own, and a decision comes before a new d20.
 */
function mostUrgent(due: readonly RollView[]): RollView | undefined {
  const rank = ({ own, awaiting }: RollView): number => (own ? 2 : 0) + (awaiting === "decision" ? 0 : 1);
  return due.at(-1)?.own ? due.at(-1) : [...due].sort((a, b) => rank(a) - rank(b))[0];
}

/** The roll that the dock answers. The player's own pick holds until another roll arrives. */
function useActive(rolls: readonly RollView[]): [active: RollView | undefined, pick: (roll: string) => void] {
  const due = rolls.filter(needsPlayer);
  const picked = useSignal<{ roll: string; among: readonly RollView[] } | undefined>(undefined);
  const holds = due.every(({ id }) => picked.value?.among.some((roll) => roll.id === id));
  const active = due.find(({ id }) => holds && id === picked.value?.roll) ?? mostUrgent(due);
  return [active, (roll) => (picked.value = { roll, among: due })];
}

/** Whether a roll still fills the screen once it is decided. A player's own checks and initiative do only with a point on them. */
function isEvent({ kind, check, own, aids, tends, bonus }: RollView): boolean {
  return kind === "attack" || (aids ?? tends) !== undefined || Boolean(bonus) || (!own && check !== INITIATIVE);
}

function Purse({ character }: { character: CharacterView }): JSX.Element {
  const words = say().player;
  const game = say().game;
  const { rules } = useTable();
  const { lost } = character.nextRefill;
  const note = lost > 0 && lost !== character.points ? words.willLose(lost, rules.refill) : words.actionPoints;
  return (
    <section class="purse" aria-live="polite">
      <Tokens character={character} />
      <p class="hint note">{character.usesLeft === 0 ? words.pointUsed : note}</p>
      {character.temporary.map(({ points, trait, reason, until }, index) => (
        <p key={index} class="hint temporary">
          +{points} · {trait ? traitName(rules, trait) : (reason ?? words.award)} · {game.until[until]}
        </p>
      ))}
    </section>
  );
}

interface Props {
  readonly character: CharacterView;
  /** The line under the points, which shows the round. */
  readonly roundBar?: JSX.Element;
}

/**
 * Everything that one character can do: the body of the player's screen, and how the GM acts for anyone. One thing
 * leads: a roll that waits for the player, else dying, else their power, else an event, else the tabs.
 */
export function Hand({ character, roundBar }: Props): JSX.Element {
  const { view, rules } = useTable();
  const roller = useRoller(character);
  const results = useResultsOf(character);
  const verdicts = useVerdictsOf(character);
  const suffered = useSuffered(character);
  const power = useCastOf(character);
  const { shown } = results;
  const putAway = (): void => {
    for (const news of [results, verdicts, suffered, power]) news.putAway?.();
  };
  const [active, pick] = useActive(shown);
  const lead = active ?? leadOf(shown);
  const moment = JSON.stringify([lead?.id, lead?.awaiting, lead?.outcome, lead?.rescued]);
  const setAside = useSignal("");
  const unconscious = isUnconscious(character.condition);
  // Tabs that were unfolded fold again when their character falls.
  const unfoldedWhile = useSignal<{ unconscious: boolean } | undefined>(undefined);
  const dying = character.condition === "dying" && !active;
  const castMoment = `${power.cast?.group} ${power.cast?.landed}`;
  const castAside = useSignal("");
  const cast = active || dying || castAside.value === castMoment ? undefined : power.cast;
  const harm = suffered.putAway && <Suffered character={character} {...suffered} />;
  const movedOn = character.chip ?? character.lastAction ?? character.freeRoll;
  const leads = setAside.value !== moment && lead !== undefined && (lead === active || (isEvent(lead) && !movedOn));
  const unfolded = unfoldedWhile.value?.unconscious === unconscious;
  const bare = !unfolded && (unconscious || !needsTabs(rules, view, character));
  const showTabs = (): void => {
    setAside.value = moment;
    unfoldedWhile.value = { unconscious };
  };
  // After Done, the last swing stays as a line for the rest of the round.
  const last = view.rolls.findLast((roll) => roll.character === character.id && !roll.confirms && !roll.follows);
  const lastSwing = `${last?.id} ${view.scene} ${view.round}`;
  const doneWith = useSignal("");
  const current = shown.length === 0 && last && doneWith.value === lastSwing && !bare ? [last] : shown;
  const rolls = [...verdicts.shown.filter((roll) => !current.includes(roll)), ...current];
  const done = (): void => {
    setAside.value = moment;
    if (last?.kind === "attack") doneWith.value = lastSwing;
    putAway();
  };
  // A poison comes between two swings, so the full attack goes on after it.
  const doneCasting = (): void => {
    castAside.value = castMoment;
    if (!character.fullAttack) done();
  };
  const dock = (): [step: string, choices: JSX.Element] => {
    if (active) return [moment, <OnARoll key="roll" character={character} roll={active} />];
    if (dying) return ["dying", <DyingChoice key="dying" character={character} />];
    if (cast) return ["cast", <Done key="cast" class="primary" waiting={!cast.landed} onDone={doneCasting} />];
    if (leads && lead?.kind === "attack") {
      return ["attack", <AfterAnAttack key="attack" roller={roller} roll={lead} onDone={done} />];
    }
    const judged = shown.some(({ own, outcome }) => outcome || !own);
    const dismissable = leads || (judged && results.putAway !== undefined);
    const waiting = leads && lead?.awaiting === "reveal" && !lead.own;
    return [
      dismissable ? "result" : "rest",
      <AtRest key="rest" roller={roller} waiting={waiting} onDone={dismissable ? done : undefined} />,
    ];
  };
  const folded = leads || bare || dying || cast !== undefined;
  const hasTabs = useRef(false);
  hasTabs.current ||= !folded;
  const [step, choices] = dock();
  return (
    <div class="hand-body">
      <Purse character={character} />
      {roundBar}
      <div class="board">
        <Conditions of={character} />
        <Waiting character={character} />
        <NewLevel character={character} />
        <Received character={character} />
        {!dying && <SpecialActions character={character} urgent />}
        {cast ? (
          <section class="stage large" aria-live="polite">
            {harm}
            <CastCard own cast={cast} />
          </section>
        ) : (
          <Stage
            character={character}
            rolls={rolls}
            lead={lead}
            large={!dying && (leads || bare)}
            onPick={pick}
            onLeave={leads && (!bare || isFight(view) || character.savedRolls.length > 0) ? showTabs : undefined}
          >
            {harm}
          </Stage>
        )}
        {dying && <Dying character={character} />}
        {bare && !leads && !dying && !cast && (
          <>
            {character.savedRolls.length > 0 && !character.cannot?.check && (
              <Checks roller={roller} rolls={character.savedRolls} />
            )}
            <button type="button" class="link" onClick={showTabs}>
              {say().player.showTabs}
            </button>
          </>
        )}
        {/* Folded and not removed, so that a form that is open here outlives the GM's call. */}
        {hasTabs.current && <RollTabs roller={roller} folded={folded} />}
      </div>
      <Dock step={step}>{choices}</Dock>
    </div>
  );
}
