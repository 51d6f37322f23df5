import { readFileSync } from "node:fs";
import { orNothing } from "./or-nothing.ts";
import { type Mode, Sqlite } from "./sqlite.ts";

// SQLite applies whatever WAL lies beside a database, even one that a crash left before the database was replaced by a
// copy. So each commit stores its own stamp and the one before it: a WAL continues a file only if it holds the file's stamp.

/** No user's text holds this control character. */
const PREFIX = "\u0001stamp ";
const COUNT_DIGITS = 12;
/** The stamp of a database that has had no commit in format 3. */
const UNSTAMPED = `${PREFIX}${"0".repeat(COUNT_DIGITS)} none`;

export function stampIn(database: Sqlite): string {
  // The schema may be unchecked, and libsql aborts on a bare column whose declared type is damaged.
  const stamps = database.value<string>("SELECT CAST(value AS TEXT) FROM settings WHERE name = 'stamps'");
  return stamps?.split(",")[1] ?? UNSTAMPED;
}

function countIn(stamp: string): number {
  return Number(stamp.slice(PREFIX.length, PREFIX.length + COUNT_DIGITS)) || 0;
}

/** A stamp counts commits. Its `run` is random for each server, so copies that were played apart never match. */
export function nextStamp(stamp: string, run = stamp.slice(PREFIX.length + COUNT_DIGITS + 1)): string {
  return `${PREFIX}${String(countIn(stamp) + 1).padStart(COUNT_DIGITS, "0")} ${run}`;
}

export function storeStamps(database: Sqlite, previous: string, stamp: string): void {
  database.run("INSERT OR REPLACE INTO settings VALUES ('stamps', ?)", `${previous},${stamp}`);
}

/** The stamp in the file itself, whatever its WAL holds. The file may be unreadable in the middle of a checkpoint. */
export function stampOfFile(path: string): string | undefined {
  return orNothing(() => {
    using file = new Sqlite(path, { mode: "file-alone" });
    return stampIn(file);
  });
}

/** A database's WAL, if it has one with a whole commit in it. See https://sqlite.org/fileformat2.html#walformat. */
export function readWal(path: string): Buffer | undefined {
  const wal = orNothing(() => readFileSync(`${path}-wal`));
  const frame = 24 + 4096;
  for (let at = 32; wal && at + frame <= wal.length; at += frame) if (wal.readUInt32BE(at + 4) !== 0) return wal;
  return undefined;
}

/** Counts that a database's own WAL can only raise, in any format. Undefined if the database is damaged. */
function countsIn(path: string, mode: Mode): Map<string, number> | undefined {
  using database = new Sqlite(path, { mode });
  const sql = `
    SELECT CAST(id AS TEXT), (SELECT coalesce(max(n), 0) FROM entries WHERE table_key = key) FROM tables WHERE purge_at IS NULL
    UNION ALL SELECT 'tables made', total(seq) FROM file.sqlite_sequence
    UNION ALL SELECT 'stamps', count(*) FROM settings WHERE name = 'stamps'`;
  return database.isSound() ? new Map(database.rows<[string, number]>(sql)) : undefined;
}

/** Whether the WAL beside a database belongs to another copy of it. */
export function hasStrayWal(path: string): boolean {
  const stamp = stampOfFile(path);
  const wal = readWal(path);
  // Read twice, since a running server may have moved the file on meanwhile.
  if (!wal || stamp === undefined || wal.includes(stamp) || stampOfFile(path) !== stamp) return false;
  const alone = orNothing(() => countsIn(path, "file-alone"));
  // A file that is unsound alone needs its WAL, and a WAL with other stamps is another copy's.
  if (!alone || wal.includes(PREFIX)) return alone !== undefined;
  // An older version or another program leaves no stamps. Its WAL is stray if it ruins the file or takes it back in time.
  const together = orNothing(() => countsIn(path, "read"));
  return !together || [...alone].some(([name, count]) => count > (together.get(name) ?? count));
}

/** The file that holds the stamp of the last commit, for as long as only the WAL has that commit. */
export function lastStampFile(path: string): string {
  return `${path}-last`;
}

/** Whether a crash left commits in a WAL that has since been deleted, cut or damaged. SQLite reports none of these. */
export function hasLostCommits(path: string, database: Sqlite): boolean {
  const stamp = stampIn(database);
  if (countIn(orNothing(() => readFileSync(lastStampFile(path), "utf8")) ?? "") > countIn(stamp)) return true;
  // That file may not outlive a power cut. The next commit proves nothing, since the crash may have cut it short.
  return readWal(path)?.includes(nextStamp(nextStamp(stamp))) ?? false;
}
