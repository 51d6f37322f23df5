import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { type Defence, ENERGIES, parseReduction } from "../../src/rules/defence.ts";
import { LIMITS } from "../../src/rules/limits.ts";
import { QUALITIES } from "../../src/rules/weapon.ts";
import { harmName } from "../fight/damage-text.ts";
import { Ticks } from "../fight/ticks.tsx";
import { CheckField, NumberField, SelectField, TextField } from "../parts/fields.tsx";
import type { Typed } from "../parts/form.tsx";
import { paced } from "../parts/paced.tsx";
import { say } from "../shell/preferences.ts";
import { toughnessOf } from "./defences.ts";

const ARMOUR = ["ac", "touchAc", "flatFootedAc", "spellResistance"] as const;
const HARMS = [...ENERGIES, ...QUALITIES];
const AMOUNT = { min: 1, max: LIMITS.target };

interface Props {
  /** Sets apart the fields of several creatures in one form. */
  readonly prefix: string;
  readonly defence: Defence;
}

function Energies({ prefix, defence }: Props): JSX.Element {
  const words = say().foes;
  return (
    <>
      <fieldset class="creature-figures">
        <legend>{words.resistances}</legend>
        {ENERGIES.map((energy) => (
          <NumberField
            key={energy}
            name={prefix + energy}
            label={harmName(energy)}
            defaultValue={defence.resistances?.[energy]}
            {...AMOUNT}
          />
        ))}
      </fieldset>
      {(["immunities", "vulnerabilities"] as const).map((list) => (
        <Ticks
          look="pills"
          labelOf={harmName}
          key={list}
          name={prefix + list}
          legend={words[list]}
          among={ENERGIES}
          ticked={defence[list]}
        />
      ))}
    </>
  );
}

function Toughness({ prefix, defence }: Props): JSX.Element {
  const words = say().foes;
  const { damageReduction, fastHealing, regeneration, evasion, unliving, noCriticals } = defence;
  const typedRate = useSignal<boolean | undefined>(undefined);
  return (
    <div class="stack">
      <div class="fields">
        <TextField
          name={`${prefix}damageReduction`}
          label={words.damageReduction}
          defaultValue={damageReduction}
          placeholder={words.reductionExample}
          problem={(text) => (text === "" || parseReduction(text) ? undefined : words.notReduction)}
        />
        <NumberField name={`${prefix}fastHealing`} label={words.fastHealing} defaultValue={fastHealing} {...AMOUNT} />
        <NumberField
          name={`${prefix}regeneration`}
          label={words.regeneration}
          defaultValue={regeneration?.rate}
          onInput={(event) => (typedRate.value = event.currentTarget.value !== "")}
          {...AMOUNT}
        />
      </div>
      {regeneration && !regeneration.except && <p class="warning">{words.askLethal}</p>}
      {(typedRate.value ?? regeneration) && (
        <Ticks
          look="pills"
          labelOf={harmName}
          name={`${prefix}except`}
          legend={words.lethalFrom}
          among={HARMS}
          ticked={regeneration?.except}
        />
      )}
      <Energies prefix={prefix} defence={defence} />
      <div class="fields" key={`${evasion} ${unliving}`}>
        <SelectField
          name={`${prefix}evasion`}
          label={words.evasion}
          initial={evasion === true ? "plain" : evasion || "none"}
          options={Object.entries(words.evasions)}
        />
        <SelectField
          name={`${prefix}unliving`}
          label={words.nature}
          initial={unliving}
          options={Object.entries(words.natures)}
        />
        <CheckField name={`${prefix}noCriticals`} label={say().tracker.noCriticals} initial={noCriticals} />
      </div>
    </div>
  );
}

const PacedToughness = paced(Toughness);

/** Every defence of a hero or a foe. The rarer ones are folded under their summary. `children` go before the AC. */
export function DefenceFields({ prefix, defence, children }: Props & { children?: ComponentChildren }): JSX.Element {
  const { figures } = say().tracker;
  const { regeneration, concealment } = defence;
  return (
    <>
      <div class="creature-figures">
        {children}
        {ARMOUR.map((name) => (
          <NumberField
            key={name}
            name={prefix + name}
            label={figures[name]}
            defaultValue={defence[name]}
            min={-LIMITS.target}
            max={LIMITS.target}
          />
        ))}
        <NumberField
          name={`${prefix}concealment`}
          label={figures.concealment}
          defaultValue={concealment}
          min={0}
          max={100}
        />
      </div>
      <details open={regeneration && !regeneration.except}>
        <summary>
          {say().foes.defences} <small>{toughnessOf(defence).join(" · ")}</small>
        </summary>
        <PacedToughness prefix={prefix} defence={defence} />
      </details>
    </>
  );
}

/** What those fields hold, with every field present, so that a blank one can clear what was there. */
export function defenceTyped(typed: Typed, prefix: string): Defence {
  const number = (name: string): number | undefined => typed.number(prefix + name);
  const resisted = ENERGIES.filter(number).map((energy) => [energy, number(energy)]);
  const rate = number("regeneration");
  const evasion = typed.choice(`${prefix}evasion`, ["plain", "improved"] as const);
  return {
    ...Object.fromEntries([...ARMOUR, "concealment", "fastHealing"].map((name) => [name, number(name)])),
    noCriticals: typed.flag(`${prefix}noCriticals`),
    damageReduction: typed.text(`${prefix}damageReduction`),
    resistances: resisted.length > 0 ? Object.fromEntries(resisted) : undefined,
    immunities: typed.ticked(`${prefix}immunities`, ENERGIES),
    vulnerabilities: typed.ticked(`${prefix}vulnerabilities`, ENERGIES),
    regeneration: rate ? { rate, except: typed.ticked(`${prefix}except`, HARMS) ?? [] } : undefined,
    evasion: evasion === "plain" || evasion,
    unliving: typed.choice(`${prefix}unliving`, ["undead", "construct"] as const),
  };
}
