/** Format 3. docs/store.md explains each column. A later release may add tables and indexes, and changes none of these. */

export const FORMAT = 3

/** The steps, and what they are made of and grouped by. */
export const STEP_TABLES = `
CREATE TABLE steps (
  id INTEGER PRIMARY KEY AUTOINCREMENT, time INTEGER NOT NULL, kind TEXT NOT NULL, actor TEXT NOT NULL,
  tool TEXT NOT NULL, label TEXT NOT NULL, session TEXT, turn TEXT, call TEXT, facts TEXT
);
CREATE INDEX steps_by_session ON steps (session, turn) WHERE session IS NOT NULL;
CREATE TABLE turns (
  number INTEGER PRIMARY KEY, session TEXT NOT NULL, turn TEXT NOT NULL, agent TEXT NOT NULL, message TEXT NOT NULL,
  UNIQUE (session, turn)
);
CREATE TABLE marks (name TEXT PRIMARY KEY, time INTEGER NOT NULL, last_step INTEGER NOT NULL, last_change INTEGER NOT NULL);

CREATE TABLE changes (
  id INTEGER PRIMARY KEY, step INTEGER NOT NULL, scan INTEGER NOT NULL, type TEXT NOT NULL,
  path TEXT NOT NULL, old_path TEXT, old_version INTEGER, new_version INTEGER,
  unit INTEGER, old_unit INTEGER, is_in_place INTEGER NOT NULL, doubt TEXT, effect TEXT, flipped_by INTEGER
);
CREATE INDEX changes_by_step ON changes (step);
CREATE INDEX changes_by_path ON changes (path);
CREATE INDEX changes_by_old_path ON changes (old_path) WHERE old_path IS NOT NULL;
CREATE INDEX changes_by_unit ON changes (unit, scan) WHERE unit IS NOT NULL;
CREATE INDEX changes_by_old_unit ON changes (old_unit, scan) WHERE old_unit IS NOT NULL;
CREATE INDEX changes_in_doubt ON changes (step) WHERE doubt IS NOT NULL;
CREATE INDEX changes_flipped ON changes (step, effect, flipped_by) WHERE effect IS NOT NULL;

CREATE TABLE flips (
  step INTEGER NOT NULL, first_change INTEGER NOT NULL, last_change INTEGER NOT NULL, was TEXT NOT NULL, now TEXT NOT NULL,
  PRIMARY KEY (step, first_change)
) WITHOUT ROWID;
`

export const SCHEMA = `
CREATE TABLE meta (key TEXT PRIMARY KEY, value TEXT NOT NULL);

CREATE TABLE contents (
  id INTEGER PRIMARY KEY AUTOINCREMENT, hash BLOB NOT NULL, size INTEGER NOT NULL,
  is_damaged INTEGER NOT NULL DEFAULT 0, data BLOB,
  UNIQUE (hash, size)
);
CREATE TABLE chunks (
  content INTEGER NOT NULL, position INTEGER NOT NULL, chunk INTEGER NOT NULL,
  PRIMARY KEY (content, position)
) WITHOUT ROWID;

CREATE TABLE folders (id INTEGER PRIMARY KEY, path TEXT NOT NULL UNIQUE, session TEXT NOT NULL, last_call INTEGER NOT NULL DEFAULT 0);

CREATE TABLE versions (
  id INTEGER PRIMARY KEY, kind TEXT NOT NULL, mode INTEGER NOT NULL, uid INTEGER NOT NULL, gid INTEGER NOT NULL,
  size INTEGER NOT NULL, mtime REAL NOT NULL, content INTEGER, target TEXT, folder INTEGER, slot TEXT, gap TEXT
);
CREATE INDEX versions_by_folder ON versions (folder) WHERE slot IS NOT NULL;
CREATE TABLE snapshot (
  version INTEGER PRIMARY KEY, path TEXT NOT NULL,
  ctime REAL NOT NULL, inode REAL NOT NULL, birth REAL NOT NULL, is_racy INTEGER NOT NULL
);

${STEP_TABLES}
CREATE TABLE entries (
  first_change INTEGER PRIMARY KEY, last_change INTEGER NOT NULL, step INTEGER NOT NULL, number INTEGER NOT NULL,
  reason TEXT NOT NULL, size INTEGER NOT NULL, restored_to TEXT, restored_by INTEGER,
  UNIQUE (step, number)
);
CREATE TABLE old_ids (id TEXT NOT NULL, source TEXT PRIMARY KEY, entry INTEGER NOT NULL) WITHOUT ROWID;

CREATE TABLE leases (id TEXT PRIMARY KEY, owner TEXT, expires INTEGER, state TEXT NOT NULL, step INTEGER, call TEXT NOT NULL);
CREATE TABLE intents (lease TEXT NOT NULL, way TEXT NOT NULL, path TEXT NOT NULL, folder INTEGER NOT NULL, slot TEXT NOT NULL);

CREATE TABLE guard_events (time INTEGER NOT NULL, session TEXT NOT NULL, rule TEXT NOT NULL, source TEXT NOT NULL, outcome TEXT NOT NULL);
`
