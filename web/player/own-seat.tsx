import type { JSX } from "preact";
import { seatLink } from "../../src/protocol/links.ts";
import type { Ticket } from "../../src/protocol/messages.ts";
import type { Seating } from "../connection/connection.ts";
import { LinkCard } from "../parts/link-card.tsx";
import { Trouble, useLoaded } from "../shell/loading.tsx";
import { attempt } from "../shell/notice.tsx";
import { say } from "../shell/preferences.ts";
import { useTable } from "../table/context.tsx";
import { nameOf } from "../table/names.ts";

interface Props {
  readonly seating: Seating;
  readonly character: string;
}

/** Safari clears a site's storage after seven days without a visit. The seat's own link needs none. */
export function KeepSeat({ table, token }: Ticket): JSX.Element {
  const words = say().invite;
  return (
    <>
      <p>{words.keepHint}</p>
      <LinkCard fragment={seatLink("", table, token)} addresses={[]} label={words.ownLink} />
    </>
  );
}

export function MoveSeat({ seating, character }: Props): JSX.Element {
  const words = say().invite;
  const { value: link, error, reload } = useLoaded(() => seating.offer(character), [character]);
  return (
    <>
      <p>{words.moveHint}</p>
      {link && <LinkCard {...link} label={words.seatLink} />}
      {error && <Trouble message={error} retry={reload} />}
    </>
  );
}

export function GiveUpSeat({ seating, character, onDone }: Props & { onDone: () => void }): JSX.Element {
  return (
    <>
      <p>{say().invite.giveUpHint(nameOf(useTable().view, character))}</p>
      <button type="button" class="danger" onClick={() => attempt(() => seating.release(character).then(onDone))}>
        {say().seats.giveUp}
      </button>
    </>
  );
}
