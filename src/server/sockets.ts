import type { IncomingMessage, Server } from "node:http";
import type { Duplex } from "node:stream";
import { Sender, type WebSocket, WebSocketServer } from "ws";
import { Connection, MESSAGE_BYTES, type Socket } from "../host/connection.ts";
import type { Host } from "../host/host.ts";
import { languageAsked } from "../host/http/headers.ts";
import { mayOpenSocket } from "../host/http/origins.ts";
import type { ServerLimits } from "./limits.ts";

// ws exports it, but its types leave it out.
declare module "ws" {
  export const Sender: { frame(data: Buffer, options: { fin: boolean; opcode: number }): Buffer[] };
}

const TEXT = { fin: true, opcode: 1 };
const HELLO_BYTES = 4096;
const GOING_AWAY = 1001;

/** The WebSockets at /api/live. This drops those that are silent or slow, and leaves their messages to the host. */
export class Sockets {
  readonly #host: Host;
  readonly #limits: ServerLimits;
  readonly #server: WebSocketServer;
  /** The sockets that have not sent a valid token yet, oldest first. */
  readonly #strangers = new Set<WebSocket>();
  #lastSent = { json: "", frame: Buffer.of() };

  constructor(server: Server, host: Host, limits: ServerLimits, publicUrl: string | undefined) {
    this.#host = host;
    this.#limits = limits;
    this.#server = new WebSocketServer({
      noServer: true,
      path: "/api/live",
      perMessageDeflate: false,
      maxPayload: MESSAGE_BYTES,
      // A client that pings and never reads would pile up pongs, so they go through `#keepsUp`.
      autoPong: false,
      verifyClient: ({ req }, verdict) =>
        verdict(mayOpenSocket(req.headers.origin, req.headers.host, publicUrl, host.setup.allowedOrigins), 403),
    });
    server.on("upgrade", (request, stream, head) => {
      this.#server.handleUpgrade(request, stream, head, (socket) => this.#accept(socket, stream, request));
    });
  }

  /** Asks every screen to leave, and takes no new one. */
  close(): void {
    this.#server.close();
    for (const socket of this.#server.clients) socket.close(GOING_AWAY);
  }

  terminate(): void {
    for (const socket of this.#server.clients) socket.terminate();
  }

  #accept(socket: WebSocket, stream: Duplex, request: IncomingMessage): void {
    const welcomed = this.#awaitHello(socket, stream);
    const port: Socket = {
      send: (json) => this.#keepsUp(socket) && stream.write(this.#framed(json)),
      close: (code, reason) => socket.close(code, reason),
      remember: ({ admitted }) => admitted && welcomed(),
    };
    const language = languageAsked(request.headers["accept-language"]);
    const connection = new Connection(this.#host, port, { address: request.socket.remoteAddress ?? "", language });
    socket.on("message", (data) => socket.readyState === socket.OPEN && connection.receive(data.toString()));
    socket.on("ping", (data) => this.#keepsUp(socket) && socket.pong(data));
    // On an error, ws has already closed the socket with the code that names it, such as 1009 for a message too big.
    for (const event of ["error", "close"]) socket.on(event, () => connection.closed());
    this.#watchSilence(socket);
  }

  /**
   * A table's phones are sent the same text one after the other, so it is framed once and written in one piece, which
   * `send` cannot do. Writing past ws is safe because, with no compression, it holds nothing back.
   */
  #framed(json: string): Buffer {
    if (json !== this.#lastSent.json)
      this.#lastSent = { json, frame: Buffer.concat(Sender.frame(Buffer.from(json), TEXT)) };
    return this.#lastSent.frame;
  }

  /** A reader that falls too far behind is dropped. It gets the whole view when it comes back. */
  #keepsUp(socket: WebSocket): boolean {
    if (socket.bufferedAmount > this.#limits.unreadBytes) socket.terminate();
    return socket.readyState === socket.OPEN;
  }

  #watchSilence(socket: WebSocket): void {
    let silentBeats = 0;
    const heartbeat = setInterval(() => {
      silentBeats++;
      if (silentBeats === 2) socket.ping();
      else if (silentBeats > 2) socket.terminate();
    }, this.#limits.heartbeatMs);
    const heard = (): void => {
      silentBeats = 0;
    };
    socket.on("message", heard).on("pong", heard);
    socket.on("close", () => clearInterval(heartbeat));
  }

  /** Bounds the time, the bytes and the number of sockets with no token. Returns what to call once it has shown one. */
  #awaitHello(socket: WebSocket, stream: Duplex): () => void {
    const drop = (stranger: WebSocket): void => {
      if (this.#strangers.delete(stranger)) stranger.terminate();
    };
    // Dropping the newest instead would let idle sockets keep real players out.
    const [oldest] = this.#strangers;
    if (oldest && this.#strangers.size >= this.#limits.strangers) drop(oldest);
    this.#strangers.add(socket);
    const deadline = setTimeout(drop, this.#limits.helloMs, socket);
    let received = 0;
    // ws has read each chunk before this sees it, so commands sent right behind a good hello do not count.
    const count = (chunk: Buffer): void => {
      received += chunk.length;
      if (received > HELLO_BYTES) drop(socket);
    };
    const stop = (): void => {
      this.#strangers.delete(socket);
      clearTimeout(deadline);
      stream.off("data", count);
      socket.off("close", stop);
    };
    stream.on("data", count);
    socket.on("close", stop);
    return stop;
  }
}
