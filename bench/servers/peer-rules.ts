import { MODIFIER, type Step, TARGET } from "../script.ts";

// The least that the peers need to play the script. They keep the current roll only.

export interface PeerRoll {
  id: string;
  player: number;
  stage: string;
  modifier: number;
  target?: number;
  d20: number;
  bonus: number;
  success: boolean;
}

export interface PeerMove extends Pick<Step, "move" | "roll" | "player"> {
  readonly modifier?: number;
  readonly target?: number;
}

export function peerMove({ move, roll, player }: Step): PeerMove {
  return move === "call" ? { move, roll, player, modifier: MODIFIER, target: TARGET } : { move, roll, player };
}

export function called({ roll, player, modifier = 0, target }: PeerMove): PeerRoll {
  return { id: roll, player, stage: "called", modifier, target, d20: 0, bonus: 0, success: false };
}

const NEEDS = { roll: "called", boost: "rolled", keep: "rolled", reveal: "decided" } as const;

/** Plays any move but the call, in place. False if it is not this screen's to make now. */
export function advance(
  roll: PeerRoll | undefined,
  sheet: { points: number } | undefined,
  sender: number,
  { move, roll: id }: PeerMove,
  die: (sides: number) => number,
): boolean {
  if (move === "call" || !sheet || roll?.id !== id || roll.stage !== NEEDS[move]) return false;
  if (sender !== (move === "reveal" ? 0 : roll.player) || (move === "boost" && sheet.points < 1)) return false;
  if (move === "roll") roll.d20 = die(20);
  if (move === "boost") {
    sheet.points--;
    roll.bonus = Math.max(die(6), die(6));
  }
  if (move === "reveal") roll.success = roll.d20 + roll.modifier + roll.bonus >= (roll.target ?? 0);
  roll.stage = move === "roll" ? "rolled" : move === "reveal" ? "revealed" : "decided";
  return true;
}

export function die(sides: number): number {
  return 1 + Math.floor(Math.random() * sides);
}
