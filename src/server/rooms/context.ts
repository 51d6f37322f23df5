import type { Dice } from "../../dice/dice.ts";
import type { Report } from "../failure.ts";
import type { ServerLimits } from "../limits.ts";
import type { Store } from "../storage/store.ts";

/** What every table of one server shares. */
export interface Context {
  readonly store: Store;
  readonly limits: ServerLimits;
  readonly dice: Dice;
  readonly now: () => number;
  readonly addresses: () => readonly string[];
  readonly report: Report;
}
