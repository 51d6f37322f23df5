import type { JSX } from "preact";
import { sameTitle } from "../../src/rules/saved-roll.ts";
import type { RollView } from "../../src/table/views/types.ts";
import { say } from "../shell/preferences.ts";
import { boostOf, hadNoChoice, isLaterSwing } from "../table/names.ts";
import { Tap } from "../table/tap.tsx";
import { Bonuses } from "./bonuses.tsx";
import { Done, Why } from "./dock.tsx";
import { usePreview } from "./preview.ts";
import type { Roller } from "./roller.ts";
import { bonusesOn } from "./tabs.ts";
import { Target } from "./target.tsx";

/**
 * Done, beside the full attack's next swing or, when none is left, the same attack again. Until the GM has given a
 * verdict that is due, nothing is expected of the player, and the next swing is only a link.
 */
export function AfterAnAttack({
  roller,
  roll,
  onDone,
}: {
  roller: Roller;
  roll: RollView;
  onDone: () => void;
}): JSX.Element {
  const words = say().player;
  const { character, aim, ownRoll } = roller;
  const preview = usePreview(roller);
  const { refusal } = boostOf(character);
  const next = character.fullAttack?.swings[0];
  const weapon =
    roll.aids || (roll.check && !roll.own) || character.cannot?.attack
      ? undefined
      : character.savedRolls.find((saved) => sameTitle(saved, next ?? roll));
  const { swing, modifier } = next ?? { swing: 1, modifier: weapon?.modifier ?? 0 };
  const moved = aim.foe?.id !== roll.foe;
  // Bonuses are offered only if another swing is likely, which leaves the room to the result.
  const switches = (next || moved) && bonusesOn(["attack"], character).some(({ byGm }) => !byGm);
  const name = !next ? words.attackAgain : weapon?.offHand ? words.offHandSwing(swing) : words.swing(swing);
  const waiting = roll.awaiting === "reveal" && roll.dueVerdict === true;
  const look = waiting ? "link meanwhile" : next ? "big next primary" : "big next";
  return (
    <>
      {/* A later swing is in the round of the first, so nobody forgot to start a new one. */}
      {refusal && hadNoChoice(roll) && !isLaterSwing(character, roll) && (
        <Why refusal={refusal} character={character} />
      )}
      {weapon && (next || !waiting) && <Target aim={aim} moved={moved} />}
      {weapon && switches && <Bonuses character={character} kinds={["attack"]} brief />}
      <Done class={next ? "" : "primary"} waiting={waiting} onDone={onDone} />
      {weapon && (next || !waiting) && (
        <Tap class={look} command={() => ownRoll({ kind: "attack", label: weapon.label, swing })}>
          {name} {preview(weapon, modifier).total} <small class="clipped">{weapon.label}</small>
        </Tap>
      )}
    </>
  );
}
