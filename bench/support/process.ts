import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { pathToFileURL } from "node:url";
import type { Question, Usage } from "./probe.ts";
import { COMMAND, inProject, newFolder } from "./product.ts";

export interface ServerProcess {
  readonly url: string;
  /** Empty for a peer. */
  readonly hostKey: string;
  usage(question?: Question): Promise<Usage>;
  stop(): Promise<void>;
}

const PROBE = pathToFileURL(inProject("bench/dist/probe.js")).href;
/** Such as --cpu-prof. */
const NODE_FLAGS = process.env.BENCH_SERVER_FLAGS?.split(" ") ?? [];

/** Starts a server that prints its address as a line of JSON. */
async function start(args: readonly string[]): Promise<ServerProcess> {
  const child = spawn(process.execPath, [...NODE_FLAGS, "--import", PROBE, ...args], {
    stdio: ["ignore", "pipe", "inherit", "ipc"],
    env: { NODE_ENV: "production" },
  });
  let stopping = false;
  const exited = once(child, "exit").then(([code]) => {
    if (!stopping) throw new Error(`${args[0]} stopped by itself, with code ${code}`);
  });
  const [line] = await once(createInterface(child.stdout as Readable), "line");
  const { url, hostKey = "" } = JSON.parse(line) as { url: string; hostKey?: string };
  if (new URL(url).hostname !== "127.0.0.1") throw new Error(`${args[0]} listens on ${url}`);
  return {
    url,
    hostKey,
    usage: async (question = "usage") => {
      child.send(question);
      return (await once(child, "message"))[0];
    },
    stop: () => {
      stopping = true;
      child.kill();
      return exited;
    },
  };
}

/** The installed command, with its defaults. */
export function startOurs(data = newFolder(), nodeFlags: readonly string[] = []): Promise<ServerProcess> {
  return start([...nodeFlags, COMMAND, "serve", "--host", "127.0.0.1", "--port", "0", "--data", data, "--json"]);
}

/** The Worker on Cloudflare's local runtime, whose tools are installed on first use. */
export function startCloudflare(): Promise<ServerProcess> {
  execFileSync(process.execPath, ["scripts/ready.mjs", "--cloudflare"], { cwd: inProject("."), stdio: "inherit" });
  return start([
    inProject("cloudflare/dist/start.js"),
    "--host",
    "127.0.0.1",
    "--port",
    "0",
    "--data",
    newFolder(),
    "--json",
  ]);
}

export function startPeer(name: "boardgame" | "colyseus" | "ceiling"): Promise<ServerProcess> {
  return start([inProject(`bench/dist/${name}.js`), newFolder()]);
}

/** Runs Node to its end, and returns what it printed. A failure stops the run. */
export function runNode(args: readonly string[]): string {
  return execFileSync(process.execPath, args, { encoding: "utf8", maxBuffer: 2 ** 29, timeout: 60_000 });
}

export function runCommand(args: readonly string[]): string {
  return runNode([COMMAND, ...args]);
}
