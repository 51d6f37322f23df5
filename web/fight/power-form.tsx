import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { readPowers } from "../../src/reading/powers.ts";
import { CONDITIONS } from "../../src/rules/conditions.ts";
import { mayBeSpell, type Power } from "../../src/rules/power.ts";
import { CheckField, TextField } from "../parts/fields.tsx";
import { Form } from "../parts/form.tsx";
import { named, say } from "../shell/preferences.ts";
import { newId, useTable } from "../table/context.tsx";
import { Tap } from "../table/tap.tsx";
import { powerLine } from "./summaries.ts";
import { TargetPicker } from "./target-picker.tsx";

interface Props {
  /** Who uses it. A trap has nobody. */
  readonly character?: string;
  /** A saved power. Without one, the form asks for its text. */
  readonly power?: Power;
  readonly targets?: readonly string[];
  readonly onDone?: () => void;
}

/** What a condition leaves of a creature's powers. The table does not know a power's components, so people judge. */
export function Hampered({ character }: Pick<Props, "character">): JSX.Element | null {
  const { characters, foes } = useTable().view;
  const { conditions = [] } = [...characters, ...foes].find(({ id }) => id === character) ?? {};
  const rows = conditions.flatMap(({ condition }) => CONDITIONS.get(condition) ?? []);
  const row = rows.find(({ hampers }) => hampers === "mental") ?? rows.find(({ hampers }) => hampers);
  return row?.hampers ? <p class="warning">{say().fight.hampered[row.hampers](named(row.name))}</p> : null;
}

/** Picks a power's targets and uses it. A cure goes to the first who is tapped, unless it is for several. */
export function PowerForm({ character, power: given, targets = [], onDone }: Props): JSX.Element {
  const words = say().fight;
  const { send, busy, view } = useTable();
  const picked = useSignal(targets);
  const line = useSignal("");
  const several = useSignal(targets.length > 0 || /\bmass\b|de groupe/i.test(given?.label ?? ""));
  const { powers, unread } = readPowers(line.value);
  const byFoe = character === undefined || view.foes.some(({ id }) => id === character);
  // Most of a hero's powers are spells, and few of a foe's.
  const spell = useSignal(!byFoe);
  const typed = powers.length === 1 && unread.length === 0 ? powers[0] : undefined;
  const asks = typed && character !== undefined && mayBeSpell(typed);
  const power = given ?? (asks && spell.value ? { ...typed, spell: true } : typed);
  const use = async (on: readonly string[]): Promise<void> => {
    if (!power) throw new Error(words.notAPower);
    if (on.length === 0) throw new Error(words.pickSomeone);
    if (await send({ type: "usePower", group: newId(), character, targets: [...on], ...power })) onDone?.();
  };
  const cure = given?.healing !== undefined;
  const helps = cure || (given?.bonus !== undefined && !given.check);
  const single = cure && !several.value;
  const dice = power?.healing ?? power?.damage ?? /\d+d\d+(?: ?\+ ?\d+)?/.exec(power?.note ?? "")?.[0];
  const count = picked.value.length;
  return (
    <Form onSubmit={() => use(picked.value)}>
      {!given && (
        <TextField
          label={words.power}
          placeholder={words.powersExample.split("\n")[0]}
          value={line.value}
          onInput={({ currentTarget }) => (line.value = currentTarget.value)}
          required
          autofocus
        />
      )}
      <p class="hint" role="status">
        {power ? powerLine(power) : line.value && words.notAPower}
      </p>
      {asks && <CheckField label={words.isSpell} checked={spell.value} onToggle={(on) => (spell.value = on)} />}
      <Hampered character={character} />
      <TargetPicker
        picked={picked}
        partyFirst={helps !== byFoe}
        onOne={single ? (id) => busy.peek() || use([id]) : undefined}
      />
      {cure && <CheckField label={words.several} checked={several.value} onToggle={(on) => (several.value = on)} />}
      {character && dice && (
        <Tap class="link" command={{ type: "freeRoll", character, dice, label: power?.label }} onDone={onDone}>
          {words.onlyDice}
        </Tap>
      )}
      {!single && (
        <p class="row submit">
          <button type="submit" class={count > 0 ? "primary" : "primary blocked"}>
            {count > 0 ? words.useOn(count) : words.pickSomeone}
          </button>
        </p>
      )}
    </Form>
  );
}
