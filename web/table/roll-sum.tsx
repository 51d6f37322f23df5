import type { JSX } from "preact";
import { outcomeName } from "../../src/i18n/game.ts";
import { signed } from "../../src/i18n/language.ts";
import { naturalVerdict } from "../../src/rules/outcome.ts";
import type { RollView } from "../../src/table/view/types.ts";
import { ActionDice, D20 } from "../parts/dice.tsx";
import { say } from "../shell/preferences.ts";
import { useTable } from "./context.tsx";

/** A natural 1 that fails whatever the total, which on a skill check it does not. */
export function useFumble({ kind, d20, natural, outcome }: RollView): boolean {
  const { rules } = useTable();
  // A view has `natural` only while the choice is open.
  const failed = d20 === 1 && outcome === "failure" && naturalVerdict(rules, { kind, d20, modifier: 0, bonus: 0 });
  return (natural ?? failed) === "failure";
}

/** A roll's d20, lit for a critical and askew for a natural 1. */
function RollDie({ roll }: { roll: RollView }): JSX.Element {
  const fumble = useFumble(roll);
  const lit = roll.critical || roll.natural === "success";
  return <D20 face={roll.d20} look={lit ? "critical" : fumble ? "fumble" : ""} />;
}

/** The d20, what is added to it, and the total. */
export function RollSum({ roll }: { roll: RollView }): JSX.Element {
  const { d20, actionDice, bonus, total } = roll;
  const modifier = (roll.modifier ?? 0) + (roll.added ?? 0);
  return (
    <div class="sum">
      {(d20 !== undefined || total === undefined) && <RollDie roll={roll} />}
      <span class="added" data-d20={d20}>
        {modifier !== 0 && <span>{signed(modifier)}</span>}
        {actionDice && "+"}
        {actionDice ? <ActionDice dice={actionDice} /> : bonus && <span>{signed(bonus)}</span>}
      </span>
      {total !== undefined && (
        <span class="total">
          <small>{say().common.total}</small> {total}
        </span>
      )}
    </div>
  );
}

/** The outcome and the damage, once there are any. */
export function RollResult({ roll }: { roll: RollView }): JSX.Element | null {
  const words = say().common;
  const { outcome, damage, critical, override, refunded } = roll;
  if (!outcome && damage === undefined) return null;
  const parts = [
    outcome && outcomeName(roll, outcome, say()),
    critical && words.critical,
    damage !== undefined && words.damage(damage),
  ];
  return (
    <p class={`result ${critical ? "critical" : (outcome ?? "")}`}>
      {parts.filter(Boolean).join(" · ")}
      {override && <small>{words.override}</small>}
      {refunded && <small>{words.refunded}</small>}
    </p>
  );
}
