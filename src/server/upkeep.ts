import { setTimeout as pause } from "node:timers/promises";
import { rejectionOf } from "./failure.ts";
import type { Services } from "./services.ts";
import { BACKUP_EVERY_MS, isBackupDue } from "./storage/backups.ts";

const ROUND_MS = 60_000;

/** Until the server closes: frees idle tables, finishes deletions and takes backups. */
export async function keepUp(services: Services, folder: string): Promise<void> {
  const { rooms, commands, store, jobs, limits, closing, report } = services;
  let retryAt = 0;
  const backUp = async (): Promise<void> => {
    if (Date.now() < retryAt || !isBackupDue(folder) || store.summaries().length === 0) return;
    retryAt = Date.now() + BACKUP_EVERY_MS;
    await jobs.run({ type: "backup" });
  };
  const chores = [backUp, () => store.purge(closing), () => rooms.sweep((room) => commands.isQueued(room))];
  while (!closing.aborted) {
    for (const chore of chores) if (!closing.aborted) await chore().catch((error) => rejectionOf(error, report));
    await pause(Math.min(ROUND_MS, limits.idleMs), undefined, { signal: closing }).catch(() => undefined);
  }
}
