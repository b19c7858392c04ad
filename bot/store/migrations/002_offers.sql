ALTER TABLE tables ADD COLUMN haggling INTEGER NOT NULL DEFAULT 0;

CREATE TABLE offers (
    sequence   INTEGER PRIMARY KEY AUTOINCREMENT,
    id         INTEGER NOT NULL UNIQUE,
    table_id   INTEGER NOT NULL REFERENCES tables,
    chain      INTEGER NOT NULL,
    answers    INTEGER,
    author     INTEGER,
    maker      INTEGER NOT NULL,
    taker      INTEGER NOT NULL,
    terms      JSON TEXT NOT NULL,
    promise    TEXT NOT NULL,
    request    TEXT NOT NULL,
    public     INTEGER NOT NULL,
    hours      INTEGER NOT NULL,
    stage      TEXT NOT NULL,
    made       INTEGER NOT NULL,
    paid       JSON TEXT,
    judged     INTEGER,
    maker_kept INTEGER,
    taker_kept INTEGER
);
CREATE INDEX offers_by_table ON offers (table_id, stage);

CREATE TABLE mutes (
    table_id INTEGER NOT NULL REFERENCES tables,
    seat     INTEGER NOT NULL,
    muted    INTEGER NOT NULL,
    PRIMARY KEY (table_id, seat, muted)
) WITHOUT ROWID;
