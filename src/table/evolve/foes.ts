import { byId, mustFind, replaced } from "../by-id.ts";
import { stateWith } from "../copy.ts";
import { rangeFor } from "../roll.ts";
import type { Foe, TableState } from "../state.ts";
import type { Evolvers } from "./evolver.ts";
import { withRoll } from "./rolls.ts";

function withFoe(state: TableState, id: string, change: (foe: Foe) => Partial<Foe>): TableState {
  return stateWith(state, { foes: replaced(state.foes, id, (foe) => ({ ...foe, ...change(foe) })) });
}

export const FOE_EVENTS = {
  foeSet: (state, { type: _, foe: id, ...sheet }) => {
    const old = byId(state.foes, id);
    // What players have learned stays: wiping it would tell them that the AC had changed.
    const { known, knownTouch, knownFlatFooted, down, fullHp = 0 } = old ?? {};
    const foe = {
      id,
      ...sheet,
      known,
      knownTouch,
      knownFlatFooted,
      down,
      fullHp: sheet.hp && Math.max(sheet.hp, fullHp),
    };
    return stateWith(state, { foes: old ? replaced(state.foes, id, () => foe) : [...state.foes, foe] });
  },
  foeHpSet: (state, { foe, hp, roll, damage = 0 }) => {
    const next = withFoe(state, foe, ({ fullHp = hp }) => ({ hp, fullHp: Math.max(hp, fullHp) }));
    return roll === undefined ? next : withRoll(next, roll, { landed: { foe, damage } });
  },
  foeDown: (state, { foe, down }) => withFoe(state, foe, () => ({ down: down || undefined })),
  foeRemoved: (state, { foe }) => stateWith(state, { foes: state.foes.filter(({ id }) => id !== foe) }),
  rangeLearned: (state, event) => {
    const { id, group } = mustFind(state.foes, event.foe);
    const learned = { [rangeFor(event) ?? "known"]: { low: event.low, high: event.high } };
    // Those of one group have one AC.
    const isLike = (foe: Foe): boolean => foe.id === id || (group !== undefined && foe.group === group && !foe.hidden);
    return stateWith(state, { foes: state.foes.map((foe) => (isLike(foe) ? { ...foe, ...learned } : foe)) });
  },
} satisfies Partial<Evolvers>;
