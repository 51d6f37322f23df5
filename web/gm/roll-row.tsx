import type { JSX } from "preact";
import { trueChances } from "../../src/advice/roll-advice.ts";
import { gameWording, outcomeName, rollName } from "../../src/i18n/game.ts";
import { adviceWording } from "../../src/i18n/screens/advice.ts";
import { commonWording } from "../../src/i18n/screens/common.ts";
import { gmWording } from "../../src/i18n/screens/gm.ts";
import { playerWording } from "../../src/i18n/screens/player.ts";
import { INITIATIVE } from "../../src/rules/checks.ts";
import type { GmRollView } from "../../src/table/view/types.ts";
import { Opener } from "../parts/dialog.tsx";
import { NumberField } from "../parts/fields.tsx";
import { Form, type Typed } from "../parts/form.tsx";
import { AmendForm } from "../player/roll-forms.tsx";
import { language, say } from "../shell/preferences.ts";
import { Steady, useGmTable } from "../table/context.tsx";
import { nameOf } from "../table/names.ts";
import { RollResult, RollSum } from "../table/roll-sum.tsx";
import { FaceGrid, Tap } from "../table/tap.tsx";

const VERDICTS = ["success", "failure"] as const;

function Verdicts({ roll, onDone }: { roll: GmRollView; onDone?: () => void }): JSX.Element {
  return (
    <>
      {VERDICTS.map((outcome) => (
        <Tap key={outcome} command={{ type: "reveal", roll: roll.id, outcome }} onDone={onDone}>
          {outcomeName(roll, outcome, language.value)}
        </Tap>
      ))}
    </>
  );
}

/** The next step, which the GM may take for a sleeping phone. */
function NextStep({ roll, rival }: { roll: GmRollView; rival?: GmRollView }): JSX.Element {
  const words = say(gmWording);
  const player = say(playerWording);
  const { id, awaiting, verdict, opposes, check } = roll;
  if (awaiting === "roll") {
    return (
      <Tap class="quiet" command={{ type: "roll", roll: id }}>
        {player.roll}
      </Tap>
    );
  }
  if (awaiting === "decision") {
    return (
      <>
        <Tap class="quiet" command={{ type: "keep", roll: id }}>
          {player.keep}
        </Tap>
        <Tap class="quiet" command={{ type: "boost", roll: id }}>
          {words.spend}
        </Tap>
      </>
    );
  }
  // Once both sides are ready, only a tie leaves the table without a verdict.
  const tied = !verdict && rival?.awaiting === "reveal";
  if (tied) return <Tap command={{ type: "reveal", roll: id }}>{words.tied}</Tap>;
  if (!verdict && !opposes && check !== INITIATIVE) return <Verdicts roll={roll} />;
  return (
    <Tap command={{ type: "reveal", roll: id }}>
      {words.reveal} {verdict && !opposes && <small>{outcomeName(roll, verdict, language.value)}</small>}
    </Tap>
  );
}

function Rulings({ roll, onDone }: { roll: GmRollView; onDone: () => void }): JSX.Element {
  const words = say(gmWording);
  const { send, view } = useGmTable();
  const { id, awaiting } = roll;
  const character = view.characters.find((one) => one.id === roll.character);
  const type = awaiting === "roll" ? "roll" : "reroll";
  const reveal = async (typed: Typed): Promise<void> => {
    const outcome = roll.verdict ? undefined : "success";
    if (await send({ type: "reveal", roll: id, outcome, percentile: typed.number("percentile") })) onDone();
  };
  return (
    <>
      <FaceGrid
        legend={type === "roll" ? words.realD20 : words.realReroll}
        sides={20}
        command={(d20) => ({ type, roll: id, d20 })}
        onDone={onDone}
      />
      <p class="row">
        {type === "reroll" && (
          <Tap command={{ type, roll: id }} onDone={onDone}>
            {words.reroll}
          </Tap>
        )}
        <Tap command={{ type: "closeRoll", roll: id }} onDone={onDone}>
          {say(playerWording).closeRoll}
        </Tap>
      </p>
      {awaiting === "reveal" && (
        <fieldset>
          <legend>{words.yourVerdict}</legend>
          <p class="row">
            <Verdicts roll={roll} onDone={onDone} />
          </p>
        </fieldset>
      )}
      {awaiting === "reveal" && Boolean(roll.concealment) && (
        <Form class="fields" onSubmit={reveal}>
          <NumberField name="percentile" label={words.percentile} min={1} max={100} required />
          <button type="submit">{words.reveal}</button>
        </Form>
      )}
      {character && <AmendForm roll={roll} character={character} onDone={onDone} />}
    </>
  );
}

export function RollRow({ roll }: { roll: GmRollView }): JSX.Element {
  const words = say(gmWording);
  const common = say(commonWording);
  const { percent } = say(adviceWording);
  const { view } = useGmTable();
  const { awaiting, target, concealment } = roll;
  const who = nameOf(view, roll.character);
  const title = `${who} · ${rollName(roll, language.value)}`;
  const odds = trueChances(view, roll);
  const rival = view.rolls.find(({ id }) => id === roll.opposes);
  const details = [
    awaiting && common.steps[awaiting],
    awaiting === "reveal" && view.characters.find(({ id }) => id === roll.character)?.npc && words.npcReveal,
    roll.foe && nameOf(view, roll.foe),
    rival && words.against(nameOf(view, rival.character)),
    target !== undefined && say(gameWording).target(roll.kind, target),
    concealment && common.concealed(concealment),
    odds && words.trueOdds(percent(odds.withoutPoint.value), percent(odds.withPoint.value)),
  ];
  return (
    <li class={`roll-row awaits-${awaiting ?? "nothing"}`}>
      <div class="who">
        <b>{title}</b>
        <small>{details.filter(Boolean).join(" · ")}</small>
      </div>
      <RollSum roll={roll} />
      <RollResult roll={roll} />
      {awaiting && (
        <div class="row">
          <Steady step={awaiting}>
            <NextStep roll={roll} rival={rival} />
          </Steady>
          <Opener class="icon" label="⋯" name={words.moreOn(title)} title={title}>
            {(close) => <Rulings roll={roll} onDone={close} />}
          </Opener>
        </div>
      )}
    </li>
  );
}
