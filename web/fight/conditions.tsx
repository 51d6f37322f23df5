import type { JSX } from "preact";
import { CONDITIONS } from "../../src/rules/conditions.ts";
import type { Name } from "../../src/rules/terms.ts";
import type { RefusalCode } from "../../src/table/refusal.ts";
import type { CreatureView } from "../../src/table/views/types.ts";
import { named, say } from "../shell/preferences.ts";
import { whyNot } from "../table/names.ts";

interface Held {
  readonly name: Name;
  readonly roundsLeft?: number;
}

export function conditionText({ name, roundsLeft }: Held): string {
  return roundsLeft === undefined ? named(name) : `${named(name)} · ${say().player.roundsLeft(roundsLeft)}`;
}

/** A creature's conditions, to be read. */
export function Conditions({ of: { conditions } }: { of: { conditions?: readonly Held[] } }): JSX.Element | null {
  if (!conditions?.length) return null;
  return (
    <span class="conditions">
      {conditions.map((held, index) => (
        <span key={index}>{conditionText(held)} </span>
      ))}
    </span>
  );
}

/** Why a creature cannot act, by the names of the conditions that stop it. */
export function hindrance({ conditions, cannot }: CreatureView, refusal: RefusalCode): string {
  const names = conditions.filter(({ condition }) => CONDITIONS.get(condition)?.bars).map(({ name }) => named(name));
  return refusal === "cannot-act" ? say().fight.barred(names.join(", "), cannot?.power !== undefined) : whyNot(refusal);
}
