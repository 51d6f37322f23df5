import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { BONUS_TYPE_NAMES, BONUS_TYPES, type BonusTerms } from "../../src/rules/bonus.ts";
import { CHECKS } from "../../src/rules/checks.ts";
import { LIMITS } from "../../src/rules/limits.ts";
import { ROLL_KINDS, type RollKind } from "../../src/rules/terms.ts";
import { CheckField, NumberField, SelectField } from "../parts/fields.tsx";
import type { Typed } from "../parts/form.tsx";
import { named, say } from "../shell/preferences.ts";
import { BONUS_KINDS } from "../table/roll-fields.tsx";

type Terms = Pick<BonusTerms, "ac" | "bonusType" | "check">;

const SAVES = [...CHECKS].filter(([, { kind }]) => kind === "save");

/** What a bonus adds to AC, and its type. */
export function BonusFields({ from }: { from?: Terms }): JSX.Element {
  const words = say().fight;
  return (
    <div class="fields">
      <NumberField name="ac" label={words.ac} defaultValue={from?.ac} min={-LIMITS.modifier} max={LIMITS.modifier} />
      <SelectField
        name="bonusType"
        label={words.bonusType}
        initial={from?.bonusType}
        options={[["", words.none], ...BONUS_TYPES.map((type) => [type, named(BONUS_TYPE_NAMES[type])] as const)]}
      />
    </div>
  );
}

/** The kinds of roll that a bonus adds to. Among saves it may add to only one, as haste does. */
export function KindFields({ kinds, check }: { kinds: readonly RollKind[]; check?: string }): JSX.Element {
  const saves = useSignal(kinds.includes("save"));
  const { fight: words, game } = say();
  return (
    <>
      {[...new Set([...BONUS_KINDS, ...kinds])].map((kind) => (
        <CheckField
          key={kind}
          name="kinds"
          value={kind}
          label={game.kinds[kind]}
          {...(kind === "save"
            ? { checked: saves.value, onToggle: (on: boolean) => (saves.value = on) }
            : { initial: kinds.includes(kind) })}
        />
      ))}
      {saves.value && (
        <SelectField
          name="check"
          label={words.whichSave}
          initial={check}
          options={[["", words.allSaves], ...SAVES.map(([id, { name }]) => [id, named(name)] as const)]}
        />
      )}
    </>
  );
}

export function bonusTyped(typed: Typed): Terms & { kinds: RollKind[] } {
  return {
    ac: typed.number("ac"),
    bonusType: typed.choice("bonusType", BONUS_TYPES),
    kinds: ROLL_KINDS.filter((kind) => typed.all("kinds").includes(kind)),
    check: typed.text("check"),
  };
}
