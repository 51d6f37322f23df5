/** Marks a file as ours: "APts". */
export const APPLICATION_ID = 0x41507473;

/** Raise it when the tables below or the JSON of an entry change, and keep opening every older one. */
export const FORMAT_VERSION = 1;

export const SCHEMA = `
  PRAGMA file.application_id = ${APPLICATION_ID};
  PRAGMA file.user_version = ${FORMAT_VERSION};

  CREATE TABLE file.settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;

  CREATE TABLE file.tables (
    key INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    archived INTEGER NOT NULL DEFAULT 0,
    made_at INTEGER NOT NULL,
    rules TEXT NOT NULL,
    invitation TEXT NOT NULL,
    screen TEXT NOT NULL,
    -- Set while a table is being restored or deleted, which takes many transactions. Nobody sees it meanwhile.
    purge_at INTEGER
  );

  CREATE TABLE file.tokens (
    table_key INTEGER NOT NULL,
    hash TEXT NOT NULL,
    seat TEXT NOT NULL,
    claimed INTEGER NOT NULL,
    holder TEXT,
    PRIMARY KEY (table_key, hash)
  ) WITHOUT ROWID;

  -- Rows lie in order of arrival, so that a commit shared by many tables writes few pages.
  CREATE TABLE file.entries (
    table_key INTEGER NOT NULL,
    n INTEGER NOT NULL,
    entry TEXT NOT NULL,
    UNIQUE (table_key, n)
  );

  CREATE TABLE file.snapshots (table_key INTEGER PRIMARY KEY, version TEXT NOT NULL, snapshot TEXT NOT NULL);
`;

/** Whether these statements, as SQLite keeps them, define every table above as it is written there. */
export function matchesSchema(stored: readonly string[]): boolean {
  const bare = (sql: string): string => sql.replace(/--.*|file\.|\s/g, "");
  const expected = bare(SCHEMA).match(/CREATETABLE[^;]+/g) ?? [];
  return expected.every((table) => stored.some((sql) => bare(sql) === table));
}
