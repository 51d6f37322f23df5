import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { playerWording } from "../../src/i18n/screens/player.ts";
import { invitationLink, seatLink } from "../../src/protocol/links.ts";
import type { Ticket } from "../../src/protocol/messages.ts";
import { GM } from "../../src/table/seat.ts";
import { here } from "../connection/api.ts";
import { drop, hold, invitations, playerTickets } from "../connection/device.ts";
import { LiveConnection } from "../connection/live.ts";
import { Opener } from "../parts/dialog.tsx";
import { PlayerScreen } from "../player/player-screen.tsx";
import { Seated, useTable } from "../table/context.tsx";
import { nameOf } from "../table/names.ts";
import { lazy } from "./loading.tsx";
import { say } from "./preferences.ts";

const GmScreen = lazy(async () => (await import("../gm/gm-screen.tsx")).GmScreen);
const PartyScreen = lazy(async () => (await import("../party/party-screen.tsx")).PartyScreen);
const LinkCard = lazy(async () => (await import("../parts/link-card.tsx")).LinkCard);

function Screen({ table, token }: Ticket): JSX.Element {
  const words = say(playerWording);
  const { seat, name, view } = useTable();
  const character = nameOf(view, seat);
  useEffect(() => {
    if (seat !== null) hold({ table, token, seat, tableName: name, character });
    // A GM who copies the address bar for the players must not hand them the GM's seat.
    if (seat === GM) history.replaceState(null, "", `#/gm/${table}`);
  }, [seat, name, character]);
  if (seat === null) return <PartyScreen />;
  if (seat === GM) return <GmScreen />;
  const invitation = invitations.value[table];
  const others = playerTickets(table)
    .filter((held) => held.seat !== seat)
    .map((held) => ({ character: held.seat, link: seatLink("", table, held.token) }));
  const menu = (
    <>
      <Opener label={words.anotherDevice}>
        {() => <LinkCard link={seatLink(here(), table, token)} label={words.seatLink} />}
      </Opener>
      {invitation && (
        <a class="button" href={invitationLink("", table, invitation)}>
          {words.anotherCharacter}
        </a>
      )}
    </>
  );
  return <PlayerScreen character={seat} others={others} menu={menu} />;
}

/** A table on the server. The token decides which screen opens. */
export function SeatPage({ table, token, onDenied }: Ticket & { onDenied?: () => void }): JSX.Element {
  const connection = useMemo(() => new LiveConnection({ table, token }), [table, token]);
  useEffect(() => () => connection.close(), [connection]);
  const denied = connection.status.value === "denied";
  useEffect(() => {
    if (!denied) return;
    drop(token);
    onDenied?.();
  }, [denied]);
  return (
    <Seated connection={connection}>
      <Screen table={table} token={token} />
    </Seated>
  );
}
