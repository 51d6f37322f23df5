import { useSignal } from "@preact/signals";
import type { ComponentType, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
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

/** What `fetchAhead` fetches. */
const wantedSoon: (() => Promise<void>)[] = [];

/**
 * A component whose code and words are fetched when it is first drawn, which keeps a player's first load small.
 * With `ahead`, it is fetched as soon as the player's screen is up, since a fight cannot wait for it.
 */
export function lazy<P extends object>(
  load: () => Promise<ComponentType<P>>,
  { ahead = false } = {},
): (props: P) => JSX.Element | null {
  let Ready: ComponentType<P> | undefined;
  const prepare = async (): Promise<void> => {
    Ready ??= (await Promise.all([load(), loadAllWords()]))[0];
  };
  if (ahead) wantedSoon.push(prepare);
  return (props) => {
    const { error } = useLoaded(prepare, []);
    if (Ready) return <Ready {...props} />;
    // A browser remembers a module that failed, so only a reload tries again.
    return error ? <Trouble message={say().common.unreachable} retry={() => location.reload()} /> : null;
  };
}

/** A failure is shown if and when its component is drawn. */
export function fetchAhead(): void {
  // A module that arrives may add components of its own to the list.
  if (wantedSoon.length > 0) void Promise.allSettled(wantedSoon.splice(0).map((prepare) => prepare())).then(fetchAhead);
}
