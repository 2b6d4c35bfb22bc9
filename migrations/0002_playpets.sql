CREATE TABLE playpets_saves (
    position   INTEGER PRIMARY KEY,
    folder     TEXT NOT NULL,
    state_json BLOB NOT NULL, -- as it was read, for the parts that have no home yet
    brought_at INTEGER NOT NULL
);
-- next
CREATE TABLE playpets_friends (
    id TEXT PRIMARY KEY -- no reference: a friend deleted here must not be brought over again
);
-- next
CREATE TABLE playpets_pets (
    asset_id TEXT PRIMARY KEY,
    pet      TEXT NOT NULL
);
