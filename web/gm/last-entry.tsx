import type { JSX } from "preact";
import { tell } from "../../src/i18n/log.ts";
import { type LogEntry, type LogLine, undoneIn } from "../../src/table/log/page.ts";
import { Opener } from "../parts/dialog.tsx";
import { say } from "../shell/preferences.ts";
import { useSender } from "../table/context.tsx";
import { entryText, Log } from "../table/log.tsx";

/** The screen itself shows these, and they would push out what is worth reading. */
const ROUTINE: readonly LogLine["type"][] = ["turnStarted", "kept"];

/** A verdict names its roll and gives its total, so the steps before it would only take its room. */
function worthTelling(lines: readonly LogLine[]): LogLine[] {
  const judged = lines.flatMap((line) => (line.type === "revealed" ? line.roll : []));
  const leadsUp = (line: LogLine): boolean =>
    (line.type === "rollOpened" || line.type === "d20Rolled") && judged.includes(line.roll);
  return lines.filter((line) => !ROUTINE.includes(line.type) && !leadsUp(line));
}

/** The last thing worth telling. An undo is told with what it took back. */
function latestNews(recent: readonly LogEntry[]): string {
  const undone = undoneIn(recent);
  for (const { entry, lines } of recent.toReversed()) {
    const [first] = lines;
    const takenBack = first?.type === "undone" && recent.find((other) => other.entry === first.entry);
    if (takenBack) return say().gm.tookBack(entryText(takenBack));
    const news = undone.has(entry) ? [] : tell({ lines: worthTelling(lines) }, say());
    if (news.length > 0) return news.join(" ");
  }
  return "";
}

/** The log as one line, which opens. */
export function LastEntry(): JSX.Element {
  const { log } = say().common;
  const label = (
    <>
      <span class="clipped">{latestNews(useSender().connection.recent.value)}</span> <b>{log} ›</b>
    </>
  );
  return (
    <Opener class="last-entry" label={label} title={log}>
      {() => <Log />}
    </Opener>
  );
}
