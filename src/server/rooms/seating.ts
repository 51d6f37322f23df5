import type { Lobby } from "../../protocol/messages.ts";
import { GM, type Seat } from "../../table/seat.ts";
import type { CharacterView } from "../../table/view/types.ts";
import { reject } from "../failure.ts";
import type { ServerLimits } from "../limits.ts";
import type { Room } from "./room.ts";

/** Taken from the players' view, so that an invitation cannot tell an NPC from nobody. A companion is its master's. */
function claimable(room: Room): CharacterView[] {
  return room.views.players.characters.filter(({ master }) => master === undefined);
}

function checkPlayerSeat(room: Room, character: string): void {
  if (character === GM || !room.table.hasSeat(character)) reject("unknown-character");
}

function furtherToken(room: Room, seat: Seat, limits: ServerLimits): string {
  if (room.keys.tokensOf(seat) >= limits.tokensPerSeat) reject("too-many-tokens");
  return room.change((stored) => stored.addToken({ seat }));
}

export function lobbyOf(room: Room): Lobby {
  const free = claimable(room).filter(({ id }) => !room.keys.held.has(id));
  return { name: room.name, free: free.map(({ id, name, level }) => ({ character: id, name, level })) };
}

export function claimSeat(room: Room, character: string, holder?: string): string {
  if (!claimable(room).some(({ id }) => id === character)) reject("unknown-character");
  if (room.keys.held.has(character)) reject("seat-taken");
  return room.change((stored) => stored.addToken({ seat: character, claimed: true, holder }));
}

export function handOutSeat(room: Room, character: string, limits: ServerLimits): string {
  checkPlayerSeat(room, character);
  return furtherToken(room, character, limits);
}

export function releaseSeat(room: Room, character: string): void {
  checkPlayerSeat(room, character);
  room.change((stored) => stored.release(character));
}

export function gmToken(room: Room, replace: boolean, limits: ServerLimits): string {
  if (!replace) return furtherToken(room, GM, limits);
  return room.change((stored) => {
    stored.release(GM);
    return stored.addToken({ seat: GM });
  });
}
