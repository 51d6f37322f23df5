import { Origins, Server } from "boardgame.io/server";
import { announce, LOOPBACK } from "./announce.ts";
import { GAME } from "./boardgame-game.ts";

// `run` takes no host and would listen on every interface. Matches, kept in memory, are made when first joined.
const { app } = Server({ games: [GAME], origins: [Origins.LOCALHOST] });
const server = app.listen(0, LOOPBACK, () => announce(server));
