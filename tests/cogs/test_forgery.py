"""Ids that the bot never sent, from anyone, change nothing and break nothing."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.messages.ids import Press, Route
from games.registry import GAMES

pytestmark = pytest.mark.slow

# Any player may press these at will, whatever else their id says.
FREE = {Route.CONFIRM_RESIGN, Route.ERASE, Route.PLAN, Route.UNDO, Route.DRAFT, Route.MUTE}
FORMS = {Route.WHISPER, Route.ASK_AMOUNT}
STORED = ("tables", "players", "log", "offers", "outbox", "mutes", "audit", "notes", "whispers")

NUMBERS = st.integers(0, 4) | st.integers(-(10**25), 10**25) | st.sampled_from([10**15 - 1, 2**63])
VALUES = st.text(max_size=12) | NUMBERS.map(str) | st.sampled_from(["{@0}", "1:1", "give:9:x", "٣"])
FORGERIES = st.tuples(
    st.sampled_from(Route), st.just(1) | NUMBERS, NUMBERS, VALUES, st.integers(0, 9)
)


def examples(count):
    found = []

    @settings(max_examples=count, derandomize=True, database=None, deadline=None)
    @given(FORGERIES)
    def collect(forgery):
        found.append(forgery)

    collect()
    return found


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
async def test_altered_ids_other_peoples_buttons_and_huge_numbers_change_nothing(server, game):
    seated = await server.start(server.people(game.seats[0]), game.key)
    stranger, up = server.person("thersites"), await seated.up()
    everyone, post = [*seated.people, stranger], seated.posts[0]
    prompt = (await seated.player(up)).prompt
    offered = [
        Press.parse(custom_id)._replace(value=value or Press.parse(custom_id).value)
        for custom_id, value in up.dms[-1].picks
    ]
    forged = [(stranger, press) for press in offered]
    forged += [
        (up, press._replace(number=prompt + shift)) for press in offered for shift in (-1, 1)
    ]
    for *parts, pick in examples(150):
        press, person = Press(*parts), everyone[pick % len(everyone)]
        forged.append(
            (up, Press(Route.PICK, seated.id, prompt, f"?{press.value}"))
            if pick == 9
            else (person, press)
        )
    before = [server.sql(f"SELECT * FROM {table}") for table in STORED]
    for person, press in forged:
        if press.route not in FREE or person is stranger:
            answer = await person.press(post, str(press)[:100])
            assert answer.private or press.route in FORMS
    assert [server.sql(f"SELECT * FROM {table}") for table in STORED] == before
