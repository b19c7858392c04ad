-- The rows as they were read, and not the move that they made, so that no game's upgrade touches them.
CREATE TABLE saved (
    id          INTEGER PRIMARY KEY,
    guild_id    INTEGER NOT NULL,
    author      INTEGER NOT NULL,
    author_name TEXT NOT NULL,
    kind        TEXT NOT NULL,
    name        TEXT NOT NULL,
    shared      INTEGER NOT NULL,
    made        INTEGER NOT NULL,
    content     JSON TEXT NOT NULL
);
CREATE INDEX saved_by_guild ON saved (guild_id);
CREATE INDEX saved_by_author ON saved (author);
