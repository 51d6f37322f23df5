import type { AppliedBonus, HeldTerms } from "../../rules/bonus.ts";
import type { Defence } from "../../rules/defence.ts";
import type { Verdict } from "../../rules/outcome.ts";
import type { ActionDice } from "../../rules/pool.ts";
import type { Power } from "../../rules/power.ts";
import type { ClassLevels } from "../../rules/rule-set.ts";
import type { RuleSetFile } from "../../rules/rule-set-file.ts";
import type { RollTitle, SavedRoll } from "../../rules/saved-roll.ts";
import type { Creature, FreeRoll, KnownRange, KnownRanges, LastAction, LastResult } from "../creatures/creature.ts";
import type { Vitality } from "../creatures/health.ts";
import type { Armour, Swing } from "../fight/attack.ts";
import type { Step } from "../points/choice.ts";
import type { Chip, Instruction, Rescues, TemporaryPoints } from "../points/pool.ts";
import type { RefusalCode } from "../refusal.ts";
import type { DamageDice, Opposition, Outcome } from "../rolls/roll.ts";
import type { Call, Cast, Encounter, Wound } from "../state.ts";

/** A spend that a character has. `refusal` says why it is not possible now. */
export interface SpendView {
  /** `boost`, or the `action` to send with `act`. */
  readonly action: string;
  readonly option?: string;
  readonly cost: number;
  /** The player picks the cost, up to this. */
  readonly maxCost?: number;
  readonly rollsDie?: boolean;
  /** For `boost`: the open roll that the point would go on. */
  readonly roll?: string;
  readonly refusal?: RefusalCode;
}

export interface BonusView extends HeldTerms {
  /** Someone else gave it, and it goes when it ends. */
  readonly given?: boolean;
  /** The GM gave it, and only the GM can end it. */
  readonly byGm?: boolean;
  readonly roundsLeft?: number;
}

export interface ConditionView extends Pick<BonusView, "name" | "byGm" | "roundsLeft"> {
  /** A condition's id, or the text of a bare marker. */
  readonly condition: string;
  /** It came a second time. If the source was another, it is this worse condition. */
  readonly worsensTo?: string;
}

/** The figures that heroes, NPCs and foes all have. Players see them for the party only. */
export interface CreatureView extends Defence {
  readonly hp?: number;
  readonly fullHp?: number;
  readonly temporaryHp?: number;
  readonly nonlethal?: number;
  readonly bonuses: readonly BonusView[];
  readonly conditions: readonly ConditionView[];
  /** Why it cannot attack, make a check or use a power now. */
  readonly cannot?: { readonly attack?: RefusalCode; readonly check?: RefusalCode; readonly power?: RefusalCode };
  /** It has attacked this round. */
  readonly attacked?: boolean;
  /** What is left of the full attack that the roll `after` is part of. */
  readonly fullAttack?: { readonly after: string; readonly swings: readonly Swing[] };
}

export interface DyingView {
  /** The failed rolls that would kill. */
  readonly rollsLeft: number;
  /** The exact chance of stabilising first, unaided. */
  readonly chance: number;
  /** Why `rollToStabilize` is not possible now. Without one, the choice between it and the point is due. */
  readonly refusal?: RefusalCode;
}

export interface CharacterView extends CreatureView {
  /** Picks the character's colour. No two player characters in play share one. */
  readonly crest?: number;
  readonly emblem?: string;
  readonly id: string;
  readonly name: string;
  readonly level: number;
  readonly classes: ClassLevels;
  /** Points in hand, temporary ones apart. A companion that shares its master's pool shows that pool. */
  readonly points: number;
  readonly pool: number;
  readonly dice: string;
  readonly actionDie: ActionDice;
  /** A face of the action die can give the point back, so real dice must be entered. */
  readonly refundable?: boolean;
  readonly temporary: readonly TemporaryPoints[];
  /** A level has been gained since the full total was given. */
  readonly fullHpDue?: boolean;
  readonly condition?: Vitality;
  readonly dying?: DyingView;
  /** Absent where there is no round limit. */
  readonly usesLeft?: number;
  /** The weapons whose unknown range or grip decides a result now. */
  readonly weaponsToAsk?: readonly string[];
  readonly powers: readonly Power[];
  readonly instructions: readonly Instruction[];
  readonly rollForMe?: boolean;
  readonly freeRoll?: FreeRoll;
  readonly dyingRoll?: LastResult["dyingRoll"];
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
  readonly chip?: Omit<Chip, "refundDue"> & { readonly refundDue?: boolean };
  readonly lastAction?: LastAction;
  readonly recap: Rescues & { readonly spent: number; readonly lost: number };
}

export interface GmCharacterView extends CharacterView {
  readonly npc?: boolean;
  readonly retired?: boolean;
  readonly notes?: string;
  /** Spent points that a correction to the sheet could not take from those in hand. */
  readonly owed?: number;
  readonly lastImport?: Creature["lastImport"];
  /** Its id among the foes, while it fights as a villain. */
  readonly foe?: string;
}

export interface RollView extends RollTitle {
  readonly id: string;
  readonly character: string;
  /** Set on an NPC's revealed roll, whose sheet players do not have. */
  readonly name?: string;
  /** What an open roll waits for; absent once it is settled. */
  readonly awaiting?: Step;
  /** The player opened it. */
  readonly own?: boolean;
  /** It stays open until the GM judges it. */
  readonly dueVerdict?: boolean;
  readonly group?: string;
  readonly foe?: string;
  readonly foeName?: string;
  readonly swing?: number;
  readonly touch?: boolean;
  readonly ranged?: boolean;
  readonly fear?: boolean;
  /** The miss chance that comes of what everyone can see, such as a blinded attacker. */
  readonly missChance?: number;
  /** A level check against spell resistance names the attack that it follows. */
  readonly follows?: string;
  /** It is a ray that hit, and spell resistance stopped its damage. */
  readonly resisted?: boolean;
  readonly flatFooted?: boolean;
  /** What players know of the AC that this open attack meets. */
  readonly known?: KnownRange;
  /** The ally who gets +2, or is stabilised, if it succeeds. */
  readonly aids?: string;
  readonly aidsAc?: boolean;
  readonly tends?: string;
  /** The choice comes first, and players see neither the d20 nor the outcome unless the GM reveals this roll itself. */
  readonly blind?: boolean;
  /** Those that it had or, before its d20, would have; and what they add to `modifier`. */
  readonly bonuses?: readonly AppliedBonus[];
  readonly added?: number;
  /** A standing instruction decided it. */
  readonly instructed?: boolean;
  /** The point turned a failure into a success. Players learn it from a public target, or from `tellRescue`. */
  readonly rescued?: boolean;
  readonly damageDice?: DamageDice;
  readonly opposes?: string;
  /** The attack whose threat this roll confirms. */
  readonly confirms?: string;
  readonly modifier?: number;
  /** The modifier or the weapon was changed after the choice. */
  readonly late?: boolean;
  readonly d20?: number;
  /** An opposed check came out even, and waits for a new d20. */
  readonly tied?: boolean;
  readonly taken?: boolean;
  readonly kept?: boolean;
  /** No point could go on this d20 when it was rolled, and only the GM can reopen the choice. */
  readonly choiceClosed?: boolean;
  readonly actionDice?: readonly number[];
  readonly bonus?: number;
  readonly total?: number;
  readonly target?: number;
  readonly concealment?: number;
  /** Why a point cannot go on this open roll. */
  readonly boostRefusal?: RefusalCode;
  /** The d20 has settled the roll by itself, so a point cannot change it. */
  readonly natural?: Verdict;
  /** Everyone can see that a point would change nothing, so the GM does not wait for the choice. */
  readonly pointless?: boolean;
  /** It hit, and its damage waits for its confirmation. */
  readonly awaitsConfirmation?: boolean;
  /** The switches have changed since its d20, and `amendRoll` can `recount` them. */
  readonly canRecount?: boolean;
  readonly canTake?: boolean;
  readonly canConfirm?: boolean;
  readonly canRollDamage?: boolean;
  /** What `rollDamage` will roll. With `either`, its `critical` follows the GM's word. */
  readonly damageIs?: "normal" | "critical" | "either";
  /** The point comes back if the roll succeeds. */
  readonly refundDue?: boolean;
  readonly canClaimRefund?: boolean;
  readonly refunded?: boolean;
  /** The point was spent after its choice had closed. */
  readonly override?: boolean;
  readonly outcome?: Outcome;
  readonly damage?: number;
  readonly critical?: boolean;
}

export interface GmRollView extends RollView {
  readonly public?: boolean;
  /** What `reveal` will find. It is held back until the player has decided, lest the GM blurt it out. */
  readonly verdict?: Verdict;
  /** An opposed check is even: `reveal` will have both sides roll again. */
  readonly even?: boolean;
  readonly opposition?: Opposition;
  /** How the AC that this attack meets was reached. */
  readonly armour?: Armour;
  /** What it took from its target. `wounds` says how. */
  readonly landed?: { readonly foe: string; readonly damage: number };
  readonly canOverrule?: boolean;
  /** A blind roll that was closed, and that `reveal` can still tell. */
  readonly untold?: boolean;
  readonly canReroll?: boolean;
  readonly canReopen?: boolean;
  readonly canTellRescue?: boolean;
}

export interface FoeView extends KnownRanges {
  readonly id: string;
  readonly name: string;
  /** The group whose place in the order it shares. */
  readonly group?: string;
  readonly groupName?: string;
  readonly down?: boolean;
  readonly flatFooted?: boolean;
  readonly conditions: readonly ConditionView[];
}

export interface GmFoeView extends FoeView, CreatureView {
  readonly hidden?: boolean;
  /** The character that this foe is, if it has points. */
  readonly npc?: string;
}

/** The long parts of a foe's sheet. They are apart from `foes` because they seldom change. */
export interface StatBlock extends Pick<Creature, "savedRolls" | "powers" | "notes"> {
  readonly id: string;
}

/** What a creature took from one blow, and why. */
export interface WoundView
  extends Pick<Wound, "id" | "target" | "damage" | "nonlethal" | "adjustments" | "asks" | "massive" | "weapon"> {
  readonly rolled?: number;
  /** Damage reduction took all of it, so its poison or disease does not follow. */
  readonly stopped?: boolean;
  /** `tellBlunted` can tell the players that a defence took some of it. */
  readonly canTell?: boolean;
}

/** A power that is under way, or has just landed. Players get only the party's `results`, with no notes. */
export interface CastView
  extends Pick<Cast, "label" | "targets" | "landed" | "damage" | "healing" | "dice" | "added" | "results"> {
  readonly group: string;
  readonly character?: string;
  readonly name?: string;
  /** It is the save against massive damage. */
  readonly massive?: boolean;
}

/** A character, a foe or a group of foes. */
export interface PlaceView {
  readonly id: string;
  readonly initiative?: number;
  readonly waiting?: "delay" | "ready";
  readonly trigger?: string;
  /** It sits out the surprise round under way. */
  readonly surprised?: boolean;
}

/** A power that a hit has brought. `usePower` and `skipFollowUps` name it by `after` and `label`. */
export interface FollowUpView {
  readonly after: string;
  readonly label: string;
  /** The attacker's name. */
  readonly name: string;
  readonly target: string;
}

/** What every player sees. */
export interface PlayerView {
  /** 0 is a surprise round. */
  readonly round: number | null;
  /** It grows when a fight, a session or a day ends. */
  readonly scene: number;
  readonly turn: string | null;
  /** Whoever has the turn may delay or ready. */
  readonly canWait: boolean;
  readonly order: readonly PlaceView[];
  readonly characters: readonly CharacterView[];
  /** Those whom "everyone" means: the living player characters, without their companions. */
  readonly party: readonly string[];
  readonly foes: readonly FoeView[];
  readonly rolls: readonly RollView[];
  readonly casts: readonly CastView[];
  readonly followUps: readonly FollowUpView[];
  readonly rules: RuleSetFile;
  /** The number of the newest entry in this seat's log. */
  readonly entries: number;
}

/** Whether the GM may speak. */
export interface Signal {
  /** No roll is open; someone has a roll or a choice to make; or everyone has decided. */
  readonly state: "idle" | "hold" | "clear";
  readonly waitingFor: readonly string[];
  /** Those who left an own roll undecided before the GM's last call. They hold nothing up. */
  readonly leftOpen: readonly string[];
  /** Set while called rolls are open, or a power has yet to land. */
  readonly revealAll?: "ready" | "waiting";
}

export interface GmView extends PlayerView {
  /** Those whose turn is over this round. */
  readonly acted: readonly string[];
  /** The characters who have yet to act in this fight. */
  readonly flatFooted: readonly string[];
  /** The party members who have yet to be asked for initiative. */
  readonly lackingInitiative: readonly string[];
  /** The dying whose choice between a point and the roll to stabilise is due. */
  readonly dying: readonly string[];
  /** The fields of the last `callRoll`, to call it again. */
  readonly lastCall: Call | null;
  readonly safeToSpeak: boolean;
  readonly signal: Signal;
  readonly characters: readonly GmCharacterView[];
  readonly foes: readonly GmFoeView[];
  readonly statBlocks: readonly StatBlock[];
  readonly rolls: readonly GmRollView[];
  readonly wounds: readonly WoundView[];
  readonly encounters: readonly Encounter[];
  /** An NPC with points is back only this many party levels after the last one. */
  readonly reminder: { readonly character: string; readonly levels: number } | null;
  /** The entry that a plain `undo` would take back. */
  readonly undoable: number | null;
  /** The GM's own last entry, and the oldest that undo can reach. */
  readonly undoableByGm: number | null;
  readonly undoableFrom: number | null;
}

export type View = PlayerView | GmView;
