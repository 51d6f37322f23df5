import { createServer } from "node:http";
import { type Client, Room, Server } from "@colyseus/core";
import { StateView, schema, t } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { PLAYERS, SHEET } from "../script.ts";
import { announce, LOOPBACK } from "./announce.ts";
import { advance, called, die, type PeerMove } from "./peer-rules.ts";

const Sheet = schema({ level: t.uint8(), points: t.uint16() }, "Sheet");
const Roll = schema(
  {
    id: t.string(),
    player: t.uint8(),
    stage: t.string(),
    modifier: t.int8(),
    target: t.uint8().view().optional(),
    d20: t.uint8(),
    bonus: t.uint8(),
    success: t.boolean(),
  },
  "Roll",
);
const State = schema({ sheets: t.array(Sheet), roll: t.ref(Roll).optional() }, "State");

class RollRoom extends Room {
  override state = new State();

  override onCreate(): void {
    // Patches are sent by hand. With no rate at all, each room would tick 60 times a second instead.
    this.patchRate = 600_000;
    this.state.sheets.push(...PLAYERS.map(() => new Sheet(SHEET)));
    this.onMessage("step", (client, move: PeerMove) => this.#play(client, move));
  }

  override onJoin(client: Client, { screen }: { screen: number }): void {
    client.userData = screen;
    if (screen === 0) client.view = new StateView();
  }

  #play(client: Client, move: PeerMove): void {
    const { state } = this;
    if (move.move === "call" && client.userData === 0) {
      state.roll = new Roll(called(move));
      client.view?.add(state.roll);
    } else if (!advance(state.roll, state.sheets[move.player - 1], client.userData, move, die)) return;
    this.broadcastPatch();
  }
}

const http = createServer();
const transport = new WebSocketTransport({ server: http });
const server = new Server({ transport, greet: false, gracefullyShutdown: false });
server.define("roll", RollRoom);
await server.listen(0, LOOPBACK);
announce(http);
