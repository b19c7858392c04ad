-- A game that has already ended keeps no reason for being unrated: that can no longer be told.
ALTER TABLE tables ADD COLUMN why_unrated TEXT;
UPDATE tables SET why_unrated = iif(json_array_length(earlier_keys), 'restored', 'computers')
WHERE status = 'running' AND NOT rated;

ALTER TABLE tables ADD COLUMN animation_posted INTEGER NOT NULL DEFAULT 0;
