const recover = (rest = ""): string => `\`action-points recover${rest}\` (with the same --data, if any)`;

export const server = {
  causes: {
    denied: "permission is denied",
    readOnly: "it is read-only",
    full: "the disk is full",
    failing: "the disk is full or failing",
    notAFolder: "part of that path is a file",
    notCreated: "it cannot be created",
    locked: "another program has locked it",
    noAddress: "this machine has no such address",
  },
  errors: {
    "port-in-use": (port: string): string =>
      `Port ${port} is already in use: stop the other program, or choose another with --port.`,
    "cannot-listen": (address: string, cause: string): string => `Cannot listen on ${address}: ${cause}.`,
    "invalid-public-url": (url: string): string =>
      `The public URL must look like https://example.org/ or https://example.org/table/, not ${url}.`,
    "invalid-origin": (origin: string): string =>
      `An allowed origin must look like https://example.org or http://localhost:30000, with no path and no wildcard, not ${origin}.`,
    "unusable-folder": (folder: string, cause: string): string => `Cannot use the data folder ${folder}: ${cause}.`,
    "folder-in-use": (folder: string): string =>
      `Another server is already using ${folder}: stop it, or choose another folder with --data.`,
    "no-database": (folder: string): string =>
      `No server has kept tables in ${folder}: name the right folder with --data.`,
    "newer-database": (file: string): string =>
      `${file} comes from a newer version and was left untouched: update action-points.`,
    "damaged-database": (file: string): string =>
      `${file} is damaged, or not an action-points database, and was left untouched: with the server stopped, run ${recover()} to go back to a backup.`,
    "missing-database": (file: string): string =>
      `${file} is missing, though tables were kept there: put it back, or run ${recover()} to go back to a backup. To start afresh, move its folder away.`,
    "lost-changes": (file: string): string =>
      `${file}-wal was damaged or deleted, so the last moments of play before the crash are lost. Everything before them is kept: check the end of the log.`,
    "stray-wal": (file: string): string =>
      `Another copy took the place of ${file} after a crash, and it opens as it was copied. The -wal file of the one that it replaced now ends in .stray, and is not used.`,
    "older-than-backup": (backup: string): string =>
      `The backup ${backup} holds play that the database lacks, as when an older copy is pasted over it. To go back to that play, stop the server and run ${recover(` ${backup}`)}.`,
    "database-replaced": (file: string): string =>
      `Another copy took the place of ${file} while the server ran, so play has stopped. Stop the server, and start it again to open that copy.`,
    "links-replaced": (folder: string): string =>
      `${folder} does not record which links were withdrawn since this backup, so all of them were replaced. Open the server’s new link, invite the players again, and reconnect any Discord channel.`,
    "no-sqlite": (platform: string): string =>
      `Tables cannot be kept on this machine: the SQLite library, libsql, has no binary installed for ${platform}. Install action-points again with its optional dependencies; on Windows on ARM, do so with the x64 build of Node. The offline site, \`action-points static\`, works without it.`,
    "damaged-table": (table: string): string =>
      `The stored log of table ${table} is damaged, so it can be neither played nor exported: run ${recover(` --table ${table}`)} to bring it back as a new table.`,
    "files-gone": (copy: string): string =>
      `The data folder, or a file in it, was deleted or moved, so play has stopped. Every table has been saved in ${copy}: stop the server, run ${recover(" latest")}, and start it again.`,
    "files-gone-unsaved": (folder: string, cause: string): string =>
      `${folder}, or a file in it, was deleted or moved, so play has stopped, and no copy could be saved there: ${cause}. Keep the server running, and put the folder back or make it usable: the copy is tried again every minute.`,
  },
};
