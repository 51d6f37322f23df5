import { fork } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Command } from "commander";
import { folderOf } from "../../src/cli/data-folder.ts";
import { askedLanguage, withOutputOptions } from "../../src/cli/output-options.ts";
import { announce, define, type ServeOptions } from "../../src/cli/serve.ts";
import { printable } from "../../src/cli/terminal.ts";
import { translate } from "../../src/cli/translate.ts";
import { CLI_WORDS } from "../../src/i18n/all.ts";
import { checkedOrigin, checkedPublicUrl, DEFAULT_PORT, localAddress } from "../../src/server/addresses.ts";
import { listen } from "../../src/server/http-server.ts";
import { StartError } from "../../src/server/start-error.ts";
import { lockFolder } from "../../src/server/storage/folder.ts";
import { newHostKey } from "../worker/settings.ts";
import { runtimeOptions } from "./runtime.ts";

// `npm run start:cloudflare`: the Worker on this machine, with the options of `serve`.

const script = fileURLToPath(import.meta.url);
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

function hostKeyIn(folder: string, replace = false): string {
  const file = join(folder, "host-key");
  if (replace || !existsSync(file)) writeFileSync(file, newHostKey(), { mode: 0o600, flush: true });
  return readFileSync(file, "utf8").trim();
}

async function run(options: ServeOptions): Promise<void> {
  const { host = "127.0.0.1", port = DEFAULT_PORT, allowOrigin = [] } = options;
  const origins = allowOrigin.map(checkedOrigin);
  const publicUrl = options.publicUrl === undefined ? undefined : checkedPublicUrl(options.publicUrl);
  // A folder of its own, so that `serve` and this can be given the same one.
  const data = join(folderOf(options), "cloudflare");
  const lock = lockFolder(data);
  process.on("exit", () => lock.close());
  // Tried here first, since workerd gives no plain reason for an address that it cannot use.
  const probe = createServer();
  const { address } = await listen(probe, host, port);
  await new Promise((closed) => probe.close(closed));

  const hostKey = hostKeyIn(data, options.newHostKey);
  const variables = { HOST_KEY: hostKey, ALLOW_ORIGIN: origins.join(" "), PUBLIC_URL: publicUrl ?? "" };
  const { Miniflare } = await import("miniflare");
  const runtime = new Miniflare(runtimeOptions({ root: join(script, "../.."), host: address, port, data, variables }));
  const url = localAddress({ address, port: Number((await runtime.ready).port) });
  await announce({ url: url.slice(0, -1), hostKey, addresses: () => [publicUrl ?? url] }, { ...options, data });
}

if (process.send) {
  // Miniflare stops workerd as this process exits.
  for (const event of [...SIGNALS, "disconnect"]) process.on(event, () => process.exit());
  const language = askedLanguage();
  const command = new Command("npm run start:cloudflare --");
  const { program, hosting } = CLI_WORDS[language];
  define(command, language, hosting.serve.loopbackHost);
  withOutputOptions(command, language).helpOption("-h, --help", program.help);
  if (program.commander) translate(command, program.commander);
  try {
    await command.action(run).parseAsync();
  } catch (error) {
    if (!(error instanceof StartError)) throw error;
    process.stderr.write(`${printable(error.describe(language))}\n`);
    process.exit(1);
  }
} else {
  // workerd would outlive a process that is killed outright. A child sees that happen, and stops it.
  const child = fork(script, process.argv.slice(2)).on("exit", (code) => process.exit(code ?? 1));
  for (const signal of SIGNALS) process.on(signal, () => child.kill());
}
