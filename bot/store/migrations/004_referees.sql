ALTER TABLE tables ADD COLUMN guests JSON TEXT NOT NULL DEFAULT '[]';

ALTER TABLE players ADD COLUMN referee INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN hat INTEGER;
ALTER TABLE players ADD COLUMN pending TEXT;

-- People's own words, which the log only points at.
CREATE TABLE notes (
    table_id INTEGER NOT NULL REFERENCES tables,
    number   INTEGER NOT NULL,
    author   INTEGER,
    text     TEXT NOT NULL,
    PRIMARY KEY (table_id, number)
) WITHOUT ROWID;
CREATE INDEX notes_by_author ON notes (author);
