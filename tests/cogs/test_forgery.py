"""Every route, pressed by those it was not made for, and long after it was made.

These tests go through `Route` itself, so a new route is included. It may change nothing
unless it is listed here.
"""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.handlers.router import HANDLERS
from bot.messages.ids import Press, Route
from games.registry import ONLINE
from tests.cogs.specimens import WORDS, Specimen, World, all_specimens, stored
from tests.marks import games

NEED_NO_GAME = {Route.ERASE, Route.LOOK_FOR, Route.PRACTISE, Route.PUZZLE}
"""A deletion is recorded even of someone who has no data now, since a backup may have some."""
OPEN_TO_ANYONE = {Route.JOIN, Route.JOIN_LEAGUE, *NEED_NO_GAME}
ONES_OWN_TO_DO = {
    *(Route.LEAVE, Route.LEAVE_LEAGUE, Route.CONFIRM_RESIGN, Route.ERASE),
    *(Route.PICK, Route.BACK, Route.PLAN, Route.DRAFT, Route.MUTE),
    *(Route.NUDGE, Route.LOOK_FOR, Route.PRACTISE, Route.PUZZLE),
}
"""Any player may press these for themselves, whoever the button was made for."""
OUTLIVE_THEIR_GAME = {
    *(Route.REMATCH, Route.ERASE, Route.MUTE, Route.MARK, Route.REPORT, Route.PLAN),
    *(Route.POST_ANIMATION, Route.READ_WHISPER),
}
MAKE_NO_MOVE_WHEN_STALE = {
    *(Route.PICK, Route.BACK, Route.UNDO, Route.REVERSE, Route.FINISH, Route.WORDS),
}


@pytest.fixture
async def world(server):
    await (world := World(server)).build()
    world.save()
    return world


async def routes_that_change_something(world, person, specimens, check=lambda _shown: None):
    """`check` is given the text of all that each press is answered with."""
    before, routes = stored(world.server), set()
    for specimen in specimens:
        shown = await world.press(person, specimen)
        try:
            check(shown)
        except AssertionError as error:
            error.add_note(f"after {specimen}")
            raise
        if stored(world.server) != before:
            routes.add(specimen.press.route)
            world.go_back()
    return routes


async def secrets_of_helen_and_paris(world):
    hands = [(await world.cards.scene(person)).hand for person in (world.helen, world.paris)]
    return [*hands, *WORDS.values()]


def what_is_helens(world):
    """Her seats and half-made moves, the moves made for her, and her offers and whispers."""
    queries = [
        "SELECT table_id, seat, status, picks, held, plan FROM players WHERE user_id = ?1",
        """SELECT table_id, number FROM log JOIN players USING (table_id, seat)
           WHERE user_id = ?1 AND mover != 'default'""",
        "SELECT * FROM offers WHERE author = ?1",
        "SELECT * FROM whisper_readers WHERE user_id = ?1",
        "SELECT * FROM entrants WHERE user_id = ?1",
    ]
    return [world.server.sql(query, world.helen.id) for query in queries]


def test_every_route_has_a_handler():
    assert set(HANDLERS) == set(Route)


async def test_a_stranger_changes_nothing_but_by_joining_and_is_shown_no_secret(world):
    secrets = await secrets_of_helen_and_paris(world)

    def check(shown):
        assert [secret for secret in secrets if secret in shown] == []

    changed = await routes_that_change_something(world, world.stranger, all_specimens(world), check)
    assert changed == OPEN_TO_ANYONE


async def test_a_rival_changes_only_what_is_their_own_and_is_shown_no_secret(world):
    secrets, helens = await secrets_of_helen_and_paris(world), what_is_helens(world)

    def check(shown):
        assert [secret for secret in secrets if secret in shown] == []
        assert what_is_helens(world) == helens

    changed = await routes_that_change_something(world, world.hector, all_specimens(world), check)
    assert Route.CONFIRM_RESIGN in changed
    assert changed <= ONES_OWN_TO_DO


@pytest.mark.thorough
async def test_the_same_presses_do_show_helen_her_secrets_and_change_what_is_hers(world):
    """Or else the tests above would prove nothing."""
    seen = []
    changed = await routes_that_change_something(
        world, world.helen, all_specimens(world), seen.append
    )
    her_hand, _, *words = await secrets_of_helen_and_paris(world)
    assert [secret for secret in (her_hand, *words) if secret not in "".join(seen)] == []
    assert {Route.PICK, Route.SEND, Route.WITHDRAW, Route.START, Route.REMOVE_SEAT} <= changed


async def test_a_button_from_an_earlier_question_makes_no_move(server, world):
    specimens = [each for route in MAKE_NO_MOVE_WHEN_STALE for each in world.specimens(route)]
    for seated in (world.cards, world.market):
        await world.solon.slash(seated.thread, "admin skip", player=world.helen.member, reason="x")
        await world.solon.slash(seated.thread, "admin rollback", reason="x")
    world.save()
    assert await routes_that_change_something(world, world.helen, specimens) == set()


@pytest.mark.thorough
async def test_an_old_message_changes_nothing_once_its_game_lobby_or_league_is_over(server, world):
    specimens = all_specimens(world)
    for table_id in range(1, server.newest + 1):
        await world.solon.slash(server.channel, "admin end", table=str(table_id), reason="x")
    await world.solon.slash(server.channel, "league end")
    world.save()
    changed = await routes_that_change_something(world, world.helen, specimens)
    assert Route.REMATCH in changed
    assert changed <= OUTLIVE_THEIR_GAME | NEED_NO_GAME


NUMBERS = st.integers(0, 4) | st.integers(-(10**25), 10**25) | st.sampled_from([10**15 - 1, 2**63])
VALUES = st.text(max_size=12) | NUMBERS.map(str) | st.sampled_from(["{@0}", "1:1", "give:9:x", "٣"])


def nonsense(count):
    """A table's id, a number and a value that the bot never sent."""
    found = []

    @settings(max_examples=count, derandomize=True, database=None, deadline=None)
    @given(st.just(1) | NUMBERS, NUMBERS, VALUES)
    def collect(table_id, number, value):
        found.append((table_id, number, value))

    collect()
    return found


@pytest.mark.parametrize("game", games(ONLINE, usual=["tricks"]))
@pytest.mark.thorough
async def test_altered_ids_and_huge_numbers_change_nothing(server, game):
    seated = await server.start(server.people(game.seats[0]), game.key)
    up, post = await seated.up(), seated.posts[0]
    prompt, parts = (await seated.player(up)).prompt, nonsense(2 * len(Route))
    offered = [Specimen(Press.parse(custom_id), value) for custom_id, value in up.dms[-1].picks]
    forged = [
        each._replace(press=each.press._replace(number=prompt + shift))
        for each in offered
        for shift in (-1, 1)
    ]
    forged += [Specimen(Press(Route.PICK, seated.id, prompt, f"?{v}")) for *_, v in parts[:15]]
    forged += [
        Specimen(Press(route, *each))
        for route, each in zip([*Route, *Route], parts, strict=True)
        if route not in {Route.CONFIRM_RESIGN, Route.PLAN, Route.DRAFT, Route.MUTE, *NEED_NO_GAME}
    ]
    before = stored(server)
    for press, chosen in forged:
        answer = await up.press(post, str(press)[:100], chosen)
        assert answer.private or press.route in (Route.WHISPER, Route.ASK_AMOUNT)
    assert stored(server) == before
