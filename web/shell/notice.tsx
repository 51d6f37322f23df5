import { signal } from "@preact/signals";
import type { JSX } from "preact";

/** A tap dismisses a notice, but only once it has been up for this long. */
const AT_LEAST = 2000;

const notice = signal("");
let shownAt = 0;

export function notify(message: string): void {
  notice.value = message;
  shownAt = Date.now();
}

export function dismissNotice(): void {
  if (Date.now() - shownAt > AT_LEAST) notify("");
}

/** Takes the notice down if it is one of these, which are no longer true. */
export function withdraw(messages: readonly string[]): void {
  if (messages.includes(notice.peek())) notify("");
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
