import type { ComponentChildren, JSX } from "preact";
import type { Command } from "../../src/table/command.ts";
import type { RefusalCode } from "../../src/table/refusal.ts";
import type { CharacterView, RollView } from "../../src/table/views/types.ts";
import { D20Icon } from "../parts/dice.tsx";
import { say } from "../shell/preferences.ts";
import { SwapGuard, useSender, useTable } from "../table/context.tsx";
import { FaceGrid } from "../table/face-grid.tsx";
import { boostOf, hadNoChoice, whyNot } from "../table/names.ts";
import { Tap } from "../table/tap.tsx";
import { ActionDieGrid, boostOn, needsFace } from "./action-die.tsx";
import { AdviceLine } from "./advice-line.tsx";
import { useRealDice } from "./dice-choice.tsx";
import type { Roller } from "./roller.ts";
import { BeforeSpending } from "./special-actions.tsx";
import { useTab } from "./tabs.ts";

interface Props {
  readonly character: CharacterView;
  readonly roll?: RollView;
}

/** Why a spend is not possible, and the way out if the round has in fact moved on. */
export function Why({ refusal, character }: { refusal: RefusalCode; character: CharacterView }): JSX.Element {
  const words = say().player;
  const { rolls } = useTable().view;
  const missed = rolls.some((roll) => roll.character === character.id && hadNoChoice(roll));
  return (
    <div class="why">
      <p>{whyNot(refusal)}</p>
      {(refusal === "once-per-round" || refusal === "already-rolled") && character.canClaimRound && (
        <Tap command={{ type: "claimNewRound", character: character.id }}>
          {missed ? words.newRoundLater : words.newRound}
        </Tap>
      )}
    </div>
  );
}

function isWasted({ natural, pointless }: RollView): boolean {
  return natural !== undefined || pointless === true;
}

function Spend({ character, roll, blocked }: Props & { blocked?: boolean }): JSX.Element {
  const words = say().player;
  const { view } = useTable();
  const real = useRealDice().actionDice;
  const boost = boostOn(character, roll?.id);
  if (real && !blocked && needsFace(character, roll?.id)) {
    return <ActionDieGrid alternative character={character} command={(best) => ({ ...boost, best })} />;
  }
  // After Keep, the button says that this point would not go on the roll that was kept.
  const elsewhere = !roll && !blocked && view.rolls.some((one) => one.character === character.id && one.awaiting);
  return (
    <Tap
      class={roll && isWasted(roll) ? "big wasted" : "big spend"}
      blocked={blocked}
      command={{ ...boost, unrecorded: (real && !roll) || undefined }}
    >
      {roll?.natural ? words.spendAnyway : words.spend}{" "}
      <small>{elsewhere ? words.onAnotherRoll : words.adds(character.dice, character.actionDie.count)}</small>
    </Tap>
  );
}

interface ThrowProps {
  readonly command: (d20?: number) => Command;
  readonly grid: boolean;
  /** Set when there is no other button in the dock. */
  readonly alone?: boolean;
}

function Throw({ command, grid, alone }: ThrowProps): JSX.Element {
  const words = say().player;
  if (grid) return <FaceGrid legend={words.yourD20} sides={20} command={command} />;
  return (
    <Tap class={alone ? "big throw primary" : "big throw"} name={words.rollD20} command={() => command()}>
      <D20Icon /> {alone ? words.rollD20 : words.roll}
    </Tap>
  );
}

/** The d20 of a roll that waits for one, then Keep and Spend. */
export function OnARoll({ character, roll }: Required<Props>): JSX.Element {
  const words = say().player;
  const real = useRealDice();
  if (roll.awaiting === "roll") {
    return (
      <>
        {/* Once the d20 is down, a new round comes too late for it. */}
        {roll.boostRefusal === "once-per-round" && <Why refusal={roll.boostRefusal} character={character} />}
        <Throw alone grid={real.d20 && !roll.blind} command={(d20) => ({ type: "roll", roll: roll.id, d20 })} />
      </>
    );
  }
  return (
    <>
      {roll.canRecount && (
        <Tap class="primary" command={{ type: "amendRoll", roll: roll.id, recount: true }}>
          {words.recount}
        </Tap>
      )}
      {roll.natural ? (
        <p class="why warning">{words.natural[roll.natural]}</p>
      ) : (
        <AdviceLine key={roll.id} roll={roll} character={character} />
      )}
      <BeforeSpending character={character} />
      <Tap class={isWasted(roll) ? "big keep primary" : "big keep"} command={{ type: "keep", roll: roll.id }}>
        {words.keep}
      </Tap>
      <Spend character={character} roll={roll} />
    </>
  );
}

interface DoneProps {
  readonly class: string;
  /** The GM has yet to answer, and nothing is expected of the player. */
  readonly waiting?: boolean;
  readonly onDone: () => void;
}

/** The one way to dismiss a result. */
export function Done({ class: look, waiting, onDone }: DoneProps): JSX.Element {
  const { busy } = useSender();
  return (
    <button
      type="button"
      class={waiting ? "link meanwhile" : `big done ${look}`}
      aria-disabled={busy}
      onClick={() => busy.peek() || onDone()}
    >
      {waiting ? say().player.meanwhile : say().player.done}
    </button>
  );
}

/** A plain d20, and a point for a roll made on the table. Under a result, which no point can change, Done replaces Spend. */
export function AtRest({
  roller: { character, ownRoll },
  waiting,
  onDone,
}: {
  roller: Roller;
  waiting?: boolean;
  onDone?: () => void;
}): JSX.Element {
  const { refusal } = boostOf(character);
  const open = useTable().view.rolls.filter((roll) => roll.character === character.id && roll.awaiting);
  // Under a list of weapons, a grid of faces would look like the way to attack, though it rolls a plain d20.
  const armed = useTab(character)[0] === "attacks" && character.savedRolls.some(({ kind }) => kind === "attack");
  const grid = useRealDice().d20 && !armed && !onDone;
  return (
    <>
      {refusal && (!onDone || open.some(hadNoChoice)) && <Why refusal={refusal} character={character} />}
      {!waiting && !character.cannot?.check && <Throw grid={grid} command={(d20) => ownRoll({ d20 })} />}
      {onDone ? (
        <Done class={open.length > 0 ? "" : "primary"} waiting={waiting} onDone={onDone} />
      ) : (
        <Spend character={character} blocked={refusal !== undefined} />
      )}
    </>
  );
}

/** The main buttons, at the foot of the screen. `step` changes whenever they are replaced. */
export function Dock({ step, children }: { step: string; children: ComponentChildren }): JSX.Element {
  return (
    <div class="dock">
      <SwapGuard step={step}>{children}</SwapGuard>
    </div>
  );
}
