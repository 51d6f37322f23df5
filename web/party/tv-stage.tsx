import type { ComponentChildren, JSX } from "preact";
import { rollName } from "../../src/i18n/game.ts";
import type { CharacterView, RollView, View } from "../../src/table/views/types.ts";
import { CastCard } from "../fight/cast-card.tsx";
import { Crest } from "../parts/crest.tsx";
import { DamageDice, Die } from "../parts/dice.tsx";
import { lettersOf } from "../parts/fit.ts";
import { say } from "../shell/preferences.ts";
import { useTable } from "../table/context.tsx";
import { LastAction } from "../table/last-action.tsx";
import { creatureOf, nameOf } from "../table/names.ts";
import { ChipShow, RollShow } from "../table/roll-show.tsx";
import { AfterTheDice, RollResult } from "../table/roll-sum.tsx";
import { isWorthShowing, useHappening } from "./happening.ts";

/** A name is never cut. */
export function Name({ name }: { name: string }): JSX.Element {
  return (
    <h2 class="tv-name">
      <span class="fitted" style={lettersOf(name)}>
        {name}
      </span>
    </h2>
  );
}

function rollerOf(view: View, { character, name }: RollView): { name: string } {
  return view.characters.find(({ id }) => id === character) ?? { name: name ?? nameOf(view, character) };
}

function titleOf({ casts }: View, roll: RollView): string {
  const power = casts.find(({ group }) => group === roll.group)?.label;
  const target = roll.target !== undefined && say().game.target(roll.kind, roll.target);
  return [power, rollName(roll, say()), roll.foeName, target].filter(Boolean).join(" · ");
}

function Who({ who, children }: { who: { name: string }; children?: ComponentChildren }): JSX.Element {
  return (
    <div class="tv-who">
      <Crest of={who} />
      <Name name={who.name} />
      {children}
    </div>
  );
}

/** `alone`, a roll that is decided has nobody else to wait for than the GM. */
function Step({ roll, alone }: { roll: RollView; alone?: boolean }): JSX.Element | null {
  const { awaiting, outcome, damage, pointless } = roll;
  if (!awaiting || pointless || (outcome ?? damage) !== undefined) return null;
  const step = alone && awaiting === "reveal" ? say().player.waiting : say().tv.steps[awaiting];
  return <p class={`step awaits-${awaiting}`}>{step}</p>;
}

function OneRoll({ roll, from }: { roll: RollView; from?: number }): JSX.Element {
  const { view } = useTable();
  return (
    <div class="roll tv-solo">
      <Who who={rollerOf(view, roll)}>
        {Boolean(roll.bonus) && <p class="spends">{say().tv.spends}</p>}
        <p>{titleOf(view, roll)}</p>
      </Who>
      <RollShow roll={roll} from={from} />
      <AfterTheDice roll={roll} from={from} class="tv-verdict">
        <Step alone roll={roll} />
        <RollResult roll={roll} from={from} />
        {roll.damageDice && <DamageDice rolled={roll.damageDice} />}
      </AfterTheDice>
    </div>
  );
}

/** Everyone who was asked, side by side. */
function Call({ title, rolls }: { title: string; rolls: readonly RollView[] }): JSX.Element {
  const { view } = useTable();
  return (
    <>
      <h2 class="tv-title">{title}</h2>
      <ul class="tv-call" style={{ "--asked": rolls.length }}>
        {rolls.map((roll) => (
          <li key={roll.id} class="roll">
            <Who who={rollerOf(view, roll)} />
            <RollShow roll={roll} />
            <Step roll={roll} />
            <RollResult roll={roll} />
          </li>
        ))}
      </ul>
    </>
  );
}

/** Players learn only how each of a foe's swings came out. */
function FoeAttack({ roll, swings }: { roll: RollView; swings: readonly RollView[] }): JSX.Element {
  const { view } = useTable();
  return (
    <div class="tv-rest">
      <Crest of={creatureOf(view, roll.foe ?? "")} />
      <h2 class="tv-title">{say().tv.attacks(roll.name ?? "", roll.foeName ?? "")}</h2>
      <ul class="tv-swings">
        {swings.map((swing) => (
          <li key={swing.id}>
            {rollName(swing, say())} <RollResult roll={swing} />
          </li>
        ))}
      </ul>
    </div>
  );
}

/** What a character last did without a d20. */
function OtherNews({ character, from }: { character: CharacterView; from?: number }): JSX.Element {
  const words = say().tv;
  const { chip, lastAction, freeRoll, dyingRoll } = character;
  const spent = chip ?? (lastAction?.cost ? lastAction : undefined);
  return (
    <div class="tv-solo">
      <Who who={character}>
        {chip && <p class="spends">{words.spends}</p>}
        {freeRoll && <p>{freeRoll.label ?? freeRoll.notation}</p>}
      </Who>
      {spent && <ChipShow character={character} from={from} />}
      {!spent && freeRoll && <p class="tv-figure">{freeRoll.total}</p>}
      <div class="tv-verdict">
        {lastAction && <LastAction done={{ ...lastAction, dice: undefined }} />}
        {freeRoll && <DamageDice rolled={freeRoll} />}
        {dyingRoll && (
          <p class={dyingRoll.stable ? "result success" : "result failure"}>
            <Die face={dyingRoll.percentile} /> {dyingRoll.stable ? words.stabilizes : words.bleeds}
          </p>
        )}
      </div>
    </div>
  );
}

function AtRest(): JSX.Element {
  const { title, tagline } = say().common;
  const { view } = useTable();
  if (view.turn === null) {
    return (
      <div class="tv-rest">
        <i class="shard" />
        <h2 class="tv-title">{title}</h2>
        <p>{tagline}</p>
      </div>
    );
  }
  const who = view.characters.find(({ id }) => id === view.turn) ?? { name: nameOf(view, view.turn) };
  return (
    <div class="tv-rest">
      <Crest of={who} />
      <h2 class="tv-title">{say().common.turnOf(who.name)}</h2>
    </div>
  );
}

/** Whatever is happening now. */
export function TvStage(): JSX.Element {
  const { view } = useTable();
  const { roll, character, cast, together = [], alone, from } = useHappening();
  const shown = (): JSX.Element => {
    if (character) return <OtherNews key={character.id} character={character} from={from} />;
    if (cast) return <CastCard cast={cast} />;
    if (!roll) return <AtRest />;
    if (roll.name !== undefined && roll.total === undefined && roll.foeName) {
      const swings = together.filter((one) => one.character === roll.character && one.foe === roll.foe);
      return <FoeAttack roll={roll} swings={swings} />;
    }
    // A settled confirmation or level check is told by its attack's damage.
    const attack = view.rolls.find(({ id, damage }) => id === (roll.confirms ?? roll.follows) && damage !== undefined);
    const lead = attack && !alone ? attack : roll;
    const asked = view.rolls.filter((one) => one.group === lead.group && !one.confirms && isWorthShowing(one));
    const called = lead.group !== undefined && !lead.confirms && asked.length > 1 && !alone;
    return called ? (
      <Call title={titleOf(view, lead)} rolls={asked} />
    ) : (
      <OneRoll key={lead.id} roll={lead} from={from} />
    );
  };
  return <section class="tv-stage">{shown()}</section>;
}
