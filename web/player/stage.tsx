import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { rollName } from "../../src/i18n/game.ts";
import { playerWording } from "../../src/i18n/screens/player.ts";
import type { CharacterView, RollView } from "../../src/table/view/types.ts";
import { Dialog } from "../parts/dialog.tsx";
import { ActionDice } from "../parts/dice.tsx";
import { language, say } from "../shell/preferences.ts";
import { useNews, worthShowing } from "../table/results.ts";
import { RollCard } from "./roll-card.tsx";
import { AmendForm } from "./roll-forms.tsx";

interface Props {
  readonly character: CharacterView;
  readonly rolls: readonly RollView[];
  /** The roll that the dock answers. */
  readonly active?: RollView;
  readonly onPick: (roll: string) => void;
}

/** Results that have just come in, then the newest roll and those still open. */
function useStaged({ character, rolls }: Props): RollView[] {
  const thrown = rolls.filter(({ d20 }) => d20 !== undefined).map(({ id }) => id);
  const news = useNews(rolls, character.chip ? [...thrown, "a chip"] : thrown);
  const newest = character.chip ? [] : rolls.slice(-1);
  const staged = worthShowing(rolls, [...news, ...newest]);
  // A settled confirmation gives way to its attack, which now has the damage.
  const inFront = staged.filter(
    ({ id, awaiting }) => !awaiting && !staged.some((roll) => roll.confirms === id && roll.awaiting),
  );
  return [...inFront, ...staged.filter((roll) => !inFront.includes(roll)).reverse()];
}

/** A character's rolls as cards. */
export function Stage(props: Props): JSX.Element {
  const { character, rolls, active, onPick } = props;
  const words = say(playerWording);
  const { chip } = character;
  const staged = useStaged(props).filter((roll) => roll !== active);
  // Kept here and not in a card, since cards change places while the player types.
  const amending = useSignal<string | undefined>(undefined);
  const amended = rolls.find(({ id, awaiting }) => id === amending.value && awaiting);
  const stopAmending = (): void => {
    amending.value = undefined;
  };
  const card = (roll: RollView, minor: boolean): JSX.Element => (
    <RollCard key={roll.id} roll={roll} minor={minor} onPick={onPick} onAmend={(id) => (amending.value = id)} />
  );
  const stage = useRef<HTMLElement>(null);
  const front = active ?? staged[0];
  // A long list may have scrolled the front card away, or a tall header pushed it under the dock.
  useLayoutEffect(() => {
    (stage.current?.closest("dialog") ?? document.scrollingElement)?.scrollTo(0, 0);
    stage.current?.querySelector("article")?.scrollIntoView({ block: "nearest" });
  }, [front?.id, front?.awaiting, chip]);
  return (
    <>
      <section class="stage" aria-live="polite" aria-label={words.rolls} ref={stage}>
        {active && card(active, false)}
        {chip && (
          <article class="card chip-spent" key={character.seen}>
            <h2>{chip.refunded ? words.refunded : words.pointSpent}</h2>
            {chip.dice.length > 0 && <ActionDice dice={chip.dice} />}
            <p>{chip.dice.length > 0 ? words.addToRoll(chip.bonus) : words.rollYourDice(character.dice)}</p>
          </article>
        )}
        {staged.map((roll, index) => card(roll, active !== undefined || index > 0))}
        {!front && !chip && <p class="empty">{words.idle}</p>}
      </section>
      {amended && (
        <Dialog title={rollName(amended, language.value)} onClose={stopAmending}>
          <AmendForm roll={amended} character={character} onDone={stopAmending} />
        </Dialog>
      )}
    </>
  );
}
