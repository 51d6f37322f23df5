import { type Signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { parseGuess } from "../../src/advice/roll-advice.ts";
import { type Bounded, isWithin } from "../../src/odds/bounds.ts";
import { bestPolicy, chances, ODDS_BOUNDS, type TargetedRoll } from "../../src/odds/index.ts";
import { benefitsOf } from "../../src/rules/effects.ts";
import { poolSize } from "../../src/rules/pool.ts";
import { BUILT_IN, type RuleSet, resolveRules } from "../../src/rules/rule-set.ts";
import { ROLL_KINDS, type RollKind } from "../../src/rules/terms.ts";
import { faceBars } from "../parts/face-bars.ts";
import { FaceChart } from "../parts/face-chart.tsx";
import { CheckField, NumberField, SelectField, TextField } from "../parts/fields.tsx";
import { cameFrom } from "../shell/back.ts";
import { Frame } from "../shell/frame.tsx";
import { say } from "../shell/preferences.ts";
import { traitName } from "../table/names.ts";
import { Comparison, RuleSetPicker } from "./comparison.tsx";

/** A field that keeps its last good number while another is being typed. */
function Whole({ label, bound, signal }: { label: string; bound: Bounded; signal: Signal<number> }): JSX.Element {
  const [min, max] = ODDS_BOUNDS[bound];
  const take = ({ valueAsNumber }: HTMLInputElement): void => {
    if (isWithin(bound, valueAsNumber)) signal.value = valueAsNumber;
  };
  const settle = (input: HTMLInputElement): void => {
    input.value = String(signal.value);
  };
  return (
    <NumberField
      label={label}
      defaultValue={signal.peek()}
      min={min}
      max={max}
      onInput={(event) => take(event.currentTarget)}
      onChange={(event) => settle(event.currentTarget)}
    />
  );
}

function Results({ rules, roll, rolls }: { rules: RuleSet; roll: TargetedRoll; rolls: number }): JSX.Element {
  const words = say().oddsPage;
  const common = say().common;
  const advice = say().advice;
  const { withoutPoint, withPoint } = chances(rules, roll);
  const points = poolSize(rules, { level: roll.level, traits: roll.traits ?? [] });
  const { faces } = bestPolicy(rules, roll, { points, rollsLeft: rolls });
  return (
    <section class="card" aria-live="polite">
      <div class="figures">
        {(
          [
            [common.withoutPoint, withoutPoint],
            [common.withPoint, withPoint],
          ] as const
        ).map(([label, chance]) => (
          <p key={label}>
            {label} <b>{advice.percent(chance.value)}</b> <small>{chance.text}</small>
          </p>
        ))}
      </div>
      <FaceChart bars={faceBars(rules, roll, faces)} summary={words.chart} />
      <p>
        {say().adviceDetails.faces(faces)} <span class="hint">{words.assuming(points, rolls)}</span>
      </p>
    </section>
  );
}

export function OddsPage(): JSX.Element {
  const words = say().oddsPage;
  const common = say().common;
  const rules = useSignal(resolveRules(BUILT_IN.eberron));
  const [level, modifier, rolls] = [useSignal(5), useSignal(4), useSignal(40)];
  const kind = useSignal<RollKind>("skill");
  const typedTarget = useSignal("15");
  const traits = useSignal<readonly string[]>([]);
  const target = parseGuess(typedTarget.value);
  const roll = target && {
    level: level.value,
    traits: traits.value,
    kind: kind.value,
    modifier: modifier.value,
    target,
  };
  const telling = [...rules.value.traits.keys()].filter(
    (trait) => benefitsOf(rules.value, [trait]).dieSides > 0 || benefitsOf(rules.value, [trait]).npcPoolBonus > 0,
  );
  const toggle = (trait: string, on: boolean): void => {
    traits.value = [...traits.value.filter((other) => other !== trait), ...(on ? [trait] : [])];
  };
  return (
    <Frame
      layout="odds"
      title={common.odds}
      subtitle={words.tagline}
      tools={
        cameFrom && (
          <a class="button quiet" href={cameFrom}>
            {words.back}
          </a>
        )
      }
    >
      <section class="card">
        <div class="fields">
          <Whole label={words.level} bound="level" signal={level} />
          <Whole label={common.modifier} bound="modifier" signal={modifier} />
          <TextField
            label={words.target}
            defaultValue="15"
            onInput={(event) => (typedTarget.value = event.currentTarget.value)}
          />
        </div>
        <div class="fields">
          <SelectField
            name="kind"
            label={common.kind}
            initial="skill"
            options={ROLL_KINDS.map((one) => [one, say().game.kinds[one]])}
            onPick={(picked) => (kind.value = picked as RollKind)}
          />
          <Whole label={words.rolls} bound="rolls" signal={rolls} />
        </div>
        <RuleSetPicker label={common.ruleSet} initial="eberron" signal={rules} />
        <div class="row">
          {telling.map((trait) => (
            <CheckField key={trait} label={traitName(rules.value, trait)} onToggle={(on) => toggle(trait, on)} />
          ))}
        </div>
      </section>
      {roll ? (
        <>
          <Results rules={rules.value} roll={roll} rolls={rolls.value} />
          <Comparison rules={rules.value} roll={roll} rolls={rolls.value} />
        </>
      ) : (
        <p class="empty" role="status">
          {words.needsTarget}
        </p>
      )}
    </Frame>
  );
}
