-- In a lobby, `called` stood for having been told that the game can start.
ALTER TABLE players ADD COLUMN told_can_start INTEGER NOT NULL DEFAULT 0;
UPDATE players SET told_can_start = called, called = 0
    WHERE table_id IN (SELECT id FROM tables WHERE entries = 0);

ALTER TABLE players ADD COLUMN panel_outdated INTEGER NOT NULL DEFAULT 0;
