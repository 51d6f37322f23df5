import type { CharacterView } from "../../src/table/views/types.ts";
import { useTable } from "../table/context.tsx";
import type { KnownFoe } from "../table/names.ts";
import { useRemembered } from "../table/remembered.ts";

/** A player's request to attack touch or flat-footed AC, where the weapon and the round do not already say so. */
export interface Defence {
  readonly touch?: true;
  readonly flatFooted?: true;
}

/** What a character's own attacks are made against. */
export interface Aim {
  readonly foe?: KnownFoe;
  readonly defence: Defence;
  pick(foe: KnownFoe | undefined): void;
  meet(defence: Defence): void;
}

/**
 * When the chosen foe falls, the aim moves to the next of its group, or else to the first in sight. One that is down
 * may regenerate, so it can still be picked, and keeps the aim if none stands.
 */
export function useAim({ id }: CharacterView): Aim {
  const { view } = useTable();
  const foes: readonly KnownFoe[] = view.foes;
  const chosen = useRemembered<string | null>(`foe of ${id}`, null);
  const pickedDown = useRemembered<string | null>(`fallen foe of ${id}`, null);
  const asked = useRemembered<{ on?: string; defence: Defence }>(`defence met by ${id}`, { defence: {} });
  const last = foes.find((one) => one.id === chosen.value);
  const inSight = foes.filter(({ down, hidden }) => !down && !hidden);
  const next = inSight.find(({ group }) => group && group === last?.group) ?? inSight[0];
  const stays = last && (!last.down || last.id === pickedDown.value);
  const foe = chosen.value === "" ? undefined : stays ? last : (next ?? last ?? foes.find(({ hidden }) => !hidden));
  // A feint or a touch spell is for one foe and one round.
  const on = `${foe?.id} ${view.scene} ${view.round}`;
  return {
    foe,
    defence: asked.value.on === on ? asked.value.defence : {},
    pick: (picked) => {
      chosen.value = picked?.id ?? "";
      pickedDown.value = picked?.down ? picked.id : null;
    },
    meet: (defence) => (asked.value = { on, defence }),
  };
}
