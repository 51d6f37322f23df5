import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { rollName } from "../../src/i18n/game.ts";
import { tell } from "../../src/i18n/log.ts";
import { participantOf } from "../../src/table/log/disclosure.ts";
import { type LogEntry, type LogLine, undoneIn } from "../../src/table/log/page.ts";
import { GM } from "../../src/table/seat.ts";
import { waitsIn } from "../../src/table/views/waits.ts";
import type { Connection } from "../connection/connection.ts";
import { useLoaded } from "../shell/loading.tsx";
import { say } from "../shell/preferences.ts";
import { type AtTable, useTable } from "../table/context.tsx";
import { nameOf } from "../table/names.ts";
import "../styles/by-post.css";

interface Props {
  /** The last entry that was seen, and the last that was missed. */
  readonly after: number;
  readonly upTo: number;
  readonly onRead: () => void;
}

const MOST_ENTRIES = 500;

/** What happens to everyone. */
const SHARED: readonly LogLine["type"][] = ["roundStarted", "combatEnded", "periodStarted", "rulesChanged", "undone"];
/** The lines whose effect the screen shows anyway. A phone that slept through only these has missed nothing. */
const EVIDENT: readonly LogLine["type"][] = ["rollOpened", "turnStarted", "roundStarted"];

/** Oldest first. */
async function entriesBetween(connection: Connection, after: number, upTo: number): Promise<LogEntry[]> {
  const entries: LogEntry[] = [];
  for (let before: number | undefined = upTo + 1; before && before > after + 1 && entries.length < MOST_ENTRIES; ) {
    const page = await connection.log(before);
    entries.push(...page.entries.filter(({ entry }) => entry > after));
    before = page.before;
  }
  return entries.reverse();
}

/** Of several rounds in which nothing happened to a seat, only the last is told. */
function isBareRound(entry: LogEntry | undefined): boolean {
  return entry?.lines.every(({ type }) => type === "roundStarted") ?? false;
}

/** What happened to this seat, or for the GM what the players did, less what was then undone. */
function newsFor({ seat, view }: AtTable, entries: readonly LogEntry[], after: number): LogEntry[] {
  const undone = undoneIn(entries);
  const own = view.characters.filter(({ id, master }) => id === seat || master === seat);
  const concerns = (line: LogLine): boolean =>
    line.type === "undone" && line.entry > after
      ? false
      : SHARED.includes(line.type) || own.some(({ id }) => id === participantOf(line));
  return entries
    .filter(({ entry, byGm }) => !undone.has(entry) && !(seat === GM && byGm))
    .map((entry) => (seat === GM ? entry : { ...entry, lines: entry.lines.filter(concerns) }))
    .filter((entry) => tell(entry, say()).length > 0)
    .filter((entry, index, all) => !isBareRound(entry) || !isBareRound(all[index + 1]));
}

/** What a seat missed, and what waits for it. It goes once it is acknowledged, or at the seat's next move. */
export function Missed({ after, upTo, onRead }: Props): JSX.Element | null {
  const words = say().byPost;
  const table = useTable();
  const { connection, view, seat, busy } = table;
  const { value: entries } = useLoaded(() => entriesBetween(connection, after, upTo), [after, upTo]);
  const news = newsFor(table, entries ?? [], after);
  const hasNews = news.some(({ lines }) => lines.some(({ type }) => !EVIDENT.includes(type)));
  const isOver = busy.value || (entries !== undefined && !hasNews);
  useEffect(() => {
    if (isOver) onRead();
  }, [isOver]);
  if (!hasNews) return null;
  const waits = waitsIn(view).flatMap((wait) => {
    const task = wait.roll ? rollName(wait.roll, say()) : say().player.yourTurn;
    if (wait.seat !== seat) return [];
    return wait.character === seat ? task : `${task} (${nameOf(view, wait.character)})`;
  });
  return (
    <section class="card missed" aria-label={words.away}>
      <div class="missed-top">
        <h2>{words.away}</h2>
        <button type="button" onClick={onRead}>
          {words.gotIt}
        </button>
      </div>
      {waits.length > 0 && <p class="missed-waits">{say().game.pair(words.waitsForYou, waits.join(" · "))}</p>}
      <ol>
        {entries?.[0]?.entry !== after + 1 && <li class="hint">{words.olderInLog}</li>}
        {news.map((entry) => (
          <li key={entry.entry}>{tell(entry, say()).join(" ")}</li>
        ))}
      </ol>
    </section>
  );
}
