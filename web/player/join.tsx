import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { commonWording } from "../../src/i18n/screens/common.ts";
import { playerWording } from "../../src/i18n/screens/player.ts";
import { seatLink } from "../../src/protocol/links.ts";
import type { Lobby, Ticket } from "../../src/protocol/messages.ts";
import { ask } from "../connection/api.ts";
import { hold, invitations, playerTickets } from "../connection/device.ts";
import { Frame } from "../shell/frame.tsx";
import { Trouble, useLoaded } from "../shell/loading.tsx";
import { attempt } from "../shell/notice.tsx";
import { say } from "../shell/preferences.ts";

/** The GM may still be typing the party in. */
const REFRESH_EVERY = 2000;

/** Enough for the GM to tell whose phone holds a seat. */
function deviceName(): string | undefined {
  return /iPhone|iPad|Android|Windows|Macintosh|CrOS|Linux(?!.*Android)/.exec(navigator.userAgent)?.[0];
}

export function Join({ table, invitation }: { table: string; invitation: string }): JSX.Element {
  const words = say(playerWording);
  const common = say(commonWording);
  const { value: lobby, error, reload } = useLoaded(() => ask<Lobby>("GET", `tables/${table}/lobby`, invitation), []);
  useEffect(() => {
    const timer = error ? undefined : setTimeout(reload, REFRESH_EVERY);
    return () => clearTimeout(timer);
  }, [lobby, error]);
  const held = playerTickets(table).filter(({ seat }) => !lobby?.free.some(({ character }) => character === seat));
  const claim = async (seat: string, name: string): Promise<void> => {
    const body = { character: seat, holder: deviceName() };
    const { token } = await ask<Ticket>("POST", `tables/${table}/claims`, invitation, body);
    hold({ table, token, seat, character: name, tableName: lobby?.name ?? "" });
    invitations.value = { ...invitations.value, [table]: invitation };
    location.replace(seatLink("", table, token));
  };
  return (
    <Frame title={lobby?.name ?? common.title} subtitle={lobby && words.whoAreYou}>
      <div class="picks">
        {held.map(({ token, character = "" }) => (
          <a class="button primary" key={token} href={seatLink("", table, token)}>
            {words.continueAs(character)}
          </a>
        ))}
        {lobby?.free.map(({ character, name, level }) => (
          <button type="button" key={character} onClick={() => attempt(() => claim(character, name))}>
            {name} <small>{common.level(level)}</small>
          </button>
        ))}
      </div>
      {error && <Trouble message={error} retry={reload} />}
      {lobby && (
        <p class={lobby.free.length > 0 ? "hint" : "empty"}>
          {lobby.free.length > 0 ? words.notListed : words.noFreeSeat}
        </p>
      )}
    </Frame>
  );
}
