import type { Language } from "../i18n/language.ts";
import { describeRefusal } from "../i18n/refusals.ts";
import type { Refusal, RefusalCode } from "./refusal.ts";
import { GM, type Seat } from "./seat.ts";
import type { Result, Table } from "./table.ts";
import type { View } from "./view/types.ts";

export interface Accepted<V extends View = View> {
  readonly ok: true;
  readonly view: V;
  /** The command's number in the sender's log, if it made an entry there. */
  readonly entry?: number;
}

export interface Declined {
  readonly ok: false;
  readonly code: RefusalCode;
  readonly message: string;
}

/** The answer to a command, the same through the library, `play` and HTTP. */
export type Reply<V extends View = View> = Accepted<V> | Declined;

export function declined(refusal: Refusal, language: Language): Declined {
  return { ok: false, code: refusal.code, message: describeRefusal(refusal, language) };
}

export function replyTo(table: Table, seat: Seat, result: Result, language: Language): Reply {
  if (!result.ok) return declined(result, language);
  return { ok: true, view: table.view(seat), entry: seat === GM ? result.entry?.n : result.entry?.shown };
}
