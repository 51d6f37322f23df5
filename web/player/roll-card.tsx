import type { JSX } from "preact";
import { gameWording, rollName } from "../../src/i18n/game.ts";
import { commonWording } from "../../src/i18n/screens/common.ts";
import { playerWording } from "../../src/i18n/screens/player.ts";
import type { RollView } from "../../src/table/view/types.ts";
import { language, say } from "../shell/preferences.ts";
import { useTable } from "../table/context.tsx";
import { nameOf, needsPlayer, whyNot } from "../table/names.ts";
import { RollResult, RollSum } from "../table/roll-sum.tsx";
import { Tap } from "../table/tap.tsx";

interface Props {
  readonly roll: RollView;
  /** Another roll has the player's attention. */
  readonly minor: boolean;
  readonly onPick: (roll: string) => void;
  readonly onAmend: (roll: string) => void;
}

function BeforeTheD20({ roll }: { roll: RollView }): JSX.Element {
  const words = say(playerWording);
  return (
    <>
      {roll.canTake &&
        ([10, 20] as const).map((value) => (
          <Tap key={value} class="quiet" command={{ type: "take", roll: roll.id, value }}>
            {words.take(value)}
          </Tap>
        ))}
      {!roll.boostRefusal && (
        <Tap class="quiet" command={{ type: "boost", roll: roll.id }}>
          {words.spendFirst}
        </Tap>
      )}
    </>
  );
}

/** An own attack goes on without the GM's screen: the player hears the verdict, and taps what follows. */
function AfterTheDecision({ roll }: { roll: RollView }): JSX.Element | null {
  const words = say(playerWording);
  const { rolls } = useTable().view;
  // Once there is a confirmation, its card is the one in front, and the damage goes there.
  if (rolls.some(({ confirms }) => confirms === roll.id)) return null;
  const { id, canConfirm, canRollDamage } = rolls.find((attack) => attack.id === roll.confirms) ?? roll;
  return (
    <>
      {canConfirm && <Tap command={{ type: "confirmThreat", roll: id }}>{words.confirm}</Tap>}
      {canRollDamage && roll.confirms && roll.awaiting && (
        <Tap command={{ type: "rollDamage", roll: id, critical: true }}>{words.rollCritical}</Tap>
      )}
      {canRollDamage && <Tap command={{ type: "rollDamage", roll: id }}>{words.rollDamage}</Tap>}
    </>
  );
}

export function RollCard({ roll, minor, onPick, onAmend }: Props): JSX.Element {
  const words = say(playerWording);
  const { view } = useTable();
  const { awaiting, target, concealment, boostRefusal, own } = roll;
  const known = [
    roll.foe && nameOf(view, roll.foe),
    target !== undefined && say(gameWording).target(roll.kind, target),
    concealment && say(commonWording).concealed(concealment),
  ].filter(Boolean);
  // The dock says why there is no point to spend at all; the card says why not on this roll.
  const barred = boostRefusal === "ineligible-roll" || boostRefusal === "take-10-or-20";
  return (
    <article class={`card roll awaits-${awaiting ?? "nothing"}${minor ? " minor" : ""}`}>
      <h2>
        {awaiting === "roll" && !own && <small class="asked">{roll.tied ? words.tied : words.gmAsks}</small>}
        {rollName(roll, language.value)} {known.length > 0 && <span class="hint">{known.join(" · ")}</span>}
      </h2>
      <RollSum roll={roll} />
      <RollResult roll={roll} />
      {barred && <p class="hint">{whyNot(boostRefusal)}</p>}
      {awaiting === "reveal" && roll.damage === undefined && <p class="hint">{own ? words.tellGm : words.waiting}</p>}
      <div class="row">
        <AfterTheDecision roll={roll} />
        {minor && needsPlayer(roll) && (
          <button type="button" onClick={() => onPick(roll.id)}>
            {words.thisOneFirst}
          </button>
        )}
        {!minor && awaiting === "roll" && <BeforeTheD20 roll={roll} />}
        {(needsPlayer(roll) ? !minor : awaiting && !own && roll.modifier === undefined) && (
          <button type="button" class="quiet" aria-haspopup="dialog" onClick={() => onAmend(roll.id)}>
            {roll.modifier === undefined ? words.addModifier : words.modifier}
          </button>
        )}
        {own && (awaiting === "roll" || (awaiting && minor)) && (
          <Tap class="quiet" command={{ type: "closeRoll", roll: roll.id }}>
            {words.closeRoll}
          </Tap>
        )}
      </div>
    </article>
  );
}
