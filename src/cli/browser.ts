import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo, Socket } from "node:net";
import { newSecret } from "../protocol/links.ts";

/** Long enough for a browser to start. */
const TICKET_MS = 60_000;

/** Whether a user other than ours and root made this connection. Only Linux says, in its lists of sockets. */
function isFromOtherUser({ remotePort = 0, localPort = 0 }: Socket): boolean {
  const portOf = (address = ""): number => Number.parseInt(address.slice(-4), 16);
  return ["/proc/net/tcp", "/proc/net/tcp6"]
    .filter(existsSync)
    .flatMap((list) => readFileSync(list, "utf8").split("\n"))
    .map((row) => row.trim().split(/ +/))
    .filter(([, from, to]) => portOf(from) === remotePort && portOf(to) === localPort)
    .some((columns) => ![0, process.getuid?.()].includes(Number(columns[7])));
}

/**
 * An address on this machine that redirects to a secret link, once and for a minute. The browser is given this, since
 * other users can read its command line. A private file would not do: snap browsers, and Windows from WSL, cannot open one.
 */
export async function ticketTo(link: string): Promise<string> {
  const path = `/${newSecret()}`;
  const server = createServer(({ url, socket }, response) => {
    const isValid = server.listening && url === path && !isFromOtherUser(socket);
    if (isValid) server.close();
    response.writeHead(isValid ? 303 : 404, { "Cache-Control": "no-store", ...(isValid && { Location: link }) }).end();
  });
  // Neither the ticket nor a browser's idle connection may keep the process running.
  server.unref().on("connection", (socket) => socket.unref());
  setTimeout(() => server.close(), TICKET_MS).unref();
  await once(server.listen(0, "127.0.0.1"), "listening");
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}${path}`;
}

export async function openBrowser(link: string): Promise<void> {
  const { default: open } = await import("open");
  await open(await ticketTo(link));
}
