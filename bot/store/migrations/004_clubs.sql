ALTER TABLE tables ADD COLUMN ready_since INTEGER;
ALTER TABLE tables ADD COLUMN full_since INTEGER;
ALTER TABLE tables ADD COLUMN nudged INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tables ADD COLUMN holiday INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tables ADD COLUMN under_way INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tables ADD COLUMN voided INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tables ADD COLUMN league JSON TEXT;
ALTER TABLE players ADD COLUMN turns_had INTEGER NOT NULL DEFAULT 0;
ALTER TABLE people ADD COLUMN reminders TEXT NOT NULL DEFAULT 'usual';
ALTER TABLE guilds ADD COLUMN holiday INTEGER NOT NULL DEFAULT 0;

-- Stored results stand, however early their games ended.
UPDATE players SET turns_had = turns + misses;
UPDATE tables SET under_way = status = 'over' OR status = 'running' AND NOT EXISTS (
    SELECT 1 FROM players
    WHERE table_id = id AND turns_had < 2 AND NOT substitute AND players.status != 'invited');

UPDATE players SET clock = json_set(
    json_remove(clock, '$.next_alarm'),
    '$.reminded', CASE json_extract(clock, '$.next_alarm') WHEN 0 THEN 0 WHEN 1 THEN 4 ELSE 7 END,
    '$.told_late', json(iif(json_extract(clock, '$.next_alarm') = 3, 'true', 'false')));

-- Running games start the new policy on absences with no misses, and are told of it.
CREATE TEMP TABLE timed AS
SELECT id FROM tables
WHERE status = 'running' AND NOT practice AND game NOT IN ('tabletop', 'control');
UPDATE players SET misses = 0 WHERE table_id IN timed;
INSERT INTO outbox (table_id, user_id, letter, nonce)
SELECT id, user_id, '{"type":"AbsencePolicy"}', lower(hex(randomblob(12))) FROM (
    SELECT id, NULL AS user_id FROM timed
    UNION ALL
    SELECT table_id, user_id FROM players WHERE table_id IN timed AND status = 'playing');
-- An alarm that is due has a table's clocks set, which lobbies and games with no limit now need.
UPDATE tables SET alarm = 1 WHERE status = 'lobby' OR pace = 0 AND id IN timed;
DROP TABLE timed;

CREATE TABLE leagues (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id   INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    name       TEXT NOT NULL,
    game       TEXT NOT NULL,
    options    JSON TEXT NOT NULL,
    seats      INTEGER NOT NULL,
    pace       INTEGER NOT NULL,
    at_a_time  INTEGER NOT NULL,
    final      INTEGER NOT NULL,
    stage      TEXT NOT NULL,
    began      INTEGER NOT NULL,
    posted     JSON TEXT NOT NULL,
    due        INTEGER
);
CREATE INDEX leagues_by_guild ON leagues (guild_id);
CREATE INDEX leagues_by_due ON leagues (due) WHERE due IS NOT NULL;

CREATE TABLE entrants (
    league_id INTEGER NOT NULL REFERENCES leagues,
    number    INTEGER NOT NULL,
    user_id   INTEGER,
    name      TEXT NOT NULL,
    withdrawn INTEGER NOT NULL,
    PRIMARY KEY (league_id, number)
) WITHOUT ROWID;
CREATE INDEX entrants_by_user ON entrants (user_id);

CREATE TABLE fixtures (
    league_id INTEGER NOT NULL REFERENCES leagues,
    number    INTEGER NOT NULL,
    round     INTEGER NOT NULL,
    pool      INTEGER NOT NULL,
    entrants  JSON TEXT NOT NULL,
    table_id  INTEGER UNIQUE REFERENCES tables,
    points    JSON TEXT,
    void      INTEGER NOT NULL,
    PRIMARY KEY (league_id, number)
) WITHOUT ROWID;
