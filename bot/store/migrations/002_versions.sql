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
    earlier_keys JSON TEXT NOT NULL,
    size        INTEGER NOT NULL,
    barred      JSON TEXT NOT NULL,
    erased      JSON TEXT NOT NULL,
    guests      JSON TEXT NOT NULL,
    channel_id  INTEGER NOT NULL,
    lobby_id    INTEGER,
    thread_id   INTEGER UNIQUE,
    posted      INTEGER NOT NULL,
    trouble     TEXT NOT NULL,
    archived    INTEGER NOT NULL,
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
SELECT id, guild_id, game, 1, options, level, pace, practice, key, '[]', seats, barred, '[]',
       guests, channel_id, lobby_id, thread_id, posted, trouble, status = 'over', status, opened,
       entries, waiting, haggling, computer_up, alarm, pause, ended, result, rated, rematch_id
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
    picks      JSON TEXT NOT NULL,
    held       JSON TEXT,
    planning   INTEGER NOT NULL,
    plan       TEXT NOT NULL,
    called     INTEGER NOT NULL,
    hand_shown TEXT NOT NULL,
    last_move  INTEGER NOT NULL,
    taught     JSON TEXT NOT NULL,
    clock      JSON TEXT NOT NULL,
    misses     INTEGER NOT NULL,
    up_since   INTEGER,
    turns      INTEGER NOT NULL,
    seconds    INTEGER NOT NULL,
    PRIMARY KEY (table_id, user_id)
) WITHOUT ROWID;
-- A deadline becomes a budget: what was left when the clock last counted, less holidays to come.
-- One kept only for an undo may have grown in pauses since, and is held to the table's pace.
WITH counted AS (
    SELECT players.*, practice, pace, up AND pause IS NULL AS running,
           iif(up, coalesce(json_extract(pause, '$.since'), (SELECT seen FROM heartbeat), up_since),
               (SELECT at FROM log WHERE table_id = id AND number = last_move)) AS counted_to
    FROM (SELECT players.*, seat IN (SELECT value FROM json_each(waiting)) AS up
          FROM players JOIN tables ON id = table_id) AS players
    JOIN tables ON id = table_id
)
INSERT INTO new_players
SELECT table_id, user_id, seat, name, standing, substitute, referee, hat, prompt, draft,
       iif(pending IS NULL, NULL, json_object(
           'type', CASE WHEN practice THEN 'Hinted'
                        WHEN json_type(pending, '$.note') IS NULL THEN 'Uploaded'
                        ELSE 'NeedsWords' END,
           'action', pending)),
       queueing AND queued IS NULL,
       iif(queued IS NULL, '', json_array(json_object(
           'actions', json_array(json(json_extract(queued, '$.action'))), 'when', ''))),
       called AND (up OR referee), hand_shown, last_move, taught,
       json_object(
           'budget', min(iif(up, deadline, pace * 3600), deadline - counted_to - (
               SELECT coalesce(sum(max(0,
                   json_extract(value, '$[1]') - max(json_extract(value, '$[0]'), counted_to))), 0)
               FROM people, json_each(holidays) WHERE people.user_id = counted.user_id)),
           'deadline', iif(running AND standing = 'playing', deadline, NULL),
           'next_alarm', bell),
       misses, up_since, turns, seconds
FROM counted;
DROP TABLE players;
ALTER TABLE new_players RENAME TO players;
CREATE INDEX players_by_user ON players (user_id);

-- The version of the game under which an entry was made.
ALTER TABLE log ADD COLUMN version INTEGER NOT NULL DEFAULT 1;
ALTER TABLE log ADD COLUMN worded_by TEXT NOT NULL DEFAULT '';

ALTER TABLE audit RENAME COLUMN deed TO description;

ALTER TABLE offers ADD COLUMN expires INTEGER;
UPDATE offers SET expires = made + hours * 3600 WHERE hours AND stage != 'draft';

-- The parts that people who have deleted their data had in rated games, under a random number.
CREATE TABLE stand_ins (
    table_id   INTEGER NOT NULL REFERENCES tables,
    stand_in   INTEGER NOT NULL,
    seat       INTEGER NOT NULL,
    status     TEXT NOT NULL,
    substitute INTEGER NOT NULL,
    PRIMARY KEY (table_id, stand_in)
) WITHOUT ROWID;

-- The entries of the log that brought in someone's own roster, deck or goals.
CREATE TABLE uploads (
    table_id INTEGER NOT NULL REFERENCES tables,
    number   INTEGER NOT NULL,
    author   INTEGER
);
CREATE INDEX uploads_by_table ON uploads (table_id);
CREATE INDEX uploads_by_author ON uploads (author);
-- Format 1 knows only the seat, so it may have been any of its holders, or a referee for a guest.
INSERT INTO uploads
SELECT log.table_id, number, user_id
FROM tables JOIN log ON log.table_id = id JOIN players ON players.table_id = id
WHERE game IN ('tabletop', 'control')
  AND json_extract(action, '$.type')
      IN ('Enlist', 'UseDeck', 'LoadCommodities', 'LoadGoals', 'LoadCards')
  AND (players.seat = log.seat
       OR referee AND (log.seat < 0 OR log.seat >= size - json_array_length(guests)));

-- Guests' names go with the data of the referee who typed them.
UPDATE tables SET guests = (SELECT json_group_array('Guest ' || (key + 1)) FROM json_each(guests))
WHERE guests != '[]' AND id NOT IN (
    SELECT table_id FROM players WHERE referee AND seat < 0 AND NOT substitute);

-- Panels in DMs and open offers, to be removed or rewritten when they no longer stand.
CREATE TABLE live_messages (
    message_id INTEGER PRIMARY KEY,
    table_id   INTEGER NOT NULL REFERENCES tables,
    user_id    INTEGER,
    offer_id   INTEGER,
    outdated   INTEGER NOT NULL
);
CREATE INDEX live_messages_by_destination ON live_messages (table_id, user_id);
CREATE INDEX live_messages_by_user ON live_messages (user_id);
