import type { ActionShape, Game } from "boardgame.io";
import { ActivePlayers, INVALID_MOVE } from "boardgame.io/core";
import { PLAYERS, SHEET } from "../script.ts";
import { advance, called, type PeerMove, type PeerRoll } from "./peer-rules.ts";

export interface GameState {
  sheets: { points: number }[];
  roll?: PeerRoll;
}

export const GAME: Game<GameState> = {
  name: "roll",
  setup: () => ({ sheets: PLAYERS.map(() => ({ ...SHEET })) }),
  turn: { activePlayers: ActivePlayers.ALL },
  // Its undo stack would grow for the whole game, which is one turn.
  disableUndo: true,
  playerView: ({ G, playerID }) => (playerID === "0" || !G.roll ? G : { ...G, roll: { ...G.roll, target: undefined } }),
  moves: {
    step: {
      client: false,
      redact: true,
      move: ({ G, playerID, random }, move: PeerMove) => {
        const sender = Number(playerID);
        if (move.move === "call" && sender === 0) G.roll = called(move);
        else if (!advance(G.roll, G.sheets[move.player - 1], sender, move, random.Die)) return INVALID_MOVE;
        return undefined;
      },
    },
  },
};

/** What its client sends for a move. */
export function actionFor(move: PeerMove, sender: number): ActionShape.MakeMove {
  return { type: "MAKE_MOVE", payload: { type: "step", args: [move], playerID: String(sender) } };
}
