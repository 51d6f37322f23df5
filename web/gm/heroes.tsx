import type { JSX } from "preact";
import type { GmCharacterView, GmRollView } from "../../src/table/views/types.ts";
import { Conditions } from "../fight/conditions.tsx";
import { Crest } from "../parts/crest.tsx";
import { D20Icon } from "../parts/dice.tsx";
import { lettersOf } from "../parts/fit.ts";
import { paced } from "../parts/paced.tsx";
import { Tokens } from "../parts/tokens.tsx";
import { say } from "../shell/preferences.ts";
import { useGmTable } from "../table/context.tsx";
import { actionText } from "../table/names.ts";
import { ChipShow } from "../table/roll-show.tsx";
import { Tap } from "../table/tap.tsx";
import { castOf } from "./casts.tsx";
import { OpensSheet, Presence } from "./creature-sheet.tsx";
import { RollRow, stepOf } from "./roll-row.tsx";
import { hasPurse, SpendFor } from "./spend-for.tsx";
import { leadingCall } from "./table-results.ts";

/** More characters than this are lines, as they are in a narrow window. */
const ABREAST = 6;

interface Props {
  readonly character: GmCharacterView;
  /** This character's rolls, among those on the screen. */
  readonly rolls: readonly GmRollView[];
  /** The call that the banner names. */
  readonly call?: GmRollView;
  readonly connections?: number;
}

/** The other side of an opposed call makes another check. */
function isPartOf({ group, check }: GmRollView, call: GmRollView | undefined): boolean {
  return call !== undefined && group === call.group && check === call.check;
}

/** Adds a hero to the open call, if that is still the latest and a plain one. */
function AskToo({ character, call }: { character: GmCharacterView; call: GmRollView }): JSX.Element | null {
  const { view } = useGmTable();
  const { lastCall } = view;
  const { group } = call;
  if (!group || !lastCall || lastCall.opposed || lastCall.against || castOf(view, call)) return null;
  if (view.rolls.findLast(({ own }) => !own)?.group !== group) return null;
  if (view.rolls.some((roll) => roll.group === group && roll.character === character.id)) return null;
  return (
    <Tap class="link" command={{ ...lastCall, type: "callRoll", group, characters: [character.id] }}>
      {say().gm.askToo}
    </Tap>
  );
}

/** What a card shows in place of a roll. */
function AtRest({ character, call }: Pick<Props, "character" | "call">): JSX.Element {
  const words = say().gm;
  const { rules } = useGmTable();
  const { chip, lastAction, dice, actionDie, points } = character;
  if (chip || lastAction) {
    return (
      <>
        <ChipShow character={character} />
        <p>{chip || !lastAction ? words.spentOnD20 : actionText(rules, lastAction).name}</p>
      </>
    );
  }
  return (
    <>
      <D20Icon />
      <p class="hint">{call?.awaiting ? words.notAsked : points > 0 && words.pointAdds(dice, actionDie.count)}</p>
      {call?.awaiting && <AskToo character={character} call={call} />}
    </>
  );
}

function Hero({ character, rolls: shown, call, connections }: Props): JSX.Element {
  // A spend made since takes the place of the last result.
  const rolls = (character.chip ?? character.lastAction) ? shown.filter(({ awaiting }) => awaiting) : shown;
  const { name, level, npc, condition = "healthy", usesLeft } = character;
  const { hp = 0, fullHp = 0 } = character;
  const facts = [
    say().common.level(level),
    hp < fullHp && say().common.hp(hp),
    npc && say().party.npc,
    usesLeft === 0 && say().tracker.pointUsed,
  ];
  const deciding = rolls.some((roll) => stepOf(roll) === "decision");
  return (
    <li>
      <div class={`card hero${deciding ? " lit" : ""}`}>
        <div class="hero-head">
          <OpensSheet creature={{ name, character, foes: [] }} />
          <Crest of={character} />
          <h2 class="fitted" style={lettersOf(name)}>
            {name}
          </h2>
          <p class="hint">
            {facts.filter(Boolean).join(" · ")}
            {condition !== "healthy" && <span class="danger"> · {say().game.conditions[condition]}</span>}
            <Presence connections={connections} /> <Conditions of={character} />
          </p>
          {hasPurse(character) && <Tokens character={character} />}
        </div>
        <ul class="hero-rolls" aria-live="polite">
          {rolls.map((roll) => (
            <RollRow key={roll.id} roll={roll} inBanner={rolls.length === 1 && isPartOf(roll, call)} />
          ))}
        </ul>
        {rolls.length === 0 && (
          <div class="hero-rest">
            <AtRest character={character} call={call} />
          </div>
        )}
        {hasPurse(character) && rolls.length === 0 && (
          <SpendFor class="quiet hero-spend" character={character}>
            {say().player.spend}
          </SpendFor>
        )}
      </div>
    </li>
  );
}

const PacedHero = paced(Hero);

/** Always the same list, so that a card with no roll is not drawn again for another's. */
const NO_ROLLS: readonly GmRollView[] = [];

/** A card for each character, with their points and their rolls. `rolls` are those on the screen. */
export function Heroes({ rolls }: { rolls: readonly GmRollView[] }): JSX.Element {
  const { view, access } = useGmTable();
  const playing = view.characters.filter(({ retired }) => !retired);
  const call = leadingCall(rolls);
  const card = (character: GmCharacterView): JSX.Element => {
    const theirs = rolls.filter((roll) => roll.character === character.id);
    return (
      <PacedHero
        key={character.id}
        character={character}
        rolls={theirs.length > 0 ? theirs : NO_ROLLS}
        call={character.npc && theirs.length === 0 ? undefined : call}
        connections={access?.seats.find((seat) => seat.character === character.id)?.connections}
      />
    );
  };
  return (
    <ol
      class={playing.length > ABREAST ? "heroes many" : "heroes"}
      style={{ "--across": Math.max(4, playing.length) }}
      aria-label={say().party.party}
    >
      {[...playing.filter(({ npc }) => !npc), ...playing.filter(({ npc }) => npc)].map(card)}
    </ol>
  );
}
