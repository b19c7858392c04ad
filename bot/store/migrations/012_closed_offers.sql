-- How long the log was when an offer closed. A computer keeps to its own until the next public entry.
ALTER TABLE offers ADD COLUMN closed_after INTEGER;
