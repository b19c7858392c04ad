"""What newcomers do: practise, try the puzzle, and look for a game."""

from bot.messages.ids import Press, Route
from bot.utc import DAY
from tests.puzzles import right_move, solve, tap_move, wrong_move

GAMES = ["tricks", "triumph"]


async def look_for_a_game(town):
    person = town.someone()
    await town.presses(person, Press(Route.LOOK_FOR), town.rng.choice(GAMES))


async def stop_looking(town):
    person = town.rng.choice(town.people)
    await town.presses(person, Press(Route.STOP_LOOKING, value=str(town.server.guild.id)))
    assert not town.server.sql("SELECT 1 FROM searches WHERE user_id = ?", person.id)


async def take_computers(town):
    for (user_id,) in town.server.sql("SELECT user_id FROM searches LIMIT 1"):
        press = Press(Route.TAKE_COMPUTERS, value=str(town.server.guild.id))
        await town.presses(town.person(user_id), press)


async def practise(town):
    await town.presses(town.someone(), Press(Route.PRACTISE, value="tricks"))


async def try_the_puzzle(town):
    """A wrong move, and then one right move or all of them. Nothing is sent to anyone."""
    person, since = town.rng.choice(town.people), town.requests
    panel = await town.types(person, "puzzle")
    if "🧩" in panel.text:
        panel = await tap_move(person, await tap_move(person, panel, wrong_move), right_move)
        if town.rng.random() < 0.5:
            panel = await solve(person, panel)
    sql = "SELECT 1 FROM puzzles_solved WHERE user_id = ? AND day = ?"
    assert bool(town.server.sql(sql, person.id, town.server.now // DAY)) == ("🏆" in panel.text)
    assert town.sent_to(person, since) == []


async def put_up_a_home_post(town):
    await town.types(town.owner, "admin home")


def check_searches(town):
    """Nobody who is banned looks, and no seat that a search has just found breaks a block."""
    looking = {user_id for (user_id,) in town.server.sql("SELECT user_id FROM searches")}
    assert town.record.banned.isdisjoint(looking)
    for table in town.tables:
        people = {player.user_id for player in table.seating.people}
        found = (people - town.ever_seated[table.id]) & (town.looking - looking)
        if not table.league:
            blocks = [pair for pair in town.record.blocks if people.issuperset(pair)]
            assert [pair for pair in blocks if found.intersection(pair)] == []
        town.ever_seated[table.id] |= people
    town.looking = looking


def check_practice_is_private(town):
    sql = "SELECT 1 FROM tables WHERE practice AND (guild_id OR lobby_id OR thread_id)"
    assert not town.server.sql(sql)
    assert not town.server.sql(
        """SELECT 1 FROM tables JOIN players ON id = table_id
           WHERE practice AND tables.status = 'running'
           GROUP BY user_id, iif(puzzle IS NULL, game, NULL) HAVING count(*) > 1"""
    )


IN_THE_SERVER = {look_for_a_game: 4, take_computers: 1, practise: 1, put_up_a_home_post: 1}
ANYWHERE = {stop_looking: 1, try_the_puzzle: 2}
