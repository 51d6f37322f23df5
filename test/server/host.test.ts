import { expect, onTestFinished, test, vi } from "vitest";
import { Connection } from "../../src/host/connection.ts";
import { exportTable } from "../../src/host/export.ts";
import { Host } from "../../src/host/host.ts";
import { HOST_LIMITS } from "../../src/host/limits.ts";
import { DENIED } from "../../src/protocol/messages.ts";
import { holdFolder } from "../../src/server/storage/hold.ts";
import { sha256 } from "../../src/server/storage/sqlite.ts";
import { Table } from "../../src/table/table.ts";
import { newFolder } from "./servers.ts";

// The host with no server around it, as on a platform whose sockets outlive it.

function platform() {
  const { store, hostKey, close } = holdFolder(newFolder());
  onTestFinished(close);
  // Time stands still, so that a slow machine does not put work off to a turn that these tests never give.
  const clock = vi.spyOn(performance, "now").mockReturnValue(0);
  onTestFinished(() => clock.mockRestore());
  const setup = { store, directory: store, hostKey, hash: sha256, limits: HOST_LIMITS, now: Date.now };
  const start = (defer = () => undefined) =>
    new Host({ ...setup, addresses: () => [], defer, report: expect.unreachable });
  return { store, start, ticket: store.create("Sharn", {}, 0) };
}

function socket() {
  const made = {
    messages: [],
    attachment: '{"address":"","language":"en"}',
    send: (json) => made.messages.push(JSON.parse(json)),
    close: (code) => Object.assign(made, { code }),
    remember: (state) => Object.assign(made, { attachment: JSON.stringify(state) }),
    connect: (host) => new Connection(host, made, JSON.parse(made.attachment)),
  };
  return made;
}

const KAEL = JSON.stringify({ ref: 1, command: { type: "addCharacter", character: "kael", name: "Kael", level: 1 } });

test("a connection is rebuilt from its state alone, which holds no secret", () => {
  const { start, ticket } = platform();
  const gm = socket();
  gm.connect(start()).receive(JSON.stringify({ ...ticket, language: "fr", log: {} }));
  expect(gm.attachment).not.toContain(ticket.token);
  const woken = start();
  gm.connect(woken).receive(KAEL);
  woken.commands.flush();
  expect(gm.messages.slice(1)).toMatchObject([
    { patch: { entries: 1 }, log: [{ sentences: [expect.stringMatching(/^Kael .*niveau/)] }], answers: [{ ok: true }] },
  ]);
});

test("a connection whose token was withdrawn meanwhile is denied when it is rebuilt", () => {
  const { start, ticket, store } = platform();
  const gm = socket();
  gm.connect(start()).receive(JSON.stringify(ticket));
  start().room(ticket.table).seats.gmToken(true);
  const woken = start();
  gm.connect(woken).receive(KAEL);
  woken.commands.flush();
  expect([gm.code, store.find(ticket.table).length]).toEqual([DENIED, 0]);
});

test("a private setting belongs to one table, is in no message or export, and is erased with it", async () => {
  const { start, ticket, store } = platform();
  const [table, other] = [ticket, store.create("Korth", {}, 0)].map((made) => store.find(made.table));
  store.commit(() => table.setPrivateSetting("note", "hidden address"));
  expect([store.find(table.id), other].map((one) => one.privateSetting("note"))).toEqual(["hidden address", undefined]);
  const gm = socket();
  gm.connect(start()).receive(JSON.stringify({ ...ticket, log: { after: 0 } }));
  expect(JSON.stringify([gm.messages, ...exportTable(table, { format: "json" }).pieces])).not.toContain(
    "hidden address",
  );
  store.remove(table.id);
  await store.purge(new AbortController().signal);
  expect(table.privateSetting("note")).toBeUndefined();
});

/** A table of 300 rounds with no snapshot, on a host whose every slice of work runs out of time. */
function longLog() {
  const { start, ticket, store } = platform();
  const [played, stored] = [new Table(), store.find(ticket.table)];
  store.commit(() => {
    for (let round = 0; round < 300; round++) stored.append(played.execute("gm", { type: "nextRound" }).entry);
  });
  let now = 0;
  const clock = vi.spyOn(performance, "now").mockImplementation(() => (now += 10));
  onTestFinished(() => clock.mockRestore());
  const deferred = [];
  const host = start((work) => deferred.push(work));
  const turns = (count) => {
    for (let turn = 0; turn < count; turn++) for (const work of deferred.splice(0)) work();
  };
  const gm = socket();
  const connection = gm.connect(host);
  connection.receive(JSON.stringify(ticket));
  connection.receive(KAEL);
  return { host, ticket, store, gm, turns };
}

test("another table plays while a long log is read, and what was sent meanwhile is answered afterwards", () => {
  const { host, store, gm, turns } = longLog();
  const other = socket();
  const connection = other.connect(host);
  connection.receive(JSON.stringify(store.create("Korth", {}, 0)));
  connection.receive(KAEL);
  turns(2);
  expect([other.messages.at(-1).answers, gm.messages]).toEqual([[{ ref: 1, ok: true, entry: 1 }], []]);
  turns(10);
  expect(gm.messages).toMatchObject([{ welcome: { view: { round: 300 } } }, { answers: [{ ok: true, entry: 301 }] }]);
});

test.each([
  ["its token is withdrawn", (_host, room) => room.seats.gmToken(true)],
  ["the table is deleted", (host, room) => host.delete(room)],
])("a hello that waits for a long log is denied if %s meanwhile", (_what, change) => {
  const { host, ticket, gm, turns } = longLog();
  change(host, host.room(ticket.table));
  turns(10);
  expect([gm.code, gm.messages]).toMatchObject([DENIED, [{ failure: { code: "unauthorized" } }]]);
});

test("a table that sends many commands at once has them answered in order, while another plays on", () => {
  const { start, ticket, store } = platform();
  const deferred = [];
  const host = start((work) => deferred.push(work));
  const [busy, other] = [ticket, store.create("Korth", {}, 0)].map((hello) => {
    const screen = socket();
    const connection = screen.connect(host);
    connection.receive(JSON.stringify(hello));
    return { connection, answered: () => screen.messages.flatMap(({ answers = [] }) => answers.map(({ ref }) => ref)) };
  });
  let now = 0;
  const clock = vi.spyOn(performance, "now").mockImplementation(() => (now += 10));
  onTestFinished(() => clock.mockRestore());
  for (const ref of [1, 2, 3]) busy.connection.receive(JSON.stringify({ ref, command: { type: "nextRound" } }));
  other.connection.receive(KAEL);
  deferred.shift()();
  expect([busy.answered(), other.answered()]).toEqual([[1], [1]]);
  busy.connection.receive(JSON.stringify({ ref: 4, command: { type: "nextRound" } }));
  while (deferred.length > 0) deferred.shift()();
  expect(busy.answered()).toEqual([1, 2, 3, 4]);
});
