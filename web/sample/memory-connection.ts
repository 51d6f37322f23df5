import { batch, type Signal, signal } from "@preact/signals";
import type { Game } from "../../src/host/game.ts";
import { describeRefusal } from "../../src/i18n/refusals.ts";
import type { ExportFormat, Failure } from "../../src/protocol/messages.ts";
import type { Command } from "../../src/table/command.ts";
import { readLog } from "../../src/table/log/log.ts";
import { LOG_PAGE, type LogEntry, type LogPage } from "../../src/table/log/page.ts";
import { type Audience, GM } from "../../src/table/seat.ts";
import type { Connection, CurrentTable, Status } from "../connection/connection.ts";
import { say } from "../shell/preferences.ts";

/** One seat at a game that this page holds in memory. */
export class MemoryConnection implements Connection {
  readonly status = signal<Status>("live");
  readonly current: Signal<CurrentTable>;
  readonly recent: Signal<readonly LogEntry[]>;
  readonly close: () => void;
  readonly #game: Game;
  readonly #seat: string;
  readonly #audience: Audience;

  constructor(game: Game, seat: string, name: string) {
    this.#game = game;
    this.#seat = seat;
    this.#audience = seat === GM ? "gm" : "players";
    this.current = signal({ seat, name, view: game.views[this.#audience] });
    this.recent = signal(readLog(game.log, this.#audience).entries.toReversed());
    this.close = game.feed.subscribe(this.#audience, ({ view, entries }) => {
      this.current.value = { seat, name, view };
      this.recent.value = [...this.recent.peek(), ...entries].slice(-LOG_PAGE);
    });
  }

  async send(command: Command): Promise<{ readonly ok: true } | Failure> {
    const result = batch(() => this.#game.send(this.#seat, command, (decided) => decided));
    return result.ok ? { ok: true } : { ok: false, code: result.code, message: describeRefusal(result, say()) };
  }

  async log(before?: number): Promise<LogPage> {
    return readLog(this.#game.log, this.#audience, before);
  }

  async download(format: ExportFormat): Promise<Blob> {
    const { exportFile } = await import("../connection/export-file.ts");
    const { log } = this.#game;
    const campaign = { name: this.current.peek().name, rules: log.rules(), entries: log.read(1, log.length) };
    return exportFile(campaign, this.#audience, format);
  }
}
