CREATE TABLE friends (
    position     INTEGER PRIMARY KEY, -- the order of invitation
    id           TEXT NOT NULL UNIQUE,
    name         TEXT NOT NULL,
    pet          TEXT NOT NULL,       -- no reference: a friend outlives its pet
    visual_style TEXT NOT NULL,
    relation     TEXT NOT NULL,
    call_me      TEXT NOT NULL,
    persona      TEXT NOT NULL,
    size         INTEGER NOT NULL,
    place        TEXT NOT NULL,
    closeness    INTEGER NOT NULL,
    invited_at   INTEGER NOT NULL,    -- milliseconds since 1970, UTC
    dismissed    INTEGER NOT NULL
);
-- next
CREATE TABLE spots (
    friend TEXT NOT NULL REFERENCES friends (id) ON DELETE CASCADE,
    place  TEXT NOT NULL,
    x      REAL NOT NULL,
    y      REAL NOT NULL,
    PRIMARY KEY (friend, place)
);
-- next
CREATE TABLE agents (
    agent  TEXT PRIMARY KEY,
    friend TEXT NOT NULL REFERENCES friends (id) ON DELETE CASCADE
);
-- next
CREATE TABLE settings (
    key   TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
