import type { JSX } from "preact";
import type { GmCharacterView } from "../../src/table/views/types.ts";
import { Crest } from "../parts/crest.tsx";
import { say } from "../shell/preferences.ts";
import { useTable } from "../table/context.tsx";
import type { KnownFoe } from "../table/names.ts";
import { Conditions } from "./conditions.tsx";
import "../styles/fight.css";

interface Props {
  readonly picked: { value: readonly string[] };
  /** Makes the picker choose a single creature, with the first tap. */
  readonly onOne?: (id: string) => void;
  readonly partyFirst?: boolean;
}

/** The foes and the party, as tiles. */
export function TargetPicker({ picked, onOne, partyFirst }: Props): JSX.Element {
  const { fight: words, common } = say();
  const { view } = useTable();
  const foes: readonly KnownFoe[] = view.foes;
  const characters: readonly GmCharacterView[] = view.characters;
  const heroes = characters.filter(
    ({ foe, npc, retired, condition }) => !(foe || npc || retired) && condition !== "dead",
  );
  const has = (ids: readonly string[]): boolean => ids.every((id) => picked.value.includes(id));
  const toggle = (ids: readonly string[]): void => {
    const others = picked.value.filter((id) => !ids.includes(id));
    picked.value = has(ids) ? others : [...others, ...ids];
  };
  const side = (
    name: string,
    all: readonly string[],
    creatures: readonly (KnownFoe | GmCharacterView)[],
  ): JSX.Element => (
    <div key={name} class="tiles targets">
      {creatures.map((one) => (
        <button
          type="button"
          key={one.id}
          aria-pressed={onOne ? undefined : has([one.id])}
          onClick={() => (onOne ? onOne(one.id) : toggle([one.id]))}
        >
          <Crest of={one} /> {one.name}{" "}
          {"down" in one && one.down ? (
            <small>{words.isDown}</small>
          ) : (
            one.hp !== undefined && <small>{common.hp(one.hp)}</small>
          )}
          <Conditions of={one} />
        </button>
      ))}
      {!onOne && all.length > 1 && (
        <button type="button" class="quiet" aria-pressed={has(all)} onClick={() => toggle(all)}>
          {name}
        </button>
      )}
    </div>
  );
  // One that is down may still regenerate, so it stays a target.
  const standing = foes.filter(({ down }) => !down);
  const sides = [
    side(
      words.allFoes,
      standing.filter(({ hidden }) => !hidden).map(({ id }) => id),
      [...standing, ...foes.filter(({ down }) => down)],
    ),
    side(words.wholeParty, view.party, heroes),
  ];
  return (
    <fieldset class="stack">
      <legend>{onOne ? words.onWhomAtOnce : words.onWhom}</legend>
      {partyFirst ? sides.reverse() : sides}
    </fieldset>
  );
}
