import type { JSX } from "preact";
import { signed } from "../../src/i18n/language.ts";
import type { Command } from "../../src/table/command.ts";
import type { LogEntry, LogLine } from "../../src/table/log/page.ts";
import { GM } from "../../src/table/seat.ts";
import type { CharacterView, RollView } from "../../src/table/views/types.ts";
import { CheckField } from "../parts/fields.tsx";
import { Form, SaveButton, type Typed } from "../parts/form.tsx";
import { named, say } from "../shell/preferences.ts";
import { useTable } from "../table/context.tsx";
import { ModifierField } from "../table/roll-fields.tsx";
import { Tap } from "../table/tap.tsx";

interface Props {
  readonly character: CharacterView;
  readonly onDone: () => void;
}

/** What `AmendFields` changes, if anything. */
export function amendment(roll: RollView, typed: Typed): Command | undefined {
  const modifier = typed.number("modifier");
  const remember = typed.flag("remember");
  if (modifier === roll.modifier && (modifier === undefined || !remember)) return undefined;
  return { type: "amendRoll", roll: roll.id, modifier: modifier ?? 0, remember };
}

/** Whether a modifier was typed on this very roll and remembered. Its correction must then be remembered too. */
function wasRemembered(recent: readonly LogEntry[], { id }: RollView): boolean {
  const amends = (line: LogLine): boolean => line.type === "rollAmended" && line.roll === id;
  return recent.some(({ lines }) => lines.some(amends) && lines.some(({ type }) => type === "rollsSaved"));
}

/** The weapon and modifier of an open roll. On a named roll the modifier is remembered, so that it is typed once. */
export function AmendFields({
  roll,
  character,
  onDone,
  alone,
}: Props & { roll: RollView; alone?: boolean }): JSX.Element {
  const { seat, connection } = useTable();
  const remembers = roll.modifier === undefined || wasRemembered(connection.recent.peek(), roll);
  const titled = (roll.check ?? roll.label) !== undefined && !roll.confirms;
  const armable = roll.kind === "attack" && !roll.confirms && (roll.awaiting !== "reveal" || seat === GM);
  const weapons = armable ? character.savedRolls.filter(({ kind }) => kind === "attack") : [];
  const added = (roll.bonuses ?? []).flatMap(({ name, modifier }) =>
    modifier ? `${named(name)} ${signed(modifier)}` : [],
  );
  const total = signed((roll.modifier ?? 0) + (roll.added ?? 0));
  return (
    <>
      <p class="row">
        {weapons.map(({ label, modifier, further = [] }) => (
          <Tap key={label} class="chip" command={{ type: "amendRoll", roll: roll.id, label }} onDone={onDone}>
            {label} {signed([modifier, ...further][(roll.swing ?? 1) - 1] ?? modifier)}
          </Tap>
        ))}
      </p>
      <ModifierField initial={roll.modifier} autofocus={alone && weapons.length === 0} />
      {added.length > 0 && <p class="hint">{say().playerForms.beforeBonuses(added.join(", "), total)}</p>}
      {titled && <CheckField name="remember" label={say().player.remember} initial={remembers} />}
    </>
  );
}

export function AmendForm(props: Props & { roll: RollView }): JSX.Element {
  const { send } = useTable();
  const amend = async (typed: Typed): Promise<void> => {
    const command = amendment(props.roll, typed);
    if (!command || (await send(command))) props.onDone();
  };
  return (
    <Form onSubmit={amend}>
      <AmendFields alone {...props} />
      <SaveButton />
    </Form>
  );
}
