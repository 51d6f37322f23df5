import { signal, useSignal } from "@preact/signals";
import type { ComponentType, JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { loadAllWords, say } from "./preferences.ts";

const POLL_EVERY = 2000;
const HANGS_AFTER = 10_000;

export interface Loaded<T> {
  readonly value?: T;
  readonly error?: string;
  reload(): void;
}

/** Fetches when `keys` change, keeping the last value on screen meanwhile. */
export function useLoaded<T>(load: () => Promise<T>, keys: readonly unknown[]): Loaded<T> {
  const state = useSignal<Omit<Loaded<T>, "reload">>({});
  const round = useSignal(0);
  useEffect(() => {
    let wanted = true;
    const show = (next: Omit<Loaded<T>, "reload">): void => {
      if (wanted) state.value = next;
    };
    load().then(
      (value) => show({ value }),
      (error: Error) => show({ value: state.peek().value, error: error.message }),
    );
    return () => {
      wanted = false;
    };
  }, [...keys, round.value]);
  return { ...state.value, reload: () => round.value++ };
}

/** Fetches again and again, whether the last try was answered, failed or hangs. */
export function usePolled<T>(load: () => Promise<T>): Loaded<T> {
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const shown = useRef(true);
  const again = (delay: number): void => {
    clearTimeout(timer.current);
    if (shown.current) timer.current = setTimeout(loaded.reload, delay);
  };
  const loaded: Loaded<T> = useLoaded(() => {
    again(HANGS_AFTER);
    return load().finally(() => again(POLL_EVERY));
  }, []);
  useEffect(
    () => () => {
      shown.current = false;
      clearTimeout(timer.current);
    },
    [],
  );
  return loaded;
}

export function Trouble({ message, retry }: { message: string; retry: () => void }): JSX.Element {
  return (
    <div class="empty" role="alert">
      <p>{message}</p>
      <button type="button" onClick={retry}>
        {say().common.retry}
      </button>
    </div>
  );
}

/** How to fetch each component that `lazy` made. */
const fetchers = new Map<unknown, () => Promise<void>>();
/** Those that `fetchAhead` has yet to fetch. */
const wantedSoon: unknown[] = [];

/**
 * A component whose code and words are fetched when it is first drawn, which keeps a player's first load small.
 * With `ahead`, it is fetched as soon as the player's or the GM's screen is up, since a fight cannot wait for it.
 */
export function lazy<P extends object>(
  load: () => Promise<ComponentType<P>>,
  { ahead = false } = {},
): (props: P) => JSX.Element | null {
  const ready = signal<ComponentType<P>>();
  const fetchCode = async (): Promise<void> => {
    if (!ready.peek()) [ready.value] = await Promise.all([load(), loadAllWords()]);
  };
  function Lazy(props: P): JSX.Element | null {
    const failed = useSignal(false);
    // An effect would wait for a frame.
    useMemo(() => fetchCode().catch(() => (failed.value = true)), []);
    const Ready = ready.value;
    if (Ready) return <Ready {...props} />;
    // A browser remembers a module that failed, so only a reload tries again.
    return failed.value ? <Trouble message={say().common.unreachable} retry={() => location.reload()} /> : null;
  }
  fetchers.set(Lazy, fetchCode);
  if (ahead) wantedSoon.push(Lazy);
  return Lazy;
}

/** Fetches these components, if they are lazy. A failure is shown if and when its component is drawn. */
export function fetchEarly(components: readonly unknown[]): Promise<unknown> {
  return Promise.allSettled(components.map((component) => fetchers.get(component)?.()));
}

export function fetchAhead(): void {
  // A module that arrives may add components of its own to the list.
  if (wantedSoon.length > 0) void fetchEarly(wantedSoon.splice(0)).then(fetchAhead);
}
