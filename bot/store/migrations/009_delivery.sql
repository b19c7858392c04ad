-- When a letter was first owed. For those owed so far, the bot's last heartbeat stands in.
ALTER TABLE outbox ADD COLUMN made INTEGER;
UPDATE outbox SET made = (SELECT seen FROM heartbeat);

-- Players join a thread by being mentioned in it, and no longer by a letter each.
ALTER TABLE players ADD COLUMN in_thread INTEGER NOT NULL DEFAULT 0;
UPDATE players SET in_thread = 1
WHERE status != 'invited' AND table_id IN (SELECT id FROM tables WHERE thread_id IS NOT NULL)
  AND (table_id, user_id) NOT IN (
      SELECT table_id, json_extract(letter, '$.user_id') FROM outbox
      WHERE json_extract(letter, '$.type') = 'Member');
DELETE FROM outbox WHERE json_extract(letter, '$.type') = 'Member';
