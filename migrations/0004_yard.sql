-- The local date that the next three columns count.
ALTER TABLE friends ADD COLUMN bond_day TEXT NOT NULL DEFAULT '';
-- next
ALTER TABLE friends ADD COLUMN bond_kindness INTEGER NOT NULL DEFAULT 0;
-- next
ALTER TABLE friends ADD COLUMN bond_pats INTEGER NOT NULL DEFAULT 0;
-- next
ALTER TABLE friends ADD COLUMN bond_company INTEGER NOT NULL DEFAULT 0;
-- next
CREATE TABLE plants (
    plot       INTEGER PRIMARY KEY,
    kind       TEXT NOT NULL,
    grown      INTEGER NOT NULL, -- milliseconds of growth, up to counted_at
    counted_at INTEGER NOT NULL, -- milliseconds since 1970, UTC, as is wet_until
    wet_until  INTEGER NOT NULL
);
-- next
CREATE TABLE gifts (
    id   TEXT PRIMARY KEY,
    kind TEXT NOT NULL,
    year INTEGER NOT NULL, -- of the festival that brought it, or 0
    x    REAL,             -- null while it is put away
    y    REAL
);
-- next
CREATE TABLE album (
    chapter  TEXT NOT NULL,
    kind     TEXT NOT NULL,
    count    INTEGER NOT NULL,
    best     REAL NOT NULL, -- a fish's length in cm
    first_at INTEGER NOT NULL,
    PRIMARY KEY (chapter, kind)
);
-- next
CREATE TABLE yard_marks (
    mark TEXT PRIMARY KEY -- something that happens only once has happened
);
