import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { RuleSet } from "../../src/rules/rule-set.ts";
import { BOOST_ACTION, CLASS_FEATURE } from "../../src/rules/terms.ts";
import type { CommandOf } from "../../src/table/command.ts";
import type { CharacterView, SpendView } from "../../src/table/views/types.ts";
import { Choice } from "../parts/choice.tsx";
import { Opener } from "../parts/dialog.tsx";
import { say } from "../shell/preferences.ts";
import { useTable } from "../table/context.tsx";
import { actionText, whyNot } from "../table/names.ts";
import { Tap } from "../table/tap.tsx";
import { ActionDieGrid } from "./action-die.tsx";
import { useRealDice } from "./dice-choice.tsx";

interface Props {
  readonly character: CharacterView;
  readonly spend: SpendView;
}

function commandOf({ character, spend: { action, option } }: Props): CommandOf<"act"> {
  return { type: "act", character: character.id, action, option };
}

/** For an action that needs more than a tap: its cost, the face of a real die, or a second thought. */
function ActionTerms({ onDone, ...props }: Props & { onDone: () => void }): JSX.Element {
  const words = say().player;
  const { cost, maxCost = cost, rollsDie } = props.spend;
  const points = useSignal(cost);
  const real = useRealDice().actionDice;
  const costs = Array.from({ length: maxCost - cost + 1 }, (_, more) => [cost + more, `${cost + more}`] as const);
  const command = { ...commandOf(props), points: points.value };
  return (
    <>
      {costs.length > 1 && <Choice legend={words.howMany} signal={points} options={costs} />}
      {rollsDie && real ? (
        <ActionDieGrid character={props.character} command={(best) => ({ ...command, best })} onDone={onDone} />
      ) : (
        <Tap class="spend" command={command} onDone={onDone}>
          {words.spendPoints(points.value)}
        </Tap>
      )}
    </>
  );
}

export function Action({
  brief,
  class: look = "action",
  ...props
}: Props & { brief?: boolean; class?: string }): JSX.Element {
  const real = useRealDice().actionDice;
  const words = say().player;
  const { points } = say().game;
  const { rules } = useTable();
  const { action, option, cost, maxCost = cost, rollsDie, refusal } = props.spend;
  const { name, description } = actionText(rules, props.spend);
  const ends = action !== CLASS_FEATURE && option !== undefined;
  const price = maxCost > cost ? `${cost}–${points(maxCost)}` : cost > 0 ? points(cost) : words.start;
  const label = (
    <>
      <span>
        {name} {!brief && <small>{refusal ? whyNot(refusal) : description}</small>}
      </span>
      <small class="price">{ends ? words.end : price}</small>
    </>
  );
  // Without hit points, the table cannot tell a dying character from a stray tap.
  const unsure = rules.actions.get(action)?.stabilizes && props.character.hp === undefined;
  if (!refusal && (unsure || maxCost > cost || (rollsDie && real))) {
    return (
      <Opener class={look} label={label} title={name}>
        {(close) => (
          <>
            {description && <p>{description}</p>}
            <ActionTerms {...props} onDone={close} />
          </>
        )}
      </Opener>
    );
  }
  return (
    <Tap class={ends ? `${look} running` : look} blocked={refusal !== undefined} command={commandOf(props)}>
      {label}
    </Tap>
  );
}

/** The traits, such as Psionic Luck, that are started for one roll of the action dice. */
export function BeforeSpending({ character }: { character: CharacterView }): JSX.Element {
  const { rules } = useTable();
  const spends = character.spends.filter(({ action }) => rules.traits.get(action)?.endsOnBoost);
  return (
    <>
      {spends.map((spend) => (
        <Action brief key={`${spend.action} ${spend.option}`} character={character} spend={spend} />
      ))}
    </>
  );
}

/** An action for the dying or the dead stays out of the way of someone who is known to be neither. */
function powersOf({ spends }: CharacterView): SpendView[] {
  return spends.filter(
    ({ action, refusal }) => action !== BOOST_ACTION && refusal !== "not-dying" && refusal !== "not-dead",
  );
}

/** Whether there is more than Stabilise, which everyone has. */
export function hasPowers(rules: RuleSet, character: CharacterView): boolean {
  return powersOf(character).some(({ action }) => !rules.actions.get(action)?.stabilizes);
}

/** Only what this character has. An action for the dying or the dead is `urgent` for someone who can use it. */
export function SpecialActions({
  character,
  urgent = false,
}: {
  character: CharacterView;
  urgent?: boolean;
}): JSX.Element | null {
  const { rules } = useTable();
  const isUrgent = (action: string): boolean => {
    const { stabilizes, survivesAt } = rules.actions.get(action) ?? {};
    if (survivesAt !== undefined) return character.condition === "dead";
    return stabilizes === true && character.condition === "dying";
  };
  const spends = powersOf(character).filter(({ action }) => isUrgent(action) === urgent);
  if (spends.length === 0) return null;
  return (
    <section class="actions" aria-label={urgent ? undefined : say().player.specialActions}>
      {spends.map((spend) => (
        <Action key={`${spend.action} ${spend.option}`} character={character} spend={spend} />
      ))}
    </section>
  );
}
