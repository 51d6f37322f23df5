import { join } from "node:path";
import Database from "libsql";
import { type WebSocket, WebSocketServer } from "ws";
import { announce, LOOPBACK } from "./announce.ts";
import { advance, called, die, type PeerMove, type PeerRoll } from "./peer-rules.ts";

// As fast as our design can go: the same sockets and shared durable commits, with no validation, access or undo.

interface BareTable {
  readonly id: string;
  readonly screens: WebSocket[];
  readonly sheet: { points: number };
  roll?: PeerRoll;
}

const database = new Database(join(process.argv[2] ?? "", "ceiling.sqlite"));
database.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE entries (name TEXT, entry TEXT)");
const insert = database.prepare("INSERT INTO entries VALUES (?, ?)");
const tables = new Map<string, BareTable>();
const waiting: BareTable[] = [];

function flush(): void {
  const batch = waiting.splice(0).map((table) => ({ table, json: JSON.stringify(table.roll) }));
  database.exec("BEGIN");
  for (const { table, json } of batch) insert.run([table.id, json]);
  database.exec("COMMIT");
  for (const { table, json } of batch) {
    const shared = Buffer.from(JSON.stringify({ ...table.roll, target: undefined }));
    for (const [screen, socket] of table.screens.entries()) socket.send(screen ? shared : json, { binary: false });
  }
}

const server = new WebSocketServer({ host: LOOPBACK, port: 0 });
server.on("listening", () => announce(server));
server.on("connection", (socket, { url = "" }) => {
  const table = tables.get(url) ?? { id: url, screens: [], sheet: { points: Infinity } };
  tables.set(url, table);
  const sender = table.screens.push(socket) - 1;
  socket.on("message", (data) => {
    const move: PeerMove = JSON.parse(data.toString());
    if (move.move === "call") table.roll = called(move);
    else if (!advance(table.roll, table.sheet, sender, move, die)) return;
    if (waiting.push(table) === 1) setImmediate(flush);
  });
});
