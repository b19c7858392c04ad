-- Times are Unix seconds. A JSON column is decoded as it is read.
-- The structs that these rows become say what each column means.

CREATE TABLE tables (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    game        TEXT NOT NULL,
    edition     TEXT NOT NULL,
    guild_id    INTEGER NOT NULL,
    channel_id  INTEGER NOT NULL,
    lobby_id    INTEGER,
    thread_id   INTEGER UNIQUE,
    status      TEXT NOT NULL,
    options     JSON TEXT NOT NULL,
    level       TEXT NOT NULL,
    pace        INTEGER NOT NULL,
    practice    INTEGER NOT NULL,
    rated       INTEGER NOT NULL,
    seats       INTEGER NOT NULL,
    guests      JSON TEXT NOT NULL,
    barred      JSON TEXT NOT NULL,
    key         BLOB NOT NULL,
    opened      INTEGER NOT NULL,
    ended       INTEGER,
    entries     INTEGER NOT NULL,
    posted      INTEGER NOT NULL,
    waiting     JSON TEXT NOT NULL,
    haggling    INTEGER NOT NULL,
    computer_up INTEGER NOT NULL,
    alarm       INTEGER,
    pause       JSON TEXT,
    trouble     TEXT NOT NULL,
    result      JSON TEXT,
    rematch_id  INTEGER REFERENCES tables
);
CREATE INDEX tables_by_guild ON tables (guild_id, status);
CREATE INDEX tables_by_alarm ON tables (alarm) WHERE alarm IS NOT NULL;
CREATE INDEX tables_with_a_computer_up ON tables (id) WHERE computer_up;

CREATE TABLE players (
    table_id   INTEGER NOT NULL REFERENCES tables,
    user_id    INTEGER NOT NULL,
    seat       INTEGER NOT NULL,
    name       TEXT NOT NULL,
    standing   TEXT NOT NULL,
    substitute INTEGER NOT NULL,
    referee    INTEGER NOT NULL,
    hat        INTEGER,
    prompt     INTEGER NOT NULL,
    draft      JSON TEXT NOT NULL,
    pending    TEXT,
    queueing   INTEGER NOT NULL,
    queued     JSON TEXT,
    called     INTEGER NOT NULL,
    hand_shown TEXT NOT NULL,
    last_move  INTEGER NOT NULL,
    taught     JSON TEXT NOT NULL,
    deadline   INTEGER,
    bell       INTEGER NOT NULL,
    misses     INTEGER NOT NULL,
    up_since   INTEGER,
    turns      INTEGER NOT NULL,
    seconds    INTEGER NOT NULL,
    PRIMARY KEY (table_id, user_id)
) WITHOUT ROWID;
CREATE INDEX players_by_user ON players (user_id);

CREATE TABLE people (
    user_id       INTEGER PRIMARY KEY,
    dm_id         INTEGER,
    dms_closed    INTEGER NOT NULL,
    zone          TEXT NOT NULL,
    quiet         JSON TEXT,
    prefers_pings INTEGER NOT NULL,
    text_only     INTEGER NOT NULL,
    holidays      JSON TEXT NOT NULL
);

-- Only ever grows, and holds no names, Discord ids or people's own words.
CREATE TABLE log (
    table_id INTEGER NOT NULL REFERENCES tables,
    number   INTEGER NOT NULL,
    kind     TEXT NOT NULL,
    seat     INTEGER,
    mover    TEXT,
    action   TEXT,
    final    TEXT NOT NULL,
    target   INTEGER,
    lines    JSON TEXT NOT NULL,
    at       INTEGER NOT NULL,
    state    BLOB NOT NULL,
    PRIMARY KEY (table_id, number)
);

-- People's own words, which the log only points at.
CREATE TABLE notes (
    table_id INTEGER NOT NULL REFERENCES tables,
    number   INTEGER NOT NULL,
    author   INTEGER,
    text     TEXT NOT NULL,
    PRIMARY KEY (table_id, number)
) WITHOUT ROWID;
CREATE INDEX notes_by_author ON notes (author);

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

CREATE TABLE offers (
    sequence   INTEGER PRIMARY KEY AUTOINCREMENT,
    id         INTEGER NOT NULL UNIQUE,
    table_id   INTEGER NOT NULL REFERENCES tables,
    chain      INTEGER NOT NULL,
    answers    INTEGER,
    author     INTEGER,
    acceptor   INTEGER,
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

CREATE TABLE guilds (
    guild_id    INTEGER PRIMARY KEY,
    channels    JSON TEXT NOT NULL,
    games       JSON TEXT NOT NULL,
    pace        INTEGER NOT NULL,
    role_id     INTEGER,
    most_tables INTEGER NOT NULL,
    most_each   INTEGER NOT NULL
);

CREATE TABLE bans (
    guild_id INTEGER NOT NULL,
    user_id  INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;

CREATE TABLE audit (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id     INTEGER NOT NULL,
    table_id     INTEGER REFERENCES tables,
    moderator_id INTEGER,
    deed         TEXT NOT NULL,
    subject_id   INTEGER,
    reason       TEXT NOT NULL,
    at           INTEGER NOT NULL
);
CREATE INDEX audit_by_guild ON audit (guild_id);

-- One row: when the bot was last known to be up and connected.
CREATE TABLE heartbeat (id INTEGER PRIMARY KEY CHECK (id = 1), seen INTEGER NOT NULL);
