ALTER TABLE tables ADD COLUMN puzzle JSON TEXT;

CREATE TABLE puzzles_solved (
    user_id INTEGER NOT NULL,
    day     INTEGER NOT NULL,
    PRIMARY KEY (user_id, day)
) WITHOUT ROWID;
