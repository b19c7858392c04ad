-- A letter may now be about no table: it has table 0, and goes to a person or to a server's log.
CREATE TABLE new_outbox (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    table_id INTEGER NOT NULL,
    user_id  INTEGER,
    guild_id INTEGER,
    letter   JSON TEXT NOT NULL,
    nonce    TEXT NOT NULL,
    attempts INTEGER NOT NULL DEFAULT 0,
    due      INTEGER NOT NULL DEFAULT 0
);
INSERT INTO new_outbox SELECT id, table_id, user_id, NULL, letter, nonce, attempts, due FROM outbox;
DROP TABLE outbox;
ALTER TABLE new_outbox RENAME TO outbox;
CREATE INDEX outbox_by_destination ON outbox (table_id, user_id);

-- Moderation

ALTER TABLE guilds ADD COLUMN log_channel_id INTEGER;
ALTER TABLE tables ADD COLUMN ruling JSON TEXT;
ALTER TABLE players ADD COLUMN counting TEXT NOT NULL DEFAULT 'always';
ALTER TABLE stand_ins ADD COLUMN counting TEXT NOT NULL DEFAULT 'always';

-- A report keeps a copy of its whisper's words.
ALTER TABLE audit ADD COLUMN unread INTEGER NOT NULL DEFAULT 0;
ALTER TABLE audit ADD COLUMN expires INTEGER;
UPDATE audit SET unread = whisper_id IN (SELECT id FROM whispers),
                 reason = coalesce((SELECT text FROM whispers WHERE id = whisper_id), '(deleted)')
WHERE whisper_id IS NOT NULL;
CREATE INDEX unread_reports ON audit (guild_id) WHERE unread;
CREATE INDEX expiring_reports ON audit (expires) WHERE expires IS NOT NULL;

-- Leagues

ALTER TABLE leagues ADD COLUMN paused INTEGER NOT NULL DEFAULT 0;
ALTER TABLE leagues ADD COLUMN crowned JSON TEXT NOT NULL DEFAULT '[]';
UPDATE leagues SET crowned = coalesce(json_extract(posted, '$.champions'), '[]');
ALTER TABLE entrants ADD COLUMN absent INTEGER NOT NULL DEFAULT 0;
ALTER TABLE entrants ADD COLUMN removed_by INTEGER;
ALTER TABLE entrants ADD COLUMN cannot_be_champion INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN missed_at INTEGER;
ALTER TABLE fixtures ADD COLUMN forfeited_by INTEGER;
UPDATE fixtures SET forfeited_by = (
    SELECT json_extract(entrants, '$[' || seat || ']') FROM players
    WHERE players.table_id = fixtures.table_id AND misses >= 2)
WHERE json_array_length(entrants) = 2 AND points IS NOT NULL;

-- Whose seat it was, and when. Substitutes and leavers so far are found by the log's notices.

ALTER TABLE players ADD COLUMN held_from INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN held_until INTEGER;
ALTER TABLE audit ADD COLUMN entry INTEGER;
UPDATE tables SET erased = (SELECT json_group_array(json_object('seat', value)) FROM json_each(erased))
WHERE erased != '[]';
UPDATE players SET held_from = coalesce((
    SELECT iif(players.status IN ('playing', 'minded'), max(number), min(number)) FROM log
    WHERE log.table_id = players.table_id AND kind = 'notice'
      AND json_extract(lines, '$[0].text') IN (
          '{@' || players.seat || '} takes over from the computer.',
          '{@' || players.seat || '} has a new player.')), 1)
WHERE substitute;
UPDATE players SET held_until = (
    SELECT iif(players.status = 'minded', max(number), min(number)) + 1 FROM log
    WHERE log.table_id = players.table_id AND kind = 'notice' AND number > held_from
      AND instr(json_extract(lines, '$[0].text'), '{@' || players.seat || '} ') = 1
      AND (instr(lines, 'A computer takes the seat') OR instr(lines, '} resigns.')
           OR instr(lines, '} leaves the game.') OR instr(lines, '} has left the server.')))
WHERE status IN ('minded', 'replaced', 'resigned');

-- An offer goes with its author.
UPDATE offers SET stage = 'withdrawn' WHERE stage = 'open' AND author IN (
    SELECT user_id FROM players WHERE players.table_id = offers.table_id AND status != 'playing');

-- Who may reach whom

ALTER TABLE players ADD COLUMN times_unready INTEGER NOT NULL DEFAULT 0;

CREATE TABLE blocks (
    user_id    INTEGER NOT NULL,
    blocked_id INTEGER NOT NULL,
    PRIMARY KEY (user_id, blocked_id)
) WITHOUT ROWID;

CREATE TABLE invitations (
    table_id   INTEGER NOT NULL REFERENCES tables,
    host_id    INTEGER NOT NULL,
    invitee_id INTEGER NOT NULL,
    declined   INTEGER NOT NULL,
    expires    INTEGER NOT NULL
);
CREATE INDEX invitations_by_invitee ON invitations (invitee_id);

-- A mute was one seat's, of another. It goes to whoever had each seat first, or else to the
-- referee who acts for a guest. The mute of a faction, a guest or a computer stays that of a seat.
CREATE TEMP TABLE old_mutes AS
SELECT mutes.table_id, muter.user_id, muted AS seat, iif(game = 'control', NULL, (
           SELECT user_id FROM players
           WHERE table_id = id AND players.seat = muted AND status != 'invited'
           ORDER BY substitute LIMIT 1)) AS muted_id
FROM mutes JOIN tables ON id = mutes.table_id JOIN players AS muter ON muter.table_id = id
WHERE muter.seat = mutes.seat AND (game = 'control' OR NOT muter.substitute)
   OR muter.seat < 0 AND muter.referee
      AND mutes.seat NOT IN (SELECT seat FROM players WHERE table_id = id);
DROP TABLE mutes;

CREATE TABLE mutes (
    user_id  INTEGER NOT NULL,
    muted_id INTEGER NOT NULL,
    PRIMARY KEY (user_id, muted_id)
) WITHOUT ROWID;

CREATE TABLE seat_mutes (
    table_id INTEGER NOT NULL REFERENCES tables,
    user_id  INTEGER NOT NULL,
    seat     INTEGER NOT NULL,
    PRIMARY KEY (table_id, user_id, seat)
) WITHOUT ROWID;

REPLACE INTO mutes SELECT user_id, muted_id FROM old_mutes WHERE muted_id IS NOT NULL;
REPLACE INTO seat_mutes SELECT table_id, user_id, seat FROM old_mutes WHERE muted_id IS NULL;
DROP TABLE old_mutes;

-- Restores

ALTER TABLE tables ADD COLUMN not_before INTEGER NOT NULL DEFAULT 0;
ALTER TABLE leagues ADD COLUMN not_before INTEGER NOT NULL DEFAULT 0;

-- The deletions that this database has had. A file beside it has them too, for its backups.
CREATE TABLE deletions (key TEXT PRIMARY KEY, hash TEXT NOT NULL, at INTEGER NOT NULL) WITHOUT ROWID;
