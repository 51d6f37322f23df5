import type { Answer, ServerMessage } from "../../protocol/messages.ts";
import type { Audience } from "../../table/seat.ts";
import { diffViews } from "../../table/view/patch.ts";
import type { Views } from "../../table/view/viewer.ts";
import type { Pass } from "./keys.ts";

/** A screen that follows a table. */
export interface Watcher {
  readonly pass: Pass;
  /** Answers that wait for the next frame. */
  readonly answers: Answer[];
  send(json: string | Buffer): void;
  /** Ends the connection, because its secret was withdrawn. */
  deny(): void;
}

export function audienceFor({ role }: Pass): Audience {
  return role === "gm" ? "gm" : "players";
}

/** The one way by which a table's changes leave for its screens. */
export class Watchers {
  readonly #of: Readonly<Record<Audience, Set<Watcher>>> = { gm: new Set(), players: new Set() };

  all(): Watcher[] {
    return [...this.#of.gm, ...this.#of.players];
  }

  count(account: string): number {
    return this.all().filter(({ pass }) => pass.account === account).length;
  }

  add(watcher: Watcher): void {
    this.#of[audienceFor(watcher.pass)].add(watcher);
  }

  delete(watcher: Watcher): boolean {
    return this.#of[audienceFor(watcher.pass)].delete(watcher);
  }

  /** The message is made only if someone is there to read it. */
  tell(audience: Audience, message: () => ServerMessage): void {
    if (this.#of[audience].size === 0) return;
    const json = JSON.stringify(message());
    for (const watcher of this.#of[audience]) watcher.send(json);
  }

  /** Sends each screen what changed for it, with the answers that it waits for. With neither, it gets nothing. */
  publish(before: Views | undefined, after: Views | undefined): void {
    for (const audience of ["gm", "players"] as const) {
      if (this.#of[audience].size === 0) continue;
      const patch = before && after && before !== after ? diffViews(before[audience], after[audience]) : undefined;
      const field = patch && `"patch":${JSON.stringify(patch)}`;
      let shared: Buffer | undefined;
      for (const watcher of this.#of[audience]) {
        if (watcher.answers.length > 0) {
          watcher.send(`{${field ? `${field},` : ""}"answers":${JSON.stringify(watcher.answers.splice(0))}}`);
        } else if (field) {
          shared ??= Buffer.from(`{${field}}`);
          watcher.send(shared);
        }
      }
    }
  }
}
