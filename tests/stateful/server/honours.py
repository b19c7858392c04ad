"""What members do with finished games: read `/stats`, and post animations."""

import json
import re

from bot.messages.ids import Press, Route
from bot.model.table import Status
from bot.model.unrated import Unrated
from bot.play import ratings


async def read_stats(town):
    """They list only finished games that the viewer was in or can see, and nobody deleted."""
    viewer, table = town.someone(), town.some_table(Status.OVER)
    seated = [each for each in town.seated_at(table) if each in town.people] if table else []
    shown = (await town.types(viewer, "stats", player=town.someone(seated or None).member)).text
    assert [name for names, _ in town.deleted.values() for name in names if name in shown] == []
    for number in re.findall(r" #(\d+)", shown):
        listed = await town.server.transactions.table(int(number))
        assert (listed.status, listed.practice, listed.voided) == (Status.OVER, False, False)
        # Everyone can see every channel that has not been deleted.
        is_in_sight = listed.delivery.channel_id in town.server.env.backend.channels
        assert is_in_sight or listed.seating.record_of(viewer.id)


async def post_an_animation(town):
    """Only a player who may write gets one posted, and only if none has been."""
    if not (table := town.some_table(Status.OVER, lambda each: each.seating.people)):
        return
    person, since = town.rng.choice([*town.seated_at(table), town.someone()]), town.requests
    await town.presses(person, Press(Route.POST_ANIMATION, table.id))
    sent = (json.dumps(request.json) for request in town.server.rate_limited(since))
    if any("from start to end" in body for body in sent):
        assert (town.may_write(person), table.delivery.animation_posted) == (True, False)
        assert table.seating.record_of(person.id)
        assert person.id not in town.record.banned


async def check_results_agree_with_the_ladder(town):
    """Every unrated game has its reason, and the latest result has the ladder's ratings."""
    server = town.server
    for table in (each for each in town.tables if each.status is Status.OVER):
        async with server.transactions.reading() as tx:
            played = await ratings.rated_games(tx, table.guild_id, table.game_key, None)
        rerating = await server.transactions.rerating(table)
        assert rerating is not Unrated.UNKNOWN
        assert isinstance(rerating, Unrated) == all(part.table_id != table.id for part in played)
        if played and played[-1].table_id == table.id:
            ladder = {each.user_id: each.points for each in await ratings.ladder(played)}
            for user_id, new in rerating.items():
                assert isinstance(new, Unrated) or user_id < 0 or new.points == ladder[user_id]


IN_THE_SERVER = {read_stats: 2, post_an_animation: 1}
