ALTER TABLE friends ADD COLUMN appears TEXT NOT NULL DEFAULT 'always';
-- next
CREATE TABLE projects (
    friend TEXT NOT NULL REFERENCES friends (id) ON DELETE CASCADE,
    folder TEXT NOT NULL, -- a whole path, or a bare name
    PRIMARY KEY (friend, folder)
);
-- next
CREATE TABLE drafts (
    friend TEXT PRIMARY KEY REFERENCES friends (id) ON DELETE CASCADE,
    text   TEXT NOT NULL
);
-- next
CREATE TABLE reminders (
    id    INTEGER PRIMARY KEY,
    text  TEXT NOT NULL,
    due   INTEGER NOT NULL, -- milliseconds since 1970, UTC
    every INTEGER NOT NULL  -- milliseconds, or 0 for once
);
-- next
-- One row at most.
CREATE TABLE focus (
    focus_ends INTEGER NOT NULL,
    break_ends INTEGER NOT NULL
);
