ALTER TABLE tables ADD COLUMN pace INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tables ADD COLUMN alarm INTEGER;
ALTER TABLE tables ADD COLUMN pause JSON TEXT;
ALTER TABLE tables ADD COLUMN trouble TEXT NOT NULL DEFAULT '';
ALTER TABLE tables ADD COLUMN barred JSON TEXT NOT NULL DEFAULT '{}';
CREATE INDEX tables_by_alarm ON tables (alarm) WHERE alarm IS NOT NULL;
CREATE INDEX tables_by_guild ON tables (guild_id, status);

ALTER TABLE players ADD COLUMN deadline INTEGER;
ALTER TABLE players ADD COLUMN bell INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN misses INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN queueing INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN queued JSON TEXT;

ALTER TABLE people ADD COLUMN zone TEXT NOT NULL DEFAULT 'UTC';
ALTER TABLE people ADD COLUMN quiet JSON TEXT;
ALTER TABLE people ADD COLUMN prefers_pings INTEGER NOT NULL DEFAULT 0;
ALTER TABLE people ADD COLUMN text_only INTEGER NOT NULL DEFAULT 0;
ALTER TABLE people ADD COLUMN holidays JSON TEXT NOT NULL DEFAULT '[]';

ALTER TABLE log ADD COLUMN mover TEXT;
ALTER TABLE log ADD COLUMN final TEXT NOT NULL DEFAULT '';
ALTER TABLE log ADD COLUMN target INTEGER;

-- One row: when the bot was last known to be up and connected.
CREATE TABLE heartbeat (id INTEGER PRIMARY KEY CHECK (id = 1), seen INTEGER NOT NULL);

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
