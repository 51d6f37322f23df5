import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { commonWording } from "../../src/i18n/screens/common.ts";
import { houseRulesWording } from "../../src/i18n/screens/house-rules.ts";
import { LIMITS } from "../../src/rules/limits.ts";
import type { RuleSetFile, Trait } from "../../src/rules/rule-set-file.ts";
import { fold } from "../../src/rules/search.ts";
import { CheckField, NumberField, SelectField, TextField } from "../parts/fields.tsx";
import { Form, type Typed } from "../parts/form.tsx";
import { say } from "../shell/preferences.ts";
import { newId } from "../table/context.tsx";

/** What each choice in the form makes of its number. Anything richer is written in a rule set file. */
const TRAITS = {
  action: (cost: number, ownTurn?: boolean): Partial<Trait> => ({ effects: [{ kind: "action", cost, ownTurn }] }),
  pool: (points: number): Partial<Trait> => ({ effects: [{ kind: "pool-bonus", points }] }),
  die: (sides: number): Partial<Trait> => ({ effects: [{ kind: "die-size", sides }] }),
  temporary: (points: number): Partial<Trait> => ({ lasting: true, effects: [{ kind: "temporary-points", points }] }),
};
const SORTS = ["spend", "action", "feature", "pool", "die", "temporary"] as const;

interface Props {
  readonly classFeatures: readonly string[];
  readonly isTaken: (id: string) => boolean;
  /** Gets what to lay over the rules. */
  readonly onAdd: (addition: RuleSetFile) => void;
}

/** A spend or a trait of the GM's own. */
export function OwnEntryForm({ classFeatures, isTaken, onAdd }: Props): JSX.Element {
  const words = say(houseRulesWording);
  const sort = useSignal<(typeof SORTS)[number]>("spend");
  const add = (typed: Typed): void => {
    const entry = { name: typed.text("name") ?? "", description: typed.text("description") };
    const readable = fold(entry.name).replaceAll(" ", "-");
    const id = /^[a-z0-9-]{1,40}$/.test(readable) && !isTaken(readable) ? readable : newId();
    const [amount, ownTurn] = [typed.number("amount") ?? 1, typed.flag("ownTurn")];
    if (sort.value === "spend") onAdd({ actions: { [id]: { ...entry, cost: amount, ownTurn } } });
    else if (sort.value === "feature")
      onAdd({ traits: { [id]: entry }, settings: { classFeatures: [...classFeatures, id] } });
    else onAdd({ traits: { [id]: { ...entry, ...TRAITS[sort.value](amount, ownTurn) } } });
  };
  const paid = sort.value === "spend" || sort.value === "action";
  const pick = (picked: string): void => {
    sort.value = SORTS.find((one) => one === picked) ?? "spend";
  };
  return (
    <Form onSubmit={add}>
      <SelectField name="sort" label={words.sort} options={SORTS.map((one) => [one, words.sorts[one]])} onPick={pick} />
      <div class="fields">
        <TextField name="name" label={words.name} placeholder={words.nameExample} maxLength={LIMITS.name} required />
        {sort.value === "die" && (
          <NumberField name="amount" label={words.sides} defaultValue={8} min={2} max={20} required />
        )}
        {sort.value !== "die" && sort.value !== "feature" && (
          <NumberField
            name="amount"
            label={paid ? words.cost : words.points}
            defaultValue={1}
            min={1}
            max={100}
            required
          />
        )}
      </div>
      <TextField name="description" label={words.description} maxLength={LIMITS.reason} />
      {paid && <CheckField name="ownTurn" label={words.ownTurn} />}
      <button type="submit" class="primary">
        {say(commonWording).add}
      </button>
    </Form>
  );
}
