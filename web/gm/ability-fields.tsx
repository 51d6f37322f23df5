import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Creature } from "../../src/reading/creatures.ts";
import { readPowers } from "../../src/reading/powers.ts";
import { readRolls } from "../../src/reading/rolls.ts";
import { LIMITS } from "../../src/rules/limits.ts";
import type { Power } from "../../src/rules/power.ts";
import { powerKey, type RollTitle, type SavedRoll, titleKey, withAdded } from "../../src/rules/saved-roll.ts";
import { powerLine } from "../fight/summaries.ts";
import { labelsOf, PowersOnHit } from "../fight/ticks.tsx";
import { CheckField } from "../parts/fields.tsx";
import type { Typed } from "../parts/form.tsx";
import { savedName, weaponLine } from "../player/saved-rolls.ts";
import { say } from "../shell/preferences.ts";

type Abilities = Pick<Creature, "rolls" | "powers" | "notes">;

export function isWeapon({ kind, check }: RollTitle): boolean {
  return kind === "attack" && check === undefined;
}

function withTyped({ rolls = [], powers = [] }: Abilities, rollsText = "", powersText = ""): [SavedRoll[], Power[]] {
  // A reader's first run is slow even on nothing, and these fields start empty.
  return [
    withAdded(rolls, rollsText ? readRolls(rollsText).rolls : [], titleKey),
    withAdded(powers, powersText ? readPowers(powersText).powers : [], powerKey),
  ];
}

interface LinesProps {
  readonly name: string;
  readonly label: string;
  readonly example: string;
  readonly read: (text: string) => { unread: string[] };
  readonly text: { value: string };
}

/** The form is not sent while a part of these lines cannot be read. */
function Lines({ name, label, example, read, text }: LinesProps): JSX.Element {
  const take = ({ currentTarget: field }: { currentTarget: HTMLTextAreaElement }): void => {
    const { unread } = read(field.value);
    field.setCustomValidity(unread.length > 0 ? say().tracker.unread(unread) : "");
    text.value = field.value;
  };
  return (
    <label class="field">
      <span>{label}</span>
      <textarea name={name} rows={2} spellcheck={false} placeholder={example} onInput={take} />
    </label>
  );
}

/** A creature's attacks, saves, skills, powers and notes. Whatever is unticked is left out. */
export function AbilityFields({ prefix, abilities }: { prefix: string; abilities: Abilities }): JSX.Element {
  const words = say().foes;
  const [rollsText, powersText] = [useSignal(""), useSignal("")];
  const [rolls, powers] = withTyped(abilities, rollsText.value, powersText.value);
  const weapons = rolls.filter(isWeapon);
  const summary = [...rolls.filter(({ kind }) => kind !== "skill").map(savedName), ...labelsOf(powers)];
  const kept = (list: string, key: string, name: string, detail: string): JSX.Element => (
    <CheckField
      key={key}
      name={prefix + list}
      value={key}
      initial
      label={
        <>
          {name} <small>{detail}</small>
        </>
      }
    />
  );
  return (
    <details>
      <summary>
        {words.abilities} <small>{summary.join(" · ")}</small>
      </summary>
      <div class="stack">
        <div class="pills">{rolls.map((roll) => kept("roll", titleKey(roll), savedName(roll), weaponLine(roll)))}</div>
        <Lines
          name={`${prefix}rolls`}
          label={words.moreRolls}
          example={words.rollsExample}
          read={readRolls}
          text={rollsText}
        />
        <div class="pills">{powers.map((power) => kept("power", powerKey(power), power.label, powerLine(power)))}</div>
        <Lines
          name={`${prefix}powers`}
          label={words.morePowers}
          example={words.powersExample}
          read={readPowers}
          text={powersText}
        />
        {weapons.map((weapon) => (
          <PowersOnHit
            key={titleKey(weapon)}
            name={`${prefix}after ${titleKey(weapon)}`}
            legend={words.afterHit(weapon.label ?? "")}
            weapon={weapon}
            powers={powers}
          />
        ))}
        <label class="field">
          <span>{words.notes}</span>
          <textarea name={`${prefix}notes`} rows={4} maxLength={LIMITS.notes} defaultValue={abilities.notes ?? ""} />
        </label>
      </div>
    </details>
  );
}

export function abilitiesTyped(typed: Typed, prefix: string, abilities: Abilities): Abilities {
  const [rolls, all] = withTyped(abilities, typed.text(`${prefix}rolls`), typed.text(`${prefix}powers`));
  const powers = all.filter((power) => typed.all(`${prefix}power`).includes(powerKey(power)));
  return {
    rolls: rolls
      .filter((roll) => typed.all(`${prefix}roll`).includes(titleKey(roll)))
      .map((roll) => ({ ...roll, powers: typed.ticked(`${prefix}after ${titleKey(roll)}`, labelsOf(powers)) })),
    powers,
    notes: typed.text(`${prefix}notes`),
  };
}
