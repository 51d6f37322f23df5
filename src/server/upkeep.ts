import { statSync } from "node:fs";
import { setImmediate as nextTurn, setTimeout as pause } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { damagedTable } from "../host/failure.ts";
import type { Host } from "../host/host.ts";
import type { Jobs } from "./jobs/jobs.ts";
import type { ServerLimits } from "./limits.ts";
import { backupsIn } from "./storage/backups.ts";
import { orNothing } from "./storage/or-nothing.ts";
import { type FolderStore, readStore } from "./storage/store.ts";

const ROUND_MS = 60_000;
const BACKUP_EVERY_MS = 3_600_000;

export interface UpkeepSetup {
  readonly host: Host;
  readonly store: FolderStore;
  readonly jobs: Jobs;
  readonly folder: string;
  readonly limits: ServerLimits;
  /** Aborted once the server begins to close. */
  readonly closing: AbortSignal;
}

/** A backup is due only after play, so that idle weeks never push out the backups of the last games. */
export function isBackupDue(folder: string, store: FolderStore, now: number, everyMs = BACKUP_EVERY_MS): boolean {
  const [newest] = backupsIn(folder);
  if (!newest) return true;
  // A backup dated in the future says nothing of its age: the clock has gone back since.
  const age = now - Math.floor(statSync(newest.path).mtimeMs);
  if (age >= 0 && age < everyMs) return false;
  return !readStore(newest.path, (backup) => isDeepStrictEqual(backup.contents(), store.contents()));
}

/** Backs up what was played since the last backup, so that pasting an older copy over a stopped server loses nothing. */
export async function backUpLastPlay({ store, jobs, folder }: UpkeepSetup): Promise<void> {
  // A folder that is failing has already been reported.
  const isDue = orNothing(
    () => store.setting("hostKey") && store.summaries().length > 0 && isBackupDue(folder, store, Date.now(), 0),
  );
  if (isDue) await jobs.run({ type: "check", backUpAt: Date.now() });
}

/** Until the server closes: looks for damage, takes backups, finishes deletions and frees idle tables. */
export async function keepUp({ host, store, jobs, folder, limits, closing }: UpkeepSetup): Promise<void> {
  let checked = false;
  // By the process's own clock, which never jumps.
  let retryAt = 0;
  const check = async (): Promise<void> => {
    store.checkHealth();
    if (performance.now() < retryAt) return;
    const backUpAt = isBackupDue(folder, store, Date.now()) ? Date.now() : undefined;
    if ((checked && backUpAt === undefined) || store.summaries().length === 0) return;
    retryAt = performance.now() + BACKUP_EVERY_MS;
    const { damaged = [] } = await jobs.run({ type: "check", backUpAt });
    [checked, retryAt] = [true, 0];
    for (const table of damaged) host.failed(damagedTable(table));
  };
  const unloadIdle = async (): Promise<void> => {
    for (const _table of host.unloadIdle(limits.idleMs)) await nextTurn();
  };
  const chores = [check, () => store.purge(closing), unloadIdle];
  for (let waitMs = limits.firstCheckMs; !closing.aborted; waitMs = ROUND_MS) {
    await pause(Math.min(waitMs, limits.idleMs), undefined, { signal: closing }).catch(() => undefined);
    for (const chore of chores) if (!closing.aborted) await chore().catch((error) => host.failed(error));
  }
}
