import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { rollName } from "../../src/i18n/game.ts";
import type { ExportFormat } from "../../src/protocol/messages.ts";
import { GM } from "../../src/table/seat.ts";
import type { CharacterView } from "../../src/table/views/types.ts";
import { Crest } from "../parts/crest.tsx";
import { saveFile } from "../parts/save-file.ts";
import { attempt, notify } from "../shell/notice.tsx";
import { say } from "../shell/preferences.ts";
import { useTable } from "./context.tsx";
import "../styles/record.css";

/** A phone on a home network has no `navigator.clipboard`, which needs HTTPS. */
function copyText(element: HTMLElement): boolean {
  const asPlainText = (event: ClipboardEvent): void => {
    event.clipboardData?.setData("text/plain", String(getSelection()));
    event.preventDefault();
  };
  getSelection()?.selectAllChildren(element);
  addEventListener("copy", asPlainText);
  const copied = document.execCommand("copy");
  removeEventListener("copy", asPlainText);
  if (copied) getSelection()?.removeAllRanges();
  return copied;
}

function Tale({ character }: { character: CharacterView }): JSX.Element {
  const words = say().record;
  const { name, points, recap } = character;
  const { spent, rescued, lost, closest } = recap;
  const sentences = [
    spent > 0 ? words.spent(spent) : words.spentNone,
    rescued > 0 && words.rescued(rescued),
    lost > 0 && words.lost(lost),
    words.inHand(points),
  ];
  return (
    <li class="card">
      <Crest of={character} />
      <h4>{name}</h4>
      <div>{sentences.filter(Boolean).join(" ")}</div>
      {closest && <div class="closest">{words.closest(rollName(closest, say()), closest.total, closest.margin)}</div>}
    </li>
  );
}

/** The story of the party's points, and the files that this seat may take away. */
export function Recap(): JSX.Element {
  const words = say().record;
  const { view, seat, name, connection } = useTable();
  const story = useRef<HTMLElement>(null);
  // The story is for sharing, so it leaves out the GM's NPCs.
  const heroes = view.characters.filter((character) => !("npc" in character && character.npc));
  const sum = (figure: "spent" | "rescued"): number => heroes.reduce((total, { recap }) => total + recap[figure], 0);
  const formats: readonly ExportFormat[] = seat === GM ? ["json", "md", "csv"] : ["md", "csv"];
  const save = async (format: ExportFormat): Promise<void> =>
    saveFile(await connection.download(format), `${name}.${format}`);
  const copy = (): void => notify(story.current && copyText(story.current) ? words.copied : words.copyByHand);
  return (
    <>
      <article class="story" ref={story}>
        <h3>{name}</h3>
        <p>{sum("spent") > 0 ? words.partySpent(sum("spent"), sum("rescued")) : words.nothingSpent}</p>
        <ul class="stack">
          {heroes.map((character) => (
            <Tale key={character.id} character={character} />
          ))}
        </ul>
      </article>
      <p class="row submit">
        <button type="button" class="primary" onClick={copy}>
          {words.copy}
        </button>
      </p>
      <p class="hint">{seat === GM ? words.rescuesForGm : words.rescuesForPlayers}</p>
      <h3>{words.export}</h3>
      <p class="row">
        {formats.map((format) => (
          <button type="button" key={format} onClick={() => attempt(() => save(format))}>
            {words.formats[format]}
          </button>
        ))}
      </p>
    </>
  );
}
