import { type Signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  /** Each with its key. */
  readonly children: readonly JSX.Element[];
  /** Set while some have yet to be drawn. */
  readonly unfinished: Signal<boolean>;
}

/** Adds one new child a frame, so that a long list of heavy ones never freezes the page. */
export function Gradually({ children, unfinished }: Props): JSX.Element {
  const drawn = useRef<ReadonlySet<unknown>>(new Set());
  const frames = useSignal(0);
  const next = children.find(({ key }) => !drawn.current.has(key));
  const shown = children.filter((child) => child === next || drawn.current.has(child.key));
  const more = shown.length < children.length;
  drawn.current = new Set(shown.map(({ key }) => key));
  useLayoutEffect(() => {
    unfinished.value = more;
  }, [more]);
  useEffect(() => {
    if (more) frames.value++;
  }, [more, frames.value]);
  return <>{shown}</>;
}
