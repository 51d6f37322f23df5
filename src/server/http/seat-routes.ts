import * as v from "valibot";
import { Id } from "../../rules/fields.ts";
import { maybe, Name } from "../../table/fields.ts";
import { claimSeat, handOutSeat, lobbyOf, releaseSeat } from "../rooms/seating.ts";
import { type Route, tableRoute } from "./route.ts";

/** Who sits where. */
export const SEAT_ROUTES: readonly Route[] = [
  tableRoute({
    id: "getAccess",
    method: "get",
    path: "/access",
    summary: "Read the invitation, the party screen's token and who holds each seat",
    roles: ["gm"],
    answer: "Access",
    handle: ({ room }) => room.access(),
  }),
  tableRoute({
    id: "handOutSeat",
    method: "post",
    path: "/seats",
    summary: "Get a further token for a player character",
    roles: ["gm"],
    body: v.strictObject({ character: Id }),
    answer: "Token",
    handle: ({ services, room, input }) => ({ token: handOutSeat(room, input.character, services.limits) }),
  }),
  tableRoute({
    id: "releaseSeat",
    method: "delete",
    path: "/seats/:character",
    summary: "Free a seat: its tokens stop working",
    roles: ["gm"],
    parameters: v.object({ character: Id }),
    answer: "Done",
    handle: ({ room, input }) => {
      releaseSeat(room, input.character);
      return { ok: true };
    },
  }),
  tableRoute({
    id: "replaceInvitation",
    method: "post",
    path: "/invitation",
    summary: "Replace the invitation and the party screen's token, and free the seats that were claimed",
    roles: ["gm"],
    answer: "Access",
    handle: ({ room }) => {
      room.change((stored) => stored.replaceInvitation());
      return room.access();
    },
  }),
  tableRoute({
    id: "getLobby",
    method: "get",
    path: "/lobby",
    summary: "List the free player characters",
    roles: ["invitation"],
    answer: "Lobby",
    handle: ({ room }) => lobbyOf(room),
  }),
  tableRoute({
    id: "claimSeat",
    method: "post",
    path: "/claims",
    summary: "Take a free seat, and get its token",
    roles: ["invitation"],
    body: v.strictObject({ character: Id, holder: maybe(Name) }),
    answer: "Token",
    handle: ({ room, input }) => ({ token: claimSeat(room, input.character, input.holder) }),
  }),
];
