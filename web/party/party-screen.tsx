import type { JSX } from "preact";
import type { CharacterView, FoeView, RollView, View } from "../../src/table/views/types.ts";
import { needsPlayer } from "../../src/table/views/waits.ts";
import { Conditions } from "../fight/conditions.tsx";
import { Crest } from "../parts/crest.tsx";
import { Tokens } from "../parts/tokens.tsx";
import { Frame } from "../shell/frame.tsx";
import { named, say } from "../shell/preferences.ts";
import { StatusLight, useTable } from "../table/context.tsx";
import { healthLine, nameOf, roundName, shortName, showsHp } from "../table/names.ts";
import { ReferenceMenu } from "../table/reference-menu.tsx";
import { useResultsOf } from "../table/results.ts";
import { AfterTheDice } from "../table/roll-sum.tsx";
import { isWorthShowing } from "./happening.ts";
import { Name, TvStage } from "./tv-stage.tsx";
import "../styles/tv.css";

const IN_A_ROW = 6;

/** A group's conditions, each with how many of its standing foes have it. */
function conditionsAmong(foes: readonly FoeView[]): { name: string }[] {
  const names = foes.flatMap(({ down, conditions = [] }) => (down ? [] : conditions.map(({ name }) => named(name))));
  const counted = (name: string): string => `${name} ×${names.filter((one) => one === name).length}`;
  return [...new Set(names)].map((name) => ({ name: foes.length > 1 ? counted(name) : name }));
}

function Order(): JSX.Element {
  const { view } = useTable();
  return (
    <ol class="tv-order" style={{ "--places": view.order.length }}>
      {view.order.map(({ id, waiting, surprised }) => {
        const foes = view.foes.filter((foe) => (foe.group ?? foe.id) === id);
        const who = view.characters.find((one) => one.id === id) ?? { name: nameOf(view, id) };
        const standing = foes.filter(({ down }) => !down).length;
        const state = waiting ? say().tracker.waiting[waiting] : surprised && say().tracker.surprised;
        return (
          <li key={id} class={foes.length > 0 && standing === 0 ? "out" : undefined} aria-current={id === view.turn}>
            <Crest of={who} />
            <span>
              {shortName(view, id)}
              <small>{state || (foes.length > 1 && `×${standing}`)}</small>
            </span>
            <Conditions of={{ conditions: conditionsAmong(foes) }} />
          </li>
        );
      })}
    </ol>
  );
}

/** A total has no label here, so one from before the latest call would be read as an answer to it. */
function isCurrent({ rolls }: View, roll: RollView): boolean {
  const later = rolls.slice(rolls.indexOf(roll) + 1);
  return (
    roll.awaiting !== undefined || !later.some(({ own, confirms, group }) => !own && !confirms && group !== roll.group)
  );
}

function Hero({ character }: { character: CharacterView }): JSX.Element {
  const { tracker, advice } = say();
  const { view } = useTable();
  const rolls = useResultsOf(character).shown.filter(isWorthShowing);
  const roll = rolls.findLast((one) => !one.confirms && isCurrent(view, one));
  const { id, name, dying, condition = "healthy" } = character;
  const lit = rolls.some((one) => needsPlayer(one) && !one.pointless) || view.turn === id;
  const health = [healthLine(character), dying && tracker.toLive(advice.percent(dying.chance))];
  return (
    <li class={`card ${condition}${lit ? " lit" : ""}`}>
      <Crest of={character} />
      <Name name={name} />
      {roll && (
        <AfterTheDice roll={roll} class={`result ${roll.outcome ?? ""}`}>
          {roll.total ?? "…"}
        </AfterTheDice>
      )}
      <Tokens character={character} />
      {showsHp(view, character) && <p class={`hint ${condition}`}>{health.filter(Boolean).join(" · ")}</p>}
      <Conditions of={character} />
    </li>
  );
}

/** For a TV: what the players know, large, with nothing to press. */
export function PartyScreen(): JSX.Element {
  const { view, name } = useTable();
  const { characters, round } = view;
  const columns = Math.ceil(characters.length / Math.ceil(characters.length / IN_A_ROW));
  const tools = (
    <>
      {round !== null && <p class="round">{roundName(round)}</p>}
      <StatusLight />
    </>
  );
  return (
    <Frame layout="tv" title={name} tools={tools} menu={<ReferenceMenu />}>
      <Order />
      <TvStage />
      {characters.length === 0 && <p class="empty">{say().common.nobodyYet}</p>}
      <ul class="tv-party" style={{ "--columns": columns || 1 }}>
        {characters.map((character) => (
          <Hero key={character.id} character={character} />
        ))}
      </ul>
    </Frame>
  );
}
