import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { outcomeName } from "../../src/i18n/game.ts";
import { INITIATIVE } from "../../src/rules/checks.ts";
import { LIMITS } from "../../src/rules/limits.ts";
import type { RollTitle } from "../../src/rules/saved-roll.ts";
import type { Command } from "../../src/table/command.ts";
import type { CharacterView, GmRollView } from "../../src/table/views/types.ts";
import { CheckField, NumberField } from "../parts/fields.tsx";
import { Form, SaveButton, Typed } from "../parts/form.tsx";
import { AmendFields, amendment } from "../player/roll-forms.tsx";
import { say } from "../shell/preferences.ts";
import { SavingFirst, useGmTable } from "../table/context.tsx";
import { FaceGrid } from "../table/face-grid.tsx";
import { Tap } from "../table/tap.tsx";

interface Props {
  readonly roll: GmRollView;
  readonly onDone: () => void;
}

type Side = Pick<NonNullable<GmRollView["opposition"]>, "modifier" | "total">;

const VERDICTS = ["success", "failure"] as const;

export function Verdicts({ roll, onDone }: { roll: GmRollView; onDone?: () => void }): JSX.Element {
  return (
    <>
      {VERDICTS.map((outcome) => (
        <Tap
          key={outcome}
          class={roll.blind ? "reveal" : roll.verdict ? undefined : `verdict ${outcome}`}
          command={{ type: "reveal", roll: roll.id, outcome }}
          onDone={onDone}
        >
          {outcomeName(roll, outcome, say())} {roll.blind && <small>{say().gm.playersTold}</small>}
        </Tap>
      ))}
    </>
  );
}

/** A creature's side of an opposed check: a modifier for the table to roll, or the total of a real die. */
export function OppositionFields({ side, autofocus }: { side?: Side; autofocus?: boolean }): JSX.Element {
  const words = say().gm;
  return (
    <>
      <NumberField
        name="theirModifier"
        label={words.theirModifier}
        defaultValue={side?.modifier}
        min={-LIMITS.modifier}
        max={LIMITS.modifier}
      />
      <NumberField
        name="theirTotal"
        label={words.theirTotal}
        min={-LIMITS.target}
        max={LIMITS.target}
        autofocus={autofocus}
      />
    </>
  );
}

export function oppositionTyped(typed: Typed): Side {
  return { modifier: typed.number("theirModifier"), total: typed.number("theirTotal") };
}

/** The creature makes one check against all who were asked together. Undefined if its side has not changed. */
function opposing({ id, group, foe, opposition }: GmRollView, typed: Typed): Command | undefined {
  const side = oppositionTyped(typed);
  if (side.total === undefined && (side.modifier ?? opposition?.modifier) === opposition?.modifier) return undefined;
  return {
    type: "opposeRoll",
    ...(group === undefined ? { roll: id } : { group }),
    foe: opposition?.foe ?? foe,
    ...side,
  };
}

/** For a real total that tied, and must be rolled again. */
export function OpposeForm({ roll, onDone }: Props): JSX.Element {
  const { send } = useGmTable();
  const oppose = async (typed: Typed): Promise<void> => {
    const command = opposing(roll, typed);
    if (!command) throw new Error(say().gm.needsTheirSide);
    if (await send(command)) onDone();
  };
  return (
    <Form class="fields" onSubmit={oppose}>
      <OppositionFields side={roll.opposition} autofocus />
      <SaveButton />
    </Form>
  );
}

function DiceAndVerdicts({ roll, ready, onDone }: Props & { ready: boolean }): JSX.Element {
  const words = say().gm;
  const { send } = useGmTable();
  const { id, awaiting, canReroll } = roll;
  const type = awaiting === "roll" ? "roll" : "reroll";
  const reveal = async (typed: Typed): Promise<void> => {
    const outcome = roll.verdict ? undefined : "success";
    if (await send({ type: "reveal", roll: id, outcome, percentile: typed.number("percentile") })) onDone();
  };
  return (
    <>
      {(type === "roll" || canReroll) && (
        <FaceGrid
          legend={type === "roll" ? words.realD20 : words.realReroll}
          sides={20}
          command={(d20) => ({ type, roll: id, d20 })}
          onDone={onDone}
        />
      )}
      {canReroll && <p class="hint">{words.wrongFace(words.undo)}</p>}
      <p class="row">
        {canReroll && (
          <Tap command={{ type: "reroll", roll: id }} onDone={onDone}>
            {words.reroll}
          </Tap>
        )}
        {roll.canReopen && (
          <Tap command={{ type: "reopenChoice", roll: id }} onDone={onDone}>
            {say().player.reopen}
          </Tap>
        )}
        <Tap command={{ type: "closeRoll", roll: id }} onDone={onDone}>
          {words.closeRoll}
        </Tap>
      </p>
      {ready && (
        <fieldset>
          <legend>{words.yourVerdict}</legend>
          <p class="row">
            <Verdicts roll={roll} onDone={onDone} />
          </p>
        </fieldset>
      )}
      {ready && Boolean(roll.concealment) && (
        <Form class="fields" onSubmit={reveal}>
          <NumberField name="percentile" label={words.percentile} min={1} max={100} required />
          <button type="submit">{words.reveal}</button>
        </Form>
      )}
    </>
  );
}

/** A corrected target goes to everyone who was asked together. */
function retargeting({ id, group, target, public: shown }: GmRollView, typed: Typed): Command | undefined {
  if (typed.number("target") === target && typed.flag("public") === (shown || undefined)) return undefined;
  const corrected = { target: typed.number("target") ?? null, public: typed.flag("public") ?? false };
  return { type: "setTarget", ...(group === undefined ? { roll: id } : { group }), ...corrected };
}

function TargetFields({ roll, autofocus }: { roll: GmRollView; autofocus?: boolean }): JSX.Element {
  const words = say().gm;
  return (
    <div class="fields">
      <NumberField
        name="target"
        label={roll.kind === "attack" ? words.ac : words.dc}
        defaultValue={roll.target}
        min={-LIMITS.target}
        max={LIMITS.target}
        autofocus={autofocus}
      />
      <CheckField name="public" label={words.showTarget} initial={roll.public} />
    </div>
  );
}

export function takesTarget({ own, opposes, opposition, check }: GmRollView): boolean {
  return !own && !opposes && !opposition && check !== INITIATIVE;
}

export function TargetForm({ roll, onDone }: Props): JSX.Element {
  const { send } = useGmTable();
  const save = async (typed: Typed): Promise<void> => {
    const command = retargeting(roll, typed);
    if (!command || (await send(command))) onDone();
  };
  return (
    <Form onSubmit={save}>
      <TargetFields roll={roll} autofocus />
      <p class="hint">{say().gm.sharedTarget}</p>
      <SaveButton />
    </Form>
  );
}

/** A name for the attack of a character who has no weapon yet, since only a named roll can be saved. */
function firstWeapon({ kind, check, label }: Partial<RollTitle>, { savedRolls }: CharacterView): string | undefined {
  const unnamed = kind === "attack" && (check ?? label) === undefined;
  return unnamed && !savedRolls.some((saved) => saved.kind === "attack") ? say().game.kinds.attack : undefined;
}

function amending(roll: GmRollView, character: CharacterView | undefined, typed: Typed): Command | undefined {
  const command = amendment(roll, typed);
  const label = character && !roll.confirms && !roll.aids ? firstWeapon(roll, character) : undefined;
  return command?.type === "amendRoll" && label ? { ...command, label, remember: true } : command;
}

/** A called attack that would be judged at +0. */
export function lacksAttackBonus({ kind, modifier, target, own, confirms }: GmRollView): boolean {
  return kind === "attack" && modifier === undefined && target !== undefined && !own && !confirms;
}

export function ModifierForm({ roll, onDone }: Props): JSX.Element {
  const { send, view } = useGmTable();
  const character = view.characters.find(({ id }) => id === roll.character);
  const save = async (typed: Typed, form: HTMLFormElement): Promise<void> => {
    const command = amending(roll, character, typed);
    if (!command) form.querySelector("input")?.focus();
    else if (await send(command)) onDone();
  };
  return (
    <Form onSubmit={save}>
      {character && <AmendFields alone roll={roll} character={character} onDone={onDone} />}
      <SaveButton />
    </Form>
  );
}

/** All that the GM can do to an open roll. It is `ready` once nobody has anything left to decide. */
export function RollRulings({ roll, ready, onDone }: Props & { ready: boolean }): JSX.Element {
  const words = say().gm;
  const { send, view } = useGmTable();
  const formId = useId();
  const character = view.characters.find(({ id }) => id === roll.character);
  const amendable = roll.damage === undefined;
  const hasTarget = takesTarget(roll);
  const shared = view.rolls.some(
    (other) => other !== roll && other.awaiting && other.group && other.group === roll.group,
  );
  const rulings = (typed: Typed): (Command | false | undefined)[] => [
    hasTarget && retargeting(roll, typed),
    opposing(roll, typed),
  ];
  const sendAll = async (commands: readonly (Command | false | undefined)[]): Promise<boolean> => {
    for (const command of commands) if (command && !(await send(command))) return false;
    return true;
  };
  const save = async (): Promise<boolean> => {
    const form = document.forms.namedItem(formId);
    if (!form?.reportValidity()) return false;
    const typed = new Typed(form);
    return sendAll([amendable && amending(roll, character, typed), ...rulings(typed)]);
  };
  const rearmed = async (): Promise<void> => {
    const form = document.forms.namedItem(formId);
    if (!form?.reportValidity() || (await sendAll(rulings(new Typed(form))))) onDone();
  };
  return (
    <>
      <SavingFirst save={save}>
        <DiceAndVerdicts roll={roll} ready={ready} onDone={onDone} />
      </SavingFirst>
      <Form id={formId} onSubmit={async () => (await save()) && onDone()}>
        {character && amendable && <AmendFields roll={roll} character={character} onDone={rearmed} />}
        {hasTarget && <TargetFields roll={roll} />}
        {hasTarget && shared && <p class="hint">{words.sharedTarget}</p>}
        {!roll.opposes && roll.check !== INITIATIVE && (
          <fieldset class="fields">
            <legend>{words.opposed}</legend>
            <OppositionFields side={roll.opposition} />
          </fieldset>
        )}
        <p class="row submit">
          <SaveButton />
        </p>
      </Form>
    </>
  );
}
