import { existsSync, readdirSync, renameSync, rmSync, statSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { copyDatabase, makePrivateFolder, openFile } from "./folder.ts";
import type { Sqlite } from "./sqlite.ts";
import { commitsIn } from "./witness.ts";

export const BACKUP_EVERY_MS = 3_600_000;

/** The newest few are kept, and the last of each of the latest days on which anything changed. */
const KEPT = { newest: 4, days: 10 };
const DRAFT = "unfinished-";
/** The time in UTC, then a serial number, which those of format 1 lack. */
const NAME = /^(\d{4}-\d\d-\d\d)T\d\d-\d\dZ(?:-(\d+))?\.sqlite$/;

export interface Backup {
  readonly name: string;
  readonly path: string;
  readonly day: string;
  /** Backups are ordered by this, since a clock can jump. */
  readonly serial: number;
}

/** Newest first. */
export function backupsIn(folder: string): Backup[] {
  const backups = join(folder, "backups");
  return (existsSync(backups) ? readdirSync(backups).sort() : [])
    .flatMap((name) => {
      const [, day, serial = 0] = NAME.exec(name) ?? [];
      return day === undefined ? [] : { name, path: join(backups, name), day, serial: Number(serial) };
    })
    .sort((a, b) => a.serial - b.serial)
    .reverse();
}

/** Whether a backup can be read, and has exactly this many commits. */
function isCurrent({ path }: Backup, commits: number): boolean {
  let database: Sqlite | undefined;
  try {
    database = openFile(path);
    return commitsIn(database) === commits;
  } catch {
    return false;
  } finally {
    database?.close();
  }
}

/** Only after a change, so that idle weeks never push out the backups of the last games. */
export function isBackupDue(folder: string, commits: number, now: number): boolean {
  const [newest] = backupsIn(folder);
  if (!newest) return true;
  // A backup dated in the future says nothing of its age: the clock has gone back since.
  const age = now - Math.floor(statSync(newest.path).mtimeMs);
  return (age < 0 || age >= BACKUP_EVERY_MS) && !isCurrent(newest, commits);
}

export function rotateBackups(folder: string): void {
  const backups = backupsIn(folder);
  const lastOfDay = backups.filter((backup) => backups.find(({ day }) => day === backup.day) === backup);
  const kept = [...backups.slice(0, KEPT.newest), ...lastOfDay.slice(0, KEPT.days)];
  for (const backup of backups) if (!kept.includes(backup)) rmSync(backup.path);
}

/** Copies a database into a folder's backups, even while a server writes to it. Returns the copy's path. */
export function backUp(database: Sqlite, folder: string, now: Date): string {
  const backups = join(folder, "backups");
  makePrivateFolder(backups);
  for (const name of readdirSync(backups)) if (name.startsWith(DRAFT)) rmSync(join(backups, name), { force: true });
  // Named by process, since a backup can outlive its server and run beside the next server's.
  const draft = join(backups, `${DRAFT}${process.pid}`);
  try {
    copyDatabase(database, draft);
    utimesSync(draft, now, now);
    const serial = (backupsIn(folder)[0]?.serial ?? 0) + 1;
    const path = join(backups, `${now.toISOString().slice(0, 16).replace(":", "-")}Z-${serial}.sqlite`);
    renameSync(draft, path);
    return path;
  } finally {
    rmSync(draft, { force: true });
  }
}
