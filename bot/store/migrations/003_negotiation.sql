-- Offers are copied into a new shape, in which the game's verdicts stand apart from people's marks.

CREATE TABLE new_offers (
    sequence   INTEGER PRIMARY KEY AUTOINCREMENT,
    id         INTEGER NOT NULL UNIQUE,
    table_id   INTEGER NOT NULL REFERENCES tables,
    chain      INTEGER NOT NULL,
    answers    INTEGER,
    author     INTEGER,
    acceptor   INTEGER,
    maker      INTEGER NOT NULL,
    taker      INTEGER NOT NULL,
    takers     JSON TEXT NOT NULL,
    terms      JSON TEXT NOT NULL,
    promise    TEXT NOT NULL,
    request    TEXT NOT NULL,
    note       TEXT NOT NULL,
    public     INTEGER NOT NULL,
    hours      INTEGER NOT NULL,
    stage      TEXT NOT NULL,
    made       INTEGER NOT NULL,
    expires    INTEGER,
    objection  JSON TEXT,
    paid       JSON TEXT,
    pledges    JSON TEXT NOT NULL,
    maker_kept INTEGER,
    taker_kept INTEGER
);
-- The one pledge so far is the truce. Its mark was the game's, unless words were promised with it.
WITH sides AS (
    SELECT id, maker AS seat, promise AS words, maker_kept AS kept, judged FROM offers
    WHERE stage = 'accepted' AND json_extract(terms, '$.give.truce')
    UNION ALL
    SELECT id, taker, request, taker_kept, judged FROM offers
    WHERE stage = 'accepted' AND json_extract(terms, '$.get.truce')
), pledged AS (
    SELECT id, seat, kept, judged, words = '' AND judged AND kept IS NOT NULL AS by_game
    FROM sides WHERE id IN (
        SELECT offers.id FROM offers JOIN tables ON tables.id = table_id WHERE game = 'triumph')
)
INSERT INTO new_offers
SELECT sequence, id, table_id, chain, answers, author, acceptor, maker, taker, json_array(taker),
       terms, promise, request, '', public, hours, stage, made, expires, NULL, paid,
       (SELECT json_group_array(json_object(
                   'seat', seat, 'covers', 'next turn', 'judged', iif(by_game, judged, NULL),
                   'kept', json(iif(by_game, iif(kept, 'true', 'false'), 'null'))))
        FROM pledged WHERE pledged.id = offers.id),
       iif((id, maker) IN (SELECT id, seat FROM pledged WHERE by_game), NULL, maker_kept),
       iif((id, taker) IN (SELECT id, seat FROM pledged WHERE by_game), NULL, taker_kept)
FROM offers;
DROP TABLE offers;
ALTER TABLE new_offers RENAME TO offers;
CREATE INDEX offers_by_table ON offers (table_id, stage);

ALTER TABLE tables ADD COLUMN offer_lapses INTEGER;
UPDATE tables SET offer_lapses = (
    SELECT min(expires) FROM offers WHERE table_id = tables.id AND stage = 'open');

CREATE TABLE whispers (
    sequence INTEGER PRIMARY KEY AUTOINCREMENT,
    id       INTEGER NOT NULL UNIQUE,
    table_id INTEGER NOT NULL REFERENCES tables,
    author   INTEGER NOT NULL,
    seats    JSON TEXT NOT NULL,
    text     TEXT NOT NULL,
    made     INTEGER NOT NULL,
    offer_id INTEGER
);
CREATE INDEX whispers_by_table ON whispers (table_id, author);
CREATE INDEX whispers_by_author ON whispers (author);

CREATE TABLE whisper_readers (
    whisper_id INTEGER NOT NULL REFERENCES whispers (id) ON DELETE CASCADE,
    user_id    INTEGER NOT NULL,
    waiting    INTEGER NOT NULL DEFAULT 0, -- on their panel, since no DM could bring it
    PRIMARY KEY (whisper_id, user_id)
) WITHOUT ROWID;
CREATE INDEX whisper_readers_by_user ON whisper_readers (user_id, waiting);

-- A reported whisper. Its words are not copied, so that they go with their author's data.
ALTER TABLE audit ADD COLUMN whisper_id INTEGER;
