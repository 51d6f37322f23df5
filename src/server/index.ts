import { networkInterfaces } from "node:os";
import { resolve } from "node:path";
import { type Dice, fairDice } from "../dice/dice.ts";
import { Host } from "../host/host.ts";
import { addressesOf, checkedOrigin, checkedPublicUrl, DEFAULT_PORT, localAddress } from "./addresses.ts";
import { requestListener } from "./app.ts";
import { applicationOn } from "./application.ts";
import { built } from "./built.ts";
import { TimedCourier } from "./courier.ts";
import { httpServer, listen, withBoundedPipeline } from "./http-server.ts";
import { Jobs } from "./jobs/jobs.ts";
import { SERVER_LIMITS, type ServerLimits } from "./limits.ts";
import { Sockets } from "./sockets.ts";
import { explained, StartError } from "./start-error.ts";
import { DEFAULT_FOLDER } from "./storage/folder.ts";
import { holdFolder } from "./storage/hold.ts";
import { sha256 } from "./storage/sqlite.ts";
import { backUpLastPlay, keepUp } from "./upkeep.ts";

export type { ServerLimits } from "./limits.ts";
export { StartError, type StartErrorCode } from "./start-error.ts";

export interface ServerOptions {
  /** The address to listen on. By default every IPv4 interface, so that phones can connect. */
  readonly host?: string;
  /** 4747 by default. 0 picks a free one. */
  readonly port?: number;
  /** The data folder, made if it is missing. By default the user's own, wherever the system keeps it. */
  readonly data?: string;
  /** Where players reach the server when it is behind a proxy. Invitations then point there. */
  readonly publicUrl?: string;
  /** Other sites, such as `http://localhost:30000`, whose pages may use the API and frame the screens. None by default. */
  readonly allowedOrigins?: readonly string[];
  /** Replaces the stored host key, for when it has leaked. */
  readonly newHostKey?: boolean;
  /** A folder of screens to serve in place of the package's own. */
  readonly screens?: string;
  readonly limits?: Partial<ServerLimits>;
  /** The dice of every table. By default fair ones, from the system's cryptographic source. */
  readonly dice?: Dice;
  /** The clock that dates log entries, in milliseconds since 1970. */
  readonly now?: () => number;
  /** Makes every HTTP call to Discord, in place of `fetch`. */
  readonly fetch?: (address: string, init: RequestInit) => Promise<Response>;
  /** Told of faults that are no caller's, such as a full disk. By default they go to standard error. */
  readonly onError?: (error: unknown) => void;
}

export interface RunningServer {
  /** The server's address from this machine, with no trailing slash. */
  readonly url: string;
  /** The secret that makes, lists and reopens tables. It stays the same from one start to the next. */
  readonly hostKey: string;
  /** The server's addresses from other devices, likeliest first, each ending in a slash. */
  addresses(): readonly string[];
  /** Answers the commands under way, closes every connection and frees the data folder. */
  close(): Promise<void>;
}

/** A laptop changes networks, but asking the system is slow. */
const ADDRESSES_FRESH_MS = 5000;

function recent<T>(read: () => T, freshMs: number): () => T {
  let last: { readonly value: T; readonly at: number } | undefined;
  return () => {
    if (!last || performance.now() - last.at > freshMs) last = { value: read(), at: performance.now() };
    return last.value;
  };
}

/**
 * Serves the screens, the HTTP API and the WebSocket over one data folder.
 *
 * @throws {StartError} when the port or the folder cannot be used. A database that is refused is left untouched.
 */
export async function startServer(options: ServerOptions = {}): Promise<RunningServer> {
  const { port = DEFAULT_PORT, dice = fairDice, now = Date.now, onError = console.error } = options;
  const publicUrl = options.publicUrl === undefined ? undefined : checkedPublicUrl(options.publicUrl);
  const allowedOrigins = options.allowedOrigins?.map(checkedOrigin);
  const limits = { ...SERVER_LIMITS, ...options.limits };
  const folder = resolve(options.data ?? DEFAULT_FOLDER);
  const held = holdFolder(folder, options.newHostKey, limits);
  const { store, hostKey } = held;
  for (const notice of held.notices) onError(notice);
  const server = httpServer(limits);
  const bound = await listen(server, options.host ?? "0.0.0.0", port).catch((error) => {
    held.close();
    throw error;
  });

  const addresses = recent(() => addressesOf(bound, networkInterfaces(), publicUrl), ADDRESSES_FRESH_MS);
  const report = (fault: unknown): void => {
    onError(explained(fault));
    if (fault instanceof StartError && fault.code === "damaged-database") store.halt(fault);
  };
  const platform = { store, directory: store, hash: sha256, defer: setImmediate, addresses, report };
  const courier = new TimedCourier(
    options.fetch ?? fetch,
    (table) => host.channels.deliver(table),
    async () => store.application()?.token,
  );
  const host: Host = new Host({ ...platform, courier, hostKey, allowedOrigins, limits, dice, now });
  const attempt = (work: () => void): void => {
    try {
      work();
    } catch (error) {
      host.failed(error);
    }
  };
  const closing = new AbortController();
  store.onRemove = () => store.purge(closing.signal).catch((error) => host.failed(error));
  const jobs = new Jobs(folder, limits);
  const application = applicationOn(host, store, courier.send, publicUrl);
  const listener = requestListener({
    host,
    store,
    jobs,
    application,
    screens: options.screens ?? built("web"),
    publicUrl,
  });
  server.on("request", withBoundedPipeline(listener, limits)).on("error", onError);
  const sockets = new Sockets(server, host, limits, publicUrl);
  // Only other commands need these, so failing to note them is no reason not to serve.
  attempt(() =>
    store.commit(() => {
      store.set("address", publicUrl ?? localAddress(bound));
      store.set("listening", localAddress(bound));
    }),
  );
  attempt(() => {
    for (const { table } of store.summaries()) attempt(() => host.channels.resume(table));
  });
  void application.check();
  const upkeepSetup = { host, store, jobs, folder, limits, closing: closing.signal };
  const upkeep = keepUp(upkeepSetup);
  const backupsBeginAt = performance.now() + limits.firstCheckMs;

  const close = async (): Promise<void> => {
    closing.abort();
    application.close();
    host.commands.flush();
    const closed = new Promise((done) => server.close(done));
    sockets.close();
    const impatience = setTimeout(() => {
      sockets.terminate();
      server.closeAllConnections();
    }, limits.graceMs);
    await closed;
    clearTimeout(impatience);
    await courier.close(limits.graceMs);
    await jobs.stop();
    await upkeep;
    host.close();
    // This commit is also the last chance to save files that were deleted while nobody played.
    attempt(() => store.commit(() => store.set("listening", "")));
    if (performance.now() > backupsBeginAt) await backUpLastPlay(upkeepSetup).catch(report);
    await jobs.stop();
    held.close();
  };
  let closed: Promise<void> | undefined;
  return { url: localAddress(bound).slice(0, -1), hostKey, addresses, close: () => (closed ??= close()) };
}
