import type { JSX } from "preact";
import type { FollowUpView } from "../../src/table/views/types.ts";
import { say } from "../shell/preferences.ts";
import { newId, useGmTable } from "../table/context.tsx";
import { nameOf } from "../table/names.ts";
import { Tap } from "../table/tap.tsx";

/** The powers that hits have brought, the newest first. Those of one name on one target share a button. */
export function FollowUps(): JSX.Element | null {
  const words = say().foes;
  const { view } = useGmTable();
  if (view.followUps.length === 0) return null;
  const alike = ({ label, target }: FollowUpView): FollowUpView[] =>
    view.followUps.filter((one) => one.label === label && one.target === target);
  const newest = view.followUps.filter((one) => alike(one).at(-1) === one).toReversed();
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
        const { after, label, name, target } = due;
        const who = `${name} → ${nameOf(view, target)}`;
        const count = alike(due).length;
        return (
          <li key={`${target} ${label}`} class="row">
            <Tap
              class="primary two-lines"
              command={() => ({ type: "usePower", group: newId(), after, label, targets: [target] })}
            >
              {words.saveAgainst(count > 1 ? `${label} ×${count}` : label)} <small>{who}</small>
            </Tap>
            <Tap class="link" command={{ type: "skipFollowUps", label, target }}>
              {words.skip} <span class="unseen">{`${label}, ${who}`}</span>
            </Tap>
          </li>
        );
      })}
    </ul>
  );
}
