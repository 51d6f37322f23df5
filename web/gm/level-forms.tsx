import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { RuleSet } from "../../src/rules/rule-set.ts";
import { classLevelsIn, levelDown, levelsIn, levelUp, onlyClass, sheetAfter } from "../../src/table/points/sheet.ts";
import type { GmCharacterView } from "../../src/table/views/types.ts";
import { Crest } from "../parts/crest.tsx";
import { SelectField } from "../parts/fields.tsx";
import { Form } from "../parts/form.tsx";
import { say } from "../shell/preferences.ts";
import { useGmTable } from "../table/context.tsx";
import { traitName, unbroken } from "../table/names.ts";
import { Tap } from "../table/tap.tsx";
import { className, otherClasses } from "./class-fields.tsx";
import { TraitPicker } from "./trait-picker.tsx";

/** Stands for a class that the rules do not list. No id has a space. */
const UNLISTED = "not listed";

/** What was picked or else what is obvious, and "" while the question is open. */
function newClass(character: GmCharacterView, picked?: string): string {
  return picked ?? (classLevelsIn(character.classes) === 0 ? UNLISTED : (onlyClass(character) ?? ""));
}

function classId(option: string): string | null {
  return option === UNLISTED || option === "" ? null : option;
}

function namesOfMissing(rules: RuleSet, traits: readonly string[], from: readonly string[]): string[] {
  return traits.filter((trait) => !from.includes(trait)).map((trait) => traitName(rules, trait));
}

interface NextLevelProps {
  readonly character: GmCharacterView;
  readonly label: string;
  readonly option: string;
  readonly onPick: (option: string) => void;
  readonly feats?: readonly string[];
}

/** The class of the next level, and all that the level then brings. */
function NextLevel({ character, label, option, onPick, feats }: NextLevelProps): JSX.Element {
  const words = say().party;
  const { rules } = useGmTable();
  const { points, lost, traits } = sheetAfter(rules, character, levelUp(character, classId(option), feats));
  const gained = namesOfMissing(rules, traits, character.traits);
  const options: (readonly [string, string])[] = [
    ...(option === "" ? [["", words.whichClass] as const] : []),
    ...Object.entries(character.classes).map(([id, level]) => [id, `${className(rules, id)} ${level + 1}`] as const),
    [UNLISTED, words.unlistedClass],
    ...otherClasses(rules, character.classes).map(([id, name]) => [id, `${name} 1`] as const),
  ];
  const preview = [points + lost > 0 && words.refillPreview(lost, points), gained.length > 0 && words.gains(gained)];
  return (
    <>
      {options.length > 1 && <SelectField label={label} value={option} options={options} required onPick={onPick} />}
      <p role="status">
        {option !== "" && preview.some(Boolean) && `${character.name} ${preview.filter(Boolean).join(" · ")}`}
      </p>
    </>
  );
}

interface Props {
  readonly character: GmCharacterView;
  readonly onDone: () => void;
}

function LoseLevel({ character, onDone }: Props): JSX.Element {
  const words = say().party;
  const { rules } = useGmTable();
  const picked = useSignal<string | undefined>(undefined);
  const after = levelDown(rules, character, picked.value);
  const held = Object.keys(character.classes);
  const options = held.map((id): [string, string] => [id, `${className(rules, id)} ${levelsIn(character, id)}`]);
  if (classLevelsIn(character.classes) < character.level) options.push([UNLISTED, words.unlistedClass]);
  const lost = namesOfMissing(rules, character.traits, after.traits);
  return (
    <>
      <p class="hint">{words.drainHint}</p>
      {options.length > 1 && (
        <SelectField
          label={words.lostClass}
          value={held.find((id) => levelsIn(after, id) < levelsIn(character, id)) ?? UNLISTED}
          options={options}
          onPick={(option) => (picked.value = classId(option) ?? undefined)}
        />
      )}
      {lost.length > 0 && <p>{words.takesAway(lost)}</p>}
      <Tap class="quiet" command={{ type: "loseLevel", character: character.id, class: picked.value }} onDone={onDone}>
        {words.loseLevel}
      </Tap>
    </>
  );
}

export function LevelForm({ character, onDone }: Props): JSX.Element {
  const words = say().party;
  const { send } = useGmTable();
  const picked = useSignal<string | undefined>(undefined);
  const feats = useSignal<string[]>([]);
  const option = newClass(character, picked.value);
  const gain = async (): Promise<void> => {
    if (await send({ type: "gainLevel", character: character.id, class: classId(option), traits: feats.value }))
      onDone();
  };
  const tick = (trait: string, on: boolean): void => {
    feats.value = on ? [...feats.value, trait] : feats.value.filter((other) => other !== trait);
  };
  return (
    <>
      <Form onSubmit={gain}>
        <NextLevel
          character={character}
          label={words.newClass}
          option={option}
          onPick={(one) => (picked.value = one)}
          feats={feats.value}
        />
        <details>
          <summary>{words.newTraits}</summary>
          <TraitPicker chosen={feats.value} onToggle={tick} fixed={character.traits} />
        </details>
        <button type="submit" class="primary">
          {words.gainLevel(character.level + 1)}
        </button>
      </Form>
      <p class="hint">{words.wrongLevel(words.tabs.sheet)}</p>
      {character.level > 1 && <LoseLevel character={character} onDone={onDone} />}
    </>
  );
}

export function LevelParty({ onDone }: { onDone: () => void }): JSX.Element {
  const words = say().party;
  const { view, send } = useGmTable();
  const picked = useSignal(new Map<string, string>());
  const members = view.characters
    .filter(({ id }) => view.party.includes(id))
    .map((character) => ({ character, option: newClass(character, picked.value.get(character.id)) }));
  const gain = async (): Promise<void> => {
    const classes = members.map(({ character, option }) => [character.id, classId(option)]);
    if (await send({ type: "levelParty", classes: Object.fromEntries(classes) })) onDone();
  };
  return (
    <Form onSubmit={gain}>
      <ul class="stack">
        {members.map(({ character, option }) => (
          <li class="card levelling" key={character.id}>
            <Crest of={character} />
            <h3>
              {character.name}{" "}
              <small>{unbroken(`${say().common.level(character.level)} → ${character.level + 1}`)}</small>
            </h3>
            <NextLevel
              character={character}
              label={words.newClass}
              option={option}
              onPick={(one) => (picked.value = new Map(picked.value).set(character.id, one))}
            />
          </li>
        ))}
      </ul>
      <p class="row submit">
        <button type="submit" class="primary">
          {words.levelEveryone}
        </button>
      </p>
    </Form>
  );
}
