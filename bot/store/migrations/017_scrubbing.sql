-- The SQL tables whose pages may still hold copies of rows that have been erased.
CREATE TABLE unscrubbed (name TEXT PRIMARY KEY) WITHOUT ROWID;

-- Earlier releases may have left such copies.
INSERT INTO unscrubbed SELECT name FROM sqlite_master
WHERE type = 'table' AND EXISTS (SELECT 1 FROM tables)
  AND (name != 'log' OR EXISTS (SELECT 1 FROM uploads WHERE author IS NULL));
