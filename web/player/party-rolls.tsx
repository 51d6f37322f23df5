import type { JSX } from "preact";
import { rollName } from "../../src/i18n/game.ts";
import type { CharacterView } from "../../src/table/views/types.ts";
import { Conditions } from "../fight/conditions.tsx";
import { Crest } from "../parts/crest.tsx";
import { Tokens } from "../parts/tokens.tsx";
import { say } from "../shell/preferences.ts";
import { useTable } from "../table/context.tsx";
import { useResultsOf } from "../table/results.ts";
import { RollResult, RollSum } from "../table/roll-sum.tsx";

function Ally({ character }: { character: CharacterView }): JSX.Element {
  const { steps } = say().common;
  return (
    <li class={useTable().view.turn === character.id ? "card has-turn" : "card"}>
      <div class="row">
        <Crest of={character} />
        <h3>{character.name}</h3>
        <Conditions of={character} />
        <Tokens character={character} />
      </div>
      {useResultsOf(character).shown.map((roll) => (
        <div key={roll.id} class="row">
          <p class="clipped">{rollName(roll, say())}</p>
          <RollSum roll={roll} />
          {roll.awaiting && <small>{steps[roll.awaiting]}</small>}
          <RollResult roll={roll} />
        </div>
      ))}
    </li>
  );
}

/** Beside the hand on a wide screen: what the others hold and roll. */
export function PartyRolls({ allies }: { allies: readonly CharacterView[] }): JSX.Element {
  return (
    <aside class="party-rolls">
      <h2>{say().player.party}</h2>
      <ul class="stack">
        {allies.map((ally) => (
          <Ally key={ally.id} character={ally} />
        ))}
      </ul>
    </aside>
  );
}
