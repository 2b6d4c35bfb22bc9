-- Empty until the user opens the farm. One row, so that every step of it is stored whole or not at all.
CREATE TABLE farm (
    id     INTEGER PRIMARY KEY CHECK (id = 1),
    record TEXT NOT NULL -- JSON, with the fields of app/farm/State.h as its keys
);
