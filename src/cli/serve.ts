import { fstatSync } from "node:fs";
import { type Command, InvalidArgumentError } from "commander";
import { CLI_WORDS } from "../i18n/all.ts";
import type { Language } from "../i18n/language.ts";
import { hostLink } from "../protocol/links.ts";
import { DEFAULT_PORT, isLocalOnly } from "../server/addresses.ts";
import type { RunningServer } from "../server/index.ts";
import { StartError } from "../server/start-error.ts";
import { openBrowser } from "./browser.ts";
import { type DataOptions, dataOption, folderOf } from "./data-folder.ts";
import { print, printable, printJson, Stop } from "./terminal.ts";

export interface ServeOptions extends DataOptions {
  readonly host?: string;
  readonly port?: number;
  readonly publicUrl?: string;
  readonly allowOrigin?: readonly string[];
  readonly newHostKey?: boolean;
  readonly open: boolean;
}

const REPEAT_MS = 60_000;

/** A full disk fails every commit in the same way, and saying so once a minute is enough. */
function faultPrinter(language: Language): (error: unknown) => void {
  let last = { detail: "", at: 0 };
  return (error) => {
    const raw = error instanceof Error && !("code" in error) ? (error.stack ?? error.message) : String(error);
    const detail =
      error instanceof StartError ? error.describe(language) : CLI_WORDS[language].hosting.serve.fault(raw);
    if (detail === last.detail && Date.now() - last.at < REPEAT_MS) return;
    last = { detail, at: Date.now() };
    process.stderr.write(`${printable(detail)}\n`);
  };
}

/** Whether standard output is systemd's journal, which other users can read. */
function printsToJournal(): boolean {
  const { JOURNAL_STREAM } = process.env;
  const output = JOURNAL_STREAM && fstatSync(process.stdout.fd);
  return Boolean(output && JOURNAL_STREAM === `${output.dev}:${output.ino}`);
}

/** Says where a server that has started is, and opens the GM's screen. */
export async function announce(server: Omit<RunningServer, "close">, options: ServeOptions): Promise<void> {
  if (options.json) return printJson({ url: server.url, hostKey: server.hostKey });
  const link = hostLink((options.publicUrl !== undefined && server.addresses()[0]) || `${server.url}/`, server.hostKey);
  const words = CLI_WORDS[options.lang].hosting.serve;
  const addresses = server.addresses();
  const phones = addresses.every(isLocalOnly)
    ? words.localOnly
    : [words.phones, ...addresses.map((address) => `  ${address}`), words.invite].join("\n");
  const gm = printsToJournal() ? words.linkWithheld : `${words.gmLink}\n  ${link}`;
  print([gm, phones, words.kept(folderOf(options))].join("\n\n"));
  if (!options.open || !process.stdout.isTTY) return;
  // Without a browser, the link is there to copy.
  await openBrowser(link).catch(() => undefined);
}

async function serve(options: ServeOptions): Promise<void> {
  const { host, port, data, publicUrl, allowOrigin: allowedOrigins, newHostKey, lang } = options;
  // A view lives until its table's next command. V8 takes that for a long life, which costs a busy server a sixth more CPU.
  (await import("node:v8")).setFlagsFromString("--no-allocation-site-pretenuring");
  const { startServer } = await import("../server/index.ts");
  // A log on a full disk must not take the server down with it.
  process.stderr.on("error", () => undefined);
  const onError = faultPrinter(lang);
  const server = await startServer({ host, port, data, publicUrl, allowedOrigins, newHostKey, onError }).catch(
    (error: unknown) => {
      throw error instanceof StartError ? new Stop(error.describe(lang)) : error;
    },
  );
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => void server.close());
  await announce(server, options);
}

export function define(command: Command, language: Language, hostHelp?: string): void {
  const words = CLI_WORDS[language].hosting.serve;
  const port = (value: string): number => {
    if (!/^\d{1,5}$/.test(value) || Number(value) > 65_535) throw new InvalidArgumentError(words.badPort);
    return Number(value);
  };
  // To Node, an empty host means every interface, which an unset shell variable must not bring about.
  const host = (value: string): string => {
    if (value.trim() === "") throw new InvalidArgumentError(words.badHost);
    return value;
  };
  command
    .summary(words.summary)
    .description(words.description)
    .option("--host <address>", hostHelp ?? words.host, host)
    .option("--port <number>", words.port(DEFAULT_PORT), port)
    .addOption(dataOption(language))
    .option("--public-url <url>", words.publicUrl)
    .option("--allow-origin <origin>", words.allowOrigin, (origin, earlier: string[] = []) => [...earlier, origin])
    .option("--new-host-key", words.newHostKey)
    .option("--no-open", words.noOpen)
    .action(serve);
}
