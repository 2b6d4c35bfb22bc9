ALTER TABLE friends ADD COLUMN stays INTEGER NOT NULL DEFAULT 0;
-- next
CREATE TABLE layout_spots (
    friend TEXT NOT NULL REFERENCES friends (id) ON DELETE CASCADE,
    layout TEXT NOT NULL, -- the monitors' rectangles
    x      REAL NOT NULL,
    y      REAL NOT NULL,
    PRIMARY KEY (friend, layout)
);
