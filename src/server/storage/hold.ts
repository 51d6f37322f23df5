import { renameSync, rmSync } from "node:fs";
import { HostFailure } from "../../host/failure.ts";
import { SERVER_LIMITS, type ServerLimits } from "../limits.ts";
import { StartError } from "../start-error.ts";
import { backupsIn } from "./backups.ts";
import { createDatabase, databaseIn, folderError, lockFolder, openToRead } from "./folder.ts";
import { FORMAT_VERSION, migrate, versionOf } from "./format.ts";
import { changesBetween } from "./recovery.ts";
import { Sqlite, sha256 } from "./sqlite.ts";
import { FolderStore, readStore } from "./store.ts";
import { hasLostCommits, hasStrayWal } from "./wal.ts";
import { GAP, type Withdrawals } from "./withdrawals.ts";
import { Writer } from "./writer.ts";

export interface HeldFolder {
  readonly store: FolderStore;
  readonly hostKey: string;
  /** What its owner should be told of how it was found. None of these keeps it from being played. */
  readonly notices: readonly StartError[];
  close(): void;
}

// Erasing freed space costs no writes, and leaves no old stamp in a page.
const PRAGMAS = ["journal_mode = WAL", "synchronous = FULL", "secure_delete = FAST"];

/** Withdraws again what was withdrawn after a database was copied. Returns whether every secret had to be replaced. */
function catchUp(store: FolderStore, withdrawals: Withdrawals): boolean {
  const { hashes, isComplete } = withdrawals.missed();
  const isCopy = Boolean(store.setting("isCopy"));
  const all = isCopy && !isComplete;
  if (isComplete && !isCopy && hashes.size === 0) return false;
  store.commit(() => {
    store.withdraw((hash) => all || hashes.has(hash));
    store.set("isCopy", "");
    withdrawals.add(isComplete ? [] : [GAP]);
  });
  return all;
}

/** Names the newest backup, but never twice, if it holds play that one of the database's tables lacks. */
function backupAhead(store: FolderStore, folder: string): string | undefined {
  const [newest] = backupsIn(folder);
  if (!newest || newest.name === store.setting("toldOfBackup")) return undefined;
  const changes = readStore(newest.path, (backup) => changesBetween(backup, store));
  if (!changes?.some(({ table, dropped }) => dropped > 0 && store.find(table))) return undefined;
  store.commit(() => store.set("toldOfBackup", newest.name));
  return newest.name;
}

/**
 * Takes a data folder, making it if need be. Nothing else gives a store that can write, and the lock is a must: the
 * SQLite inside libsql, 3.45, can lose commits when two processes write to one WAL.
 */
export function holdFolder(folder: string, newHostKey = false, limits: ServerLimits = SERVER_LIMITS): HeldFolder {
  const path = databaseIn(folder);
  const notices: StartError[] = [];
  const held: Pick<Sqlite, "close">[] = [lockFolder(folder)];
  const close = (): void => {
    for (const part of held.splice(0).reverse()) part.close();
  };
  try {
    createDatabase(folder);
    openToRead(folder, { thorough: true }).close();
    const isStray = hasStrayWal(path);
    if (isStray) {
      renameSync(`${path}-wal`, `${path}-wal.stray`);
      notices.push(new StartError("stray-wal", path));
    }
    // Format 2 counted commits in this file. Left behind, it would make that version refuse its own older copies.
    rmSync(`${path}-count`, { force: true });
    const database = new Sqlite(path, { waitMs: limits.lockWaitMs });
    held.push(database);
    if (!isStray && hasLostCommits(path, database)) notices.push(new StartError("lost-changes", path));
    for (const pragma of PRAGMAS) database.exec(`PRAGMA file.${pragma}`);
    const writer = new Writer(database, folder, limits.checkpointMs);
    held.push(writer);
    if (versionOf(database) < FORMAT_VERSION) writer.commit(() => migrate(database));
    const store = new FolderStore(database, writer);
    if (catchUp(store, writer.withdrawals)) notices.push(new StartError("links-replaced", folder));
    const ahead = backupAhead(store, folder);
    if (ahead) notices.push(new StartError("older-than-backup", ahead));
    const oldKey = sha256(store.setting("hostKey") ?? "");
    if (newHostKey) store.commit(() => store.withdraw((hash) => hash === oldKey));
    // After a crash, another program may have the old port, and `restore` must not send it the host key.
    if (store.setting("listening")) store.commit(() => store.set("listening", ""));
    writer.checkpoint();
    const hostKey = store.setting("hostKey");
    if (!hostKey) throw new StartError("damaged-database", path);
    return { store, hostKey, notices, close };
  } catch (error) {
    close();
    throw folderError(folder, error instanceof HostFailure ? error.cause : error);
  }
}
