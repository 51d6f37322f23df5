import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { type BonusTerms, DEFAULT_KINDS, POWER_ATTACK, USUAL_BONUSES } from "../../src/rules/bonus.ts";
import { CHECKS } from "../../src/rules/checks.ts";
import { LIMITS } from "../../src/rules/limits.ts";
import type { RollKind } from "../../src/rules/terms.ts";
import type { Command } from "../../src/table/command.ts";
import type { CharacterView } from "../../src/table/views/types.ts";
import { BonusFields, bonusTyped, KindFields } from "../fight/bonus-fields.tsx";
import { CheckField, NumberField, SelectField, TextField } from "../parts/fields.tsx";
import { Form, type Typed } from "../parts/form.tsx";
import { named, say } from "../shell/preferences.ts";
import { newId, useTable } from "../table/context.tsx";
import { alliesOf } from "../table/names.ts";
import { DamageField, ModifierField } from "../table/roll-fields.tsx";
import { Tap } from "../table/tap.tsx";
import { figuresOf } from "./saved-rolls.ts";

const DURATIONS = ["until-off", "next-roll", "rounds"] as const;
/** The usual bonuses whose figures are too personal to switch on unasked. */
const ASKED: readonly string[] = [POWER_ATTACK, "sneak-attack"];

interface Props {
  readonly character: CharacterView;
  /** What a new bonus adds to at first. */
  readonly kind: RollKind;
  readonly onDone: () => void;
}

function Duration({ lasts = "until-off" }: Pick<BonusTerms, "lasts">): JSX.Element {
  const words = say().playerForms;
  const timed = typeof lasts === "number";
  const picked = useSignal<string>(timed ? "rounds" : lasts);
  return (
    <div class="fields">
      <SelectField
        name="lasts"
        label={words.lasts}
        value={picked.value}
        options={DURATIONS.map((one) => [one, words.durations[one]])}
        onPick={(one) => (picked.value = one)}
      />
      {picked.value === "rounds" && (
        <NumberField name="rounds" label={words.rounds} defaultValue={timed ? lasts : undefined} min={1} required />
      )}
    </div>
  );
}

function Removal({ character, id, onDone }: Props & { id: string }): JSX.Element | null {
  if (!character.bonuses.some((bonus) => bonus.id === id)) return null;
  return (
    <Tap class="danger" command={{ type: "removeBonus", character: character.id, bonus: id }} onDone={onDone}>
      {say().common.remove}
    </Tap>
  );
}

/** The table works out the damage from the amount and each weapon's grip. */
function PowerAttack(props: Props & { from?: BonusTerms }): JSX.Element {
  const words = say().playerForms;
  const { send } = useTable();
  const save = async (typed: Typed): Promise<void> => {
    // Players write the amount as 3 or as -3.
    const modifier = -Math.abs(typed.number("amount") ?? 0);
    if (await send({ type: "setBonus", character: props.character.id, bonus: POWER_ATTACK, modifier })) props.onDone();
  };
  return (
    <Form onSubmit={save}>
      <NumberField
        name="amount"
        label={words.powerAmount}
        defaultValue={Math.abs(props.from?.modifier ?? 0)}
        min={-LIMITS.modifier}
        max={LIMITS.modifier}
        required
        autofocus
      />
      <p class="hint">{words.powerHint}</p>
      <p class="row submit">
        <button type="submit" class="primary">
          {words.switchOn}
        </button>
        <Removal {...props} id={POWER_ATTACK} />
      </p>
    </Form>
  );
}

function Terms(props: Props & { id: string; from?: BonusTerms }): JSX.Element {
  const { character, kind, onDone, id, from } = props;
  const words = say().playerForms;
  const { view, send } = useTable();
  const kinds = from ? (from.kinds ?? DEFAULT_KINDS) : [kind];
  const allies = alliesOf(view, character);
  const weapons = character.savedRolls.flatMap((saved) => (saved.kind === "attack" && saved.label) || []);
  const armed = kinds.includes("attack") && weapons.length > 1;
  const save = async (typed: Typed): Promise<void> => {
    const name = typed.text("name") ?? "";
    const [modifier = 0, damage] = [typed.number("modifier"), typed.text("damage")];
    const terms = {
      bonus: id || newId(),
      // A usual name stays in both languages.
      name: from && name === named(from.name) ? from.name : name,
      modifier,
      // With no damage given, the table would fill in the usual bonus's.
      damage: damage ?? (USUAL_BONUSES.get(id)?.damage && "0"),
      ...bonusTyped(typed),
      precision: from?.precision,
      // The form asks about no other check than a save.
      ...(from?.check && CHECKS.get(from.check)?.kind !== "save" && { check: from.check }),
      lasts: typed.number("rounds") ?? typed.choice("lasts", ["until-off", "next-roll"] as const),
    };
    const adds = modifier || damage;
    if (adds ? terms.kinds.length === 0 : !terms.ac && typeof terms.lasts !== "number")
      throw new Error(words.emptyBonus);
    // A bonus on every weapon has no list, so that it also reaches a new one.
    const ticked = typed.all("weapons");
    const chosen = armed && terms.kinds.includes("attack") && ticked.length < weapons.length ? ticked : undefined;
    if (chosen && (chosen.length === 0 || terms.kinds.length > 1)) throw new Error(words.whichWeapons);
    const characters = typed.all("characters");
    const mine = { ...terms, weapons: chosen };
    // An ally's weapons have other names, so the limit is not passed on.
    const commands: Command[] =
      characters.length === 0
        ? [{ type: "setBonus", character: character.id, ...mine }]
        : [
            { type: "giveBonus", characters: chosen ? characters : [...characters, ...typed.all("me")], ...terms },
            ...(chosen && typed.flag("me")
              ? [{ type: "giveBonus" as const, characters: [character.id], ...mine }]
              : []),
          ];
    for (const command of commands) if (!(await send(command))) return;
    onDone();
  };
  return (
    <Form onSubmit={save}>
      <TextField
        name="name"
        label={words.bonusName}
        defaultValue={from && named(from.name)}
        maxLength={LIMITS.name}
        required
      />
      <div class="fields">
        <ModifierField initial={from?.modifier} />
        <DamageField label={words.extraDamage} initial={from?.damage} example="1d6" />
      </div>
      <BonusFields from={from} />
      {armed && (
        <fieldset class="ticks">
          <legend>{words.withWeapons}</legend>
          {weapons.map((label) => (
            <CheckField
              key={label}
              name="weapons"
              value={label}
              label={label}
              initial={from?.weapons?.includes(label) ?? true}
            />
          ))}
        </fieldset>
      )}
      <fieldset class="ticks">
        <legend>{words.addsTo}</legend>
        <KindFields kinds={kinds} check={from?.check} />
      </fieldset>
      <Duration lasts={from?.lasts} />
      {allies.length > 0 && (
        <details>
          <summary>{words.giveToAllies}</summary>
          <div class="ticks">
            <CheckField name="me" value={character.id} label={character.name} initial />
            {allies.map((ally) => (
              <CheckField key={ally.id} name="characters" value={ally.id} label={ally.name} />
            ))}
          </div>
        </details>
      )}
      <p class="row submit">
        <button type="submit" class="primary">
          {words.switchOn}
        </button>
        <Removal {...props} />
      </p>
    </Form>
  );
}

/** What switches a bonus on as it stands. Undefined when there is something to ask first. */
function switchingOn({ id: character, bonuses }: CharacterView, bonus: string): Command | undefined {
  const own = bonuses.find(({ id }) => id === bonus);
  if (own) return own.on ? undefined : { type: "switchBonus", character, bonus, on: true };
  return ASKED.includes(bonus) ? undefined : { type: "setBonus", character, bonus };
}

/** The usual bonuses and the character's own: a tap switches one on, and Edit changes, gives or removes it. */
export function BonusForm(props: Props): JSX.Element {
  const words = say().playerForms;
  const { character, kind, onDone } = props;
  const own = character.bonuses.filter(({ given }) => !given);
  const known = new Map([...USUAL_BONUSES, ...own.map((bonus) => [bonus.id, bonus] as const)]);
  const picked = useSignal<string | undefined>(undefined);
  if (picked.value === POWER_ATTACK) return <PowerAttack {...props} from={known.get(POWER_ATTACK)} />;
  if (picked.value !== undefined) return <Terms {...props} id={picked.value} from={known.get(picked.value)} />;
  return (
    <>
      <ul class="bonus-list">
        {[...known].map(([id, bonus]) => {
          const command = (bonus.kinds ?? DEFAULT_KINDS).includes(kind) && switchingOn(character, id);
          const name = named(bonus.name);
          const edit = (): string => (picked.value = id);
          return (
            <li key={id}>
              {command ? (
                <Tap command={command} onDone={onDone}>
                  {name} <small>{figuresOf(bonus)}</small>
                </Tap>
              ) : (
                <button type="button" onClick={edit}>
                  {name}…
                </button>
              )}
              <button type="button" class="link" aria-label={words.editBonus(name)} onClick={edit}>
                {say().player.edit}
              </button>
            </li>
          );
        })}
      </ul>
      <button type="button" onClick={() => (picked.value = "")}>
        {words.otherBonus}
      </button>
    </>
  );
}
