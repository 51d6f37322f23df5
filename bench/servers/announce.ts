import type { AddressInfo } from "node:net";

export const LOOPBACK = "127.0.0.1";

/** Prints the address that the system really bound, which the driver checks. */
export function announce(server: { address(): AddressInfo | string | null }): void {
  const { address, family, port } = server.address() as AddressInfo;
  console.log(JSON.stringify({ url: `http://${family === "IPv6" ? `[${address}]` : address}:${port}` }));
}
