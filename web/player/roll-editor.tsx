import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { figuresIn } from "../../src/reading/figures.ts";
import { tokenise } from "../../src/reading/tokens.ts";
import { benefitsOf } from "../../src/rules/effects.ts";
import { isSame } from "../../src/rules/json.ts";
import { mayBeSpell, type Power } from "../../src/rules/power.ts";
import { type SavedRoll, sameTitle, withWeapon } from "../../src/rules/saved-roll.ts";
import { weaponNamed } from "../../src/rules/weapon.ts";
import { readLines } from "../fight/read-lines.ts";
import { powerLine, weaponTraits } from "../fight/summaries.ts";
import { WeaponForm } from "../fight/weapon-form.tsx";
import { Opener } from "../parts/dialog.tsx";
import { CheckField } from "../parts/fields.tsx";
import { Form } from "../parts/form.tsx";
import { say } from "../shell/preferences.ts";
import { useTable } from "../table/context.tsx";
import { Tap } from "../table/tap.tsx";
import { savedName, weaponLine } from "./saved-rolls.ts";

const CORRECTED = ["offHand", "ranged", "grip", "qualities", "spell", "powers"] as const;

interface Props {
  /** A character or a foe. Only a character has traits. */
  readonly character: {
    readonly id: string;
    readonly savedRolls: readonly SavedRoll[];
    readonly powers: readonly Power[];
    readonly traits?: readonly string[];
  };
  /** Set when the editor was opened to add powers rather than rolls. */
  readonly powers?: boolean;
}

function Described({ name, details }: { name: string; details: readonly unknown[] }): JSX.Element {
  return (
    <p class="described">
      <b>{name}</b> <small>{details.filter(Boolean).join(" · ")}</small>
    </p>
  );
}

function detailsOf(saved: SavedRoll): string[] {
  return [weaponLine(saved) || say().game.kinds[saved.kind], weaponTraits(withWeapon(saved))];
}

/** What was set with a tap outlasts a line that is pasted again, unless the line says more than the weapon's name. */
function withCorrections(roll: SavedRoll, old?: SavedRoll): SavedRoll {
  if (roll.kind !== "attack" || !old) return roll;
  // A touch attack is taken for a spell unless the line says that it is none.
  const named: Partial<SavedRoll> = { spell: roll.spell || undefined, ...weaponNamed(roll.label ?? "") };
  const kept = CORRECTED.filter((field) => old[field] !== undefined && isSame(roll[field], named[field]));
  return { ...roll, ...Object.fromEntries(kept.map((field) => [field, old[field]])) };
}

/** What was read, and what was left out, shows as the player types. */
function Paste({ character, powers: forPowers = false }: Props): JSX.Element {
  const { playerForms: words, fight } = say();
  const { send, rules } = useTable();
  const text = useSignal("");
  const otherWeapon = useSignal<boolean | undefined>(undefined);
  // Most of a hero's powers are spells, and few of a foe's.
  const spells = useSignal(character.traits !== undefined);
  const read = readLines(text.value, forPowers);
  const { unread } = read;
  const replaced = (roll: SavedRoll): SavedRoll | undefined =>
    character.savedRolls.find((saved) => sameTitle(saved, roll));
  const rolls = read.rolls.map((roll) => ({
    ...withCorrections(roll, replaced(roll)),
    otherWeapon: (otherWeapon.value ?? replaced(roll)?.otherWeapon) || undefined,
  }));
  const powers = read.powers.map((power) => (mayBeSpell(power) && spells.value ? { ...power, spell: true } : power));
  const save = async (): Promise<void> => {
    if (rolls.length + powers.length === 0) throw new Error(forPowers ? fight.notAPower : words.notARoll);
    if (powers.length > 0 && !(await send({ type: "savePowers", character: character.id, powers }))) return;
    if (rolls.length > 0 && !(await send({ type: "saveRolls", character: character.id, rolls }))) return;
    // A refused line stays, to be corrected.
    text.value = read.refused.join("\n");
    otherWeapon.value = undefined;
  };
  return (
    <Form onSubmit={save}>
      <label class="field">
        <span>{forPowers ? fight.pastePowers : words.pasteRolls}</span>
        <textarea
          rows={4}
          spellcheck={false}
          placeholder={forPowers ? fight.powersExample : words.rollsExample}
          value={text.value}
          onInput={(event) => (text.value = event.currentTarget.value)}
        />
      </label>
      <div role="status" class="stack">
        {unread.length > 0 && <p class="warning">{words.leftOut(unread)}</p>}
        {unread.some((piece) => figuresIn(tokenise(piece)).length > 0 || /evasion|esquive/i.test(piece)) && (
          <p class="hint">{words.figuresElsewhere}</p>
        )}
        {unread.some((piece) => forPowers || /[-+−]\d|\dd\d/.test(piece)) && (
          <p class="hint">{forPowers ? fight.notAPower : words.whyLeftOut}</p>
        )}
        {rolls.length + powers.length > 0 && (
          <section class="card">
            <h3>{words.willBeSaved}</h3>
            {rolls.map((saved) => (
              <Described
                key={saved.check ?? saved.label}
                name={savedName(saved)}
                details={[
                  ...detailsOf(saved),
                  forPowers && saved.kind === "attack" && fight.amongAttacks,
                  replaced(saved) && words.replaces,
                ]}
              />
            ))}
            {powers.map((power) => (
              <Described
                key={power.label}
                name={power.label}
                details={[
                  powerLine(power),
                  character.powers.some((old) => sameTitle({ label: old.label }, { label: power.label })) &&
                    words.replaces,
                ]}
              />
            ))}
          </section>
        )}
      </div>
      {read.powers.some(mayBeSpell) && (
        <CheckField label={fight.isSpell} checked={spells.value} onToggle={(on) => (spells.value = on)} />
      )}
      {!forPowers && benefitsOf(rules, character.traits ?? []).addsToDamage && (
        <CheckField
          label={words.otherWeapon}
          checked={otherWeapon.value ?? rolls.some((roll) => roll.otherWeapon)}
          onToggle={(on) => (otherWeapon.value = on)}
        />
      )}
      <p class="row submit">
        <button type="submit" class="primary">
          {say().common.add}
        </button>
      </p>
    </Form>
  );
}

export function RollEditor(props: Props): JSX.Element {
  const words = say().playerForms;
  const { id, powers } = props.character;
  const rolls = props.powers ? [] : props.character.savedRolls;
  const twoWeapons = rolls.filter(({ kind }) => kind === "attack").length > 1;
  return (
    <>
      <Paste {...props} />
      <ul class="list saved">
        {rolls.map((saved) => (
          <li key={saved.check ?? saved.label}>
            <Described name={savedName(saved)} details={detailsOf(saved)} />
            {saved.kind === "attack" && (
              <Opener
                class="link"
                label={say().player.edit}
                name={words.editBonus(savedName(saved))}
                title={savedName(saved)}
              >
                {(close) => <WeaponForm character={id} weapon={withWeapon(saved)} powers={powers} onDone={close} />}
              </Opener>
            )}
            {saved.kind === "attack" && (twoWeapons || saved.offHand) && (
              <Tap
                name={`${words.inOffHand} (${saved.label})`}
                pressed={saved.offHand === true}
                command={{
                  type: "saveRolls",
                  character: id,
                  rolls: [{ ...saved, offHand: !saved.offHand || undefined }],
                }}
              >
                {words.inOffHand}
              </Tap>
            )}
            <Tap
              class="quiet"
              name={words.forget(savedName(saved))}
              command={{ type: "forgetRoll", character: id, check: saved.check, label: saved.label }}
            >
              {say().common.remove}
            </Tap>
          </li>
        ))}
        {powers.map((power) => (
          <li key={`power ${power.label}`}>
            <Described name={power.label} details={[powerLine(power)]} />
            <Tap
              class="quiet"
              name={words.forget(power.label)}
              command={{ type: "forgetPower", character: id, label: power.label }}
            >
              {say().common.remove}
            </Tap>
          </li>
        ))}
      </ul>
    </>
  );
}
