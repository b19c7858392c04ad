ALTER TABLE offers ADD COLUMN overtaken INTEGER NOT NULL DEFAULT 0;

-- What a player's panel tells of deals until they next move.
ALTER TABLE players ADD COLUMN new_whispers JSON TEXT NOT NULL DEFAULT '[]';
ALTER TABLE players ADD COLUMN declined_offer INTEGER;
