import { once } from "node:events";
import { Client, type Room } from "@colyseus/sdk";
import type { State } from "boardgame.io";
import { io, type Socket } from "socket.io-client";
import { WebSocket } from "ws";
import type { OnSight, Screens, Sight } from "../driver.ts";
import { newId, SEATS } from "../script.ts";
import { actionFor, GAME, type GameState } from "../servers/boardgame-game.ts";
import { peerMove } from "../servers/peer-rules.ts";
import type { ServerProcess } from "../support/process.ts";

/** Speaks its wire protocol. Its own client would run a reducer for each screen, and the driver would be measured. */
export async function connectBoardgame({ url }: ServerProcess, onSight: OnSight): Promise<Screens> {
  const match = newId();
  const sockets: Socket[] = [];
  let stateId = 0;
  for (const screen of SEATS.keys()) {
    const socket = io(`${url}/${GAME.name}`, { transports: ["websocket"], forceNew: true, reconnection: false });
    socket.emit("sync", match, String(screen), undefined, SEATS.length);
    await new Promise((synced) => socket.once("sync", synced));
    socket.on("update", (_match: string, { G, _stateID }: State<GameState>) => {
      stateId = _stateID;
      if (G.roll) onSight(screen, G.roll);
    });
    sockets.push(socket);
  }
  return {
    send: (step) => {
      const { sender } = step;
      sockets[sender]?.emit("update", actionFor(peerMove(step), sender), stateId, match, String(sender));
    },
    close: () => {
      for (const socket of sockets) socket.close();
    },
  };
}

export async function connectColyseus({ url }: ServerProcess, onSight: OnSight): Promise<Screens> {
  const client = new Client(url);
  const rooms: Room[] = [];
  for (const screen of SEATS.keys()) {
    const room = await (rooms[0] ? client.joinById(rooms[0].roomId, { screen }) : client.create("roll", { screen }));
    await new Promise((joined) => room.onStateChange.once(joined));
    room.onStateChange(({ roll }: { roll?: Sight }) => roll && onSight(screen, roll));
    room.reconnection.enabled = false;
    rooms.push(room);
  }
  return {
    send: (step) => rooms[step.sender]?.send("step", peerMove(step)),
    close: () => {
      for (const room of rooms) room.connection.close();
    },
  };
}

export async function connectCeiling({ url }: ServerProcess, onSight: OnSight): Promise<Screens> {
  const address = `${url.replace("http", "ws")}/${newId()}`;
  const sockets: WebSocket[] = [];
  for (const screen of SEATS.keys()) {
    const socket = new WebSocket(address).on("message", (data) => onSight(screen, JSON.parse(data.toString())));
    await once(socket, "open");
    sockets.push(socket);
  }
  return {
    send: (step) => sockets[step.sender]?.send(JSON.stringify(peerMove(step))),
    close: () => {
      for (const socket of sockets) socket.terminate();
    },
  };
}
