import type { JSX } from "preact";
import { LIMITS } from "../../src/rules/limits.ts";
import type { Command } from "../../src/table/command.ts";
import { NumberField } from "../parts/fields.tsx";
import { Form, SaveButton, type Typed } from "../parts/form.tsx";
import { say } from "../shell/preferences.ts";
import { useSender } from "./context.tsx";

// The forms of a fight that both a player and the GM fill in.

interface Props {
  /** The character or foe that the form is about. */
  readonly id: string;
  readonly onDone?: () => void;
}

function useSubmit(command: (typed: Typed) => Command, onDone?: () => void): (typed: Typed) => Promise<void> {
  const { send } = useSender();
  return async (typed) => {
    if (await send(command(typed))) onDone?.();
  };
}

/** Damage or healing. `hurt` is the label of the button for damage. */
export function WoundForm({ id, hurt, onDone }: Props & { hurt: string }): JSX.Element {
  const words = say().player;
  const change = useSubmit((typed) => {
    const amount = typed.number("amount") ?? 0;
    return { type: "changeHp", character: id, by: typed.flag("heal") ? amount : -amount };
  }, onDone);
  return (
    <Form class="fields wounds" onSubmit={change}>
      <NumberField name="amount" label={words.howMuch} min={1} max={LIMITS.hp} required autofocus />
      <button type="submit" class="primary">
        {hurt}
      </button>
      <button type="submit" name="heal">
        {words.heal}
      </button>
    </Form>
  );
}

/** A dying character's roll, made with real dice. */
export function PercentileForm({ id, label, onDone }: Props & { label: string }): JSX.Element {
  const roll = useSubmit(
    (typed) => ({ type: "rollToStabilize", character: id, percentile: typed.number("percentile") }),
    onDone,
  );
  return (
    <Form class="fields" onSubmit={roll}>
      <NumberField name="percentile" label={label} min={1} max={100} required autofocus />
      <SaveButton />
    </Form>
  );
}
