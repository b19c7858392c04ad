-- Lines say whom they concern, which is those that they name and those that alone may hear them.
-- These have no causes and no gists, so they are always shown whole.
CREATE TEMP TABLE seat_numbers AS
WITH RECURSIVE numbers (seat) AS (SELECT -1 UNION ALL SELECT seat + 1 FROM numbers WHERE seat < 31)
SELECT seat, '{@' || seat || '}' AS placeholder FROM numbers;

UPDATE log SET lines = (
    SELECT json_group_array(json_set(
        json_remove(line.value, '$.routine'),
        '$.concerns', json((
            SELECT json_group_array(seat) FROM seat_numbers
            WHERE instr(json_extract(line.value, '$.text'), placeholder)
               OR seat IN (SELECT value FROM json_each(line.value, '$.audience')))),
        '$.quotes', json(iif(instr(json_extract(line.value, '$.text'), '{#'), 'true', 'false'))))
    FROM json_each(log.lines) AS line);

DROP TABLE seat_numbers;

ALTER TABLE players ADD COLUMN shown_until INTEGER NOT NULL DEFAULT 0;
UPDATE players SET shown_until = (SELECT entries FROM tables WHERE id = table_id);
ALTER TABLE players ADD COLUMN pages JSON TEXT;
ALTER TABLE players ADD COLUMN plan_stopped TEXT NOT NULL DEFAULT '';
