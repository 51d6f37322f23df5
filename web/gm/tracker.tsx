import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { rollName } from "../../src/i18n/game.ts";
import type { GmRollView } from "../../src/table/views/types.ts";
import { Conditions } from "../fight/conditions.tsx";
import { Crest } from "../parts/crest.tsx";
import { Opener } from "../parts/dialog.tsx";
import { paced } from "../parts/paced.tsx";
import { Tokens } from "../parts/tokens.tsx";
import { say } from "../shell/preferences.ts";
import { useGmTable } from "../table/context.tsx";
import { boostOf } from "../table/names.ts";
import { ChipShow } from "../table/roll-show.tsx";
import { Tap } from "../table/tap.tsx";
import { type Body, type Combatant, isCharacter, isKnockedOut, titleOf } from "./combatants.ts";
import { OpensSheet, Presence } from "./creature-sheet.tsx";
import { armourOf } from "./defences.ts";
import { HitPoints } from "./hit-points.tsx";
import { numberOf } from "./members.tsx";
import { hasPurse, SpendFor } from "./spend-for.tsx";
import { hasResult } from "./table-results.ts";
import { PlaceForm } from "./turns.tsx";

/** A line's props are plain values, so that in a crowd only the lines that changed are drawn again. */
interface LineProps {
  readonly combatant: Combatant;
  readonly hasTurn: boolean;
  /** Whether there is an order to have a place in. */
  readonly ordered: boolean;
  /** The phones on the character's seat, if someone holds it. */
  readonly connections?: number;
  /** The name of the roll that a point would go on. */
  readonly aim?: string;
  /** Set while the screen shows a result of this character's. */
  readonly settled: boolean;
}

function Tags({ combatant: { character, foes, place }, ordered, aim }: LineProps): JSX.Element {
  const words = say().tracker;
  const { condition = "healthy", usesLeft, npc } = character ?? {};
  const tags = [
    npc && foes.length === 0 && say().party.npc,
    foes[0]?.hidden && words.hidden,
    ordered && !place && foes.length > 0 && words.noTurn,
    place?.surprised && words.surprised,
    usesLeft === 0 && words.pointUsed,
    aim && words.goesOn(aim),
  ];
  return (
    <small class="clipped">
      {condition !== "healthy" && <span class="danger">{say().game.conditions[condition]} </span>}
      {tags.filter(Boolean).join(" · ")}
    </small>
  );
}

function Heading(props: LineProps): JSX.Element {
  const { combatant, connections } = props;
  const { character } = combatant;
  return (
    <div class="combatant-name">
      <OpensSheet creature={combatant} />
      <h3 class="clipped">{titleOf(combatant)}</h3>
      <Presence connections={connections} />
      <Tags {...props} />
      {character?.chip && <ChipShow character={character} />}
    </div>
  );
}

/** Conditions, and the hit points that the bar does not show. */
function Afflictions({ body }: { body: Body }): JSX.Element | null {
  const words = say().fight;
  const { temporaryHp, nonlethal, conditions = [] } = body;
  if (!temporaryHp && !nonlethal && conditions.length === 0) return null;
  return (
    <div class="row afflictions">
      {!isCharacter(body) && body.group && <b>{numberOf(body)}</b>}
      {!isCharacter(body) && isKnockedOut(body) && <small class="danger">{say().foes.knockedOut}</small>}
      <Conditions of={body} />
      {temporaryHp ? <small>{words.temporaryHp(temporaryHp)}</small> : null}
      {nonlethal ? <small>{words.nonlethal(nonlethal)}</small> : null}
    </div>
  );
}

function Line(props: LineProps): JSX.Element {
  const words = say().tracker;
  const { combatant, hasTurn, ordered, settled } = props;
  const { id, name, character, foes, place } = combatant;
  const [foe] = foes;
  const body = foe ? !foe.group && foe : character;
  const purse = character && hasPurse(character) && character;
  const out = character?.condition === "dead" || (foe && foes.every((one) => one.down && !isKnockedOut(one)));
  const line = useRef<HTMLLIElement>(null);
  useEffect(() => {
    // Only the list scrolls: in a narrow window, the page stays where the GM left it.
    const list = line.current?.parentElement;
    if (hasTurn && list && list.scrollHeight > list.clientHeight) line.current?.scrollIntoView({ block: "nearest" });
  }, [hasTurn]);
  const placing = (
    <>
      {ordered && <small>{place ? (place.initiative ?? "·") : "+"}</small>}
      <Crest of={foe ? { name } : (character ?? { name })} />
    </>
  );
  return (
    <li ref={line} class={`combatant${hasTurn ? " has-turn" : ""}${out ? " out" : ""}`} aria-current={hasTurn}>
      <Opener class="place" label={placing} name={words.placeOf(name, place?.initiative)} title={name}>
        {(close) => <PlaceForm combatant={combatant} onDone={close} />}
      </Opener>
      <div class="combatant-body">
        <Heading {...props} />
        {foe && <p class="hint">{armourOf(foe)}</p>}
        {purse && <Tokens character={purse} />}
        {(foe ? foes : character ? [character] : []).map((one) => (
          <Afflictions key={one.id} body={one} />
        ))}
      </div>
      {purse && (
        <SpendFor class="quiet spend-for" character={purse} settled={settled}>
          <i class="shard" />
        </SpendFor>
      )}
      {body && <HitPoints body={body} />}
      {foe?.group && (
        <div class="members">
          {foes.map((member) => (
            <HitPoints key={member.id} body={member} number={numberOf(member)} />
          ))}
        </div>
      )}
      {place?.waiting && (
        <div class="waiting">
          <small>{[words.waiting[place.waiting], place.trigger].filter(Boolean).join(" · ")}</small>
          <Tap name={`${words.actNow} · ${name}`} command={{ type: "actNow", participant: id }}>
            {words.actNow}
          </Tap>
        </div>
      )}
    </li>
  );
}

const PacedLine = paced(Line);

interface Props {
  readonly combatants: readonly Combatant[];
  /** The rolls that are on the screen. */
  readonly rolls: readonly GmRollView[];
}

/** Everyone in the fight, in the order of play once there is one. */
export function Tracker({ combatants, rolls }: Props): JSX.Element {
  const { view, access } = useGmTable();
  const { round, order } = view;
  const line = (combatant: Combatant): JSX.Element => {
    const { id, character } = combatant;
    const aim = character && view.rolls.find((roll) => roll.id === boostOf(character).roll);
    return (
      <PacedLine
        key={id}
        combatant={combatant}
        hasTurn={view.turn === id}
        ordered={round !== null || order.length > 0}
        connections={access?.seats.find((seat) => seat.character === character?.id)?.connections}
        aim={aim && rollName(aim, say())}
        settled={hasResult(rolls, character?.id)}
      />
    );
  };
  return (
    <ol class="tracker" aria-label={say().tracker.tracker}>
      {combatants.map(line)}
    </ol>
  );
}
