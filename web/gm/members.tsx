import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { GmFoeView } from "../../src/table/views/types.ts";
import { say } from "../shell/preferences.ts";

interface Member {
  /** The one who acts: the one picked, or else the first who stands. */
  readonly foe?: GmFoeView;
  readonly pick: (id: string) => void;
  /** Passes to the next member who is not down, if there is one. */
  readonly next: () => void;
}

/** A group has one turn, in which its members act one after the other. */
export function useMember(foes: readonly GmFoeView[]): Member {
  const picked = useSignal<string | undefined>(undefined);
  const passed = useSignal<readonly string[]>([]);
  const standing = foes.filter(({ down }) => !down);
  // An undo takes back a member's attack, and so gives it the turn again.
  const undone = standing.find(({ id, attacked }) => passed.value.includes(id) && !attacked);
  const foe = undone ?? standing.find(({ id }) => id === picked.value) ?? standing[0] ?? foes[0];
  return {
    foe,
    pick: (id) => {
      passed.value = [];
      picked.value = id;
    },
    next: () => {
      if (foe) passed.value = [...passed.value, foe.id];
      picked.value = (standing[standing.findIndex(({ id }) => id === foe?.id) + 1] ?? foe)?.id;
    },
  };
}

export function numberOf({ name }: GmFoeView): string | undefined {
  return name.split(" ").at(-1);
}

export function Members({ foes, member }: { foes: readonly GmFoeView[]; member: Member }): JSX.Element | null {
  const standing = foes.filter(({ down }) => !down);
  if (standing.length < 2) return null;
  return (
    <fieldset class="row who-acts">
      <legend class="unseen">{say().foes.whoActs}</legend>
      {standing.map((foe) => (
        <button
          type="button"
          key={foe.id}
          aria-label={foe.name}
          aria-pressed={foe.id === member.foe?.id}
          onClick={() => member.pick(foe.id)}
        >
          {numberOf(foe)}
          {foe.attacked && "✓"}
        </button>
      ))}
    </fieldset>
  );
}
