import { signal, useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { GM } from "../../src/table/seat.ts";
import { needsPlayer } from "../../src/table/views/waits.ts";
import { Crest } from "../parts/crest.tsx";
import { Homecoming } from "../post/homecoming.tsx";
import { InstructionsButton } from "../post/instructions-button.tsx";
import { Frame } from "../shell/frame.tsx";
import { fetchAhead } from "../shell/loading.tsx";
import { say } from "../shell/preferences.ts";
import { StatusLight, useTable } from "../table/context.tsx";
import { alliesOf, characterLine, isFight, showsHp } from "../table/names.ts";
import { ReferenceMenu } from "../table/reference-menu.tsx";
import { DiceChoice } from "./dice-choice.tsx";
import { EmblemPicker } from "./emblem-picker.tsx";
import { Hand } from "./hand.tsx";
import { HitPoints } from "./hit-points.tsx";
import { PartyRolls } from "./party-rolls.tsx";
import { TurnOrder } from "./turn-order.tsx";

const room = matchMedia("(min-width: 56rem) and (min-height: 30.1rem)");
const wide = signal(room.matches);
room.addEventListener("change", ({ matches }) => (wide.value = matches));

interface Props {
  readonly character: string;
  /** The other characters that this phone holds, and the way to each. */
  readonly others?: readonly { readonly character: string; readonly link: string }[];
  /** More for the menu, and in place of the line that shows the round. */
  readonly menu?: ComponentChildren;
  readonly roundBar?: JSX.Element;
  /** More for the header. */
  readonly tools?: ComponentChildren;
  /** It is a picture of a phone inside another page, and fills a flex column there. */
  readonly inset?: boolean;
}

export function PlayerScreen({ character: own, others = [], menu, roundBar, tools, inset }: Props): JSX.Element {
  const words = say().player;
  const { view, name, seat } = useTable();
  const picked = useSignal(own);
  useEffect(fetchAhead, []);
  const here = view.characters.filter(({ id, master }) => id === own || master === own);
  const character = here.find(({ id }) => id === picked.value) ?? here[0];
  const held = view.characters.filter(
    (one) => here.includes(one) || others.some((other) => other.character === one.id),
  );
  const allies = alliesOf(view, character);
  const pick = (id: string): void => {
    const link = others.find((other) => other.character === id)?.link;
    if (link) location.replace(link);
    else picked.value = id;
  };
  const withHp = character && (seat === GM || showsHp(view, character));
  // A player who is alone on the offline site has no foes, and only counts rounds.
  const fighting = isFight(view) || (seat === GM && view.round !== null);
  const withHeart =
    character && ((withHp && character.hp !== undefined) || fighting || character.conditions.length > 0);
  const subtitle = character && (withHp ? characterLine(character) : say().common.level(character.level));
  const hand = character && (
    <Hand key={character.id} character={character} roundBar={roundBar ?? <TurnOrder character={character} />} />
  );
  if (inset && character) {
    return (
      <>
        <div class="top hand">
          <Crest of={character} />
          <div class="heading">
            <h2 class="clipped">{character.name}</h2>
            <p>{subtitle}</p>
          </div>
        </div>
        <div class="hand inset">{hand}</div>
      </>
    );
  }
  return (
    <Frame
      layout="hand"
      emblem={character && <EmblemPicker character={character} />}
      title={character?.name ?? name}
      subtitle={subtitle}
      tools={
        <>
          {tools}
          {withHeart && <HitPoints character={character} />}
          <StatusLight />
        </>
      }
      menu={
        <>
          {character && <InstructionsButton character={character} />}
          <DiceChoice />
          <ReferenceMenu />
          {menu}
        </>
      }
    >
      {held.some((one) => one !== character) && (
        <nav class="row held" aria-label={words.characters}>
          {held.map(({ id, name: label }) => (
            <button type="button" class="chip" key={id} aria-pressed={id === character?.id} onClick={() => pick(id)}>
              <span class="clipped">{label}</span>
              {view.rolls.some((roll) => roll.character === id && needsPlayer(roll)) && (
                <i class="due" role="img" aria-label={words.due} />
              )}
            </button>
          ))}
        </nav>
      )}
      <Homecoming />
      {hand ?? <p class="empty">{words.retired}</p>}
      {wide.value && allies.length > 0 && <PartyRolls allies={allies} />}
    </Frame>
  );
}
