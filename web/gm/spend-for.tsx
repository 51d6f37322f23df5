import type { ComponentChildren, JSX } from "preact";
import type { GmCharacterView } from "../../src/table/views/types.ts";
import { Opener } from "../parts/dialog.tsx";
import { ActionDieGrid, boostOn, needsFace } from "../player/action-die.tsx";
import { useRealDice } from "../player/dice-choice.tsx";
import { notify } from "../shell/notice.tsx";
import { say } from "../shell/preferences.ts";
import { boostOf, whyNot } from "../table/names.ts";
import { Tap } from "../table/tap.tsx";

interface Props {
  readonly character: GmCharacterView;
  /** Set while this character's result is shown. The GM would mean the point for that roll, and be too late. */
  readonly settled?: boolean;
  readonly class?: string;
  readonly children: ComponentChildren;
}

/** Most NPCs have no points, and never will. */
export function hasPurse({ pool, points, temporary }: GmCharacterView): boolean {
  return pool + points + temporary.length > 0;
}

interface BoostProps extends Omit<Props, "settled"> {
  readonly roll?: string;
  readonly name?: string;
  /** The player has just thrown a real d20, and so has a real die to add. */
  readonly byHand?: boolean;
}

/** Spends a point. With real dice it first asks for the face, where one is needed. */
export function Boost({ character, roll, byHand, children, ...button }: BoostProps): JSX.Element {
  const real = useRealDice().actionDice || byHand;
  const boost = boostOn(character, roll);
  if (!real || !needsFace(character, roll)) {
    return (
      <Tap {...button} command={{ ...boost, unrecorded: real || undefined }}>
        {children}
      </Tap>
    );
  }
  return (
    <Opener {...button} label={children} title={character.name}>
      {(close) => (
        <>
          <ActionDieGrid character={character} command={(best) => ({ ...boost, best })} onDone={close} />
          <Tap class="quiet" command={boost} onDone={close}>
            {say().player.tableRolls}
          </Tap>
        </>
      )}
    </Opener>
  );
}

/** Puts a point on the one roll that can take it or, with none open, on a d20 that the table does not see. */
export function SpendFor({ character, settled, class: look, children }: Props): JSX.Element {
  const words = say().gm;
  const name = words.spendFor(character.name);
  const { roll, refusal } = boostOf(character);
  const why = refusal ? whyNot(refusal) : !roll && settled && words.tooLate;
  if (why) {
    return (
      <button type="button" class={`${look} blocked`} aria-label={name} aria-disabled onClick={() => notify(why)}>
        {children}
      </button>
    );
  }
  return (
    <Boost class={look} name={name} character={character} roll={roll}>
      {children}
    </Boost>
  );
}
