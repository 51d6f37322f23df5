import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { commonWording } from "../../src/i18n/screens/common.ts";
import { importWording } from "../../src/i18n/screens/import.ts";
import { describeSheetRefusal, describeSheetWarning } from "../../src/i18n/sheets.ts";
import { arrival, matchSheets, updates } from "../../src/sheets/import-plan.ts";
import { readSheets } from "../../src/sheets/read.ts";
import { type Reading, SHEET_LIMITS, type Sheet } from "../../src/sheets/sheet.ts";
import type { GmCharacterView, GmView } from "../../src/table/view/types.ts";
import { CheckField, FileField } from "../parts/fields.tsx";
import { Form, type Typed } from "../parts/form.tsx";
import { useLoaded } from "../shell/loading.tsx";
import { language, say } from "../shell/preferences.ts";
import { newId, useGmTable } from "../table/context.tsx";
import { traitName } from "../table/names.ts";

interface Props {
  readonly files: readonly File[];
  readonly onFiles: (files: File[]) => void;
  readonly onDone: () => void;
}

function Row({ sheet, known, index }: { sheet: Sheet; known?: GmCharacterView; index: number }): JSX.Element {
  const words = say(importWording);
  const common = say(commonWording);
  const { rules } = useGmTable();
  const details = [
    known ? words.update : words.new,
    common.level(sheet.level),
    sheet.hp !== undefined && common.hp(sheet.hp),
    sheet.points !== undefined && words.pointsLeft(sheet.points),
    ...sheet.traits.map((trait) => traitName(rules, trait)),
    sheet.rolls.length > 0 && words.rolls(sheet.rolls.length),
    known && known.level > sheet.level && words.levelStays(known.level),
  ];
  return (
    <li>
      <CheckField
        name="take"
        value={String(index)}
        initial
        label={
          <>
            <b>{sheet.name}</b> <small>{details.filter(Boolean).join(" · ")}</small>
          </>
        }
      />
      {!known && !sheet.companion && <CheckField name={`npc-${index}`} label={words.npc} initial={sheet.npc} />}
      {known && sheet.level > known.level && (
        <CheckField
          name={`level-${index}`}
          label={words.levelUp(sheet.level, rules.refill === "level" ? known.nextRefill.lost : 0)}
        />
      )}
    </li>
  );
}

/** Shows what the files hold. Nothing is stored until the GM says so. */
export function ImportPreview({ files, onFiles, onDone }: Props): JSX.Element {
  const words = say(importWording);
  const { view, rules, send, connection } = useGmTable();
  const pasted = useSignal("");
  const { value: readings = [], error } = useLoaded(async () => {
    // One byte past the limit is enough to have a huge file refused.
    const read = async (file: File): Promise<[string, Reading]> => [
      file.name,
      readSheets(new Uint8Array(await file.slice(0, SHEET_LIMITS.bytes.foundry + 1).arrayBuffer()), rules),
    ];
    const fromFiles = await Promise.all(files.map(read));
    return pasted.value.trim() ? [...fromFiles, [words.pasted, readSheets(pasted.value, rules)] as const] : fromFiles;
  }, [files, pasted.value]);
  // Companions come last, so that their masters are already there.
  const sheets = readings
    .flatMap(([, reading]) => (reading.ok ? reading.characters : []))
    .sort((a, b) => Number(a.companion ?? 0) - Number(b.companion ?? 0));
  const matches = matchSheets(view, sheets);
  const store = async (typed: Typed): Promise<void> => {
    for (const [index, sheet] of sheets.entries()) {
      if (!typed.all("take").includes(String(index))) continue;
      const known = matches[index];
      const now = connection.sitting.peek()?.view as GmView;
      const commands = known
        ? updates(known, sheet, typed.flag(`level-${index}`) ?? false)
        : [arrival(now, { ...sheet, npc: sheet.companion ?? typed.flag(`npc-${index}`) ?? false }, newId())];
      for (const command of commands) if (!(await send(command))) return;
    }
    onDone();
  };
  return (
    <Form onSubmit={store}>
      <p class="hint">{words.formats}</p>
      <FileField many label={words.chooseFiles} onFiles={async (picked) => onFiles(picked)} />
      <label class="field">
        <span>{words.paste}</span>
        <textarea
          rows={3}
          placeholder={words.pasteExample}
          onInput={(event) => (pasted.value = event.currentTarget.value)}
        />
      </label>
      <div class="stack" role="status">
        {error && <p class="refused">{error}</p>}
        {readings.map(([source, reading]) =>
          reading.ok ? (
            reading.warnings.map((warning) => (
              <p class="hint" key={JSON.stringify(warning)}>
                {describeSheetWarning(warning, language.value)}
              </p>
            ))
          ) : (
            <p class="refused" key={source}>
              <b>{source}</b> {describeSheetRefusal(reading.refusal, language.value)}
            </p>
          ),
        )}
      </div>
      <ul class="list">
        {sheets.map((sheet, index) => (
          <Row key={`${index} ${sheet.name} ${sheet.npc}`} sheet={sheet} known={matches[index]} index={index} />
        ))}
      </ul>
      {sheets.length > 0 && (
        <div class="dock">
          <button type="submit" class="primary">
            {words.store}
          </button>
        </div>
      )}
    </Form>
  );
}
