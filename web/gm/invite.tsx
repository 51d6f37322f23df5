import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { inviteWording } from "../../src/i18n/screens/invite.ts";
import { invitationLink, seatLink } from "../../src/protocol/links.ts";
import type { Access } from "../../src/protocol/messages.ts";
import { here } from "../connection/api.ts";
import { Opener } from "../parts/dialog.tsx";
import { SelectField } from "../parts/fields.tsx";
import { LinkCard } from "../parts/link-card.tsx";
import { attempt } from "../shell/notice.tsx";
import { say } from "../shell/preferences.ts";
import { stored } from "../shell/stored.ts";
import { useGmTable } from "../table/context.tsx";
import { nameOf } from "../table/names.ts";

const preferred = stored("address", "");

function isLocal(address: string): boolean {
  return /^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(address).hostname);
}

/** Where a phone can find this server. The page's own address is best, unless it means "this device". */
function addressesOf(access: Access | undefined): { all: string[]; chosen: string } {
  const all = [...new Set([here(), ...(access?.addresses ?? [])])].filter((address) => !isLocal(address));
  return { all, chosen: all.find((address) => address === preferred.value) ?? all[0] ?? here() };
}

/** Who holds one seat, with a way back in for its player and a way out. */
export function SeatCard({ character }: { character: string }): JSX.Element | null {
  const words = say(inviteWording);
  const { access, connection } = useGmTable();
  const { seating } = connection;
  const token = useSignal<string | undefined>(undefined);
  if (!seating) return null;
  const held = access?.seats.find((seat) => seat.character === character);
  return (
    <>
      <p role="status">{held ? words.heldBy(held.holder, held.connections) : words.free}</p>
      {token.value && held && (
        <LinkCard link={seatLink(addressesOf(access).chosen, seating.table, token.value)} label={words.seatLink} />
      )}
      <p class="row">
        <button type="button" onClick={() => attempt(async () => (token.value = await seating.issue(character)))}>
          {words.showSeatCode}
        </button>
        {held && (
          <button
            type="button"
            class="danger"
            onClick={() => attempt(() => seating.release(character).then(() => (token.value = undefined)))}
          >
            {words.release}
          </button>
        )}
      </p>
    </>
  );
}

export function Invite(): JSX.Element | null {
  const words = say(inviteWording);
  const { access, connection, view } = useGmTable();
  const { seating } = connection;
  if (!access || !seating) return null;
  const { all, chosen } = addressesOf(access);
  return (
    <>
      <p>{all.length > 0 ? words.scan : words.localOnly}</p>
      <LinkCard link={invitationLink(chosen, seating.table, access.invitation)} label={words.invitation} />
      {all.length > 1 && (
        <SelectField
          name="address"
          label={words.address}
          initial={chosen}
          options={all.map((address) => [address, address])}
          onPick={(address) => (preferred.value = address)}
        />
      )}
      <ul class="list">
        {access.seats.map(({ character, holder, connections }) => (
          <li key={character}>
            <span>
              {nameOf(view, character)} <small>{words.heldBy(holder, connections)}</small>
            </span>
          </li>
        ))}
      </ul>
      <div class="row">
        <Opener label={words.partyScreen}>
          {() => (
            <>
              <p>{words.partyScreenHint}</p>
              <LinkCard link={seatLink(chosen, seating.table, access.screen)} label={words.partyScreenLink} />
            </>
          )}
        </Opener>
        <button type="button" class="danger" onClick={() => attempt(seating.replaceInvitation)}>
          {words.replace}
        </button>
      </div>
      <p class="hint">{words.replaceHint}</p>
    </>
  );
}
