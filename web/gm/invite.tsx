import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { invitationLink, seatLink } from "../../src/protocol/links.ts";
import type { SeatRequest } from "../../src/protocol/messages.ts";
import { reachable } from "../connection/address.ts";
import type { SharedLink } from "../connection/connection.ts";
import { Dialog, Opener } from "../parts/dialog.tsx";
import { LinkCard } from "../parts/link-card.tsx";
import { ChannelForm, PlayByPost } from "../post/channel-form.tsx";
import { lazy } from "../shell/loading.tsx";
import { attempt } from "../shell/notice.tsx";
import { say } from "../shell/preferences.ts";
import { useGmTable } from "../table/context.tsx";
import { nameOf } from "../table/names.ts";

const TieForm = lazy(async () => (await import("../discord/tie-form.tsx")).TieForm);

/** Who holds one seat, with a way back in for its player and a way out. */
export function SeatCard({ character }: { character: string }): JSX.Element | null {
  const words = say().invite;
  const { access, connection } = useGmTable();
  const { seating } = connection;
  const link = useSignal<SharedLink | undefined>(undefined);
  const held = access?.seats.find((seat) => seat.character === character);
  // The QR code is taken down once it has ended: the seat is taken or freed, or the invitation replaced.
  useEffect(() => {
    link.value = undefined;
  }, [held !== undefined, held?.holder, access?.invitation]);
  if (!seating) return null;
  return (
    <>
      <p role="status">{held ? words.heldBy(held.holder, held.connections) : words.free}</p>
      {link.value && (
        <>
          <LinkCard {...link.value} label={words.seatLink} />
          {held && <p class="hint">{words.moveHint}</p>}
        </>
      )}
      <p class="row">
        <button type="button" onClick={() => attempt(async () => (link.value = await seating.offer(character)))}>
          {words.showSeatCode}
        </button>
        {held && (
          <button type="button" class="danger" onClick={() => attempt(() => seating.release(character))}>
            {words.release}
          </button>
        )}
      </p>
    </>
  );
}

/** Shown while the channel fails. Its dialog stays until it is closed, so that the GM sees a remedy work. */
function ChannelTrouble(): JSX.Element {
  const words = say().byPost;
  const { access } = useGmTable();
  const open = useSignal(false);
  const tied = access?.channel?.tied;
  return (
    <>
      {access?.channel?.trouble && (
        <button type="button" class="danger" aria-haspopup="dialog" onClick={() => (open.value = true)}>
          {words.failing}
        </button>
      )}
      {open.value && (
        <Dialog title={tied ? say().discord.title : words.title} onClose={() => (open.value = false)}>
          {tied ? <TieForm /> : <ChannelForm />}
        </Dialog>
      )}
    </>
  );
}

/** The phones that ask for a held seat, and a failing channel. It floats, so that no button moves under the GM's finger. */
export function SeatRequests(): JSX.Element {
  const words = say().invite;
  const { access, connection, view } = useGmTable();
  const requests = access?.requests ?? [];
  const answer = (number: number, grant: boolean): Promise<void> =>
    attempt(async () => connection.seating?.answerRequest(number, grant));
  const card = ({ number, character, holder }: SeatRequest): JSX.Element => {
    const held = access?.seats.find((seat) => seat.character === character);
    return (
      <section class="card" key={number}>
        <h3>{words.request(number, holder, nameOf(view, character))}</h3>
        <p>{held ? words.heldBy(held.holder, held.connections) : words.free}</p>
        <p class="row">
          <button type="button" class="primary" onClick={() => answer(number, true)}>
            {words.grant}
          </button>
          <button type="button" onClick={() => answer(number, false)}>
            {words.refuse}
          </button>
        </p>
      </section>
    );
  };
  return (
    <div class="seat-requests" aria-live="polite">
      <ChannelTrouble />
      {requests.length > 0 && (
        <Opener class="primary" label={words.requests(requests.length)}>
          {() => (
            <>
              <p>{words.requestHint}</p>
              {requests.map(card)}
            </>
          )}
        </Opener>
      )}
    </div>
  );
}

export function Invite(): JSX.Element | null {
  const words = say().invite;
  const { access, connection, view } = useGmTable();
  const { seating } = connection;
  if (!access || !seating) return null;
  const { addresses } = access;
  const screen = seatLink("", seating.table, access.screen);
  const [address] = reachable(addresses);
  return (
    <>
      {address && <p>{address.startsWith("https:") ? words.scan : words.scanNearby}</p>}
      <LinkCard
        fragment={invitationLink("", seating.table, access.invitation)}
        addresses={addresses}
        label={words.invitation}
      />
      <ul class="list">
        {access.seats.map(({ character, holder, connections }) => (
          <li key={character}>
            <b>{nameOf(view, character)}</b> <small>{words.heldBy(holder, connections)}</small>
          </li>
        ))}
      </ul>
      <div class="menu">
        <Opener label={words.partyScreen}>
          {() => (
            <>
              <p>{words.partyScreenHint}</p>
              <LinkCard fragment={screen} addresses={addresses} label={words.partyScreenLink}>
                <a class="button" href={screen} target="_blank" rel="noopener">
                  {words.openHere}
                </a>
              </LinkCard>
            </>
          )}
        </Opener>
        <Opener label={say().discord.title}>{() => <TieForm />}</Opener>
        <Opener label={say().byPost.title}>{() => <PlayByPost />}</Opener>
        <button type="button" class="danger" onClick={() => attempt(seating.replaceInvitation)}>
          {words.replace}
        </button>
      </div>
      <p class="hint">{words.replaceHint}</p>
    </>
  );
}
