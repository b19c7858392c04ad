import pytest

from games.core.chance import Chance
from games.core.match import Match
from games.core.seats import with_names
from games.iliad.actions import Deploy, Pass, Take
from games.iliad.cards import Card
from games.iliad.game import ILIAD
from games.iliad.guessing import guess
from tests.games.iliad.kit import NAMES, gorgon, piece, thanatos, victories
from tests.games.iliad.subject import check_conserved


def choice(siege):
    return ILIAD.think("strong", siege.view("ajax"), Chance(b"strong"))


def hint(siege, action):
    return with_names(ILIAD.coach.explain(siege.view("ajax"), action), NAMES)


def last_to_act(**position):
    siege = thanatos(**position)
    siege.state.turn = 1
    siege.passes("hector", "nestor")
    return siege


@pytest.mark.parametrize("seats", ILIAD.seats)
def test_a_guess_is_a_whole_state_that_gives_the_same_view(seats):
    match, chance = Match(ILIAD, seats, b"guess"), Chance(b"guess")
    while match.waiting:
        for seat in (None, *range(seats)):
            state = guess(match.view(seat), chance)
            assert ILIAD.view(state, seat) == match.view(seat)
            assert state.victor == match.state.victor
            assert len(state.oracle_deck) == len(match.state.oracle_deck)
            check_conserved(state)
        match.play_next(["easy"] * seats)


def test_guesses_put_different_troops_in_a_rivals_horse():
    view, chance = thanatos(hector="horse(4,1)").view("ajax"), Chance(b"guess")
    assert len({guess(view, chance).players[1].army for _ in range(5)}) > 1


def test_strong_wins_with_the_cheapest_card_that_will_do():
    siege = last_to_act(ajax="3", hector="4", hands={"ajax": "2 1"})
    assert choice(siege) == Deploy(Card.HOPLITES_1, piece("3"))


def test_strong_keeps_its_cards_when_the_siege_is_won_or_lost():
    assert choice(last_to_act(ajax="4-3", hector="4", hands={"ajax": "2 1"})) == Pass()
    assert choice(gorgon(hector="4-3-2", hands={"ajax": "4 1"})) == Pass()


def test_strong_shoots_when_that_wins_the_siege():
    siege = last_to_act(ajax="4-2 archers", hector="4-3")
    assert choice(siege).target.piece == piece("4-3")


def test_strong_takes_the_card_that_wins_the_game():
    won = {"ajax": "helen city1 trireme1", "hector": "city3 city2 trireme2"}
    siege = thanatos(seats=4, offer="city3 trireme2", won=won)
    siege.all_pass()
    assert choice(siege) == Take(*victories("trireme2"))


def test_a_hint_names_the_buttons_and_what_can_follow():
    siege = thanatos(ajax="4", hands={"ajax": "3 2"})
    assert hint(siege, Deploy(Card.HOPLITES_3, piece("4"))) == (
        "Deploy → Hoplites 3 → Hoplites 4. 4-3 = 14, you lead. "
        "Your Hoplites 2 can follow, for a phalanx worth 27."
    )


def test_a_hint_to_pass_owns_up_to_last_place():
    siege = thanatos(hector="4-3", nestor="4-2")
    assert "Last place costs 2 points, but you keep 1 card" in hint(siege, Pass())
