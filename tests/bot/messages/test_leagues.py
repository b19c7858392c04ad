import pytest

from bot.messages.leagues import champions_post
from bot.model.leagues import WIN, Entrant, Fixture, League, LeagueStage, Season


@pytest.mark.parametrize(("pools", "last"), [(20, "**P38**"), (21, "1 other"), (86, "66 others")])
def test_a_post_names_twenty_champions_and_counts_the_rest(pools, last):
    league = League(
        guild_id=1,
        channel_id=2,
        name="Winter",
        game_key="phalanx",
        options={},
        seats=2,
        pace=48,
        at_a_time=2,
        final=False,
        stage=LeagueStage.OVER,
    )
    entrants = {n: Entrant(n, n + 1, f"P{n}") for n in range(2 * pools)}
    fixtures = [Fixture(n, 1, n + 1, [2 * n, 2 * n + 1], points=[WIN, 0]) for n in range(pools)]
    *_, crowned, _cheer, _buttons = champions_post(
        Season(league, entrants, fixtures), [], by_ruling=False
    )
    assert crowned.endswith(f" and {last} share the title.")
