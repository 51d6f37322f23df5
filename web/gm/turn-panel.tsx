import type { ComponentChildren, JSX } from "preact";
import type { GmFoeView, GmView } from "../../src/table/views/types.ts";
import { ConditionPicker } from "../fight/condition-picker.tsx";
import { Conditions } from "../fight/conditions.tsx";
import { Crest } from "../parts/crest.tsx";
import { Opener } from "../parts/dialog.tsx";
import { Tokens } from "../parts/tokens.tsx";
import { say } from "../shell/preferences.ts";
import { useGmTable } from "../table/context.tsx";
import { characterLine, isFight } from "../table/names.ts";
import { Tap } from "../table/tap.tsx";
import { Actions, savedLabel } from "./actions.tsx";
import { abilitiesOf, type Combatant, toAskForInitiative } from "./combatants.ts";
import { CreatureSheet } from "./creature-sheet.tsx";
import { armourOf, toughnessOf } from "./defences.ts";
import { Members, useMember } from "./members.tsx";
import { hasPurse } from "./spend-for.tsx";
import { StartEncounters } from "./start-encounters.tsx";

/** A foe's saves, as they stand with its bonuses and conditions. */
function Saves({ foe }: { foe: GmFoeView }): JSX.Element | null {
  const { view, rules } = useGmTable();
  const saves = abilitiesOf(view, foe).savedRolls.filter(({ kind }) => kind === "save");
  if (saves.length === 0) return null;
  return <span class="tag saves">{saves.map((save) => savedLabel(rules, foe, save)).join(" · ")}</span>;
}

/** Whoever has the turn, with all that they can do. Their notes are unfolded while it is `roomy`. */
export function TurnPanel({ combatant, roomy }: { combatant: Combatant; roomy: boolean }): JSX.Element {
  const words = say().tracker;
  const { view } = useGmTable();
  const { name, character, foes } = combatant;
  const member = useMember(foes);
  const { foe } = member;
  const body = foe ?? character;
  const facts = [
    foe ? foe.hidden && words.hidden : character && characterLine(character),
    ...(body ? [armourOf(body), ...toughnessOf(body)] : []),
  ];
  const notes = body && abilitiesOf(view, body).notes;
  return (
    <section class={foe ? "card turn-panel hostile" : "card turn-panel"} aria-label={say().common.turnOf(name)}>
      <div class="turn-head">
        <Crest of={foe ? { name } : (character ?? { name })} />
        <div class="turn-name">
          <h2>{body?.name}</h2>
          <div class="row">
            {character && hasPurse(character) && <Tokens character={character} />}
            {facts.map((fact) => fact && <span class="tag">{fact}</span>)}
            {foe && <Saves foe={foe} />}
            {body && <Conditions of={body} />}
          </div>
        </div>
        <div class="row turn-tools">
          <Members foes={foes} member={member} />
          {body && (
            <Opener class="quiet" label={say().foes.tabs.condition} title={body.name}>
              {(close) => <ConditionPicker characters={[body.id]} onDone={close} />}
            </Opener>
          )}
          <Opener class="quiet" label={foe ? words.statBlock : words.playForThem} title={name}>
            {(close) => <CreatureSheet creature={combatant} start="act" onDone={close} />}
          </Opener>
        </div>
      </div>
      {body && <Actions body={body} onDone={(spent) => spent && member.next()} />}
      {notes && (
        <details class="turn-notes" open={roomy}>
          <summary class="clipped">
            {say().foes.notes} <span class="hint">{notes.replaceAll("\n", " · ")}</span>
          </summary>
          <p class="notes">{notes}</p>
        </details>
      )}
    </section>
  );
}

function nextStep(view: GmView): number {
  if (!isFight(view) && view.signal.state === "idle") return 0;
  return toAskForInitiative(view).length > 0 || view.signal.state !== "idle" ? 1 : 2;
}

/** What the centre column shows until someone has the turn. */
export function BeforeTheFight({ children }: { children: ComponentChildren }): JSX.Element {
  const words = say().tracker;
  const { view } = useGmTable();
  const step = nextStep(view);
  return (
    <section class="card turn-panel">
      <ol class="fight-steps">
        {words.steps.map(([what, how], index) => (
          <li key={what} aria-current={index === step && "step"}>
            <b>{what}</b> <small>{how}</small>
          </li>
        ))}
      </ol>
      {view.foes.length === 0 && <StartEncounters />}
      <div class="row">
        {children}
        {toAskForInitiative(view).length > 0 && (
          <Tap class="link" command={{ type: "nextRound" }}>
            {words.skipInitiative}
          </Tap>
        )}
      </div>
    </section>
  );
}
