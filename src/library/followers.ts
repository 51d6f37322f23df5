import type { Language } from "../i18n/language.ts";
import { tell } from "../i18n/log.ts";
import type { Entry } from "../table/entry.ts";
import { logEntryFor } from "../table/log.ts";
import type { Audience } from "../table/seat.ts";
import { diffViews } from "../table/view/patch.ts";
import type { View } from "../table/view/types.ts";
import type { Views } from "../table/view/viewer.ts";
import type { Update } from "./types.ts";

interface Follower {
  readonly audience: Audience;
  readonly listener: (update: Update) => void;
}

/** Those who follow one table. */
export class Followers {
  readonly #language: Language;
  readonly #followers = new Set<Follower>();
  readonly #due: [Follower, Update][] = [];

  constructor(language: Language) {
    this.#language = language;
  }

  add(follower: Follower): () => void {
    this.#followers.add(follower);
    return () => void this.#followers.delete(follower);
  }

  notify(stored: Entry, before: Views, after: Views): void {
    // A listener may send a command. Its updates then wait their turn, so that everyone hears the same order.
    const calling = this.#due.length > 0;
    for (const follower of this.#followers) {
      const view = after[follower.audience];
      const patch = diffViews<View>(before[follower.audience], view);
      if (!patch) continue;
      const entry = logEntryFor(stored, follower.audience);
      this.#due.push([follower, { view, patch, entry, sentences: entry ? tell(entry, this.#language) : [] }]);
    }
    if (calling) return;
    for (const [follower, update] of this.#due) this.#call(follower, update);
    this.#due.length = 0;
  }

  #call(follower: Follower, update: Update): void {
    try {
      if (this.#followers.has(follower)) follower.listener(update);
    } catch (error) {
      // Thrown from `send`, it would pass for a command that failed, and be sent again.
      queueMicrotask(() => {
        throw error;
      });
    }
  }
}
