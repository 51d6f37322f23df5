import { batch, type Signal, useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { rollName } from "../../src/i18n/game.ts";
import { CHECKS, INITIATIVE, OPPOSED_BY } from "../../src/rules/checks.ts";
import { LIMITS } from "../../src/rules/limits.ts";
import type { RollTitle } from "../../src/rules/saved-roll.ts";
import { Choice } from "../parts/choice.tsx";
import { Crest } from "../parts/crest.tsx";
import { Dialog } from "../parts/dialog.tsx";
import { CheckField, NumberField, SelectField } from "../parts/fields.tsx";
import { Form, type Typed } from "../parts/form.tsx";
import { say } from "../shell/preferences.ts";
import { useGmTable, useSender } from "../table/context.tsx";
import { shortName } from "../table/names.ts";
import { DamageField, ModifierField, TitleFields } from "../table/roll-fields.tsx";
import { focusBanner } from "./banner.tsx";
import { callCommand, rivalsIn } from "./call-command.ts";
import { OppositionFields } from "./roll-rulings.tsx";

function titleOf(check: string): RollTitle {
  return { kind: CHECKS.get(check)?.kind ?? "unspecified", check };
}

const IN_THE_ROW = ["fortitude", "reflex", "will", "spot", "listen"].map(titleOf);
const IN_THE_SHEET: readonly RollTitle[] = [...IN_THE_ROW, titleOf("search"), { kind: "attack" }];
/** A roll that the GM names. */
const OTHER = "other";

/** A call in the making. The row hands it to the sheet, so that nothing is picked twice. */
interface Draft {
  readonly title: Signal<RollTitle | typeof OTHER | undefined>;
  readonly target: Signal<string>;
  readonly shown: Signal<boolean>;
  readonly ticked: Signal<readonly string[]>;
}

function useDraft(): Draft {
  return { title: useSignal(undefined), target: useSignal(""), shown: useSignal(false), ticked: useSignal([]) };
}

function clear({ title, target, shown, ticked }: Draft): void {
  batch(() => {
    title.value = undefined;
    target.value = "";
    shown.value = false;
    ticked.value = [];
  });
}

function named(titles: readonly RollTitle[]): (readonly [RollTitle, string])[] {
  return titles.map((title) => [title, rollName(title, say())]);
}

function Target({ draft: { title, target, shown } }: { draft: Draft }): JSX.Element {
  const words = say().gm;
  const attack = title.value !== OTHER && title.value?.kind === "attack";
  return (
    <div class="call-target pills">
      <NumberField
        name="target"
        label={attack ? words.ac : words.dc}
        value={target.value}
        placeholder={words.isSecret}
        min={-LIMITS.target}
        max={LIMITS.target}
        onInput={(event) => (target.value = event.currentTarget.value)}
      />
      <span class="pills" title={words.showTarget}>
        {target.value !== "" && (
          <CheckField name="public" label={words.public} checked={shown.value} onToggle={(on) => (shown.value = on)} />
        )}
      </span>
    </div>
  );
}

/** With nobody ticked, the whole party is asked. So everyone takes no tap, and one hero takes one. */
function Whom({ draft: { ticked }, full }: Pick<FormProps, "draft" | "full">): JSX.Element {
  const words = say().gm;
  const { view, busy } = useGmTable();
  const askable = view.characters.filter(
    (one) => !one.retired && one.condition !== "dead" && (full || !one.npc || ticked.value.includes(one.id)),
  );
  const toggle = (id: string): void => {
    const { value } = ticked;
    ticked.value = askable.map((one) => one.id).filter((one) => (one === id) !== value.includes(one));
  };
  const [first, second] = ticked.value;
  const asked = first === undefined ? view.party : ticked.value;
  return (
    <div class="call-whom">
      <fieldset class="whom" aria-label={words.askWhom}>
        <small>{words.only}</small>
        {askable.map((character) => (
          <button
            type="button"
            key={character.id}
            class={asked.includes(character.id) ? "chip" : "chip left-out"}
            title={character.name}
            aria-label={character.name}
            aria-pressed={ticked.value.includes(character.id)}
            onClick={() => toggle(character.id)}
          >
            <Crest of={character} />
            <span class="clipped">{shortName(view, character.id)}</span>
          </button>
        ))}
      </fieldset>
      <button type="submit" class="primary" aria-disabled={busy}>
        {second ? words.askSome(asked.length) : first ? words.askOne(shortName(view, first)) : words.askEveryone}
      </button>
    </div>
  );
}

interface FormProps {
  readonly draft: Draft;
  /** Set in the sheet that has every option, and not in the row of usual calls. */
  readonly full?: boolean;
  readonly onDone?: () => void;
  readonly children: ComponentChildren;
}

/** Sends the call, and leaves nothing of it for the next one. */
function CallForm({ draft, full, onDone, children }: FormProps): JSX.Element {
  const { send, busy } = useSender();
  const ask = async (typed: Typed): Promise<void> => {
    if (busy.peek()) return;
    const title = draft.title.value;
    if (!title) throw new Error(say().gm.pickFirst);
    if (!(await send(callCommand(typed, title === OTHER ? undefined : title, draft.ticked.value)))) return;
    clear(draft);
    onDone?.();
    focusBanner();
  };
  return (
    <Form class={full ? "stack call-sheet" : "call-steps"} onSubmit={ask}>
      {children}
      <Whom draft={draft} full={full} />
    </Form>
  );
}

/** The other side of a contest. A character rolls for themself, and anyone else needs a bonus or a total. */
function Rival({ check = "" }: { check?: string }): JSX.Element {
  const words = say().gm;
  const { view } = useGmTable();
  const rival = useSignal("");
  const usual = CHECKS.has(check) ? rollName({ check: OPPOSED_BY.get(check) ?? check }, say()) : words.usualCheck;
  const checks = [...CHECKS.keys()]
    .filter((id) => id !== INITIATIVE)
    .map((id) => [id, rollName({ check: id }, say())] as const);
  return (
    <div class="fields">
      <SelectField
        name="rival"
        label={words.opposes}
        options={[["", say().player.someoneElse], ...rivalsIn(view)]}
        onPick={(picked) => (rival.value = picked)}
      />
      {(rival.value === "" || rival.value.startsWith("foe ")) && <OppositionFields />}
      {rival.value.startsWith("character ") && (
        <SelectField name="opposingCheck" label={words.theirCheck} options={[["", usual], ...checks]} />
      )}
    </div>
  );
}

/** Any call at all. */
export function CallSheet({ draft: begun, onDone }: { draft?: Draft; onDone: () => void }): JSX.Element {
  const words = say().gm;
  const { foes } = useGmTable().view;
  const blank = useDraft();
  const draft = begun ?? blank;
  const opposed = useSignal(false);
  const title = draft.title.value;
  return (
    <CallForm draft={draft} full onDone={onDone}>
      <Choice
        bare
        legend={words.whichRoll}
        signal={draft.title}
        options={[...named(IN_THE_SHEET), [OTHER, words.otherRoll]]}
      />
      {title === OTHER && <TitleFields />}
      {(title === OTHER || title?.kind === "attack") && foes.length > 0 && (
        <SelectField
          name="foe"
          label={words.foe}
          options={[["", "—"], ...foes.map(({ id, name }) => [id, name] as const)]}
        />
      )}
      <div class="pills">
        {!opposed.value && <Target draft={draft} />}
        <CheckField
          name="blind"
          label={
            <>
              {words.blind} <small>{words.blindHint}</small>
            </>
          }
        />
        <CheckField name="opposed" label={words.opposed} onToggle={(on) => (opposed.value = on)} />
      </div>
      {opposed.value && <Rival check={title === OTHER ? undefined : title?.check} />}
      <details>
        <summary>{words.moreOptions}</summary>
        <div class="fields">
          <ModifierField />
          <DamageField />
          <NumberField name="concealment" label={words.concealment} min={0} max={100} />
        </div>
      </details>
    </CallForm>
  );
}

/** The usual calls, in two taps. */
export function CallRow(): JSX.Element {
  const words = say().gm;
  const draft = useDraft();
  const inFull = useSignal(false);
  const open = (): void => {
    draft.title.value ??= OTHER;
    inFull.value = true;
  };
  const close = (): void => {
    // The row cannot show a roll that only the sheet has, and must not ask for it unseen.
    if (!IN_THE_ROW.some((title) => title === draft.title.value)) draft.title.value = undefined;
    inFull.value = false;
  };
  return (
    <section class="card call-row" aria-label={words.callRoll}>
      <CallForm draft={draft}>
        <h2>{words.callRoll}</h2>
        <div class="call-what">
          <Choice bare legend={words.whichRoll} signal={draft.title} options={named(IN_THE_ROW)} />
          <button type="button" class="chip" aria-haspopup="dialog" onClick={open}>
            {words.otherCall}
          </button>
        </div>
        <Target draft={draft} />
      </CallForm>
      {inFull.value && (
        <Dialog title={words.callRoll} onClose={close}>
          <CallSheet draft={draft} onDone={close} />
        </Dialog>
      )}
    </section>
  );
}
