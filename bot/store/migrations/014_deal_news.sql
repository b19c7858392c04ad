ALTER TABLE offers ADD COLUMN overtaken INTEGER NOT NULL DEFAULT 0;
ALTER TABLE offers ADD COLUMN to_computer INTEGER NOT NULL DEFAULT 0;

-- The terms that a referee wrote down, which they go on seeing after a party has named a card.
ALTER TABLE offers ADD COLUMN recorded JSON TEXT;
UPDATE offers SET recorded = terms WHERE stage = 'recorded';

-- What a player's panel tells of deals until they next move.
ALTER TABLE players ADD COLUMN new_whispers JSON TEXT NOT NULL DEFAULT '[]';
ALTER TABLE players ADD COLUMN declined_offer INTEGER;
