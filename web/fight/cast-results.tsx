import type { JSX } from "preact";
import type { CastView } from "../../src/table/views/types.ts";
import { needsPlayer } from "../../src/table/views/waits.ts";
import { Crest } from "../parts/crest.tsx";
import { say } from "../shell/preferences.ts";
import { useTable } from "../table/context.tsx";
import { creatureOf } from "../table/names.ts";
import { Conditions } from "./conditions.tsx";
import "../styles/fight.css";

/** What a landed power did to one target, as far as this seat may know. */
export function effectText({ results }: CastView, target: string): string {
  const { fight: words, common } = say();
  const result = results?.find((one) => one.target === target);
  if (!result) return "";
  const { effect, damage, healing, note } = result;
  const amount =
    healing === undefined ? damage !== undefined && effect !== "none" && common.damage(damage) : words.healed(healing);
  return [(effect !== "full" || !(amount || note)) && words.effects[effect], amount, note].filter(Boolean).join(" · ");
}

/** A line for each target of a power: who is still to roll or decide, and then what it did. */
export function CastResults({ cast }: { cast: CastView }): JSX.Element {
  const { fight: words, common, tv } = say();
  const { view } = useTable();
  return (
    <ul class="cast-results">
      {cast.targets.map((id) => {
        const target = creatureOf(view, id);
        const save = view.rolls.find(
          ({ group, character, kind }) => group === cast.group && character === id && kind === "save",
        );
        const check = view.rolls.find(({ group, foe, kind }) => group === cast.group && foe === id && kind === "level");
        const down = cast.landed && view.foes.some((foe) => foe.id === id && foe.down);
        const told = [
          check?.outcome &&
            !effectText(cast, id) &&
            `${words.levelCheck[check.outcome === "success" ? "beaten" : "held"]} (${check.total})`,
          save?.awaiting && tv.steps[save.awaiting],
          save?.rescued && `${common.saved} ${common.byAPoint}`,
          effectText(cast, id),
          down && words.isDown,
        ];
        return (
          <li key={id} class={save && needsPlayer(save) ? "card lit" : "card"}>
            <Crest of={target} />
            <b>{target.name}</b>
            {cast.landed && !down && <Conditions of={target} />}
            <span class={down ? "told down" : "told"}>{told.filter(Boolean).join(" · ")}</span>
          </li>
        );
      })}
    </ul>
  );
}
