export const GM = "gm";

/** Who sends a command or reads a view: `gm`, or a player character's id. */
export type Seat = string;

/** Every player sees the same table, so there are two views to build and not one a seat. */
export type Audience = "gm" | "players";

export function audienceOf(seat: Seat): Audience {
  return seat === GM ? "gm" : "players";
}
