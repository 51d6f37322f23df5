import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Creature, type CreaturesRead, readCreatures } from "../../src/reading/creatures.ts";
import { defined } from "../../src/rules/json.ts";
import { LIMITS } from "../../src/rules/limits.ts";
import { nameKey } from "../../src/rules/search.ts";
import type { CommandOf } from "../../src/table/command.ts";
import { NumberField, SelectField } from "../parts/fields.tsx";
import { Form, type Typed } from "../parts/form.tsx";
import { paced } from "../parts/paced.tsx";
import { say } from "../shell/preferences.ts";
import { useGmTable } from "../table/context.tsx";
import { CreatureFields, creatureTyped } from "./creature-form.tsx";

export type NewFoes = Omit<CommandOf<"addFoes">, "type" | "foe" | "id" | "seen">;

/** A full list would be slow to draw and to scroll. Any other number is typed after the name. */
const USUAL_COUNTS = Array.from({ length: LIMITS.foes }, (_, below) => below + 1).filter(
  (count) => count <= 20 || count % 10 === 0,
);
const DRAGON_AGES =
  /^(?:wyrmling|very young|young adult|great wyrm|dragonnet|très jeune|jeune adulte|grand dracosire)\b/i;

/** A second stat block must not run on from the last line of the first. */
function startBlock({ currentTarget: field }: { currentTarget: HTMLTextAreaElement }): void {
  if (field.value !== "" && field.selectionStart === field.value.length) field.value += "\n\n";
}

/** The name and the number in a text that says nothing else, such as `Ghoul x3`. */
function titleIn(text: string): Creature | undefined {
  const { creatures, unread } = readCreatures(text);
  const { name, count, ...figures } = creatures[0] ?? {};
  return name && Object.keys(figures).length + unread.length === 0 ? { name, count } : undefined;
}

/** A prepared creature of this name, without what belonged to its own fight. */
function recall(known: readonly NewFoes[], name = ""): Creature | undefined {
  const found = known.findLast((one) => nameKey(one.name) === nameKey(name));
  if (!found) return undefined;
  const { count: _count, initiative: _initiative, hidden: _hidden, ...creature } = found;
  return creature;
}

function countsWith(typed: number): [value: string, label: string][] {
  return [...new Set([...USUAL_COUNTS, typed])].sort((a, b) => a - b).map((count) => [`${count}`, `×${count}`]);
}

interface CardProps {
  readonly prefix: string;
  readonly creature: Partial<NewFoes>;
  readonly names: readonly string[];
  readonly onType: (name: string) => void;
}

function NewCreature({ prefix, creature, names, onType }: CardProps): JSX.Element {
  const words = say().tracker;
  const picked = useSignal<number | undefined>(undefined);
  const howMany = picked.value ?? creature.count ?? 1;
  const takeCount = (field: HTMLInputElement): void => {
    const { name, count } = titleIn(field.value) ?? {};
    if (!name || !count) return;
    field.value = name;
    picked.value = count;
  };
  return (
    <CreatureFields prefix={prefix} creature={creature} names={names} onType={onType} onName={takeCount}>
      <SelectField
        name={`${prefix}count`}
        label={words.howMany}
        value={`${howMany}`}
        options={countsWith(howMany)}
        onPick={(count) => (picked.value = Number(count))}
      />
      <NumberField
        name={`${prefix}bonus`}
        label={words.initiativeBonus}
        defaultValue={creature.initiativeModifier}
        min={-LIMITS.modifier}
        max={LIMITS.modifier}
      />
      <NumberField
        name={`${prefix}initiative`}
        label={words.initiative}
        defaultValue={creature.initiative}
        min={-LIMITS.target}
        max={LIMITS.target}
      />
    </CreatureFields>
  );
}

const PacedCreature = paced(NewCreature);

function Unread({ read: { creatures, unread } }: { read: CreaturesRead }): JSX.Element {
  const words = say().foes;
  const dragon = unread.some((piece) => DRAGON_AGES.test(piece));
  return (
    <div class="paste-notes" role="status">
      {unread.length > 0 && (dragon || creatures.length === 0) && (
        <p>{dragon ? words.dragonTable : words.nothingRead}</p>
      )}
      {unread.length > 0 && <p>{say().tracker.unread(unread)}</p>}
    </div>
  );
}

interface RosterProps {
  readonly cards: readonly { prefix: string; creature: Partial<NewFoes> }[];
  readonly drop: (prefix: string) => void;
}

/** A book's table brings several creatures, of which only the first fits on the screen. */
function Roster({ cards, drop }: RosterProps): JSX.Element | null {
  const named = cards.flatMap(({ prefix, creature: { name } }) => (name ? { prefix, name } : []));
  if (named.length < 2) return null;
  return (
    <fieldset class="row">
      <legend>{say().foes.roster(named.length)}</legend>
      {named.map(({ prefix, name }) => (
        <button type="button" key={prefix} class="chip" onClick={() => drop(prefix)}>
          {name} ×
        </button>
      ))}
    </fieldset>
  );
}

interface Props {
  /** The creatures that it starts with. */
  readonly initial?: readonly NewFoes[];
  readonly submit: string;
  /** `drop` takes off the form a creature that has been dealt with, should a later one be refused. */
  readonly onSubmit: (cards: readonly { foes: NewFoes; drop: () => void }[], typed: Typed) => Promise<void>;
  readonly children?: ComponentChildren;
}

/** Creatures, typed or pasted. What was read fills the fields, where it can be corrected. */
export function FoesForm({ initial = [], submit, onSubmit, children }: Props): JSX.Element {
  const words = say().tracker;
  const table = useGmTable();
  const read = useSignal<CreaturesRead>({ creatures: [], unread: [] });
  const first = useRef<HTMLDivElement>(null);
  // The first time, this is fetched after its dialog has opened, too late for `autofocus`.
  useLayoutEffect(() => first.current?.querySelector<HTMLElement>("input, textarea")?.focus(), []);
  // The blank creature makes way for those that are pasted, unless something has been typed in it.
  const typedIn = useSignal(0);
  const typedNames = useSignal<Readonly<Record<string, string | undefined>>>({});
  const gone = useSignal<readonly string[]>([]);
  const known = table.view.encounters.flatMap(({ foes }) => foes);
  const { creatures } = read.value;
  const blanks = Math.max(typedIn.value, initial.length + creatures.length === 0 ? 1 : 0);
  const shown = [
    ...initial.map((creature, index) => ({ prefix: `kept ${index} `, creature, blank: false })),
    ...creatures.map((creature, index) => ({
      prefix: `read ${index} ${creature.name} `,
      // A stat block is complete, so only a typed creature borrows from a known one of that name.
      creature: creature.notes ? creature : { ...recall(known, creature.name), ...defined(creature) },
      blank: false,
    })),
    ...Array.from({ length: blanks }, (_, index) => `typed ${index} `).map((prefix) => ({
      prefix,
      creature: recall(known, typedNames.value[prefix]) ?? {},
      blank: true,
    })),
  ].filter(({ prefix }) => !gone.value.includes(prefix));
  const drop = (prefix: string): void => {
    const { name } = shown.find((one) => one.prefix === prefix)?.creature ?? {};
    gone.value = [...gone.value, prefix];
    // What could not be read of it no longer matters.
    const isIts = (piece: string): boolean => piece.startsWith(`${name}:`) || piece.startsWith(`${name},`);
    read.value = { creatures, unread: read.value.unread.filter((piece) => !isIts(piece)) };
  };
  const gather = async (typed: Typed): Promise<void> => {
    const cards = [];
    for (const { prefix, creature } of shown) {
      const sheet = await creatureTyped(table, typed, creature, prefix);
      if (!sheet) return;
      const placing = {
        count: typed.number(`${prefix}count`),
        initiative: typed.number(`${prefix}initiative`),
        initiativeModifier: typed.number(`${prefix}bonus`),
      };
      cards.push({ foes: { ...sheet, ...placing }, drop: () => drop(prefix) });
    }
    await onSubmit(cards, typed);
  };
  return (
    <Form class="stack add-foes" onSubmit={gather}>
      <div class="stack" ref={first}>
        {children}
        <label class="field">
          <span>{words.paste}</span>
          <textarea
            rows={2}
            autofocus={!children}
            onPaste={startBlock}
            onInput={(event) => (read.value = readCreatures(event.currentTarget.value))}
          />
        </label>
      </div>
      <Roster cards={shown} drop={drop} />
      <p class="hint">{words.addHint}</p>
      <Unread read={read.value} />
      {shown.map(({ prefix, creature, blank }, index) => (
        <fieldset
          key={prefix}
          class="card"
          aria-label={words.creature(index + 1)}
          onInput={blank ? () => (typedIn.value = blanks) : undefined}
        >
          <PacedCreature
            prefix={prefix}
            creature={creature}
            names={blank ? [...new Set(known.map(({ name }) => name))] : []}
            onType={(text) => (typedNames.value = { ...typedNames.value, [prefix]: titleIn(text)?.name ?? text })}
          />
          {shown.length > 1 && (
            <button type="button" class="icon" aria-label={words.leaveOut(index + 1)} onClick={() => drop(prefix)}>
              ×
            </button>
          )}
        </fieldset>
      ))}
      <p class="row submit">
        <button type="submit" class="primary">
          {submit}
        </button>
        <button type="button" onClick={() => (typedIn.value = blanks + 1)}>
          {words.anotherCreature}
        </button>
      </p>
    </Form>
  );
}
