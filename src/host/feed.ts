import type { Language } from "../i18n/language.ts";
import type { ServerMessage } from "../protocol/messages.ts";
import type { Entry } from "../table/entry.ts";
import { type EntrySource, LOG_PAGE, type LogEntry, logEntryFor, readLog } from "../table/log.ts";
import type { Audience } from "../table/seat.ts";
import { diffViews, type Patch } from "../table/view/patch.ts";
import type { View } from "../table/view/types.ts";
import type { Views } from "../table/view/viewer.ts";
import { wordEntry } from "./wording.ts";

/** How a message carries new entries: not at all, bare, or with sentences in a language. */
type LogForm = "none" | "bare" | Language;

/** What one commit changed for one audience. All its listeners share it, and each part is made only when asked for. */
export class Change {
  readonly view: View;
  readonly patch: Patch;
  readonly audience: Audience;
  readonly #stored: readonly Entry[];
  #entries: readonly LogEntry[] | undefined;
  readonly #json: Partial<Record<LogForm, string>> = {};

  constructor(audience: Audience, view: View, patch: Patch, stored: readonly Entry[]) {
    this.view = view;
    this.patch = patch;
    this.audience = audience;
    this.#stored = stored;
  }

  /** The new entries of this audience's log, oldest first. There are none when only the view changed. */
  get entries(): readonly LogEntry[] {
    this.#entries ??= this.#stored
      .map((entry) => logEntryFor(entry, this.audience))
      .filter((entry) => entry !== undefined);
    return this.#entries;
  }

  /** The live protocol's message for this change. */
  json(log: LogForm): string {
    this.#json[log] ??= JSON.stringify({ patch: this.patch, log: this.#log(log) } satisfies ServerMessage);
    return this.#json[log];
  }

  #log(form: LogForm): readonly LogEntry[] | undefined {
    if (form === "none" || this.entries.length === 0) return undefined;
    return withSentences(this.entries, form === "bare" ? undefined : form);
  }
}

const AUDIENCES = ["gm", "players"] as const;

export type Listener = (change: Change) => void;

interface Subscription {
  readonly listener: Listener;
  active: boolean;
}

/** The only way by which a table's changes leave it: to sockets, to the library's listeners, to the offline site. */
export class Feed {
  readonly #subscriptions: Readonly<Record<Audience, Set<Subscription>>> = { gm: new Set(), players: new Set() };
  #due: { readonly subscription: Subscription; readonly change: Change }[] = [];

  /**
   * Calls `listener` after each commit that changes what this audience sees, and never for a secret one. The listener
   * must not throw. Returns the way to stop.
   */
  subscribe(audience: Audience, listener: Listener): () => void {
    const subscription = { listener, active: true };
    this.#subscriptions[audience].add(subscription);
    return () => {
      subscription.active = false;
      this.#subscriptions[audience].delete(subscription);
    };
  }

  /** What has changed for each audience that has a listener. */
  changes(before: Views, after: Views, entries: readonly Entry[]): Change[] {
    const changes: Change[] = [];
    for (const audience of before === after ? [] : AUDIENCES) {
      const patch = this.#subscriptions[audience].size > 0 && diffViews<View>(before[audience], after[audience]);
      if (patch) changes.push(new Change(audience, after[audience], patch, entries));
    }
    return changes;
  }

  publish(changes: readonly Change[]): void {
    if (changes.length === 0) return;
    // A listener may send a command. That change then waits its turn, so that everyone hears the same order.
    const isNested = this.#due.length > 0;
    for (const change of changes) {
      for (const subscription of this.#subscriptions[change.audience]) this.#due.push({ subscription, change });
    }
    if (isNested) return;
    try {
      for (const { subscription, change } of this.#due) if (subscription.active) subscription.listener(change);
    } finally {
      this.#due = [];
    }
  }
}

export function withSentences(entries: readonly LogEntry[], language: Language | undefined): readonly LogEntry[] {
  return language ? entries.map((entry) => wordEntry(entry, language)) : entries;
}

/** Up to a page of an audience's log, from the entry that follows `after`, oldest first. */
export function readLogAfter(log: EntrySource, audience: Audience, after: number): LogEntry[] {
  // Each audience's entries are numbered without gaps, so this is the page that ends `LOG_PAGE` entries later.
  const { entries } = readLog(log, audience, after + LOG_PAGE + 1);
  return entries.filter(({ entry }) => entry > after).reverse();
}
