-- The name of a provider, or empty for scripted lines.
ALTER TABLE friends ADD COLUMN provider TEXT NOT NULL DEFAULT '';
-- next
CREATE TABLE providers (
    position     INTEGER PRIMARY KEY,
    name         TEXT NOT NULL UNIQUE,
    type         TEXT NOT NULL,
    url          TEXT NOT NULL,
    model        TEXT NOT NULL,
    key_variable TEXT NOT NULL,   -- where a key is, and never the key
    key_entry    TEXT NOT NULL,
    timeout      INTEGER NOT NULL -- seconds of silence
);
-- next
CREATE TABLE messages (
    id        INTEGER PRIMARY KEY,
    friend    TEXT NOT NULL REFERENCES friends (id) ON DELETE CASCADE,
    sender    TEXT NOT NULL,    -- user or friend
    text      TEXT NOT NULL,
    at        INTEGER NOT NULL, -- milliseconds since 1970, UTC
    model     TEXT NOT NULL,    -- empty for a scripted line
    cut_short INTEGER NOT NULL,
    guest     TEXT NOT NULL,    -- the id of another friend who said it; no reference, as the line outlives them
    guest_name TEXT NOT NULL
);
-- next
CREATE INDEX messages_by_friend ON messages (friend, id);
-- next
CREATE TABLE lines_said (
    friend TEXT NOT NULL REFERENCES friends (id) ON DELETE CASCADE,
    line   TEXT NOT NULL, -- as it stands in the repertoire
    at     INTEGER NOT NULL,
    PRIMARY KEY (friend, line)
);
