import type { JSX } from "preact";
import { gameWording } from "../../src/i18n/game.ts";
import { playerWording } from "../../src/i18n/screens/player.ts";
import { CLASS_FEATURE } from "../../src/rules/terms.ts";
import type { CharacterView, SpendView } from "../../src/table/view/types.ts";
import { named, say } from "../shell/preferences.ts";
import { useTable } from "../table/context.tsx";
import { whyNot } from "../table/names.ts";
import { Tap } from "../table/tap.tsx";

function Action({ character, spend }: { character: CharacterView; spend: SpendView }): JSX.Element {
  const words = say(playerWording);
  const game = say(gameWording);
  const { rules } = useTable();
  const { action, option, cost, refusal } = spend;
  const entry =
    action === CLASS_FEATURE ? rules.traits.get(option ?? "") : (rules.actions.get(action) ?? rules.traits.get(action));
  const name = named(entry?.name ?? (action === CLASS_FEATURE ? game.classFeature : action));
  const ends = action !== CLASS_FEATURE && option !== undefined;
  const price = ends ? words.end : cost > 0 ? game.points(cost) : words.start;
  return (
    <Tap
      class={ends ? "action running" : "action"}
      blocked={refusal !== undefined}
      command={{ type: "act", character: character.id, action, option }}
    >
      <span>
        {name} <small>{refusal ? whyNot(refusal) : named(entry?.description ?? "")}</small>
      </span>
      <b>{price}</b>
    </Tap>
  );
}

/**
 * Only what this character has. Stabilising stays out of the way of someone who is known not to be dying, and is
 * `urgent` for someone who is.
 */
export function SpecialActions({
  character,
  urgent = false,
}: {
  character: CharacterView;
  urgent?: boolean;
}): JSX.Element | null {
  const { rules } = useTable();
  const isUrgent = (action: string): boolean =>
    character.condition === "dying" && rules.actions.get(action)?.stabilizes === true;
  const spends = character.spends.filter(
    ({ action, refusal }) => action !== "boost" && refusal !== "not-dying" && isUrgent(action) === urgent,
  );
  if (spends.length === 0) return null;
  return (
    <section class="actions" aria-label={urgent ? undefined : say(playerWording).specialActions}>
      {spends.map((spend) => (
        <Action key={`${spend.action} ${spend.option}`} character={character} spend={spend} />
      ))}
    </section>
  );
}
