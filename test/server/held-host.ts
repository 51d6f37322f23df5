import { expect, onTestFinished } from "vitest";
import { Host } from "../../src/host/host.ts";
import { HOST_LIMITS } from "../../src/host/limits.ts";
import { holdFolder } from "../../src/server/storage/hold.ts";
import { sha256 } from "../../src/server/storage/sqlite.ts";
import { BOT_TOKEN, discordApi } from "../support/discord-api/stand-in.ts";
import { newFolder } from "./servers.ts";

/** A table that can post to Discord, on a host whose clock, alarm and d20 the test holds. Every other die shows 4. */
export async function heldHost() {
  const { store, hostKey, close } = holdFolder(newFolder());
  onTestFinished(close);
  const clock = { now: 0, alarm: undefined, d20: 12 };
  const now = () => clock.now;
  const discord = await discordApi({ now });
  const ticket = store.create("Sharn", {}, 0);
  const wake = (_table, delay) => Object.assign(clock, { alarm: clock.now + delay });
  const courier = { send: (...call) => discord.send(...call), wake, botToken: async () => BOT_TOKEN };
  const dice = (sides) => (sides === 20 ? clock.d20 : 4);
  const setup = { store, directory: store, hostKey, hash: sha256, limits: HOST_LIMITS, now, courier, dice };
  const start = () => new Host({ ...setup, addresses: () => [], defer: setImmediate, report: expect.unreachable });
  let host = start();
  const held = {
    ...{ discord, clock, store, ticket },
    host: () => host,
    room: () => host.room(ticket.table),
    /** As the GM's screen or a phone would. */
    play(...commands) {
      const { game } = held.room();
      for (const { seat = "gm", ...command } of commands) {
        expect(game.execute(seat, command)).toMatchObject({ ok: true });
        store.commit(() => game.save());
        game.publish();
      }
    },
    ring() {
      Object.assign(clock, { now: clock.alarm, alarm: undefined });
      return host.channels.deliver(ticket.table);
    },
    /** Lets time pass until nothing more is due, and gives the messages from this one on. */
    async posted(from = discord.messages.length) {
      while (clock.alarm !== undefined) await held.ring();
      return discord.messages.slice(from);
    },
    restart() {
      clock.alarm = undefined;
      host = start();
      host.channels.resume(ticket.table);
    },
  };
  return held;
}
