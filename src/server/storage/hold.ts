import type { Report } from "../failure.ts";
import { newSecret } from "../secrets.ts";
import { StartError } from "../start-error.ts";
import { createDatabase, databaseIn, folderError, lockFolder, openToWrite } from "./folder.ts";
import { Store } from "./store.ts";

/** Every table waits while the server does, so another program's lock soon becomes a refusal. */
const LOCK_WAIT_MS = 1000;

export interface HeldFolder {
  readonly store: Store;
  readonly hostKey: string;
  /** Remembers where the server listens. Failing to is no reason not to serve. */
  noteAddress(address: string, report: Report): void;
  release(): void;
}

/** Takes a data folder for one server, making it if need be. */
export function holdFolder(folder: string, newHostKey = false): HeldFolder {
  const lock = lockFolder(folder);
  let opened: Store | undefined;
  const release = (): void => {
    opened?.close();
    lock.close();
  };
  try {
    createDatabase(folder);
    const store = new Store(openToWrite(folder, LOCK_WAIT_MS));
    opened = store;
    if (newHostKey) store.set("hostKey", newSecret());
    const hostKey = store.setting("hostKey");
    if (!hostKey) throw new StartError("damaged-database", databaseIn(folder));
    const noteAddress = (address: string, report: Report): void => {
      try {
        if (store.setting("address") !== address) store.set("address", address);
      } catch (error) {
        report(error);
      }
    };
    return { store, hostKey, noteAddress, release };
  } catch (error) {
    release();
    throw folderError(folder, error);
  }
}
