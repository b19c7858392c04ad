-- Tables and players are copied into new shapes, since SQLite before 3.35 cannot drop a column.

CREATE TABLE new_tables (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id    INTEGER NOT NULL,
    game        TEXT NOT NULL,
    version     INTEGER NOT NULL, -- of the game, in whose shapes this table is stored
    options     JSON TEXT NOT NULL,
    level       TEXT NOT NULL,
    pace        INTEGER NOT NULL,
    practice    INTEGER NOT NULL,
    key         BLOB NOT NULL,
    size        INTEGER NOT NULL,
    barred      JSON TEXT NOT NULL,
    guests      JSON TEXT NOT NULL,
    channel_id  INTEGER NOT NULL,
    lobby_id    INTEGER,
    thread_id   INTEGER UNIQUE,
    posted      INTEGER NOT NULL,
    trouble     TEXT NOT NULL,
    status      TEXT NOT NULL,
    opened      INTEGER NOT NULL,
    entries     INTEGER NOT NULL,
    waiting     JSON TEXT NOT NULL,
    haggling    INTEGER NOT NULL,
    computer_up INTEGER NOT NULL,
    alarm       INTEGER,
    pause       JSON TEXT,
    ended       INTEGER,
    result      JSON TEXT,
    rated       INTEGER NOT NULL,
    rematch_id  INTEGER REFERENCES tables
);
INSERT INTO new_tables
SELECT id, guild_id, game, 1, options, level, pace, practice, key, seats, barred, guests,
       channel_id, lobby_id, thread_id, posted, trouble, status, opened, entries, waiting,
       haggling, computer_up, alarm, pause, ended, result, rated, rematch_id
FROM tables;
DROP TABLE tables;
ALTER TABLE new_tables RENAME TO tables;
CREATE INDEX tables_by_guild ON tables (guild_id, status);
CREATE INDEX tables_by_alarm ON tables (alarm) WHERE alarm IS NOT NULL;
CREATE INDEX tables_with_a_computer_up ON tables (id) WHERE computer_up;

CREATE TABLE new_players (
    table_id   INTEGER NOT NULL REFERENCES tables,
    user_id    INTEGER NOT NULL,
    seat       INTEGER NOT NULL,
    name       TEXT NOT NULL,
    status     TEXT NOT NULL,
    substitute INTEGER NOT NULL,
    referee    INTEGER NOT NULL,
    acting_as  INTEGER,
    prompt     INTEGER NOT NULL,
    draft      JSON TEXT NOT NULL,
    held       JSON TEXT,
    queueing   INTEGER NOT NULL,
    queued     JSON TEXT,
    called     INTEGER NOT NULL,
    hand_shown TEXT NOT NULL,
    last_move  INTEGER NOT NULL,
    taught     JSON TEXT NOT NULL,
    deadline   INTEGER,
    next_alarm INTEGER NOT NULL,
    misses     INTEGER NOT NULL,
    up_since   INTEGER,
    turns      INTEGER NOT NULL,
    seconds    INTEGER NOT NULL,
    PRIMARY KEY (table_id, user_id)
) WITHOUT ROWID;
INSERT INTO new_players
SELECT table_id, user_id, seat, name, standing, substitute, referee, hat, prompt, draft,
       iif(pending IS NULL, NULL, json_object(
           'type', CASE WHEN practice THEN 'Hinted'
                        WHEN json_type(pending, '$.note') IS NULL THEN 'Uploaded'
                        ELSE 'NeedsWords' END,
           'action', pending)),
       queueing, queued, called, hand_shown, last_move, taught, deadline, bell, misses, up_since,
       turns, seconds
FROM players JOIN tables ON id = table_id;
DROP TABLE players;
ALTER TABLE new_players RENAME TO players;
CREATE INDEX players_by_user ON players (user_id);

-- The version of the game under which an entry was made.
ALTER TABLE log ADD COLUMN version INTEGER NOT NULL DEFAULT 1;

ALTER TABLE audit RENAME COLUMN deed TO description;
