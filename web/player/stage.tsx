import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { rollName } from "../../src/i18n/game.ts";
import type { CharacterView, RollView } from "../../src/table/views/types.ts";
import { Dialog } from "../parts/dialog.tsx";
import { D20Icon, DamageDice, Die } from "../parts/dice.tsx";
import { lazy } from "../shell/loading.tsx";
import { say } from "../shell/preferences.ts";
import { useTable } from "../table/context.tsx";
import { LastAction } from "../table/last-action.tsx";
import { showsHp } from "../table/names.ts";
import { useRemembered } from "../table/remembered.ts";
import { ChipShow } from "../table/roll-show.tsx";
import { Tap } from "../table/tap.tsx";
import { RollCard } from "./roll-card.tsx";

const AmendForm = lazy(async () => (await import("./roll-forms.tsx")).AmendForm, { ahead: true });

interface Props {
  readonly character: CharacterView;
  /** The character's rolls that are still worth showing. */
  readonly rolls: readonly RollView[];
  readonly lead?: RollView;
  /** The stage has the screen to itself. */
  readonly large: boolean;
  readonly onPick: (roll: string) => void;
  /** Gives the screen back to the tabs. */
  readonly onLeave?: () => void;
  /** Lines that come before the rolls. */
  readonly children?: ComponentChildren;
}

/** A settled confirmation or level check is told on its attack's card. */
function withCards(rolls: readonly RollView[]): RollView[] {
  return rolls.filter(
    ({ confirms, follows, awaiting }) => awaiting || !rolls.some(({ id }) => id === (confirms ?? follows)),
  );
}

/** The roll to show large when none waits for the player: the newest if it is an attack, or else the last result. */
export function leadOf(rolls: readonly RollView[]): RollView | undefined {
  const cards = withCards(rolls);
  const newest = cards.at(-1);
  return newest?.kind === "attack" ? newest : (cards.findLast(({ awaiting }) => !awaiting) ?? newest);
}

function ChipCard({ character }: { character: CharacterView }): JSX.Element | null {
  const { id, chip, dice, actionDie } = character;
  const words = say().player;
  if (!chip) return null;
  return (
    <article class="card other-result">
      <h2>{chip.refunded ? say().common.refunded : words.pointSpent}</h2>
      <ChipShow character={character} />
      <p>{chip.dice.length > 0 ? words.addToRoll(chip.bonus) : words.rollYourDice(dice, actionDie.count)}</p>
      {chip.refundDue && (
        <>
          <p class="hint">{words.refundDue}</p>
          <Tap command={{ type: "claimRefund", character: id }}>{words.claimRefund}</Tap>
        </>
      )}
    </article>
  );
}

/** A free roll. Its total can be applied once to the character's hit points, unless it has a damage type. */
function FreeRollCard({ character }: { character: CharacterView }): JSX.Element | null {
  const { id, freeRoll } = character;
  const { view } = useTable();
  const last = useRemembered<{ healed?: string }>(`free roll of ${id}`, {});
  if (!freeRoll) return null;
  const { label, notation, total } = freeRoll;
  const healed = JSON.stringify(freeRoll);
  return (
    <article class="card other-result">
      <h2>{label ?? notation}</h2>
      <DamageDice rolled={freeRoll} />
      <p class="total">
        <small>{say().common.total}</small> {total}
      </p>
      {showsHp(view, character) && total > 0 && !notation.includes("[") && last.value.healed !== healed && (
        <div class="row">
          {[total, -total].map((by) => (
            <Tap
              key={by}
              command={{ type: "changeHp", character: id, by }}
              onDone={() => (last.value = { ...last.value, healed })}
            >
              {by > 0 ? say().player.healMe(total) : say().fight.hurtMe(total)}
            </Tap>
          ))}
        </div>
      )}
    </article>
  );
}

/** What the character last did without a d20. */
function OtherResults({ character }: { character: CharacterView }): JSX.Element {
  const words = say().player;
  const { seen, lastAction, dyingRoll } = character;
  return (
    <>
      <ChipCard key={seen} character={character} />
      {lastAction && (
        <article class="card other-result">
          {lastAction.cost > 0 && <ChipShow character={character} />}
          <LastAction done={{ ...lastAction, dice: undefined }} />
        </article>
      )}
      <FreeRollCard character={character} />
      {dyingRoll && (
        <article class="card other-result">
          <Die face={dyingRoll.percentile} />
          <p class={dyingRoll.stable ? "result success" : "result failure"}>
            {dyingRoll.stable ? words.stabilized : words.stillBleeding}
          </p>
        </article>
      )}
    </>
  );
}

function idleText({ cannot }: CharacterView): string {
  if (!cannot?.check) return say().player.idle;
  return cannot.check === "dead" ? say().refusals.dead : say().fight.unconscious;
}

/** A character's rolls and last spend. The roll that leads comes last, nearest to the buttons that answer it. */
export function Stage({ character, rolls, lead, large, onPick, onLeave, children }: Props): JSX.Element {
  const { chip, lastAction, freeRoll, dyingRoll } = character;
  const other = chip ?? lastAction ?? freeRoll ?? dyingRoll;
  // Kept here and not in a card, since cards change places while the player types.
  const amending = useSignal<string | undefined>(undefined);
  const amended = rolls.find(({ id, awaiting }) => id === amending.value && awaiting);
  const stopAmending = (): void => {
    amending.value = undefined;
  };
  const card = (roll: RollView): JSX.Element => (
    <RollCard
      key={roll.id}
      roll={roll}
      character={character}
      leads={roll === lead}
      large={large && roll === lead}
      onPick={onPick}
      onAmend={(id) => (amending.value = id)}
      onLeave={onLeave}
    />
  );
  const stage = useRef<HTMLElement>(null);
  // A long list may have scrolled the leading card away.
  useLayoutEffect(() => {
    stage.current?.querySelector("article:last-of-type")?.scrollIntoView({ block: "nearest" });
  }, [lead?.id, lead?.awaiting, lead?.damage, large, other]);
  return (
    <>
      <section class={large ? "stage large" : "stage"} aria-live="polite" aria-label={say().player.rolls} ref={stage}>
        {children}
        {withCards(rolls).map((roll) => roll !== lead && card(roll))}
        <OtherResults character={character} />
        {lead && card(lead)}
        {large && !lead && !other && (
          <p class="at-rest">
            <D20Icon /> {idleText(character)}
          </p>
        )}
      </section>
      {amended && (
        <Dialog title={rollName(amended, say())} onClose={stopAmending}>
          <AmendForm roll={amended} character={character} onDone={stopAmending} />
        </Dialog>
      )}
    </>
  );
}
