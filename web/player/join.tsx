import { useSignal } from "@preact/signals";
import { Fragment, type JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { newSecret, seatLink } from "../../src/protocol/links.ts";
import type { LobbySeat, RequestState } from "../../src/protocol/messages.ts";
import { ask, releaseSeat, ServerFailure } from "../connection/api.ts";
import { deviceName, drop, hold, playerTickets } from "../connection/device.ts";
import { forgetEndedLinks, openLobby } from "../connection/links.ts";
import { Crest } from "../parts/crest.tsx";
import { pauseTaps, SLOW_DOUBLE_TAP } from "../shell/double-tap.ts";
import { Frame } from "../shell/frame.tsx";
import { Trouble, usePolled } from "../shell/loading.tsx";
import { attempt, notify } from "../shell/notice.tsx";
import { say } from "../shell/preferences.ts";

interface Invited {
  readonly table: string;
  readonly invitation: string;
}

/** The second half of a double tap must not land on the next screen, where it could spend a point. */
function ignoreSecondTap(): void {
  document.body.style.pointerEvents = "none";
  pauseTaps(SLOW_DOUBLE_TAP, () => document.body.style.removeProperty("pointer-events"));
}

function Seats({ seats, onPick }: { seats: readonly LobbySeat[]; onPick: (seat: LobbySeat) => void }): JSX.Element {
  const pick = (seat: LobbySeat): void => {
    ignoreSecondTap();
    onPick(seat);
  };
  return (
    <>
      {seats.map((seat) => (
        <button type="button" key={seat.character} onClick={() => pick(seat)}>
          <Crest of={seat} /> <span>{seat.name}</span> <small>{say().common.level(seat.level)}</small>
        </button>
      ))}
    </>
  );
}

interface WaitingProps extends Invited {
  readonly seat: LobbySeat;
  readonly token: string;
  readonly onEnd: (refused: boolean) => void;
}

/** Asks the GM for a seat that is held, until they answer. */
function Waiting({ table, invitation, seat, token, onEnd }: WaitingProps): JSX.Element {
  const words = say().seats;
  const body = { character: seat.character, holder: deviceName(), token };
  const { value, error, reload } = usePolled(() =>
    ask<RequestState>("POST", `tables/${table}/requests`, invitation, body),
  );
  useEffect(() => {
    if (value?.state === "granted") location.replace(seatLink("", table, token));
    if (value?.state === "refused") onEnd(true);
  }, [value?.state]);
  return (
    <>
      <p class="empty" role="status">
        {value?.state === "waiting" && words.waiting(seat.name, value.number)}
      </p>
      {error && <Trouble message={error} retry={reload} />}
      <button type="button" onClick={() => onEnd(false)}>
        {words.stopWaiting}
      </button>
    </>
  );
}

export function Join({ table, invitation }: Invited): JSX.Element {
  const words = say().seats;
  const { value: lobby, error, reload } = usePolled(() => openLobby(table, invitation));
  const wanted = useSignal<LobbySeat | undefined>(undefined);
  const tokens = useMemo(() => new Map<string, string>(), []);
  useEffect(() => void forgetEndedLinks(table), [lobby === null]);
  const held = playerTickets(table).filter(({ seat }) => !lobby?.free.some(({ character }) => character === seat));
  const taken = lobby?.taken.filter(({ character }) => !held.some(({ seat }) => seat === character)) ?? [];
  const tokenFor = (character: string): string => {
    const token = tokens.get(character) ?? newSecret();
    tokens.set(character, token);
    return token;
  };
  const stopWaiting = (refused: boolean): void => {
    wanted.value = undefined;
    if (!refused) return;
    notify(words.refused);
    // The next tap is then a new request.
    tokens.clear();
  };
  // The token is made and kept before it is sent, so a repeat is harmless and a lost answer loses nothing.
  const claim = async ({ character, name }: LobbySeat): Promise<void> => {
    const token = tokenFor(character);
    hold({ table, token, seat: character, character: name, tableName: lobby?.name ?? "" });
    try {
      await ask("POST", `tables/${table}/claims`, invitation, { character, holder: deviceName(), token });
    } catch (failure) {
      if (failure instanceof ServerFailure) drop(token);
      reload();
      throw failure;
    }
    // Back then returns to this list, where a wrong pick can be given up.
    location.assign(seatLink("", table, token));
  };
  const giveUp = async (seat: string, token: string): Promise<void> => {
    ignoreSecondTap();
    await releaseSeat(table, seat, token);
    drop(token);
    reload();
  };
  return (
    <Frame title={lobby?.name ?? say().common.title} subtitle={lobby ? words.whoAreYou : undefined}>
      {wanted.value && lobby ? (
        <Waiting
          table={table}
          invitation={invitation}
          seat={wanted.value}
          token={tokenFor(wanted.value.character)}
          onEnd={stopWaiting}
        />
      ) : (
        <>
          <div class="picks">
            {held.map(({ token, seat, character = "" }) => (
              <Fragment key={token}>
                <a class="button primary" href={seatLink("", table, token)}>
                  {words.continueAs(character)}
                </a>
                <p class="row">
                  <button type="button" class="link" onClick={() => attempt(() => giveUp(seat, token))}>
                    {words.notMine(character)}
                  </button>
                </p>
              </Fragment>
            ))}
            {held.length > 0 && Boolean(lobby?.free.length) && <p class="hint">{words.alsoPlay}</p>}
            <Seats seats={lobby?.free ?? []} onPick={(seat) => attempt(() => claim(seat))} />
          </div>
          {taken.length > 0 && (
            <section class="card">
              <h2>{words.taken}</h2>
              <p class="hint">{words.takenHint}</p>
              <div class="picks">
                <Seats seats={taken} onPick={(seat) => (wanted.value = seat)} />
              </div>
            </section>
          )}
          {error && <Trouble message={error} retry={reload} />}
          {lobby === null && (
            <p class="empty" role="alert">
              {words.invitationEnded}
            </p>
          )}
          {lobby && <p class="hint">{words.notListed}</p>}
        </>
      )}
    </Frame>
  );
}
