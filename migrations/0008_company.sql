-- The local date on which the friend last saw the user, or empty.
ALTER TABLE friends ADD COLUMN seen_on TEXT NOT NULL DEFAULT '';
-- next
UPDATE friends SET seen_on = bond_day;
-- next
CREATE TABLE memories (
    id     INTEGER PRIMARY KEY,
    friend TEXT NOT NULL REFERENCES friends (id) ON DELETE CASCADE,
    kind   TEXT NOT NULL,
    what   TEXT NOT NULL,
    at     INTEGER NOT NULL -- milliseconds since 1970, UTC
);
-- next
CREATE INDEX memories_by_friend ON memories (friend);
-- next
CREATE TABLE surprises (
    number      INTEGER PRIMARY KEY,
    day         TEXT NOT NULL, -- the local date on which it came
    kind        TEXT NOT NULL,
    subject     TEXT NOT NULL,
    friend      TEXT NOT NULL, -- no reference, as a letter outlives its writer
    friend_name TEXT NOT NULL,
    done        INTEGER NOT NULL
);
-- next
-- When a tree was first put on the lawn, or 0.
ALTER TABLE gifts ADD COLUMN planted_at INTEGER NOT NULL DEFAULT 0;
