import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { gameWording } from "../../src/i18n/game.ts";
import { playerWording } from "../../src/i18n/screens/player.ts";
import type { Command, CommandOf } from "../../src/table/command.ts";
import { GM } from "../../src/table/seat.ts";
import type { CharacterView, RollView } from "../../src/table/view/types.ts";
import { Choice } from "../parts/choice.tsx";
import { ActionDice } from "../parts/dice.tsx";
import { Tokens } from "../parts/tokens.tsx";
import { say } from "../shell/preferences.ts";
import { newId, useTable } from "../table/context.tsx";
import { needsPlayer, traitName } from "../table/names.ts";
import { Dock } from "./dock.tsx";
import { RollCard } from "./roll-card.tsx";
import { SpecialActions } from "./special-actions.tsx";
import { UsualRolls } from "./usual-rolls.tsx";

/** Makes the command that opens one of this character's own rolls. */
export type OwnRoll = (terms: Omit<CommandOf<"openRoll">, "type" | "roll" | "character">) => Command;

/** The GM is waiting on a called roll, so it comes before the player's own; a decision comes before a new d20. */
function mostUrgent(rolls: readonly RollView[]): RollView | undefined {
  const rank = ({ own, awaiting }: RollView): number => (own ? 2 : 0) + (awaiting === "decision" ? 0 : 1);
  return rolls.filter(needsPlayer).sort((a, b) => rank(a) - rank(b))[0];
}

/** The open rolls, and the last settled one until something newer takes its place. */
function onStage(rolls: readonly RollView[], character: CharacterView): RollView[] {
  const last = character.chip ? undefined : rolls.at(-1);
  const staged = rolls.filter((roll) => roll.awaiting || roll === last || roll.id === last?.confirms);
  // A settled confirmation gives way to its attack, which now has the damage.
  return last?.confirms && !last.awaiting ? staged : staged.reverse();
}

function Purse({ character }: { character: CharacterView }): JSX.Element {
  const words = say(playerWording);
  const game = say(gameWording);
  const { rules } = useTable();
  const { lost } = character.nextRefill;
  return (
    <section class="purse" aria-live="polite">
      <Tokens character={character} />
      {character.temporary.map(({ points, trait, reason, until }, index) => (
        <p key={index} class="hint temporary">
          +{points} · {trait ? traitName(rules, trait) : (reason ?? words.award)} · {game.until[until]}
        </p>
      ))}
      {lost > 0 && <p class="hint">{words.willLose(lost, rules.refill)}</p>}
    </section>
  );
}

/** Everything that one character can do: the body of the player's screen, and how the GM acts for anyone. */
export function Hand({ character }: { character: CharacterView }): JSX.Element {
  const words = say(playerWording);
  const { view, seat } = useTable();
  const aimedAt = useSignal<string | undefined>(undefined);
  const rolls = view.rolls.filter((roll) => roll.character === character.id);
  const active = mostUrgent(rolls);
  const staged = onStage(rolls, character).filter((roll) => roll !== active);
  const foe = aimedAt.value === "" ? "" : (view.foes.find(({ id }) => id === aimedAt.value) ?? view.foes[0])?.id;
  const ownRoll: OwnRoll = (terms) => ({
    ...terms,
    type: "openRoll",
    roll: newId(),
    character: character.id,
    own: seat === GM || undefined,
    foe: (terms.kind === "attack" && foe) || undefined,
  });
  const aim = {
    get value(): string | undefined {
      return foe;
    },
    set value(id: string | undefined) {
      aimedAt.value = id;
    },
  };
  const { chip } = character;
  const top = useRef<HTMLDivElement>(null);
  const front = active ?? staged[0];
  // What needs the player is at the top, which a long list of rolls may have scrolled away.
  useLayoutEffect(() => {
    (top.current?.closest("dialog") ?? document.scrollingElement)?.scrollTo(0, 0);
  }, [front?.id, front?.awaiting, chip]);
  const others = (
    <div class="stack">
      <UsualRolls character={character} ownRoll={ownRoll} />
      {view.foes.length > 0 && character.savedRolls.some(({ kind }) => kind === "attack") && (
        <Choice
          legend={words.against}
          signal={aim}
          options={[...view.foes.map(({ id, name }) => [id, name] as const), ["", words.someoneElse]]}
        />
      )}
      <SpecialActions character={character} />
    </div>
  );
  return (
    <div class="hand-body" ref={top}>
      <Purse character={character} />
      <section class="stage" aria-live="polite" aria-label={words.rolls}>
        {active && <RollCard key={active.id} roll={active} character={character} />}
        {chip && (
          <article class="card chip-spent" key={character.seen}>
            <h2>{chip.refunded ? words.refunded : words.pointSpent}</h2>
            {chip.dice.length > 0 && <ActionDice dice={chip.dice} />}
            <p>{chip.dice.length > 0 ? words.addToRoll(chip.bonus) : words.rollYourDice(character.dice)}</p>
          </article>
        )}
        {staged.map((roll, index) => (
          <RollCard key={roll.id} roll={roll} character={character} minor={active !== undefined || index > 0} />
        ))}
        {!active && !chip && staged.length === 0 && <p class="empty">{words.idle}</p>}
      </section>
      {active ? (
        <details>
          <summary>{words.somethingElse}</summary>
          {others}
        </details>
      ) : (
        others
      )}
      <Dock character={character} roll={active} ownRoll={ownRoll} />
    </div>
  );
}
