import { existsSync, readdirSync, renameSync, rmSync, statSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { databaseIn, makePrivateFolder, newPrivateFile, openToRead } from "./folder.ts";

export const BACKUP_EVERY_MS = 3_600_000;

/** The newest few are kept, and the last of each of the latest days on which anything changed. */
const KEPT = { newest: 4, days: 10 };
const DRAFT = "unfinished-";
const NAME = /^\d{4}-\d\d-\d\dT\d\d-\d\dZ\.sqlite$/;

/** The backups' paths, newest first. */
function backupsIn(folder: string): string[] {
  const backups = join(folder, "backups");
  const names = existsSync(backups) ? readdirSync(backups).filter((name) => NAME.test(name)) : [];
  return names
    .sort()
    .reverse()
    .map((name) => join(backups, name));
}

function changedAt(path: string): number {
  const stats = statSync(path, { throwIfNoEntry: false });
  return stats?.size ? stats.mtimeMs : 0;
}

/** Only after a change, so that idle weeks never push out the backups of the last games. */
export function isBackupDue(folder: string, now = Date.now()): boolean {
  const [newest] = backupsIn(folder);
  const last = newest === undefined ? 0 : changedAt(newest);
  // A backup dated in the future was taken under a wrong clock.
  if (last > now) return true;
  const database = databaseIn(folder);
  return now - last >= BACKUP_EVERY_MS && Math.max(changedAt(database), changedAt(`${database}-wal`)) > last;
}

function rotate(backups: readonly string[]): void {
  const dayOf = (path = ""): string => path.slice(0, path.lastIndexOf("T"));
  const lastOfDay = backups.filter((path, index) => dayOf(path) !== dayOf(backups[index - 1]));
  const kept = [...backups.slice(0, KEPT.newest), ...lastOfDay.slice(0, KEPT.days)];
  for (const path of backups) if (!kept.includes(path)) rmSync(path);
}

/** Copies the database, even while a server writes to it. A damaged one never replaces a good backup. */
export function backUp(folder: string, now = new Date()): void {
  const backups = join(folder, "backups");
  makePrivateFolder(backups);
  for (const name of readdirSync(backups)) if (name.startsWith(DRAFT)) rmSync(join(backups, name), { force: true });
  // A backup can outlive the server that began it, and must not take the next one's draft for its own.
  const draft = join(backups, `${DRAFT}${process.pid}`);
  const database = openToRead(folder, { thorough: true });
  try {
    newPrivateFile(draft);
    database.run("VACUUM file INTO ?", draft);
    // Dated from its start, so that what changed meanwhile is due for the next one.
    utimesSync(draft, now, now);
    renameSync(draft, join(backups, `${now.toISOString().slice(0, 16).replace(":", "-")}Z.sqlite`));
  } finally {
    database.close();
    rmSync(draft, { force: true });
  }
  rotate(backupsIn(folder));
}
