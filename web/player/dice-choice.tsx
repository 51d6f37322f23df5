import type { JSX } from "preact";
import { GM } from "../../src/table/seat.ts";
import { Choice } from "../parts/choice.tsx";
import { Opener } from "../parts/dialog.tsx";
import { realActionDice, realD20, say } from "../shell/preferences.ts";
import { useTable } from "../table/context.tsx";

function useRealDiceAllowed(): boolean {
  const { rules, seat } = useTable();
  return !rules.tableDice || seat === GM;
}

/** Which dice this device's player rolls by hand, where the table allows it. */
export function useRealDice(): { d20: boolean; actionDice: boolean } {
  const allowed = useRealDiceAllowed();
  return { d20: allowed && realD20.value, actionDice: allowed && realActionDice.value };
}

/** Each device chooses who rolls, for the d20 and for the action dice. */
export function DiceChoice({ class: look }: { class?: string }): JSX.Element | null {
  const words = say().player;
  const options = [
    [false, words.tableRolls],
    [true, words.realDice],
  ] as const;
  if (!useRealDiceAllowed()) return null;
  return (
    <Opener class={look} label={words.dice}>
      {() => (
        <>
          <Choice legend={words.theD20} signal={realD20} options={options} />
          <Choice legend={words.actionDice} signal={realActionDice} options={options} />
        </>
      )}
    </Opener>
  );
}
