import { StartError } from "../start-error.ts";
import { createDatabase, databaseIn, folderError, lockFolder, openToWrite } from "./folder.ts";
import { sha256 } from "./sqlite.ts";
import { FolderStore } from "./store.ts";
import type { Withdrawals } from "./withdrawals.ts";
import { Writer } from "./writer.ts";

export interface HeldFolder {
  readonly store: FolderStore;
  readonly hostKey: string;
  /** Every secret has just been replaced, because the database is a backup whose withdrawn links are unknown. */
  readonly linksReplaced: boolean;
  close(): void;
}

/** Withdraws again what was withdrawn after a database was copied. Returns whether that took every secret. */
function catchUp(store: FolderStore, withdrawals: Withdrawals): boolean {
  const { hashes, isComplete } = withdrawals.missed();
  const isCopy = Boolean(store.setting("isCopy"));
  const all = isCopy && !isComplete;
  if (isComplete && !isCopy && hashes.size === 0) return false;
  store.commit(() => {
    store.withdraw((hash) => all || hashes.has(hash));
    store.set("isCopy", "");
    if (isComplete) withdrawals.add([]);
    else withdrawals.restart(hashes);
  });
  return all;
}

/** Takes a data folder, making it if need be. Nothing else gives a store that can write. */
export function holdFolder(folder: string, newHostKey = false): HeldFolder {
  const held = [lockFolder(folder)];
  const close = (): void => {
    for (const part of held.splice(0).reverse()) part.close();
  };
  try {
    createDatabase(folder);
    const database = openToWrite(folder);
    held.push(database);
    const writer = new Writer(database, folder);
    held.push(writer);
    const store = new FolderStore(database, writer);
    const linksReplaced = catchUp(store, writer.withdrawals);
    const oldKey = sha256(store.setting("hostKey") ?? "");
    if (newHostKey) store.commit(() => store.withdraw((hash) => hash === oldKey));
    // After a crash, another program may have the old port, and `restore` must not send it the host key.
    if (store.setting("listening")) store.set("listening", "");
    const hostKey = store.setting("hostKey");
    if (!hostKey) throw new StartError("damaged-database", databaseIn(folder));
    return { store, hostKey, linksReplaced, close };
  } catch (error) {
    close();
    throw folderError(folder, error);
  }
}
