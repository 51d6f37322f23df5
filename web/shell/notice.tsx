import { signal } from "@preact/signals";
import type { JSX } from "preact";

const SHOWN_FOR = 7000;

const notice = signal("");
let timer: ReturnType<typeof setTimeout> | undefined;

export function notify(message: string): void {
  notice.value = message;
  clearTimeout(timer);
  if (message) timer = setTimeout(() => notify(""), SHOWN_FOR);
}

/** Runs something that the user asked for, and shows why if it fails. */
export async function attempt(work: () => Promise<unknown>): Promise<void> {
  try {
    await work();
  } catch (error) {
    notify(error instanceof Error ? error.message : String(error));
  }
}

export function Notice(): JSX.Element {
  return (
    <div class="notice" role="alert">
      {notice.value && <p>{notice.value}</p>}
    </div>
  );
}
