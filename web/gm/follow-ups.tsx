import type { JSX } from "preact";
import type { FollowUpView } from "../../src/table/views/types.ts";
import { say } from "../shell/preferences.ts";
import { newId, useGmTable } from "../table/context.tsx";
import { nameOf } from "../table/names.ts";
import { Tap } from "../table/tap.tsx";

/** The powers that hits have brought, the newest first. Those of one name on one target are used together. */
export function FollowUps(): JSX.Element | null {
  const words = say().foes;
  const { view, send, busy } = useGmTable();
  if (view.followUps.length === 0) return null;
  const alike = ({ label, target }: FollowUpView): FollowUpView[] =>
    view.followUps.filter((one) => one.label === label && one.target === target);
  const newest = view.followUps.filter((one) => alike(one).at(-1) === one).toReversed();
  const askAll = async (due: readonly FollowUpView[]): Promise<void> => {
    if (busy.peek()) return;
    for (const { after, label, target } of due) {
      if (!(await send({ type: "usePower", group: newId(), after, label, targets: [target] }))) return;
    }
  };
  return (
    <ul class="row follow-ups">
      {newest.length > 2 && (
        <li>
          <Tap class="link" command={{ type: "skipFollowUps" }}>
            {words.skipAll}
          </Tap>
        </li>
      )}
      {newest.map((due) => {
        const { label, target } = due;
        const all = alike(due);
        const who = `${[...new Set(all.map(({ name }) => name))].join(", ")} → ${nameOf(view, target)}`;
        return (
          <li key={`${target} ${label}`} class="row">
            <button type="button" class="primary two-lines" aria-disabled={busy} onClick={() => askAll(all)}>
              {words.saveAgainst(all.length > 1 ? `${label} ×${all.length}` : label)} <small>{who}</small>
            </button>
            <Tap class="link" command={{ type: "skipFollowUps", label, target }}>
              {words.skip} <span class="unseen">{`${label}, ${who}`}</span>
            </Tap>
          </li>
        );
      })}
    </ul>
  );
}
