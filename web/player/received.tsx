import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { CharacterView } from "../../src/table/views/types.ts";
import { named, say } from "../shell/preferences.ts";
import { useTable } from "../table/context.tsx";
import { figuresOf } from "./saved-rolls.ts";

/** The bonuses that someone else has switched on, until the player next does something. */
export function Received({ character }: { character: CharacterView }): JSX.Element {
  const busy = useTable().busy.value;
  const on = character.bonuses.filter((bonus) => bonus.on);
  const before = useRef(on);
  const news = useSignal<readonly string[]>([]);
  useLayoutEffect(() => {
    if (busy) news.value = [];
  }, [busy]);
  useLayoutEffect(() => {
    const come = on.filter(({ id, given }) => (given || !busy) && !before.current.some((had) => had.id === id));
    before.current = on;
    if (come.length > 0) news.value = [...news.value, ...come.map(({ id }) => id)];
  });
  const told = on.filter(({ id }) => news.value.includes(id)).map((one) => `${named(one.name)} ${figuresOf(one)}`);
  return (
    <p class={told.length > 0 ? "banner" : "unseen"} aria-live="polite">
      {told.length > 0 && say().player.received(told.join(", "))}
    </p>
  );
}

/** A level that came while the screen was watching, until the player next does something or their points change. */
export function NewLevel({ character: { level, points } }: { character: CharacterView }): JSX.Element {
  const busy = useTable().busy.value;
  const before = useRef({ level, points, gained: false });
  const { current: was } = before;
  const gained = !busy && (level > was.level || (was.gained && level === was.level && points === was.points));
  before.current = { level, points, gained };
  return (
    <p class={gained ? "banner new-level" : "unseen"} aria-live="polite">
      {gained && say().player.newLevel(level, points)}
    </p>
  );
}
