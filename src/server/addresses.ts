import { type AddressInfo, isIPv6 } from "node:net";
import type { NetworkInterfaceInfo } from "node:os";
import { parseOrigin, parsePublicUrl } from "../host/http/origins.ts";
import { StartError } from "./start-error.ts";

export const DEFAULT_PORT = 4747;

type Bound = Pick<AddressInfo, "address" | "port">;
type Interfaces = NodeJS.Dict<readonly Pick<NetworkInterfaceInfo, "address" | "family" | "internal" | "mac">[]>;

const EVERY_INTERFACE = ["0.0.0.0", "::"];
const VIRTUAL =
  /^(br-|bridge|docker|podman|cni|lx[cd]|veth|virbr|vbox|virtualbox|vm|u?tun|tap|wg|zt|zerotier|tailscale)/i;
/** Windows calls these adapters "Ethernet 2" and the like. The prefixes are VirtualBox's, VMware's and Parallels'. */
const VIRTUAL_MAC = /^(0a:00:27|00:50:56:c0|00:1c:42:00:00)/i;
const WIRELESS = /^(wi-?fi|wl)/i;
const HOME_NETWORKS = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./];

function urlOf({ address, port }: Bound): string {
  return `http://${isIPv6(address) ? `[${address}]` : address}:${port}/`;
}

/** Lower for an address that a phone on the same Wi-Fi is likelier to reach. */
function rank(name: string, address: string, mac: string): number {
  if (address.startsWith("169.254.")) return 100;
  const home = HOME_NETWORKS.findIndex((network) => network.test(address));
  const virtual = VIRTUAL.test(name) || VIRTUAL_MAC.test(mac);
  return (virtual ? 20 : WIRELESS.test(name) ? 0 : 10) + (home < 0 ? HOME_NETWORKS.length : home);
}

/** The server's address from its own machine. */
export function localAddress({ address, port }: Bound): string {
  return urlOf({ address: EVERY_INTERFACE.includes(address) ? "127.0.0.1" : address, port });
}

export function isLocalOnly(address: string): boolean {
  return /^http:\/\/(127\.[\d.]+|\[::1\]):/.test(address);
}

/** The server's addresses from other devices, likeliest first. With no network, it is the local one. */
export function addressesOf(bound: Bound, interfaces: Interfaces, publicUrl?: string): string[] {
  if (publicUrl !== undefined) return [publicUrl];
  if (!EVERY_INTERFACE.includes(bound.address)) return [urlOf(bound)];
  const found = Object.entries(interfaces)
    .flatMap(([name, infos = []]) =>
      infos
        .filter(({ family, internal }) => family === "IPv4" && !internal)
        .map(({ address, mac }) => ({ address, rank: rank(name, address, mac) })),
    )
    .sort((a, b) => a.rank - b.rank)
    .map(({ address }) => urlOf({ address, port: bound.port }));
  return found.length > 0 ? [...new Set(found)] : [localAddress(bound)];
}

export function checkedPublicUrl(text: string): string {
  const url = parsePublicUrl(text);
  if (url === undefined) throw new StartError("invalid-public-url", text);
  return url;
}

export function checkedOrigin(text: string): string {
  const origin = parseOrigin(text);
  if (origin === undefined) throw new StartError("invalid-origin", text);
  return origin;
}
