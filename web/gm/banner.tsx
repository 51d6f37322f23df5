import type { ComponentChildren, JSX } from "preact";
import { rollName } from "../../src/i18n/game.ts";
import { INITIATIVE } from "../../src/rules/checks.ts";
import type { GmRollView, GmView } from "../../src/table/views/types.ts";
import { Opener } from "../parts/dialog.tsx";
import { say } from "../shell/preferences.ts";
import { newId, SwapGuard, useGmTable } from "../table/context.tsx";
import { nameOf, shortName } from "../table/names.ts";
import { Tap } from "../table/tap.tsx";
import { castName } from "./casts.tsx";
import { FollowUps } from "./follow-ups.tsx";
import { lacksAttackBonus, TargetForm, takesTarget } from "./roll-rulings.tsx";
import { Shortcut } from "./shortcut.tsx";
import { leadingCall, type TableResults } from "./table-results.ts";

function CallAgain(): JSX.Element | null {
  const { view } = useGmTable();
  const { lastCall: call } = view;
  // Initiative is rolled once, and a real total belongs to the check that it was rolled for.
  if (!call || call.check === INITIATIVE || call.against?.total !== undefined) return null;
  const asked = call.characters ?? [];
  const terms = [
    call.target !== undefined && say().game.target(call.kind ?? "unspecified", call.target),
    ...(asked.length > 2 ? [say().gm.characters(asked.length)] : asked.map((id) => shortName(view, id))),
  ];
  return (
    <Shortcut letter="A">
      <Tap class="quiet two-lines" command={() => ({ ...call, type: "callRoll", group: newId() })}>
        {say().gm.again}{" "}
        <small>
          {rollName(call, say())}
          <span>{terms.map((term) => term && ` · ${term}`)}</span>
        </small>
      </Tap>
    </Shortcut>
  );
}

/** It takes the place of Reveal all, whose double tap must not clear the results unread. */
function PutAway({ putAway }: { putAway: () => void }): JSX.Element {
  const { busy } = useGmTable();
  return (
    <button type="button" class="quiet" aria-disabled={busy.value} onClick={() => busy.peek() || putAway()}>
      {say().gm.putAway}
    </button>
  );
}

function ChangeTarget({ roll }: { roll: GmRollView }): JSX.Element {
  const words = say().gm;
  const label = (
    <>
      {words.dc} {roll.target ?? "?"}{" "}
      <small>{roll.target === undefined ? words.setTarget : roll.public ? words.isPublic : words.isSecret}</small>
    </>
  );
  return (
    <Opener class="quiet two-lines" label={label} title={words.changeDc}>
      {(close) => <TargetForm roll={roll} onDone={close} />}
    </Opener>
  );
}

/** While a call is open, its DC is on the button that corrects it. */
function titleOf(call: GmRollView): string {
  const { awaiting, kind, target } = call;
  return awaiting || target === undefined
    ? rollName(call, say())
    : `${rollName(call, say())}, ${say().game.target(kind, target)}`;
}

/** A called roll that nothing but the GM's word can judge. Reveal all closes it with no verdict. */
function lacksVerdict(roll: GmRollView): boolean {
  const { awaiting, blind, target, verdict } = roll;
  return awaiting !== undefined && takesTarget(roll) && !blind && target === undefined && !verdict;
}

/** What these rolls would be judged against. */
function targetName(rolls: readonly GmRollView[]): string {
  return rolls.every(({ kind }) => kind === "attack") ? say().gm.ac : say().gm.dc;
}

/** Its label says what becomes of the rolls that it will not reveal. */
function RevealAll({ called }: { called: readonly GmRollView[] }): JSX.Element {
  const words = say().gm;
  const { signal, casts } = useGmTable().view;
  const powers = casts.filter(({ landed }) => !landed).map(castName);
  const blind = called.filter((roll) => roll.blind).length;
  const unjudged = called.filter(lacksVerdict);
  const onlyCloses = unjudged.length > 0 && unjudged.length + blind === called.length;
  const wording = (): [label: string, note?: string | false] => {
    if (called.length === 0 && powers.length > 0) return [say().foes.apply(powers.join(", "))];
    if (onlyCloses) return [words.closeAll, words.noVerdict];
    if (blind > 0 && blind === called.length) return [words.keepSecret, words.nobodyTold];
    if (unjudged.length > 0) return [words.revealAll, words.closesTheRest(targetName(unjudged))];
    return [words.revealAll, blind > 0 && words.exceptBlind];
  };
  const [label, note] = wording();
  return (
    <Shortcut letter="R">
      <Tap
        class={onlyCloses ? "quiet two-lines" : "primary two-lines"}
        blocked={signal.revealAll === "waiting"}
        command={{ type: "revealAll" }}
      >
        {label} {note && <small>{note}</small>}
      </Tap>
    </Shortcut>
  );
}

/** What is left to the GM once everyone has decided. A player's own roll may have nothing to reveal. */
function nextStep({ rolls, signal }: GmView): string {
  const words = say().gm;
  const unjudged = rolls.filter(lacksVerdict);
  if (unjudged.length > 0) return words.giveVerdicts(targetName(unjudged));
  return signal.revealAll || rolls.some(({ awaiting, verdict }) => awaiting && verdict)
    ? words.mayReveal
    : words.mayTell;
}

/** The banner's headline, and the sentence under it. */
function newsOf(view: GmView, { putAway }: TableResults): [headline: string, detail: string] {
  const words = say().gm;
  const { state, waitingFor, leftOpen } = view.signal;
  const names = (ids: readonly string[]): string[] => ids.map((id) => nameOf(view, id));
  const earlier = leftOpen.length > 0 ? words.leftOpen(names(leftOpen)) : undefined;
  if (state === "hold") return [words.signals.hold, words.waitingFor(names(waitingFor))];
  if (state === "clear") return [words.signals.clear, earlier ?? nextStep(view)];
  if (view.dying.length > 0) return [words.lifeAtStake, words.waitingFor(names(view.dying))];
  if (putAway) return [words.results, earlier ?? words.tellTheStory];
  return [words.signals.idle, earlier ?? words.idleHint];
}

/** Takes the keyboard to the rolls, once the screen has painted them and any sheet has closed. */
export function focusBanner(): void {
  requestAnimationFrame(() => setTimeout(() => document.querySelector<HTMLElement>(".signal")?.focus()));
}

/** Whether the GM may speak, and the buttons for a whole call. */
export function Banner({ results, children }: { results: TableResults; children?: ComponentChildren }): JSX.Element {
  const words = say().gm;
  const { view } = useGmTable();
  const { state, revealAll } = view.signal;
  const [headline, detail] = newsOf(view, results);
  const called = view.rolls.filter(({ awaiting, own }) => awaiting && !own);
  const unarmed = [...new Set(called.filter(lacksAttackBonus).map(({ character }) => nameOf(view, character)))];
  // A power that waits to be applied has nothing to do with the last call.
  const call = revealAll && called.length === 0 ? undefined : leadingCall(results.shown);
  return (
    <section class={`signal ${state}`} aria-label={say().player.rolls} tabIndex={-1}>
      <div class="signal-head">
        <p role="status">
          <b>{headline}</b> {call && <span class="called">{titleOf(call)}</span>}
          <span>{detail}</span>
          {unarmed.length > 0 && <strong>{words.noAttackBonus(unarmed)}</strong>}
        </p>
        {call?.awaiting && takesTarget(call) && <ChangeTarget roll={call} />}
        {revealAll && <RevealAll called={called} />}
        <SwapGuard step={revealAll ?? ""}>
          {!revealAll && <CallAgain />}
          {!revealAll && results.putAway && <PutAway putAway={results.putAway} />}
        </SwapGuard>
      </div>
      <FollowUps />
      {children}
    </section>
  );
}
