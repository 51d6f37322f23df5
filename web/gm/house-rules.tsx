import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { commonWording } from "../../src/i18n/screens/common.ts";
import { houseRulesWording } from "../../src/i18n/screens/house-rules.ts";
import { BUILT_IN, extendFile, resolveRules, SETTING_NAMES, settingChanges } from "../../src/rules/rule-set.ts";
import type { RuleSetFile } from "../../src/rules/rule-set-file.ts";
import { Opener } from "../parts/dialog.tsx";
import { FileField } from "../parts/fields.tsx";
import { Form } from "../parts/form.tsx";
import { readRules } from "../parts/read-rules.ts";
import { RuleSetField } from "../parts/rule-set-field.tsx";
import { saveFile } from "../parts/save-file.ts";
import { named, say } from "../shell/preferences.ts";
import { useGmTable } from "../table/context.tsx";
import { OwnEntryForm } from "./own-entry-form.tsx";
import { SettingField } from "./setting-fields.tsx";

const SECTIONS = ["actions", "traits"] as const;

/** The file with only the settings that differ from its base, so that it says what the GM changed and no more. */
function trimmed(file: RuleSetFile): RuleSetFile {
  return { ...file, settings: settingChanges(resolveRules(BUILT_IN[file.extends ?? "eberron"]), resolveRules(file)) };
}

function without(file: RuleSetFile, section: (typeof SECTIONS)[number], id: string): RuleSetFile {
  const { [id]: _removed, ...kept } = file[section] ?? {};
  const next = { ...file, [section]: kept };
  const { classFeatures, traits } = resolveRules(next);
  return extendFile(next, { settings: { classFeatures: classFeatures.filter((trait) => traits.has(trait)) } });
}

/** A draft of the table's rules. Nothing changes until it is saved. */
export function HouseRules({ onDone }: { onDone: () => void }): JSX.Element {
  const words = say(houseRulesWording);
  const common = say(commonWording);
  const { view, send } = useGmTable();
  const draft = useSignal(view.rules);
  // Changed when the whole draft is swapped, so that the fields start again from it.
  const edition = useSignal(0);
  const swap = (file: RuleSetFile): void => {
    draft.value = file;
    edition.value++;
  };
  const file = draft.value;
  const rules = resolveRules(file);
  const add = (addition: RuleSetFile): void => {
    draft.value = trimmed(extendFile(file, addition));
  };
  const save = async (): Promise<void> => {
    if (await send({ type: "setRules", rules: file })) onDone();
  };
  return (
    <div class="stack settings" key={edition.value}>
      <p class="hint">{words.intro}</p>
      <Form id="house-rules" onSubmit={save}>
        <RuleSetField initial={file.extends} onPick={(picked) => swap({ ...file, extends: picked })} />
        {SETTING_NAMES.map((name) => (
          <SettingField key={name} name={name} rules={rules} onSet={(value) => add({ settings: { [name]: value } })} />
        ))}
      </Form>
      <h3>{words.ownEntries}</h3>
      <ul class="list">
        {SECTIONS.flatMap((section) =>
          Object.entries(file[section] ?? {}).map(([id, entry]) => (
            <li key={`${section} ${id}`}>
              <span>{entry ? named(entry.name) : <s>{id}</s>}</span>
              <button type="button" class="quiet" onClick={() => swap(trimmed(without(file, section, id)))}>
                {common.remove}
              </button>
            </li>
          )),
        )}
      </ul>
      <div class="row">
        <Opener label={words.addEntry}>
          {(close) => (
            <OwnEntryForm
              classFeatures={rules.classFeatures}
              isTaken={(id) => rules.traits.has(id) || rules.actions.has(id) || id === "boost"}
              onAdd={(addition) => {
                add(addition);
                close();
              }}
            />
          )}
        </Opener>
        <FileField label={words.load} onFiles={async ([picked]) => picked && swap(await readRules(picked))} />
        <button type="button" onClick={() => saveFile(new Blob([JSON.stringify(file, null, 2)]), "house-rules.json")}>
          {words.download}
        </button>
        <button type="button" onClick={() => swap({ extends: file.extends })}>
          {words.reset}
        </button>
      </div>
      <div class="dock">
        <button type="submit" form="house-rules" class="primary">
          {common.save}
        </button>
      </div>
    </div>
  );
}
