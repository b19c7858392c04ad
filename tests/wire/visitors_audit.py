"""What must hold of the visitors' errands after a run."""

from collections import Counter

from bot.messages.front_door import what_is_open
from bot.play.openings import openings_in
from bot.play.searches.matching import next_placing
from tests.wire.gateway import GUILD


async def check_front_door(discord, tx):
    """There is one home post, which is current, and nobody still waits who could be seated."""
    assert len(discord.home_posts()) == 1, "there is not one home post"
    shown = discord.standing[discord.home_posts()[0]].text
    news = what_is_open(await openings_in(tx, GUILD))
    expected = f"**Open now**\n{news}" if news else "Nothing is open just now."
    assert expected in shown, f"the home post is stale: {shown}"
    assert await next_placing(tx, GUILD) is None, "people who could be seated were not"


def check_errands(bot, visitors):
    """Says how many there were."""
    found = check_searches(bot, visitors)
    check_blocks(bot, visitors)
    check_reviews(bot, visitors)
    check_puzzles(bot, visitors)
    return {
        "searches": len(visitors.seekers),
        "seats_found": found,
        "blocks": len(visitors.blocks),
        "practices_reviewed": len(visitors.learners),
        "reviews_cut_off": visitors.reviews_cut_off,
        "puzzles_solved": len(visitors.solvers),
    }


def check_searches(bot, visitors):
    """Each still stands or has given one seat, and not both. Gives how many have given one."""
    looking, seated = _count(bot, "searches"), _count(bot, "players")
    for user in visitors.seekers:
        assert looking[user] + seated[user] == 1, f"the search of {user} was lost or doubled"
    return sum(seated[user] for user in visitors.seekers)


def check_blocks(bot, visitors):
    assert set(bot.sql("SELECT user_id, blocked_id FROM blocks")) == visitors.blocks, (
        "a block was lost"
    )
    together = "SELECT a.user_id, b.user_id FROM players a JOIN players b USING (table_id)"
    assert visitors.blocks.isdisjoint(bot.sql(together)), "someone sits with whom they block"


def check_reviews(bot, visitors):
    """However often they pressed, each has one practice, and a review of all their moves in it."""
    seated = _count(bot, "players")
    for user in visitors.learners:
        assert seated[user] == 1, f"the practice of {user} was lost or doubled"
        moves = """SELECT count(*) FROM log JOIN players USING (table_id, seat)
                   WHERE user_id = ? AND mover = 'person'"""
        examined = bot.sql("SELECT examined FROM reviews WHERE user_id = ?", user)
        assert examined == bot.sql(moves, user), f"the review of {user} is lost or incomplete"


def check_puzzles(bot, visitors):
    """Every solution is stored, and nobody has two tables for one day."""
    assert _count(bot, "puzzles_solved").keys() == visitors.solvers, "a solved puzzle was lost"
    opened = bot.sql(
        """SELECT user_id, puzzle ->> 'day' FROM tables JOIN players ON id = table_id
           WHERE puzzle IS NOT NULL"""
    )
    assert len(opened) == len(set(opened)), "a puzzle was opened twice"


def _count(bot, sql_table):
    """How many of its rows each person has."""
    return Counter(user for (user,) in bot.sql(f"SELECT user_id FROM {sql_table}"))
