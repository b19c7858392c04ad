from games.core.match import Match
from games.deu.game import DEU


def test_default_moves_alone_end_a_game():
    match = Match(DEU, 2, b"idle")
    while match.waiting:
        match.play(match.waiting[0], DEU.default(match.view(match.waiting[0])))
    assert (match.result.winners, match.state.turn) == ((), 20)
