import { GM, type Seat } from "../../table/seat.ts";
import { hashOf, isSameHash } from "../secrets.ts";
import type { Grant, Heading } from "../storage/stored-table.ts";

export type Role = "host" | "gm" | "player" | "screen" | "invitation";

/** What a secret turned out to be. */
export interface Pass {
  readonly role: Role;
  readonly hash: string;
  /** Null for a secret that is not a seat's. */
  readonly seat: Seat | null;
  /** Whom limits count it against. All the tokens of one seat share it. */
  readonly account: string;
}

export function seatlessPass(role: Role, secret: string): Pass {
  return { role, hash: hashOf(secret), seat: null, account: `(${role})` };
}

/** The secrets that open one table, as they stood at some commit. */
export class Keys {
  /** The player characters' seats that someone holds, and what their holder said of themselves. */
  readonly held = new Map<Seat, string | undefined>();
  readonly #passes = new Map<string, Pass>();

  constructor({ invitation, screen }: Heading, grants: ReadonlyMap<string, Grant>) {
    for (const pass of [seatlessPass("invitation", invitation), seatlessPass("screen", screen)]) {
      this.#passes.set(pass.hash, pass);
    }
    for (const [hash, { seat, holder }] of grants) {
      this.#passes.set(hash, { role: seat === GM ? "gm" : "player", hash, seat, account: seat });
      if (seat !== GM) this.held.set(seat, holder ?? this.held.get(seat));
    }
  }

  find(hash: string): Pass | undefined {
    for (const pass of this.#passes.values()) if (isSameHash(pass.hash, hash)) return pass;
    return undefined;
  }

  /** Whether a pass that was found earlier is still good. */
  has(pass: Pass): boolean {
    return this.#passes.has(pass.hash);
  }

  tokensOf(seat: Seat): number {
    return [...this.#passes.values()].filter((pass) => pass.seat === seat).length;
  }
}
