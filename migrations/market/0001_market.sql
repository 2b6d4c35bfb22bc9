CREATE TABLE market (
    one INTEGER PRIMARY KEY CHECK (one = 1),
    id TEXT NOT NULL,
    address TEXT NOT NULL,
    fingerprint TEXT NOT NULL,
    books TEXT NOT NULL
)
-- next
CREATE TABLE supplier (one INTEGER PRIMARY KEY CHECK (one = 1), record TEXT NOT NULL)
-- next
CREATE TABLE members (id TEXT PRIMARY KEY, record TEXT NOT NULL)
-- next
CREATE TABLE tokens (member TEXT PRIMARY KEY, hash TEXT NOT NULL UNIQUE)
-- next
CREATE TABLE offers (id TEXT PRIMARY KEY, record TEXT NOT NULL)
-- next
-- `member` is empty for a newcomer's, and `used_by` is the hash of the token that it let in.
CREATE TABLE invitations (hash TEXT PRIMARY KEY, member TEXT NOT NULL, used_by TEXT NOT NULL)
-- next
CREATE TABLE history (
    member TEXT NOT NULL,
    number INTEGER NOT NULL,
    entry TEXT NOT NULL,
    PRIMARY KEY (member, number)
)
