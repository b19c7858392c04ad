"""The results that ratings and statistics are made from."""

from bot.model.ids import TableId, UserId
from bot.model.player import SeatStatus
from bot.model.ratings import Participation
from bot.model.table import Status
from bot.store.database import Transaction

_FINISHED = f"""(
    SELECT table_id, guild_id, channel_id, game, rated, result, ruling, ended, user_id, name, seat,
           players.status, substitute, counting, turns, seconds, under_way, size,
           EXISTS (SELECT 1 FROM json_each(coalesce(ruling, result), '$.winners') AS winner
                   WHERE NOT rated OR winner.value IN (
                       SELECT seat FROM players AS held
                       WHERE held.table_id = tables.id AND held.status = '{SeatStatus.PLAYING}'
                       UNION ALL SELECT json_extract(value, '$.seat') FROM json_each(erased)
                       WHERE json_extract(value, '$.held_until') IS NULL)) AS decided
    FROM tables JOIN (
        SELECT table_id, user_id, name, seat, status, substitute, counting, turns, seconds
        FROM players
        UNION ALL
        SELECT table_id, stand_in, '', seat, status, substitute, counting, 0, 0 FROM stand_ins
    ) AS players ON id = table_id
    WHERE tables.status = '{Status.OVER}' AND NOT practice AND NOT voided
      AND players.status != '{SeatStatus.INVITED}' AND seat >= 0
)"""


async def rated_in(tx: Transaction, guild_id: int, game: str, since: int) -> list[Participation]:
    """Everyone's parts in a server's rated games, in the order in which the games ended."""
    which = "rated AND guild_id = ? AND game = ? AND ended >= ?"
    source = f"{_FINISHED} WHERE {which} ORDER BY ended, table_id"
    return await tx.select(Participation, source, guild_id, game, since)


async def of_person(tx: Transaction, user_id: UserId, guild_id: int | None) -> list[Participation]:
    """Someone's parts in the finished games of one server or of all, the latest first."""
    which = "user_id = ? AND guild_id = coalesce(?, guild_id)"
    source = f"{_FINISHED} WHERE {which} ORDER BY ended DESC, table_id DESC"
    return await tx.select(Participation, source, user_id, guild_id)


async def promises(
    tx: Transaction, user_id: UserId, guild_id: int | None
) -> list[tuple[TableId, bool]]:
    """The game of each marked promise, and whether it was kept.

    Only finished games count: their deals are public. What a substitute made of someone's pledge
    does not count.
    """
    sql = """WITH struck AS (
                 SELECT table_id, pledges,
                        (SELECT held_until FROM players
                         WHERE table_id = tables.id AND user_id = ?1) AS held_until,
                        iif(author = ?1, maker, taker) AS seat,
                        iif(author = ?1, maker_kept, taker_kept) AS words_kept
                 FROM offers JOIN tables ON tables.id = table_id
                 WHERE ?1 IN (author, acceptor) AND stage = 'accepted' AND status = ?2
                   AND NOT practice AND guild_id = coalesce(?3, guild_id))
             SELECT table_id, words_kept FROM struck
             UNION ALL
             SELECT table_id, json_extract(value, '$.kept') FROM struck, json_each(pledges)
             WHERE json_extract(value, '$.seat') = seat
               AND (held_until IS NULL OR json_extract(value, '$.judged') < held_until)"""
    marks = await tx.run(sql, user_id, Status.OVER, guild_id)
    return [(table_id, bool(kept)) for table_id, kept in marks if kept is not None]
