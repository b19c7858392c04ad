CREATE TABLE reviews (
    user_id             INTEGER NOT NULL,
    table_id            INTEGER NOT NULL REFERENCES tables,
    version             INTEGER NOT NULL,
    examined            INTEGER NOT NULL,
    under_earlier_rules INTEGER NOT NULL,
    planned             INTEGER NOT NULL,
    moments             JSON TEXT NOT NULL,
    PRIMARY KEY (user_id, table_id)
) WITHOUT ROWID;

-- A planned move was chosen before its player could see the position, so a review leaves it out.
ALTER TABLE log ADD COLUMN planned INTEGER NOT NULL DEFAULT 0;
