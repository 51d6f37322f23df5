import { signal } from "@preact/signals";

/** Whether the browser has promised not to clear the games when it runs short of room. */
export const persistent = signal(false);

// `navigator.storage` is missing on plain HTTP.
function note(answer: Promise<boolean> | undefined): void {
  answer?.then(
    (granted) => (persistent.value = granted),
    () => undefined,
  );
}

note(navigator.storage?.persisted());

/** Some browsers put the question to the user, so it waits until there is a game to keep. */
export function askToPersist(): void {
  note(navigator.storage?.persist());
}
