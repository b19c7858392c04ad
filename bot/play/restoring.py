"""Games that go on from a backup. Their keys, and later draws, may be known by now."""

import logging

from bot.model import letters
from bot.model.table import EarlierKey, Status
from bot.model.unrated import Unrated
from bot.play.batch import Batch
from bot.play.change import Change
from bot.play.lobbies import opening
from bot.store import front_door, leagues, restoring, tables
from games.core.chance import fingerprint

log = logging.getLogger(__name__)

# Buttons from after the backup carry higher numbers, which must not come round again.
PROMPTS_SKIPPED = 100_000
IDS_SKIPPED = 1000


async def renew_keys(batch: Batch) -> None:
    """Give every live table a new key, if this database is a backup that has just been restored."""
    if await restoring.is_marked(batch.tx):
        log.info("This database is a restored backup, so its running games get new keys.")
        await restoring.remove_mark(batch.tx)
        await restoring.skip_ids(batch.tx, IDS_SKIPPED)
        await front_door.outdate_all(batch.tx)
        for league in await leagues.live(batch.tx):
            league.posted.digest = ""  # Its message shows a later season.
            await leagues.set_posted(batch.tx, league.id, league.posted)
            await leagues.set_due(batch.tx, league.id, 0)
        for table_id in await tables.live(batch.tx):
            async with batch.changing(table_id) as change:
                await _renew(change)


async def _renew(change: Change) -> None:
    table = change.table
    old, table.key = table.key, opening.new_key()
    await change.owe(letters.Lobby())  # Its message, and a forum's tags, may show a later stage.
    if table.status is Status.LOBBY:
        return
    table.earlier_keys.append(EarlierKey(old, until=table.entries))
    unrated = " It is no longer rated." if table.rated else ""
    table.stop_rating(Unrated.RESTORED)
    await change.announce(
        f"This game was restored from a backup, so any later moves are lost.{unrated} "
        f"Dice and draws now come from a new key, with SHA-256 {fingerprint(table.key)}"
    )
    for player in table.seating.people:
        player.prompt += PROMPTS_SKIPPED
        if table.is_up(player):
            player.begin_turn()
        else:
            await change.owe(letters.Panel(calls=False), player.user_id)
