import type { JSX } from "preact";
import { say } from "../shell/preferences.ts";
import { newId, useGmTable } from "../table/context.tsx";
import { nameOf } from "../table/names.ts";
import { Tap } from "../table/tap.tsx";

/** The powers that hits have brought, the newest first. Each stays until it is used or skipped. */
export function FollowUps(): JSX.Element | null {
  const words = say().foes;
  const { view } = useGmTable();
  if (view.followUps.length === 0) return null;
  return (
    <ul class="row follow-ups">
      {view.followUps.toReversed().map(({ after, label, name, target }) => {
        const who = `${name} → ${nameOf(view, target)}`;
        return (
          <li key={`${after} ${label}`} class="row">
            <Tap
              class="primary two-lines"
              command={() => ({ type: "usePower", group: newId(), after, label, targets: [target] })}
            >
              {words.saveAgainst(label)} <small>{who}</small>
            </Tap>
            <Tap class="link" command={{ type: "skipFollowUps", after, label }}>
              {words.skip} <span class="unseen">{`${label}, ${who}`}</span>
            </Tap>
          </li>
        );
      })}
      {view.followUps.length > 2 && (
        <li>
          <Tap class="link" command={{ type: "skipFollowUps" }}>
            {words.skipAll}
          </Tap>
        </li>
      )}
    </ul>
  );
}
