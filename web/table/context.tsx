import { type ReadonlySignal, type Signal, useComputed, useSignal } from "@preact/signals";
import { type ComponentChildren, type Context, createContext, type JSX } from "preact";
import { useContext, useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { type RuleSet, resolveRules } from "../../src/rules/rule-set.ts";
import type { Command } from "../../src/table/command.ts";
import type { GmView, View } from "../../src/table/views/types.ts";
import type { Connection, CurrentTable } from "../connection/connection.ts";
import { DOUBLE_TAP, pauseTaps, SLOW_DOUBLE_TAP } from "../shell/double-tap.ts";
import { Frame } from "../shell/frame.tsx";
import { notify, withdraw } from "../shell/notice.tsx";
import { say, sound } from "../shell/preferences.ts";
import { prepareSound } from "../shell/sound.ts";
import { type Cue, useCuesOf } from "./cues.ts";

interface Sender {
  readonly connection: Connection;
  /** Sends a command, shows why if it is refused, and tells whether it was accepted. */
  send(command: Command): Promise<boolean>;
  readonly busy: ReadonlySignal<boolean>;
  readonly cues: ReadonlySignal<readonly Cue[]>;
}

export interface AtTable<V extends View = View> extends Sender, Omit<CurrentTable, "view"> {
  readonly view: V;
  readonly rules: RuleSet;
  /** What has been typed in forms and not yet saved, by subject. It outlasts a closed dialog. */
  readonly drafts: Map<string, Signal<unknown>>;
}

// Two contexts, so that a button that only sends is not drawn again at every change of the view.
const SenderContext = createContext<Sender | undefined>(undefined);
const TableContext = createContext<Omit<AtTable, keyof Sender> | undefined>(undefined);

function useSeated<T>(context: Context<T | undefined>): T {
  const value = useContext(context);
  if (!value) throw new Error("This component belongs inside <Seated>");
  return value;
}

export function useSender(): Sender {
  return useSeated(SenderContext);
}

export function useTable(): AtTable {
  return { ...useSender(), ...useSeated(TableContext) };
}

export function useGmTable(): AtTable<GmView> {
  return useTable() as AtTable<GmView>;
}

/** `crypto.randomUUID` is missing on plain HTTP. */
export function newId(): string {
  return [...crypto.getRandomValues(new Uint8Array(10))].map((byte) => (byte % 32).toString(32)).join("");
}

/** Every command gets an id, and the `seen` of the character as they were drawn when the user tapped. */
function guarded(command: Command, view: View | undefined): Command {
  const roll = "roll" in command ? view?.rolls.find(({ id }) => id === command.roll) : undefined;
  const about = roll?.character ?? ("character" in command ? command.character : undefined);
  return { ...command, id: newId(), seen: view?.characters.find(({ id }) => id === about)?.seen };
}

function useSenderOver(connection: Connection): Sender {
  const busy = useSignal(false);
  const cues = useCuesOf(connection);
  return useMemo(() => {
    let underWay = 0;
    const send = async (command: Command): Promise<boolean> => {
      underWay++;
      busy.value = true;
      const answering = connection.send(guarded(command, connection.current.peek()?.view));
      const pause = command.type === "boost" || command.type === "act" ? SLOW_DOUBLE_TAP : DOUBLE_TAP;
      void Promise.all([answering, new Promise<void>((done) => pauseTaps(pause, done))]).then(() => {
        busy.value = --underWay > 0;
      });
      const answer = await answering;
      notify(answer.ok ? "" : answer.message);
      return answer.ok;
    };
    return { connection, send, busy, cues };
  }, [connection]);
}

/** The browser asks before a reload or a closed tab loses one of them. */
function useDrafts(connection: Connection): AtTable["drafts"] {
  const drafts = useMemo<AtTable["drafts"]>(() => new Map(), [connection]);
  useEffect(() => {
    const ask = (event: Event): void => {
      if ([...drafts.values()].some((draft) => draft.peek() !== undefined)) event.preventDefault();
    };
    addEventListener("beforeunload", ask);
    return () => removeEventListener("beforeunload", ask);
  }, [drafts]);
  return drafts;
}

/** Draws its children once the table has answered, and says so while it is out of reach. */
export function Seated({ connection, children }: { connection: Connection; children: ComponentChildren }): JSX.Element {
  const words = say().common;
  const sender = useSenderOver(connection);
  const drafts = useDrafts(connection);
  const status = connection.status.value;
  const current = connection.current.value;
  const table = useMemo(() => current && { ...current, rules: resolveRules(current.view.rules), drafts }, [current]);
  useEffect(() => {
    // The screen now shows whether the tap counted.
    if (status === "live") withdraw([words.unconfirmed]);
  }, [status]);
  // Not before the table is drawn, which it would hold up.
  useEffect(() => {
    if (table) prepareSound();
  }, [sound.value, !table]);
  if (!table || status === "denied") {
    return (
      <Frame title={words.title}>
        <p class="empty" role="status">
          {status === "denied" ? words.denied : words.statuses[status]}
        </p>
      </Frame>
    );
  }
  return (
    <SenderContext.Provider value={sender}>
      <div role="status">{status !== "live" && <p class="offline">{words.statuses[status]}</p>}</div>
      <TableContext.Provider value={table}>{children}</TableContext.Provider>
    </SenderContext.Provider>
  );
}

/** Ignores taps just after `step` changes, since the button that the user was aiming at has been replaced. */
export function SwapGuard({ step, children }: { step: string; children: ComponentChildren }): JSX.Element {
  const sender = useSender();
  const swapping = useSignal(false);
  const busy = useComputed(() => swapping.value || sender.busy.value);
  const guardedSender = useMemo(() => ({ ...sender, busy }), [sender]);
  const drawn = useRef(step);
  useLayoutEffect(() => {
    if (drawn.current === step) return;
    swapping.value = true;
    drawn.current = step;
    return pauseTaps(SLOW_DOUBLE_TAP, () => (swapping.value = false));
  }, [step]);
  return <SenderContext.Provider value={guardedSender}>{children}</SenderContext.Provider>;
}

interface SavingProps {
  /** Stores what has been typed, and tells whether it could. */
  readonly save: () => Promise<boolean>;
  readonly children: ComponentChildren;
}

/** Its buttons save the form beside them before they send their own command, so that nothing typed is lost. */
export function SavingFirst({ save, children }: SavingProps): JSX.Element {
  const sender = useSender();
  const send = async (command: Command): Promise<boolean> => (await save()) && sender.send(command);
  return <SenderContext.Provider value={{ ...sender, send }}>{children}</SenderContext.Provider>;
}

/** A small light for the header, at a table that is reached over a network. */
export function StatusLight(): JSX.Element | null {
  const { connection } = useSender();
  if (!connection.seating) return null;
  const status = connection.status.value;
  return <span class={`light ${status}`} role="img" aria-label={say().common.statuses[status]} />;
}
