import type { JSX } from "preact";
import { gmWording } from "../../src/i18n/screens/gm.ts";
import type { GmRollView, GmView } from "../../src/table/view/types.ts";
import { say } from "../shell/preferences.ts";
import { useGmTable } from "../table/context.tsx";
import { nameOf, needsPlayer } from "../table/names.ts";
import { useNews, worthShowing } from "../table/results.ts";
import { Tap } from "../table/tap.tsx";
import { RollRow } from "./roll-row.tsx";

/** The results that the GM is about to read out. They stay until the next call, verdict or round. */
function useShown({ rolls, round }: GmView): GmRollView[] {
  const signs = rolls.flatMap(({ id, own, outcome }) => [own ? "" : `called ${id}`, outcome ? `ruled ${id}` : ""]);
  const news = useNews(rolls, ["", `round ${round}`, ...signs]);
  return worthShowing(rolls, [...news, ...rolls.slice(-1)]);
}

/** Whether the GM may speak, and the rolls that it depends on. */
export function OpenRolls(): JSX.Element {
  const words = say(gmWording);
  const { view } = useGmTable();
  const shown = useShown(view);
  const deciding = (rolls: readonly GmRollView[]): string[] => [
    ...new Set(rolls.filter(needsPlayer).map((roll) => nameOf(view, roll.character))),
  ];
  // Players often say their total and never tap Keep. Such a roll does not hold up one that the GM called since.
  const lastCall = view.rolls.findLastIndex(({ own }) => !own);
  const leftOpen = view.rolls.filter(({ own, opposes }, index) => own && !opposes && index < lastCall);
  const open = view.rolls.filter((roll) => roll.awaiting && !leftOpen.includes(roll));
  const called = open.filter((roll) => !roll.own);
  const waitingFor = deciding(open);
  const undecided = deciding(leftOpen);
  const state = open.length === 0 ? "idle" : waitingFor.length > 0 ? "hold" : "clear";
  return (
    <section class="open-rolls" aria-label={words.rolls}>
      <div class={`signal ${state}`}>
        <p role="status">
          <b>{words.signals[state]}</b>{" "}
          <span>
            {state === "hold" ? words.waitingFor(waitingFor) : undecided.length > 0 && words.leftOpen(undecided)}
          </span>
        </p>
        {called.length > 0 && (
          <Tap class="primary" blocked={called.some(needsPlayer)} command={{ type: "revealAll" }}>
            {words.revealAll}
          </Tap>
        )}
      </div>
      <ul aria-live="polite">
        {shown.map((roll) => (
          <RollRow key={roll.id} roll={roll} />
        ))}
      </ul>
    </section>
  );
}
