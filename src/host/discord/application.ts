import type { APIApplication, APIGatewayBotInfo, APIInteraction, APIInteractionResponse } from "discord-api-types/v10";
import type { Language } from "../../i18n/language.ts";
import type { DiscordStatus } from "../../protocol/application.ts";
import { callDiscord, type Send } from "../channel/discord.ts";
import { fail, type HostFailure } from "../failure.ts";
import { wordFailure } from "../wording.ts";
import { deferral, followUp } from "./deferral.ts";
import { commandDefinitions } from "./definitions.ts";
import { isSigned } from "./signature.ts";
import { answerInteraction, type Switchboard } from "./switchboard.ts";

export interface StoredApplication {
  readonly token: string;
  readonly id: string;
  readonly name: string;
  /** The public key that checks Discord's signatures. */
  readonly key: string;
  readonly address?: string;
  /** The commands that were last registered, as JSON. */
  readonly commands: string;
}

export interface GatewaySetup {
  readonly token: string;
  readonly information: APIGatewayBotInfo;
  /** Closes the gateway. */
  readonly signal: AbortSignal;
  readonly receive: (interaction: APIInteraction) => void;
  /** Told when an open gateway ends and cannot be resumed. */
  readonly lost: (failure: HostFailure) => void;
}

/** What a platform gives its Discord application. */
export interface ApplicationSetup {
  readonly send: Send;
  readonly switchboard: Switchboard;
  readonly read: () => StoredApplication | undefined;
  readonly write: (application: StoredApplication | undefined) => void;
  /** The host's public address, which ends in a slash. */
  readonly site: () => string | undefined;
  /** Resolves once Discord has accepted the bot. A platform without it needs an HTTPS address. */
  readonly openGateway?: (setup: GatewaySetup) => Promise<void>;
  /** Runs `work` after a delay, and returns the way to cancel it. */
  readonly later: (work: () => void, delayMs: number) => () => void;
  readonly failed: (error: unknown) => HostFailure;
}

/** View a channel, send messages, embed links, and send in threads. */
const PERMISSIONS = "274877926400";
/** Discord waits three seconds for an answer, which include the way there and back. */
const DEFER_AFTER_MS = 2000;
/** The time that a deferral is given to reach Discord, which must have it before what follows it. */
const DEFERRAL_MS = 1000;
const RETRY_MS = 2000;
const LONGEST_RETRY_MS = 60_000;
/** A longer rate limit is not sat out, since someone is waiting for an answer. */
const SHORT_LIMIT_MS = 5000;

/** A host's Discord application: its token, its commands, and the two ways by which interactions arrive. */
export class Application {
  readonly #setup: ApplicationSetup;
  /** Changes and checks run one at a time. */
  #queue: Promise<unknown> = Promise.resolve();
  /** Discord tries an address while it is being set, before the application is stored. */
  #candidate: StoredApplication | undefined;
  #gateway: AbortController | undefined;
  #trouble: HostFailure | undefined;
  #retries = 0;
  #cancelRetry: (() => void) | undefined;
  /** When the rate limit on each path ends. */
  readonly #limited = new Map<string, number>();
  readonly #closing = new AbortController();

  constructor(setup: ApplicationSetup) {
    this.#setup = setup;
  }

  status(language: Language): DiscordStatus {
    const stored = this.#setup.read();
    if (!stored) return {};
    const { id, name, address } = stored;
    const install = `https://discord.com/oauth2/authorize?client_id=${id}&scope=bot+applications.commands&permissions=${PERMISSIONS}`;
    return { application: { name, install, address, trouble: this.#trouble && wordFailure(this.#trouble, language) } };
  }

  /** If this fails, the application that was connected before stays. */
  connect(pasted: string): Promise<void> {
    const token = pasted.trim().replace(/^Bot\s+/, "");
    if (!/^[!-~]{1,200}$/.test(token)) fail("bot-token-refused");
    return this.#inTurn(async () => {
      const [before, wasRefused] = [this.#setup.read(), this.#isRefused];
      const { id } = await this.#setUp(token);
      if (before && before.id !== id && !wasRefused) await this.#leave(before);
    });
  }

  disconnect(): Promise<void> {
    return this.#inTurn(async () => {
      const before = this.#setup.read();
      if (!before) return;
      this.#setup.write(undefined);
      this.#gateway?.abort();
      if (!this.#isRefused) await this.#leave(before);
    });
  }

  /** Puts right what has changed: the commands after an upgrade, an address that Discord dropped, or a lost gateway. */
  check(): Promise<void> {
    return this.#inTurn(async () => {
      const stored = this.#setup.read();
      if (stored && !this.#isRefused) await this.#setUp(stored.token, stored);
    }).catch((error) => this.#troubled(error));
  }

  /** Answers an interaction that came over HTTP. */
  async answerSigned(signature: string, timestamp: string, body: string): Promise<APIInteractionResponse> {
    for (const application of [this.#candidate, this.#setup.read()]) {
      if (application && (await isSigned(application.key, signature, timestamp + body))) {
        return this.#answer(application.token, JSON.parse(body));
      }
    }
    return fail("bad-signature");
  }

  close(): void {
    this.#closing.abort();
    this.#cancelRetry?.();
  }

  /** Discord bans those who keep trying a token that it has refused. */
  get #isRefused(): boolean {
    return this.#trouble?.code === "bot-token-refused";
  }

  #inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.#queue.then(() => (this.#closing.signal.aborted ? fail("discord-unreachable") : work()));
    this.#queue = done.catch(() => undefined);
    return done;
  }

  /** Tells Discord all that it must know, apart from what is `known` to be in place, and then stores the application. */
  async #setUp(token: string, known?: StoredApplication): Promise<StoredApplication> {
    const { site, openGateway, write } = this.#setup;
    const address = site()?.startsWith("https:") ? `${site()}api/discord/interactions` : undefined;
    if (!address && !openGateway) fail("discord-needs-https");
    const found = await this.#call<APIApplication>(token, "GET", "/applications/@me");
    const definitions = commandDefinitions();
    const { id, name, verify_key: key } = found;
    const application = { token, id, name, key, address, commands: JSON.stringify(definitions) };
    if (application.commands !== known?.commands) {
      const path = `/applications/${id}/commands`;
      // Registering erases an application's other commands. Every version of ours has `/tie`.
      const present = known ? [] : await this.#call<{ name: string }[]>(token, "GET", path);
      if (present.length > 0 && !present.some(({ name }) => name === "tie")) fail("application-in-use");
      await this.#call(token, "PUT", path, definitions);
    }
    if (!known || (found.interactions_endpoint_url || undefined) !== address) {
      this.#candidate = application;
      await this.#setAddress(token, address).finally(() => {
        this.#candidate = undefined;
      });
    }
    if (!address && (!known || !this.#gateway || this.#gateway.signal.aborted)) await this.#openGateway(token);
    if (JSON.stringify(application) !== JSON.stringify(known)) write(application);
    this.#trouble = undefined;
    this.#retries = 0;
    return application;
  }

  #setAddress(token: string, address?: string): Promise<unknown> {
    return this.#call(token, "PATCH", "/applications/@me", { interactions_endpoint_url: address ?? null });
  }

  /** Should this fail, Discord drops the address by itself, since it now gets only refusals there. */
  async #leave({ token }: StoredApplication): Promise<void> {
    await this.#setAddress(token).catch(() => undefined);
  }

  async #openGateway(token: string): Promise<void> {
    const information = await this.#call<APIGatewayBotInfo>(token, "GET", "/gateway/bot");
    // Discord resets the token of a bot that opens too many sessions in a day.
    if (information.session_start_limit.remaining < 1) fail("discord-unreachable");
    const gateway = new AbortController();
    const receive = async (interaction: APIInteraction): Promise<void> => {
      const path = `/interactions/${interaction.id}/${interaction.token}/callback`;
      await this.#call(token, "POST", path, await this.#answer(token, interaction));
    };
    await this.#setup.openGateway?.({
      token,
      information,
      signal: AbortSignal.any([gateway.signal, this.#closing.signal]),
      receive: (interaction) => receive(interaction).catch(this.#setup.failed),
      lost: (failure) => {
        gateway.abort();
        this.#troubled(failure);
      },
    });
    this.#gateway?.abort();
    this.#gateway = gateway;
  }

  #troubled(error: unknown): void {
    if (this.#closing.signal.aborted) return;
    const { failed, openGateway, later } = this.#setup;
    this.#trouble = failed(error);
    this.#cancelRetry?.();
    // A laptop loses its network, and a proxy may start after the server.
    if (openGateway && ["discord-unreachable", "discord-cannot-call"].includes(this.#trouble.code)) {
      this.#cancelRetry = later(() => this.check(), Math.min(LONGEST_RETRY_MS, RETRY_MS * 2 ** this.#retries++));
    }
  }

  /** The answer, or a deferral if the table is slow to open. */
  #answer(token: string, interaction: APIInteraction): Promise<APIInteractionResponse> {
    const { switchboard, later, failed } = this.#setup;
    const answer = answerInteraction(interaction, switchboard);
    const finish = async (): Promise<void> =>
      followUp((...call) => this.#call(token, ...call), interaction, await answer);
    return new Promise((resolve, reject) => {
      const cancel = later(() => {
        resolve(deferral(interaction));
        later(() => finish().catch(failed), DEFERRAL_MS);
      }, DEFER_AFTER_MS);
      answer.then(resolve, reject).finally(cancel);
    });
  }

  async #call<T>(token: string, method: string, path: string, body?: object, tries = 3): Promise<T> {
    const { send, later } = this.#setup;
    const waitMs = (this.#limited.get(path) ?? 0) - Date.now();
    if (waitMs > SHORT_LIMIT_MS || tries === 0) fail("discord-unreachable");
    if (waitMs > 0) await new Promise<void>((done) => later(done, waitMs + 1));
    this.#limited.delete(path);
    const receipt = await callDiscord(send, { token, method, path, body });
    const { outcome, status } = receipt;
    if (outcome === "unreachable" || this.#closing.signal.aborted) fail("discord-unreachable");
    if (outcome === "posted") return receipt.body as T;
    if (outcome === "limited") {
      this.#limited.set(path, Date.now() + receipt.waitMs);
      return this.#call(token, method, path, body, tries - 1);
    }
    if (status === 401) fail("bot-token-refused");
    return fail(status === 400 && method === "PATCH" ? "discord-cannot-call" : "discord-refused");
  }
}
