import { type Signal, signal } from "@preact/signals";

const PREFIX = "action-points:";

/** A setting that this browser remembers and its tabs share. Where storage is refused, it lasts as long as the page. */
export function stored<T>(name: string, initial: T): Signal<T> {
  const key = PREFIX + name;
  const read = (): T => {
    try {
      return JSON.parse(localStorage.getItem(key) ?? "");
    } catch {
      return initial;
    }
  };
  const value = signal(read());
  let known = value.peek();
  value.subscribe((current) => {
    if (current === known) return;
    known = current;
    try {
      localStorage.setItem(key, JSON.stringify(current));
    } catch {
      // Only a setting is lost: the game itself is never kept here.
    }
  });
  globalThis.addEventListener?.("storage", (event) => {
    if (event.key !== key) return;
    known = read();
    value.value = known;
  });
  return value;
}
