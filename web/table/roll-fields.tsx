import type { JSX } from "preact";
import { NOTATION_LIMITS, parseNotation } from "../../src/dice/notation.ts";
import { CHECKS } from "../../src/rules/checks.ts";
import { LIMITS } from "../../src/rules/limits.ts";
import { isEligible } from "../../src/rules/outcome.ts";
import { type SavedRoll, sameTitle, titleNamed } from "../../src/rules/saved-roll.ts";
import { ROLL_KINDS, type RollKind } from "../../src/rules/terms.ts";
import { NumberField, SelectField, TextField } from "../parts/fields.tsx";
import type { Typed } from "../parts/form.tsx";
import { named, say } from "../shell/preferences.ts";
import { useTable } from "./context.tsx";

/** The kinds of roll that the forms offer a bonus for. */
export const BONUS_KINDS: readonly RollKind[] = ["attack", "save", "skill", "ability"];

export function ModifierField({ initial, autofocus }: { initial?: number; autofocus?: boolean }): JSX.Element {
  const label = say().common.modifier;
  return (
    <NumberField
      name="modifier"
      label={label}
      defaultValue={initial}
      autofocus={autofocus}
      min={-LIMITS.modifier}
      max={LIMITS.modifier}
    />
  );
}

interface DamageProps {
  readonly label?: string;
  readonly initial?: string;
  readonly example?: string;
  readonly required?: boolean;
}

export function DamageField({ label, initial, example = "1d8+3", required }: DamageProps): JSX.Element {
  const words = say().common;
  return (
    <TextField
      name="damage"
      label={label ?? words.damageDice}
      defaultValue={initial}
      required={required}
      problem={(text) => (text === "" || parseNotation(text) ? undefined : words.notDamage(NOTATION_LIMITS.dice))}
      placeholder={example}
      maxLength={NOTATION_LIMITS.length}
    />
  );
}

export function TitleFields(): JSX.Element {
  const words = say().common;
  const { kinds } = say().game;
  const { rules } = useTable();
  const kindName = (kind: RollKind): string =>
    kind === "unspecified"
      ? words.anyKind
      : isEligible(rules, kind, null)
        ? kinds[kind]
        : words.takesNoPoint(kinds[kind]);
  const checks = [...CHECKS.values()].map(({ name }) => named(name));
  return (
    <div class="fields">
      <TextField name="label" label={words.rollName} maxLength={LIMITS.name} suggestions={checks} />
      <SelectField
        name="kind"
        label={words.kind}
        initial="unspecified"
        options={ROLL_KINDS.map((kind) => [kind, kindName(kind)])}
      />
    </div>
  );
}

export function RollFields(): JSX.Element {
  return (
    <>
      <TitleFields />
      <div class="fields">
        <ModifierField />
        <DamageField />
      </div>
    </>
  );
}

/** The roll that these fields describe. A known name, such as Spot, brings its own kind; damage makes an attack. */
export function termsTyped(typed: Typed): Partial<SavedRoll> {
  const damage = typed.text("damage");
  const chosen = typed.choice("kind", ROLL_KINDS) ?? "unspecified";
  const kind = chosen === "unspecified" && damage ? "attack" : chosen;
  const label = typed.text("label");
  const title = label === undefined ? { kind } : titleNamed(label, kind);
  return {
    ...title,
    // Left open, so that a saved roll of the same name can say what it is.
    kind: title.kind === "unspecified" ? undefined : title.kind,
    modifier: typed.number("modifier"),
    damage,
  };
}

/** Those terms for one roller. A saved roll of that name lends its kind and threat range, and is never overwritten. */
export function termsFor(
  terms: Partial<SavedRoll>,
  savedRolls: readonly SavedRoll[],
): Partial<SavedRoll> & { remember: boolean } {
  const saved = savedRolls.find((roll) => sameTitle(roll, terms));
  const kind = terms.kind ?? saved?.kind;
  return { ...terms, kind, threat: kind === "attack" ? (saved?.threat ?? 20) : undefined, remember: !saved };
}
