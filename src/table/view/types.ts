import type { Verdict } from "../../rules/outcome.ts";
import type { RuleSetFile } from "../../rules/rule-set-file.ts";
import type { RollTitle, SavedRoll } from "../../rules/saved-roll.ts";
import type { Condition } from "../character.ts";
import type { RefusalCode } from "../refusal.ts";
import type { Step } from "../roll.ts";
import type { Chip, KnownRange, Outcome, TemporaryPoints } from "../state.ts";

/** A spend that a character has. `refusal` says why it is not possible now. */
export interface SpendView {
  /** `boost`, or the `action` to send with `act`. */
  readonly action: string;
  readonly option?: string;
  readonly cost: number;
  readonly refusal?: RefusalCode;
}

export interface CharacterView {
  readonly id: string;
  readonly name: string;
  readonly level: number;
  /** Points in hand, temporary ones apart. A companion that shares its master's pool shows that pool. */
  readonly points: number;
  readonly pool: number;
  readonly dice: string;
  /** A face of the action die can give the point back, so real dice must be entered. */
  readonly refundable?: boolean;
  readonly temporary: readonly TemporaryPoints[];
  readonly hp?: number;
  readonly condition?: Condition;
  readonly traits: readonly string[];
  /** The lasting traits that are running. */
  readonly active: readonly string[];
  readonly master?: string;
  /** The master, while the companion draws on their pool and rolls their dice. */
  readonly payer?: string;
  /** Copy this into a command to have it refused if the points or the round have moved on. */
  readonly seen: number;
  readonly spends: readonly SpendView[];
  /** Whether the round's use is gone and "It's a new round" would free it. */
  readonly canClaimRound?: boolean;
  readonly claimedRound?: boolean;
  /** What the next refill would discard, and leave. */
  readonly nextRefill: { readonly lost: number; readonly points: number };
  readonly savedRolls: readonly SavedRoll[];
  readonly chip?: Chip;
  readonly recap: { readonly spent: number; readonly rescued: number; readonly lost: number };
}

export interface GmCharacterView extends CharacterView {
  readonly npc?: boolean;
  readonly retired?: boolean;
}

export interface RollView extends RollTitle {
  readonly id: string;
  readonly character: string;
  /** Set on an NPC's revealed roll, whose sheet players do not have. */
  readonly name?: string;
  /** What an open roll waits for; absent once it is settled. */
  readonly awaiting?: Step;
  /** The player opened it, and it will not wait for the GM. */
  readonly own?: boolean;
  readonly group?: string;
  readonly foe?: string;
  readonly opposes?: string;
  /** The attack whose threat this roll confirms. */
  readonly confirms?: string;
  readonly modifier?: number;
  readonly d20?: number;
  /** An opposed check came out even, and waits for a new d20. */
  readonly tied?: boolean;
  readonly taken?: boolean;
  readonly kept?: boolean;
  readonly actionDice?: readonly number[];
  readonly bonus?: number;
  readonly total?: number;
  readonly target?: number;
  readonly concealment?: number;
  /** Why a point cannot go on this open roll. */
  readonly boostRefusal?: RefusalCode;
  /** The d20 has settled the roll by itself, so a point cannot change it. */
  readonly natural?: Verdict;
  readonly canTake?: boolean;
  readonly canConfirm?: boolean;
  readonly canRollDamage?: boolean;
  /** The point was spent after the outcome had been shown and undone. */
  readonly override?: boolean;
  readonly outcome?: Outcome;
  readonly damage?: number;
  readonly critical?: boolean;
}

export interface GmRollView extends RollView {
  readonly public?: boolean;
  /** What `reveal` will find. It is held back until the player has decided, lest the GM blurt it out. */
  readonly verdict?: Verdict;
}

export interface FoeView {
  readonly id: string;
  readonly name: string;
  readonly known?: KnownRange;
}

export interface GmFoeView extends FoeView {
  readonly ac?: number;
  readonly concealment?: number;
  readonly hidden?: boolean;
}

/** What every player sees. */
export interface PlayerView {
  readonly round: number | null;
  readonly turn: string | null;
  readonly order: readonly { readonly id: string; readonly initiative?: number }[];
  readonly characters: readonly CharacterView[];
  readonly foes: readonly FoeView[];
  readonly rolls: readonly RollView[];
  readonly rules: RuleSetFile;
  /** The number of the newest entry in this seat's log. */
  readonly entries: number;
}

export interface GmView extends PlayerView {
  readonly characters: readonly GmCharacterView[];
  readonly foes: readonly GmFoeView[];
  readonly rolls: readonly GmRollView[];
  /** An NPC with points is back only this many party levels after the last one. */
  readonly reminder: { readonly character: string; readonly levels: number } | null;
  /** The entry that a plain `undo` would take back. */
  readonly undoable: number | null;
}

export type View = PlayerView | GmView;
