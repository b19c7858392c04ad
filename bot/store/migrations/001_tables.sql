-- Times are Unix seconds. A JSON column is decoded as it is read.

CREATE TABLE tables (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    game        TEXT NOT NULL,
    guild_id    INTEGER NOT NULL,
    channel_id  INTEGER NOT NULL,
    lobby_id    INTEGER,
    thread_id   INTEGER UNIQUE,
    status      TEXT NOT NULL,
    options     JSON TEXT NOT NULL,
    level       TEXT NOT NULL,
    seats       INTEGER NOT NULL,
    key         BLOB NOT NULL,
    opened      INTEGER NOT NULL,
    entries     INTEGER NOT NULL,
    posted      INTEGER NOT NULL,
    waiting     JSON TEXT NOT NULL,
    computer_up INTEGER NOT NULL,
    result      JSON TEXT,
    rematch_id  INTEGER REFERENCES tables
);
CREATE INDEX tables_with_a_computer_up ON tables (id) WHERE computer_up;

CREATE TABLE players (
    table_id   INTEGER NOT NULL REFERENCES tables,
    user_id    INTEGER NOT NULL,
    seat       INTEGER NOT NULL,
    name       TEXT NOT NULL,
    standing   TEXT NOT NULL,
    prompt     INTEGER NOT NULL,
    draft      JSON TEXT NOT NULL,
    called     INTEGER NOT NULL,
    hand_shown TEXT NOT NULL,
    last_move  INTEGER NOT NULL,
    PRIMARY KEY (table_id, user_id)
) WITHOUT ROWID;
CREATE INDEX players_by_user ON players (user_id);

CREATE TABLE people (
    user_id    INTEGER PRIMARY KEY,
    dm_id      INTEGER,
    dms_closed INTEGER NOT NULL
);

-- Only ever grows, and holds no names, Discord ids or players' words.
CREATE TABLE log (
    table_id INTEGER NOT NULL REFERENCES tables,
    number   INTEGER NOT NULL,
    kind     TEXT NOT NULL,
    seat     INTEGER,
    action   TEXT,
    lines    JSON TEXT NOT NULL,
    at       INTEGER NOT NULL,
    state    BLOB NOT NULL,
    PRIMARY KEY (table_id, number)
);

CREATE TABLE outbox (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    table_id INTEGER NOT NULL REFERENCES tables,
    user_id  INTEGER,
    letter   JSON TEXT NOT NULL,
    nonce    TEXT NOT NULL,
    attempts INTEGER NOT NULL DEFAULT 0,
    due      INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX outbox_by_destination ON outbox (table_id, user_id);
