import type { IncomingMessage, Server } from "node:http";
import type { Duplex } from "node:stream";
import { type WebSocket, WebSocketServer } from "ws";
import { languageAsked } from "../http/headers.ts";
import type { Services } from "../services.ts";
import { Connection } from "./connection.ts";
import { MESSAGE_BYTES } from "./messages.ts";

const HELLO_BYTES = 4096;
const GOING_AWAY = 1001;

/** A browser names the page that opened the socket, and only ours may. Other programs name none. */
function isOwnPage({ headers: { origin, host } }: IncomingMessage, publicUrl: string | undefined): boolean {
  if (origin === undefined) return true;
  const page = URL.parse(origin);
  if (!page) return false;
  return (
    page.host === URL.parse(`${page.protocol}//${host}`)?.host || page.origin === URL.parse(publicUrl ?? "")?.origin
  );
}

/** The WebSockets at /api/live. */
export class Live {
  readonly #services: Services;
  readonly #sockets: WebSocketServer;
  /** Those that have yet to show a token, oldest first. */
  readonly #strangers = new Set<WebSocket>();

  constructor(server: Server, services: Services) {
    this.#services = services;
    this.#sockets = new WebSocketServer({
      noServer: true,
      path: "/api/live",
      maxPayload: MESSAGE_BYTES,
      // Pongs are sent by hand, since they too would pile up before a reader that has stopped.
      autoPong: false,
      verifyClient: ({ req }, verdict) => verdict(isOwnPage(req, services.publicUrl), 403),
    });
    server.on("upgrade", (request, stream, head) => {
      this.#sockets.handleUpgrade(request, stream, head, (socket) => this.#accept(socket, stream, request));
    });
  }

  /** Asks every screen to leave, and takes no new one. */
  close(): void {
    this.#sockets.close();
    for (const socket of this.#sockets.clients) socket.close(GOING_AWAY);
  }

  terminate(): void {
    for (const socket of this.#sockets.clients) socket.terminate();
  }

  #accept(socket: WebSocket, stream: Duplex, request: IncomingMessage): void {
    const { limits } = this.#services;
    const drop = (stranger: WebSocket): void => {
      if (this.#strangers.delete(stranger)) stranger.terminate();
    };
    // The oldest goes and not the newcomer, whose valid token would otherwise be kept out by idle strangers.
    const [oldest] = this.#strangers;
    if (oldest && this.#strangers.size >= limits.strangers) drop(oldest);
    this.#strangers.add(socket);
    const deadline = setTimeout(drop, limits.helloMs, socket);
    let received = 0;
    // ws has read each chunk before this sees it, so commands sent right behind a good hello do not count.
    const count = (chunk: Buffer): void => {
      received += chunk.length;
      if (received > HELLO_BYTES) drop(socket);
    };
    const known = (): void => {
      this.#strangers.delete(socket);
      clearTimeout(deadline);
      stream.off("data", count);
      socket.off("close", known);
    };
    stream.on("data", count);
    socket.on("close", known);
    const address = request.socket.remoteAddress ?? "";
    new Connection(socket, this.#services, { address, language: languageAsked(request), onWelcome: known });
  }
}
