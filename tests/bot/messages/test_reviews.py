"""The pages of reviews of seeded games, in which one seat moves at random."""

import pytest

from bot.messages.components import sendable
from bot.messages.reviews import review
from bot.messages.screen import SCREEN, height
from bot.model.reviews import Moment, Review
from bot.play.reviews import ReviewPage
from games.core.match import Match
from games.core.reviewing import examine
from games.registry import GAMES
from tests.bot.messages.kit import scene_at
from tests.limits import check_components

MISTAKES = 3


def pages(game):
    """The tallest kind of page, which is the last of several, for each mistake."""
    seats, describe = game.seats[-1], game.reviewer.describe
    for seed in range(100):
        match = Match(game, seats, bytes([seed]), game.quick_options)
        while match.waiting:
            seat = match.waiting[0]
            view, played = match.view(seat), match.think("easy" if seat else "random", seat)
            if seat == 0 and (found := examine(game.reviewer, view, played, b"key")):
                words = describe(view, played), describe(view, found.better)
                moments = [Moment(1, *words, found.judgement.reason)] * 3
                table = scene_at(game, match.state, seat, seats).table
                for player in table.seating.players:
                    player.name = "Agamemnon"
                yield ReviewPage(table, Review(table.id, 0, 1, 9, 0, 12, moments), 2, view)
            match.play(seat, played)


@pytest.mark.thorough
@pytest.mark.usefixtures("no_drawing")
@pytest.mark.parametrize("key", [key for key, game in GAMES.items() if game.reviewer])
def test_a_moment_fits_a_phone_and_has_no_percentage_or_placeholder(key):
    found = pages(GAMES[key])
    for _ in range(MISTAKES):
        message = review(next(found))
        check_components(sendable(message).view.to_components())
        assert height(message) <= SCREEN
        assert not any("%" in text or "{" in text for text in message if isinstance(text, str))
