import type { ComponentChildren, JSX } from "preact";
import type { GmCharacterView } from "../../src/table/views/types.ts";
import { notify } from "../shell/notice.tsx";
import { say } from "../shell/preferences.ts";
import { boostOf, whyNot } from "../table/names.ts";
import { Tap } from "../table/tap.tsx";

interface Props {
  readonly character: GmCharacterView;
  /** Set while this character's result is shown. The GM would mean the point for that roll, and be too late. */
  readonly settled?: boolean;
  readonly class: string;
  readonly children: ComponentChildren;
}

/** Most NPCs have no points, and never will. */
export function hasPurse({ pool, points, temporary }: GmCharacterView): boolean {
  return pool + points + temporary.length > 0;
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
    <Tap class={look} name={name} command={{ type: "boost", ...(roll ? { roll } : { character: character.id }) }}>
      {children}
    </Tap>
  );
}
