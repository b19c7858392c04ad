ALTER TABLE guilds ADD COLUMN ping_role_id INTEGER;
ALTER TABLE guilds ADD COLUMN length TEXT;

CREATE TABLE front_doors (
    guild_id     INTEGER PRIMARY KEY,
    owes_hello   INTEGER NOT NULL,
    pinged_at    INTEGER NOT NULL,
    pinged_for   JSON TEXT NOT NULL,
    wanted_since INTEGER,
    due          INTEGER
);
CREATE INDEX front_doors_due ON front_doors (due) WHERE due IS NOT NULL;

CREATE TABLE homes (
    channel_id INTEGER PRIMARY KEY,
    guild_id   INTEGER NOT NULL,
    parent_id  INTEGER,
    not_before INTEGER NOT NULL,
    posted     JSON TEXT NOT NULL,
    asked_for  INTEGER NOT NULL,
    refused_at INTEGER
);
CREATE INDEX homes_by_guild ON homes (guild_id);

CREATE TABLE searches (
    guild_id          INTEGER NOT NULL,
    user_id           INTEGER NOT NULL,
    display_name      TEXT NOT NULL,
    username          TEXT NOT NULL,
    games             JSON TEXT NOT NULL,
    channels          JSON TEXT NOT NULL,
    since             INTEGER NOT NULL,
    not_before        INTEGER NOT NULL,
    offered_computers INTEGER NOT NULL,
    takes_computers   INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;

ALTER TABLE leagues ADD COLUMN sign_up_days INTEGER;
ALTER TABLE leagues ADD COLUMN starts INTEGER;
ALTER TABLE leagues ADD COLUMN follows INTEGER;

ALTER TABLE tables ADD COLUMN in_forum INTEGER NOT NULL DEFAULT 0;

-- Practice no longer has a lobby. One that a crash left in its lobby never began.
UPDATE tables SET status = 'cancelled', alarm = NULL WHERE practice AND status = 'lobby';

-- Practice that is already running gets a whole week before it counts as idle.
ALTER TABLE tables ADD COLUMN idle_at INTEGER;
UPDATE tables SET idle_at = (SELECT seen + 7 * 24 * 3600 FROM heartbeat)
WHERE practice AND status = 'running';
UPDATE tables SET alarm = idle_at WHERE idle_at IS NOT NULL AND alarm IS NULL;
