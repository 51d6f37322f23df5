import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { tell } from "../../src/i18n/log.ts";
import { type LogEntry, undoneIn } from "../../src/table/log/page.ts";
import { Icon } from "../parts/icon.tsx";
import { paced } from "../parts/paced.tsx";
import { attempt } from "../shell/notice.tsx";
import { say } from "../shell/preferences.ts";
import { useSender, useTable } from "./context.tsx";
import { Tap } from "./tap.tsx";
import "../styles/record.css";

/** Long enough for the tap's own result to be drawn first. */
const SETTLE = 120;

interface Reading {
  /** Newest first. */
  readonly entries: readonly LogEntry[];
  /** Set while there are older entries. */
  readonly fetchOlder?: () => Promise<void>;
}

/** The newest entries, and after them those of `held` that join up with them. */
function joined(newest: readonly LogEntry[], held: readonly LogEntry[]): readonly LogEntry[] {
  const from = newest.at(-1)?.entry ?? 0;
  const older = held.filter(({ entry }) => entry < from);
  return older[0]?.entry === from - 1 ? [...newest, ...older] : newest;
}

/** The newest entries, kept up to date, and older ones on request. */
function useLog(): Reading {
  const { connection } = useSender();
  const recent = connection.recent.value;
  const shown = useSignal<readonly LogEntry[]>(recent.toReversed());
  const paged = useRef(false);
  useEffect(() => {
    const show = (): void => {
      shown.value = joined(recent.toReversed(), paged.current ? shown.peek() : []);
    };
    const timer = setTimeout(show, shown.peek().length > 0 ? SETTLE : 0);
    return () => clearTimeout(timer);
  }, [recent]);
  const entries = shown.value;
  const oldest = entries.at(-1)?.entry ?? 1;
  const fetchOlder = async (): Promise<void> => {
    const older = await connection.log(oldest);
    paged.current = true;
    shown.value = joined(shown.peek(), [...entries, ...older.entries]);
  };
  return { entries, fetchOlder: oldest > 1 ? fetchOlder : undefined };
}

export function entryText(entry: LogEntry): string {
  return tell(entry, say()).join(" ");
}

function Line({ entry, undone, undoable }: { entry: LogEntry; undone: boolean; undoable: boolean }): JSX.Element {
  const words = say().record;
  const text = entryText(entry);
  // Only on demand, since the first date that a page words takes longer than the whole log.
  const showTime = ({ currentTarget }: { currentTarget: HTMLElement }): void => {
    currentTarget.title = new Date(entry.at).toLocaleString(say().language);
  };
  return (
    <li class={undone ? "undone" : undefined}>
      <span class="number" onPointerEnter={showTime}>
        {entry.entry}
      </span>
      <span>
        {undone ? <s>{text}</s> : text}
        {undone && <em> {words.undone}</em>}
      </span>
      {undoable && (
        <Tap
          class="icon"
          name={words.undoEntry(entry.entry, entry.byGm)}
          command={{ type: "undo", entry: entry.entry }}
        >
          <Icon path="M9 6 4 11l5 5M4 11h10a5 5 0 0 1 0 10h-3" />
        </Tap>
      )}
    </li>
  );
}

const PacedLine = paced(Line);

export function Log(): JSX.Element {
  const { entries, fetchOlder } = useLog();
  const words = say().record;
  const { view } = useTable();
  const undone = undoneIn(entries);
  const from = ("undoableFrom" in view && view.undoableFrom) || Infinity;
  const undoable = new Set(
    entries.filter(({ entry, lines }) => entry >= from && !undone.has(entry) && lines[0]?.type !== "undone"),
  );
  if (view.entries === 0) return <p class="empty">{words.emptyLog}</p>;
  return (
    <div class="log">
      <ol>
        {entries.map((entry) => (
          <PacedLine key={entry.entry} entry={entry} undone={undone.has(entry.entry)} undoable={undoable.has(entry)} />
        ))}
      </ol>
      {fetchOlder && (
        <button type="button" class="quiet" onClick={() => attempt(fetchOlder)}>
          {words.older}
        </button>
      )}
    </div>
  );
}
