import type { Command } from "../src/table/command.ts";

// The game that every contender plays: call with a hidden target, roll, boost or keep, reveal.

/** Screen 0 is the GM's. */
export const SEATS = ["gm", "kael", "mira", "tor", "vex"] as const;
export const PLAYERS = SEATS.slice(1);
export const SHEET = { level: 10, points: 1000 } as const;
export const MODIFIER = 7;
export const TARGET = 18;
/** What a roll has reached once each step is done. */
export const STAGES = ["called", "rolled", "decided", "revealed"] as const;

export interface Step {
  readonly move: "call" | "roll" | "boost" | "keep" | "reveal";
  readonly stage: (typeof STAGES)[number];
  readonly roll: string;
  /** The screens of the roll's player and of whoever sends this step. */
  readonly player: number;
  readonly sender: number;
}

export function seatOf(screen: number): string {
  return SEATS[screen] ?? "";
}

const DIGITS = "0123456789abcdefghijklmnopqrstuv";

/** Shaped like the ids that the screens draw. */
export function newId(): string {
  let id = "";
  while (id.length < 10) id += DIGITS[Math.floor(Math.random() * DIGITS.length)];
  return id;
}

/** A table's steps, without end. The players roll in turn, and one roll in three takes a point. */
export function* steps(): Generator<Step, never> {
  for (let count = 0; ; count++) {
    const [roll, player] = [newId(), 1 + (count % PLAYERS.length)];
    yield { move: "call", stage: "called", roll, player, sender: 0 };
    yield { move: "roll", stage: "rolled", roll, player, sender: player };
    yield { move: count % 3 === 0 ? "boost" : "keep", stage: "decided", roll, player, sender: player };
    yield { move: "reveal", stage: "revealed", roll, player, sender: 0 };
  }
}

/** A step as our screens send it, with both guards. */
export function commandFor({ move, roll, player }: Step, seen?: number): Command {
  const id = newId();
  if (move !== "call") return { type: move, roll, id, seen };
  const character = seatOf(player);
  return { type: "openRoll", roll, character, kind: "save", modifier: MODIFIER, target: TARGET, id, seen };
}

export const PARTY: readonly Command[] = PLAYERS.map((character) => ({ type: "addCharacter", character, ...SHEET }));
